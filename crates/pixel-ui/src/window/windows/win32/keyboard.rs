//! Asks what keys type.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, GetKeyboardLayoutList, GetKeyboardState, HKL, MAPVK_VSC_TO_VK,
    MapVirtualKeyExW, ToUnicodeEx, VK_SHIFT,
};

use crate::window::keymap::Keymap;
use crate::window::layouts;

/// Which keys are down, by their virtual keys.
pub(super) struct KeyState([u8; 256]);

impl KeyState {
    const DOWN: u8 = 0x80;

    /// As it was when the message at hand was sent.
    pub(super) fn of_message() -> Self {
        let mut keys = [0; 256];
        // SAFETY: it writes 256 bytes.
        unsafe { GetKeyboardState(keys.as_mut_ptr()) };
        Self(keys)
    }

    pub(super) fn is_down(&self, virtual_key: u16) -> bool {
        self.0[usize::from(virtual_key)] & Self::DOWN != 0
    }

    /// What a key types in this state. A dead key types nothing.
    pub(super) fn typed(&self, virtual_key: u32, layout: HKL) -> Option<char> {
        const LEAVE_DEAD_KEYS_ALONE: u32 = 0b100;
        let mut text = [0; 4];
        // SAFETY: it reads 256 bytes, and writes no more than the length that is given.
        let length = unsafe {
            let (keys, room) = (self.0.as_ptr(), text.len() as i32);
            ToUnicodeEx(
                virtual_key,
                0,
                keys,
                text.as_mut_ptr(),
                room,
                LEAVE_DEAD_KEYS_ALONE,
                layout,
            )
        };
        char::from_u32(text[0].into()).filter(|typed| length == 1 && !typed.is_control())
    }
}

pub(super) fn layout_in_use() -> HKL {
    // SAFETY: it takes no pointer.
    unsafe { GetKeyboardLayout(0) }
}

/// The layout in use, in Latin letters.
pub(in crate::window) fn keymap() -> Keymap {
    let mut all = [layout_in_use(); 32];
    let others = &mut all[1..];
    // SAFETY: it writes no more than the length that is given.
    let count = unsafe { GetKeyboardLayoutList(others.len() as i32, others.as_mut_ptr()) };
    let typed = |layout, scan_code, shift| {
        let mut state = KeyState([0; 256]);
        if shift {
            state.0[usize::from(VK_SHIFT)] = KeyState::DOWN;
        }
        // SAFETY: it takes no pointer.
        state.typed(unsafe { MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout) }, layout)
    };
    let known = all.get(..=count as usize).unwrap_or(&all);
    layouts::read(known, typed).swap_remove(0)
}
