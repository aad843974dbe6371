//! Mistakes and exercises as JSON. A mistake's form is stored in the training history.

use game_core::mines::solver::Budget;
use game_core::mines::training::{Goal, Mistake};
use game_core::mines::{Cell, Mines};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::courses;
use crate::app::{Request, Sample};
use crate::games::mines::json::pair;
use crate::host::{Job, Worker};
use crate::library::{FindMistakes, FoundMistake};

#[derive(Deserialize)]
struct StoredMistake {
    position: String,
    overlooked: Option<[u16; 2]>,
}

pub(super) const MISTAKES: FindMistakes = |game| Some(Box::new(FindAll(game.into_replay()?)));

#[derive(Serialize, Deserialize)]
struct FindAll(Replay<Mines>);

impl Job for FindAll {
    type Answer = Vec<FoundMistake>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let stored = |(mistake, course): (Mistake, _)| {
            let position = mistake.situation.to_string();
            let json = json!({ "position": position, "overlooked": mistake.overlooked.map(pair) });
            FoundMistake { course: courses::name_of(course).to_owned(), json: json.to_string() }
        };
        Mistake::all_in(&self.0, budget).into_iter().map(stored).collect()
    }
}

pub(super) fn read(json: &str) -> Option<Mistake> {
    let stored: StoredMistake = serde_json::from_str(json).ok()?;
    let overlooked = stored.overlooked.map(|[x, y]| Cell::new(x, y));
    Some(Mistake::new(stored.position.parse().ok()?, overlooked))
}

pub(super) fn sample(request: Request) -> Option<Sample> {
    let Request::Exercise { course, tier, seed } = request else { return None };
    let exercise = courses::named(&course)?.course.exercise(tier, seed);
    let fewest = Some(exercise.fewest_clicks().len()).filter(|&clicks| clicks > 0);
    let goal = match exercise.goal() {
        Goal::Guess => "guess",
        Goal::Clear => "clear",
        _ => "prove",
    };
    let (position, best) = (exercise.situation().to_string(), exercise.best_guess());
    let answers =
        [("Safe", exercise.safe()), ("Mines", exercise.mines()), ("Best", best.as_slice())];
    let line = |(name, cells): (&str, &[Cell])| {
        let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
        format!("{name}: {}\n", cells.join(" "))
    };
    let lines = answers.into_iter().filter(|(_, cells)| !cells.is_empty()).map(line);
    let clicks = fewest.map(|clicks| format!("Clicks: {clicks}\n"));
    let text = position.clone() + &lines.chain(clicks).collect::<String>();
    let json = json!({
        "goal": goal,
        "position": position,
        "safe": exercise.safe().iter().copied().map(pair).collect::<Vec<_>>(),
        "mines": exercise.mines().iter().copied().map(pair).collect::<Vec<_>>(),
        "best": best.map(pair),
        "clicks": fewest,
    });
    Some(Sample { json, text })
}
