//! The one error type: what is wrong, where, and what to change.

use std::fmt;

/// What sort of trouble an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is faulty in itself: bad syntax, an unknown key, a value out of range.
    Invalid,
    /// Each setting is fine, but no dungeon meets them all.
    NoFit,
    /// A dungeon breaks a guarantee, or an edit would.
    Broken,
}

impl ErrorKind {
    /// The name that bindings use: `"invalid"`, `"no_fit"` or `"broken"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::NoFit => "no_fit",
            Self::Broken => "broken",
        }
    }
}

/// A place in the text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: usize,
    /// The character in the line, from 1.
    pub column: usize,
    /// The bytes at fault.
    pub bytes: std::ops::Range<usize>,
}

/// Why there is no result. It prints as one complete message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    kind: ErrorKind,
    reason: String,
    keys: Vec<String>,
    help: Option<String>,
    location: Option<Location>,
}

impl Error {
    /// An error for this reason.
    pub fn new(kind: ErrorKind, reason: impl Into<String>) -> Self {
        Self(Box::new(Report { kind, reason: printable(reason.into()), keys: Vec::new(), help: None, location: None }))
    }

    pub(crate) fn invalid(key: impl Into<String>, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message).with_keys([key])
    }

    pub(crate) fn no_fit<K: Into<String>>(keys: impl IntoIterator<Item = K>, message: impl Into<String>) -> Self {
        Self::new(ErrorKind::NoFit, message).with_keys(keys)
    }

    /// Names more recipe keys at fault, such as `rooms.count` or `spawn[2].count`.
    #[must_use]
    pub fn with_keys<K: Into<String>>(mut self, keys: impl IntoIterator<Item = K>) -> Self {
        self.0.keys.extend(keys.into_iter().map(Into::into).map(printable));
        self
    }

    /// Says what to change.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(printable(help.into()));
        self
    }

    pub(crate) fn with_location(mut self, location: Location) -> Self {
        self.0.location = Some(location);
        self
    }

    /// What sort of trouble this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place or the help.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The recipe keys at fault, the likeliest one to change first.
    pub fn keys(&self) -> &[String] {
        &self.0.keys
    }

    /// What to change.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Where in the text the fault is, if it came from text.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { line, column, .. }) = self.location() {
            write!(f, "line {line}, column {column}: ")?;
        }
        if !self.keys().is_empty() {
            write!(f, "{}: ", self.keys().join(", "))?;
        }
        f.write_str(self.reason())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}

/// Messages quote users' text and end up on terminals, where control characters would be obeyed.
fn printable(text: String) -> String {
    let is_obeyed =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_obeyed) {
        return text;
    }
    text.chars().fold(String::new(), |mut safe, c| {
        if is_obeyed(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
        safe
    })
}
