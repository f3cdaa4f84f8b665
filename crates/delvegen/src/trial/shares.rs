//! Counts what levels have against what their recipe's shares and weights ask for.

use std::collections::{BTreeMap, BTreeSet};

use super::spawns::{self, Wish};
use crate::recipe::{Corridors, Flow, Graph, Grid, Layout, Prefab};
use crate::{Dungeon, Passage, Recipe, Room, Warning, Way};

/// A warning is due below four fifths of what was asked. This is a little more, as a sample may flatter.
const SHORT: f64 = 0.85;
/// A first glance must do better than this to end the trial.
const DOUBTFUL: f64 = 0.93;

/// Something that a recipe asks for a share of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share<'a> {
    Loops,
    Junctions,
    DeadEnds,
    LargeRooms,
    Shapes,
    Pool,
    /// A prefab of the pool, or of the `[[special]]` with this index.
    Weight(Option<usize>, &'a str),
    /// The `[[terrain]]` or `[[spawn]]` with this index.
    Terrain(usize),
    Spawn(usize, Wish),
}

#[derive(Clone, Copy, Default)]
struct Amounts {
    asked: f64,
    got: f64,
}

pub(super) struct Tally<'a> {
    recipe: &'a Recipe,
    amounts: BTreeMap<Share<'a>, Amounts>,
}

impl<'a> Tally<'a> {
    pub fn new(recipe: &'a Recipe) -> Self {
        Self { recipe, amounts: BTreeMap::new() }
    }

    /// Loops are judged only where the designer has set them.
    fn loops(&self) -> Option<f64> {
        let is_used = !matches!(self.recipe.layout, Layout::Graph(_) | Layout::Flow(_));
        let Corridors { loops, min_loop, .. } = self.recipe.corridors;
        (is_used && loops > 0.0 && (loops != Corridors::default().loops || min_loop.is_some())).then_some(loops)
    }

    fn junctions(&self) -> Option<f64> {
        Some(self.recipe.corridors.junctions).filter(|&share| share > 0.0 && self.recipe.layout.has_junctions())
    }

    /// The least number of them.
    fn dead_ends(&self) -> Option<f64> {
        let is_used = !matches!(self.recipe.layout, Layout::Grid(_));
        Some(self.recipe.corridors.dead_ends.low.into()).filter(|&count| is_used && count > 0.0)
    }

    fn large_rooms(&self) -> Option<f64> {
        let Layout::Grid(grid) = &self.recipe.layout else { return None };
        Some(grid.large_rooms).filter(|&share| share > 0.0 && share != Grid::default().large_rooms)
    }

    fn shapes(&self) -> Option<f64> {
        let is_used = !matches!(self.recipe.layout, Layout::Caves(_));
        Some(self.recipe.rooms.shapes.share()).filter(|&share| is_used && share > 0.0)
    }

    pub fn has_shares(&self) -> bool {
        let Recipe { rooms, special, terrain, spawn, .. } = self.recipe;
        self.loops().or(self.junctions()).or(self.dead_ends()).or(self.large_rooms()).or(self.shapes()).is_some()
            || !rooms.prefabs.is_empty()
            || !terrain.is_empty()
            || special.iter().any(|special| !special.prefabs.is_empty())
            || spawn.iter().any(spawns::has_wishes)
    }

    fn count(&mut self, share: Share<'a>, asked: f64, got: usize) {
        let amounts = self.amounts.entry(share).or_default();
        amounts.asked += asked;
        amounts.got += got as f64;
    }

    pub fn add(&mut self, dungeon: &Dungeon) {
        let ordinary: Vec<Room<'_>> = dungeon.rooms().filter(|room| room.role() == "normal").collect();
        self.add_passages(dungeon);
        if let Some(share) = self.large_rooms() {
            let large = ordinary.iter().filter(|room| room.cells().len() > 1).count();
            self.count(Share::LargeRooms, share * ordinary.len() as f64, large);
        }
        if let Some(share) = self.shapes() {
            let boxes = dungeon.rooms().filter(|room| room.prefab().is_none() && room.cells().len() < 2);
            let boxes = boxes.filter(|&room| self.recipe.start.is_none() || room != dungeon.start_room());
            let is_shaped = |room: &Room<'_>| room.tiles().count() < room.bounds().points().count();
            self.count(Share::Shapes, share * boxes.clone().count() as f64, boxes.filter(is_shaped).count());
        }
        self.add_prefabs(dungeon, ordinary);
        self.add_terrain(dungeon);
        spawns::count(dungeon, |index, wish, asked, got| self.count(Share::Spawn(index, wish), asked, got));
    }

