//! A dungeon that keeps every other guarantee, and what is known of it.

use std::collections::{BTreeMap, BTreeSet};

use super::depths::Depths;
use super::graph::Shape;
use super::links::{self, Link};
use crate::recipe::{Key, Layout, LegendEntry, LinkDoor, Node, Prefab, Span, Special};
use crate::verify::Floorplan;
use crate::verify::digraph::Lists;
use crate::verify::parts::Parts;
use crate::{Dungeon, Point, Recipe, Room};

pub(super) struct Subject<'a> {
    pub dungeon: &'a Dungeon,
    pub recipe: &'a Recipe,
    pub plan: &'a Floorplan,
    pub parts: &'a Parts,
    /// The free floor in pockets and behind secret inner doors.
    pub apart: &'a BTreeSet<Point>,
    pub links: Vec<Link<'a>>,
    /// The numbers of each room's links.
    links_of_room: Lists,
    pub depths: Depths,
    pub shape: Shape<'a>,
    pub key_tables: BTreeMap<&'a str, &'a Key>,
    /// The settings of each region.
    pub regions: Vec<Recipe>,
    prefabs: BTreeMap<&'a str, &'a Prefab>,
    /// The `[[special]]` tables of this level, by role.
    specials: BTreeMap<&'a str, Vec<&'a Special>>,
}

impl<'a> Subject<'a> {
    /// It has no shape yet.
    pub fn new(dungeon: &'a Dungeon, plan: &'a Floorplan, parts: &'a Parts, apart: &'a BTreeSet<Point>) -> Self {
        let (recipe, links) = (dungeon.recipe(), links::all(dungeon));
        let ends = links.iter().enumerate();
        let ends =
            ends.flat_map(|(number, link)| link.rooms().into_iter().map(move |room| [room.id() as usize, number]));
        let mut specials = BTreeMap::<_, Vec<_>>::new();
        for special in
            recipe.special.iter().filter(|special| special.levels.is_none_or(|levels| levels.contains(recipe.level)))
        {
            specials.entry(special.role.as_str()).or_default().push(special);
        }
        Self {
            dungeon,
            recipe,
            plan,
            parts,
            apart,
            links_of_room: Lists::new(dungeon.rooms.len(), ends),
            depths: Depths::of(dungeon, &links),
            links,
            shape: Shape::default(),
            key_tables: recipe.key.iter().map(|table| (table.name.as_str(), table)).collect(),
            prefabs: recipe.prefab.iter().map(|prefab| (prefab.name.as_str(), prefab)).collect(),
            regions: recipe.region.iter().map(|region| recipe.of_region(region)).collect(),
            specials,
        }
    }

    /// The index of a room's region in the recipe.
    pub fn region_of(&self, room: Room<'_>) -> Option<usize> {
        self.recipe.region.iter().position(|region| Some(region.name.as_str()) == room.region())
    }

    /// What sets a room's layout, size and pool: its region, or else the recipe.
    pub fn settings(&self, room: Room<'_>) -> &Recipe {
        self.region_of(room).map_or(self.recipe, |region| &self.regions[region])
    }

    /// Whether the layout may have gates, keys and styles of its own that the recipe does not tie to any room.
    pub fn may_add_gates(&self) -> bool {
        matches!(self.recipe.layout, Layout::Flow(_) | Layout::Custom)
    }

    /// A room's settings in a graph.
    pub fn node(&self, room: Room<'_>) -> Option<&'a Node> {
        self.shape.nodes.get(room.id() as usize).copied().flatten()
    }

    /// The keys that a graph puts in a room. Of a run, only the first room has any.
    pub fn holds(&self, room: Room<'_>) -> &'a [String] {
        self.node(room).filter(|node| room.name() == Some(&node.name)).map_or(&[], |node| &node.holds)
    }

    /// The settings in a graph of the link with this number.
    pub fn door(&self, link: usize) -> Option<&'a LinkDoor> {
        self.shape.doors.get(link).copied().flatten()
    }

    pub fn links_of(&self, room: Room<'_>) -> impl Iterator<Item = Link<'a>> {
        self.links_of_room[room.id() as usize].iter().map(|&number| self.links[number])
    }

    /// Whether a link of `room` comes from nearer the start. Each link of a hidden room does.
    pub fn is_way_in(&self, link: Link<'_>, room: Room<'_>) -> bool {
        let depth = |room: Room<'_>| self.depths.from_start[room.id() as usize];
        let comes_from = |other: Room<'_>| {
            depth(other).is_some() && depth(other) < depth(room) && link.leads(self.dungeon, other, room)
        };
        room.is_hidden() || link.rooms().into_iter().any(comes_from)
    }

    /// The tables that a room may have come from, by its role.
    pub fn specials(&self, room: Room<'_>) -> impl Iterator<Item = &'a Special> + Clone + use<'a, '_> {
        self.specials.get(room.role()).into_iter().flatten().copied()
    }

    pub fn is_on_this_level(&self, levels: Option<Span<u32>>) -> bool {
        levels.is_none_or(|levels| levels.contains(self.recipe.level))
    }

    /// The prefab that a room is drawn from.
    pub fn prefab(&self, room: Room<'_>) -> Option<&'a Prefab> {
        self.prefabs.get(room.prefab()?).copied()
    }

    /// Whether a room is drawn from a prefab that a list has, by name or by tag.
    pub fn is_drawn_from(&self, room: Room<'_>, list: &[String]) -> bool {
        self.prefab(room)
            .is_some_and(|prefab| list.iter().any(|name| *name == prefab.name || prefab.tags.contains(name)))
    }

    /// The legend of the prefab that a room is drawn from.
    pub fn legend(&self, room: Room<'_>) -> impl Iterator<Item = &'a LegendEntry> + use<'a> {
        self.prefab(room).into_iter().flat_map(|prefab| prefab.legend.values())
    }
}
