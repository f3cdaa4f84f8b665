//! The finished level, and the questions that a game asks of it.

mod breaches;
mod derived;
mod kinds;
mod metrics;
mod pacing;
mod placement;
mod play;
mod records;
mod themes;
mod views;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::derived::Derived;
pub(crate) use self::kinds::check_kind;
pub use self::metrics::{Metric, Metrics};
pub use self::pacing::{LockZone, Visit};
pub use self::placement::Placement;
pub use self::play::{Outcome, Player, Step};
pub use self::records::{CellGrid, TerrainKind, Tile};
pub(crate) use self::records::{
    DoorRecord, EntityKind, EntityRecord, Glossary, KeyRecord, Name, PassageRecord, RoomPieces, RoomRecord, WarpRecord,
};
pub use self::themes::ThemeMap;
pub use self::views::{Door, DoorSlot, Entity, Key, Passage, Room, Warp};
use crate::{Point, Recipe, Rect};

/// One floor of a dungeon.
///
/// Layers are flat and row by row: the tile at `x`, `y` has index `y * width + x`. An id is an
/// index into its list.
#[derive(Clone, Debug)]
pub struct Dungeon {
    pub(crate) glossary: Arc<Glossary>,
    pub(crate) seed: u64,
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) tiles: Vec<u8>,
    /// Empty until some terrain is laid.
    pub(crate) terrain: Vec<u8>,
    /// The indices of the tiles where a lake or a river has taken the wall, in order.
    pub(crate) breaches: Vec<u32>,
    pub(crate) start: Point,
    pub(crate) exit: Point,
    pub(crate) start_room: u32,
    pub(crate) exit_room: u32,
    pub(crate) rooms: Vec<RoomRecord>,
    /// By room, or empty if none has one. They are apart from the rooms so that plain levels do not pay for them.
    pub(crate) placements: Vec<Option<Placement>>,
    /// By room, for those that have any.
    pub(crate) pieces: BTreeMap<u32, RoomPieces>,
    pub(crate) doors: Vec<DoorRecord>,
    pub(crate) passages: Vec<PassageRecord>,
    pub(crate) warps: Vec<WarpRecord>,
    pub(crate) keys: Vec<KeyRecord>,
    pub(crate) entities: Vec<EntityRecord>,
    pub(crate) grid: Option<CellGrid>,
    pub(crate) derived: Derived,
}

impl Dungeon {
    /// The seed that made it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The recipe that made it, with defaults filled in.
    pub fn recipe(&self) -> &Recipe {
        &self.glossary.recipe
    }

    /// The recipe as its designer gave it. Start from this one to make another floor, so that
    /// the defaults are chosen for that floor.
    pub fn given_recipe(&self) -> &Recipe {
        &self.glossary.given.recipe
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The whole map.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// Where `at` is in each layer, or none outside the map.
    #[inline]
    pub fn index(&self, at: impl Into<Point>) -> Option<usize> {
        let at = at.into();
        self.bounds().contains(at).then(|| at.y as usize * self.width as usize + at.x as usize)
    }

    /// The tile at a point. Outside the map, all is wall.
    #[inline]
    pub fn tile_at(&self, at: impl Into<Point>) -> Tile {
        self.index(at).map_or(Tile::Wall, |index| Tile::from_code(self.tiles[index]))
    }

    /// The layer of [`Tile`] codes: 0 wall, 1 floor, 2 corridor, 3 door.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The kinds of terrain that the recipe has.
    pub fn terrain_kinds(&self) -> &[TerrainKind] {
        &self.glossary.terrain
    }

    /// The terrain layer: 0 for none, or 1 more than an index into [`terrain_kinds`](Self::terrain_kinds).
    pub fn terrain(&self) -> &[u8] {
        if self.terrain.is_empty() { self.derived.bare_terrain(self) } else { &self.terrain }
    }

    /// The terrain at a point.
    #[inline]
    pub fn terrain_at(&self, at: impl Into<Point>) -> Option<&TerrainKind> {
        let code = self.terrain.get(self.index(at)?)?.checked_sub(1)?;
        self.terrain_kinds().get(usize::from(code))
    }

    /// The tile where the player starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The tile that leads to the next floor.
    pub fn exit(&self) -> Point {
        self.exit
    }

    /// The room that holds the start.
    pub fn start_room(&self) -> Room<'_> {
        Room::new(self, self.start_room)
    }

