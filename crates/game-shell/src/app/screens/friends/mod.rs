//! Playing a friend: choosing how, meeting over a network, and the match.

mod linked_match;
mod linked_match_view;
mod meeting;
mod menu;
mod prompt;
mod scores;

pub(crate) use meeting::Meeting;
pub(in crate::app) use menu::Friends;
