//! Warnings as C reads them.

use std::ffi::c_char;
use std::ptr;

use delvegen::Warning;

use crate::arguments::given;
use crate::error::or_null;
use crate::store::Store;

/// A setting that does nothing, or less than it asks for.
#[repr(C)]
pub struct DelvegenWarning {
    /// The complete message: the place, the keys, what is amiss and what to change.
    pub message: *const c_char,
    /// Only what to change, or null.
    pub help: *const c_char,
    /// The keys that it is about, the likeliest one to change first.
    pub keys: *const *const c_char,
    /// The length of `keys`.
    pub key_count: i32,
    /// The line of the recipe's text, from 1, or 0.
    pub line: i32,
    /// The character in that line, from 1, or 0.
    pub column: i32,
}

/// A list of warnings.
pub struct DelvegenWarnings {
    records: Vec<DelvegenWarning>,
    _store: Store,
}

impl DelvegenWarnings {
    pub(crate) fn new(warnings: impl IntoIterator<Item = Warning>) -> Self {
        let mut store = Store::default();
        let record = |warning: Warning| {
            let (keys, key_count) = store.each(warning.keys(), |key, store| store.text(key));
            let (line, column) = warning.location().map_or((0, 0), |at| (at.line as i32, at.column as i32));
            let (message, help) = (store.text(&warning.to_string()), store.text_or_null(warning.help()));
            DelvegenWarning { message, help, keys, key_count, line, column }
        };
        Self { records: warnings.into_iter().map(record).collect(), _store: store }
    }
}

/// The warning with this index, from 0, or null past the last.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_warnings_get(warnings: Option<&DelvegenWarnings>, index: i32) -> *const DelvegenWarning {
    or_null(|| Ok(given("warnings", warnings)?.records.get(index as usize).map_or(ptr::null(), ptr::from_ref)))
}

/// Frees a list of warnings that is not const.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_warnings_free(warnings: Option<Box<DelvegenWarnings>>) {
    drop(warnings);
}
