//! Unicode's normal forms and cases. Their tables would be a quarter of the page's party module, so
//! that borrows the browser's.

/// `web/src/room/one-phone/keeper/unicode.ts` knows these by their numbers.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Form {
    /// NFC: each accent is one with its letter, where Unicode has such a character.
    Composed = 0,
    /// NFKC: besides, wide, raised and ornate characters become plain ones.
    Plain = 1,
    /// Each character by itself, so that a sigma is the same at the end of a word.
    Lowercase = 2,
    Uppercase = 3,
}

#[cfg(not(all(feature = "imported-unicode", target_arch = "wasm32")))]
impl Form {
    pub fn of(self, text: &str) -> String {
        use unicode_normalization::UnicodeNormalization;

        match self {
            Form::Composed => text.nfc().collect(),
            Form::Plain => text.nfkc().collect(),
            Form::Lowercase => text.chars().flat_map(char::to_lowercase).collect(),
            Form::Uppercase => text.to_uppercase(),
        }
    }
}

#[cfg(all(feature = "imported-unicode", target_arch = "wasm32"))]
#[allow(unsafe_code)]
impl Form {
    pub fn of(self, text: &str) -> String {
        #[link(wasm_import_module = "unicode")]
        unsafe extern "C" {
            /// Returns the length of the result's UTF-8, and writes it only if there is room.
            fn convert(form: Form, text: *const u8, len: usize, to: *mut u8, room: usize) -> usize;
        }
        let write = |to: &mut [u8]| {
            // SAFETY: The host keeps within the two slices.
            unsafe { convert(self, text.as_ptr(), text.len(), to.as_mut_ptr(), to.len()) }
        };
        let mut converted = vec![0; write(&mut [])];
        write(&mut converted);
        String::from_utf8_lossy(&converted).into_owned()
    }
}
