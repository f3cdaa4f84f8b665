//! Bounds the JSON that is read as plain values, where a table takes a hundred times the memory of its text.

use super::limits::{SAVED_BYTES, SAVED_TABLES};
use crate::{Error, ErrorKind};

pub(crate) struct Allowance {
    subject: &'static str,
    bytes: usize,
    tables: usize,
}

impl Allowance {
    pub fn new(subject: &'static str) -> Self {
        Self { subject, bytes: 0, tables: 0 }
    }

    /// Counts `json` in, and refuses it if that passes a limit.
    pub fn spend(&mut self, json: &str) -> Result<(), Error> {
        self.bytes += json.len();
        self.tables += bytecount::count(json.as_bytes(), b'{');
        if self.bytes <= SAVED_BYTES && self.tables <= SAVED_TABLES {
            return Ok(());
        }
        let (subject, mebibytes) = (self.subject, SAVED_BYTES >> 20);
        let message = format!("{subject} would pass the limit of {mebibytes} MiB and {SAVED_TABLES} tables");
        Err(Error::new(ErrorKind::Invalid, message))
    }
}
