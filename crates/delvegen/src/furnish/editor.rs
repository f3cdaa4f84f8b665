//! A dungeon being furnished, with what each tile allows.

use std::ops::Range;

use super::furniture::Piece;
use super::interiors::RoomInterior;
use crate::dungeon::EntityRecord;
use crate::rooms::Prefabs;
use crate::{Dungeon, Passage, Plan, Point, Tile};

/// Floor or corridor with nothing that blocks. Doors are left out, so that a flood of open tiles
/// stays in one room or corridor, and no way round ever needs a key or a secret.
pub(super) const OPEN: u8 = 1;
/// Nothing that blocks may go here: a door's face, the start, the exit or a key.
pub(super) const KEPT: u8 = 1 << 1;
/// Has an entity, the start or the exit.
pub(super) const TAKEN: u8 = 1 << 2;
/// Has terrain.
pub(super) const COVERED: u8 = 1 << 3;
/// Its terrain is a prefab's own, or it is part of a crossing, a lake, a river or a bridge.
pub(super) const DRAWN: u8 = 1 << 4;
/// Shares a side with a blocking entity or with stairs.
pub(super) const BESIDE: u8 = 1 << 5;
/// Visited by the search that is running.
pub(super) const SEEN: u8 = 1 << 6;
/// Not to be furnished: a prefab's wall, door, pocket or floor behind a secret door, or the back of large furniture.
pub(super) const APART: u8 = 1 << 7;

/// Adds entities and terrain to a dungeon, and refuses any edit that would break a guarantee.
///
/// A [`Furnisher`](super::Furnisher) is given one.
#[derive(Debug)]
pub struct Editor<'a> {
    pub(super) dungeon: &'a mut Dungeon,
    /// The flags above, for each tile.
    pub(super) marks: Vec<u8>,
    /// The tiles that are [`KEPT`].
    pub(super) kept: Vec<u32>,
    /// The tiles of each site in turn. The sites are the rooms and then, once asked for, the
    /// corridor of each passage.
    pub(super) tiles: Vec<u32>,
    site_starts: Vec<u32>,
    /// The tiles where corridors end and lead nowhere, in order, once asked for.
    pub(super) corridor_ends: Vec<u32>,
    /// By room. It is not yet among the entities.
    pub(super) furniture: Vec<Piece>,
    /// Spare space for searches.
    pub(super) queue: Vec<u32>,
}

