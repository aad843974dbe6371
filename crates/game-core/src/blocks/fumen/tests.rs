use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::*;
use crate::blocks::{
    Action, Blocks, Control, Orientation, Piece, Point, Pose, Preset, Well, WellSize,
};
use crate::{Recorder, Rng};

const CLEAR: &str = "v115@RhA8IeF8NexRYkARYcRAyv78AwXPNBkkuRA1dcHB5n?o2Al/SSBTGEfEE4k2AvhBbrBAAPAA";
const FLAGS: &str = "v115@bhhlHeI8AeAYJvhCAwDVmfAAA";
const QUIZ: &str = "v115@vhD3JYdAFLDmClcJSAVDEHBEooRBUoAVBznUABiWDK?EFBAAAVwBUtBAAA";

/// Each page is its well, its piece and its comment, joined by `|`.
#[track_caller]
fn check(text: &str, expected: &[&str]) {
    let describe = |page: &Page| {
        let piece = page.piece().map(|Pose { piece, orientation, pivot }| {
            format!("{piece} {orientation:?} {},{}", pivot.x, pivot.y)
        });
        format!("{}|{}|{}", page.well(), piece.unwrap_or_default(), page.comment())
    };
    let fumen: Fumen = text.parse().unwrap();
    assert_eq!(fumen.pages().iter().map(describe).collect::<Vec<_>>(), expected);
    assert_eq!(fumen.to_string().parse(), Ok(fumen));
}

#[test]
fn pieces_lock_rows_clear_and_comments_stay() {
    check(
        CLEAR,
        &[
            "#........./######....|I North 7,0|100% 消す 😀",
            "#.........|O West 5,0|100% 消す 😀",
            "....OO..../#...OO....||",
        ],
    );
}

#[test]
fn garbage_rises_the_well_mirrors_and_a_piece_may_float() {
    check(
        FLAGS,
        &[
            "LL........||",
            "LL......../#########.||",
            "........LL/.#########|T North 4,2|",
            "........LL/.#########||",
        ],
    );
}

#[test]
fn a_quiz_shortens_and_gives_way_to_its_sequel() {
    let fumen: Fumen = QUIZ.parse().unwrap();
    let comments: Vec<_> = fumen.pages().iter().map(Page::comment).collect();
    assert_eq!(comments, ["#Q=[](T)SZ;done", "#Q=[T](Z);done", "#Q=[](Z);done", "done"]);
    let config = fumen.practice(1);
    assert_eq!((config.hold, config.queue), (Some(Piece::T), vec![Piece::Z]));
    assert_eq!(config.well.unwrap().to_string(), ".SS......./SS........");
}

#[test]
fn practice_without_a_quiz_deals_the_pieces_that_are_placed() {
    assert_eq!(CLEAR.parse::<Fumen>().unwrap().practice(0).queue, [Piece::I, Piece::O]);
    assert_eq!(FLAGS.parse::<Fumen>().unwrap().practice(2).queue, []);
}

#[test]
fn it_is_written_as_editors_write_it() {
    for text in [CLEAR, FLAGS, QUIZ] {
        assert_eq!(text.parse::<Fumen>().unwrap().to_string(), text);
    }
}

#[test]
fn version_110_has_a_lower_field() {
    check("v110@neA3ybVmB", &["#.........|T North 4,0|"]);
}

#[test]
fn links_prefixes_and_breaks_read_as_the_bare_text() {
    let data = &QUIZ[5..];
    let escaped = data.replace('?', "%3F").replace('/', "%2F").replace('+', "%2B");
    for text in [
        format!("https://example.org/v2/?m115@{data}#english.js"),
        format!("https://example.org/#?d=d115%40{escaped}&lang=en"),
        format!("  v115@{}\r\n", data.replace('?', "\n")),
    ] {
        assert_eq!(text.parse::<Fumen>(), QUIZ.parse(), "{text}");
    }
}

#[test]
fn faults_name_the_page() {
    let fault = |text: &str| text.parse::<Fumen>().unwrap_err();
    assert_eq!(fault("hello"), FumenError::NotAFumen);
    assert_eq!(fault("v105@7eEA4G"), FumenError::Version(105));
    assert_eq!(fault("v115@"), FumenError::Cut { page: 1 });
    assert_eq!(fault("v115@vhBAgHAA"), FumenError::Cut { page: 2 });
    assert_eq!(fault("v115@vhBAgH!"), FumenError::Symbol { page: 2, found: '!' });
    assert!(fault("v115@AAAA").to_string().contains("page 1: a block is of no known kind"));
    assert!(fault("v115@AevhAAA").to_string().contains("past the end of the well"));
    let endless = format!("v115@{}", "vhAAAA".repeat(Fumen::MAX_PAGES + 1));
    assert_eq!(fault(&endless), FumenError::TooManyPages);
}

