//! Grows one level's mission on the lattice: first the way from the start to the exit, then all that lies beside it.
//!
//! Rooms are counted out so that the number is exact. Whatever the level is still owed has rooms set aside for it, and a
//! pattern may use only the others.

mod aside;
mod choice;
mod fit;
mod lay;
mod spine;

use index_vec::IndexVec;

pub(super) use self::fit::MOST_SHARED;
use super::FlowPlanner;
use super::doors::{DoorSets, Sides};
use super::lattice::{Cell, Lattice};
use super::pattern::Part;
use super::stock::Stock;
use crate::ids::{LinkId, RoomId};
use crate::mission::Mission;
use crate::recipe::Place;
use crate::rules::Special;
use crate::{Brief, Dice, Direction, Point};

pub(super) const START: RoomId = RoomId::from_raw_unchecked(0);
/// The rooms that the smallest loop with a shortcut or a one-way door adds beside a link.
pub(super) const ROOMS_A_WAY: u32 = 2;

pub(super) struct Room<'a> {
    pub cell: Cell,
    pub doors: Sides,
    /// The link on each side that has a door.
    pub links: [LinkId; 4],
    pub part: Option<&'a Part>,
    /// The links from the start by the shortest way, and the room before it on that way.
    depth: u32,
    parent: RoomId,
    /// The sides whose links have no gate and no settings.
    plain: Sides,
    door_sets: DoorSets,
    /// Whether it is only a way on so far, which a pattern or a special room may take over.
    is_blank: bool,
    /// Whether its way in is plain and has no way around, so that the generator could lock it.
    has_bridge: bool,
    holds_key: bool,
    /// Whether a nested pattern leads to it.
    is_prize: bool,
}

/// A mission with a cell for each room.
pub(super) struct Grown<'a> {
    pub lattice: Lattice,
    pub rooms: IndexVec<RoomId, Room<'a>>,
    /// For each link, the side of its first room that it leaves by.
    pub sides: IndexVec<LinkId, Direction>,
    pub mission: Mission,
}

struct Growth<'a, 'b> {
    planner: &'a FlowPlanner,
    brief: &'b Brief<'b>,
    dice: &'b mut Dice,
    lattice: Lattice,
    rooms: IndexVec<RoomId, Room<'a>>,
    sides: IndexVec<LinkId, Direction>,
    mission: Mission,
    stock: Stock,
    /// The rooms still to be made, hidden ones left out.
    left: u32,
    /// The rooms that are still owed: the exit's, those on the main path, and dead ends. Some dead ends are for
    /// optional locks, and the exit's room is special only if the recipe has a `farthest` one.
    goal: Option<Option<Special>>,
    on_path: Vec<Special>,
    ends: Vec<Option<Special>>,
    /// The shortcuts and one-way doors that are still owed, where the recipe sets their numbers.
    ways: [Option<u32>; 2],
    /// The links with no way around that the generator could lock, counting those of the rooms that are owed.
    bridges: u32,
    /// The depth that the exit must have, as no dead end may be deeper.
    least_depth: u32,
    /// How many times each pattern's table has been used.
    uses: Vec<u32>,
}

/// Grows `count` rooms from the cell `start`, and then the hidden ones.
pub(super) fn grow<'a>(
    planner: &'a FlowPlanner,
    brief: &Brief<'_>,
    count: u32,
    (size, start): (Point, Point),
    dice: &mut Dice,
) -> Option<Grown<'a>> {
    let mut growth = Growth::new(planner, brief, count, size, dice);
    let first = growth.add_room(growth.lattice.cell(start), false);
    (growth.rooms[first].depth, growth.rooms[first].door_sets) = (0, planner.doors.start);
    growth.mission.fix_start(first);
    let exit = growth.grow_spine()?;
    growth.mission.fix_exit(exit);
    growth.grow_aside(exit)?;
    let Growth { lattice, rooms, sides, mut mission, stock, .. } = growth;
    mission.owed = Some(stock.into_owed());
    (mission.has_all_specials, mission.is_checked) = (true, true);
    Some(Grown { lattice, rooms, sides, mission })
}

impl<'a, 'b> Growth<'a, 'b> {
    fn new(planner: &'a FlowPlanner, brief: &'b Brief<'b>, count: u32, size: Point, dice: &'b mut Dice) -> Self {
        let (counts, locks) = (brief.counts, &brief.recipe().locks);
        let placed = |place: Place| brief.specials.iter().copied().filter(move |special| special.place == place);
        let is_lockable = |special: &Option<Special>| special.is_none_or(|special| brief.role(special).lock.is_none());
        let mut farthest = placed(Place::Farthest);
        let goal = (count > 1).then(|| farthest.next());
        let mut ends: Vec<_> = farthest.chain(placed(Place::DeadEnd)).map(Some).collect();
        let optional = brief.locks.iter().filter(|lock| lock.is_needed && brief.rules.keys.is_optional(lock.key.name));
        let open_ends = ends.iter().copied().filter(is_lockable).count();
        ends.extend(optional.skip(open_ends).map(|_| None));
        // The largest prefabs are placed first.
        ends.reverse();
        let mut on_path: Vec<_> = placed(Place::MainPath).collect();
        dice.shuffle(&mut on_path);
        let owed = ends.iter().copied().chain(on_path.iter().copied().map(Some)).chain(goal);
        let capacity = (count + counts.hidden) as usize + 2;
        let mut mission = Mission::default();
        mission.is_reversible = true;
        mission.links.reserve(capacity + capacity / 4);
        Self {
            planner,
            brief,
            dice,
            lattice: Lattice::new(size),
            rooms: IndexVec::with_capacity(capacity),
            sides: IndexVec::with_capacity(capacity + capacity / 4),
            mission,
            stock: Stock::new(planner, brief.recipe(), &brief.rules.keys, &brief.locks, count),
            left: count,
            bridges: owed.filter(is_lockable).count() as u32,
            goal,
            on_path,
            ends,
            ways: [locks.shortcuts.map(|_| counts.shortcuts), locks.one_way.map(|_| counts.one_way)],
            least_depth: brief.caution.least_depth().max(counts.depth).max(2 * counts.farthest.min(1)),
            uses: vec![0; planner.patterns.tables],
        }
    }

