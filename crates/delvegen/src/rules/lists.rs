//! The start room's prefabs, and the lists of prefabs that no level could draw its rooms from.

use super::{Role, Rules};
use crate::ids::PrefabId;
use crate::recipe::{Place, Special};
use crate::rooms::{PrefabList, Prefabs};
use crate::{Error, Recipe};

/// The start room's own prefabs on this level.
pub(super) fn start(recipe: &Recipe, prefabs: &Prefabs) -> Result<PrefabList, Error> {
    let mut tables =
        recipe.special.iter().enumerate().filter(|(_, table)| table.is_start() && recipe.selects(table.levels));
    let Some((index, table)) = tables.next() else { return Ok(PrefabList::default()) };
    let key = |index: usize, field: &str| format!("special[{index}].{field}");
    if let Some((second, _)) = tables.next() {
        let message = format!("two tables give the start room of level {} its prefabs", recipe.level);
        return Err(Error::invalid(key(second, "role"), message)
            .with_keys([key(index, "role")])
            .with_help("join their lists, or give them levels that do not overlap"));
    }
    let list = prefabs.named(&table.prefabs, &key(index, "prefabs"))?;
    let at_start = list.only(|prefab| prefabs[prefab].suits(Some(0)));
    if at_start.is_empty() && !table.prefabs.is_empty() {
        let keys = [key(index, "prefabs"), Prefabs::key(list[0], "depth")];
        return Err(Error::no_fit(keys, "the start room has depth 0, which none of its prefabs allows")
            .with_help("let the depth of one of them begin at 0"));
    }
    Ok(at_start)
}

/// A special room's prefabs, whose `key` this is. On the main path, a tag stands only for those that can be walked through.
pub(super) fn of_special(special: &Special, key: &str, prefabs: &Prefabs) -> Result<PrefabList, Error> {
    let list = prefabs.named(&special.prefabs, key)?;
    let is_kept = |prefab: PrefabId| {
        special.place != Place::MainPath
            || prefabs.upright(prefab).most_doors() > 1
            || special.prefabs.contains(&prefabs[prefab].text)
    };
    Ok(Some(list.only(is_kept)).filter(|kept| !kept.is_empty()).unwrap_or(list))
}

impl Rules {
    /// The prefabs that the start room must be drawn from. It is empty if that room is generated.
    pub fn start_list(&self) -> &PrefabList {
        if self.start.is_empty() && self.only_prefabs { &self.pool } else { &self.start }
    }

    /// Whether prefabs make demands on a level that its layout may not meet.
    pub fn has_demanding_prefabs(&self) -> bool {
        let is_limited = |role: &Role| role.prefabs.iter().any(|&prefab| self.prefabs[prefab].max < u32::MAX);
        self.is_exacting() || !self.start.is_empty() || self.roles.iter().any(is_limited)
    }

    /// Whether the choice of prefabs depends on each room's very doors and depth, so that a guess at those will not do.
    pub fn is_exacting(&self) -> bool {
        self.only_prefabs || self.prefabs.has_depths || self.prefabs.has_typed_marks
    }

    /// The most rooms that can be drawn from `list` on one floor.
    pub fn supply(&self, list: &[PrefabId]) -> u32 {
        list.iter().fold(0, |sum, &prefab| sum.saturating_add(self.prefabs[prefab].max))
    }

    /// The rooms of a level that have prefabs of their own, at least or at most, hidden ones left out.
    pub fn rooms_with_lists(&self, count: impl Fn(&Role) -> u32) -> u32 {
        let roles = self.roles.iter().filter(|role| !role.prefabs.is_empty() && role.place != Place::Hidden);
        roles.map(count).sum::<u32>() + u32::from(!self.start.is_empty())
    }

    pub(super) fn check_lists(&self, recipe: &Recipe) -> Result<(), Error> {
        for role in self.roles.iter().filter(|role| !role.prefabs.is_empty()) {
            let (supply, first) = (self.supply(&role.prefabs), role.prefabs[0]);
            if supply < role.count.low {
                let message = format!(
                    "{} rooms have the role {:?}, and the max of its prefabs allows {supply}",
                    role.count.low, role.text
                );
                return Err(Error::no_fit([role.key("count"), Prefabs::key(first, "max")], message)
                    .with_help(format!("count = {supply} would work, as would a higher max or more prefabs")));
            }
            self.check_depths(role, &role.prefabs, role.key("prefabs"))?;
        }
        if self.only_prefabs { self.check_pool(recipe) } else { Ok(()) }
    }

    /// Refuses a `list` of which no prefab may lie at any depth that a room of this role can have.
    fn check_depths(&self, role: &Role, list: &[PrefabId], key: String) -> Result<(), Error> {
        let least = if role.place == Place::Farthest { role.min_depth.max(2) } else { 1 };
        let suits = |&prefab: &PrefabId| {
            self.prefabs[prefab].depth.is_none_or(|depth| role.place != Place::Hidden && depth.high >= least)
        };
        let Some(&first) = list.first().filter(|_| !list.iter().any(suits)) else { return Ok(()) };
        let message = match role.place {
            Place::Hidden => {
                format!("{:?} is hidden, so it has no depth, and each of its prefabs needs one", role.text)
            }
            _ => format!("{:?} lies at depth {least} or more, which none of its prefabs allows", role.text),
        };
        Err(Error::no_fit([key, Prefabs::key(first, "depth"), role.key("place")], message)
            .with_help("leave out the depth of one of them"))
    }

    /// Refuses a pool that is too small for a level that is all prefabs.
    fn check_pool(&self, recipe: &Recipe) -> Result<(), Error> {
        // A layout's own tables may give any room its prefabs.
        if recipe.layout.nodes().any(|node| !node.prefabs.is_empty()) {
            return Ok(());
        }
        let (keys, supply) = (["rooms.prefabs", "rooms.only_prefabs"], self.supply(&self.pool));
        let own = self.rooms_with_lists(|role| role.count.high);
        let rooms = recipe.rooms.count.map(|count| count.low);
        let Some(&first) = self.pool.first() else {
            if rooms.is_some_and(|rooms| rooms <= own) || recipe.layout.kind() == "graph" && own > 0 {
                return Ok(());
            }
            let (what, help) = if recipe.rooms.prefabs.is_empty() {
                ("is empty".into(), "name some prefabs, or one of their tags, in rooms.prefabs")
            } else {
                (format!("has none for level {}", recipe.level), "look at their levels, max and weight")
            };
            return Err(
                Error::no_fit(keys, format!("every room must be a prefab, and the pool {what}")).with_help(help)
            );
        };
        if let Some(rooms) = rooms.filter(|rooms| rooms.saturating_sub(own) > supply) {
            let message = format!("each of {rooms} rooms must be a prefab, and their max allows {}", supply + own);
            return Err(Error::no_fit(["rooms.count".into(), Prefabs::key(first, "max")], message)
                .with_keys(keys)
                .with_help("ask for fewer rooms, raise a max, or add prefabs to the pool"));
        }
        let mut from_pool = self.roles.iter().filter(|role| role.prefabs.is_empty());
        from_pool.try_for_each(|role| self.check_depths(role, &self.pool, keys[0].into()))
    }
}
