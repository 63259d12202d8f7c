//! The one buffer of UTF-8 JSON that a module shares with the page.
//!
//! `web/src/base/engine/exports.ts` writes a request at [`tostadas_reserve`], calls
//! [`tostadas_respond`], and reads the reply at [`tostadas_reply`].

// The lint counts exported names, which could clash. Nothing here follows a pointer.
#![allow(unsafe_code)]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of so many bytes, and returns where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn tostadas_reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the reply's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn tostadas_respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::respond(&String::from_utf8_lossy(buffer)).into_bytes();
        buffer.len()
    })
}

/// Where the reply is, until the next request.
#[unsafe(no_mangle)]
pub extern "C" fn tostadas_reply() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
