//! What `inspect` says of a game or a board.

use game_core::blocks::coach::{Mark, Move, Opener, Review, Severity};
use game_core::blocks::{Blocks, Piece};
use game_core::mines::delays::{Delay, Kind};
use game_core::mines::formats::Board;
use game_core::mines::solver::{self, Budget, Guess, Proof, Worth};
use game_core::mines::{Cell, Mines, Position, Spec};
use game_core::replay::{Origin, Replay};
use serde_json::{Value, json};

use crate::format;
use crate::games::CATALOG;
use crate::games::blocks::words;
use crate::games::document::Document;
use crate::games::mines::{TimeLoss, count_fewest_clicks, pair};
use crate::library::{Facts, StoredGame};

/// Plays `game` through. With `review` it is judged too, which takes longer.
pub(crate) fn of_game(game: &(dyn StoredGame + 'static), review: bool) -> Facts {
    let mut facts = Facts::of_summary(&game.summary(), CATALOG);
    for (key, name) in [("player", &game.notes().player), ("program", &game.notes().program)] {
        if !name.is_empty() {
            facts.add(key, name.as_str());
        }
    }
    if review && let Some(replay) = game.of::<Mines>() {
        add_guesses(&mut facts, replay);
    }
    if review && let Some(replay) = game.of::<Blocks>() {
        add_marks(&mut facts, replay);
    }
    facts
}

pub(crate) fn of_board(board: &Board) -> Facts {
    let difficulty = board.layout.difficulty();
    let mut facts = of_spec(board.layout.spec());
    facts.add("bbbv", difficulty.bbbv);
    facts.add("openings", difficulty.openings);
    facts.add("islands", difficulty.islands);
    if let Some(first) = board.first {
        facts.add("first", json!(pair(first)));
    }
    if let Some(position) = &board.position {
        facts.add("position", position.to_string());
    }
    facts
}

pub(crate) fn of_position(position: &Position) -> Facts {
    let mut facts = of_spec(position.spec());
    facts.add("position", position.to_string());
    facts
}

fn of_spec(spec: Spec) -> Facts {
    let mut facts = Facts::default();
    facts.add("game", "mines");
    facts.add("width", spec.size().width());
    facts.add("height", spec.size().height());
    facts.add("mines", spec.mines());
    facts
}

/// A game that may yet count is told nothing, as the pauses would name safe cells.
pub(crate) fn add_lost_time(facts: &mut Facts, replay: &Replay<Mines>, is_for_json: bool) {
    if may_yet_count(replay) {
        return;
    }
    let for_people = |loss: &TimeLoss| {
        let at = match loss.delays() {
            [only] => format!(", at {}", format::seconds(only.timer)),
            _ => String::new(),
        };
        format!("{}: {}{at}", loss.seconds(), loss.title()).into()
    };
    let describe = |loss| if is_for_json { loss_facts(loss) } else { for_people(loss) };
    facts.add(
        "time_lost",
        TimeLoss::all_in(replay, &|| false).iter().map(describe).collect::<Value>(),
    );
}

pub(crate) fn add_fewest_clicks(facts: &mut Facts, document: &Document) {
    let replay = document.game().and_then(|game| game.of::<Mines>());
    let layout = document.layout().filter(|_| !replay.is_some_and(may_yet_count));
    if let Some(clicks) = layout.and_then(|layout| count_fewest_clicks(&layout, &|| false)) {
        facts.add("zini", clicks);
    }
}

fn may_yet_count(replay: &Replay<Mines>) -> bool {
    let notes = replay.notes();
    replay.ending().is_none() && notes.origin == Origin::Player && !notes.practice
}

fn loss_facts(loss: &TimeLoss) -> Value {
    let first = &loss.delays()[0];
    let kind = match first.kind {
        Kind::Pause(_) => "pause",
        Kind::Trip(_) => "trip",
        Kind::UnusedFlag => "unused_flag",
        Kind::EmptyChord => "empty_chord",
        _ => "other",
    };
    let moment = |delay: &Delay| json!({ "timer_ms": delay.timer, "cost_ms": delay.cost, "cell": pair(delay.cell) });
    json!({
        "kind": kind,
        "cost_ms": loss.cost(),
        "text": loss.title(),
        "pattern": first.proof().and_then(Proof::name).map(|name| name.to_string()),
        "moments": loss.delays().iter().map(moment).collect::<Value>(),
    })
}

fn add_guesses(facts: &mut Facts, replay: &Replay<Mines>) {
    let review = solver::review(replay, &mut Budget::default());
    let unfinished = replay.ending().is_none().then(|| replay.play_out());
    let guesses = review.guesses().iter().map(|guess| guess_facts(guess, unfinished.as_ref()));
    facts.add("guesses", guesses.collect::<Value>());
    facts.add("mistake", review.verdict().map(|verdict| verdict.is_mistake()));
    facts.add("verdict", review.verdict().map(|verdict| verdict.to_string()));
    let cause = review.verdict().map(|verdict| verdict.cause().to_string().replace(' ', "_"));
    facts.add("cause", cause);
}

fn add_marks(facts: &mut Facts, replay: &Replay<Blocks>) {
    let review = Review::of(replay, &|| false);
    let marks = review.iter().flat_map(|review| &review.marks);
    facts.add("marks", marks.map(mark_facts).collect::<Value>());
    let Some(review) = review else { return };
    let praise = review.praise.iter();
    let praise = praise.map(|it| json!({ "piece": it.piece, "text": words::of_feat(it.feat) }));
    facts.add("praise", praise.collect::<Value>());
    facts.add("opener", review.opener.map(Opener::name));
    facts.add("skipped", review.skipped);
}

fn mark_facts(mark: &Mark) -> Value {
    let view = &mark.position.view;
    let cells = |made: &Move| made.placement.pose.cells().map(|cell| [cell.x, cell.y]);
    json!({
        "piece": mark.piece,
        "lines": mark.lines,
        "well": mark.position.well.to_string(),
        "hold": view.hold.map(Piece::letter),
        "queue": view.queue.iter().map(|piece| piece.letter()).collect::<String>(),
        "played": cells(&mark.played),
        "better": cells(&mark.better),
        "reason": mark.reason.word(),
        "text": words::of_both(mark),
        "cost": (f64::from(mark.cost.amount) * 100.0).round() / 100.0,
        "unit": words::unit(mark.cost.unit),
        "moves": mark.moves,
        "losing": mark.severity == Severity::Losing,
    })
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

#[cfg(test)]
mod tests {
    use game_core::Recorder;
    use game_core::mines::{Action, Config};

    use game_core::mines::Layout;

    use super::*;

    fn reviewed(rows: &str, actions: &[Action]) -> Value {
        let layout: Layout = rows.replace('/', "\n").parse().unwrap();
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
        recorder.play(0, Action::Lay(layout));
        for action in actions {
            recorder.play(0, action.clone());
        }
        let mut facts = Facts::default();
        add_guesses(&mut facts, recorder.replay());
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
