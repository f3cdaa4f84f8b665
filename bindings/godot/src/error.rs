//! Errors as Godot has them: a null result, a line in the debugger, and details on request.

use std::cell::RefCell;

use delvegen::{Error, ErrorKind};
use godot::prelude::*;

thread_local! {
    static LAST: RefCell<Option<Error>> = const { RefCell::new(None) };
}

pub fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

/// Does one call's work, and keeps its outcome for `DelvegenError.last`.
pub fn attempt<T>(work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
    let outcome = work().inspect_err(|error| godot_error!("delvegen: {error}"));
    LAST.set(outcome.as_ref().err().cloned());
    outcome.ok()
}

/// Why a call gave no result.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenError {
    /// `"invalid"` for faulty input, `"no_fit"` when no dungeon meets the recipe, or `"broken"` for a broken guarantee.
    #[var(no_set)]
    kind: GString,
    /// The whole message: where, what is wrong, and what to change.
    #[var(no_set)]
    message: GString,
    /// The recipe keys at fault, the likeliest one to change first.
    #[var(no_set)]
    keys: PackedStringArray,
    /// The line at fault, from 1, or 0 if there is none.
    #[var(no_set)]
    line: i64,
}

#[godot_api]
impl DelvegenError {
    /// The error of this thread's latest call that could fail, or null if that call succeeded.
    #[func]
    fn last() -> Option<Gd<Self>> {
        let error = LAST.with_borrow(Clone::clone)?;
        Some(Gd::from_object(Self {
            kind: error.kind().name().into(),
            message: error.to_string().as_str().into(),
            keys: error.keys().iter().map(GString::from).collect(),
            line: error.location().map_or(0, |place| place.line as i64),
        }))
    }
}

#[godot_api]
impl IRefCounted for DelvegenError {
    fn to_string(&self) -> GString {
        self.message.clone()
    }
}
