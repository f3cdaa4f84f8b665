//! An index of a list of prefabs by size and number of door marks.

use super::Prefabs;
use crate::ids::PrefabId;
use crate::{Point, Rect};

/// The sizes in a list, each with its doors, but for those that a smaller one with as many doors makes needless.
#[derive(Clone, Debug, Default)]
pub(crate) struct Capacity(Vec<(Point, usize)>);

impl Capacity {
    pub fn new(prefabs: &Prefabs, list: impl Iterator<Item = PrefabId>) -> Self {
        let mut best: Vec<(Point, usize)> = Vec::new();
        let beats = |a: (Point, usize), b: (Point, usize)| a.0.x <= b.0.x && a.0.y <= b.0.y && a.1 >= b.1;
        for (_, stamp) in list.flat_map(|prefab| prefabs.orientations(prefab)) {
            let new = (stamp.footprint.size(), stamp.most_doors());
            if !best.iter().any(|&known| beats(known, new)) {
                best.retain(|&known| !beats(new, known));
                best.push(new);
            }
        }
        Self(best)
    }

    /// The most doors of a prefab that `space` holds, or none if it holds no prefab.
    pub fn doors_in(&self, space: Rect) -> Option<usize> {
        self.0.iter().filter(|&&(size, _)| space.holds(size)).map(|&(_, doors)| doors).max()
    }

    /// The side of the least square that holds a prefab with this many doors, or with as many as any has.
    pub fn side_for(&self, doors: usize) -> Option<i32> {
        let doors = doors.min(self.0.iter().map(|&(_, doors)| doors).max()?);
        self.0.iter().filter(|&&(_, most)| most >= doors).map(|(size, _)| size.x.max(size.y)).min()
    }
}
