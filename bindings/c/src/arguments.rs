//! Checks what C passes in.

use std::ffi::{CStr, c_char};

use crate::error::Failure;

pub fn given<T>(name: &str, pointer: Option<T>) -> Result<T, Failure> {
    pointer.ok_or_else(|| Failure::argument(name, "is null"))
}

/// Reads the `const char *` argument of this name, in a function that is `unsafe`.
macro_rules! text {
    ($argument:ident) => {
        // SAFETY: by the crate's rules, it is null or ends in a zero byte.
        unsafe { $crate::arguments::read_text(stringify!($argument), $argument) }
    };
}
pub(crate) use text;

pub unsafe fn read_text<'a>(name: &str, text: *const c_char) -> Result<&'a str, Failure> {
    // SAFETY: it is not null, and the caller vouches for its end.
    let text = given(name, (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }))?;
    match text.to_str() {
        Ok("") => Err(Failure::argument(name, "is empty")),
        Ok(text) => Ok(text),
        Err(error) => Err(Failure::argument(name, format_args!("is not UTF-8 at byte {}", error.valid_up_to()))),
    }
}

pub fn item<'a, T>(name: &str, items: &'a [T], index: i32) -> Result<&'a T, Failure> {
    let item = usize::try_from(index).ok().and_then(|index| items.get(index));
    item.ok_or_else(|| Failure::argument(name, format_args!("is {index}, and the list's length is {}", items.len())))
}

/// Copies the parts, one after another, to the caller's array, or writes nothing if they do not fit.
pub unsafe fn fill<T: Copy>(out: *mut T, capacity: u64, parts: &[&[T]]) -> Result<(), Failure> {
    let mut next = given("out", (!out.is_null()).then_some(out))?;
    let needed: u64 = parts.iter().map(|part| part.len() as u64).sum();
    if capacity < needed {
        return Err(Failure::argument("out", format_args!("has room for {capacity} items, and {needed} are needed")));
    }
    for part in parts {
        // SAFETY: the caller vouches for `capacity` items. They may be uninitialised, so no slice is made of them.
        unsafe {
            next.copy_from_nonoverlapping(part.as_ptr(), part.len());
            next = next.add(part.len());
        }
    }
    Ok(())
}
