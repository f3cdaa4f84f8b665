//! The one definition of each record.
//!
//! A field is `how name: Type = value;`, where `how` is a method of [`Writer`] and says how the
//! saved file treats it. After a change, run `cargo run --manifest-path bindings/generate/Cargo.toml`,
//! which reads this file and writes each binding's types and the manual's tables.
//!
//! A type is `bool`, `i32`, `u32`, `char`, `&'a str`, `String`, `Point`, `Rect`, `&'a Properties`, an id such
//! as `RoomId`, an enum or a record of this file, or an `Option` or a `List` of one of those.

use super::*;

enums! {
    /// A way to walk.
    Direction {
        /// Toward the top of the map.
        North,
        /// Toward the right.
        East,
        /// Toward the bottom.
        South,
        /// Toward the left.
        West,
    }

    /// What it takes to pass a door.
    DoorKind {
        /// An archway.
        Open,
        /// Anyone can open it.
        Closed,
        /// It needs its key.
        Locked,
        /// It looks like wall.
        Secret,
    }

    /// Which way a door or a warp can be passed.
    Way {
        /// Either way.
        Both,
        /// Only ever one way.
        OneWay,
        /// One way the first time, and then either.
        Shortcut,
    }

    /// How a key is used.
    KeyKind {
        /// It is picked up, and opens all its locks.
        Kept,
        /// One is used up at each lock.
        Spent,
        /// It is worked where it stands, and opens all its locks.
        Switch,
    }

    /// Where the player gets a key.
    Found {
        /// In this level.
        Here,
        /// The player arrives with it.
        Carried,
        /// The game hands it out, and the level can be won without it.
        Elsewhere,
    }

    /// What happened at a step, or why the way is barred.
    Outcome {
        /// The player moved, and nothing else happened.
        Walked,
        /// They opened a closed door or a shortcut, or found a secret door.
        Opened,
        /// They opened a locked door.
        Unlocked,
        /// They picked up a key or an item, or worked a switch.
        Took,
        /// They took a warp, and stand on its other end.
        Warped,
        /// They stepped onto terrain that takes an item to cross.
        Crossed,
        /// They reached the exit.
        Won,
        /// A wall, terrain or an entity is in the way, or the level has no such step.
        Blocked,
        /// A door, a warp or terrain needs a key that they lack.
        NeedsKey,
        /// A one-way door leads the other way.
        WrongWay,
        /// A shortcut must first be opened from its other side.
        WrongSide,
    }
}

