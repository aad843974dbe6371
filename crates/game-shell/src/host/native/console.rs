//! The console of a program that this one starts and talks to through pipes.

use std::process::Command;

/// Windows would open a console window for the child of a program that has no console itself.
#[cfg(windows)]
pub(super) fn hide_console(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

#[cfg(not(windows))]
pub(super) fn hide_console(_: &mut Command) {}
