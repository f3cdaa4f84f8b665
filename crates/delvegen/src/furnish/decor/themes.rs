//! Which purposes suit the rooms of each theme.

use std::collections::{BTreeMap, BTreeSet};

use crate::dungeon::{Glossary, Name, RoomRecord};
use crate::words::first_match;
use crate::{Recipe, ThemeMap};

/// The themes of a recipe's purposes.
#[derive(Clone, Debug)]
pub(super) struct PurposeThemes {
    /// For each purpose, its themes, and whether `decor.purposes` has its own name and not just a tag.
    of_purposes: Vec<(Vec<Name>, bool)>,
    /// The themes that `decor.purposes` has purposes for.
    listed: BTreeSet<Name>,
    /// Those of all purposes, and the built-in ones.
    known: BTreeMap<String, Name>,
    default: Name,
    cave: Name,
}

/// The same, on one level.
pub(super) struct LevelThemes<'a> {
    purposes: &'a PurposeThemes,
    /// For each theme of a room, the known one that it stands for, or else itself.
    meant: BTreeMap<Name, Name>,
    present: BTreeSet<Name>,
    /// The themes that keep their purposes to themselves.
    reserved: BTreeSet<Name>,
}

impl PurposeThemes {
    /// `listed` has the indices of the purposes in `decor.purposes`.
    pub fn new(recipe: &Recipe, listed: &[usize], glossary: &mut Glossary) -> Self {
        let of_purposes = Vec::from_iter(recipe.decor.purpose.iter().map(|purpose| {
            let themes = Vec::from_iter(purpose.themes.iter().map(|theme| glossary.name(theme)));
            (themes, recipe.decor.purposes.contains(&purpose.name))
        }));
        let listed = listed.iter().flat_map(|&index| &of_purposes[index].0).copied().collect();
        let themes = recipe.decor.purpose.iter().flat_map(|purpose| &purpose.themes).map(String::as_str);
        let known = themes.chain(ThemeMap::BUILT_IN).map(|theme| (theme.to_owned(), glossary.name(theme))).collect();
        let (default, cave) = (glossary.name(ThemeMap::DEFAULT), glossary.name(ThemeMap::CAVE));
        Self { of_purposes, listed, known, default, cave }
    }

    pub fn on_level(&self, rooms: &[RoomRecord], glossary: &Glossary) -> LevelThemes<'_> {
        let mut meant = BTreeMap::new();
        for theme in rooms.iter().filter_map(|room| room.theme) {
            let (text, find) = (glossary.text(theme), |word: &str| self.known.get(word).copied());
            meant.entry(theme).or_insert_with(|| find(text).or_else(|| first_match(text, find)).unwrap_or(theme));
        }
        // A cave's purposes look wrong between built walls, even on a level with no cave.
        let given = meant.values().copied().chain([self.cave]);
        LevelThemes {
            purposes: self,
            present: rooms.iter().map(|room| room.theme.map_or(self.default, |theme| meant[&theme])).collect(),
            reserved: given.filter(|theme| self.listed.contains(theme)).collect(),
            meant,
        }
    }
}

impl LevelThemes<'_> {
    /// The theme that a room is furnished as, which the other methods take.
    pub fn of(&self, room: &RoomRecord) -> Option<Name> {
        room.theme.map(|theme| self.meant[&theme])
    }

    /// Whether a room of this theme has purposes of its own.
    pub fn has_own(&self, theme: Option<Name>) -> bool {
        theme.is_some_and(|theme| self.reserved.contains(&theme))
    }

    /// Whether the purpose with this index suits a room of this theme.
    pub fn suits(&self, purpose: usize, theme: Option<Name>) -> bool {
        let (themes, is_named) = &self.purposes.of_purposes[purpose];
        // The designer has asked for it, so it goes in a built room sooner than nowhere.
        let is_guest =
            || *is_named && theme != Some(self.purposes.cave) && !themes.iter().any(|it| self.present.contains(it));
        let is_at_home = match theme {
            Some(theme) if self.reserved.contains(&theme) => themes.contains(&theme),
            _ => themes.iter().any(|theme| !self.reserved.contains(theme)),
        };
        themes.is_empty() || is_at_home || is_guest()
    }
}
