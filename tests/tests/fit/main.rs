//! Every screen at the smallest and the largest sizes: no text is cut, and none overlaps anything.
//! On a phone, every button is large enough for a finger too.

#![cfg(test)]

mod faults;
mod games;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use faults::{button_faults, faults, spelled, texts};
use game_shell::Session;
use game_shell::browser::outline_of;
use game_shell::input::{Contact, Input, Stroke};
use game_shell::scene::{Point, Span, TextMetrics, Viewport};
use pixel_paint::{Painter, Screen, Size};

/// A name, a command line, and the steps that lead there: each a key with `*` and a count if it
/// is repeated, or `=` and words to wait for, or `Wait` for a second to pass, or `BreakDisk`.
const SCREENS: &[(&str, &str, &str)] = &[
    ("home", "", "=Continue Tab Right Right =best"),
    ("mines options", "", "=Continue Tab O =Level"),
    ("custom options", "", "=Continue Tab O Left =Width"),
    ("ranked options", "", "=Continue Tab O Left Down*4 Space =chords"),
    ("blocks options", "", "=Continue Tab Tab O =Rules"),
    ("dig options", "", "=Continue Tab Tab O Down Right*3 Down*3 Space =Height"),
    ("versus options", "", "=Continue Tab Tab O Down Left =Pace"),
    ("records", "", "R =BEST"),
    ("records, ranked", "", "R =BEST Right =FLAGS"),
    ("records, a long name", "", "R =BEST Left Left =BEST"),
    ("records, all games", "", "R =BEST Left =SETUP"),
    ("records, blocks", "", "R =BEST Tab =SCORE"),
    ("records, unfinished", "", "R =BEST Tab End =practice"),
    ("records, large chart", "", "R =BEST G =average"),
    ("records, filter", "", "R =BEST F Right Down Left Down Right =with"),
    ("records, setups", "", "R =BEST M =GAMES"),
    ("records, bests", "", "R =BEST B =Wins"),
    ("records, export", "", "R =BEST E =animation"),
    ("import", "", "R =BEST I =folder"),
    ("records, deleting", "", "R =BEST D =Press"),
    ("records, help", "", "R =BEST F1 =Help"),
    ("records, more help", "", "R =BEST F1 Right Right =Streak"),
    ("settings", "", "S =Theme"),
    ("mines settings", "", "S =Theme Tab =Chords"),
    ("handling", "", "S =Theme Tab*2 =DAS"),
    ("handling, tried", "", "S =Theme Tab*2 T =stop"),
    ("piece settings", "", "S =Theme Tab*2 N =Initial"),
    ("display settings", "", "S =Theme Tab*2 N N =Ghost"),
    ("keys", "", "S =Theme Tab*3 Right*5 =Hold"),
    ("keys, a conflict", "", "S =Theme Tab*3 Right*5 Down*5 Enter T =conflict"),
    ("keys, listening", "", "S =Theme Tab*3 Enter =cancel"),
    ("settings help", "", "S =Theme Tab*2 F1 =Help"),
    ("home help", "", "=Continue F1 =Help"),
    ("mines help", "mines", "F1 =Help"),
    ("blocks help", "blocks", "F1 =Help"),
    ("pause", "resume", "=Resume"),
    ("beginner", "mines --level beginner --seed 1", "Space"),
    ("expert", "mines --level expert --seed 1", "Space"),
    ("huge board", "mines --size 200x200 --mines 8000 --seed 1", "Space"),
    ("mines hint", "mines --level expert --seed 1", "Space T =safe|guess"),
    ("mines proof", "mines --level expert --seed 1", "Space T =safe T T T =Why Right*5"),
    (
        "mines proof, beside",
        "mines --level intermediate --seed 1",
        "Space T =safe T T T =Why Right*5",
    ),
    ("mines uncertain", "mines --level expert --seed 1", "Space Left*9 W =Uncertain Right"),
    ("analyse", "", "=Continue A =Draw"),
    ("analyse, expert", "", "=Continue A N N 1 Right 8 =Impossible"),
    (
        "mines verdict",
        "mines --level beginner --seed 1",
        "Space Left*4 Up*4 Space Right Space Right Space Right Space Down Space Left Space Left Space Left Space =retry",
    ),
    ("mines odds", "mines --level expert --seed 1", "Space P"),
    ("mines win", "mines --size 9x9 --mines 80", "Space =again"),
    (
        "mines loss",
        "mines --size 30x16 --mines 400 --seed 1",
        "Space Up Up Space Up Space Up Space =again",
    ),
    ("mines viewer", "", "R =BEST Enter =Replay"),
    ("counters", "mines", "C =STNB|Pace Down*8"),
    ("every counter", "mines --level expert --seed 1", EVERY_COUNTER),
    ("flag mode", "mines --level expert --ranked", "Space Tab =Flag"),
    ("lost time", "mines --level intermediate --seed 1", SLOW_LOSS),
    ("lost time, expert", "mines --level expert --seed 1", SLOW_LOSS),
    ("fewest clicks", "", "R =BEST Enter =Replay Z =Played Right*5"),
    ("same board", "mines --size 9x9 --mines 80", "Space Wait S =began"),
    ("marathon", "blocks --seed 1", "Space Space"),
    ("sprint", "blocks --mode sprint --seed 1", ""),
    ("zen", "blocks --mode zen --seed 1", "Space"),
    ("versus", "blocks --mode versus --seed 1", "Space Space"),
    ("match", "blocks --rules league --first-to 15 --level 1 --pace 0.5 --seed 1", "Space Space"),
    ("round result", "blocks --first-to 3 --seed 1", "Space*20 =round"),
    ("rounds", "blocks --first-to 3 --seed 1", "Space*20 Wait =round M =lost"),
    ("ladder result", "blocks --ladder", "Space*20 =next"),
    ("survival", "blocks --mode survival --seed 1", "Space Space"),
    ("zen editor", "blocks --mode zen --seed 1", "E Space G T S Z =paint"),
    ("classic", "blocks --rules classic --seed 1", ""),
    ("retrix", "blocks --rules retrix --seed 1", ""),
    ("wide", "blocks --rules wide --seed 1", ""),
    ("blocks result", "blocks --seed 1", "Space*20 =again"),
    ("blocks result, timed", "blocks --seed 1", "Space*8 Wait Space*12 =again"),
    ("versus result", "blocks --mode versus --seed 1", "Space*8 Wait Space*12 =again"),
    ("versus result, turned", "blocks --mode versus --seed 1", "Space*8 Wait Space*12 Wait Tab"),
    ("blocks viewer", "", "R =BEST Tab Enter =Replay"),
    ("review", "", "R =BEST Tab Enter =Replay V =filled"),
    ("review, tried", "", "R =BEST Tab Enter =Replay V =filled Enter =Find Space =before|any|best"),
    ("review, watched", "", "R =BEST Tab Enter =Replay V =filled Space"),
    ("review, classic", "blocks --rules classic --level 19 --seed 1", "Wait*30 =again V =filled"),
    (
        "review, time",
        "blocks --mode sprint --seed 1",
        "Space Left*4 Space Wait Right*5 X Z Space Space*20 Wait V =filled Tab =Pressed",
    ),
    ("train", "", "=Continue T =about|None"),
    ("train, last course", "train", "Down Right Down*12 Right*12"),
    ("add an opener", "train", "O =fumen"),
    ("daily", "train daily", "=Play"),
    ("daily, mines", "train daily", "Enter =Clear"),
    ("daily, tried", "train daily", "Enter =Clear Esc Enter =Empty Space*5 =quite Esc =solved"),
    ("mines lesson", "train mines-first-steps", "=Flag"),
    ("mines lesson, right", "train mines-first-steps", "=Flag Up F =Right"),
    ("mines lesson, wrong", "train 1-2-1", "=Open Up Left Space =That"),
    ("mines lesson, long", "train holes-and-triangles", "=Open"),
    (
        "mines exercise",
        "train mines-first-steps --seed 1",
        "=Flag Up F =Right Enter =Open Up*2 Space =Right Enter =chord Left Space =Right Enter =Level",
    ),
    ("fewest clicks, lesson", "train fewest-clicks", "=enough"),
    ("mines card", "train", "=about Enter =Your"),
    ("blocks lesson", "train tucks-and-kicks", "=mark"),
    ("blocks lesson, wrong", "train flat-stacking", "=Stack Space =quite"),
    (
        "blocks exercise",
        "train blocks-first-steps --seed 1",
        "=Empty Right*2 Space =Right Enter =upright Z Left*2 Space =Right Enter =aside C Left Space =Right Enter =gap",
    ),
    ("two at one keyboard", "blocks --players 2 --handicap 4 --seed 1", "Wait*4 W Up"),
    ("two, result", "blocks --players 2 --seed 1", "Wait*4 W Up*20 =wins"),
    ("fumen", "watch v115@bhF8NexRJ", "=Fumen"),
];

