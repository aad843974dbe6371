//! A proof, told one thought at a time.

use std::collections::BTreeSet;

use game_core::mines::Cell;
use game_core::mines::solver::{MineCount, Proof, Reading, Step};

use super::annotation::Annotation;
use super::message::{counted, spelled};
use super::page::Page;
use super::sides::{Sides, needed, touches};
use super::sight::Sight;
use crate::scene::{RegionKind, Role, SignKind};

const FIRST: Role = Role::Accent;
const SECOND: Role = Role::Warning;
/// Going through more numbers than this one by one teaches nothing.
const MOST_READ_ALOUD: usize = 4;

/// The pages of the steps that the player's flags do not show already.
pub(super) fn pages(proof: &Proof, sight: &Sight) -> Vec<Page> {
    let mut pages = Vec::new();
    for step in proof.unfolded_steps() {
        let mut annotation = earlier_findings(step);
        // The cell that was asked about stays lit through the steps that lead up to it.
        let role = if proof.is_mine() { Role::Bad } else { Role::Good };
        annotation.region(&[proof.cell()], RegionKind::Wash, role);
        // The safe cells of the last step add nothing to the proof of a mine.
        let needs_safe_cells = !step.mines.contains(&proof.cell());
        let mut writer = Writer { annotation, pages: &mut pages, needs_safe_cells };
        match (step.count, &step.numbers[..]) {
            (Some(count), _) => writer.mine_count(step, count, &elsewhere(proof, step, sight)),
            (None, [number]) => writer.one_number(step, number),
            (None, [first, second]) => writer.two_numbers(step, first, second),
            (None, _) => match Sides::of(step) {
                Some(sides) => writer.two_sides(step, &sides),
                None => writer.several_numbers(step),
            },
        }
    }
    if pages.is_empty() {
        let mut annotation = Annotation::default();
        let sign = if proof.is_mine() { SignKind::Mine } else { SignKind::Safe };
        annotation.sign(&[proof.cell()], sign);
        let text =
            "Every layout that fits the numbers agrees, but the argument is too long to show.";
        pages.push(Page::new(text, annotation));
    }
    pages
}

fn earlier_findings(step: &Step) -> Annotation {
    let mut annotation = Annotation::dimming();
    for number in &step.numbers {
        annotation.faint_sign(&number.known_mines, SignKind::Mine);
        annotation.faint_sign(&number.known_safe, SignKind::Safe);
    }
    annotation.region(&step.rest_of_pattern, RegionKind::Wash, Role::Dim);
    annotation
}

/// The covered cells that `step` counts without reading a number of theirs.
fn elsewhere(proof: &Proof, step: &Step, sight: &Sight) -> Vec<Cell> {
    let earlier = proof.steps().iter().take_while(|&earlier| earlier != step);
    let settled = earlier.flat_map(|earlier| earlier.mines.iter().chain(&earlier.safe));
    let read = step.numbers.iter().flat_map(|number| &number.unknown);
    let seen: BTreeSet<&Cell> = settled.chain(read).collect();
    let covered = sight.position.size().cells().filter(|&it| sight.position.number(it).is_none());
    covered.filter(|cell| !seen.contains(cell)).collect()
}

/// Writes the pages of one step, each of which adds to the drawing of the one before.
struct Writer<'a> {
    annotation: Annotation,
    pages: &'a mut Vec<Page>,
    needs_safe_cells: bool,
}

