//! Paints a dungeon in the artist's tiles: each room's own art in its place, and learned tiles everywhere else.

mod filling;
mod outline;
mod secrets;

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Direction, Dungeon, Entity, Point, Tile, Warning};

use self::filling::Filler;
use self::outline::Outline;
use self::secrets::Secrets;
use super::artwork::Artwork;
use super::cells::{FLIPS, Gid};
use super::learn::{Kind, Lessons};
use super::model::{Object, Part, Shape};
use super::turn::Turn;
use crate::shown::Shown;

/// How far into a wall a door's picture is looked for.
const DEEPEST_DOOR: i32 = 3;

/// What paints corridors and generated rooms.
#[derive(PartialEq)]
pub(crate) enum Rest {
    /// The tiles that the artist used in the same surroundings.
    Learned,
    Tileset,
    /// The built-in tileset, which the rooms are drawn with too. It draws these tiles of theirs anew: walls, shadows and doors.
    Redrawn(BTreeSet<Gid>),
}

impl Rest {
    pub fn redraws(&self, gid: Gid) -> bool {
        matches!(self, Self::Redrawn(tiles) if tiles.contains(&(gid & !FLIPS)))
    }
}

/// A room of the dungeon that has art.
#[derive(Clone, Copy)]
pub(crate) struct PlacedRoom {
    pub id: u32,
    /// An index into the artwork's rooms.
    pub drawn: usize,
    pub turn: Turn,
}

impl PlacedRoom {
    /// Whether an entity is one that the artist put in this room, and not a spawn.
    pub fn holds(self, art: &Artwork, entity: Entity<'_>) -> bool {
        let mut own = art.rooms[self.drawn].entities.iter();
        own.any(|(at, kind)| kind == entity.kind() && entity.bounds().contains(self.turn.place(*at)))
    }
}

pub(crate) struct PlacedObject {
    /// An index into [`Composition::rooms`].
    pub room: usize,
    /// Its index among its room's objects.
    pub index: usize,
    pub layer: u8,
    /// In the dungeon's pixels.
    pub object: Object,
}

/// What covers one tile.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Cover {
    /// Nothing of the artist's: a named tileset paints it.
    #[default]
    None,
    Plain,
    /// The picture of a door.
    Door,
    /// The art of this placed room, which shows the entity or terrain that the room has there.
    Furnished(u32),
}

/// A dungeon in the artist's tiles. Its layers cover the whole dungeon, row by row.
pub(crate) struct Composition {
    /// One for each layer of the artwork. Those that the level does not use are empty.
    pub layers: Vec<Vec<Gid>>,
    pub cover: Vec<Cover>,
    pub rooms: Vec<PlacedRoom>,
    /// In the order that they are drawn within a layer.
    pub objects: Vec<PlacedObject>,
    /// The pieces that the level needs and no room has, each with the first place that needs it.
    missing: BTreeMap<String, Point>,
}

impl Composition {
    pub fn new(art: &Artwork, lessons: &Lessons, rest: &Rest, shown: &Shown<'_>) -> Self {
        let rooms = shown.rooms.iter().filter_map(|room| {
            let drawn = art.room_named(room.prefab()?)?;
            Some(PlacedRoom { id: room.id(), drawn, turn: Turn::new(&art.rooms[drawn], room.placement()?) })
        });
        let rooms: Vec<PlacedRoom> = rooms.collect();
        let secrets = Secrets::of(art, shown, &rooms);
        let mut outline = Outline::new(art, lessons, shown, &rooms);
        let mut filler = Filler::new(art, lessons, shown, &rooms);
        if let Rest::Redrawn(redrawn) = rest {
            filler.paint_all_but(redrawn, &outline, &secrets.tiles);
        } else {
            filler.drop_unknown_doors(&mut outline);
            filler.paint(&outline, &secrets.tiles, *rest == Rest::Learned);
        }
        let mut objects = objects(art, shown, &rooms, &secrets.entities);
        objects.retain(|PlacedObject { object, .. }| {
            !(object.is_door && matches!(object.shape, Shape::Tile(gid) if rest.redraws(gid)))
        });
        let Filler { layers, cover, missing, .. } = filler;
        Self { layers, cover, rooms, objects, missing }
    }

    /// Whether the art has a picture of a door on this tile of one, or deeper in the wall that it leads through.
    pub fn shows_door(&self, dungeon: &Dungeon, at: Point, facing: Direction) -> bool {
        let way = (1..=DEEPEST_DOOR).map(|count| at + facing.step() * count);
        let way = way.take_while(|&at| dungeon.tile_at(at) == Tile::Corridor);
        way.chain([at]).filter_map(|at| dungeon.index(at)).any(|index| self.cover[index] == Cover::Door)
    }

    pub fn warning(&self) -> Option<Warning> {
        let pieces: Vec<String> = self.missing.iter().map(|(piece, at)| format!("{piece}, as at {at}")).collect();
        let message = format!("no room shows how to draw these, so the nearest piece stands in: {}", pieces.join("; "));
        let help = "draw them in any room of the recipe, even one that no list names, or name a tileset";
        (!pieces.is_empty()).then(|| Warning::new(message).with_help(help))
    }
}

fn objects(art: &Artwork, shown: &Shown<'_>, rooms: &[PlacedRoom], secrets: &BTreeSet<Point>) -> Vec<PlacedObject> {
    let (side, mut objects) = (art.shared.tile_size, Vec::new());
    for (place, room) in rooms.iter().enumerate() {
        let drawn = &art.rooms[room.drawn];
        let marks = drawn.bounds.points().filter(|&at| drawn.part(at) == Part::Door).map(|at| room.turn.place(at));
        let marks: Vec<Point> = marks.collect();
        for (index, (layer, object)) in drawn.objects.iter().enumerate() {
            let object = room.turn.object(object, side);
            let middle = object.middle(side);
            let is_picture = matches!(object.shape, Shape::Tile(_));
            let is_seen = is_picture && !object.hidden && !art.layers[usize::from(*layer)].look.hidden;
            let is_kept = if object.is_door {
                let covered = object.tiles(side);
                let nearest = marks.iter().min_by_key(|mark| mark.distance(middle));
                let mut own = marks.iter().filter(|&&mark| covered.contains(mark)).chain(nearest);
                own.any(|&mark| outline::kind_of(shown, mark) != Kind::Wall)
            } else {
                let is_filled_in = shown.tile_at(middle) != shown.dungeon.tile_at(middle);
                !is_filled_in && !secrets.contains(&middle)
            };
            // On a handout, an object's name or properties could give a secret away.
            if is_kept && !shown.is_handout {
                objects.push(PlacedObject { room: place, index, layer: *layer, object });
            } else if is_kept && is_seen {
                let Object { id, at, size, rotation, shape, .. } = object;
                let object = Object { id, at, size, rotation, shape, ..Object::default() };
                objects.push(PlacedObject { room: place, index, layer: *layer, object });
            }
        }
    }
    objects
}
