//! Learns from the rooms which tiles the artist uses in which surroundings, and how often.
//!
//! Every tile of every room is an example. A tile of a level takes one of the examples whose surroundings are the most
//! like its own. Floor is learned in two halves: the ground, by material, and the shadows that lie on it. Ornaments are
//! learned apart, from fewer of the tiles around, since each is seen too seldom to tell more.

mod context;
mod habits;
mod materials;
mod ornaments;
mod patterns;
mod reading;

use std::collections::BTreeMap;

use delvegen::Point;

pub(crate) use self::context::{Context, Kind, Kinds, Window};
use self::habits::Habits;
use self::materials::Paved;
use self::ornaments::Ornaments;
pub(crate) use self::patterns::ONWARD;
pub(crate) use self::reading::{Reading, Surround};
use super::artwork::{Artwork, Stack, Stacks, Tile};
use super::cells::FLIP_X;
use super::model::Part;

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

pub(crate) struct Lessons {
    pub reading: Reading,
    pub window: Window,
    /// The stacks that [`Choices`] name.
    pub stacks: Stacks,
    /// Under each context, and whether they are mirrored, with how often each was drawn.
    examples: BTreeMap<Need, BTreeMap<(Context, bool), BTreeMap<Stack, u32>>>,
    pub habits: Habits,
    ornaments: Ornaments,
    pub followers: [BTreeMap<Tile, Tile>; 2],
    /// The materials that rooms are paved with up to their walls, each with its area. That of corridors is first.
    pub materials: Vec<(u32, u32)>,
}

/// One tile of one room.
struct Example {
    room: usize,
    at: Point,
    kind: Kind,
    context: Context,
}

impl Example {
    fn tiles<'a>(&self, art: &'a Artwork) -> &'a [Tile] {
        &art.stacks[art.rooms[self.room].stack(self.at)]
    }
}

impl Lessons {
    pub fn from(art: &Artwork) -> Self {
        let reading = Reading::of(art);
        let window = Window::new(reading.depths);
        let examples = examples(art, &reading, &window);
        let habits = Habits::of(art, &examples);
        let materials = materials::sort(&art.rooms, &paving(art, &examples, &habits.is_ground));
        let mut lessons = Self {
            reading,
            window,
            stacks: Stacks::new(),
            examples: BTreeMap::new(),
            habits,
            ornaments: Ornaments::default(),
            followers: patterns::followers(art),
            materials: Vec::new(),
        };
        // For each material, its tiles along walls, and all its tiles.
        let mut areas: BTreeMap<u32, [u32; 2]> = BTreeMap::new();
        for example @ &Example { room, at, kind, context } in &examples {
            let (habits, door_tiles) = (&lessons.habits, &lessons.reading.door_tiles);
            let is_ground = |tile: &&Tile| habits.is_ground_tile(kind, **tile) && !door_tiles.contains(tile);
            let (ground, rest): (Vec<Tile>, Vec<Tile>) = example.tiles(art).iter().partition(is_ground);
            let (ornaments, rest): (Vec<Tile>, Vec<Tile>) = rest.iter().partition(|&&tile| habits.is_ornament(tile));
            if !habits.has_fragment(art, example) {
                lessons.ornaments.add(kind, context, lessons.stacks.add(&ornaments));
                lessons.add(Need::Kind(kind), (context, false), &rest);
                // Floor is not mirrored, as its shadows would fall the wrong way.
                if !kind.is_open() && rest.iter().all(|&tile| art.keeps_to_its_place(tile)) {
                    let mirrored: Vec<Tile> =
                        rest.iter().map(|&tile| Tile { gid: tile.gid ^ FLIP_X, ..tile }).collect();
                    lessons.add(Need::Kind(kind), (lessons.window.mirrored(context), true), &mirrored);
                }
            }
            if let Some(index) = art.rooms[room].index(at).filter(|_| kind == Kind::Floor && !ground.is_empty()) {
                let material = materials[room][index];
                lessons.add(Need::Ground(material), (context, false), &ground);
                let [along_walls, all] = areas.entry(material).or_default();
                (*along_walls, *all) = (*along_walls + u32::from(!context.is_all_open()), *all + 1);
            }
        }
        // A rug keeps away from the walls, and is no floor for a whole room.
        let mut areas: Vec<_> =
            areas.into_iter().filter(|&(_, [along_walls, all])| along_walls >= all.isqrt()).collect();
        areas.sort_by_key(|&(_, [along_walls, _])| std::cmp::Reverse(along_walls));
        lessons.materials = areas.into_iter().map(|(material, [_, all])| (material, all)).collect();
        lessons
    }

