//! Tells ornaments from the pieces of walls and floors, going by where the artist put each.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use delvegen::Direction;

use super::context::{Context, Kind};
use super::examples::Example;
use crate::art::artwork::{Artwork, Tile};
use crate::art::cells::{FLIPS, Gid};

/// A tile of wall is rare if it is in fewer than one in this many of the places where it could be.
const RARE: u32 = 16;

/// For each kind and sort of piece: how many examples there are, and how many of them have a tile on each layer.
struct Fills(HashMap<(Kind, Context), (u32, BTreeMap<u8, u32>)>);

impl Fills {
    fn of(examples: &[Example<'_>]) -> Self {
        let mut fills = Self(HashMap::new());
        for example in examples {
            let (count, layers) = fills.0.entry((example.kind, example.context.piece())).or_default();
            *count += 1;
            example.tiles.iter().for_each(|tile| *layers.entry(tile.layer).or_default() += 1);
        }
        fills
    }

    fn is_mostly_empty(&self, kind: Kind, context: Context, layer: u8) -> bool {
        self.0.get(&(kind, context)).is_some_and(|(count, layers)| 2 * layers.get(&layer).unwrap_or(&0) <= *count)
    }
}

pub(crate) struct Habits {
    fills: Fills,
    /// For each context of wall: how many examples there are, and how many have each tile on top.
    tops: HashMap<Context, (u32, HashMap<Gid, u32>)>,
    /// The tiles that are put here and there, such as torches and bones, and not wherever the walls call for them.
    ornaments: BTreeSet<Gid>,
}

impl Habits {
    pub(super) fn of(art: &Artwork, examples: &[Example<'_>]) -> Self {
        // Not by the whole context, or a torch that always stands near a door would pass for a piece of the floor.
        let mut habits = Self { fills: Fills::of(examples), tops: HashMap::new(), ornaments: BTreeSet::new() };
        for example in examples.iter().filter(|example| example.kind == Kind::Wall) {
            let (count, tops) = habits.tops.entry(example.context).or_default();
            *count += 1;
            example.tiles.last().into_iter().for_each(|top| *tops.entry(top.gid).or_default() += 1);
        }
        // On whichever layer: a piece of wall that once covers an old door is no ornament.
        let mut leanings: BTreeMap<Gid, i64> = BTreeMap::new();
        for example in examples {
            for (height, &tile) in example.tiles.iter().enumerate() {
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

    /// Whether an example has a piece of something larger on it, such as a table or a rug, which is no use by itself.
    pub(super) fn has_fragment(&self, art: &Artwork, example: &Example<'_>) -> bool {
        let mut above = example.tiles.iter().skip(1);
        let is_piece = |tile: Tile| !self.is_ornament(tile) && !stands_alone(art, example, tile);
        above.any(|&tile| self.is_extra(example, tile) && is_piece(tile))
            || example.tiles.last().is_some_and(|&top| self.is_rare_wall(example, top) && is_piece(top))
    }

    /// A large picture may be on the walls' own layer, as a fireplace or a door for show is.
    fn is_rare_wall(&self, example: &Example<'_>, top: Tile) -> bool {
        let tops = self.tops.get(&example.context).filter(|_| example.kind == Kind::Wall);
        tops.is_some_and(|(count, tops)| RARE * tops.get(&top.gid).unwrap_or(&0) < *count)
    }

    /// Whether a tile is on a layer that is mostly empty in such places.
    fn is_extra(&self, example: &Example<'_>, tile: Tile) -> bool {
        !example.is_ground(tile)
            && example.kind != Kind::Door
            && self.fills.is_mostly_empty(example.kind, example.context.piece(), tile.layer)
    }
}

/// Whether a picture is whole in one tile: beside it is neither its twin nor its neighbour from the sheet.
fn stands_alone(art: &Artwork, example: &Example<'_>, tile: Tile) -> bool {
    Direction::ALL.map(Direction::step).into_iter().all(|step| {
        let beside = &art.stacks[example.room.stack(example.at + step)];
        let mut beside = beside.iter().filter(|other| other.layer == tile.layer);
        beside.all(|other| other.gid != tile.gid && !art.are_apart_by(tile.gid, other.gid, step))
    })
}
