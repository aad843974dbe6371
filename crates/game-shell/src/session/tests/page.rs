//! A session in a page, with this test for its database, its workers and its other tabs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::rig::Machine;
use super::training::lose_on_a_certain_mine;
use crate::host::browser::{BrowserHost, FileChange, JobWorker};
use crate::input::{Input, Stroke};
use crate::scene::Viewport;
use crate::session::{PageSession, outline_of};

const ADDRESS: &str = "https://example.org/play/";

type Database = BTreeMap<String, Vec<u8>>;

struct Tab {
    host: BrowserHost,
    page: PageSession,
    now: web_time::Instant,
    jobs_done: usize,
}

impl Tab {
    fn open(database: &Database, query: &str) -> Self {
        let host = BrowserHost::new("UTC", database.len() as u64);
        for (path, bytes) in database.clone() {
            host.load_file(FileChange { path, bytes: Some(bytes) });
        }
        let mut page = PageSession::open(&host, query, ADDRESS).unwrap();
        let now = page.session.start();
        page.session.input(now, Input::Resize(Viewport::characters(200, 40)));
        let mut tab = Self { host, page, now, jobs_done: 0 };
        tab.settle();
        tab
    }

    fn settle(&mut self) -> &mut Self {
        for _ in 0..20 {
            self.page.session.update(self.now);
            self.host.do_waiting_work();
            while let Some(job) = self.host.take_job() {
                let answer = JobWorker::default().run(job.selector, &job.bytes);
                job.answer(&answer);
                self.jobs_done += 1;
            }
        }
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            for stroke in [Stroke::Down, Stroke::Up] {
                self.page.session.input(self.now, Input::Key(key.parse().unwrap(), stroke));
            }
            self.now += Duration::from_millis(600);
            self.settle();
        }
        self
    }

    fn words(&mut self) -> String {
        let items = outline_of(&mut self.page.session).items;
        items.into_iter().map(|item| item.words).collect::<Vec<_>>().join(" | ")
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.settle().words().contains(words), "{}", self.words());
        self
    }

    #[track_caller]
    fn choose(&mut self, words: &str) -> &mut Self {
        let items = outline_of(&mut self.page.session).items;
        let item = items.iter().find(|item| item.event.is_some() && item.words.contains(words));
        self.page.activate(item.unwrap_or_else(|| panic!("no {words} among {items:#?}")));
        self.settle()
    }

    fn store_in(&self, database: &mut Database) {
        for FileChange { path, bytes } in self.host.take_changes() {
            match bytes {
                Some(bytes) => database.insert(path, bytes),
                None => database.remove(&path),
            };
        }
    }

    /// Each game's result.
    fn results(&mut self) -> Vec<String> {
        self.page.save();
        let records: Vec<serde_json::Value> =
            serde_json::from_str(&self.page.records().unwrap()).unwrap();
        records.iter().map(|game| game["result"].as_str().unwrap().to_owned()).collect()
    }
}

fn empty() -> Database {
    Database::new()
}

