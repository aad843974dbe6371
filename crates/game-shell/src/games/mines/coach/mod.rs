//! Hints, odds, proofs and the review. The solver works in jobs, on what the player can see.

mod annotation;
mod guess_pages;
mod help;
mod jobs;
mod layout_pages;
mod lesson;
mod message;
mod page;
mod proof_pages;
mod remark;
mod sides;
mod sight;
mod staged_hint;
mod survey;

pub(super) use annotation::{Annotation, tile_at};
pub(super) use guess_pages::{Candidate, Comparison};
pub(super) use help::{Coach, Focus};
pub(super) use message::{Message, coloured};
pub(super) use remark::{Remark, review, verdict};
pub(super) use sight::Sight;
