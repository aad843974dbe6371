//! The files of the typefaces. A program has them built in, and a page downloads the part that it needs.

/// Three font files.
#[derive(Clone, Copy, Debug)]
pub struct FontFiles {
    /// Inter, with its axis of weight.
    pub text: &'static [u8],
    /// Lucide.
    pub icons: &'static [u8],
    /// For the characters that Inter lacks.
    pub fallback: &'static [u8],
}

#[cfg(not(target_family = "wasm"))]
impl FontFiles {
    /// Those that are painted with.
    pub fn in_use() -> Self {
        Self {
            text: damascene_fonts_inter::INTER_VARIABLE,
            icons: lucide_icons::LUCIDE_FONT_BYTES,
            fallback: dejavu::sans::regular(),
        }
    }
}

#[cfg(target_family = "wasm")]
static INSTALLED: std::sync::OnceLock<FontFiles> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
impl FontFiles {
    /// Has them painted with. It must be called before anything is measured or painted.
    pub fn install(self) {
        INSTALLED.get_or_init(|| self);
    }

    pub(crate) fn in_use() -> Self {
        *INSTALLED.get().expect("the page has installed its fonts")
    }
}
