//! A proof, told one thought at a time.

use game_core::mines::Cell;
use game_core::mines::solver::{MineCount, Proof, Reading, Step};

use super::annotation::Annotation;
use super::message::{Words, coloured, counted, spelled};
use super::sides::{Sides, needed, touches};
use crate::scene::{RegionKind, Role, SignKind};

const FIRST: Role = Role::Accent;
const SECOND: Role = Role::Warning;
/// Going through more numbers than this one by one teaches nothing.
const MOST_READ_ALOUD: usize = 4;

/// One thought, in words and on the board.
pub(super) struct Page {
    pub(super) words: Words,
    pub(super) annotation: Annotation,
}

/// The pages of the steps that the player's flags do not show already.
pub(super) fn pages(proof: &Proof) -> Vec<Page> {
    let mut pages = Vec::new();
    for step in proof.unfolded_steps() {
        let mut writer = Writer { annotation: earlier_findings(step), pages: &mut pages };
        match (step.count, &step.numbers[..]) {
            (Some(count), _) => writer.mine_count(step, count),
            (None, [number]) => writer.one_number(step, number),
            (None, [first, second]) => writer.two_numbers(step, first, second),
            (None, _) => match Sides::of(step) {
                Some(sides) => writer.two_sides(step, &sides),
                None => writer.several_numbers(step),
            },
        }
    }
    if pages.is_empty() {
        let mut writer = Writer { annotation: Annotation::default(), pages: &mut pages };
        let sign = if proof.is_mine() { SignKind::Mine } else { SignKind::Safe };
        writer.annotation.sign(&[proof.cell()], sign);
        writer.say(
            "Every layout that fits the numbers agrees, but the argument is too long to show.",
            &[],
        );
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

/// Writes the pages of one step, each of which adds to the drawing of the one before.
struct Writer<'a> {
    annotation: Annotation,
    pages: &'a mut Vec<Page>,
}

impl Writer<'_> {
    fn say(&mut self, text: &str, roles: &[Role]) {
        self.pages.push(Page { words: coloured(text, roles), annotation: self.annotation.clone() });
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
            let so = if cells == 1 { "that is a [mine]" } else { "those are [mines]" };
            let text = format!("This [{shows}] {needs} and has only {left} left, so {so}.");
            self.say(&text, &[FIRST, Role::Bad]);
            return;
        }
        let has = match shows {
            0 => "touches no mine".to_owned(),
            1 => "has its mine already".to_owned(),
            _ => format!("has its {} already", counted(shows.into(), "mine")),
        };
        let others = if cells == 1 { "its other cell is" } else { "its other cells are" };
        self.say(&format!("This [{shows}] {has}, so {others} [safe]."), &[FIRST, Role::Good]);
    }

    fn two_numbers(&mut self, step: &Step, first: &Reading, second: &Reading) {
        let own = |number: &Reading| -> Vec<Cell> {
            number.unknown.iter().copied().filter(|cell| !step.shared.contains(cell)).collect()
        };
        let (safe, mines) = (own(first), own(second));
        let (one, other) = (first.shows, second.shows);
        let the_other = if one == other { "other " } else { "" };
        let at_most = spelled(first.needs.into());

        self.annotation.region(&step.shared, RegionKind::Wash, Role::Text);
        self.show_number(first, RegionKind::Outline, FIRST);
        self.annotation.region(&[second.cell], RegionKind::Dashed, SECOND);
        let shared = counted(step.shared.len(), "cell");
        let text = format!(
            "The [{one}] {}, so the {shared} that it shares with the {the_other}[{other}] can hold at most {at_most}.",
            needs(first)
        );
        self.say(&text, &[FIRST, SECOND]);

        self.annotation.region(&second.unknown, RegionKind::Dashed, SECOND);
        self.annotation.sign(&mines, SignKind::Mine);
        let so = match mines.len() {
            0 => format!(" and has no other cells. So the shared cells hold exactly {at_most}."),
            1 => format!(". So its own cell is a [mine], and the shared cells hold {at_most}."),
            _ => format!(". So its own cells are [mines], and the shared cells hold {at_most}."),
        };
        self.say(&format!("The {the_other}[{other}] {}{so}", needs(second)), &[SECOND, Role::Bad]);

        if !step.safe.is_empty() {
            self.annotation.sign(&safe, SignKind::Safe);
            let its_own = if safe.len() == 1 { "Its own cell is" } else { "Its own cells are" };
            let the_first = if one == other { "first " } else { "" };
            let text = format!("That is all that the {the_first}[{one}] needs. {its_own} [safe].");
            self.say(&text, &[FIRST, Role::Good]);
        }
    }

    fn two_sides(&mut self, step: &Step, sides: &Sides) {
        let at_most = spelled(needed(&sides.first));
        self.show_side(&sides.first, RegionKind::Outline, FIRST);
        self.say(&format!("{}.", side_needs(&sides.first)), &[FIRST]);

        self.show_side(&sides.second, RegionKind::Dashed, SECOND);
        self.annotation.sign(&step.mines, SignKind::Mine);
        let so = if needed(&sides.second) == needed(&sides.first) {
            ", all from the shared cells.".to_owned()
        } else {
            format!(". The shared cells hold at most {at_most}, so the rest are [mines].")
        };
        self.say(&format!("{}{so}", side_needs(&sides.second)), &[SECOND, Role::Bad]);

        if !step.safe.is_empty() {
            self.annotation.sign(&step.safe, SignKind::Safe);
            let twice = if sides.counts_twice { ", even if none counts twice" } else { "" };
            let ticked = if step.safe.len() == 1 { "cell is" } else { "cells are" };
            let text =
                format!("Those mines fill the [first side]{twice}. The ticked {ticked} [safe].");
            self.say(&text, &[FIRST, Role::Good]);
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
                self.show_number(number, RegionKind::Outline, FIRST);
                let cells = counted(number.unknown.len(), "cell");
                self.say(
                    &format!("This [{}] {} among {cells}.", number.shows, needs(number)),
                    &[FIRST],
                );
            }
        }
        self.annotation = before;
        self.show_together(step);
        self.show_findings(step);
        let (found, roles) = findings(step);
        let numbers = counted(step.numbers.len(), "number");
        self.say(&format!("However these {numbers} get their mines, {found}."), &roles);
    }

    fn mine_count(&mut self, step: &Step, count: MineCount) {
        let MineCount { left, fewest, most, other_cells, .. } = count;
        self.show_together(step);
        let mines = counted(left as usize, "mine");
        let are = if left == 1 { "is" } else { "are" };
        let but = if step.numbers.is_empty() {
            String::new()
        } else if fewest == left {
            " [These numbers] need every one.".to_owned()
        } else if most.saturating_add(other_cells) == left {
            format!(" [These numbers] can take at most {}.", spelled(most as usize))
        } else {
            " They must fit [these numbers] too.".to_owned()
        };
        self.say(&format!("Count the mines: {mines} {are} still to be found.{but}"), &[FIRST]);
        self.show_findings(step);
        let (found, roles) = findings(step);
        self.say(&format!("The count only comes out if {found}."), &roles);
    }

    fn show_together(&mut self, step: &Step) {
        let numbers: Vec<&Reading> = step.numbers.iter().collect();
        let cells: Vec<Cell> = touches(&numbers).into_keys().collect();
        self.annotation.region(&cells, RegionKind::Dashed, SECOND);
        self.annotation.region(&step.shared, RegionKind::Wash, Role::Text);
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

/// "These two numbers need three mines together".
fn side_needs(side: &[&Reading]) -> String {
    match side {
        [number] => format!("This [{}] {}", number.shows, needs(number)),
        _ => format!(
            "[These {}] need {} together",
            counted(side.len(), "number"),
            counted(needed(side), "mine")
        ),
    }
}

/// What a step proves, as the end of a sentence, and the roles of its coloured words.
fn findings(step: &Step) -> (String, Vec<Role>) {
    let mut parts = Vec::new();
    match step.mines.len() {
        0 => {}
        1 => parts.push(("the marked cell is a [mine]", Role::Bad)),
        _ => parts.push(("the marked cells are [mines]", Role::Bad)),
    }
    match step.safe.len() {
        0 => {}
        1 => parts.push(("the ticked cell is [safe]", Role::Good)),
        _ => parts.push(("the ticked cells are [safe]", Role::Good)),
    }
    let (parts, roles): (Vec<_>, _) = parts.into_iter().unzip();
    (parts.join(" and "), roles)
}
