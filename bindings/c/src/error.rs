//! Stops errors and panics at the boundary, and keeps the last one of each thread.

use std::cell::RefCell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use delvegen::{Error, ErrorKind};

use crate::store::Store;

/// How a call went.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DelvegenStatus {
    /// It succeeded.
    Ok = 0,
    /// The input is faulty in itself: bad syntax, an unknown key, a value out of range, a file that cannot be read.
    Invalid = 1,
    /// Each setting is fine, but no dungeon meets them all.
    NoFit = 2,
    /// A dungeon breaks a guarantee.
    Broken = 3,
    /// An argument is null, empty, out of range or not UTF-8.
    BadArgument = 4,
    /// A bug in delvegen.
    Internal = 5,
}

/// Why a call failed.
#[repr(C)]
pub struct DelvegenError {
    /// What sort of trouble it is.
    pub status: DelvegenStatus,
    /// The complete message: the place, the keys, what is wrong and what to change.
    pub message: *const c_char,
    /// Only what to change, or null.
    pub help: *const c_char,
    /// The recipe keys at fault, the likeliest one to change first.
    pub keys: *const *const c_char,
    /// The length of `keys`.
    pub key_count: i32,
    /// The line of the text at fault, from 1, or 0.
    pub line: i32,
    /// The character in that line, from 1, or 0.
    pub column: i32,
}

pub struct Failure(DelvegenStatus, Error);

impl Failure {
    pub fn argument(name: &str, fault: impl std::fmt::Display) -> Self {
        Self(DelvegenStatus::BadArgument, Error::new(ErrorKind::Invalid, format!("the argument `{name}` {fault}")))
    }

    fn keep(self) -> DelvegenStatus {
        let (Self(status, error), mut store) = (self, Store::default());
        let (keys, key_count) = store.each(error.keys(), |key, store| store.text(key));
        let (line, column) = error.location().map_or((0, 0), |at| (at.line as i32, at.column as i32));
        let (message, help) = (store.text(&error.to_string()), store.text_or_null(error.help()));
        let record = DelvegenError { status, message, help, keys, key_count, line, column };
        // A thread that is ending has nowhere to keep it.
        let _ = LAST.try_with(|last| last.replace(Some((record, store))));
        status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::NoFit => DelvegenStatus::NoFit,
            ErrorKind::Broken => DelvegenStatus::Broken,
            _ => DelvegenStatus::Invalid,
        };
        Self(status, error)
    }
}

thread_local! {
    static LAST: RefCell<Option<(DelvegenError, Store)>> = const { RefCell::new(None) };
}

fn guard<T>(call: impl FnOnce() -> Result<T, Failure>) -> Result<T, DelvegenStatus> {
    let outcome = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        let message = format!("this is a bug in delvegen: {}", cause.unwrap_or("a panic"));
        Err(Failure(DelvegenStatus::Internal, Error::new(ErrorKind::Broken, message)))
    });
    outcome.map_err(Failure::keep)
}

/// Runs a call that has no result.
pub fn status(call: impl FnOnce() -> Result<(), Failure>) -> DelvegenStatus {
    guard(call).err().unwrap_or(DelvegenStatus::Ok)
}

/// Runs a call whose result is a pointer, or null if it fails.
pub fn or_null<T: Default>(call: impl FnOnce() -> Result<T, Failure>) -> T {
    guard(call).unwrap_or_default()
}

/// Runs a call whose result is a new handle, or null if it fails.
pub fn handle<T>(call: impl FnOnce() -> Result<T, Failure>) -> Option<Box<T>> {
    guard(call).ok().map(Box::new)
}

/// Runs a call whose result is an id or a count, or -1 if it has none or fails.
pub fn or_none(call: impl FnOnce() -> Result<Option<u32>, Failure>) -> i32 {
    guard(call).ok().flatten().map_or(-1, |number| number as i32)
}

/// The last failure on this thread, or null if there has been none. It lasts until the next one.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_last_error() -> *const DelvegenError {
    let last = LAST.try_with(|last| last.borrow().as_ref().map(|(record, _)| ptr::from_ref(record)));
    last.ok().flatten().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;

    #[test]
    fn a_panic_becomes_an_error_of_its_own_thread() {
        assert_eq!(status(|| panic!("room {} is lost", 7)), DelvegenStatus::Internal);
        // SAFETY: a call has just failed on this thread.
        let message = unsafe { CStr::from_ptr((*delvegen_last_error()).message) };
        assert_eq!(message, c"this is a bug in delvegen: room 7 is lost");
        assert!(std::thread::spawn(|| delvegen_last_error().is_null()).join().unwrap());
    }
}
