use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use game_core::Recorder;
use game_core::blocks::{Action, Blocks, Config, Control, Mode};
use game_core::replay::{MAX_FILE_BYTES, Replay, Writer};
use tempfile::TempDir;

use super::{Host, News, Rigour, Store};
use crate::app::effect::{self, Effect, Listing, Request};
use crate::summary::Shelf::{self, Ended, Unfinished};

const DROP: Action = Action::Tap(Control::HardDrop);

struct Home {
    folder: TempDir,
    store: Store,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { store: Store::at(folder.path()), folder }
    }

    fn put(&self, shelf: Shelf, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.store.path(shelf, name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn list(&self, rigour: Rigour) -> Listing {
        self.store.list(rigour, &mut |_, _| ())
    }

    /// Holds the listing to `expected`: each game's name, result and pieces, then each fault's ending.
    #[track_caller]
    fn check(&self, expected: &[&str]) {
        let Listing { records, faults } = self.list(Rigour::CheckFiles);
        let games = records.iter().map(|record| {
            let (result, pieces) = (record.summary.result.name(), record.summary.report.figures[0]);
            format!("{} {result} {pieces}", record.name)
        });
        let faults = faults.iter().map(ToString::to_string);
        let faults = faults.map(|fault| fault.rsplit(['/', '\\']).next().unwrap().to_owned());
        assert_eq!(games.chain(faults).collect::<Vec<_>>(), expected);
    }

    fn replays_played_by_a_listing(&self) -> u64 {
        let mut played = 0;
        self.store.list(Rigour::CheckFiles, &mut |_, _| played += 1);
        played
    }
}

fn game(pieces: u32) -> Recorder<Blocks> {
    let mut recorder = Recorder::new(Config::modern(Mode::Marathon), 7);
    for piece in 1..=pieces {
        recorder.play(piece * 100, DROP);
    }
    recorder
}

fn unfinished(pieces: u32) -> Vec<u8> {
    game(pieces).replay().to_bytes()
}

fn abandoned(pieces: u32) -> Vec<u8> {
    let mut recorder = game(pieces);
    recorder.abandon();
    recorder.replay().to_bytes()
}

#[test]
fn a_journal_cut_at_any_byte_lists_and_goes_on_from_its_last_whole_write() {
    let mut writer = Writer::default();
    let writes = (0..=4).map(|pieces| writer.catch_up(game(pieces).replay()));
    let (mut whole, mut ends) = (Vec::new(), Vec::new());
    for bytes in writes {
        whole.extend(bytes);
        ends.push(whole.len());
    }
    let home = Home::new();
    for cut in 0..=whole.len() {
        home.put(Unfinished, "a.sweep", &whole[..cut]);
        let Some(pieces) = ends.iter().rposition(|&end| end <= cut) else {
            let listing = home.list(Rigour::CheckFiles);
            assert_eq!((listing.records.len(), listing.faults.len()), (0, usize::from(cut > 0)));
            assert!(home.store.claim(None).is_err());
            continue;
        };
        home.check(&[&format!("a.sweep unfinished {pieces}")]);

        let (claimed, mut journal) = home.store.claim(None).unwrap();
        let replay = Replay::<Blocks>::from_bytes(&claimed.replay.to_bytes()).unwrap();
        let (mut writer, mut recorder) = (Writer::after(&replay), Recorder::resume(replay));
        recorder.play(1000, DROP);
        journal.add(&writer.catch_up(recorder.replay()));
        journal.flush().unwrap();
        drop(journal);
        let stored = fs::read(home.store.path(Unfinished, "a.sweep")).unwrap();
        assert_eq!(Replay::from_bytes(&stored).as_ref(), Ok(recorder.replay()), "cut at {cut}");
    }
}

#[test]
fn a_damaged_file_costs_only_itself() {
    let home = Home::new();
    home.put(Ended, "a.sweep", &abandoned(1));
    home.put(Ended, "b.sweep", &abandoned(2));
    home.put(Unfinished, "c.sweep", &unfinished(3));
    home.check(&["a.sweep abandoned 1", "b.sweep abandoned 2", "c.sweep unfinished 3"]);

    home.put(Ended, "b.sweep", &[0; 9]);
    home.put(Unfinished, "d.sweep", b"rubbish");
    home.put(Ended, "._a.sweep", b"a note of macOS");
    home.check(&[
        "a.sweep abandoned 1",
        "c.sweep unfinished 3",
        "b.sweep: it is not a Sweepstack replay",
        "d.sweep: it is not a Sweepstack replay",
    ]);
    assert_eq!(home.store.claim(None).unwrap().0.name, "c.sweep");
}

#[test]
fn a_newer_file_is_refused_by_name_and_left_untouched() {
    let (home, mut newer) = (Home::new(), unfinished(2));
    newer[8] = 9;
    let path = home.put(Unfinished, "a.sweep", &newer);
    let refusal = "a.sweep: it has replay format 9, from a newer Sweepstack; update to open it";
    home.check(&[refusal]);
    assert!(home.store.peek().is_none());
    assert!(home.store.claim(None).err().unwrap().to_string().ends_with(refusal));
    assert_eq!(fs::read(path).unwrap(), newer);
}

#[test]
fn a_file_past_the_limit_is_refused_and_none_is_written() {
    let home = Home::new();
    let path = home.put(Ended, "a.sweep", &[]);
    File::create(path).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    home.put(Unfinished, "b.sweep", &unfinished(2));
    let (_, mut journal) = home.store.claim(None).unwrap();
    let too_much = vec![0; MAX_FILE_BYTES + 1];
    journal.add(&too_much);
    assert!(journal.flush().is_err());
    assert!(home.store.shelve("b.sweep", &too_much, &mut journal).is_err());
    drop(journal);
    home.check(&["b.sweep unfinished 2", "a.sweep: it is larger than the limit of 16 MiB"]);
}

#[test]
fn two_programs_cannot_have_one_game() {
    let home = Home::new();
    home.put(Unfinished, "a.sweep", &unfinished(1));
    let first = home.store.claim(None).unwrap();
    assert!(home.store.peek().is_none());
    for refusal in [home.store.claim(None).err(), home.store.delete("a.sweep").err()] {
        assert!(refusal.unwrap().to_string().contains("being played in another"));
    }
    drop(first);
    assert!(home.store.claim(Some("a.sweep")).is_ok());
}

#[test]
fn the_game_played_last_is_the_one_to_continue() {
    let home = Home::new();
    for (name, seconds) in [("a.sweep", 2), ("b.sweep", 3), ("c.sweep", 1)] {
        let file = File::options().write(true).open(home.put(Unfinished, name, &unfinished(1)));
        file.unwrap().set_modified(std::time::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }
    let claims = [(); 3].map(|()| home.store.claim(None).unwrap());
    assert_eq!(claims.map(|(game, _)| game.name), ["b.sweep", "a.sweep", "c.sweep"]);
}

#[test]
fn what_a_crash_leaves_of_an_ended_game_is_tidied_and_never_offered() {
    let home = Home::new();
    home.put(Unfinished, "a.sweep", &abandoned(1));
    home.put(Unfinished, "b.sweep", &unfinished(1));
    home.put(Ended, "b.sweep", &abandoned(2));
    let games = ["a.sweep abandoned 1", "b.sweep abandoned 2"];
    home.check(&games);
    assert!(home.store.peek().is_none());
    assert_eq!(home.store.names(Unfinished).unwrap(), [""; 0]);
    home.check(&games);

    home.put(Unfinished, "b.sweep", &unfinished(1));
    home.store.delete("b.sweep").unwrap();
    home.check(&games[..1]);
}

#[test]
fn the_index_saves_work_and_is_never_believed_over_the_folders() {
    let home = Home::new();
    let removed = home.put(Ended, "a.sweep", &abandoned(1));
    home.put(Unfinished, "b.sweep", &unfinished(2));
    assert_eq!([(); 2].map(|()| home.replays_played_by_a_listing()), [2, 0]);

    fs::remove_file(removed).unwrap();
    home.put(Unfinished, "b.sweep", &unfinished(3));
    home.put(Ended, "c.sweep", &abandoned(4));
    let trusting = home.list(Rigour::TrustNames).records;
    let games = ["b.sweep unfinished 3", "c.sweep abandoned 4"];
    home.check(&games);
    assert_eq!(trusting, home.list(Rigour::CheckFiles).records);

    let path = home.store.index_path();
    let index = fs::read(&path).unwrap();
    for at in (0..index.len()).step_by(7) {
        let mut flipped = index.clone();
        flipped[at] ^= 1;
        for damaged in [&flipped, &index[..at]] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(home.list(Rigour::TrustNames).records, trusting);
        }
    }
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    home.check(&games);
}

#[test]
fn games_that_the_disk_refused_are_written_once_it_takes_them() {
    let home = Home::new();
    let obstacles = ["replays", "unfinished"].map(|name| home.folder.path().join(name));
    for path in &obstacles {
        fs::write(path, "").unwrap();
    }

    let mut host = Host::new(home.store.clone(), None);
    let (task, saved) = effect::task();
    let requests = [
        Request::Append { name: "a.sweep".into(), bytes: abandoned(1) },
        Request::Finish { name: "a.sweep".into(), whole: abandoned(1), saved },
        Request::Append { name: "b.sweep".into(), bytes: unfinished(2) },
        Request::Release { name: "b.sweep".into() },
        Request::Append { name: "c.sweep".into(), bytes: unfinished(3) },
    ];
    host.perform(requests.map(Effect::Disk).into());
    host.settle(Duration::MAX);
    assert_eq!(effect::finished(&mut Some(task)), Some(false));
    assert!(matches!(host.news().collect::<Vec<_>>()[..], [News::NotSaving(_)]));

    for path in &obstacles {
        fs::remove_file(path).unwrap();
    }
    host.close();
    assert!(matches!(host.news().collect::<Vec<_>>()[..], [News::SavingAgain]));
    home.check(&["a.sweep abandoned 1", "b.sweep unfinished 2", "c.sweep unfinished 3"]);
}
