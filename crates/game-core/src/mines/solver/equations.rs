//! The numbers as a system of equations, and an order in which to work through it.
//!
//! Cells that touch exactly the same numbers are alike, and form a *group*. Groups joined by
//! numbers form a *part*, which meets other parts only through the mine count. Each part is
//! ordered so that few numbers are half done at any step.

use alloc::vec::Vec;
use core::ops::Range;

use super::field::{CellId, Field, bits};

/// One small counter for each half-done number, five bits apart. The top bit of each is a guard
/// that shows a borrow, so that one subtraction compares them all.
pub(super) type Lanes = u128;
const LANE_BITS: usize = 5;
const LANES: usize = Lanes::BITS as usize / LANE_BITS;
pub(super) const GUARDS: Lanes = ((1 << (LANES * LANE_BITS)) - 1) / 0b1_1111 * 0b1_0000;

/// The placing of one group's mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub group: usize,
    pub cells: u8,
    /// What is owed by the numbers that this group is the first to touch.
    pub begun: Lanes,
    /// 1 for each number that the group touches.
    pub touched: Lanes,
    /// The cells that each number has left afterwards.
    pub room: Lanes,
}

/// A list of at most eight indices: a cell has eight neighbours.
#[derive(Clone, Copy, Debug, Default)]
struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u32;
        self.len += 1;
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.items[..usize::from(self.len)].iter().map(|&item| item as usize)
    }
}