    fn add_passages(&mut self, dungeon: &Dungeon) {
        let passages = dungeon.passages().filter(|passage| !passage.is_inner());
        if let Some(share) = self.loops() {
            let tree = dungeon.rooms().filter(|room| !room.is_hidden()).count() - 1;
            let is_plain =
                |passage: &Passage<'_>| !passage.is_secret() && passage.doors().all(|door| door.way() == Way::Both);
            let links: usize = passages.clone().filter(is_plain).map(|passage| passage.rooms().len() - 1).sum();
            self.count(Share::Loops, libm::round(share * tree as f64), links.saturating_sub(tree));
        }
        if let Some(share) = self.junctions() {
            let forks = passages.clone().filter(|passage| passage.rooms().len() > 2).count();
            self.count(Share::Junctions, share * passages.clone().count() as f64, forks);
        }
        if let Some(count) = self.dead_ends() {
            let ends: usize = passages.map(|passage| passage.dead_ends().len()).sum();
            self.count(Share::DeadEnds, count, ends.min(count as usize));
        }
    }

    fn add_prefabs(&mut self, dungeon: &Dungeon, mut ordinary: Vec<Room<'_>>) {
        let Recipe { rooms, special, layout, .. } = self.recipe;
        // The pool leaves alone a room of a graph that the designer has given a size or prefabs.
        let has_own = |room: &Room<'_>| {
            let node = layout.nodes().find(|node| room.name() == Some(&node.name));
            node.is_some_and(|node| !node.prefabs.is_empty() || (node.size.is_some() && room.prefab().is_none()))
        };
        // Where all rooms are prefabs, their doors count for more than their weights.
        if !rooms.prefabs.is_empty() && !rooms.only_prefabs {
            ordinary.retain(|room| !has_own(room));
            let drawn: Vec<&str> = ordinary.iter().filter_map(|room| room.prefab()).collect();
            self.count(Share::Pool, rooms.prefab_share * ordinary.len() as f64, drawn.len());
            // In a grid, a weight counts only among the prefabs for rooms of one shape, and any of those fits as well as another.
            if dungeon.grid().is_none() {
                self.add_weights(None, &rooms.prefabs, &drawn);
            }
        }
        for (index, table) in special.iter().enumerate().filter(|(_, table)| self.recipe.selects(table.levels)) {
            if special.iter().filter(|other| other.role == table.role && self.recipe.selects(other.levels)).count() == 1
            {
                let of_role = dungeon.rooms().filter(|room| room.role() == table.role && !has_own(room));
                self.add_weights(Some(index), &table.prefabs, &of_role.filter_map(Room::prefab).collect::<Vec<_>>());
            }
        }
    }

    /// Each prefab of a list is owed one room before any gets a second, and the rest by its weight.
    fn add_weights(&mut self, special: Option<usize>, list: &[String], drawn: &[&str]) {
        let (recipe, names) = (self.recipe, BTreeSet::from_iter(list));
        let is_listed = |prefab: &&Prefab| prefab.weight > 0.0 && prefab.names().any(|name| names.contains(name));
        let listed: Vec<&Prefab> =
            recipe.prefab.iter().filter(is_listed).filter(|prefab| recipe.selects(prefab.levels)).collect();
        let (total, repeats) =
            (listed.iter().map(|prefab| prefab.weight).sum::<f64>(), drawn.len().checked_sub(listed.len()));
        // One that keeps to some depths is meant to be rarer than its weight says.
        for prefab in listed.into_iter().filter(|prefab| prefab.depth.is_none()) {
            let share = prefab.weight / total;
            let first = || 1.0 - libm::pow(1.0 - share, drawn.len() as f64);
            let asked = repeats.map_or_else(first, |repeats| 1.0 + share * repeats as f64);
            let got = drawn.iter().filter(|&&name| name == prefab.name).count();
            self.count(Share::Weight(special, &prefab.name), asked.min(prefab.max.map_or(asked, f64::from)), got);
        }
    }

    fn add_terrain(&mut self, dungeon: &Dungeon) {
        for (index, terrain) in
            self.recipe.terrain.iter().enumerate().filter(|(_, terrain)| self.recipe.selects(terrain.levels))
        {
            if !terrain.has_coverage() || terrain.takes_walls() && terrain.one_of.is_some() {
                continue;
            }
            let is_kept_out = |room: &Room<'_>| {
                let purpose = self.recipe.decor.purpose.iter().find(|purpose| room.purpose() == Some(&purpose.name));
                purpose.is_some_and(|purpose| purpose.keeps_out(terrain, room.role() == "normal"))
            };
            let may_have = |room: &Room<'_>| {
                has_role(*room, &terrain.roles).unwrap_or(room.prefab().is_none()) && !is_kept_out(room)
            };
            let (mut floor, mut covered) = (0, 0);
            for at in dungeon.rooms().filter(may_have).flat_map(Room::tiles) {
                floor += 1;
                covered += usize::from(dungeon.terrain_at(at).is_some_and(|kind| kind.name == terrain.name));
            }
            self.count(Share::Terrain(index), terrain.coverage * f64::from(floor), covered);
        }
    }

    /// The shares that got less than this `part` of what they asked, by more than chance explains.
    fn short_of(&self, part: f64) -> impl Iterator<Item = (Share<'a>, Amounts)> {
        self.amounts.iter().map(|(&share, &amounts)| (share, amounts)).filter(
            move |&(share, Amounts { asked, got })| {
                // Only these are drawn one by one. The others are counted out, and vary little.
                let is_drawn = matches!(share, Share::Weight(..) | Share::LargeRooms);
                let needs_only_one = matches!(share, Share::Spawn(_, wish) if wish != Wish::Amount);
                let is_short = if needs_only_one { got == 0.0 } else { got < part * asked };
                asked >= 1.0 && is_short && (!is_drawn || got < asked - 2.0 * libm::sqrt(asked))
            },
        )
    }

    pub fn looks_short(&self) -> bool {
        let is_unsure = |(share, amounts): (&Share<'_>, &Amounts)| {
            matches!(share, Share::Weight(..)) && amounts.got < DOUBTFUL * amounts.asked - 1.0
        };
        self.short_of(DOUBTFUL).next().is_some() || self.amounts.iter().any(is_unsure)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let percents =
            self.short_of(SHORT).map(|(share, all)| (share, libm::round(100.0 * all.got / all.asked) as u32));
        // A list of prefabs gets one warning, for its rarest.
        let is_one_list = |a: &(Share<'_>, u32), b: &(Share<'_>, u32)| matches!((a.0, b.0), (Share::Weight(one, _), Share::Weight(other, _)) if one == other);
        let percents: Vec<_> = percents.collect();
        let worst = percents.chunk_by(is_one_list).filter_map(|list| list.iter().min_by_key(|(_, percent)| percent));
        worst.map(|&(share, percent)| self.warning(share, percent)).collect()
    }

    fn warning(&self, share: Share<'_>, percent: u32) -> Warning {
        let prefab_help = match self.recipe.layout {
            Layout::Grid(_) => {
                "too few rooms can hold such a prefab; give it door marks on more sides, or if it takes several cells, raise layout.large_rooms"
            }
            Layout::Flow(Flow { cell_size: Some(_), .. }) | Layout::Graph(Graph { cell_size: Some(_), .. }) => {
                "too few rooms can hold such a prefab; give it a door mark in the middle of each side"
            }
            _ => {
                "too few rooms can hold such a prefab; set a low rooms.count on a large map, so that each room has more space, or give it door marks on more sides"
            }
        };
        let (key, what, help) = match share {
            Share::Loops if self.recipe.corridors.min_loop.is_some() => (
                "corridors.min_loop".into(),
                "loops".into(),
                "no more that long fit between the rooms, locks and dead ends; lower it or corridors.loops, or add rooms",
            ),
            Share::Loops => (
                "corridors.loops".into(),
                "loops".into(),
                "no more fit between the rooms, locks and dead ends; ask for fewer of those, or more rooms",
            ),
            Share::Junctions => (
                "corridors.junctions".into(),
                "forks".into(),
                "only passages with no gate and no set length can fork, and they need rock between the rooms; lower it, or ask for fewer locks, or for fewer or smaller rooms",
            ),
            Share::DeadEnds => (
                "corridors.dead_ends".into(),
                "dead ends".into(),
                "each needs a corridor with rock beside it; lower it, or leave more space between the rooms",
            ),
            Share::LargeRooms => (
                "layout.large_rooms".into(),
                "large rooms".into(),
                "no more fit; allow more cells, or ask for fewer special rooms",
            ),
            Share::Shapes => (
                "rooms.shapes".into(),
                "shaped rooms".into(),
                "a shape needs sides of 5, and 2 more than corridors.width; raise the least of rooms.size (on cells, layout.cell_size), or narrow the corridors",
            ),
            Share::Pool => ("rooms.prefab_share".into(), "rooms from the pool".into(), prefab_help),
            Share::Weight(special, name) => {
                let key = special.map_or("rooms.prefabs".into(), |index| format!("special[{index}].prefabs"));
                (key, format!("rooms of the prefab {name:?}"), prefab_help)
            }
            Share::Terrain(index) => (
                format!("terrain[{index}].coverage"),
                format!("{:?}", self.recipe.terrain[index].name),
                "ways, margins and other terrain take the rest; lower the coverage",
            ),
            Share::Spawn(index, wish) => return spawns::warning(self.recipe, index, wish, percent),
        };
        let reason = format!("levels get about {percent}% of the {what} that this asks for");
        Warning::new(reason).with_keys::<String>([key]).with_help(help)
    }
}

/// Whether a room has one of `roles`, if any are given.
pub(super) fn has_role(room: Room<'_>, roles: &[String]) -> Option<bool> {
    (!roles.is_empty()).then(|| roles.iter().any(|role| role == room.role()))
}
