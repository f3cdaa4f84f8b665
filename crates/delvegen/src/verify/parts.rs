//! The parts that doors and crossable terrain cut the map into.

use std::collections::BTreeMap;

use super::keys::KeyIds;
use super::pieces::Pieces;
use super::sets::Sets;
use super::{Violation, doors, need};
use crate::recipe::Movement;
use crate::{Dungeon, Point, Tile};

const FREE: u8 = 1;

/// A part is free tiles that join with no door between rooms among them, or a patch of terrain that one key crosses.
pub(super) struct Parts {
    pub pieces: Pieces,
    /// The part of each piece. Diagonal steps may join several pieces.
    parts: Vec<usize>,
    /// The key that it takes to stand in each part.
    pub keys: Vec<Option<usize>>,
    /// The pairs of parts that are one step apart. At least one of each pair is terrain.
    pub contacts: Vec<[usize; 2]>,
}

impl Parts {
    /// `free` is 1 where a player can stand with no key.
    pub fn of(dungeon: &Dungeon, key_ids: &KeyIds<'_>, free: &[u8]) -> Result<Self, Violation> {
        let mut layer = free.to_vec();
        let key_of_value = mark_terrain(dungeon, key_ids, &mut layer)?;
        for index in doors::outer(dungeon).iter().flat_map(doors::tiles).filter_map(|at| dungeon.index(at)) {
            layer[index] = 0;
        }
        let pieces = Pieces::of(&layer, dungeon.width as usize);
        let mut key_of_piece = vec![None; pieces.count];
        pieces.runs.iter().for_each(|run| key_of_piece[run.piece as usize] = key_of_value[usize::from(run.value)]);

        let has_diagonals = dungeon.recipe().movement == Movement::EightWay;
        let may_touch = has_diagonals || key_of_piece.iter().any(Option::is_some);
        let touching = if may_touch { pieces.contacts(has_diagonals) } else { Vec::new() };
        let mut sets = Sets::new(pieces.count);
        for &[a, b] in touching.iter().filter(|&&[a, b]| key_of_piece[a] == key_of_piece[b]) {
            sets.join(a as u32, b as u32);
        }
        let (parts, count) = sets.numbered();
        let mut keys = vec![None; count];
        parts.iter().zip(key_of_piece).for_each(|(&part, key)| keys[part] = key);
        let pairs = touching.iter().map(|pair| pair.map(|piece| parts[piece]));
        let mut contacts = Vec::from_iter(pairs.filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]));
        contacts.sort_unstable();
        contacts.dedup();
        Ok(Self { pieces, parts, keys, contacts })
    }

    pub fn count(&self) -> usize {
        self.keys.len()
    }

    pub fn at(&self, at: Point) -> Option<usize> {
        self.pieces.piece_at(at).map(|piece| self.parts[piece as usize])
    }

    /// The first tile and the part of each run of free tiles, in reading order.
    pub fn free_runs(&self) -> impl Iterator<Item = (Point, usize)> {
        let runs = self.pieces.runs.iter().filter(|run| run.value == FREE);
        runs.map(|run| (run.first(), self.parts[run.piece as usize]))
    }
}

/// Gives the terrain of each key a value of its own in `layer`, and returns the key of each value.
fn mark_terrain(dungeon: &Dungeon, key_ids: &KeyIds<'_>, layer: &mut [u8]) -> Result<Vec<Option<usize>>, Violation> {
    let (mut keys, mut values) = (vec![None; usize::from(FREE) + 1], BTreeMap::new());
    let mut value_of_code = [0; 256];
    for (code, kind) in (1..).zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.blocks) {
        let Some(&key) = kind.crossed_with.as_deref().and_then(|name| key_ids.get(name)) else { continue };
        let value = *values.entry(key).or_insert_with(|| {
            keys.push(Some(key));
            keys.len() - 1
        });
        need!(let Ok(value) = u8::try_from(value), Locks, None, "more than 254 keys cross terrain");
        value_of_code[code] = value;
    }
    if !values.is_empty() {
        for ((value, &code), &tile) in layer.iter_mut().zip(&dungeon.terrain).zip(&dungeon.tiles) {
            if tile != Tile::Wall as u8 {
                *value |= value_of_code[usize::from(code)];
            }
        }
    }
    Ok(keys)
}
