//! Warnings on standard error, each shown once however many dungeons share it.

use std::collections::BTreeSet;

use delvegen::{Location, Warning};

use crate::output;

/// Shows a warning about the recipe called `origin`, at its line if it has one.
pub fn show_within(origin: &str, warning: &Warning) {
    let position = warning.location().map(|Location { line, column, .. }| format!(":{line}:{column}"));
    output::note(format_args!(
        "warning: {origin}{}: {}",
        position.unwrap_or_default(),
        with_keys(warning, warning.keys())
    ));
}

/// The warnings of many exports. Those that differ only in their keys become one.
#[derive(Default)]
pub struct Warnings(Vec<Warning>);

impl Warnings {
    pub fn add(&mut self, warnings: &[Warning]) {
        for warning in warnings {
            match self.0.iter_mut().find(|known| known.reason() == warning.reason()) {
                Some(known) => {
                    let keys: BTreeSet<_> = known.keys().iter().chain(warning.keys()).collect();
                    *known = with_keys(warning, keys);
                }
                None => self.0.push(warning.clone()),
            }
        }
    }

    pub fn show(self) {
        self.0.iter().for_each(|warning| output::note(format_args!("warning: {warning}")));
    }
}

/// The same reason and help about these keys, with no location.
pub fn with_keys<'a>(warning: &Warning, keys: impl IntoIterator<Item = &'a String>) -> Warning {
    warning.help().into_iter().fold(Warning::new(warning.reason()).with_keys(keys), Warning::with_help)
}
