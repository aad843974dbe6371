//! Playing a friend.

mod one_keyboard;
mod over_a_link;
mod pair;
mod seeded;
