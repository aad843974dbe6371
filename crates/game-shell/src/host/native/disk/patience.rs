//! Waiting for a file that another program has for a moment.
//!
//! A program that only looks at a game holds its lock for an instant. On Windows a virus scanner, a
//! backup or another copy of this program also keeps a file from being replaced or removed while it
//! reads. So one refusal proves nothing.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

const TRIES: u32 = if cfg!(windows) { 100 } else { 20 };
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// Tries again while the file may be in use. If it stays so, that fails with [`ErrorKind::WouldBlock`].
pub(super) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..TRIES {
        match attempt().map_err(with_kind_for_use) {
            Err(cause) if may_pass(&cause) => thread::sleep(BETWEEN_TRIES),
            outcome => return outcome,
        }
    }
    attempt().map_err(with_kind_for_use)
}

/// Windows denies access to a file that is open and being replaced or removed.
fn may_pass(cause: &io::Error) -> bool {
    cause.kind() == ErrorKind::WouldBlock
        || (cfg!(windows) && cause.kind() == ErrorKind::PermissionDenied)
}

/// Gives [`ErrorKind::WouldBlock`] to the errors by which Windows says that a file is in use.
pub(super) fn with_kind_for_use(cause: io::Error) -> io::Error {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    if cfg!(windows) && matches!(cause.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION)) {
        return io::Error::new(ErrorKind::WouldBlock, "another program is using it");
    }
    cause
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of an attempt that first fails `times` times, and how often it is made.
    fn after_failing(times: u32, kind: ErrorKind) -> (Result<(), ErrorKind>, u32) {
        let mut made = 0;
        let outcome = patiently(|| {
            made += 1;
            if made > times { Ok(()) } else { Err(kind.into()) }
        });
        (outcome.map_err(|cause| cause.kind()), made)
    }

    #[test]
    fn only_a_file_in_use_is_waited_for_and_not_for_ever() {
        use ErrorKind::{NotFound, WouldBlock};
        assert_eq!(after_failing(3, WouldBlock), (Ok(()), 4));
        assert_eq!(after_failing(u32::MAX, WouldBlock), (Err(WouldBlock), TRIES));
        assert_eq!(after_failing(3, NotFound), (Err(NotFound), 1));
    }
}
