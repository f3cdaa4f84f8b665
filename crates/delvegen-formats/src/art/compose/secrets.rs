//! What the rooms' art shows and its audience must not see: traps, and on a handout all but the scenery.

use std::collections::BTreeSet;

use delvegen::{Entity, Point};

use super::PlacedRoom;
use crate::art::artwork::Artwork;
use crate::scenery::is_trap;
use crate::shown::Shown;

pub(super) struct Secrets {
    /// The tiles of the rooms' own entities that are not shown. The objects there go.
    pub entities: BTreeSet<Point>,
    /// Those of them that no object stands for, and those of hidden terrain. They are painted as plain floor.
    pub tiles: BTreeSet<Point>,
}

impl Secrets {
    pub fn of(art: &Artwork, shown: &Shown<'_>, rooms: &[PlacedRoom]) -> Self {
        let dungeon = shown.dungeon;
        let seen: BTreeSet<Point> = shown.entities.iter().map(|entity| entity.position()).collect();
        let is_rooms_own = |entity: &Entity<'_>| {
            let id = dungeon.room_at(entity.position()).map(|room| room.id());
            let place = id.and_then(|id| rooms.binary_search_by_key(&id, |room| room.id).ok());
            place.is_some_and(|place| rooms[place].holds(art, *entity))
        };
        let unseen = dungeon.entities().filter(|entity| !seen.contains(&entity.position())).filter(is_rooms_own);
        let unseen: Vec<Entity<'_>> = unseen.collect();
        let mut objects = BTreeSet::new();
        for room in rooms.iter().filter(|_| !unseen.is_empty()) {
            let (drawn, side) = (&art.rooms[room.drawn], art.shared.tile_size);
            objects.extend(drawn.objects.iter().map(|(_, object)| room.turn.object(object, side).middle(side)));
        }
        let areas = || unseen.iter().map(|entity| entity.bounds());
        let drawn_in_tiles = areas().filter(|area| !area.points().any(|at| objects.contains(&at)));
        let mut tiles: BTreeSet<Point> = drawn_in_tiles.flat_map(|area| area.points()).collect();
        if dungeon.terrain_kinds().iter().any(|kind| is_trap(&kind.name)) {
            let is_hidden = |&at: &Point| dungeon.terrain_at(at).is_some() && shown.terrain_code(at) == 0;
            tiles.extend(dungeon.bounds().points().filter(is_hidden));
        }
        Self { entities: areas().flat_map(|area| area.points()).collect(), tiles }
    }
}
