//! What snapping works out once for a recipe.

use std::sync::Arc;

use index_vec::IndexVec;

use super::join::Joiner;
use super::need::mean;
use super::piece::Piece;
use crate::ids::{PrefabId, StampId};
use crate::recipe::{Layout, Scatter, Span, limits};
use crate::rooms::Walls;
use crate::rules::Rules;
use crate::{Point, Recipe};

/// Corridors are at most this much longer than the least length, unless a cycle or a crowd needs more.
const USUAL_SLACK: u32 = 6;
/// A generated room is taken to be at least this deep behind its door.
const GENERATED_DEPTH: i32 = 4;

pub(in crate::layout) struct Kit {
    pub length: Span<u32>,
    /// Where all rooms are prefabs: the smallest floor of the pool, and the mean one.
    pub pool_sizes: Option<[Point; 2]>,
    pub(super) stamps: IndexVec<StampId, Piece>,
    /// For each prefab: the most doors that it can have, and its marks that take one door each.
    doors: IndexVec<PrefabId, [u32; 2]>,
    /// The fewest and the most such marks that any prefab has.
    pub(super) marks: [u32; 2],
    /// The least floor that any room has behind a door.
    pub(super) least_depth: i32,
    width: i32,
    walls: Walls,
}

impl Kit {
    /// None if the recipe's rooms do not snap.
    pub fn new(recipe: &Recipe, rules: &Rules) -> Option<Arc<Self>> {
        // An artist's rooms have few marks, which rooms that are scattered first would seldom face.
        let is_scatter = recipe.layout == Layout::Scatter(Scatter::default());
        let snaps = rules.only_prefabs || is_scatter && rules.has_art_in_pool;
        let length = recipe.corridors.length.or_else(|| snaps.then(|| usual_length(recipe, rules)))?;
        let (prefabs, width, walls) = (&rules.prefabs, rules.width, rules.walls);
        let stamps: IndexVec<StampId, Piece> =
            prefabs.stamps.iter_enumerated().map(|(id, stamp)| Piece::prefab(id, stamp, width, walls)).collect();
        let doors_of = |prefab| {
            let pieces = prefabs.orientations(prefab).map(|(id, _)| &stamps[id]);
            pieces.map(|piece| [piece.doors, piece.marks]).max().unwrap_or_default()
        };
        let marks = || stamps.iter().map(|piece| piece.marks);
        let depths = stamps.iter().map(|piece| piece.least_depth);
        let pool = || rules.pool.iter().flat_map(|&prefab| prefabs.orientations(prefab)).map(|(_, stamp)| stamp.size);
        let smallest = pool().min_by_key(|size| size.x * size.y).filter(|_| rules.only_prefabs);
        Some(Arc::new(Self {
            length,
            pool_sizes: smallest.map(|smallest| [smallest, mean(pool())]),
            doors: prefabs.ids().map(doors_of).collect(),
            marks: [marks().min().unwrap_or(0), marks().max().unwrap_or(0)],
            least_depth: depths.chain((!rules.only_prefabs).then_some(GENERATED_DEPTH)).min().unwrap_or(1),
            stamps,
            width,
            walls,
        }))
    }

    /// The most links that a prefab can have.
    pub fn doors(&self, prefab: PrefabId) -> u32 {
        self.doors[prefab][0]
    }

    /// The marks that a prefab would have walled up, with this many links.
    pub(super) fn waste(&self, prefab: PrefabId, links: u32) -> u32 {
        self.doors[prefab][1].saturating_sub(links)
    }

    /// Each step of `strain` doubles the lengths that are tried, as far as the recipe allows.
    pub(super) fn joiner(&self, strain: u32) -> Joiner {
        let Span { low, high } = self.length;
        let high = high.min(low + (USUAL_SLACK << strain.min(8)));
        Joiner { width: self.width, walls: self.walls, lengths: [low as i32, high as i32] }
    }
}

/// A cycle of rooms with a mark in the middle of each side may need a corridor around a room's corner.
fn usual_length(recipe: &Recipe, rules: &Rules) -> Span<u32> {
    let longest = rules.prefabs.stamps.iter().map(|stamp| stamp.footprint.width.max(stamp.footprint.height)).max();
    let around = if matches!(recipe.layout, Layout::Scatter(_) | Layout::Accretion(_)) {
        0
    } else {
        longest.unwrap_or(0) as u32
    };
    Span::new(0, (USUAL_SLACK + around).min(*limits::DISTANCE.end()))
}
