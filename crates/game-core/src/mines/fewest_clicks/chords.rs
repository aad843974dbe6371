//! A set of numbers to chord, and what it costs to change it.
//!
//! The openings and the chorded numbers form groups by their links. A board then takes one click to enter
//! each group, one for each chord and each flag, and one for each number that nothing else opens.

use alloc::vec;
use alloc::vec::Vec;

use super::sites::Sites;

/// A change is left out if more links than this must be followed to price it. An expert board has fewer.
const MOST_LINKS: usize = 2000;
/// Sites around one number that touch are linked, so it seldom joins more groups than it has corners.
const MOST_GROUPS: i32 = 4;

pub(super) struct Chords<'a> {
    sites: &'a Sites,
    /// For each site, whether it is chorded. An opening always counts as used.
    is_used: Vec<bool>,
    /// For each cell, the chords that need it flagged.
    flagged_for: Vec<u8>,
    /// For each site, the chords that leave it open.
    opened_by: Vec<u8>,
    /// The clicks that it takes beyond the 3BV, which is seldom above 0.
    pub(super) excess: i32,
    /// The links that have been followed, as a measure of the time that has been spent.
    pub(super) work: usize,
    /// For each site, the number of the last walk over the links that reached it.
    reached_in: Vec<u32>,
    walk: u32,
    waiting: Vec<u32>,
}

impl<'a> Chords<'a> {
    pub(super) fn none(sites: &'a Sites) -> Self {
        let count = sites.all.len();
        Self {
            sites,
            is_used: (0..count).map(|site| site < sites.openings).collect(),
            flagged_for: vec![0; sites.area],
            opened_by: vec![0; count],
            excess: 0,
            work: 0,
            reached_in: vec![0; count],
            walk: 0,
            waiting: Vec::new(),
        }
    }

    pub(super) fn used(&self) -> &[bool] {
        &self.is_used
    }

    /// Adds the chord on `number` or drops it, if that costs no more than `allowed` clicks.
    pub(super) fn try_toggle(&mut self, number: usize, allowed: i32) {
        let site = &self.sites.all[number];
        let was_used = self.is_used[number];
        let is_only_one = |chords: u8| chords == u8::from(was_used);
        let flags = site.mines.iter().filter(|&&it| is_only_one(self.flagged_for[it as usize]));
        let gains = self.sites.gains(number).filter(|&it| is_only_one(self.opened_by[it]));
        // The chord and its own entry, before it joins any group.
        let own_cost = 2 + flags.count() as i32 - gains.count() as i32;
        let change = |groups: i32| if was_used { groups - own_cost } else { own_cost - groups };

        // Counting groups is slow, and most changes cost too much whatever the count.
        let linked = site.links.iter().filter(|&&link| self.is_used[link as usize]).count() as i32;
        self.work += site.links.len();
        if change(linked.min(1)).min(change(linked.min(MOST_GROUPS))) > allowed {
            return;
        }
        let groups = if linked > 1 { self.groups_around(number, linked) } else { Some(linked) };
        if let Some(change) = groups.map(change)
            && change <= allowed
        {
            self.toggle(number);
            self.excess += change;
        }
    }

    fn toggle(&mut self, number: usize) {
        self.is_used[number] ^= true;
        let step = if self.is_used[number] { 1 } else { -1 };
        let count = |chords: &mut u8| *chords = chords.wrapping_add_signed(step);
        for &mine in &self.sites.all[number].mines {
            count(&mut self.flagged_for[mine as usize]);
        }
        for gain in self.sites.gains(number) {
            count(&mut self.opened_by[gain]);
        }
    }

    /// How many groups the `linked` sites around `number` form without it.
    fn groups_around(&mut self, number: usize, linked: i32) -> Option<i32> {
        let all = &self.sites.all;
        let around = &all[number].links;
        let limit = self.work + MOST_LINKS;
        self.walk += 1;
        self.reached_in[number] = self.walk;
        let (mut groups, mut unreached) = (0, linked);
        for &start in around {
            self.waiting.clear();
            if !self.reach(start) {
                continue;
            }
            groups += 1;
            unreached -= 1;
            let mut next = 0;
            while let Some(&site) = self.waiting.get(next) {
                if unreached == 0 {
                    return Some(groups);
                }
                let links = &all[site as usize].links;
                if self.work + links.len() > limit {
                    return None;
                }
                self.work += links.len();
                for &link in links {
                    let is_new = self.reach(link);
                    unreached -= i32::from(is_new && around.contains(&link));
                }
                next += 1;
            }
        }
        Some(groups)
    }

    /// Returns whether `site` is used, and new to this walk.
    fn reach(&mut self, site: u32) -> bool {
        let is_new = self.is_used[site as usize] && self.reached_in[site as usize] != self.walk;
        if is_new {
            self.reached_in[site as usize] = self.walk;
            self.waiting.push(site);
        }
        is_new
    }
}
