//! What a terminal can show, as its environment tells. Asking it instead would mean waiting.

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// None, or none are wanted.
    None,
    /// The sixteen that the user has chosen.
    Basic,
    /// The 256 of xterm.
    Indexed,
    /// Any red, green and blue.
    True,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abilities {
    /// Its colours.
    pub colours: Colours,
    /// Whether it reads UTF-8. If not, it is sent only ASCII.
    pub unicode: bool,
}

impl Abilities {
    /// A terminal with these colours that reads UTF-8, or only ASCII.
    pub const fn new(colours: Colours, unicode: bool) -> Self {
        Self { colours, unicode }
    }

    pub(crate) fn from_environment() -> Self {
        Self::told_by(|name| std::env::var(name).unwrap_or_default())
    }

    fn told_by(variable: impl Fn(&str) -> String) -> Self {
        const TRUE_COLOUR: [&str; 6] =
            ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];
        let variable = |name| variable(name).to_ascii_lowercase();
        let term = variable("TERM");
        let colours = if !variable("NO_COLOR").is_empty() || term == "dumb" {
            Colours::None
        } else if cfg!(windows)
            || matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || TRUE_COLOUR.iter().any(|name| term.contains(name))
        {
            Colours::True
        } else if term.contains("256") || (term == "xterm" && !variable("XTERM_VERSION").is_empty())
        {
            // xterm itself has had 256 colours for years, whatever its TERM says.
            Colours::Indexed
        } else if matches!(&*term, "vt100" | "vt102" | "vt220") {
            Colours::None
        } else {
            Colours::Basic
        };
        let locale =
            ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|l| !l.is_empty());
        let utf8 = locale.is_some_and(|locale| locale.replace('-', "").contains("utf8"));
        Self { colours, unicode: utf8 || cfg!(windows) }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[track_caller]
    fn check(environment: &str, colours: Colours, unicode: bool) {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).unwrap_or_default().1.to_owned()
        };
        assert_eq!(Abilities::told_by(variable), Abilities::new(colours, unicode));
    }

    #[test]
    fn colours_follow_the_environment() {
        check("TERM=xterm-256color COLORTERM=truecolor", Colours::True, false);
        check("TERM=xterm-kitty", Colours::True, false);
        check("TERM=tmux-256color", Colours::Indexed, false);
        check("TERM=xterm XTERM_VERSION=XTerm(379)", Colours::Indexed, false);
        check("TERM=linux", Colours::Basic, false);
        check("TERM=vt100", Colours::None, false);
        check("TERM=xterm-kitty NO_COLOR=1", Colours::None, false);
        check("TERM=xterm-kitty NO_COLOR=", Colours::True, false);
    }

    #[test]
    fn the_first_locale_that_is_set_decides() {
        check("LANG=de_DE.UTF-8", Colours::Basic, true);
        check("LC_ALL= LC_CTYPE=C.utf8 LANG=C", Colours::Basic, true);
        check("LC_ALL=C LANG=en_GB.UTF-8", Colours::Basic, false);
        check("LANG=ja_JP.eucJP", Colours::Basic, false);
    }
}
