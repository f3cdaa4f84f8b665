//! Learns from the rooms which tiles the artist uses in which surroundings, and how often.
//!
//! Every tile of every room is an example. A tile of a level takes one of the examples whose surroundings are the most
//! like its own. Floor is learned in two halves: the ground, by material, and the shadows and litter that lie on it.

mod context;
mod materials;
mod patterns;
mod reading;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use delvegen::{Direction, Point};

pub(crate) use self::context::{Context, Kind, Kinds, Window};
use self::materials::Paved;
pub(crate) use self::patterns::ONWARD;
pub(crate) use self::reading::{Reading, Surround};
use super::artwork::{Artwork, DrawnRoom, Stack, Stacks, Tile};
use super::model::Part;

/// A layer is ground if it has a tile on more than one in this many tiles of open floor.
const GROUND_SHARE: u32 = 4;

/// What a tile needs an example of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Need {
    /// All layers. For floor, only those above the ground.
    Kind(Kind),
    /// The ground of this material.
    Ground(u32),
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
    examples: BTreeMap<Need, BTreeMap<Context, BTreeMap<Stack, u32>>>,
    /// By layer.
    pub is_ground: Vec<bool>,
    /// The tiles that are mostly put here and there, and not wherever the walls call for them.
    pub ornaments: BTreeSet<Tile>,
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

/// How many examples have one kind and context, and how many of those have a tile on each layer.
type Fill = (u32, BTreeMap<u8, u32>);

impl Lessons {
    pub fn from(art: &Artwork) -> Self {
        let reading = Reading::of(art);
        let window = Window::new(reading.depths);
        let examples = examples(art, &reading, &window);
        let tiles = |example: &Example| &art.stacks[art.rooms[example.room].stack(example.at)];
        let mut fills: HashMap<(Kind, Context), Fill> = HashMap::new();
        for example in &examples {
            let (count, layers) = fills.entry((example.kind, example.context)).or_default();
            *count += 1;
            tiles(example).iter().for_each(|tile| *layers.entry(tile.layer).or_default() += 1);
        }
        let is_ground = ground_layers(art, &fills);
        let materials = materials::sort(&art.rooms, &paving(art, &examples, &is_ground));

        let mut lessons = Self {
            reading,
            window,
            stacks: Stacks::new(),
            examples: BTreeMap::new(),
            is_ground,
            ornaments: BTreeSet::new(),
            followers: patterns::followers(art),
            materials: Vec::new(),
        };
        // For each tile, its uses as an ornament less its other uses.
        let mut leanings: BTreeMap<Tile, i64> = BTreeMap::new();
        // For each material, its tiles along walls, and all its tiles.
        let mut areas: BTreeMap<u32, [u32; 2]> = BTreeMap::new();
        for example @ &Example { room, at, kind, context } in &examples {
            let (count, layers) = &fills[&(kind, context)];
            let (mut ground, mut rest) = (Vec::new(), Vec::new());
            for (height, &tile) in tiles(example).iter().enumerate() {
                let is_ground = kind == Kind::Floor && lessons.is_ground[usize::from(tile.layer)];
                let is_ornament = !is_ground && height > 0 && 2 * layers[&tile.layer] <= *count;
                *leanings.entry(tile).or_default() += if is_ornament { 1 } else { -1 };
                if is_ground {
                    ground.push(tile);
                } else if !is_ornament || stands_alone(art, &art.rooms[room], at, tile) {
                    rest.push(tile);
                }
            }
            lessons.add(Need::Kind(kind), context, &rest);
            if let Some(index) = art.rooms[room].index(at).filter(|_| !ground.is_empty()) {
                let material = materials[room][index];
                lessons.add(Need::Ground(material), context, &ground);
                let [along_walls, all] = areas.entry(material).or_default();
                (*along_walls, *all) = (*along_walls + u32::from(!context.is_all_open()), *all + 1);
            }
        }
        lessons.ornaments = leanings.into_iter().filter(|&(_, leaning)| leaning > 0).map(|(tile, _)| tile).collect();
        // A rug keeps away from the walls, and is no floor for a whole room.
        let mut areas: Vec<_> =
            areas.into_iter().filter(|&(_, [along_walls, all])| along_walls >= all.isqrt()).collect();
        areas.sort_by_key(|&(_, [along_walls, _])| std::cmp::Reverse(along_walls));
        lessons.materials = areas.into_iter().map(|(material, [_, all])| (material, all)).collect();
        lessons
    }

    fn add(&mut self, need: Need, context: Context, tiles: &[Tile]) {
        let stack = self.stacks.add(tiles);
        *self.examples.entry(need).or_default().entry(context).or_default().entry(stack).or_default() += 1;
    }

    /// The examples whose context is nearest to this one.
    pub fn choices(&self, need: Need, context: Context) -> Choices {
        let examples = self.examples.get(&need).into_iter().flatten();
        let suits = |&(&example, _): &(&Context, _)| need != Need::Kind(Kind::Door) || context.is_same_door(example);
        let costs: Vec<_> =
            examples.filter(suits).map(|example| (self.window.cost(context, *example.0), example)).collect();
        let least = costs.iter().map(|&(cost, _)| cost).min();
        let (mut stacks, mut contexts) = (BTreeMap::<Stack, u32>::new(), Vec::new());
        for (_, (&context, drawn)) in costs.into_iter().filter(|&(cost, _)| Some(cost) == least) {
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
                examples.push(Example { room: index, at, kind, context: window.context(kinds, at) });
            }
        }
    }
    examples
}

fn ground_layers(art: &Artwork, fills: &HashMap<(Kind, Context), Fill>) -> Vec<bool> {
    let floors = || fills.iter().filter(|((kind, _), _)| *kind == Kind::Floor);
    // Along walls there are shadows too, so that floor counts only if there is no other.
    let has_inner = floors().any(|((_, context), _)| context.is_all_open());
    let (mut total, mut filled) = (0, vec![0; art.layers.len()]);
    for (_, (count, layers)) in floors().filter(|((_, context), _)| context.is_all_open() || !has_inner) {
        total += count;
        layers.iter().for_each(|(&layer, count)| filled[usize::from(layer)] += count);
    }
    filled.into_iter().map(|count| GROUND_SHARE * count > total).collect()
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

/// Whether an ornament is whole in one tile, and not a piece of a table or a rug.
fn stands_alone(art: &Artwork, room: &DrawnRoom, at: Point, tile: Tile) -> bool {
    Direction::ALL.map(Direction::step).into_iter().all(|step| {
        let mut beside = art.stacks[room.stack(at + step)].iter().filter(|other| other.layer == tile.layer);
        beside.all(|other| other.gid != tile.gid && !art.are_apart_by(tile.gid, other.gid, step))
    })
}
