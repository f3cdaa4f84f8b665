//! What only a prefab may have: inner doors, floor in several parts, and pockets.
//!
//! No inner door is locked, and nothing that a play needs lies behind a secret one. So the other checks may take inner
//! doors for free tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::floorplan::{INNER, WAY};
use super::{Floorplan, Verdict, Violation, doors, need};
use crate::dungeon::DoorRecord;
use crate::recipe::{Movement, Prefab};
use crate::{DoorKind, Dungeon, Point, Rect, Tile, Way};

fn prefab(dungeon: &Dungeon, room: u32) -> Option<&Prefab> {
    let name = dungeon.room(room)?.prefab()?;
    dungeon.recipe().prefab.iter().find(|prefab| prefab.name == name)
}

pub(super) fn has_pockets(dungeon: &Dungeon, room: u32) -> bool {
    prefab(dungeon, room).is_some_and(|prefab| prefab.pockets)
}

fn around(at: Point, has_diagonals: bool) -> impl Iterator<Item = Point> {
    let near = Rect::new(at.x - 1, at.y - 1, 3, 3).points();
    near.filter(move |near| near.distance(at) == 1 || has_diagonals && *near != at)
}

/// Checks that each inner door is a passage of its own, and touches nothing but its room.
pub(super) fn check_doors(dungeon: &Dungeon, plan: &Floorplan) -> Verdict {
    let passages = dungeon.passages.iter().enumerate().skip(dungeon.passages.len() - doors::inner(dungeon).len());
    let (mut last_room, mut room_of_tile) = (0, BTreeMap::new());
    for ((id, door), (passage_id, passage)) in doors::inner(dungeon).zip(passages) {
        let is_alone = passage.doors[..] == [id as u32] && door.passage as usize == passage_id;
        need!(
            is_alone && passage.crossed_with.is_none(),
            Passages,
            door.at,
            "inner door {id} is not all of passage {passage_id}"
        );
        let is_prefab = dungeon.rooms.get(door.room as usize).is_some_and(|room| room.prefab.is_some());
        need!(is_prefab, Doors, door.at, "door {id} is within a room that is no prefab");
        need!(last_room <= door.room, Doors, door.at, "inner door {id} is not listed in the order of the rooms");
        last_room = door.room;
        let is_plain = door.kind != DoorKind::Locked && door.key.is_none() && door.way == Way::Both;
        need!(is_plain && door.toward.is_none(), Doors, door.at, "inner door {id} is locked, or leads only one way");
        for at in doors::tiles(door) {
            need!(dungeon.tile_at(at) == Tile::Door, Doors, at, "door {id} lists a tile that is no door");
            need!(room_of_tile.insert(at, door.room).is_none(), Doors, at, "a door is listed twice");
        }
    }
    for (&at, &room) in &room_of_tile {
        for near in around(at, true) {
            let is_own = match plan.pieces.run_at(near).map(|run| run.value) {
                None => true,
                Some(INNER) => room_of_tile.get(&near) == Some(&room),
                // An inner door may be beside the floor that a door of the room opens onto.
                Some(WAY) => dungeon.tile_at(near) == Tile::Door && near.distance(at) == 2,
                Some(_) => plan.room_at(near) == Some(room),
            };
            need!(is_own, Doors, at, "an inner door leads out of room {room}");
        }
    }
    Ok(())
}

/// Checks what lies in pockets and behind secret inner doors, and returns the free floor there.
pub(super) fn check(dungeon: &Dungeon, plan: &Floorplan, free: &[u8]) -> Result<BTreeSet<Point>, Violation> {
    let inner = doors::inner(dungeon).flat_map(|(_, door)| doors::tiles(door).map(move |at| (at, door)));
    let level = Level { dungeon, plan, free, inner: inner.collect() };
    let rooms = dungeon.pieces.keys().copied().chain(level.inner.values().map(|door| door.room));
    let mut needed: BTreeMap<u32, Vec<(Point, &str)>> = rooms.map(|room| (room, Vec::new())).collect();
    if needed.is_empty() {
        return Ok(BTreeSet::new());
    }
    let faces = doors::outer(dungeon).iter().flat_map(doors::faces).map(|at| (at, "a door"));
    let warps = dungeon.warps.iter().flat_map(|warp| warp.ends).map(|at| (at, "a warp"));
    let keys = dungeon.entities().filter(|entity| entity.key().is_some()).map(|key| (key.position(), "a key"));
    for (at, what) in faces.chain([(dungeon.start, "the start"), (dungeon.exit, "the exit")]).chain(warps).chain(keys) {
        if let Some(list) = plan.room_at(at).and_then(|room| needed.get_mut(&room)) {
            list.push((at, what));
        }
    }
    let mut apart = BTreeSet::new();
    for (room, needed) in needed {
        apart.extend(level.check_room(room, &needed)?);
    }
    Ok(apart)
}

