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
    /// Whether it reads UTF-8 and has the glyphs. If not, it is sent only ASCII.
    pub unicode: bool,
}

impl Abilities {
    /// A terminal with these colours that reads UTF-8, or only ASCII.
    pub const fn new(colours: Colours, unicode: bool) -> Self {
        Self { colours, unicode }
    }

    pub(crate) fn from_environment() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        const TRUE_COLOUR: [&str; 6] =
            ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];
        let variable = |name| variable(name).to_ascii_lowercase();
        let term = variable("TERM");
        // Both of these inherit a COLORTERM that is not true of them. tmux may call itself screen too.
        let is_linux_console = term.split(['.', '-']).any(|word| word == "linux");
        let is_gnu_screen = !variable("STY").is_empty()
            || (term.starts_with("screen") && variable("TMUX").is_empty());
        let colours = if !variable("NO_COLOR").is_empty() || term == "dumb" {
            Colours::None
        } else if is_linux_console {
            Colours::Basic
        } else if cfg!(windows)
            || matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || TRUE_COLOUR.iter().any(|name| term.contains(name))
        {
            if is_gnu_screen { Colours::Indexed } else { Colours::True }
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
        // A console font holds a few hundred glyphs, and only ASCII is in all of them.
        Self { colours, unicode: (utf8 && !is_linux_console) || cfg!(windows) }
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
        assert_eq!(Abilities::from_variables(variable), Abilities::new(colours, unicode));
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
    fn gnu_screen_has_no_true_colour_but_tmux_may() {
        check("TERM=screen.xterm-256color COLORTERM=truecolor", Colours::Indexed, false);
        check("TERM=xterm-kitty STY=1.pts-0.host", Colours::Indexed, false);
        check("TERM=screen STY=1.pts-0.host", Colours::Basic, false);
        check("TERM=screen-256color TMUX=socket COLORTERM=truecolor", Colours::True, false);
    }

    #[test]
    fn the_linux_console_gets_ascii_and_sixteen_colours() {
        for term in ["linux", "linux-16color", "screen.linux"] {
            check(&format!("TERM={term} LANG=C.UTF-8 COLORTERM=truecolor"), Colours::Basic, false);
        }
    }

    #[test]
    fn the_first_locale_that_is_set_decides() {
        check("LANG=de_DE.UTF-8", Colours::Basic, true);
        check("LC_ALL= LC_CTYPE=C.utf8 LANG=C", Colours::Basic, true);
        check("LC_ALL=C LANG=en_GB.UTF-8", Colours::Basic, false);
        check("LANG=ja_JP.eucJP", Colours::Basic, false);
    }
}