    /// The room that holds the exit.
    pub fn exit_room(&self) -> Room<'_> {
        Room::new(self, self.exit_room)
    }

    /// Every room, hidden ones too, in order of id.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room<'_>> + DoubleEndedIterator + Clone {
        (0..self.rooms.len() as u32).map(|id| Room::new(self, id))
    }

    /// The room with this id.
    pub fn room(&self, id: u32) -> Option<Room<'_>> {
        self.rooms.get(id as usize).map(|_| Room::new(self, id))
    }

    /// The room whose floor is at a point.
    pub fn room_at(&self, at: impl Into<Point>) -> Option<Room<'_>> {
        self.room(u32::try_from(self.room_ids()[self.index(at)?]).ok()?)
    }

    /// The layer of room ids: -1 for every tile that is not floor, and for [`breaches`](Self::breaches).
    pub fn room_ids(&self) -> &[i32] {
        self.derived.room_ids(self)
    }

    /// Every door, in order of id. Inner doors come last.
    pub fn doors(&self) -> impl ExactSizeIterator<Item = Door<'_>> + DoubleEndedIterator + Clone {
        (0..self.doors.len() as u32).map(|id| Door::new(self, id))
    }

    /// The door with this id.
    pub fn door(&self, id: u32) -> Option<Door<'_>> {
        self.doors.get(id as usize).map(|_| Door::new(self, id))
    }

    /// The door that covers a point.
    pub fn door_at(&self, at: impl Into<Point>) -> Option<Door<'_>> {
        self.door(*self.derived.door_ids(self).get(&at.into())?)
    }

    /// Every passage, in order of id. Those of inner doors come last.
    pub fn passages(&self) -> impl ExactSizeIterator<Item = Passage<'_>> + DoubleEndedIterator + Clone {
        (0..self.passages.len() as u32).map(|id| Passage::new(self, id))
    }

    /// The passage with this id.
    pub fn passage(&self, id: u32) -> Option<Passage<'_>> {
        self.passages.get(id as usize).map(|_| Passage::new(self, id))
    }

    /// The layer of passage ids: -1 for every tile that is neither corridor nor door.
    pub fn passage_ids(&self) -> Vec<i32> {
        let (mut ids, mut open) = (vec![-1; self.tiles.len()], Vec::new());
        // Inner doors may adjoin each other, so each takes its tiles before any flood can.
        for door in self.doors().rev().take_while(|door| door.is_inner()) {
            door.tiles().filter_map(|at| self.index(at)).for_each(|index| ids[index] = door.passage().id() as i32);
        }
        for door in &self.doors {
            open.push(door.at);
            while let Some(at) = open.pop() {
                let is_way = matches!(self.tile_at(at), Tile::Corridor | Tile::Door);
                if let Some(index) = self.index(at).filter(|&index| is_way && ids[index] < 0) {
                    ids[index] = door.passage as i32;
                    open.extend_from_slice(&at.neighbours());
                }
            }
        }
        ids
    }

    /// Every warp, in order of id.
    pub fn warps(&self) -> impl ExactSizeIterator<Item = Warp<'_>> + DoubleEndedIterator + Clone {
        (0..self.warps.len() as u32).map(|id| Warp::new(self, id))
    }

    /// The warp that has an end at a point.
    pub fn warp_at(&self, at: impl Into<Point>) -> Option<Warp<'_>> {
        self.derived.warp_ids(self).get(&at.into()).map(|&id| Warp::new(self, id))
    }

    /// The keys, items and switches that its doors, warps, terrain and entities name.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = Key<'_>> + DoubleEndedIterator + Clone {
        (0..self.keys.len() as u32).map(|id| Key::new(self, id))
    }

    /// The key with this name.
    pub fn key(&self, name: &str) -> Option<Key<'_>> {
        self.derived.key_ids(self).get(name).map(|&id| Key::new(self, id))
    }

    /// Every entity, keys too.
    pub fn entities(&self) -> impl ExactSizeIterator<Item = Entity<'_>> + DoubleEndedIterator + Clone {
        (0..self.entities.len() as u32).map(|id| Entity::new(self, id))
    }

    /// The entity that covers a point.
    pub fn entity_at(&self, at: impl Into<Point>) -> Option<Entity<'_>> {
        self.derived.entity_ids(self).get(&at.into()).map(|&id| Entity::new(self, id))
    }

    /// Whether a player can stand at a point: it is no wall, and nothing blocks it. Doors of
    /// every kind count as walkable.
    pub fn is_walkable(&self, at: impl Into<Point>) -> bool {
        let at = at.into();
        self.tile_at(at) != Tile::Wall
            && !self.terrain_at(at).is_some_and(|terrain| terrain.blocks)
            && !self.entity_at(at).is_some_and(Entity::blocks)
    }

    /// The layer of [`is_walkable`](Self::is_walkable): 1 where a player can stand, and 0 elsewhere.
    pub fn walkable(&self) -> Vec<u8> {
        let mut layer: Vec<u8> = self.tiles.iter().map(|&tile| u8::from(tile != Tile::Wall as u8)).collect();
        for (code, _) in (1..=u8::MAX).zip(self.terrain_kinds()).filter(|(_, kind)| kind.blocks) {
            layer.iter_mut().zip(&self.terrain).for_each(|(is_free, &laid)| *is_free &= u8::from(laid != code));
        }
        let blockers = self.entities().filter(|entity| entity.blocks());
        blockers
            .flat_map(|entity| entity.bounds().points())
            .filter_map(|at| self.index(at))
            .for_each(|index| layer[index] = 0);
        layer
    }

    /// The rooms on a shortest way from the start to the exit, both included, ignoring locks,
    /// using no secret door, and passing one-way doors and shortcuts only in their direction.
    pub fn main_path(&self) -> impl ExactSizeIterator<Item = Room<'_>> + DoubleEndedIterator + Clone {
        self.derived.ways(self).main_path.iter().map(|&id| Room::new(self, id))
    }

    /// The cells of a grid layout.
    pub fn grid(&self) -> Option<&CellGrid> {
        self.grid.as_ref()
    }

    /// The least wall between two spaces: its thickness as `x`, and its height as `y`.
    pub fn walls(&self) -> Point {
        let walls = &self.recipe().walls;
        let thickness = walls.thickness.unwrap_or(1);
        Point::new(thickness as i32, walls.height.unwrap_or(thickness) as i32)
    }
}
