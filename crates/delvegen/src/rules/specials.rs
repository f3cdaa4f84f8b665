//! The `[[special]]` tables of one level.

use index_vec::IndexVec;

use super::{KeyRules, RegionNames, Roles, lists};
use crate::dungeon::{Glossary, KeyRecord, Name};
use crate::ids::RoleId;
use crate::recipe::{Place, Span, Special};
use crate::rooms::{PrefabList, Prefabs, RoomSizes};
use crate::{Error, Recipe};

/// One `[[special]]` table.
#[derive(Clone, Debug)]
pub(crate) struct Role {
    /// Its index in the recipe.
    pub index: usize,
    pub name: Name,
    /// Its name, for messages.
    pub text: String,
    pub place: Place,
    pub count: Span<u32>,
    pub min_depth: u32,
    /// Whether its table says that, and not its prefabs.
    pub(super) is_depth_given: bool,
    pub neighbours: Option<Span<u32>>,
    pub prefabs: PrefabList,
    /// The sizes of its rooms, if it asks for some.
    pub sizes: Option<RoomSizes>,
    /// The key of its rooms' doors.
    pub lock: Option<KeyRecord>,
    pub style: Option<Name>,
    pub theme: Option<Name>,
    /// The roles of the rooms that a graph adds its rooms beside.
    pub beside: Roles,
    pub regions: RegionNames,
}

impl Role {
    /// The tables that ask for rooms on this level.
    pub(super) fn all(
        recipe: &Recipe,
        prefabs: &Prefabs,
        keys: &KeyRules,
        glossary: &mut Glossary,
    ) -> Result<IndexVec<RoleId, Self>, Error> {
        let mut roles = IndexVec::new();
        for (index, special) in recipe.special.iter().enumerate() {
            let key = format!("special[{index}].prefabs");
            prefabs.listed(&special.prefabs, &key)?;
            if special.is_start() {
                continue;
            }
            let beside = Roles::new(&special.beside, &format!("special[{index}].beside"), recipe, glossary)?;
            if recipe.selects(special.levels) && special.count.high > 0 {
                let list = lists::of_special(special, &key, prefabs)?;
                // Wherever a room with one door is, it is a dead end, and those are planned for.
                let has_one_door = list.iter().map(|&prefab| prefabs.upright(prefab).most_doors()).max() == Some(1);
                let is_end = special.place == Place::Anywhere && (has_one_door || special.lock.is_some());
                let place = if is_end { Place::DeadEnd } else { special.place };
                let (name, text) = (glossary.name(&special.role), special.role.clone());
                let least_depth =
                    list.iter().map(|&prefab| prefabs[prefab].depth.map_or(0, |depth| depth.low)).min().unwrap_or(0);
                roles.push(Role {
                    index,
                    name,
                    text,
                    place,
                    count: special.count,
                    min_depth: special.min_depth.unwrap_or(0).max(if place == Place::Farthest {
                        least_depth
                    } else {
                        0
                    }),
                    is_depth_given: special.min_depth >= Some(least_depth),
                    neighbours: special.neighbours,
                    prefabs: list,
                    sizes: sizes(special, index, recipe)?,
                    lock: special.lock.as_ref().map(|key| keys.record(glossary.name(key))),
                    style: special.style.as_ref().map(|style| glossary.name(style)),
                    theme: special.theme.as_ref().map(|theme| glossary.name(theme)),
                    beside,
                    regions: RegionNames::new(&special.regions, glossary),
                });
            }
        }
        Ok(roles)
    }

    /// The key that its least depth comes from.
    pub fn depth_key(&self) -> String {
        self.prefabs
            .first()
            .filter(|_| !self.is_depth_given)
            .map_or(self.key("min_depth"), |&prefab| Prefabs::key(prefab, "depth"))
    }

    /// Whether its rooms are prefabs or have a size, so that not every room will do.
    pub fn needs_space(&self) -> bool {
        !self.prefabs.is_empty() || self.sizes.is_some()
    }

    pub fn key(&self, field: &str) -> String {
        format!("special[{}].{field}", self.index)
    }
}

/// The sizes that the table with this `index` asks for, which must leave space for the widest door.
fn sizes(special: &Special, index: usize, recipe: &Recipe) -> Result<Option<RoomSizes>, Error> {
    let Some(size) = special.size.filter(|_| !recipe.rooms.only_prefabs) else { return Ok(None) };
    let width = recipe.widest_corridor(&special.regions);
    let sizes = RoomSizes::new(size, Span::new(1.0, size.high.into()), width as i32);
    sizes.map(Some).map_err(|error| {
        Error::no_fit([format!("special[{index}].size"), "corridors.width".into()], error.reason()).with_help(format!(
            "size = [{}, {}] would work",
            width + 2,
            width + 4
        ))
    })
}