records! {
    /// One connected piece of floor, or all the floor of a prefab.
    Room(room: crate::Room<'a>) {
        /// Its index among the dungeon's rooms.
        saved id: u32 = room.id();
        /// `start`, `normal`, or a special room's role.
        saved role: &'a str = room.role();
        /// The leftmost column of its floor.
        saved x: i32 = room.bounds().x;
        /// The top row of its floor.
        saved y: i32 = room.bounds().y;
        /// The columns that its floor spans.
        saved width: i32 = room.bounds().width;
        /// The rows that its floor spans.
        saved height: i32 = room.bounds().height;
        /// The smallest box around its floor. Boxes may overlap where rooms are not rectangles.
        unsaved bounds: Rect = room.bounds();
        /// One of its floor tiles, near the middle. The room is all the floor that joins this or one of `parts`.
        saved anchor: Point = room.anchor();
        /// A tile of each piece of its floor that joins side to side, where a prefab has given it several.
        saved_if_any parts: List<Point> = room.parts().into();
        /// A tile of each piece of free ground in it that cannot be walked to.
        saved_if_any pockets: List<Point> = room.pockets().into();
        /// Whether only secret doors lead to it.
        saved hidden: bool = room.is_hidden();
        /// Whether it has exactly one passage with no secret door, or one warp in its place.
        unsaved dead_end: bool = room.is_dead_end();
        /// Whether it is on the dungeon's main path.
        unsaved on_main_path: bool = room.is_on_main_path();
        /// The name of the prefab that it was drawn from.
        saved prefab: Option<&'a str> = room.prefab();
        /// How that prefab's map lies in the level.
        saved placement: Option<PrefabPlacement<'a>> = room.placement_record().map(PrefabPlacement);
        /// The name of its node in a graph layout.
        saved name: Option<&'a str> = room.name();
        /// What it is for, such as `library`, where the recipe's `decor` has furnished it.
        saved purpose: Option<&'a str> = room.purpose();
        /// The name of the region that it lies in, where the recipe has regions.
        saved region: Option<&'a str> = room.region();
        /// The name of its look, such as `cave` or `crypt`. A room with none is drawn as `keep`.
        saved theme: Option<&'a str> = room.theme();
        /// The fewest passages and warps from the start room, ignoring locks, using no secret door, and
        /// passing one-way doors and shortcuts only in their direction. A hidden room has none.
        derived depth: Option<u32> = room.depth();
        /// How hard it should be, from 0 to 100: the designer's own figure, or else one that rises through each
        /// lock zone and eases after each lock, from 0 at the start to 100 at the exit.
        saved intensity: u32 = room.intensity();
        /// The rooms one passage or warp away, through secret doors too.
        derived neighbours: List<RoomId> = room.neighbours().map(|room| room.id()).collect();
        /// The doors in its walls that lead to other rooms.
        unsaved doors: List<DoorId> = room.doors().map(|door| door.id()).collect();
        /// The doors within it.
        unsaved inner_doors: List<DoorId> = room.inner_doors().map(|door| door.id()).collect();
        /// The passages that leave it, secret ones too.
        unsaved passages: List<PassageId> = room.passages().map(|passage| passage.id()).collect();
        /// The warps that have an end in it.
        unsaved warps: List<WarpId> = room.warps().map(|warp| warp.id()).collect();
        /// The column and row of each of its cells in a grid layout.
        saved_if_any cells: List<Point> = room.cells().into();
        /// The outer sides of those cells, where it can have doors.
        derived_if_any slots: List<DoorSlot<'a>> = room.slots().map(DoorSlot).collect();
    }

    /// How a prefab's map lies: mirrored left to right if so, then turned, with its top left corner at `x`, `y`.
    PrefabPlacement(placement: &'a crate::Placement) {
        /// The leftmost column of the map as it lies.
        saved x: i32 = placement.x;
        /// The top row of the map as it lies.
        saved y: i32 = placement.y;
        /// Quarter turns clockwise, from 0 to 3.
        saved turns: u32 = placement.turns.into();
        /// Whether it was mirrored before it was turned.
        saved mirrored: bool = placement.mirrored;
    }

    /// The middle of an outer side of a grid room's cell, where a door can be.
    DoorSlot(slot: crate::DoorSlot<'a>) {
        /// The cell's column and row.
        derived cell: Point = slot.cell;
        /// The side of the cell.
        derived side: Direction = slot.side;
        /// The room's door there.
        derived door: Option<DoorId> = slot.door.map(|door| door.id());
    }

    /// A straight run of tiles where a passage meets a room, or within a room that is drawn from a prefab.
    Door(door: crate::Door<'a>) {
        /// Its index among the dungeon's doors.
        saved id: u32 = door.id();
        /// What it takes to pass.
        saved kind: DoorKind = door.kind();
        /// Whether it lies within its room, and leads to no other.
        derived inner: bool = door.is_inner();
        /// Whether it has wall at both ends. One that a lake or a river has left without is open, and has nothing to draw.
        unsaved framed: bool = door.is_framed();
        /// The name of a locked door's key.
        saved key: Option<&'a str> = door.key();
        /// Which way it can be passed.
        saved way: Way = door.way();
        /// The direction that a one-way door or a shortcut lets one through.
        saved toward: Option<Direction> = door.toward();
        /// A name such as `portcullis`, which changes its picture and nothing else.
        saved style: Option<&'a str> = door.style();
        /// Its tiles, left to right or top to bottom.
        saved tiles: List<Point> = door.tiles().collect();
        /// The box of its tiles.
        unsaved bounds: Rect = door.bounds();
        /// The room that it opens. Where one door joins two rooms, this is the first of its passage.
        derived room: RoomId = door.room().id();
        /// The way that one walks through it to leave that room. For an inner door, it is either way through.
        derived facing: Direction = door.facing();
        /// The passage that it is part of.
        unsaved passage: PassageId = door.passage().id();
    }

    /// The doors and the corridor that join rooms.
    Passage(passage: crate::Passage<'a>) {
        /// Its index among the dungeon's passages.
        saved id: u32 = passage.id();
        /// The rooms that it joins: two, or more where it forks. That of an inner door has its room twice.
        saved rooms: List<RoomId> = passage.rooms().map(|room| room.id()).collect();
        /// Its doors: one for each room, or one for both where they share a wall.
        saved doors: List<DoorId> = passage.doors().map(|door| door.id()).collect();
        /// The key for the terrain that bars it, such as a pit before its door.
        saved crossed_with: Option<&'a str> = passage.crossed_with();
        /// Whether it is only an inner door, which joins a room to itself.
        unsaved inner: bool = passage.is_inner();
        /// Whether one of its doors is secret.
        unsaved secret: bool = passage.is_secret();
        /// Its door and corridor tiles, nearest its first door first.
        unsaved tiles: List<Point> = passage.tiles().into();
        /// A tile at each end of its corridor that leads nowhere.
        unsaved dead_ends: List<Point> = passage.dead_ends().into();
    }

    /// A tile where a lake or a river has taken the wall. It is floor, and is in no room and no passage.
    Breach(breach: (&'a Dungeon, Point)) {
        /// Its tile.
        unsaved position: Point = breach.1;
        /// The name of the terrain on it, which may be a bridge.
        unsaved terrain: Option<&'a str> = breach.0.terrain_at(breach.1).map(|terrain| terrain.name.as_str());
    }

    /// Two tiles that lead to each other with no corridor, as stairs or teleporters do.
    Warp(warp: crate::Warp<'a>) {
        /// Its index among the dungeon's warps.
        unsaved id: u32 = warp.id();
        /// Its two tiles. Unless its way is both, it leads from the first to the second.
        saved ends: List<Point> = warp.ends().into_iter().collect();
        /// The rooms of its two ends.
        derived rooms: List<RoomId> = warp.rooms().iter().map(|room| room.id()).collect();
        /// Which way it can be taken.
        saved way: Way = warp.way();
        /// The name of the key that it needs.
        saved key: Option<&'a str> = warp.key();
        /// A name such as `teleporter`, which changes its picture and nothing else.
        saved style: Option<&'a str> = warp.style();
    }

    /// A key, an item or a switch. The entities that give it and the doors that need it have its name.
    Key(key: crate::Key<'a>) {
        /// Its name.
        saved name: &'a str = key.name();
        /// How it is used.
        saved kind: KeyKind = key.kind();
        /// Where the player gets it.
        saved found: Found = key.found();
        /// How many the player arrives with, if it is spent and carried.
        saved count: Option<u32> = key.count();
    }

    /// Something that stands on a tile.
    Entity(entity: crate::Entity<'a>) {
        /// Its index among the dungeon's entities.
        unsaved id: u32 = entity.id();
        /// `key`, or a kind from the recipe.
        saved kind: &'a str = entity.kind();
        /// The name of the key that it gives, whatever its kind.
        saved key: Option<&'a str> = entity.key();
        /// Its column.
        saved x: i32 = entity.position().x;
        /// Its row.
        saved y: i32 = entity.position().y;
        /// Its tile, or the top left one if it covers several.
        unsaved position: Point = entity.position();
        /// The columns and rows that it covers.
        saved size: Point = entity.size();
        /// The way that it looks, if its prefab says.
        saved facing: Option<Direction> = entity.facing();
        /// Whether it cannot be walked through.
        saved blocks: bool = entity.blocks();
        /// The designer's own values.
        saved_if_any properties: &'a Properties = entity.properties();
    }

    /// A kind of terrain. Its code in the terrain layer is 1 more than its index.
    TerrainKind(kind: &'a crate::TerrainKind) {
        /// Its name in the recipe.
        saved name: &'a str = &kind.name;
        /// Its one character in text and in a saved dungeon.
        saved symbol: char = kind.symbol;
        /// Whether it cannot be walked through.
        saved blocks: bool = kind.blocks;
        /// The key with which a player can cross it although it blocks.
        saved crossed_with: Option<&'a str> = kind.crossed_with.as_deref();
    }

    /// Rooms that no lock parts.
    LockZone(zone: crate::LockZone<'a>) {
        /// The key of each lock that it takes to get here, also to fetch other keys. The last is that of its entrance.
        unsaved keys: List<&'a str> = zone.keys.as_slice().into();
        /// Its rooms, hidden ones too, nearest its entrance first.
        unsaved rooms: List<RoomId> = zone.rooms.iter().map(|room| room.id()).collect();
    }

    /// One room of the winning walk.
    Visit(visit: crate::Visit<'a>) {
        /// The room.
        unsaved room: RoomId = visit.room.id();
        /// The passage that the walk arrives by. The start has neither this nor a warp.
        unsaved passage: Option<PassageId> = visit.passage.map(|passage| passage.id());
        /// The warp that the walk arrives by.
        unsaved warp: Option<WarpId> = visit.warp.map(|warp| warp.id());
        /// The keys that are picked up here, and the switches that are worked.
        unsaved takes: List<EntityId> = visit.takes.iter().map(|entity| entity.id()).collect();
    }

    /// What came of a player's step.
    Step(step: crate::Step<'a>) {
        /// What happened, or why the way is barred.
        unsaved outcome: Outcome = step.outcome;
        /// Whether the player left their tile.
        unsaved moved: bool = step.moved;
        /// Where they now stand.
        unsaved position: Point = step.position;
        /// The door that they walked into.
        unsaved door: Option<DoorId> = step.door.map(|door| door.id());
        /// The warp that they walked into.
        unsaved warp: Option<WarpId> = step.warp.map(|warp| warp.id());
        /// The entity on the tile that they walked into, unless it was taken before.
        unsaved entity: Option<EntityId> = step.entity.map(|entity| entity.id());
        /// The name of the terrain on that tile.
        unsaved terrain: Option<&'a str> = step.terrain.map(|terrain| terrain.name.as_str());
        /// The name of the key that was taken or used, or that is lacking.
        unsaved key: Option<&'a str> = step.key.map(|key| key.name());
        /// A line for the player, in English. It is empty where there is nothing to say.
        unsaved message: String = step.to_string();
    }
}

lists! {
    /// Every room, hidden ones too, in order of id.
    rooms(dungeon): Room = dungeon.rooms();
    /// Every door, in order of id.
    doors(dungeon): Door = dungeon.doors();
    /// Every passage, in order of id.
    passages(dungeon): Passage = dungeon.passages();
    /// Every tile where a lake or a river has taken the wall, row by row.
    breaches(dungeon): Breach = dungeon.breaches().map(move |at| (dungeon, at));
    /// Every warp, in order of id.
    warps(dungeon): Warp = dungeon.warps();
    /// The keys, items and switches that its doors, warps, terrain and entities name.
    keys(dungeon): Key = dungeon.keys();
    /// Every entity, keys too, in order of id.
    entities(dungeon): Entity = dungeon.entities();
    /// The kinds of terrain that the recipe has.
    terrain_kinds(dungeon): TerrainKind = dungeon.terrain_kinds();
    /// The zones between locks. The start's comes first, and each comes after the one that leads to it.
    lock_zones(dungeon): LockZone = dungeon.lock_zones();
    /// The rooms that a player who knows the map passes to win, fetching only the keys that the exit needs.
    winning_walk(dungeon): Visit = dungeon.winning_walk();
}