/// The same for the screens that a page lacks.
const DESKTOP_SCREENS: &[(&str, &str, &str)] = &[
    ("friends", "", "=Continue F =rounds"),
    ("friends, options", "", "=Continue F Down*3 Enter =DAS"),
    ("friends, a wrong line", "", "=Continue F Down*2 Enter X*90 Enter =such"),
    ("hosting", "host mines --bind 127.0.0.1 --port 0", "=Waiting"),
    ("unsaved warning", "", "=Continue BreakDisk M Space =saving Esc Q =lose"),
];

const EVERY_COUNTER: &str = "Space C Space Down*10 Space Down Space Down Space Down Space Down Space \
    Down Space Down Space Down Space Esc Esc Wait*99 =Time";
/// It opens each cell of the first row in turn, and waits long at first.
const SLOW_LOSS: &str = "Space Home PageUp Wait*9 F Wait F Wait F Wait F Space Right Space Right Space \
    Right Space Right Space Right Space Right Space Right Space Right Space Right Space Right Space \
    Right Space Right Space Right Space Right Space =again Wait G =Watch|lost";

const TERMINALS: [(u16, u16); 3] = [(60, 20), (80, 24), (200, 60)];
const WINDOWS: [(u32, u32); 3] = [(640, 480), (1000, 740), (3840, 2160)];
/// In the pixels of a page. The third is what a browser's bars leave of a phone that lies on its side.
const PHONES: [(u32, u32); 4] = [(360, 640), (640, 360), (800, 300), (820, 1180)];
/// Names a folder for a picture of each screen on each phone.
const PICTURES: &str = "PHONE_PICTURES";
const PATIENCE: Duration = Duration::from_mins(1);

