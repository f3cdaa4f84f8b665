//! What each key looks like and is called, the same in every picture.

use std::collections::BTreeMap;

use delvegen::{Dungeon, Found, KeyKind};

use crate::names::{LONGEST_IN_LEGEND, has_word, main_word, printable};

/// What gives a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sort<'a> {
    SmallKey,
    Key,
    BigKey,
    /// With its kind of entity, such as `hookshot`.
    Item(&'a str),
    /// With its kind of entity, such as `lever`.
    Switch(&'a str),
}

/// All that a picture says of a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KeySign<'a> {
    pub name: &'a str,
    pub sort: Sort<'a>,
    is_spent: bool,
    /// Where the player gets it, if not in the level.
    source: Option<&'static str>,
}

impl<'a> KeySign<'a> {
    /// The signs of a dungeon's keys, by name.
    pub fn all(dungeon: &'a Dungeon) -> BTreeMap<&'a str, Self> {
        let entities: BTreeMap<_, _> =
            dungeon.entities().filter_map(|entity| Some((entity.key()?, entity.kind()))).collect();
        let signs = dungeon.keys().map(|key| {
            let source = match key.found() {
                Found::Carried => Some("carried in"),
                Found::Elsewhere => Some("found elsewhere"),
                _ => None,
            };
            let sort =
                sort(key.name(), key.kind(), entities.get(key.name()).copied().unwrap_or_else(|| key.entity_kind()));
            Self { name: key.name(), sort, is_spent: key.kind() == KeyKind::Spent, source }
        });
        signs.map(|sign| (sign.name, sign)).collect()
    }

    /// A kept key that lies in the level.
    pub fn plain(name: &'a str) -> Self {
        Self { name, sort: sort(name, KeyKind::Kept, "key"), is_spent: false, source: None }
    }

    pub fn is_switch(self) -> bool {
        matches!(self.sort, Sort::Switch(_))
    }

    /// Such as `red key`, `sluice lever` or `hookshot`.
    pub fn title(self) -> String {
        self.followed_by(match self.sort {
            Sort::Item(kind) | Sort::Switch(kind) => kind,
            _ => "key",
        })
    }

    /// The key's entry in a legend.
    pub fn meaning(self) -> String {
        let notes: Vec<_> = self.is_spent.then_some("used once").into_iter().chain(self.source).collect();
        if notes.is_empty() { self.title() } else { format!("{} ({})", self.title(), notes.join(", ")) }
    }

    /// Its locks' entry in a legend.
    pub fn lock_meaning(self) -> String {
        let lock = self.followed_by(if self.is_switch() { "gate" } else { "lock" });
        match self.source {
            Some(source) => format!("{lock} (key {source})"),
            None => lock,
        }
    }

    fn followed_by(self, noun: &str) -> String {
        let name = printable(self.name, LONGEST_IN_LEGEND);
        let says_it = main_word(self.name) == main_word(noun);
        if says_it { name } else { format!("{name} {}", printable(noun, LONGEST_IN_LEGEND)) }
    }
}

fn sort<'a>(name: &str, kind: KeyKind, entity: &'a str) -> Sort<'a> {
    match kind {
        KeyKind::Switch => Sort::Switch(entity),
        _ if main_word(entity) != "key" => Sort::Item(entity),
        KeyKind::Spent => Sort::SmallKey,
        _ if [name, entity].iter().any(|name| has_word(name, "big boss master great")) => Sort::BigKey,
        _ => Sort::Key,
    }
}
