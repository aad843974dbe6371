//! A game as named values, for JSON, CSV and people.

use game_core::mines::solver::{self, Budget, Guess, Worth};
use game_core::mines::{Cell, Layout, Mines};
use game_core::replay::Replay;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::format;
use crate::games::CATALOG;
use crate::library::{StoredGame, Summary};

/// The columns of `records --csv` that were released. Any others come after them.
const FIRST_COLUMNS: [&str; 22] = [
    "game",
    "setup",
    "result",
    "time_ms",
    "practice",
    "started",
    "width",
    "height",
    "mines",
    "bbbv",
    "bbbv_solved",
    "openings",
    "islands",
    "left",
    "right",
    "double",
    "pieces",
    "lines",
    "score",
    "keys",
    "attack",
    "replay",
];

/// Named values, in the order that they are printed. As JSON it is one object.
#[derive(Default)]
pub(crate) struct Facts(Vec<(&'static str, Value)>);

impl Facts {
    pub(crate) fn of_summary(summary: &Summary) -> Self {
        let started = (summary.started > 0).then(|| format::timestamp(summary.started).to_string());
        let mut facts = Self(Vec::with_capacity(FIRST_COLUMNS.len()));
        facts.add("game", summary.setup.game());
        facts.add("setup", CATALOG.describe(&summary.setup));
        facts.add("result", summary.result.name());
        facts.add("time_ms", summary.time);
        facts.add("practice", summary.practice);
        facts.add("started", started);
        for (key, figure) in CATALOG.figures(summary) {
            facts.add(key, figure);
        }
        facts
    }

    /// Plays `game` through. With `review` it is judged too, which takes longer.
    pub(crate) fn of_game(game: &(dyn StoredGame + 'static), review: bool) -> Self {
        let mut facts = Self::of_summary(&game.summary());
        for (key, name) in [("player", &game.notes().player), ("program", &game.notes().program)] {
            if !name.is_empty() {
                facts.add(key, name.as_str());
            }
        }
        if review && let Some(replay) = game.of::<Mines>() {
            facts.add_guesses(replay);
        }
        facts
    }

    pub(crate) fn of_board(layout: &Layout) -> Self {
        let (size, difficulty) = (layout.size(), layout.difficulty());
        let mut facts = Self::default();
        facts.add("game", "mines");
        facts.add("width", size.width());
        facts.add("height", size.height());
        facts.add("mines", layout.spec().mines());
        facts.add("bbbv", difficulty.bbbv);
        facts.add("openings", difficulty.openings);
        facts.add("islands", difficulty.islands);
        facts
    }

    /// Every key that a stored game can have.
    pub(crate) fn columns() -> Vec<&'static str> {
        let mut columns = FIRST_COLUMNS.to_vec();
        for key in CATALOG.figure_keys() {
            if !columns.contains(&key) {
                columns.push(key);
            }
        }
        columns
    }

    pub(crate) fn add(&mut self, key: &'static str, value: impl Into<Value>) {
        self.0.push((key, value.into()));
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.iter().find(|&(known, _)| known == key).map(|(_, value)| value)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().map(|(key, value)| (*key, value))
    }

    fn add_guesses(&mut self, replay: &Replay<Mines>) {
        let review = solver::review(replay, &mut Budget::default());
        let unfinished = replay.ending().is_none().then(|| replay.play_out());
        let guesses = review.guesses().iter().map(|guess| guess_facts(guess, unfinished.as_ref()));
        self.add("guesses", guesses.collect::<Value>());
        self.add("mistake", review.verdict().map(|verdict| verdict.is_mistake()));
        self.add("verdict", review.verdict().map(|verdict| verdict.to_string()));
        let cause = review.verdict().map(|verdict| verdict.cause().to_string().replace(' ', "_"));
        self.add("cause", cause);
    }
}

/// A cell as JSON holds it.
pub(crate) fn pair(cell: Cell) -> [u16; 2] {
    [cell.x, cell.y]
}

/// An `unfinished` game can go on and still count, so it is told of no cell that it has yet to open.
fn guess_facts(guess: &Guess, unfinished: Option<&Mines>) -> Value {
    let may_tell = |&cell: &Cell| unfinished.is_none_or(|game| game.number(cell).is_some());
    let mut facts = json!({
        "at_ms": guess.before.time,
        "cell": pair(guess.cell),
        "kind": guess.kind.to_string(),
        "risk": guess.odds.risk(),
        "fatal": guess.fatal,
        "better": guess.better.filter(may_tell).map(pair),
        "wrong_flags": guess.wrong_flags().map(pair).collect::<Vec<_>>(),
    });
    if let Worth::Exact { win_chance, best_win_chance } = guess.worth {
        facts["win_chance"] = win_chance.into();
        facts["best_win_chance"] = best_win_chance.into();
    }
    facts
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use game_core::Recorder;
    use game_core::mines::{Action, Config};

    use super::*;

    fn reviewed(rows: &str, actions: &[Action]) -> Value {
        let layout: Layout = rows.replace('/', "\n").parse().unwrap();
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
        recorder.play(0, Action::Lay(layout));
        for action in actions {
            recorder.play(0, action.clone());
        }
        let mut facts = Facts::default();
        facts.add_guesses(recorder.replay());
        serde_json::to_value(facts).unwrap()
    }

    fn open(x: u16, y: u16) -> Action {
        Action::Open(Cell::new(x, y))
    }

    #[test]
    fn a_forced_guess_has_its_chances_to_win() {
        let facts = reviewed("*..", &[open(1, 0), open(0, 0)]);
        let guess = &facts["guesses"][0];
        assert_eq!([&guess["win_chance"], &guess["best_win_chance"]], [0.5, 0.5]);
        assert_eq!(guess["better"], Value::Null);
        assert_eq!(facts["cause"], "bad_luck");
    }

    #[test]
    fn a_chord_names_the_wrong_flag_that_it_trusted() {
        let moves = [open(0, 2), Action::Flag(Cell::new(0, 0)), Action::Chord(Cell::new(0, 1))];
        let facts = reviewed(".*.*./...../.....", &moves);
        assert_eq!(facts["guesses"][0]["wrong_flags"], json!([[0, 0]]));
        assert_eq!(facts["cause"], "wrong_flag");
    }

    #[test]
    fn a_safe_cell_is_named_only_once_the_game_is_over() {
        let better = |moves: &[Action]| {
            let guess = reviewed("*..../...../.....", moves)["guesses"][0].take();
            assert_eq!(guess["kind"], "needless");
            guess["better"].clone()
        };
        assert_eq!(better(&[open(1, 1), open(1, 0)]), Value::Null);
        assert_eq!(better(&[open(1, 1), open(1, 0), open(0, 0)]), json!([3, 0]));
    }
}
