//! Doing without the console that Windows makes for a program started from Explorer.
//!
//! This is a console program, since a prompt neither waits for any other kind nor shows its output.
//! The manifest tells Windows 11 24H2 and later to make no console for it.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
use windows_sys::w;

/// Closes the console if it was made for this program. A prompt's console stays.
pub(crate) fn close_own_console() {
    if !has_own_console() {
        return;
    }
    // SAFETY: neither call takes a pointer. The handles are unset, as files could get their numbers.
    unsafe {
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            SetStdHandle(stream, null_mut());
        }
        FreeConsole();
    }
}

/// Shows `message` in a box, if standard error leads nowhere or closes with the program.
pub(crate) fn show_if_unseen(message: &str) {
    close_own_console();
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both strings end in a zero.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Sweepstack"), MB_ICONERROR) };
}

fn has_own_console() -> bool {
    let mut programs = [0; 2];
    // SAFETY: the list has the length that is given.
    let count = unsafe { GetConsoleProcessList(programs.as_mut_ptr(), programs.len() as u32) };
    count == 1 && io::stderr().is_terminal()
}
