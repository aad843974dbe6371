//! Whole games in line mode, on a machine in memory.

use clap::Parser;

use super::game::{begin, play};
use crate::command::Arguments;
use crate::games::{ALL, CATALOG};
use crate::host::memory::MemoryHost;
use crate::host::{Queue, Storage};
use crate::library::{Freshness, Library, Store};
use crate::settings::SettingsFile;

const BOARD: &str = "mines --board home/board";

fn machine() -> MemoryHost {
    let machine = MemoryHost::new();
    machine.storage.replace("home/board".as_ref(), b".*.*.\n.....\n.....").unwrap();
    machine
}

/// Types the orders, which are parted by `;`. Returns what is said, without boards and prompts.
fn said(machine: &MemoryHost, command: &str, orders: &str) -> Vec<String> {
    let arguments = Arguments::parse_from(format!("sweepstack {command}").split(' '));
    let library = Library::open(&machine.host(), CATALOG, None).unwrap();
    let (settings, _) = SettingsFile::new(library.host(), ALL.schema()).load();
    let mut game = begin(&arguments, &library, &settings).unwrap();
    let mut orders = orders.split(';').map(str::to_owned);
    let mut out = Vec::new();
    play(&mut game, &library, &settings, || orders.next(), &mut out).unwrap();
    let is_said =
        |line: &&str| line.contains(char::is_alphabetic) && !line.starts_with("Mines left");
    String::from_utf8(out).unwrap().lines().filter(is_said).map(str::to_owned).collect()
}

fn is_practice(machine: &MemoryHost) -> bool {
    let listing =
        Store::new(&machine.host(), CATALOG).list(Freshness::CheckFiles, &mut |_, _| true);
    listing.records[0].summary.practice
}

#[test]
fn a_hint_comes_in_three_stages_and_starts_again_after_a_move() {
    let said = said(&machine(), BOARD, "1 3;h;h;hint;f 1 1;h");
    assert_eq!(
        said,
        [
            "A cell is safe between 1,1 and 4,3. Type h for more.",
            "Read the 1 at 2,2 and the 2 at 3,2. Look for a 1-2-1. Type h for the answer.",
            "Why 1,1 is safe:",
            "  1. 4,1 is a mine, and 1,1 is safe: the 2 at 3,2 needs 2, and can get only 1 from the \
             cells it shares with the 1 at 2,2, which then has all that it needs. (1-2-1)",
            "A flag is wrong between 1,1 and 4,3. Type h for more.",
        ]
    );
}

#[test]
fn help_makes_a_game_practice_and_a_refusal_does_not() {
    for (command, orders, answer, practice) in [
        ("mines --level expert", "9 9;h", "Type h for more.", true),
        ("mines --level expert", "h;9 9", "Open any cell to begin", false),
        ("mines --level expert", "9 9;why 9 9", "That cell is open already", false),
        ("mines --level expert --ranked", "9 9;h", "A ranked game has no coach", false),
    ] {
        let machine = machine();
        let said = said(&machine, command, orders);
        assert!(said[0].contains(answer), "{said:?}");
        assert_eq!(is_practice(&machine), practice, "{orders}");
    }
}

#[test]
fn no_help_is_shown_before_the_disk_has_the_mark() {
    let machine = machine();
    said(&machine, BOARD, "1 3");
    assert_eq!(said(&machine, "resume", "w 2 1")[0], "Why 2,1 is a mine:");
    machine.workers.hold(Some(Queue::Writes));
    let refusal = "There is no help while the game cannot be saved as practice.";
    assert_eq!(said(&machine, BOARD, "1 3;h;w 2 1"), [refusal; 2]);
}

#[test]
fn a_loss_ends_with_its_verdict_and_the_proof() {
    let said = said(&machine(), BOARD, "1 3;2 1");
    let [_, verdict, last] = &said[..] else { panic!("{said:?}") };
    assert!(
        verdict
            .starts_with("A mistake: 2,1 was provably a mine. A better move was 1,1. The proof: "),
        "{verdict}"
    );
    assert_eq!(last, "Failed..");
}

#[test]
fn a_forced_guess_lives_in_a_fair_game() {
    for seed in 0..8 {
        let command = format!("mines --fair --size 4x2 --mines 1 --seed {seed}");
        let said = said(&machine(), &command, "1 1;4 1;4 2;3 1");
        assert_eq!(said.last().unwrap(), "Clear!", "{seed}");
    }
}

#[test]
fn the_no_flags_lock_holds_here_too() {
    let machine = machine();
    machine.storage.replace("home/settings.toml".as_ref(), b"[mines]\nno_flags = true").unwrap();
    assert_eq!(said(&machine, BOARD, "f 2 1"), ["No flags: they are locked in the settings."]);
}