#[derive(Clone, Copy, Debug)]
struct Rule {
    owed: u8,
    cells: u8,
    groups: Few,
    groups_left: u8,
    /// Its lane and the step that begins it, once it is begun.
    begun: Option<(u8, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Group {
    cells: u8,
    rules: Few,
    placed: bool,
}

/// A set of rules, as a smaller set and one rule more. Cells move from set to set as rules are
/// added, and those that end in the same set are a group.
#[derive(Clone, Copy, Debug, Default)]
struct RuleSet {
    without_last: u32,
    last: u32,
    /// The newest set that was made from this one.
    extended: u32,
    group: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Equations {
    /// The cells that some number touches.
    pub cells: Vec<CellId>,
    pub steps: Vec<Step>,
    /// The steps of each part.
    pub parts: Vec<Range<usize>>,
    /// Whether a part was left out, because too many of its numbers are half done at once.
    pub tangled: bool,
    /// Whether a number owes what its cells cannot hold.
    pub broken: bool,
    /// By cell id: 0 for an untouched cell, or else its rule set and in the end its group plus 1.
    labels: Vec<u32>,
    sets: Vec<RuleSet>,
    rules: Vec<Rule>,
    groups: Vec<Group>,
}

impl Equations {
    /// Makes these the equations of `numbers` in `field`.
    pub(super) fn set(&mut self, field: &Field, numbers: impl IntoIterator<Item = CellId>) {
        for id in self.cells.drain(..) {
            self.labels[id] = 0;
        }
        self.labels.resize(field.squares.len(), 0);
        self.sets.clear();
        self.sets.push(RuleSet::default());
        self.rules.clear();
        self.broken = false;
        for id in numbers {
            self.add_rule(field, id);
        }
        self.gather_groups();
        self.order_parts();
    }

    /// Makes the last number owe one mine more. It must have a cell with room for it.
    pub(super) fn raise_last(&mut self) {
        if let Some(&Rule { begun: Some((lane, step)), .. }) = self.rules.last()
            && let Some(step) = self.steps.get_mut(step as usize)
        {
            step.begun += unit(lane.into());
        }
    }

    pub(super) fn group_of(&self, id: CellId) -> Option<usize> {
        (self.labels[id] as usize).checked_sub(1)
    }

    pub(super) fn group_count(&self) -> usize {
        self.groups.len()
    }

    fn add_rule(&mut self, field: &Field, id: CellId) {
        let square = field.squares[id];
        let cells = square.unknown.count_ones() as u8;
        if !(0..=cells as i8).contains(&square.owed) {
            self.broken = true;
            return;
        }
        if cells == 0 {
            return;
        }
        let first_new_set = self.sets.len() as u32;
        for near in field.unknown_around(id) {
            let old = self.labels[near];
            if old == 0 {
                self.cells.push(near);
            }
            if self.sets[old as usize].extended < first_new_set {
                self.sets[old as usize].extended = self.sets.len() as u32;
                let last = self.rules.len() as u32;
                self.sets.push(RuleSet { without_last: old, last, ..RuleSet::default() });
            }
            self.labels[near] = self.sets[old as usize].extended;
        }
        let owed = square.owed as u8;
        self.rules.push(Rule { owed, cells, groups: Few::default(), groups_left: 0, begun: None });
    }

    fn gather_groups(&mut self) {
        self.groups.clear();
        for &id in &self.cells {
            let whole = self.labels[id] as usize;
            if self.sets[whole].group == 0 {
                let mut group = Group::default();
                let mut set = whole;
                while set != 0 {
                    let RuleSet { without_last, last, .. } = self.sets[set];
                    group.rules.push(last as usize);
                    self.rules[last as usize].groups.push(self.groups.len());
                    self.rules[last as usize].groups_left += 1;
                    set = without_last as usize;
                }
                self.groups.push(group);
                self.sets[whole].group = self.groups.len() as u32;
            }
            self.labels[id] = self.sets[whole].group;
            self.groups[self.labels[id] as usize - 1].cells += 1;
        }
    }

    fn order_parts(&mut self) {
        self.steps.clear();
        self.parts.clear();
        self.tangled = false;
        for rule in 0..self.rules.len() {
            if self.rules[rule].groups_left > 0 {
                let start = self.steps.len();
                if self.order_part(rule).is_some() {
                    self.parts.push(start..self.steps.len());
                } else {
                    self.steps.truncate(start);
                    self.leave_out_part(rule);
                }
            }
        }
    }

    /// Always finishes next the half-done number that has the fewest groups left.
    fn order_part(&mut self, first: usize) -> Option<()> {
        let mut rule_in_lane = [0; LANES];
        let mut lanes_in_use = 0_u64;
        let mut room = 0;
        let mut next = Some(first);
        while let Some(finishing) = next {
            let groups = self.rules[finishing].groups;
            for group in groups.iter() {
                let Group { cells, rules, placed: false } = self.groups[group] else { continue };
                self.groups[group].placed = true;
                let mut begun = 0;
                let mut touched = 0;
                let mut freed = 0;
                for index in rules.iter() {
                    let rule = &mut self.rules[index];
                    let lane = if let Some((lane, _)) = rule.begun {
                        usize::from(lane)
                    } else {
                        let lane = lanes_in_use.trailing_ones() as usize;
                        *rule_in_lane.get_mut(lane)? = index;
                        lanes_in_use |= 1 << lane;
                        rule.begun = Some((lane as u8, self.steps.len() as u32));
                        begun += unit(lane) * Lanes::from(rule.owed);
                        room += unit(lane) * Lanes::from(rule.cells);
                        lane
                    };
                    touched += unit(lane);
                    rule.groups_left -= 1;
                    freed |= u64::from(rule.groups_left == 0) << lane;
                }
                lanes_in_use &= !freed;
                room -= touched * Lanes::from(cells);
                self.steps.push(Step { group, cells, begun, touched, room });
            }
            let half_done = bits(lanes_in_use).map(|lane| rule_in_lane[lane]);
            next = half_done.min_by_key(|&rule| self.rules[rule].groups_left);
        }
        Some(())
    }

    fn leave_out_part(&mut self, first: usize) {
        const LEFT_OUT: Option<(u8, u32)> = Some((0, u32::MAX));
        self.tangled = true;
        let mut waiting = Vec::from([first]);
        while let Some(index) = waiting.pop() {
            let rule = &mut self.rules[index];
            if rule.begun != LEFT_OUT {
                rule.begun = LEFT_OUT;
                rule.groups_left = 0;
                waiting
                    .extend(rule.groups.iter().flat_map(|group| self.groups[group].rules.iter()));
            }
        }
    }
}

/// 1 in `lane`.
fn unit(lane: usize) -> Lanes {
    1 << (lane * LANE_BITS)
}
