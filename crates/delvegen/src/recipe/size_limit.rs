//! Limits the JSON that is read into `serde_json::Value`s, where a table takes a hundred times the memory of its text.

use super::limits::{SAVED_BYTES, SAVED_TABLES};
use crate::{Error, ErrorKind};

/// The running totals of one thing that is being read.
pub(crate) struct SizeLimit {
    subject: &'static str,
    bytes: usize,
    tables: usize,
}

impl SizeLimit {
    pub fn new(subject: &'static str) -> Self {
        Self { subject, bytes: 0, tables: 0 }
    }

    /// Adds `json` to the totals, and refuses it if they pass a limit.
    pub fn count(&mut self, json: &str) -> Result<(), Error> {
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
