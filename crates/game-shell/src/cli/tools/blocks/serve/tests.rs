use std::io::Cursor;

use game_core::blocks::Piece;
use game_core::blocks::engine::{Bag, Field, Placement, View};

use super::{Guest, serve};
use crate::command::tools::BotGoal;
use crate::host::native::tbp::message::{BotMessage, HostMessage, Start};
use crate::host::native::tbp::wire;

const SUGGEST: &str = r#"{"type":"suggest"}"#;
const START: &str = r#"{"type":"start","hold":null,"queue":["O","S"],"combo":0,"back_to_back":false,
    "board":[["G","G","G","G","G","G","I","I",null,null],["G","G","G","G","G","G","G","G",null,null]]}"#;
const PLAY_O: &str = r#"{"type":"play","move":{"location":{"type":"O","orientation":"south","x":9,"y":1},"spin":"none"}}"#;

/// What the bot says after its greeting.
fn answers(lines: &[&str]) -> Vec<BotMessage> {
    answers_for(BotGoal::Attack, lines)
}

fn answers_for(goal: BotGoal, lines: &[&str]) -> Vec<BotMessage> {
    let input: Vec<_> = lines.iter().map(|line| line.replace('\n', "")).collect();
    let mut output = Vec::new();
    serve(goal, 100, Cursor::new(input.join("\r\n")), &mut output).unwrap();
    let mut answers = wire::messages(&output[..]).map(Result::unwrap);
    assert!(matches!(answers.next(), Some(BotMessage::Info(_))));
    answers.collect()
}

/// The piece of the best move in each suggestion.
fn suggested(lines: &[&str]) -> Vec<Option<Piece>> {
    let piece = |answer| match answer {
        BotMessage::Suggestion { moves, .. } => Some(Placement::from(*moves.first()?).pose.piece),
        other => panic!("{other:?}"),
    };
    answers(lines).into_iter().map(piece).collect()
}

#[test]
fn it_follows_a_game() {
    let new_piece = r#"{"type":"new_piece","piece":"S"}"#;
    let lines =
        [START, SUGGEST, PLAY_O, SUGGEST, new_piece, SUGGEST, r#"{"type":"stop"}"#, SUGGEST];
    assert_eq!(suggested(&lines), [Some(Piece::O), Some(Piece::S), Some(Piece::S), None]);
}

#[test]
fn it_digs_while_there_are_rows_of_garbage() {
    let start = r#"{"type":"start","queue":["O","I","S","Z"],"board":[
        ["G","G","G","G","G","G","G","G","G",null],["L","L","L",null,null,null,null,null,null,null]]}"#;
    let play = r#"{"type":"play","move":{"location":{"type":"I","orientation":"east","x":9,"y":2},"spin":"none"}}"#;
    let answers = answers_for(BotGoal::Dig, &[start, SUGGEST, play, SUGGEST]);
    let [
        BotMessage::Suggestion { moves, move_info: digging },
        BotMessage::Suggestion { move_info: attacking, .. },
    ] = &answers[..]
    else {
        panic!("{answers:?}")
    };
    let mut field: Field = "###......./#########.".parse().unwrap();
    assert_eq!(field.place(moves[0].into()), Some(1));
    assert_eq!((digging.depth, digging.nodes), (Some(1.0), None));
    assert!(attacking.nodes.is_some());
}

#[test]
fn it_stops_thinking_once_a_position_has_had_its_steps() {
    let start = r#"{"type":"start","queue":["O","I","S","Z","T","L"],"board":[]}"#;
    let mut guest = Guest { steps: 40, ..Guest::default() };
    guest.hear(serde_json::from_str(start).unwrap());
    while guest.think() {}
    guest.hear(HostMessage::Suggest);
    assert_eq!(guest.bot.positions(), 41);
    guest.hear(serde_json::from_str(r#"{"type":"new_piece","piece":"J"}"#).unwrap());
    while guest.think() {}
    assert_eq!(guest.bot.positions(), 81);
}

#[test]
fn it_accepts_any_rules_and_stops_at_quit() {
    let rules = r#"{"type":"rules","randomizer":"uniform","future":1}"#;
    assert_eq!(answers(&[rules, r#"{"type":"quit"}"#, rules]), [BotMessage::Ready]);
}

#[test]
fn it_skips_what_it_cannot_read() {
    let endless = "x".repeat(1 << 20);
    let bad_piece = r#"{"type":"new_piece","piece":"Q"}"#;
    let lines = [PLAY_O, START, "", "[]", r#"{"type":"chat"}"#, bad_piece, &endless, SUGGEST];
    assert_eq!(suggested(&lines), [Some(Piece::O)]);
}

#[test]
fn it_resigns_after_an_impossible_move() {
    let outside = PLAY_O.replace(r#""x":9"#, r#""x":-32768"#);
    assert_eq!(suggested(&[START, &outside, SUGGEST, START, SUGGEST]), [None, Some(Piece::O)]);
}

#[test]
fn a_view_survives_the_wire() {
    let mut view = View::new("#........./##.#######".parse().unwrap(), [Piece::T]);
    view.deal(Piece::L);
    view.hold = Some(Piece::I);
    view.streaks.combo = 2;
    view.streaks.back_to_back = 1;
    let mut line = Vec::new();
    wire::send(&mut line, &HostMessage::Start(Start::from(&view))).unwrap();
    let Some(Ok(HostMessage::Start(start))) = wire::messages(&line[..]).next() else { panic!() };
    assert_eq!(View::from(&start), view);
}

#[test]
fn it_counts_a_bag_only_if_the_host_deals_one() {
    let bag_after = |randomizer: &str| {
        let rules = format!(r#"{{"type":"rules","randomizer":"{randomizer}"}}"#);
        let mut guest = Guest::default();
        for line in [&rules, START, r#"{"type":"new_piece","piece":"T"}"#] {
            guest.hear(serde_json::from_str(line).unwrap());
        }
        guest.view.unwrap().bag
    };
    assert!(!bag_after("seven_bag").contains(Piece::T));
    assert_eq!(bag_after("uniform"), Bag::NONE);
}
