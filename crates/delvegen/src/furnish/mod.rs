//! Lays terrain and places entities on a finished map, never cutting a way.

mod carpet;
mod custom;
mod cuts;
mod editor;
mod keys;
mod lakes;
mod placing;
mod roles;
mod spacing;
mod spawn;
mod terrain;

use std::sync::Arc;

pub use self::custom::Furnisher;
pub use self::editor::Editor;
use self::keys::Keys;
use self::placing::Effort;
use self::spawn::{Shortfall, SpawnRule};
use self::terrain::TerrainRule;
use crate::dice::{Streams, mix};
use crate::dungeon::{Glossary, Name};
use crate::rooms::Stamp;
use crate::{Dice, Dungeon, Error, Recipe};

/// What earlier stages have promised to put on the map.
pub(crate) struct Fittings<'a> {
    /// Each room that is a prefab, with its stamp, whose origin is the corner of the room's box.
    pub prefabs: Vec<(u32, &'a Stamp)>,
    /// Each key's room and name.
    pub keys: Vec<(u32, Name)>,
}

/// A recipe's terrain and spawns, prepared once, each in the order that it goes on the map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Furnishing {
    keys: Keys,
    terrain: Vec<TerrainRule>,
    spawns: Vec<SpawnRule>,
    custom: Vec<Arc<dyn Furnisher>>,
}

impl Furnishing {
    /// Adds the recipe's terrain and entity kinds to the glossary, and an entity kind for each of `keys`.
    pub fn new(recipe: &Recipe, keys: &[Name], glossary: &mut Glossary) -> Result<Self, Error> {
        Ok(Self {
            keys: Keys::new(keys, glossary),
            terrain: TerrainRule::all(recipe, glossary)?,
            spawns: SpawnRule::all(recipe, glossary)?,
            custom: Vec::new(),
        })
    }

    /// Adds a stage that runs after the recipe's own, and after those added before it.
    pub fn push(&mut self, furnisher: Box<dyn Furnisher>) {
        self.custom.push(furnisher.into());
    }

    /// Fails only where this map has no place for something that must be there. The generator then tries another map.
    pub fn furnish(&self, dungeon: &mut Dungeon, fittings: &Fittings<'_>, streams: Streams) -> Result<(), Error> {
        let has_rules = !(self.terrain.is_empty() && self.spawns.is_empty() && self.custom.is_empty());
        if !has_rules && fittings.prefabs.is_empty() && fittings.keys.is_empty() {
            return Ok(());
        }
        let mut setbacks = Setbacks::None;
        loop {
            let mut editor = Editor::new(dungeon, &fittings.prefabs);
            self.keys.place(&mut editor, &fittings.keys, streams)?;
            for terrain in &self.terrain {
                terrain.lay(&mut editor, streams);
            }
            let Err((index, shortfall)) = self.spawn(&mut editor, streams, setbacks) else {
                let key = streams.key("furnishers");
                let mut stages = self.custom.iter().zip(0..);
                return stages
                    .try_for_each(|(stage, index)| stage.furnish(&mut editor, &mut Dice::new(mix(key, index))));
            };
            setbacks = match setbacks {
                Setbacks::None => Setbacks::One(index),
                Setbacks::One(_) => Setbacks::Two,
                Setbacks::Two => return Err(self.spawns[index].refusal(shortfall)),
            };
        }
    }

    fn spawn(&self, editor: &mut Editor<'_>, streams: Streams, setbacks: Setbacks) -> Result<(), (usize, Shortfall)> {
        let mut place = |index: usize, effort| {
            self.spawns[index].place(editor, streams, effort).map_err(|shortfall| (index, shortfall))
        };
        let mut all = 0..self.spawns.len();
        match setbacks {
            Setbacks::None => all.try_for_each(|index| place(index, Effort::Generous)),
            Setbacks::One(short) => {
                place(short, Effort::Packed)?;
                all.filter(|&index| index != short).try_for_each(|index| place(index, Effort::Thrifty))
            }
            Setbacks::Two => all.try_for_each(|index| place(index, Effort::Packed)),
        }
    }
}

/// How often the spawns have failed to fit this map. Each time, the next try wastes less space.
#[derive(Clone, Copy)]
enum Setbacks {
    None,
    /// The spawn with this index fell short.
    One(usize),
    Two,
}

/// Names the random streams of a list's tables by what they hold, not by their place in the list,
/// so that adding or removing one table rerolls no other.
fn stream_ids(list: &str, names: impl Iterator<Item = impl AsRef<str>>) -> Vec<u64> {
    let mut seen = Vec::new();
    let ids = names.map(|name| {
        let id = crate::dice::hash(&format!("{list} {}", name.as_ref()));
        seen.push(id);
        mix(id, seen.iter().filter(|&&other| other == id).count() as u64 - 1)
    });
    ids.collect()
}
