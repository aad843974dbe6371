//! From the numbers to chord to the clicks, in an order that can be played.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::sites::Sites;
use crate::mines::{Action, Size};

/// `is_used` tells for each site whether it is an opening or is chorded.
pub(super) fn clicks_for(is_used: &[bool], sites: &Sites, size: Size) -> Vec<Action> {
    let mut clicks = Vec::new();
    let mut is_open = vec![false; sites.all.len()];
    let mut is_flagged = vec![false; sites.area];
    for entry in (0..sites.all.len()).filter(|&site| is_used[site]) {
        if mem::replace(&mut is_open[entry], true) {
            continue;
        }
        clicks.push(Action::Open(sites.all[entry].cell));
        let mut waiting = vec![entry];
        while let Some(place) = waiting.pop() {
            let site = &sites.all[place];
            for mine in site.mines.iter().map(|&mine| mine as usize) {
                if !mem::replace(&mut is_flagged[mine], true) {
                    clicks.push(Action::Flag(size.cell(mine)));
                }
            }
            if place >= sites.openings {
                clicks.push(Action::Chord(site.cell));
            }
            for link in site.links.iter().map(|&link| link as usize) {
                if !mem::replace(&mut is_open[link], true) && is_used[link] {
                    waiting.push(link);
                }
            }
        }
    }
    let left = sites.all.iter().zip(is_open).filter(|(_, is_open)| !is_open);
    clicks.extend(left.map(|(site, _)| Action::Open(site.cell)));
    clicks
}