#[test]
fn every_orientation_of_every_piece_comes_back_in_place() {
    for piece in Piece::ALL {
        for orientation in Orientation::ALL {
            let pose = Pose { piece, orientation, pivot: Point::new(4, 5) };
            let fumen = Fumen::from_placements(&Well::new(WellSize::STANDARD), &[pose]).unwrap();
            assert_eq!(fumen.to_string().parse::<Fumen>().unwrap().pages()[0].piece(), Some(pose));
        }
    }
}

#[test]
fn a_game_becomes_a_page_a_piece_with_garbage_and_without_what_was_taken_back() {
    for (seed, mode) in (0..).zip([Mode::Zen, Mode::Dig, Mode::Marathon]) {
        let mut recorder = Recorder::<Blocks>::new(Config::modern(mode), seed);
        let mut rng = Rng::new(seed);
        let mut expected = Vec::new();
        recorder.advance(3000);
        for step in 0..400 {
            let controls = [Control::Left, Control::Right, Control::Hold, Control::HardDrop];
            let action =
                controls.get(rng.below(5) as usize).map_or(Action::Undo, |&it| Action::Tap(it));
            let well = recorder.game().player().well().clone();
            recorder.play(3000 + step, action);
            let player = recorder.game().player();
            expected.extend(player.last_lock().map(|lock| (well, Some(lock.pose))));
            expected.truncate(player.stats().pieces as usize);
        }
        let text = Fumen::from_replay(recorder.replay()).unwrap().to_string();
        let pages = text.parse::<Fumen>().unwrap().pages;
        assert!(pages.len() > 3);
        assert_eq!(
            pages.into_iter().map(|page| (page.well, page.piece)).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn pieces_that_lock_by_themselves_get_pages_too() {
    let mut recorder =
        Recorder::<Blocks>::new(Config::new(Preset::Classic.rules(), Mode::Marathon), 1);
    recorder.advance(60_000);
    let pieces = recorder.game().player().stats().pieces;
    assert_eq!(
        Fumen::from_replay(recorder.replay()).unwrap().pages().len(),
        pieces.max(2) as usize
    );
}

#[test]
fn a_well_that_does_not_fit_is_refused() {
    let write = |well: Well| Fumen::from_placements(&well, &[]);
    assert_eq!(write(Well::new(Preset::Retrix.rules().size)), Err(FumenError::Width(9)));
    let tower = Well::parse(&"#........./".repeat(24), WellSize::new(10, 30).unwrap());
    assert_eq!(write(tower.unwrap()), Err(FumenError::Height { page: 1 }));
}

#[test]
fn a_damaged_fumen_is_refused_or_survives_being_written() {
    let mut rng = Rng::new(1);
    let mut survivors = 0;
    for whole in [CLEAR, FLAGS, QUIZ].repeat(700) {
        let mut symbols: Vec<char> = whole.chars().collect();
        symbols[rng.below(whole.len() as u32) as usize] = digits::symbol(rng.below(64) as u8);
        if let Ok(fumen) = String::from_iter(symbols).parse::<Fumen>() {
            assert_eq!(fumen.to_string().parse(), Ok(fumen));
            survivors += 1;
        }
    }
    assert!(survivors > 500, "{survivors}");
}

#[test]
fn a_comment_holds_the_options_of_solution_finder() {
    let options = |comment: &str| {
        let mut page = Page::blank();
        page.set_comment(comment.into());
        let FinderOptions { lines, pattern, avoids_hold, unfollowed, .. } = page.finder_options();
        format!("{lines:?} {pattern:?} {avoids_hold} {unfollowed:?}")
    };
    assert_eq!(options("6 -p T,*p4 --hold avoid"), r#"Some(6) Some("T,*p4") true []"#);
    assert_eq!(options("--patterns=*p7 -c 2 -H use -d soft"), r#"Some(2) Some("*p7") false []"#);
    assert_eq!(options("#Q=[](T)SZ"), r#"None Some("TSZ") false []"#);
    assert_eq!(options("2nd PC -d harddrop -p"), r#"None None false ["-d harddrop"]"#);
}

#[test]
fn a_quiz_asks_about_the_pieces_that_its_page_leaves() {
    let left = |comment: &str| {
        let mut page = "v115@vhAVQJ".parse::<Fumen>().unwrap().pages()[0].clone();
        page.set_comment(comment.into());
        let options = page.finder_options();
        (options.held, options.pattern.unwrap())
    };
    assert_eq!(left("#Q=[](T)SZ"), (None, "SZ".into()));
    assert_eq!(left("#Q=[T](I)SZ"), (Some(Piece::I), "SZ".into()));
}