    fn add(&mut self, need: Need, context: (Context, bool), tiles: &[Tile]) {
        let stack = self.stacks.add(tiles);
        *self.examples.entry(need).or_default().entry(context).or_default().entry(stack).or_default() += 1;
    }

    /// The examples whose context is nearest to this one.
    pub fn choices(&self, need: Need, context: Context) -> Choices {
        if let Need::Ornament(kind) = need {
            return Choices { stacks: self.ornaments.choices(kind, context), contexts: Vec::new() };
        }
        let examples = self.examples.get(&need).into_iter().flatten();
        let cost = |&(example, is_mirrored): &(Context, bool)| {
            let suits = need != Need::Kind(Kind::Door) || context.is_same_door(example);
            suits.then(|| self.window.cost(context, example) + MIRRORING * u32::from(is_mirrored))
        };
        let costs: Vec<_> = examples.filter_map(|example| Some((cost(example.0)?, example))).collect();
        let least = costs.iter().map(|&(cost, _)| cost).min();
        let (mut stacks, mut contexts) = (BTreeMap::<Stack, u32>::new(), Vec::new());
        for (_, (&(context, _), drawn)) in costs.into_iter().filter(|&(cost, _)| Some(cost) == least) {
            drawn.iter().for_each(|(&stack, count)| *stacks.entry(stack).or_default() += count);
            contexts.push(context);
        }
        Choices { stacks: stacks.into_iter().collect(), contexts }
    }
}

fn examples(art: &Artwork, reading: &Reading, window: &Window) -> Vec<Example> {
    let mut examples = Vec::new();
    for (index, (room, kinds)) in art.rooms.iter().zip(&reading.kinds).enumerate() {
        for at in room.bounds.points().filter(|&at| !matches!(room.part(at), Part::Taken | Part::Beyond)) {
            let (kind, tiles) = (kinds.get(at), &art.stacks[room.stack(at)]);
            // A door that the artist painted on a wall for show would promise a way that is not there.
            let is_false_door = kind != Kind::Door && tiles.iter().any(|tile| reading.door_tiles.contains(tile));
            // What marks a door in the editor has no place in a plain wall.
            let is_marked =
                kind != Kind::Door && room.part(at) == Part::Door && tiles.iter().any(|&it| !art.is_seen(it));
            if !is_false_door && !is_marked {
                examples.push(Example {
                    room: index,
                    at,
                    kind,
                    context: window.context(|offset| kinds.get(at + offset)),
                });
            }
        }
    }
    examples
}

fn paving(art: &Artwork, examples: &[Example], is_ground: &[bool]) -> Vec<Vec<Option<Paved>>> {
    let mut paving: Vec<Vec<Option<Paved>>> = art.rooms.iter().map(|room| vec![None; room.parts.len()]).collect();
    for &Example { room, at, context, .. } in examples.iter().filter(|example| example.kind == Kind::Floor) {
        let mut tiles = art.stacks[art.rooms[room].stack(at)].iter().copied();
        let top = tiles.rfind(|&tile| is_ground[usize::from(tile.layer)] && art.is_seen(tile));
        if let Some(index) = art.rooms[room].index(at) {
            paving[room][index] = top.map(|tile| Paved { tile, is_inner: context.is_all_open() });
        }
    }
    paving
}