impl Writer<'_> {
    fn say(&mut self, text: &str) {
        self.pages.push(Page::new(text, self.annotation.clone()));
    }

    fn show_number(&mut self, number: &Reading, kind: RegionKind, role: Role) {
        self.annotation.region(&number.unknown, kind, role);
        self.annotation.region(&[number.cell], kind, role);
    }

    fn show_findings(&mut self, step: &Step) {
        self.annotation.sign(&step.mines, SignKind::Mine);
        self.annotation.sign(&step.safe, SignKind::Safe);
    }

    fn one_number(&mut self, step: &Step, number: &Reading) {
        self.show_number(number, RegionKind::Outline, FIRST);
        self.show_findings(step);
        let (shows, cells) = (number.shows, number.unknown.len());
        if number.needs > 0 {
            let (needs, left) = (needs(number), counted(cells, "cell"));
            let so = if cells == 1 { "that is a [bad:mine]" } else { "those are [bad:mines]" };
            let text = format!("This [accent:{shows}] {needs} and has only {left} left, so {so}.");
            self.say(&text);
            return;
        }
        let has = match shows {
            0 => "touches no mine".to_owned(),
            1 => "has its mine already".to_owned(),
            _ => format!("has its {} already", counted(shows.into(), "mine")),
        };
        let others = if cells == 1 { "its other cell is" } else { "its other cells are" };
        self.say(&format!("This [accent:{shows}] {has}, so {others} [good:safe]."));
    }

    fn two_numbers(&mut self, step: &Step, first: &Reading, second: &Reading) {
        let unshared = |number: &Reading| -> Vec<Cell> {
            number.unknown.iter().copied().filter(|cell| !step.shared.contains(cell)).collect()
        };
        let (safe, mines) = (unshared(first), unshared(second));
        let [the_first, the_other] =
            if first.shows == second.shows { ["first ", "other "] } else { ["", ""] };
        let one = format!("[accent:{}]", first.shows);
        let other = format!("{the_other}[warning:{}]", second.shows);
        let at_most = spelled(first.needs.into());

        self.annotation.share(&step.shared);
        self.show_number(first, RegionKind::Outline, FIRST);
        self.annotation.region(&[second.cell], RegionKind::Dashed, SECOND);
        let shared = counted(step.shared.len(), "cell");
        self.say(&format!(
            "The {one} {}, so the {shared} that it shares with the {other} can hold at most {at_most}.",
            needs(first)
        ));

        self.annotation.region(&second.unknown, RegionKind::Dashed, SECOND);
        self.annotation.sign(&mines, SignKind::Mine);
        let so = match mines.len() {
            0 => format!(" and touches only the shared cells, so they hold exactly {at_most}"),
            count => format!(
                ". Only {at_most} can be in the shared cells, so {} {}",
                touched_only_by(&other, count),
                if count == 1 { "a [bad:mine]" } else { "[bad:mines]" }
            ),
        };
        self.say(&format!("The {other} {}{so}.", needs(second)));

        if self.needs_safe_cells && !step.safe.is_empty() {
            self.annotation.sign(&safe, SignKind::Safe);
            let one = format!("{the_first}{one}");
            let its_cells = touched_only_by(&one, safe.len());
            self.say(&format!(
                "The shared cells then hold all that the {one} needs, so {its_cells} [good:safe]."
            ));
        }
    }

    fn two_sides(&mut self, step: &Step, sides: &Sides) {
        let at_most = spelled(needed(&sides.first));
        self.read_aloud(&sides.first, RegionKind::Outline, (FIRST, "accent"));
        self.show_side(&sides.first, RegionKind::Outline, FIRST);
        self.say(&format!("{}.", side_needs(&sides.first, "accent")));

        self.read_aloud(&sides.second, RegionKind::Dashed, (SECOND, "warning"));
        self.annotation.share(&touched_by_both(&sides.first, &sides.second));
        self.show_side(&sides.second, RegionKind::Dashed, SECOND);
        self.annotation.sign(&step.mines, SignKind::Mine);
        let so = if needed(&sides.second) == needed(&sides.first) {
            ", all from the shared cells.".to_owned()
        } else {
            format!(". The shared cells hold at most {at_most}, so the rest are [bad:mines].")
        };
        self.say(&format!("{}{so}", side_needs(&sides.second, "warning")));

        if self.needs_safe_cells && !step.safe.is_empty() {
            self.annotation.sign(&step.safe, SignKind::Safe);
            let first = if sides.first.len() == 1 { "first number" } else { "first numbers" };
            let twice = if sides.counts_twice { ", even if none counts twice" } else { "" };
            let ticked = if step.safe.len() == 1 { "cell is" } else { "cells are" };
            self.say(&format!(
                "Those mines satisfy the [accent:{first}]{twice}. The ticked {ticked} [good:safe]."
            ));
        }
    }

    /// A page for each number of a side that has a few, with its own cells.
    fn read_aloud(&mut self, side: &[&Reading], kind: RegionKind, (role, name): (Role, &str)) {
        if !(2..=MOST_READ_ALOUD).contains(&side.len()) {
            return;
        }
        let before = self.annotation.clone();
        for number in side {
            self.show_side(&[number], kind, role);
            let cells = counted(number.unknown.len(), "cell");
            self.say(&format!("This [{name}:{}] {} among {cells}.", number.shows, needs(number)));
            self.annotation = before.clone();
        }
    }

    fn show_side(&mut self, side: &[&Reading], kind: RegionKind, role: Role) {
        let cells: Vec<Cell> = touches(side).into_keys().collect();
        self.annotation.region(&cells, kind, role);
        for number in side {
            self.annotation.region(&[number.cell], kind, role);
        }
    }

    fn several_numbers(&mut self, step: &Step) {
        let before = self.annotation.clone();
        if step.numbers.len() <= MOST_READ_ALOUD {
            for (place, number) in step.numbers.iter().enumerate() {
                self.annotation = before.clone();
                for earlier in &step.numbers[..place] {
                    self.show_number(earlier, RegionKind::Dashed, SECOND);
                }
                let earlier: Vec<&Reading> = step.numbers[..place].iter().collect();
                self.annotation.share(&touched_by_both(&earlier, &[number]));
                self.show_number(number, RegionKind::Outline, FIRST);
                let cells = counted(number.unknown.len(), "cell");
                self.say(&format!(
                    "This [accent:{}] {} among {cells}.",
                    number.shows,
                    needs(number)
                ));
            }
        }
        self.annotation = before;
        self.show_together(step);
        self.show_findings(step);
        let numbers = counted(step.numbers.len(), "number");
        self.say(&format!("However these {numbers} get their mines, {}.", findings(step)));
    }

    fn mine_count(&mut self, step: &Step, count: MineCount, elsewhere: &[Cell]) {
        let MineCount { left, fewest, most, other_cells, .. } = count;
        let mines = counted(left as usize, "mine");
        let are = if left == 1 { "is" } else { "are" };
        self.show_together(step);
        let range = match (fewest, most) {
            _ if step.numbers.is_empty() => String::new(),
            _ if fewest == most => format!(" [accent:These numbers] take {most} of them."),
            _ => format!(" [accent:These numbers] could take from {fewest} to {most} of them."),
        };
        self.say(&format!("Count the mines: {mines} {are} still to be found.{range}"));

        let least = left.saturating_sub(other_cells);
        if !step.numbers.is_empty() && least > fewest && other_cells > 0 {
            self.annotation.region(elsewhere, RegionKind::Wash, Role::Text);
            let others = counted(other_cells as usize, "other covered cell");
            self.say(&format!(
                "Even with a mine in each of the {others}, [accent:these numbers] must take {least} or more."
            ));
        }
        self.show_findings(step);
        self.say(&format!("In every way that makes the count come out, {}.", findings(step)));
    }

    fn show_together(&mut self, step: &Step) {
        let numbers: Vec<&Reading> = step.numbers.iter().collect();
        let cells: Vec<Cell> = touches(&numbers).into_keys().collect();
        self.annotation.region(&cells, RegionKind::Dashed, SECOND);
        self.annotation.share(&step.shared);
        for number in &step.numbers {
            self.annotation.outline(number.cell, FIRST);
        }
    }
}

