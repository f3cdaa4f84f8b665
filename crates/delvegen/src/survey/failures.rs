//! The seeds that gave no sound dungeon, by cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Cause;
use crate::{Error, Violation};

const EXAMPLES: usize = 5;

#[derive(Clone, Debug)]
pub(super) enum Fault {
    Refused(Error),
    Broken(Violation),
}

/// Messages hold numbers that differ from seed to seed, so a cause is known by its keys or its guarantee.
#[derive(Clone, Debug, Default)]
pub(super) struct Failures(BTreeMap<(&'static str, String), Cause>);

impl Failures {
    pub fn add(&mut self, fault: &Fault, seed: u64) {
        let (kind, subject, message, help) = match fault {
            Fault::Refused(error) => ("refused", error.keys().join(", "), error.reason().into(), error.help()),
            Fault::Broken(violation) => ("broken", violation.guarantee().name().into(), violation.to_string(), None),
        };
        self.count(Cause { kind, subject, count: 1, seeds: vec![seed], message, help: help.map(Into::into) });
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.values().for_each(|cause| self.count(cause.clone()));
    }

    fn count(&mut self, mut cause: Cause) {
        let key = (cause.kind, cause.subject.clone());
        if let Some(mut known) = self.0.remove(&key) {
            if known.seeds < cause.seeds {
                std::mem::swap(&mut known, &mut cause);
            }
            cause.count += known.count;
            cause.seeds.extend(known.seeds);
            cause.seeds.sort();
            cause.seeds.truncate(EXAMPLES);
        }
        self.0.insert(key, cause);
    }

    /// The commonest first.
    pub fn causes(&self) -> Vec<Cause> {
        let mut causes: Vec<Cause> = self.0.values().cloned().collect();
        causes.sort_by_key(|cause| Reverse(cause.count));
        causes
    }
}
