//! Which entities players may see on a map: what stays where it is, and is no secret.

use delvegen::Entity;
use serde_json::Value;

use crate::names::{first_match, has_word, main_word};

const LAMPS: &str = "torch brazier lamp lantern candle campfire sconce";
const PILLARS: &str = "pillar column";
/// Chests are left out: they are treasure, or they bite.
const FURNITURE: &str = "statue altar shrine fountain well table desk bench bookshelf bookshelves bookcase shelf \
                         shelves barrel keg cask crate throne coffin sarcophagus rock boulder stalagmite bones mushroom";

fn flag(entity: Entity<'_>, property: &str) -> Option<bool> {
    entity.properties().get(property).and_then(Value::as_bool)
}

/// Whether a kind of entity or terrain is named as a trap.
pub(crate) fn is_trap(name: &str) -> bool {
    name.as_bytes().windows(4).any(|part| part.eq_ignore_ascii_case(b"trap"))
}

/// A trap, or whatever the designer marked `hidden = true`. `hidden = false` shows a trap.
pub(crate) fn is_concealed(entity: Entity<'_>) -> bool {
    flag(entity, "hidden").unwrap_or_else(|| is_trap(entity.kind()))
}

/// Decor, lamps, pillars, furniture and traps in plain sight, unless the property `scenery` says otherwise. Only a
/// name's main word counts, since a `rock golem` is no rock.
pub(crate) fn is_scenery(entity: Entity<'_>) -> bool {
    let word = main_word(entity.kind());
    let is_decor = entity.is_furniture();
    let stays_put =
        || is_decor || is_trap(entity.kind()) || [LAMPS, PILLARS, FURNITURE].iter().any(|words| has_word(&word, words));
    entity.key().is_none() && !is_concealed(entity) && flag(entity, "scenery").unwrap_or_else(stays_put)
}

/// The one word for what a piece of scenery looks like. The rest of a name such as `mimic_barrel` may be a secret.
pub(crate) fn appearance(kind: &str) -> &str {
    let known =
        |word: &str| [LAMPS, PILLARS, FURNITURE].into_iter().flat_map(|it| it.split(' ')).find(|&it| it == word);
    let word = main_word(kind);
    let mut parts = kind.char_indices().filter_map(|(at, _)| kind.get(at..at + word.len()));
    let as_written = || parts.rfind(|part| !word.is_empty() && part.to_lowercase() == word);
    first_match(&word, known).or_else(|| first_match(kind, known)).or_else(as_written).unwrap_or(kind)
}

pub(crate) fn is_lamp(entity: Entity<'_>) -> bool {
    has_word(entity.kind(), LAMPS)
}

pub(crate) fn is_pillar(entity: Entity<'_>) -> bool {
    has_word(entity.kind(), PILLARS)
}
