//! What a frontend says about itself.

/// What a frontend needs and can do. The default needs nothing and can only report taps of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is had or lacked by itself")]
pub struct Capabilities {
    /// It needs a terminal on standard input and output. Without one, line mode is chosen instead.
    pub needs_terminal: bool,
    /// It reports when keys go up. One that only finds out later need not say so.
    pub key_releases: bool,
    /// It reports a pointer, so hints may speak of clicks.
    pub pointer: bool,
    /// It reads the clipboard when [`Session::take_paste_request`](crate::Session::take_paste_request) asks.
    pub clipboard: bool,
    /// It is a web page: it cannot quit, files come from a chooser and go out as downloads.
    pub(crate) is_page: bool,
}

impl Capabilities {
    pub(crate) const OF_PAGE: Self = Self {
        needs_terminal: false,
        key_releases: true,
        pointer: true,
        clipboard: true,
        is_page: true,
    };

    /// With [`needs_terminal`](Self::needs_terminal).
    #[must_use]
    pub const fn needing_terminal(self) -> Self {
        Self { needs_terminal: true, ..self }
    }

    /// With [`key_releases`](Self::key_releases).
    #[must_use]
    pub const fn with_key_releases(self) -> Self {
        Self { key_releases: true, ..self }
    }

    /// With [`pointer`](Self::pointer).
    #[must_use]
    pub const fn with_pointer(self) -> Self {
        Self { pointer: true, ..self }
    }

    /// With [`clipboard`](Self::clipboard).
    #[must_use]
    pub const fn with_clipboard(self) -> Self {
        Self { clipboard: true, ..self }
    }
}
