//! The numbers in a control sequence.

/// The body of a sequence: fields between semicolons, each with parts between colons.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl Fields<'_> {
    pub(super) fn get(self, field: usize, part: usize) -> Option<u32> {
        str::from_utf8(self.0).ok()?.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }
}
