//! Puts each key well inside its room.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Editor;
use super::editor::{KEPT, TAKEN};
use crate::dice::Streams;
use crate::dungeon::{EntityKind, Glossary, Name};
use crate::mission::Mission;
use crate::recipe::Properties;
use crate::rules::Rules;
use crate::{Dice, Error, Point, Recipe};

/// The farthest of a few tiles is far from the doors, and yet not always in a corner.
const TILES_TRIED: usize = 16;

/// The entity kind of each key, in order of name.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys(Vec<(Name, u32)>);

impl Keys {
    pub fn new(recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Self {
        let doors = recipe.layout.doors();
        let mut names: Vec<Name> = doors.filter_map(|door| Some(glossary.name(door.key.as_ref()?))).collect();
        names.extend(&rules.keys.plain);
        names.retain(|&name| rules.keys.table(name).is_none());
        let mut kinds: Vec<_> =
            names.into_iter().map(|name| (name, glossary.add_entity(key_kind(name, "key")))).collect();
        for (table, rule) in recipe.key.iter().zip(rules.keys.tables()) {
            let entity = table.entity.as_deref().unwrap_or(table.kind.usual_entity());
            kinds.push((rule.key.name, glossary.add_entity(key_kind(rule.key.name, entity))));
        }
        kinds.sort();
        Self(kinds)
    }

    pub fn place(&self, editor: &mut Editor<'_>, mission: &Mission, streams: Streams) -> Result<(), Error> {
        let mut dice = streams.dice("key tiles");
        for (room, name) in mission.pickups.iter().map(|pickup| (pickup.room.raw(), mission.keys[pickup.key].name)) {
            let Some(tile) = far_tile(editor, room, &mut dice) else {
                let name = editor.dungeon.glossary.text(name);
                return Err(Error::no_fit(["locks"], format!("the room for the key {name:?} has no free tile"))
                    .with_help("use fewer locks, larger rooms, or prefabs with more empty floor"));
            };
            let kind = match self.0.binary_search_by_key(&name, |&(known, _)| known) {
                Ok(index) => self.0[index].1,
                // A planner from outside the crate names its own keys.
                Err(_) => Arc::make_mut(&mut editor.dungeon.glossary).add_entity(key_kind(name, "key")),
            };
            editor.put(tile, kind);
            editor.keep(tile);
        }
        Ok(())
    }
}

fn key_kind(name: Name, entity: &str) -> EntityKind {
    EntityKind { kind: entity.into(), key: Some(name), blocks: false, properties: Properties::new() }
}

/// A vacant tile far from the room's doors, stairs and other keys.
fn far_tile(editor: &Editor<'_>, room: u32, dice: &mut Dice) -> Option<u32> {
    let tiles = editor.site(room);
    let kept = tiles.iter().filter(|&&tile| editor.has(tile, KEPT));
    let kept: SmallVec<[Point; 16]> = kept.map(|&tile| editor.point(tile)).collect();
    let is_vacant = |tile: &&u32| editor.is_open_without(**tile, TAKEN);
    let distance = |tile: &&u32| {
        let at = editor.point(**tile);
        kept.iter().map(|&other| at.distance(other)).min()
    };
    let rolls: [u32; TILES_TRIED] = std::array::from_fn(|_| dice.below(tiles.len() as u32));
    let sampled = rolls.iter().map(|&roll| &tiles[roll as usize]).filter(is_vacant).max_by_key(distance);
    let sampled = sampled.filter(|tile| distance(tile) >= Some(3));
    sampled.or_else(|| tiles.iter().filter(is_vacant).max_by_key(distance)).copied()
}
