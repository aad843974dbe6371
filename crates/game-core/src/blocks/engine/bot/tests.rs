use alloc::vec::Vec;

use super::super::tests::{field, picture, pieces};
use super::super::{Field, Movement};
use super::*;
use crate::blocks::{Action, Blocks, Clear, Config, Mode, Piece, Preset, Spin};
use crate::{Game, Outcome, Rng};

fn best(view: &View, steps: u32) -> Placement {
    let mut bot = Bot::new();
    bot.see(view);
    bot.think(steps);
    bot.choices()[0].placement
}

/// Plays alone through the real game, and returns what each placement achieved.
fn solo(config: &Config, count: usize) -> (Blocks, Vec<Clear>) {
    let mut game = Blocks::new(config, 1);
    let mut bot = Bot::new();
    let clears = (0..count).map(|_| {
        let view = View::of(game.player()).unwrap();
        bot.see(&view);
        bot.think(60);
        for key in view.keys(bot.choices()[0].placement).unwrap() {
            game.apply(&Action::Tap(key), &mut |_| {});
        }
        game.player().last_lock().unwrap().clear
    });
    let clears = clears.collect();
    (game, clears)
}

#[test]
fn alone_it_attacks_with_spins_and_back_to_back() {
    let (_, clears) = solo(&Config::modern(Mode::Zen), 400);
    let count = |wanted: fn(&Clear) -> bool| clears.iter().filter(|clear| wanted(clear)).count();
    let attack: u32 = clears.iter().map(|clear| u32::from(clear.attack())).sum();
    assert!(attack >= 240, "{attack} lines sent");
    assert!(count(|clear| clear.spin == Spin::Full) >= 10);
    assert!(count(|clear| clear.back_to_back > 0) >= 3);
}

#[test]
fn in_danger_it_digs() {
    let mut garbage = Field::EMPTY;
    let mut rng = Rng::new(4);
    for _ in 0..16 {
        garbage.raise(rng.below(10) as u8);
    }
    let mut config = Config::modern(Mode::Marathon);
    config.well = Some(garbage.into());
    let (game, clears) = solo(&config, 60);
    assert_eq!(game.outcome(), None);
    // Its own 60 pieces fill 24 rows.
    assert!(clears.iter().map(|clear| clear.lines).sum::<u8>() >= 24 + 3);
}

#[test]
fn it_holds_for_a_perfect_clear() {
    let (field, placement) = picture("########OO/########OO", Spin::None);
    assert!(best(&View::new(field, pieces("SOZ")), 20).is_same(placement));
}

#[test]
fn it_clears_a_row_to_keep_deadly_garbage_down() {
    let rows = ["######....", &"/#.########/########.#".repeat(7)].concat();
    let mut view = View::new(field(&rows), pieces("OI"));
    view.incoming = 8;
    assert_eq!(view.play(best(&view, 0)).unwrap().lines, 1);
}

#[test]
fn it_keeps_its_search_only_while_that_applies() {
    let mut view = View::new(Field::EMPTY, pieces("TIOLJS"));
    let mut bot = Bot::new();
    bot.see(&view);
    bot.think(500);
    bot.see(&view);
    assert_eq!(bot.positions(), 501);
    view.play(bot.choices()[0].placement).unwrap();
    view.deal(Piece::Z);
    bot.see(&view);
    assert!(bot.positions() > 5);
    assert!(bot.choices().iter().all(|choice| view.allows(choice.placement)));
    view.field.raise(0);
    bot.see(&view);
    assert_eq!(bot.positions(), 1);
}

#[test]
fn any_view_gets_legal_choices_or_none() {
    let mut rng = Rng::new(5);
    let mut bot = Bot::new();
    for _ in 0..400 {
        let height = rng.below(41) as i16;
        let density = rng.below(101);
        let field = Field::from_fn(|cell| cell.y < height && rng.below(100) < density);
        let queue: Vec<_> = (0..rng.below(20)).map(|_| Piece::ALL[rng.below(7) as usize]).collect();
        let mut view = View::new(field, queue);
        view.hold = Piece::ALL.get(rng.below(14) as usize).copied();
        view.incoming = [0, 3, u16::MAX][rng.below(3) as usize];
        view.streaks.combo = rng.below(2) as u16 * u16::MAX;
        for _ in 0..3 {
            bot.see(&view);
            bot.think(15);
            let choices = bot.choices();
            assert_eq!(choices.len(), view.spots().len());
            let Some(choice) = choices.first() else { break };
            assert!(view.keys(choice.placement).is_some() && view.play(choice.placement).is_some());
        }
    }
}