#[test]
fn a_page_that_goes_without_a_word_loses_no_move_and_no_setting() {
    let mut database = empty();
    let mut tab = Tab::open(&database, "?game=blocks&mode=zen&seed=1");
    tab.press("Space Space Esc Down Down Down Enter Right").store_in(&mut database);

    let mut tab = Tab::open(&database, "");
    assert!(tab.page.records().unwrap().contains(r#""pieces":2,"#));
    assert_eq!(tab.page.session.look().theme, crate::scene::Theme::Light);
    tab.press("C").shows("Resume");
}

#[test]
fn a_game_that_one_tab_plays_is_not_offered_in_another_until_it_is_left() {
    let mut database = empty();
    let mut first = Tab::open(&database, "?game=blocks&mode=zen");
    first.press("Space").store_in(&mut database);
    let mut second = Tab::open(&database, "");
    second.host.set_locked_elsewhere(first.host.locked_files());
    second.page.look_again();
    assert!(!second.settle().words().contains("Continue"));

    first.press("Esc").choose("Home");
    second.host.set_locked_elsewhere(first.host.locked_files());
    second.page.look_again();
    second.shows("Continue");
}

#[test]
fn what_the_database_refuses_is_said_and_is_offered_to_it_again() {
    let mut tab = Tab::open(&empty(), "?game=blocks&mode=zen");
    let refused = tab.press("Space").host.take_changes();
    tab.host.note_refused(&refused, "it is full");
    tab.shows("Not saving").shows("it is full");
    assert!(tab.page.is_unsaved());
    assert_eq!(tab.host.take_changes(), refused);
    tab.host.note_stored();
    tab.shows("Saving again");
}

#[test]
fn stored_games_are_judged_by_a_worker_and_become_cards() {
    let machine = Machine::new();
    lose_on_a_certain_mine(&machine);
    let game = machine.read(&machine.only_file("replays"));
    let database = Database::from([("sweepstack/replays/lost.sweep".to_owned(), game)]);
    let mut tab = Tab::open(&database, "?game=train");
    tab.shows("Positions from your games");
    assert!(tab.jobs_done > 0);
    assert!(tab.host.take_changes().iter().any(|change| change.path.contains("training/")));
}

#[test]
fn a_query_starts_what_the_flags_would_and_a_bad_one_is_explained_at_home() {
    Tab::open(&empty(), "?game=Mines&level=expert&no_guess&utm_source=x")
        .shows("Expert · no guess");
    Tab::open(&empty(), "?game=train&course=1-2-1").shows("Lesson 1");
    for (query, cause) in [
        ("?game=chess", "must be mines, blocks"),
        ("?game=mines&level=%1B[2Jhard", "for 'level"),
        ("?game=mines&record=sweepstack/settings.toml", "may not set `record`"),
        ("?game=blocks&opponent=bot", "may not set `opponent`"),
        ("?game=mines&record%3Dx=y", "has no option"),
        ("?game=mines&size=2x2&mines=9", "mines"),
    ] {
        Tab::open(&empty(), query)
            .shows("Sweepstack")
            .shows("This link starts no game")
            .shows(cause);
    }
}

#[test]
fn a_game_a_board_and_a_position_travel_in_links() {
    let opened = |link: &str| {
        let mut tab = Tab::open(&empty(), "");
        tab.page.open_link(link.strip_prefix(ADDRESS).unwrap());
        tab
    };
    let mut tab = Tab::open(&empty(), "?game=mines&size=9x9&mines=80");
    let link = tab.press("Space Tab Tab E").choose("link to the game").page.session.copied_text();
    opened(&link.unwrap()).shows("Replay");
    let link =
        tab.press("E").choose("Copy the board").choose("As a link").page.session.copied_text();
    opened(&link.unwrap()).shows("9x9").shows("Open any cell");

    let mut tab = Tab::open(&empty(), "");
    let link = tab.press("A 3 C").choose("As a link").page.session.copied_text().unwrap();
    opened(&link).shows("Analyse");
    opened(&link[..link.len() - 3]).shows("changed or cut short");
    Machine::new().run("").paste(&link).shows("Analyse");
}

#[test]
fn an_archive_goes_from_a_page_to_a_desktop_and_back() {
    let mut tab = Tab::open(&empty(), "?game=mines&size=9x9&mines=80");
    tab.press("Space Esc P").choose("Export everything").shows("to your downloads");
    let [(name, archive)] = tab.host.take_downloads().try_into().unwrap();
    assert!(tab.host.take_changes().iter().all(|change| !change.path.contains("exports")));

    let desktop = Machine::new();
    let mut rig = desktop.put(&name, &archive).run("blocks --mode zen");
    rig.play("Space Esc").click("Home").paste(&format!("home/{name}")).shows("Imported 1 game");

    let mut other = Tab::open(&empty(), "");
    other.page.open_files(vec![(name, desktop.store().archive().unwrap())]);
    other.shows("Imported 2 games");
    assert_eq!(other.results(), ["unfinished", "won"]);
}