/// The game's clock stands still, while the disk and the coach work in real time.
struct Player {
    session: Session,
    now: Instant,
}

impl Player {
    fn new(home: &Path, command: &str, steps: &str) -> Self {
        let args: Vec<_> = command.split_whitespace().collect();
        let mut player = Self { session: Session::open(&args, home).unwrap(), now: Instant::now() };
        player.session.input(player.now, Input::Resize(Viewport::characters(120, 40)));
        for step in steps.split_whitespace() {
            let (key, times) = step.split_once('*').unwrap_or((step, "1"));
            let times: u32 = times.parse().unwrap();
            if let Some(words) = step.strip_prefix('=') {
                player.wait_for(words);
            } else if key == "Wait" {
                for _ in 0..times {
                    player.now += Duration::from_secs(1);
                    player.session.update(player.now);
                }
            } else if step == "BreakDisk" {
                fs::remove_dir_all(home.join("unfinished")).unwrap();
                fs::write(home.join("unfinished"), "").unwrap();
            } else {
                for _ in 0..times {
                    player
                        .session
                        .input(player.now, Input::Key(key.parse().unwrap(), Stroke::Down));
                    player.session.input(player.now, Input::Key(key.parse().unwrap(), Stroke::Up));
                }
            }
        }
        player
    }

    /// Waits until one of `words`, which `|` parts, is shown.
    fn wait_for(&mut self, words: &str) {
        let start = Instant::now();
        loop {
            self.session.update(self.now);
            let shown: String =
                texts(&self.session.scene().nodes).into_iter().map(spelled).collect();
            if words.split('|').any(|word| shown.contains(word)) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "{words} never came: {shown}");
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn faults_in(&mut self, viewport: Viewport, width: faults::Width) -> Vec<String> {
        self.session.input(self.now, Input::Resize(viewport));
        faults(&self.session.scene(), viewport, width)
    }

    fn faults_on_phone(&mut self, size: Size, name: &str) -> Vec<String> {
        let screen = Screen { size, density: 1.0, is_touched: true };
        let mut painter = Painter::for_screen(screen, self.session.look());
        let (viewport, metrics) = (painter.viewport(), painter.metrics());
        self.session.set_text_metrics(metrics);
        let mut faults = self.faults_in(viewport, &|span| metrics.width(span));
        let finger = 44.0 * viewport.extent.rows / size.height as f32;
        faults.extend(button_faults(&outline_of(&mut self.session), finger));
        if let Some(folder) = std::env::var_os(PICTURES) {
            painter.paint(&self.session.scene());
            let file =
                Path::new(&folder).join(format!("{}x{} {name}.png", size.width, size.height));
            let mut png =
                png::Encoder::new(fs::File::create(file).unwrap(), size.width, size.height);
            png.set_color(png::ColorType::Rgb);
            let pixels: Vec<u8> =
                painter.pixels().iter().copied().flat_map(pixel_paint::unpack).collect();
            png.write_header().unwrap().write_image_data(&pixels).unwrap();
        }
        faults
    }
}

#[test]
fn no_text_is_cut_or_overlaps_on_any_screen() {
    let mut found = Vec::new();
    for entry @ &(screen, command, steps) in SCREENS.iter().chain(DESKTOP_SCREENS) {
        let home = tempfile::tempdir().unwrap();
        games::fill(home.path());
        let mut player = Player::new(home.path(), command, steps);
        for (columns, rows) in TERMINALS {
            let viewport = Viewport::characters(columns, rows);
            let faults = player.faults_in(viewport, &|span: &Span| span.width() as f32);
            found.push((screen, format!("{columns}x{rows}"), faults));
        }
        for (width, height) in WINDOWS {
            let painter = Painter::new(width, height, player.session.look());
            player.session.set_text_metrics(painter.metrics());
            let mut faults =
                player.faults_in(painter.viewport(), &|span| painter.metrics().width(span));
            faults.extend(button_faults(&outline_of(&mut player.session), 0.0));
            found.push((screen, format!("{width}x{height}"), faults));
        }
        if DESKTOP_SCREENS.contains(entry) {
            continue;
        }
        // A finger's first touch takes a notice away.
        player.session.input(player.now, Input::Finger(0, Contact::Down, Point::default()));
        player.session.input(player.now, Input::Finger(0, Contact::Cancelled, Point::default()));
        for (width, height) in PHONES {
            let faults = player.faults_on_phone(Size { width, height }, screen);
            found.push((screen, format!("a phone of {width}x{height}"), faults));
        }
    }
    found.retain(|(.., faults)| !faults.is_empty());
    for (screen, size, faults) in &found {
        println!("{screen} at {size}: {}", faults.join("; "));
    }
    assert!(found.is_empty());
}
