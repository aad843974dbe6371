//! The desktop's clipboard.

/// It connects on first use, and stays, as under X11 the text is only there while its owner is.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(crate) fn copy(&mut self, text: String) {
        if let Err(error) = self.try_copy(text) {
            eprintln!("sweepstack: could not copy to the clipboard: {error}");
        }
    }

    fn try_copy(&mut self, text: String) -> Result<(), arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        self.0.insert(clipboard).set_text(text)
    }
}