impl<'a> Editor<'a> {
    /// Clears the dungeon of all but the contents of its prefabs.
    pub(super) fn new(
        dungeon: &'a mut Dungeon,
        plan: &Plan,
        prefabs: &Prefabs,
        interiors: &[RoomInterior<'_>],
    ) -> Self {
        dungeon.terrain.clear();
        dungeon.entities.clear();
        dungeon.entities.reserve(4 * dungeon.rooms.len());
        let is_open = |&code: &u8| u8::from(code == Tile::Floor as u8 || code == Tile::Corridor as u8);
        let marks = dungeon.tiles.iter().map(is_open).collect();
        let (tiles, site_starts) = floors(plan, prefabs);
        let kept = Vec::with_capacity(2 * dungeon.doors.len() + 8);
        let mut editor = Self {
            dungeon,
            marks,
            kept,
            tiles,
            site_starts,
            corridor_ends: Vec::new(),
            furniture: Vec::new(),
            queue: Vec::with_capacity(512),
        };
        editor.keep_door_faces();
        let mut has_apart = false;
        interiors.iter().for_each(|interior| has_apart |= interior.lay(&mut editor));
        if has_apart {
            editor.drop_apart_tiles();
        }
        editor
    }

    fn keep_door_faces(&mut self) {
        for index in 0..self.dungeon.doors.len() {
            let door = self.dungeon.doors[index];
            for along in 0..i32::from(door.width) {
                let at = door.at + door.facing.across() * along;
                self.keep(self.index(at + door.facing.step()));
                self.keep(self.index(at - door.facing.step()));
            }
        }
    }

    fn drop_apart_tiles(&mut self) {
        let (mut tiles, mut starts) = (Vec::with_capacity(self.tiles.len()), vec![0]);
        for room in 0..self.dungeon.rooms.len() as u32 {
            tiles.extend(self.site(room).iter().filter(|&&tile| !self.has(tile, APART)));
            starts.push(tiles.len() as u32);
        }
        (self.tiles, self.site_starts) = (tiles, starts);
    }

    #[inline]
    pub(super) fn index(&self, at: Point) -> u32 {
        (at.y * self.dungeon.width + at.x) as u32
    }

    #[inline]
    pub(super) fn point(&self, tile: u32) -> Point {
        let width = self.dungeon.width as u32;
        Point::new((tile % width) as i32, (tile / width) as i32)
    }

    /// The neighbours of a tile that is not on the border, clockwise from north.
    #[inline]
    pub(super) fn sides(&self, tile: u32) -> [u32; 4] {
        let width = self.dungeon.width as u32;
        [tile - width, tile + 1, tile + width, tile - 1]
    }

    /// The same, and then its diagonal neighbours.
    #[inline]
    pub(super) fn ring(&self, tile: u32) -> [u32; 8] {
        let [north, east, south, west] = self.sides(tile);
        [north, east, south, west, north + 1, south + 1, south - 1, north - 1]
    }

    /// Whether the tile has any of these flags.
    #[inline]
    pub(super) fn has(&self, tile: u32, flags: u8) -> bool {
        self.marks[tile as usize] & flags != 0
    }

    /// Whether the tile is open and has none of these flags.
    #[inline]
    pub(super) fn is_open_without(&self, tile: u32, flags: u8) -> bool {
        self.marks[tile as usize] & (OPEN | flags) == OPEN
    }

    /// Where a site's tiles are in `tiles`. A room's come row by row.
    #[inline]
    pub(super) fn span(&self, site: u32) -> Range<usize> {
        self.site_starts[site as usize] as usize..self.site_starts[site as usize + 1] as usize
    }

    #[inline]
    pub(super) fn site(&self, site: u32) -> &[u32] {
        &self.tiles[self.span(site)]
    }

    /// The site of the first passage's corridor. The others follow it.
    pub(super) fn first_corridor(&mut self) -> u32 {
        let rooms = self.dungeon.rooms.len();
        let known = self.site_starts.len() - 1 - rooms;
        if known < self.dungeon.passages.len() {
            let first = self.tiles.len();
            let mut tiles = std::mem::take(&mut self.tiles);
            for passage in known..self.dungeon.passages.len() {
                let door = self.dungeon.doors[self.dungeon.passages[passage].doors[0] as usize];
                let outside = door.at + door.facing.step();
                if self.dungeon.tile_at(outside) == Tile::Corridor {
                    self.flood(self.index(outside), &mut tiles, usize::MAX);
                }
                self.site_starts.push(tiles.len() as u32);
            }
            self.unsee(&tiles[first..]);
            self.tiles = tiles;
        }
        rooms as u32
    }

    pub(super) fn find_corridor_ends(&mut self) {
        self.corridor_ends = self.dungeon.passages().flat_map(Passage::dead_ends).map(|at| self.index(at)).collect();
        self.corridor_ends.sort_unstable();
    }

    /// The width of the corridors in a room's region.
    pub(super) fn corridor_width(&self, room: u32) -> i32 {
        self.dungeon.room(room).map_or(1, |room| room.corridors().width as i32)
    }

    /// Call after passages are inserted at this id. Those that they displace must be inner ones, which have no corridor.
    pub(super) fn forget_corridors_from(&mut self, passage: usize) {
        self.site_starts.truncate(self.dungeon.rooms.len() + 1 + passage);
    }

    pub(super) fn keep(&mut self, tile: u32) {
        self.marks[tile as usize] |= KEPT;
        self.kept.push(tile);
    }

    /// Adds an entity where the caller knows that it may stand.
    pub(super) fn put(&mut self, tile: u32, kind: u32) {
        self.dungeon.entities.push(EntityRecord {
            at: self.point(tile),
            kind,
            facing: None,
            spread: [0, 0],
            pack: None,
        });
        self.marks[tile as usize] |= TAKEN;
        if self.dungeon.glossary.entities[kind as usize].blocks {
            self.block(tile);
        }
    }

    /// Has every later edit leave a way around this tile, and a free side to reach it by.
    pub(super) fn block(&mut self, tile: u32) {
        self.marks[tile as usize] &= !OPEN;
        for &side in &self.sides(tile) {
            self.marks[side as usize] |= BESIDE;
        }
    }

    /// Lays terrain that does not block, under whatever is there.
    #[inline]
    pub(super) fn pave(&mut self, tile: u32, code: u8) {
        if self.dungeon.terrain.is_empty() {
            self.dungeon.terrain = vec![0; self.marks.len()];
        }
        self.dungeon.terrain[tile as usize] = code;
        self.marks[tile as usize] |= COVERED;
    }

    /// Lays terrain where the caller knows that it may lie, or will mend what it cuts.
    #[inline]
    pub(super) fn cover(&mut self, tile: u32, code: u8) {
        self.pave(tile, code);
        if self.dungeon.glossary.terrain_blocks(code) {
            self.marks[tile as usize] &= !OPEN;
        }
    }
}

/// The floor tiles of each room in turn, and where each room's begin and the last one's end.
fn floors(plan: &Plan, prefabs: &Prefabs) -> (Vec<u32>, Vec<u32>) {
    let boxes = plan.rooms.iter().map(|room| (room.bounds.width * room.bounds.height) as usize);
    let mut tiles = Vec::with_capacity(boxes.sum());
    let mut starts = Vec::with_capacity(plan.rooms.len() + 1);
    starts.push(0);
    for floor in plan.rooms.indices().map(|room| plan.floor(room, prefabs)) {
        let (bounds, width) = (floor.bounds, floor.bounds.width as usize);
        for row in 0..bounds.height {
            let first = ((bounds.y + row) * plan.size.x + bounds.x) as u32;
            match floor.mask().map(|mask| &mask[row as usize * width..][..width]) {
                Some(mask) => {
                    tiles.extend((first..).zip(mask).filter(|(_, is_floor)| **is_floor != 0).map(|(tile, _)| tile))
                }
                None => tiles.extend(first..first + width as u32),
            }
        }
        starts.push(tiles.len() as u32);
    }
    (tiles, starts)
}
