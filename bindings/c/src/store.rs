//! Owns the text and the lists that C is given pointers to.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::ptr;

/// What is put in stays at its address until the store is dropped.
#[derive(Default)]
pub struct Store {
    texts: BTreeMap<String, CString>,
    lists: Vec<Box<dyn Any>>,
}

impl Store {
    /// Equal texts share one copy.
    pub fn text(&mut self, text: &str) -> *const c_char {
        if let Some(kept) = self.texts.get(text) {
            return kept.as_ptr();
        }
        self.texts.entry(text.into()).or_insert(unbroken(text)).as_ptr()
    }

    pub fn text_or_null(&mut self, text: Option<&str>) -> *const c_char {
        text.map_or(ptr::null(), |text| self.text(text))
    }

    /// The first item, or null if there is none, and the number of items.
    pub fn list<T: 'static>(&mut self, items: impl IntoIterator<Item = T>) -> (*const T, i32) {
        let items: Vec<T> = items.into_iter().collect();
        if items.is_empty() {
            return (ptr::null(), 0);
        }
        let list = (items.as_ptr(), items.len() as i32);
        self.lists.push(Box::new(items));
        list
    }

    /// As [`list`](Self::list), for items that keep text or lists of their own here.
    pub fn each<I: IntoIterator, T: 'static>(
        &mut self,
        items: I,
        convert: impl Fn(I::Item, &mut Self) -> T,
    ) -> (*const T, i32) {
        let items: Vec<T> = items.into_iter().map(|item| convert(item, self)).collect();
        self.list(items)
    }

    /// The bytes, with a zero after them so that text can be printed.
    pub fn bytes(&mut self, mut bytes: Vec<u8>) -> *const u8 {
        bytes.push(0);
        self.list(bytes).0
    }
}

/// Text for the caller to free with `delvegen_string_free`.
pub fn give(text: &str) -> *mut c_char {
    unbroken(text).into_raw()
}

/// C would take a zero byte for the end.
fn unbroken(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{FFFD}")).expect("no zero byte is left")
}
