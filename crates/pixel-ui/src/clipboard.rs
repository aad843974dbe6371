//! The desktop's clipboard.

/// In bytes.
const LONGEST_LIST_OF_FILES: usize = 1 << 16;

/// It connects on first use, and stays, as under X11 the text is only there while its owner is.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub(crate) fn copy(&mut self, text: String) {
        if let Err(error) = self.connect().and_then(|clipboard| clipboard.set_text(text)) {
            eprintln!("sweepstack: could not copy to the clipboard: {error}");
        }
    }

    /// Files that were copied come as their paths, one a line. It is empty if there is no text either.
    pub(crate) fn text(&mut self) -> String {
        let Ok(clipboard) = self.connect() else { return String::new() };
        let text = clipboard.get_text().unwrap_or_default();
        // Some programs answer a request for files with all of their text, which may take long.
        if text.len() > LONGEST_LIST_OF_FILES {
            return text;
        }
        // A file manager may offer only the names of the files as text.
        match clipboard.get().file_list() {
            Ok(files) if !files.is_empty() => {
                let paths: Vec<_> = files.iter().map(|path| path.to_string_lossy()).collect();
                paths.join("\n")
            }
            _ => text,
        }
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
