//! The C interface. `include/delvegen.h` and the .NET library's imports are generated from these files.
//!
//! # Safety
//!
//! Each pointer that is passed in is null or points to what its type says: a live handle, text that ends in a zero
//! byte, or an array of the stated length. Nothing uses a handle while it is being changed or freed.

#[cfg(panic = "abort")]
compile_error!("the C interface turns panics into errors, so it must be built with panic = \"unwind\"");

mod arguments;
mod dungeon;
mod error;
mod export;
mod generator;
mod layers;
mod painting;
mod player;
mod recipe;
#[rustfmt::skip]
#[path = "records.g.rs"]
mod records;
mod store;
mod table;
mod tileset;
mod values;
mod warning;

use std::ffi::{CString, c_char};

use crate::arguments::given;
use crate::error::or_null;

/// This release's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The text in a file's bytes, which are UTF-8, or UTF-16 with a byte-order mark. Use it on a recipe, a tileset or a
/// saved dungeon that you read yourself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_decode_text(bytes: *const u8, size: u64) -> *mut c_char {
    // SAFETY: it is not null, and by the crate's rules it is as long as stated.
    let bytes = (!bytes.is_null()).then(|| unsafe { std::slice::from_raw_parts(bytes, size as usize) });
    or_null(|| Ok(store::give(&delvegen_formats::decode_text(given("bytes", bytes)?)?)))
}

/// Frees text that a function returned as `char *`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_string_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: every `char *` that is handed out comes from `store::give`.
        drop(unsafe { CString::from_raw(text) });
    }
}
