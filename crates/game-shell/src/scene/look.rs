//! Colours by role, and the player's taste.

use super::Piece;

/// The settings that only a frontend can act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The colours.
    pub theme: Theme,
    /// Use only ASCII in a terminal, whatever its locale.
    pub ascii: bool,
    /// The size of a window's text and spacing, in percent of the usual.
    pub scale: u16,
    /// The loudness, from 0 (silent) to 100.
    pub volume: u8,
}

impl Default for Look {
    fn default() -> Self {
        Self { theme: Theme::Dark, ascii: false, scale: 100, volume: 50 }
    }
}

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Behind everything.
    Background,
    /// The fill of a panel.
    Panel,
    /// Borders, key caps, the track of a meter and the selected row.
    Line,
    /// Text.
    Text,
    /// Text that matters less.
    Dim,
    /// What has the player's attention.
    Accent,
    /// Success.
    Good,
    /// Caution.
    Warning,
    /// Failure, flags and danger.
    Bad,
    /// A covered cell.
    Covered,
    /// An open cell.
    Open,
    /// The empty part of a well.
    Well,
    /// A grey block.
    Garbage,
    /// A number from 1 to 8 on an open cell.
    Number(u8),
    /// A piece.
    Piece(Piece),
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// This colour moved `amount` of the way, from 0 to 1, towards `other`.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let channel = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * amount).round() as u8
        };
        Self(channel(self.0, other.0), channel(self.1, other.1), channel(self.2, other.2))
    }
}

/// A set of colours, and a manner of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Calm and dark.
    Dark,
    /// The same in daylight.
    Light,
    /// Grey and bevelled.
    Classic,
    /// High contrast, safe for colour-blind players.
    Contrast,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[Self::Dark, Self::Light, Self::Classic, Self::Contrast];

    /// Whether tiles and panels are square and bevelled instead of rounded.
    pub fn is_bevelled(self) -> bool {
        self == Self::Classic
    }

    /// Whether each piece also carries a pattern of its own.
    pub fn is_patterned(self) -> bool {
        self == Self::Contrast
    }

    /// The colour of `role`.
    pub fn colour(self, role: Role) -> Rgb {
        let column = self as usize;
        let [_, red, green, blue] = colours(role)[column].to_be_bytes();
        Rgb(red, green, blue)
    }
}

/// A role's colour in each theme. The high-contrast hues follow Okabe and Ito's palette.
#[expect(clippy::unreadable_literal, reason = "colours read best as six digits")]
fn colours(role: Role) -> [u32; 4] {
    match role {
        Role::Background => [0x0f1219, 0xeef1f6, 0xc0c0c0, 0x000000],
        Role::Panel => [0x1c2230, 0xffffff, 0xc0c0c0, 0x141414],
        Role::Line => [0x2a3140, 0xd3d9e4, 0x9c9c9c, 0x505050],
        Role::Text => [0xe6e9f0, 0x1c2230, 0x000000, 0xffffff],
        Role::Dim => [0x8a93a6, 0x5c667a, 0x404040, 0xc8c8c8],
        Role::Accent => [0x5cc8ff, 0x0a6fc2, 0x000080, 0xf0e442],
        Role::Good => [0x58d68d, 0x15803d, 0x005a00, 0x56b4e9],
        Role::Warning => [0xffc857, 0x9a6200, 0x6b4400, 0xe79ac5],
        Role::Bad => [0xff5d6c, 0xd1243a, 0xb00000, 0xff8a3d],
        Role::Covered => [0x424d65, 0xb4c0d6, 0xc6c6c6, 0x5e5e5e],
        Role::Open => [0x151922, 0xf1f3f8, 0xbdbdbd, 0x000000],
        Role::Well => [0x0c0f15, 0xe1e6f0, 0x101010, 0x000000],
        Role::Garbage => [0x5a6377, 0x97a0b3, 0x808080, 0x808080],
        Role::Number(..=1) => [0x6cb6ff, 0x1560d4, 0x0000ff, 0x56b4e9],
        Role::Number(2) => [0x6fdd8b, 0x17803a, 0x006400, 0x2fd3a5],
        Role::Number(3) => [0xff7b85, 0xd1243a, 0xd00000, 0xff8a3d],
        Role::Number(4) => [0xc49bff, 0x6d32c9, 0x000080, 0xf0e442],
        Role::Number(5) => [0xffb454, 0xa35200, 0x800000, 0xe79ac5],
        Role::Number(6) => [0x4fd6d6, 0x067a80, 0x006868, 0xa6d8ff],
        Role::Number(7) => [0xf0f0f0, 0x1c2230, 0x000000, 0xffffff],
        Role::Number(_) => [0x9aa3b5, 0x5c667a, 0x505050, 0xc8c8c8],
        Role::Piece(Piece::I) => [0x3fd4e8, 0x12aec6, 0x00d8e8, 0x56b4e9],
        Role::Piece(Piece::O) => [0xf5d247, 0xe0b010, 0xf0e000, 0xf0e442],
        Role::Piece(Piece::T) => [0xb86ef0, 0xa050e0, 0xa830e8, 0xcc79a7],
        Role::Piece(Piece::S) => [0x62d66b, 0x36b046, 0x20c820, 0x009e73],
        Role::Piece(Piece::Z) => [0xf25c69, 0xe5404f, 0xe82020, 0xd55e00],
        Role::Piece(Piece::J) => [0x4f86f7, 0x356fe6, 0x3858f8, 0x2a86d4],
        Role::Piece(Piece::L) => [0xf79a3e, 0xee8420, 0xf89010, 0xffffff],
    }
}
