//! A theme's colours, as far as the terminal has them.

use game_shell::scene::{Piece, Rgb, Role, Theme};

use crate::Colours;

/// A colour, packed because a frame compares thousands of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Colour([u8; 4]);

/// A colour, unpacked.
pub(super) enum Shade {
    /// The terminal's own.
    Default,
    /// One of the sixteen.
    Basic(u8),
    Exact(Rgb),
}

impl Colour {
    pub(super) const DEFAULT: Self = Self([0; 4]);

    pub(super) fn basic(number: u8) -> Self {
        Self([1, number, 0, 0])
    }

    pub(super) fn exact(Rgb(red, green, blue): Rgb) -> Self {
        Self([2, red, green, blue])
    }

    pub(super) fn shade(self) -> Shade {
        match self.0 {
            [0, ..] => Shade::Default,
            [1, number, ..] => Shade::Basic(number),
            [_, red, green, blue] => Shade::Exact(Rgb(red, green, blue)),
        }
    }

    /// Moved `amount` of the way towards `other`, where the terminal has colours in between.
    pub(super) fn towards(self, other: Self, amount: f32) -> Self {
        match (self.shade(), other.shade()) {
            (Shade::Exact(from), Shade::Exact(to)) => Self::exact(from.mix(to, amount)),
            _ => self,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Palette {
    theme: Theme,
    colours: Colours,
}

impl Palette {
    pub(super) fn new(theme: Theme, colours: Colours) -> Self {
        Self { theme, colours }
    }

    pub(super) fn is_colourless(self) -> bool {
        self.colours == Colours::None
    }

    /// Whether there are colours between the roles' own.
    pub(super) fn can_mix(self) -> bool {
        matches!(self.colours, Colours::Indexed | Colours::True)
    }

    /// Whether pieces are told apart by pattern.
    pub(super) fn is_patterned(self) -> bool {
        self.theme.is_patterned() || self.is_colourless()
    }

    pub(super) fn of(self, role: Role) -> Colour {
        const WHITE: Rgb = Rgb(255, 255, 255);
        match self.colours {
            Colours::None => Colour::DEFAULT,
            Colours::Basic => Colour::basic(basic(role, self.theme)),
            // A character has no room for a bevel, so a raised cell is lit all over.
            _ if role == Role::Covered && self.theme.is_bevelled() => {
                Colour::exact(self.theme.colour(role).mix(WHITE, 0.7))
            }
            _ => Colour::exact(self.theme.colour(role)),
        }
    }

    pub(super) fn mix(self, role: Role, towards: Role, amount: f32) -> Colour {
        self.of(role).towards(self.of(towards), amount)
    }

    /// For borders and tracks. A line in a character is thin, so it needs more contrast than a fill.
    pub(super) fn rule(self) -> Colour {
        if self.can_mix() { self.mix(Role::Line, Role::Dim, 0.45) } else { self.of(Role::Garbage) }
    }

    /// Ink that can be read on yellow in every theme.
    pub(super) fn black(self) -> Colour {
        Self { theme: Theme::Contrast, ..self }.of(Role::Background)
    }

    /// The paper of a well. Where a theme's is all but the background, it is the background: a well
    /// has a border, and each tick of the clock beside it would cost two changes of paper.
    pub(super) fn well(self) -> Colour {
        self.of(if self.theme.is_bevelled() { Role::Well } else { Role::Background })
    }
}

/// A role's colour among the sixteen. The nearest would not do: a theme's greys would all be one.
fn basic(role: Role, theme: Theme) -> u8 {
    const BLACK: u8 = 0;
    const RED: u8 = 1;
    const GREEN: u8 = 2;
    const YELLOW: u8 = 3;
    const BLUE: u8 = 4;
    const MAGENTA: u8 = 5;
    const CYAN: u8 = 6;
    const GREY: u8 = 7;
    const BRIGHT: u8 = 8;
    const SLATE: u8 = BRIGHT + BLACK;
    const WHITE: u8 = BRIGHT + GREY;
    let by_theme = |dark, light, classic| match theme {
        Theme::Light => light,
        Theme::Classic => classic,
        _ => dark,
    };
    let hue = |hue| by_theme(BRIGHT + hue, hue, hue);
    let in_a_well = |hue| by_theme(BRIGHT + hue, hue, BRIGHT + hue);
    match role {
        // No colour can be read on the one dark grey, so covered cells are shaded instead.
        Role::Background | Role::Panel | Role::Open | Role::Covered => by_theme(BLACK, WHITE, GREY),
        Role::Well => by_theme(BLACK, WHITE, BLACK),
        Role::Line => by_theme(SLATE, GREY, WHITE),
        Role::Dim | Role::Number(8..) => by_theme(GREY, SLATE, BLACK),
        Role::Garbage => SLATE,
        Role::Accent | Role::Number(..=1) => by_theme(BRIGHT + CYAN, BLUE, BLUE),
        Role::Good if theme == Theme::Contrast => BRIGHT + CYAN,
        Role::Good | Role::Number(2) => hue(GREEN),
        Role::Bad | Role::Number(3) => hue(RED),
        Role::Number(4) => hue(MAGENTA),
        Role::Warning | Role::Number(5) => by_theme(BRIGHT + YELLOW, MAGENTA, MAGENTA),
        Role::Number(6) => CYAN,
        Role::Piece(Piece::I) => in_a_well(CYAN),
        Role::Piece(Piece::O) => by_theme(BRIGHT + YELLOW, YELLOW, BRIGHT + YELLOW),
        Role::Piece(Piece::T) => in_a_well(MAGENTA),
        Role::Piece(Piece::S) => in_a_well(GREEN),
        Role::Piece(Piece::Z) => in_a_well(RED),
        Role::Piece(Piece::J) => in_a_well(BLUE),
        // There are six hues for seven pieces, and a second yellow would be taken for the O.
        Role::Piece(Piece::L) => by_theme(WHITE, BLACK, WHITE),
        _ => by_theme(WHITE, BLACK, BLACK),
    }
}

/// The nearest of xterm's colour cube and grey ramp. The first sixteen are the user's, and unknown.
pub(super) fn nearest_indexed(Rgb(red, green, blue): Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let wanted = [red, green, blue];
    let distance = |other: [u8; 3]| -> u32 {
        wanted.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let step = |channel: u8| (0..6).min_by_key(|&step| LEVELS[usize::from(step)].abs_diff(channel));
    let steps: [u8; 3] = wanted.map(|channel| step(channel).unwrap_or(0));
    let mean = wanted.map(u16::from).iter().sum::<u16>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    if distance([8 + 10 * grey; 3]) < distance(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}
