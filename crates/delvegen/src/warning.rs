//! Something that the user should hear of, though there is a result.

use std::fmt;

use crate::{Error, ErrorKind, Location};

/// A setting that does nothing, or less than it asks for. It has the parts of an [`Error`], and
/// prints as one complete message.
///
/// ```
/// let recipe = delvegen::Recipe::from_toml("locks.keys = ['iron']")?;
/// let generator = delvegen::Generator::new(recipe)?;
/// assert_eq!(generator.warnings()[0].keys(), ["locks.keys", "locks.count"]);
/// # Ok::<(), delvegen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Error);

impl Warning {
    /// A warning for this reason.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(Error::new(ErrorKind::Invalid, reason))
    }

    /// Names more keys that it is about, such as `rooms.size` or `prefab[2]`.
    #[must_use]
    pub fn with_keys<K: Into<String>>(self, keys: impl IntoIterator<Item = K>) -> Self {
        Self(self.0.with_keys(keys))
    }

    /// Says what to change.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self(self.0.with_help(help))
    }

    /// What is amiss, without the keys or the help.
    pub fn reason(&self) -> &str {
        self.0.reason()
    }

    /// The keys that it is about, the likeliest one to change first.
    pub fn keys(&self) -> &[String] {
        self.0.keys()
    }

    /// What to change.
    pub fn help(&self) -> Option<&str> {
        self.0.help()
    }

    /// Where in the text it is, after [`locate`](Self::locate).
    pub fn location(&self) -> Option<&Location> {
        self.0.location()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