    /// The rooms that are left once the owed ones are made.
    fn unowed(&self) -> i32 {
        self.left as i32 - (self.ends.len() + self.on_path.len() + usize::from(self.goal.is_some())) as i32
    }

    /// The same, less the rooms that the owed locks and ways need, once some of those have been placed.
    fn spare(&self, locks: u32, ways: [u32; 2]) -> i32 {
        let for_locks = self.stock.owed().saturating_sub(locks + self.bridges);
        let owed_ways: u32 =
            self.ways.iter().zip(ways).map(|(owed, placed)| owed.map_or(0, |owed| owed - placed)).sum();
        self.unowed() - (for_locks + ROOMS_A_WAY * owed_ways) as i32
    }

    fn add_room(&mut self, cell: Cell, is_hidden: bool) -> RoomId {
        let room = self.mission.add_room();
        self.lattice.claim(cell, room);
        self.left -= u32::from(!is_hidden);
        self.rooms.push(Room {
            cell,
            doors: Sides::default(),
            links: Default::default(),
            part: None,
            depth: u32::MAX,
            parent: START,
            plain: Sides::default(),
            door_sets: self.planner.doors.plain,
            is_blank: true,
            has_bridge: false,
            holds_key: false,
            is_prize: false,
        })
    }

    /// Links the first of `rooms` to the second, which lies on its `side`.
    fn add_link(&mut self, rooms: [RoomId; 2], side: Direction, is_plain: bool) -> LinkId {
        let link = self.mission.links.push(rooms);
        self.sides.push(side);
        for (room, side) in rooms.into_iter().zip([side, side.opposite()]) {
            let room = &mut self.rooms[room];
            (room.doors, room.links[side as usize]) = (room.doors.with(side), link);
            if is_plain {
                room.plain = room.plain.with(side);
            }
        }
        link
    }

    /// Adds one room beside `host`. If it `may_lock`, its way in takes another lock of a key that is placed already.
    fn add_beside(&mut self, host: RoomId, side: Direction, special: Option<Special>, may_lock: bool) -> RoomId {
        let is_hidden = special.is_some_and(|special| special.place == Place::Hidden);
        let is_open = !is_hidden && special.is_none_or(|special| self.brief.role(special).lock.is_none());
        let lock = if is_open && may_lock { self.stock.repeats.pop() } else { None };
        let room = self.add_room(self.lattice.beside(self.rooms[host].cell, side), is_hidden);
        let link = self.add_link([host, room], side, is_open && lock.is_none());
        if let Some(lock) = lock {
            self.mission.set_lock(link, host, lock);
            self.bridges = self.bridges.saturating_sub(1);
        }
        let depth = self.rooms[host].depth + 1;
        let added = &mut self.rooms[room];
        (added.depth, added.parent, added.has_bridge) = (depth, host, is_open && lock.is_none());
        if let Some(special) = special {
            self.set_special(room, special);
        }
        room
    }

    fn set_special(&mut self, room: RoomId, special: Special) {
        self.mission.set_special(room, Some(special));
        self.rooms[room].is_blank = false;
        self.rooms[room].door_sets = if special.is_end() { DoorSets::NONE } else { self.door_sets(Some(special)) };
    }

    fn door_sets(&self, special: Option<Special>) -> DoorSets {
        special.map_or(self.planner.doors.plain, |special| self.planner.role_doors[special.role])
    }

    /// The sides of a room where another could be added.
    fn open_sides(&self, room: RoomId) -> Sides {
        let Room { cell, doors, door_sets, .. } = self.rooms[room];
        let is_open = |&side: &Direction| {
            self.lattice.is_free(self.lattice.beside(cell, side)) && door_sets.allow(doors.with(side))
        };
        Direction::ALL.into_iter().filter(is_open).fold(Sides::default(), Sides::with)
    }

    /// Those sides, beginning with any of them.
    fn open_sides_by_chance(&mut self, room: RoomId) -> impl Iterator<Item = Direction> + Clone + use<> {
        let sides = self.open_sides(room);
        let first = self.dice.below(sides.count()) as usize;
        sides.iter().skip(first).chain(sides.iter().take(first))
    }

    /// Whether a blank dead end could become this room.
    fn can_become(&self, room: RoomId, special: Option<Special>) -> bool {
        let Room { doors, is_blank, has_bridge, .. } = self.rooms[room];
        let has_lock = special.is_some_and(|special| self.brief.role(special).lock.is_some());
        is_blank
            && room != START
            && doors.count() == 1
            && self.door_sets(special).allow(doors)
            && (has_bridge || !has_lock)
    }
}
