//! Fails to compile as soon as `std` leaks into `game-core`: its panic handler would clash with this one.

#![no_std]

// Without this line the crate is never linked, and the proof passes whatever it holds.
extern crate game_core;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