#[test]
fn a_blunder_costs_lines_and_the_best_placement_none() {
    let (field, blunder) = picture(".TTT....../##T......./#...######/##.#######", Spin::None);
    let view = View::new(field, pieces("TSZOJL"));
    let bot = Bot::new();
    let verdict = bot.judge(&view, blunder, 100).unwrap();
    assert!(verdict.cost > 1.5, "{verdict:?}");
    assert_eq!(bot.judge(&view, verdict.best, 100), Some(Verdict { cost: 0.0, ..verdict }));
    let not_at_hand = Movement::SRS.placements(&field, Piece::I)[0];
    assert_eq!(bot.judge(&view, not_at_hand, 100), None);
}

/// Whether the second of `levels` wins a real game of versus, each at its own pace.
fn second_wins(levels: &[Level], seed: u64) -> bool {
    let mut game = Blocks::new(&Config::modern(Mode::Versus), seed);
    let mut bots = [Bot::new(), Bot::new()];
    let mut rng = Rng::new(seed);
    let mut due = [3000; 2];
    while game.outcome().is_none() {
        let side = usize::from(due[1] < due[0]);
        game.advance(due[side], &mut |_| {});
        due[side] += levels[side].piece_ms;
        let view = View::of([game.player(), game.rival().unwrap()][side]);
        let keys = view
            .and_then(|view| view.keys(levels[side].choose(&mut bots[side], &view, &mut rng)?));
        for key in keys.into_iter().flatten() {
            game.apply(&[Action::Tap(key), Action::Rival(key)][side], &mut |_| {});
        }
    }
    game.outcome() == Some(Outcome::Lost)
}

#[test]
fn each_level_beats_the_one_before_in_a_best_of_five() {
    for pair in Level::ALL.windows(2) {
        // Fewer steps than the top levels take, to keep this quick.
        let pair = [pair[0], pair[1]].map(|level| Level { steps: level.steps.min(40), ..level });
        let third_win = (0..5).filter(|&seed| second_wins(&pair, seed)).nth(2);
        assert!(third_win.is_some(), "{} beat {}", pair[0].name, pair[1].name);
    }
}

#[test]
fn under_the_leagues_rules_it_spins_other_pieces_than_the_t() {
    let (game, _) = solo(&Config::new(Preset::League.rules(), Mode::Zen), 400);
    let (modern, _) = solo(&Config::modern(Mode::Zen), 400);
    let (league, modern) = (game.player().stats(), modern.player().stats());
    assert!(league.mini_spins > 2 * modern.mini_spins, "{league:?} against {modern:?}");
    assert!(league.best_back_to_back >= 4, "{league:?}");
}

#[test]
fn weak_levels_slip_but_do_not_bury_themselves() {
    for level in &Level::ALL[..3] {
        let mut config = Config::modern(Mode::Sprint);
        config.lines = Some(0);
        let mut game = Blocks::new(&config, 1);
        game.advance(3000, &mut |_| {});
        let (mut bot, mut rng) = (Bot::new(), Rng::new(1));
        let mut slips = 0;
        for _ in 0..1500 {
            let view = View::of(game.player()).unwrap();
            let meant = Level { slips: 0, ..*level }.choose(&mut Bot::new(), &view, &mut rng);
            let made = level.choose(&mut bot, &view, &mut rng).unwrap();
            slips += u32::from(Some(made) != meant);
            for key in view.keys(made).unwrap() {
                game.apply(&Action::Tap(key), &mut |_| {});
            }
            assert_eq!(game.outcome(), None, "{} buried itself", level.name);
        }
        assert!(slips >= 2 * level.slips, "{} slipped {slips} times", level.name);
    }
}