struct Level<'a> {
    dungeon: &'a Dungeon,
    plan: &'a Floorplan,
    free: &'a [u8],
    /// The inner door on each tile that has one.
    inner: BTreeMap<Point, &'a DoorRecord>,
}

impl Level<'_> {
    fn has_diagonals(&self) -> bool {
        self.dungeon.recipe().movement == Movement::EightWay
    }

    fn is_free(&self, at: Point) -> bool {
        self.dungeon.index(at).is_some_and(|index| self.free[index] != 0)
    }

    fn is_free_in(&self, room: u32, at: Point) -> bool {
        self.is_free(at) && self.plan.room_at(at).or_else(|| Some(self.inner.get(&at)?.room)) == Some(room)
    }

    /// The tiles of a room that can be walked to from one of them.
    fn reach(&self, room: u32, from: Point, finds_secrets: bool) -> BTreeSet<Point> {
        let is_secret = |at: Point| self.inner.get(&at).is_some_and(|door| door.kind == DoorKind::Secret);
        let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(at) = open.pop() {
            if self.is_free_in(room, at) && (finds_secrets || !is_secret(at)) && seen.insert(at) {
                open.extend(around(at, self.has_diagonals()));
            }
        }
        seen
    }

    /// `needed` has each tile of the room that a play may need, and what is there.
    fn check_room(&self, id: u32, needed: &[(Point, &str)]) -> Result<Vec<Point>, Violation> {
        let (dungeon, room) = (self.dungeon, self.dungeon.rooms[id as usize]);
        let entrance = needed.first().map_or(room.anchor, |&(at, _)| at);
        let (in_plain_reach, in_reach) = (self.reach(id, entrance, false), self.reach(id, entrance, true));
        for (at, what) in needed.iter().filter(|(at, _)| !in_plain_reach.contains(at)) {
            let place = if in_reach.contains(at) { "behind a secret door" } else { "out of reach" };
            need!(false, Winnable, *at, "{what} is {place} within room {id}");
        }
        for &at in dungeon.pieces.get(&id).into_iter().flat_map(|pieces| &pieces.pockets) {
            need!(has_pockets(dungeon, id), Winnable, at, "room {id} has a pocket, and its prefab does not allow that");
            need!(self.is_free_in(id, at) && !in_reach.contains(&at), Rooms, at, "room {id} has no pocket here");
        }

        let legend = || prefab(dungeon, id).into_iter().flat_map(|prefab| prefab.legend.values());
        let kinds = BTreeSet::from_iter(legend().flat_map(|entry| entry.entities()));
        let terrains = BTreeSet::from_iter(legend().flat_map(|entry| entry.terrains()));
        let mut apart = Vec::new();
        for at in room.bounds.points().filter(|&at| self.plan.room_at(at) == Some(id) && !in_plain_reach.contains(&at))
        {
            let entity = dungeon.entity_at(at).map(|entity| entity.kind()).filter(|kind| !kinds.contains(kind));
            let is_beside =
                !self.is_free(at) && around(at, self.has_diagonals()).any(|at| in_plain_reach.contains(&at));
            if let Some(kind) = entity.filter(|_| !is_beside) {
                need!(false, Entities, at, "{kind:?} is in a pocket or behind a secret door, and is not drawn there");
            }
            let terrain = dungeon.terrain_at(at).filter(|terrain| terrain.blocks).map(|terrain| terrain.name.as_str());
            let is_added = entity.is_some() || terrain.is_some_and(|name| !terrains.contains(name));
            let door = around(at, false).find(|near| self.inner.contains_key(near)).filter(|_| is_added);
            need!(door.is_none(), Doors, at, "an inner door of room {id} is blocked");
            apart.extend(self.is_free(at).then_some(at));
        }
        Ok(apart)
    }
}
