//! What a clear is called, and how loudly.

use game_core::blocks::{Clear, Piece, Player, Spin};

use crate::scene::{Role, Span, Style};
use crate::ui::{strong, tag, title};

const SPIN: Role = Role::Piece(Piece::T);
const QUAD: Role = Role::Piece(Piece::I);

/// The colour of its name, its sparks and its attack.
pub(super) fn colour(clear: Clear) -> Role {
    match (clear.spin, clear.lines) {
        _ if clear.perfect => Role::Good,
        (Spin::Full | Spin::Mini, _) => SPIN,
        (Spin::None, 4..) => QUAD,
        (Spin::None, _) => Role::Accent,
    }
}

/// How great a deed it is, from 1 to 4.
pub(super) fn strength(clear: Clear) -> u8 {
    match (clear.spin, clear.lines) {
        _ if clear.perfect || clear.back_to_back > 0 => 4,
        (Spin::Full, _) | (_, 4..) => 3,
        (Spin::Mini, _) | (_, 2..) => 2,
        _ => 1,
    }
}

pub(super) fn has_a_name(clear: Clear) -> bool {
    clear.lines > 0 || clear.spin != Spin::None
}

/// The back-to-back chain and its stored surge, for as long as they last.
pub(super) fn chain(player: &Player) -> impl Iterator<Item = Span> + use<> {
    let count = player.streaks().back_to_back.saturating_sub(1);
    let surge = player.rules().battle.surge(player.streaks());
    let count = (count > 0).then(|| tag(format!("B2B ×{count}"), Role::Warning));
    count.into_iter().chain((surge > 0).then(|| strong(format!("SURGE {surge}"), Role::Warning)))
}

/// A line for each thing about a clear by `piece`, the greatest first and in the style `loudest`.
pub(super) fn lines(clear: Clear, piece: Piece, loudest: Style) -> Vec<Span> {
    let mut lines = Vec::new();
    if clear.perfect {
        lines.extend(["ALL", "CLEAR"].map(|word| Span::new(word, Role::Good, loudest)));
    }
    match clear.spin {
        Spin::Full if clear.lines > 0 => lines.push(Span::new("T-SPIN", SPIN, loudest)),
        Spin::Full => lines.push(title("T-SPIN", SPIN)),
        Spin::Mini => lines.push(strong(format!("MINI {piece}-SPIN"), SPIN)),
        Spin::None => {}
    }
    lines.extend(match clear.lines {
        0 => None,
        1 if clear.spin == Spin::Full => Some(title("SINGLE", Role::Text)),
        1 => Some(strong("SINGLE", Role::Dim)),
        2 => Some(title("DOUBLE", Role::Text)),
        3 => Some(title("TRIPLE", Role::Text)),
        4.. => Some(Span::new("QUAD", QUAD, loudest)),
    });
    if clear.surge() > 0 {
        lines.push(tag(format!("SURGE +{}", clear.surge()), Role::Warning));
    }
    if clear.combo > 0 {
        lines.push(tag(format!("COMBO {}", clear.combo), Role::Accent));
    }
    lines
}

#[cfg(test)]
mod tests {
    use game_core::blocks::Streaks;

    use super::*;

    #[test]
    fn greater_deeds_are_called_out_larger() {
        use Style::{Callout, Strong, Tag, Title};

        let mut streaks = Streaks::default();
        let mut check = |rows, spin, deed, expected: &[(&str, Style)]| {
            let clear = streaks.count(rows, spin, false);
            let lines = lines(clear, Piece::T, Callout);
            let said: Vec<_> = lines.iter().map(|line| (line.text.as_str(), line.style)).collect();
            assert_eq!((strength(clear), &said[..]), (deed, expected));
        };
        check(1, Spin::None, 1, &[("SINGLE", Strong)]);
        check(4, Spin::None, 3, &[("QUAD", Callout), ("COMBO 1", Tag)]);
        let spin = [("T-SPIN", Callout), ("DOUBLE", Title), ("COMBO 2", Tag)];
        check(2, Spin::Full, 4, &spin);
    }
}
