//! Moves as bytes, for sending. They have the codes of a replay file.

use alloc::vec::Vec;

use super::Duel;
use crate::replay::Move;
use crate::replay::bytes::{Sink, Source};

/// Each move is its time, its code and its details.
pub fn pack<'a, G: Duel<Action: 'a>>(
    moves: impl IntoIterator<Item = &'a Move<G::Action>>,
) -> Vec<u8> {
    let mut sink = Sink::default();
    let mut memory = G::Memory::default();
    for Move { at, action } in moves {
        sink.number(*at);
        sink.coded(|details| G::write_action(action, &mut memory, details));
    }
    sink.into_bytes()
}

/// Reads what [`pack`] wrote. It is `None` for any other bytes.
pub fn unpack<G: Duel>(bytes: &[u8]) -> Option<Vec<Move<G::Action>>> {
    let mut source = Source::new(bytes);
    let mut memory = G::Memory::default();
    let mut moves = Vec::new();
    while !source.is_empty() {
        let at = source.number()?;
        let action = G::read_action(source.number()?, &mut memory, &mut source)?;
        moves.push(Move { at, action });
    }
    Some(moves)
}
