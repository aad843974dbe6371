//! The desktop's clipboard.

/// It connects on first use, and stays, as under X11 the text is only there while its owner is.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(crate) fn copy(&mut self, text: String) {
        if let Err(error) = self.connect().and_then(|clipboard| clipboard.set_text(text)) {
            eprintln!("sweepstack: could not copy to the clipboard: {error}");
        }
    }

    /// It is empty if the clipboard holds no text.
    pub(crate) fn text(&mut self) -> String {
        self.connect().and_then(arboard::Clipboard::get_text).unwrap_or_default()
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
