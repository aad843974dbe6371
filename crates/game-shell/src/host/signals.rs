//! Being asked to stop from outside.

/// Calls `stop` from another thread when the program is told to end or its terminal closes.
#[cfg(unix)]
pub(crate) fn on_stop(stop: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGXFSZ])
    {
        // Catching SIGXFSZ turns a limit on file sizes into a failed write, which is reported.
        std::thread::spawn(move || {
            signals.forever().filter(|&signal| signal != SIGXFSZ).for_each(|_| stop());
        });
    }
}

/// Elsewhere a program is ended without being asked, which costs no more than a crash does.
#[cfg(not(unix))]
pub(crate) fn on_stop(_: impl Fn() + Send + 'static) {}