/// "needs two mines", or "still needs one mine" if it has some.
fn needs(number: &Reading) -> String {
    let still = if number.known_mines.is_empty() { "" } else { "still " };
    format!("{still}needs {}", counted(number.needs.into(), "mine"))
}

/// "the cell that only the 2 touches is".
fn touched_only_by(number: &str, cells: usize) -> String {
    let (noun, verb) = if cells == 1 { ("cell", "is") } else { ("cells", "are") };
    format!("the {noun} that only the {number} touches {verb}")
}

fn touched_by_both(some: &[&Reading], others: &[&Reading]) -> Vec<Cell> {
    let of_others = touches(others);
    touches(some).into_keys().filter(|cell| of_others.contains_key(cell)).collect()
}

/// "These two numbers need three mines together", coloured in the role of that name.
fn side_needs(side: &[&Reading], role: &str) -> String {
    match side {
        [number] => format!("This [{role}:{}] {}", number.shows, needs(number)),
        _ => format!(
            "So [{role}:these {}] need {} together",
            counted(side.len(), "number"),
            counted(needed(side), "mine")
        ),
    }
}

/// What a step proves, as the end of a sentence.
fn findings(step: &Step) -> String {
    let mut parts = Vec::new();
    match step.mines.len() {
        0 => {}
        1 => parts.push("the newly marked cell is a [bad:mine]"),
        _ => parts.push("the newly marked cells are [bad:mines]"),
    }
    match step.safe.len() {
        0 => {}
        1 => parts.push("the ticked cell is [good:safe]"),
        _ => parts.push("the ticked cells are [good:safe]"),
    }
    parts.join(" and ")
}
