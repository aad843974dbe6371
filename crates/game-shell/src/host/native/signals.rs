//! Being asked to stop from outside.

#[cfg(windows)]
pub(crate) use super::windows::on_stop;

/// Calls `stop` from another thread when the program is told to end or its terminal closes.
#[cfg(unix)]
pub(crate) fn on_stop(stop: impl FnOnce() + Send + 'static) {
    use std::thread;
    use std::time::{Duration, Instant};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// A closing terminal sends several signals at once. One that comes later than this means that
    /// the program is stuck, as on a pipe that nobody reads, and it is obeyed at once.
    const TIME_TO_SAVE: Duration = Duration::from_secs(3);

    // Under `nohup`, a hang-up is not meant for us.
    let hang_up = (!super::unix::is_ignored(SIGHUP)).then_some(SIGHUP);
    let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGQUIT].into_iter().chain(hang_up))
    else {
        return;
    };
    thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        let asked = Instant::now();
        thread::spawn(stop);
        for signal in signals {
            if asked.elapsed() > TIME_TO_SAVE {
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
}

/// Makes a limit on file sizes fail a write, which is reported, instead of ending the program.
pub(crate) fn survive_size_limits() {
    #[cfg(unix)]
    drop(signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()));
}
