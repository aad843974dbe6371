use clap::Parser;

use crate::command::Options;
use crate::command::tools::BlocksTool;
use crate::host::memory::MemoryHost;

#[derive(Parser)]
struct Line {
    #[command(subcommand)]
    tool: BlocksTool,
    #[command(flatten)]
    options: Options,
}

/// Compares what a command prints, or its error.
#[track_caller]
fn check(command: &str, expected: &str) {
    let line = Line::parse_from(["blocks"].into_iter().chain(command.split(' ')));
    let mut out = Vec::new();
    let result = super::run(&line.tool, &line.options, &MemoryHost::new().host(), &mut out);
    let printed =
        result.map_or_else(|error| error.to_string(), |()| String::from_utf8(out).unwrap());
    assert_eq!(printed.trim(), expected.trim());
}

#[test]
fn perft() {
    check("perft io --json", r#"{"leaves":153}"#);
    check("perft IX", "'X' is not a piece; use the letters IOTSZJL");
    check("perft IIIIIIIIIII", "a queue must have from 1 to 10 pieces, such as IOLJS");
    check("perft I --well ##", "row 1 has 2 cells, but the well is 10 wide");
}

#[test]
fn moves() {
    check("moves TT", "name one piece, such as T");
    check(
        "moves O --well ........##",
        "
OO........  .OO.......  ..OO......  ...OO.....  ....OO....  .....OO...
OO......##  .OO.....##  ..OO....##  ...OO...##  ....OO..##  .....OO.##

..........  .......OO.  ........OO
......OO..  .......OO.  ........OO
......OO##  ........##  ........##

9 placements",
    );
}

#[test]
fn perfect_clears() {
    check("pc [IO] --lines 1 --well ######....", "1 of 2 queues make a perfect clear (50.00%)");
    check(
        "pc [IO] --lines 1 --fumen v115@bhF8NeAgH",
        "1 of 2 queues make a perfect clear (50.00%)",
    );
    check("pc O --lines 1 --well ######....", "This queue cannot make a perfect clear");
    check(
        "pc OI --lines 1 --well ######.... --json",
        r#"{"fumen":"v115@bhF8NexRJ","solution":[{"cells":[[6,0],[7,0],[8,0],[9,0]],"piece":"I","spin":"none"}],"solved":1,"total":1}"#,
    );
    check(
        "pc *p7",
        "the clear takes 10 pieces, but the queue has 7; make it longer, or clear fewer rows with --lines",
    );
}
