//! Playing a friend: choosing how, meeting over a network, and the match.

mod contest;
mod contest_view;
mod meeting;
mod menu;
mod prompt;
mod scores;

pub(crate) use meeting::Meeting;
pub(in crate::app) use menu::Friends;
