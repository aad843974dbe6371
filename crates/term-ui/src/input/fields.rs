//! The numbers in a control sequence.

/// The body of a sequence: fields between semicolons, each with parts between colons.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl Fields<'_> {
    pub(super) fn get(self, field: usize, part: usize) -> Option<u32> {
        let field = self.0.split(|&byte| byte == b';').nth(field)?;
        let part = field.split(|&byte| byte == b':').nth(part)?;
        str::from_utf8(part).ok()?.parse().ok()
    }
}
