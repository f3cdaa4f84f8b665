//! What each layer and tile is for, going by where the artist put it: ground, the walls' own pieces, or ornament.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use delvegen::Direction;

use super::Example;
use super::context::{Context, Kind};
use crate::art::artwork::{Artwork, Tile};
use crate::art::cells::{FLIPS, Gid};

/// A layer is ground if it has a tile on more than one in this many tiles of open floor.
const GROUND_SHARE: u32 = 4;

/// For each kind and context: how many examples there are, and how many of them have a tile on each layer.
struct Fills(HashMap<(Kind, Context), (u32, BTreeMap<u8, u32>)>);

impl Fills {
    fn of(art: &Artwork, examples: &[Example], key: fn(Context) -> Context) -> Self {
        let mut fills = Self(HashMap::new());
        for example in examples {
            let (count, layers) = fills.0.entry((example.kind, key(example.context))).or_default();
            *count += 1;
            example.tiles(art).iter().for_each(|tile| *layers.entry(tile.layer).or_default() += 1);
        }
        fills
    }

    fn is_mostly_empty(&self, kind: Kind, context: Context, layer: u8) -> bool {
        self.0.get(&(kind, context)).is_some_and(|(count, layers)| 2 * layers.get(&layer).unwrap_or(&0) <= *count)
    }
}

pub(crate) struct Habits {
    fills: Fills,
    /// By layer.
    pub is_ground: Vec<bool>,
    /// The tiles that are put here and there, such as torches and bones, and not wherever the walls call for them.
    ornaments: BTreeSet<Gid>,
}

impl Habits {
    pub(super) fn of(art: &Artwork, examples: &[Example]) -> Self {
        let is_ground = ground_layers(art, &Fills::of(art, examples, Context::neighbours));
        // Not by the whole context, or a torch that always stands near a door would pass for a piece of the floor.
        let mut habits =
            Self { fills: Fills::of(art, examples, Context::piece), is_ground, ornaments: BTreeSet::new() };
        // On whichever layer: a piece of wall that once covers an old door is no ornament.
        let mut leanings: BTreeMap<Gid, i64> = BTreeMap::new();
        for example in examples {
            for (height, &tile) in example.tiles(art).iter().enumerate() {
                let is_ornament = height > 0 && habits.is_extra(example, tile) && stands_alone(art, example, tile);
                *leanings.entry(tile.gid & !FLIPS).or_default() += if is_ornament { 1 } else { -1 };
            }
        }
        habits.ornaments.extend(leanings.into_iter().filter(|&(_, leaning)| leaning >= 0).map(|(tile, _)| tile));
        habits
    }

    pub fn is_ornament(&self, tile: Tile) -> bool {
        self.ornaments.contains(&(tile.gid & !FLIPS))
    }

    pub fn is_ground_tile(&self, kind: Kind, tile: Tile) -> bool {
        kind.is_open() && self.is_ground[usize::from(tile.layer)]
    }

    /// Whether an example has a piece of something larger on it, such as a table or a rug, which is no use by itself.
    pub(super) fn has_fragment(&self, art: &Artwork, example: &Example) -> bool {
        let mut above = example.tiles(art).iter().skip(1);
        above.any(|&tile| self.is_extra(example, tile) && !self.is_ornament(tile) && !stands_alone(art, example, tile))
    }

    /// Whether a tile is on a layer that is mostly empty in such places.
    fn is_extra(&self, example: &Example, tile: Tile) -> bool {
        !self.is_ground_tile(example.kind, tile)
            && example.kind != Kind::Door
            && self.fills.is_mostly_empty(example.kind, example.context.piece(), tile.layer)
    }
}

fn ground_layers(art: &Artwork, fills: &Fills) -> Vec<bool> {
    let floors = || fills.0.iter().filter(|((kind, _), _)| *kind == Kind::Floor);
    // Along walls there are shadows too, so that floor counts only if there is no other.
    let has_inner = floors().any(|((_, context), _)| context.is_all_open());
    let (mut total, mut filled) = (0, vec![0; art.layers.len()]);
    for (_, (count, layers)) in floors().filter(|((_, context), _)| context.is_all_open() || !has_inner) {
        total += count;
        layers.iter().for_each(|(&layer, count)| filled[usize::from(layer)] += count);
    }
    filled.into_iter().map(|count| GROUND_SHARE * count > total).collect()
}

/// Whether a picture is whole in one tile: beside it is neither its twin nor its neighbour from the sheet.
fn stands_alone(art: &Artwork, example: &Example, tile: Tile) -> bool {
    Direction::ALL.map(Direction::step).into_iter().all(|step| {
        let beside = &art.stacks[art.rooms[example.room].stack(example.at + step)];
        let mut beside = beside.iter().filter(|other| other.layer == tile.layer);
        beside.all(|other| other.gid != tile.gid && !art.are_apart_by(tile.gid, other.gid, step))
    })
}
