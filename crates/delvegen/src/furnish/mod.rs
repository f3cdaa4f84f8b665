//! Lays terrain and places entities on a finished map, never cutting a way.

mod away;
mod carpet;
mod crossings;
mod custom;
mod cuts;
mod decor;
mod editor;
mod furniture;
mod interiors;
mod keys;
mod lakes;
mod placing;
mod pools;
mod spacing;
mod spawn;
mod stairs;
mod terrain;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::custom::Furnisher;
use self::decor::DecorRules;
pub(crate) use self::decor::add_from_library;
pub use self::editor::Editor;
use self::interiors::RoomInterior;
use self::keys::Keys;
use self::spawn::SpawnRule;
pub(crate) use self::spawn::{Amount, Budgets, StartSteps, held};
use self::terrain::TerrainRule;
use crate::dice::{Streams, hash, mix};
use crate::dungeon::Glossary;
use crate::rooms::Prefabs;
use crate::rules::Rules;
use crate::tries::{Setback, Stage};
use crate::{Dice, Dungeon, Error, Plan, Recipe};

/// A recipe's terrain, decor and spawns, prepared once, each in the order that it goes on the map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Furnishing {
    keys: Keys,
    /// Lakes and rivers.
    lakes: Vec<TerrainRule>,
    terrain: Vec<TerrainRule>,
    decor: DecorRules,
    spawns: Vec<SpawnRule>,
    custom: Vec<Arc<dyn Furnisher>>,
}

impl Furnishing {
    /// Adds the recipe's terrain and entity kinds to the glossary, those of keys too.
    pub fn new(recipe: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<Self, Error> {
        away::check(recipe)?;
        let keys = Keys::new(recipe, rules, glossary);
        let (lakes, terrain) = TerrainRule::all(recipe, glossary)?.into_iter().partition(TerrainRule::takes_walls);
        Ok(Self {
            keys,
            lakes,
            terrain,
            decor: DecorRules::new(recipe, glossary)?,
            spawns: SpawnRule::all(recipe, glossary)?,
            custom: Vec::new(),
        })
    }

    /// Whether some maps may have no place for it.
    pub fn is_demanding(&self) -> bool {
        self.spawns.iter().any(SpawnRule::is_demanding)
    }

    /// Adds a stage that runs after the recipe's own, and after those added before it.
    pub fn push(&mut self, furnisher: Box<dyn Furnisher>) {
        self.custom.push(furnisher.into());
    }

    /// Fails only where this map has no place for something that must be there. The generator then tries another map.
    #[inline]
    pub fn furnish(
        &self,
        dungeon: &mut Dungeon,
        plan: &Plan,
        prefabs: &Prefabs,
        streams: Streams,
    ) -> Result<(), Setback> {
        let has_terrain = !(self.lakes.is_empty() && self.terrain.is_empty());
        let has_rules = has_terrain || !(self.decor.is_empty() && self.spawns.is_empty() && self.custom.is_empty());
        let has_contents = prefabs.len() > 0 || !plan.mission.keys.is_empty() || !dungeon.warps.is_empty();
        if has_rules || has_contents || !stairs::are_in_the_open(dungeon) {
            self.edit(dungeon, plan, prefabs, streams)
        } else {
            Ok(())
        }
    }

    fn edit(&self, dungeon: &mut Dungeon, plan: &Plan, prefabs: &Prefabs, streams: Streams) -> Result<(), Setback> {
        let failed = |error| Stage::Furnishing.failed(error);
        let interiors = interiors::build(dungeon, plan, prefabs, streams);
        // If a spawn's count does not fit, the map is furnished again with that spawn first, and then with all packed.
        let (mut first, mut is_packed) = (None, false);
        // Lakes and rivers change walls and passages, which each go must find as they were.
        let dry = (!self.lakes.is_empty()).then(|| dungeon.clone());
        let prefab_boxes = Vec::from_iter(dry.iter().flat_map(|_| &interiors).map(RoomInterior::bounds));
        loop {
            if let Some(dry) = dry.as_ref().filter(|_| first.is_some()) {
                dungeon.clone_from(dry);
            }
            let mut editor = Editor::new(dungeon, plan, prefabs, &interiors);
            crossings::lay(&mut editor, plan).map_err(failed)?;
            stairs::place(&mut editor, plan, prefabs).map_err(failed)?;
            self.keys.place(&mut editor, &plan.mission, streams).map_err(failed)?;
            for lake in &self.lakes {
                lake.lay_across(&mut editor, &prefab_boxes, streams);
            }
            let decorated = self.decor.choose_purposes(&mut editor, streams);
            for terrain in &self.terrain {
                terrain.lay_in_rooms(&mut editor, streams);
            }
            // Furniture looks best where it has first choice, but spawns that are short of places come before it.
            let is_furniture_first = first.is_none();
            if is_furniture_first {
                self.decor.arrange(&mut editor, &decorated, streams);
            }
            match placing::place_all(&self.spawns, &mut editor, streams, first, is_packed) {
                Ok(()) => {
                    if !is_furniture_first {
                        self.decor.arrange(&mut editor, &decorated, streams);
                    }
                    self.decor.finish(&mut editor, &decorated);
                    crossings::move_anchors(&mut editor);
                    let (key, mut stages) = (streams.key("furnishers"), self.custom.iter().zip(0..));
                    let run = |(stage, index): (&Arc<dyn Furnisher>, u64)| {
                        stage.furnish(&mut editor, &mut Dice::new(mix(key, index)))
                    };
                    return stages.try_for_each(run).map_err(failed);
                }
                Err((index, shortfall)) if is_packed || shortfall.is_final() => {
                    return Err(self.spawns[index].setback(&shortfall, editor.dungeon));
                }
                Err((index, _)) => is_packed = first.replace(index).is_some(),
            }
        }
    }
}

/// Names the random streams of a list's tables by what they hold, not by their place in the list,
/// so that adding or removing one table rerolls no other.
fn stream_ids(list: &str, names: impl Iterator<Item = impl AsRef<str>>) -> Vec<u64> {
    let mut seen = BTreeMap::new();
    let ids = names.map(|name| {
        let id = hash(&format!("{list} {}", name.as_ref()));
        mix(id, *seen.entry(id).and_modify(|repeats| *repeats += 1).or_insert(0))
    });
    ids.collect()
}
