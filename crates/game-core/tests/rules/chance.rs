//! Seeded configs and actions, from the everyday to the oddest that a replay file can hold.

use game_core::blocks::{
    self, Battle, Block, Blocks, Control, Edit, Entry, Gravity, Handling, Mode, Piece, Point,
    Preset, Randomizer, RotationSystem, Rules, Scoring, Timing, Well, WellSize,
};
use game_core::mines::{self, Button, Cell, FirstClick, Layout, Mines, Size, Source, Spec, Spot};
use game_core::replay::Storable;
use game_core::{Millis, Recorder, Rng};

/// A game that can be played at random.
pub(crate) trait Chance: Storable + PartialEq + std::fmt::Debug {
    fn config(rng: &mut Rng) -> Self::Config;
    fn action(config: &Self::Config, rng: &mut Rng) -> Self::Action;
}

/// Plays up to `actions` at random, calling `each` after every one.
pub(crate) fn game<G: Chance>(
    seed: u64,
    actions: u32,
    mut each: impl FnMut(&mut Recorder<G>),
) -> Recorder<G> {
    let rng = &mut Rng::new(seed);
    let config = G::config(rng);
    let mut recorder = Recorder::<G>::new(config.clone(), rng.next_u64());
    // Some games run into the end of time.
    let mut now = if rng.below(10) == 0 { Millis::MAX - 5000 } else { 0 };
    for _ in 0..actions {
        let longest = pick(rng, &[1, 1, 20, 20, 100, 100, 400, 3000]);
        now = now.saturating_add(rng.below(longest));
        recorder.play(now, G::action(&config, rng));
        each(&mut recorder);
    }
    recorder.advance(now.saturating_add(rng.below(3000)));
    recorder
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn coin(rng: &mut Rng) -> bool {
    rng.below(2) == 0
}

pub(crate) fn spec(rng: &mut Rng) -> Spec {
    let size = Size::new(1 + rng.below(12) as u16, 2 + rng.below(11) as u16).unwrap();
    let most = (size.area() as u32 - 1).div_ceil(pick(rng, &[1, 6, 6]));
    Spec::new(size, 1 + rng.below(most)).unwrap()
}

impl Chance for Mines {
    fn config(rng: &mut Rng) -> mines::Config {
        let mut config = mines::Config::new(spec(rng));
        let random = Source::Random(pick(rng, &[FirstClick::Safe, FirstClick::Opening]));
        let graded = Source::Graded(pick(rng, mines::Grade::ALL));
        config.source =
            pick(rng, &[random, random, Source::NoGuess, Source::Fixed, graded, Source::Fair]);
        config.assists.click_chords = coin(rng);
        config.assists.chord_flags = coin(rng);
        config.question_marks = coin(rng);
        config.ranked = coin(rng);
        config
    }

    fn action(config: &mines::Config, rng: &mut Rng) -> mines::Action {
        use mines::Action;
        let mut along = |side: u16| match rng.below(20) {
            0 => u16::MAX,
            _ => rng.below(u32::from(side) + 1) as u16,
        };
        let cell = Cell::new(along(config.spec.size().width()), along(config.spec.size().height()));
        let spot = (rng.below(10) > 0).then_some(Spot::middle(cell));
        let button = pick(rng, &[Button::Left, Button::Right, Button::Middle]);
        match rng.below(20) {
            0 => Action::Open(cell),
            1 => Action::Flag(cell),
            2 => Action::Chord(cell),
            3 => Action::ShiftPress(spot),
            4 => Action::LetGo,
            5 => Action::QuestionMarks(coin(rng)),
            6 => {
                let spec = if coin(rng) { config.spec } else { spec(rng) };
                Action::Lay(Layout::random(spec, cell, FirstClick::Opening, rng))
            }
            7 if config.source == Source::Fair => {
                Action::MoveMines(vec![cell; rng.below(3) as usize])
            }
            7..10 => Action::Point(spot),
            10..15 => Action::Press(button, spot),
            _ => Action::Release(button, spot),
        }
    }
}

impl Chance for Blocks {
    fn config(rng: &mut Rng) -> blocks::Config {
        use Mode::{Dig, Marathon, Rising, Sprint, Survival, Ultra, Versus, Zen};
        let mut rules = pick(rng, Preset::ALL).rules();
        let mode = pick(rng, &[Marathon, Sprint, Ultra, Dig, Zen, Zen, Versus, Survival, Rising]);
        if coin(rng) {
            mix(&mut rules, rng);
        }
        let mut config = blocks::Config::new(rules, mode);
        config.level = pick(rng, &[0, 1, 1, 9, 15, 19, 29, 255]);
        config.handling = handling(rng);
        config.rival = pick(rng, &[0, 3, 255]);
        config.well = (rng.below(4) == 0).then(|| well(rules.size, rng));
        config.queue = (0..pick(rng, &[0, 0, 3, 9])).map(|_| pick(rng, &Piece::ALL)).collect();
        config.lines = pick(rng, &[None, None, Some(0), Some(1), Some(u32::MAX)]);
        config.messiness = pick(rng, &[0, 50, 100, 255]);
        config.rise_seconds = pick(rng, &[0, 3, 255]);
        [config.has_gravity, config.rival_has_plain_srs] = [coin(rng), coin(rng)];
        [config.rival_has_five_previews, config.round.is_rated] = [coin(rng), coin(rng)];
        let round = &mut config.round;
        [config.rival_pace, round.first_to, round.won, round.lost] =
            [(); 4].map(|()| pick(rng, &[0, 1, 255]));
        round.match_started = pick(rng, &[0, u64::MAX]);
        config.hold = (rng.below(4) == 0).then(|| pick(rng, &Piece::ALL));
        config
    }

    fn action(_: &blocks::Config, rng: &mut Rng) -> blocks::Action {
        use blocks::Action;
        let control = pick(rng, Control::ALL);
        match rng.below(400) {
            0 => Action::RivalForfeits,
            1..5 => Action::LetGo,
            5..10 => Action::Handling(handling(rng)),
            10..20 => Action::Undo,
            20..26 => Action::Redo,
            26 => Action::Retry,
            27 => Action::Charged(control),
            28 => Action::Gravity(coin(rng)),
            29 => Action::StartAgain { new_bag: coin(rng) },
            30..40 => Action::Edit(edit(rng)),
            40..70 => Action::Rival(control),
            70..150 => Action::Tap(control),
            150..270 => Action::Press(control),
            _ => Action::Release(control),
        }
    }
}

fn edit(rng: &mut Rng) -> Edit {
    let piece = pick(rng, &Piece::ALL);
    let places = [i16::MIN, -1, 0, 1, 3, 19, 20, i16::MAX];
    let point = Point::new(pick(rng, &places), pick(rng, &places));
    match rng.below(6) {
        0 => Edit::EmptyWell,
        1 => Edit::Garbage,
        2 => Edit::Piece(pick(rng, &[0, 1, 255]), piece),
        3 => Edit::Hold(coin(rng).then_some(piece)),
        _ => Edit::Cell(point, pick(rng, &[None, Some(Block::Garbage), Some(Block::Piece(piece))])),
    }
}

fn mix(rules: &mut Rules, rng: &mut Rng) {
    use RotationSystem::{Centre, Nes, Srs, SrsPlus};
    let sides = [4, 4, 5, 10, 21, 100];
    rules.size = WellSize::new(pick(rng, &sides), pick(rng, &sides)).unwrap();
    rules.rotation = pick(rng, &[Srs, SrsPlus, Nes, Centre]);
    rules.randomizer = pick(rng, &[Randomizer::Bag, Randomizer::Uniform, Randomizer::Nes]);
    rules.entry = pick(rng, &[Entry::Above, Entry::Top, Entry::TopLeft]);
    rules.gravity = pick(rng, &[Gravity::Modern, Gravity::Nes, Gravity::Steady]);
    rules.timing = pick(rng, &[Timing::LockDelay, Timing::FailedStep, Timing::NesFrames]);
    rules.scoring = pick(rng, &[Scoring::Modern, Scoring::Nes, Scoring::Plain]);
    rules.battle = pick(rng, &[Battle::Modern, Battle::League]);
    rules.previews = pick(rng, &[0, 1, 5, 255]);
    [rules.hold, rules.ghost, rules.hard_drop] = [coin(rng), coin(rng), coin(rng)];
    [rules.half_turn, rules.random_colours, rules.waits_for_key] =
        [coin(rng), coin(rng), coin(rng)];
}

fn handling(rng: &mut Rng) -> Handling {
    let mut handling = Handling::default();
    if rng.below(4) > 0 {
        let extreme = [(); 4].map(|()| pick(rng, &[0, 0, 1, 40, u16::MAX]));
        [handling.das, handling.arr, handling.soft_drop, handling.das_cut] = extreme;
        handling.carry = coin(rng);
        handling.drop_guard = pick(rng, &[0, 100, u16::MAX]);
        [handling.cuts_das_on_turn, handling.carries_soft_drop] = [coin(rng), coin(rng)];
        [handling.carries_turn, handling.carries_hold, handling.has_half_turn] =
            [coin(rng), coin(rng), coin(rng)];
    }
    handling
}

/// It may have full rows, and blocks up to the top of the hidden ones.
fn well(size: WellSize, rng: &mut Rng) -> Well {
    let mut well = Well::new(size);
    let rows = pick(rng, &[2, size.height() / 2, size.height(), size.full_height()]);
    let filled = pick(rng, &[1, 9, 10]);
    for (x, y) in (0..size.width()).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        let block = pick(rng, &[Block::Garbage, Block::Piece(Piece::S)]);
        well.set(Point::new(x.into(), y.into()), (rng.below(10) < filled).then_some(block));
    }
    well
}
