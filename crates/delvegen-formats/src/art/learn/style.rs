//! The examples of one style of room, sorted by what they are examples of.

use std::collections::BTreeMap;

use super::context::{Context, Kind, Window};
use super::examples::{self, Example};
use super::habits::Habits;
use super::ornaments::Ornaments;
use super::reading::Reading;
use super::{materials, patterns};
use crate::art::artwork::{Artwork, DrawnRoom, Stack, Stacks, Tile};
use crate::art::cells::FLIP_X;

/// What it costs to take an example mirrored: less than any difference in the eight tiles around.
const MIRRORING: u32 = 12;

/// What a tile needs an example of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Need {
    /// All but its ornaments, and for floor or a door, its ground.
    Kind(Kind),
    /// The ground of this material.
    Ground(u32),
    Ornament(Kind),
}

/// The examples that suit a tile best.
#[derive(Default)]
pub(crate) struct Choices {
    /// Each with how often it was drawn.
    pub stacks: Vec<(Stack, u32)>,
    /// The contexts that they were drawn in.
    pub contexts: Vec<Context>,
}

/// Each stack with how often it was drawn.
type Counts = BTreeMap<Stack, u32>;

pub(crate) struct Style {
    /// The stacks that [`Choices`] name.
    pub stacks: Stacks,
    /// Under each context, and whether they are mirrored.
    examples: BTreeMap<Need, BTreeMap<(Context, bool), Counts>>,
    pub habits: Habits,
    ornaments: Ornaments,
    pub followers: [BTreeMap<Tile, Tile>; 2],
    /// The materials that rooms are paved with up to their walls, each with its area. That of corridors is first.
    pub materials: Vec<(u32, u32)>,
}

impl Style {
    /// `members` are indices into the artwork's rooms.
    pub(super) fn of(art: &Artwork, reading: &Reading, window: &Window, members: &[usize]) -> Self {
        let rooms: Vec<&DrawnRoom> = members.iter().map(|&room| &art.rooms[room]).collect();
        let examples = examples::of(art, reading, window, members);
        let mut style = Self {
            stacks: Stacks::new(),
            examples: BTreeMap::new(),
            habits: Habits::of(art, &examples),
            ornaments: Ornaments::default(),
            followers: patterns::followers(art, &rooms),
            materials: Vec::new(),
        };
        examples.iter().for_each(|example| style.add_example(art, reading, window, example));
        style.add_ground(&examples, materials::sort(art, &rooms, &examples));
        style
    }

    fn add_example(&mut self, art: &Artwork, reading: &Reading, window: &Window, example: &Example<'_>) {
        if self.habits.has_fragment(art, example) {
            return;
        }
        let &Example { kind, context, .. } = example;
        let above =
            example.tiles.iter().filter(|&&tile| !example.is_ground(tile) || reading.door_tiles.contains(&tile));
        let (ornaments, rest): (Vec<Tile>, Vec<Tile>) = above.partition(|&&tile| self.habits.is_ornament(tile));
        self.ornaments.add(kind, context, self.stacks.add(&ornaments));
        self.add(Need::Kind(kind), (context, false), &rest);
        // Floor is not mirrored, as its shadows would fall the wrong way.
        if !kind.is_open() && rest.iter().all(|&tile| art.keeps_to_its_place(tile)) {
            let mirrored: Vec<Tile> = rest.iter().map(|&tile| Tile { gid: tile.gid ^ FLIP_X, ..tile }).collect();
            self.add(Need::Kind(kind), (window.mirrored(context), true), &mirrored);
        }
    }

    /// `materials` has that of each tile of each room.
    fn add_ground(&mut self, examples: &[Example<'_>], materials: Vec<Vec<u32>>) {
        // For each material, its tiles along walls, and all its tiles.
        let mut areas: BTreeMap<u32, [u32; 2]> = BTreeMap::new();
        for example in examples.iter().filter(|example| example.kind == Kind::Floor) {
            let ground: Vec<Tile> = example.tiles.iter().copied().filter(|&tile| example.is_ground(tile)).collect();
            if let Some(index) = example.room.index(example.at).filter(|_| !ground.is_empty()) {
                let material = materials[example.member][index];
                self.add(Need::Ground(material), (example.context, false), &ground);
                let [along_walls, all] = areas.entry(material).or_default();
                (*along_walls, *all) = (*along_walls + u32::from(!example.context.is_all_open()), *all + 1);
            }
        }
        let mut areas = Vec::from_iter(areas);
        areas.sort_by_key(|&(_, [along_walls, _])| std::cmp::Reverse(along_walls));
        // A rug keeps away from the walls, and a bridge is rare. Neither is a floor for a whole room.
        let most = areas.first().map_or(0, |&(_, [along_walls, _])| along_walls);
        areas.retain(|&(_, [along_walls, all])| along_walls >= all.isqrt().max(most / 8).min(most));
        self.materials = areas.into_iter().map(|(material, [_, all])| (material, all)).collect();
    }

    fn add(&mut self, need: Need, context: (Context, bool), tiles: &[Tile]) {
        let stack = self.stacks.add(tiles);
        *self.examples.entry(need).or_default().entry(context).or_default().entry(stack).or_default() += 1;
    }

    /// The examples whose context is nearest to this one.
    pub fn choices(&self, window: &Window, need: Need, context: Context) -> Choices {
        if let Need::Ornament(kind) = need {
            return Choices { stacks: self.ornaments.choices(kind, context), contexts: Vec::new() };
        }
        let examples = self.examples.get(&need).into_iter().flatten();
        let cost = |&(example, is_mirrored): &(Context, bool)| {
            let suits = need != Need::Kind(Kind::Door) || context.is_same_door(example);
            suits.then(|| window.cost(context, example) + MIRRORING * u32::from(is_mirrored))
        };
        let costs: Vec<_> = examples.filter_map(|example| Some((cost(example.0)?, example))).collect();
        let least = costs.iter().map(|&(cost, _)| cost).min();
        let (mut stacks, mut contexts) = (Counts::new(), Vec::new());
        for (_, (&(context, _), drawn)) in costs.into_iter().filter(|&(cost, _)| Some(cost) == least) {
            drawn.iter().for_each(|(&stack, count)| *stacks.entry(stack).or_default() += count);
            contexts.push(context);
        }
        Choices { stacks: stacks.into_iter().collect(), contexts }
    }
}
