//! Decides what each tile of a level is to show, and which room's art it belongs to.

use delvegen::{DoorKind, Point, Rect, Tile};

use super::{DEEPEST_DOOR, PlacedRoom};
use crate::art::artwork::Artwork;
use crate::art::learn::{Kind, Kinds, Lessons, Surround};
use crate::art::model::Part;
use crate::shown::Shown;

/// The tile of a room's art that lies on a tile of the level.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    /// An index into the placed rooms.
    pub room: u32,
    pub source: Point,
    pub part: Part,
    /// Whether the level has there what the art shows.
    pub is_true: bool,
}

impl Owner {
    pub fn is_in_room(self) -> bool {
        !matches!(self.part, Part::Outside | Part::Beyond)
    }
}

pub(super) struct Outline {
    pub kinds: Kinds,
    /// Row by row.
    pub owners: Vec<Option<Owner>>,
}

/// What a tile is to the eye: a secret door is wall, and an archway or a door that was opened is floor.
pub(super) fn kind_of(shown: &Shown<'_>, at: Point) -> Kind {
    match shown.tile_at(at) {
        Tile::Wall => Kind::Wall,
        Tile::Floor | Tile::Corridor => Kind::Floor,
        Tile::Door => {
            let is_shown = |id: u32| shown.doors.binary_search_by_key(&id, |door| door.id()).is_ok();
            match shown.dungeon.door_at(at).filter(|door| is_shown(door.id())).map(|door| door.kind()) {
                Some(DoorKind::Secret) => Kind::Wall,
                Some(DoorKind::Open) | None => Kind::Floor,
                Some(_) => Kind::Door,
            }
        }
    }
}

impl Outline {
    pub fn new(art: &Artwork, lessons: &Lessons, shown: &Shown<'_>, rooms: &[PlacedRoom]) -> Self {
        let (dungeon, surround) = (shown.dungeon, lessons.reading.surround);
        let real = Kinds::from_fn(dungeon.bounds(), |at| kind_of(shown, at));
        let has_art = |at: Point| {
            dungeon.room_at(at).is_some_and(|room| rooms.binary_search_by_key(&room.id(), |placed| placed.id).is_ok())
        };
        let mut outline = Self { kinds: walled(&real, lessons, has_art), owners: vec![None; dungeon.tiles().len()] };
        for (index, room) in (0..).zip(rooms) {
            let (drawn, kinds) = (&art.rooms[room.drawn], &lessons.reading.kinds[room.drawn]);
            for source in kinds.bounds.points() {
                let (at, part, shows) = (room.turn.place(source), drawn.part(source), kinds.get(source));
                // The drawn wall stays wall however deep it is, and one that the map's edge cut off gets an end.
                let is_wall =
                    part == Part::Door || shows == Kind::Wall && (part == Part::Wall || surround == Surround::Scenery);
                if is_wall && outline.kinds.get(at) == Kind::Outside {
                    outline.kinds.set(at, Kind::Wall);
                }
                let owner = Owner { room: index, source, part, is_true: false };
                if let Some(slot) = dungeon.index(at).filter(|_| drawn.bounds.contains(source)) {
                    let slot = &mut outline.owners[slot];
                    *slot = std::cmp::max_by_key(Some(owner), *slot, |owner| owner.map(claim));
                }
            }
        }
        for (at, owner) in dungeon.bounds().points().zip(&mut outline.owners) {
            let Some(owner) = owner else { continue };
            let (shows, kind) =
                (lessons.reading.kinds[rooms[owner.room as usize].drawn].get(owner.source), outline.kinds.get(at));
            // In a thick wall, the picture of a door may lie at any depth of its way.
            let is_behind_door = || {
                let near = Rect::new(at.x, at.y, 1, 1).grown(DEEPEST_DOOR).points();
                shown.tile_at(at) == Tile::Corridor
                    && near.filter(|near| near.x == at.x || near.y == at.y).any(|near| real.get(near) == Kind::Door)
            };
            owner.is_true = shows == kind
                || shows == Kind::Floor && kind == Kind::Door
                || shows == Kind::Door && kind == Kind::Floor && is_behind_door();
            if owner.is_true {
                outline.kinds.set(at, shows);
            }
        }
        outline
    }
}

/// Where the art of two rooms overlaps, a room's floor counts before a wall, and that before its surroundings.
fn claim(owner: Owner) -> u8 {
    match owner.part {
        Part::Beyond => 0,
        Part::Outside => 1,
        Part::Wall => 2,
        Part::Door => 3,
        Part::Floor | Part::Taken => 4,
    }
}

/// `real` with only as much wall around its open tiles as the artist draws. A room that `has_art` brings its own.
fn walled(real: &Kinds, lessons: &Lessons, has_art: impl Fn(Point) -> bool) -> Kinds {
    if lessons.reading.surround == Surround::Rock {
        return real.clone();
    }
    let mut kinds = Kinds::from_fn(real.bounds.grown(1), |at| {
        if real.bounds.contains(at) && real.get(at).is_open() { real.get(at) } else { Kind::Outside }
    });
    let is_by_wall = |at: Point| at.neighbours().into_iter().any(|near| !real.get(near).is_open());
    for at in real.bounds.points().filter(|&at| real.get(at).is_open() && is_by_wall(at)) {
        let [north, east, south, west] = if has_art(at) { [1; 4] } else { lessons.reading.depths };
        for near in Rect::new(at.x - west, at.y - north, west + 1 + east, north + 1 + south).points() {
            if real.bounds.contains(near) && !real.get(near).is_open() {
                kinds.set(near, Kind::Wall);
            }
        }
    }
    kinds
}
