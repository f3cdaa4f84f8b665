//! Lays prefabs in the rooms of one level, in any layout.
//!
//! The picker says which prefabs a room may take, and the layout's [`Setting`] which of them fit. A room that must be a
//! prefab and finds none left makes others give way, which then choose again.

mod marks;
mod refusal;
mod rooms;

use std::cmp::Reverse;

use index_vec::{IndexVec, index_vec};

pub(crate) use self::marks::{APART, Doors, PlannedDoors, is_plain_gate};
use self::rooms::Rooms;
use super::{DoorSide, Plan};
use crate::ids::{LinkId, PrefabId, RoomId, StampId};
use crate::mission::Mission;
use crate::room_graph::Walk;
use crate::rooms::{Picker, PrefabList, Stamp, Vacancies};
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Point};

/// Times that each room of a level may choose again, on average, before the level is given up.
const CHOICES_A_ROOM: usize = 3;

/// A stamp in a room, and where its floor's box begins.
pub(crate) type Lie = (StampId, Point);

#[derive(Default)]
pub(crate) struct Chosen {
    pub lies: IndexVec<RoomId, Option<Lie>>,
    /// For each link, if any door mark is typed.
    pub doors: IndexVec<LinkId, PlannedDoors>,
}

impl Chosen {
    /// Puts the prefabs in a plan whose tiles the origins are.
    pub fn apply(self, plan: &mut Plan, rules: &Rules) {
        for (room, lie) in plan.rooms.iter_mut().zip(self.lies) {
            lie.into_iter().for_each(|(id, origin)| room.set_stamp(id, rules.stamp(id), origin));
        }
        plan.doors = self.doors;
    }
}

/// What a layout knows of where prefabs fit.
pub(crate) trait Setting {
    /// Where a stamp's floor would begin in a room, if it fits with all the room's doors.
    fn origin(&self, room: RoomId, stamp: StampId) -> Option<Point>;

    /// Where a link leaves a room of this stamp, if that is known yet.
    fn door(&self, room: RoomId, link: LinkId, stamp: StampId) -> Option<DoorSide>;

    /// Whether origins are tiles of the map, so that it can be told how far apart two doors are.
    fn is_on_map(&self) -> bool {
        false
    }

    /// How likely a stamp that fits is, beside its prefab's other orientations.
    fn appeal(&self, _room: RoomId, _stamp: &Stamp) -> f64 {
        1.0
    }

    /// What a prefab must be to fit a room, to follow "a room" in a refusal.
    fn describe(&self, room: RoomId) -> String;
}

pub(crate) struct Chooser<'a, S> {
    brief: &'a Brief<'a>,
    mission: &'a Mission,
    picker: Picker<'a>,
    rooms: Rooms<'a, S>,
    /// From the start, if any prefab cares for depth.
    walk: Option<Walk>,
    /// What each room that must be a prefab is drawn from.
    lists: IndexVec<RoomId, Option<&'a PrefabList>>,
    choices_left: usize,
}

impl<'a, S: Setting> Chooser<'a, S> {
    /// `doors` is asked for only if some prefab cares for them. `shrink`, from 0 to 1, favours small prefabs.
    pub fn new(
        brief: &'a Brief<'a>,
        mission: &'a Mission,
        setting: S,
        shrink: f64,
        doors: impl FnOnce() -> Doors,
    ) -> Self {
        let (prefabs, count) = (&brief.rules.prefabs, mission.room_count());
        let doors = (prefabs.has_depths || prefabs.has_typed_marks).then(doors);
        Self {
            brief,
            mission,
            picker: Picker::new(prefabs, shrink),
            walk: doors.as_ref().filter(|_| prefabs.has_depths).map(|doors| doors.walk()),
            rooms: Rooms::new(brief.rules, setting, count, doors.filter(|_| prefabs.has_typed_marks)),
            lists: index_vec![None; count],
            choices_left: CHOICES_A_ROOM * count,
        }
    }

    pub fn depth(&self, room: RoomId) -> Option<u32> {
        self.walk.as_ref()?.depth_if_reached(room)
    }

    /// Takes over a room that has its prefab already. That is turned another way if its marks do not suit its doors.
    pub fn keep(&mut self, room: RoomId, lie: Lie, dice: &mut Dice) -> Result<(), Error> {
        let prefab = self.brief.rules.stamp(lie.0).prefab;
        if !self.rooms.lay_as(room, lie) {
            self.rooms.lay(room, prefab, dice);
        }
        self.picker.take(prefab);
        self.rooms.lies[room].map(|_| ()).ok_or_else(|| self.unsuited_marks(room, prefab))
    }

    /// Gives each of these rooms a prefab of its own list.
    pub fn require(&mut self, mut rooms: Vec<(RoomId, &'a PrefabList)>, dice: &mut Dice) -> Result<(), Error> {
        rooms.sort_by_key(|(_, list)| list.len());
        for (room, list) in rooms {
            let of_special = self.mission.room(room).special.and_then(|special| special.stamp);
            let drawn = of_special.or(self.brief.start_stamp.filter(|_| room == self.mission.start));
            let drawn = drawn.map(|stamp| self.brief.rules.stamp(stamp).prefab).filter(|prefab| list.contains(prefab));
            self.lists[room] = Some(list);
            match self.picker.pick(list, drawn, self.depth(room), |prefab| self.rooms.fits(room, prefab), dice) {
                Some(prefab) => self.rooms.lay(room, prefab, dice),
                None => self.insist(room, dice)?,
            }
        }
        Ok(())
    }

    /// Gives `share` of `rooms` a prefab of the `pool`, drawn by `key`. In a level of prefabs only, each gets one.
    pub fn deal(
        &mut self,
        pool: &'a PrefabList,
        key: u64,
        share: f64,
        rooms: &[RoomId],
        dice: &mut Dice,
    ) -> Result<(), Error> {
        let with_depths = rooms.iter().map(|&room| (room, self.depth(room))).collect();
        self.picker.deal(pool, key, share, with_depths, &mut self.rooms, dice);
        if !self.brief.rules.only_prefabs {
            return Ok(());
        }
        rooms.iter().for_each(|&room| self.lists[room] = Some(pool));
        rooms.iter().try_for_each(|&room| self.insist(room, dice))
    }

    /// Gives each room a prefab of its pool with few marks beyond its number of doors, since those must be walled up.
    pub fn fill_closely(
        &mut self,
        mut rooms: Vec<(RoomId, &'a PrefabList, usize)>,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        // The rooms with the most doors have the least choice.
        dice.shuffle(&mut rooms);
        rooms.sort_by_key(|&(_, _, doors)| Reverse(doors));
        for (room, pool, doors) in rooms {
            let spare = |prefab| self.brief.rules.prefabs.upright(prefab).most_doors().saturating_sub(doors);
            self.lists[room] = Some(pool);
            match self.picker.pick_least(pool, self.depth(room), |prefab| self.rooms.fits(room, prefab), spare, dice) {
                Some(prefab) => self.rooms.lay(room, prefab, dice),
                None => self.insist(room, dice)?,
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Chosen {
        self.rooms.finish()
    }

    /// Finds a prefab for a room that has a list, and then for each room that had to give way.
    fn insist(&mut self, first: RoomId, dice: &mut Dice) -> Result<(), Error> {
        let mut vacant = vec![first];
        while let Some(room) = vacant.pop() {
            let Some(list) = self.lists[room].filter(|_| self.rooms.lies[room].is_none()) else { continue };
            let offer = self.picker.offers(list, self.depth(room), |prefab| self.rooms.fits(room, prefab), dice).next();
            let prefab = offer.or_else(|| self.make_way(room, list, &mut vacant, dice));
            let prefab = prefab.ok_or_else(|| self.refusal(room, list))?;
            self.picker.take(prefab);
            self.rooms.lay(room, prefab, dice);
        }
        Ok(())
    }

    /// Frees one of `list` for a room: from another room if its `max` is reached, and from neighbours whose marks do not
    /// meet its own. Adds those rooms to the `vacant` ones.
    fn make_way(
        &mut self,
        room: RoomId,
        list: &PrefabList,
        vacant: &mut Vec<RoomId>,
        dice: &mut Dice,
    ) -> Option<PrefabId> {
        self.choices_left = self.choices_left.checked_sub(1)?;
        let (prefabs, depth) = (&self.brief.rules.prefabs, self.depth(room));
        let fits_alone = |prefab| self.rooms.fits_alone(room, prefab);
        let prefab = Picker::new(prefabs, 0.0).offers(list, depth, fits_alone, dice).next()?;
        let may_move = |other: &RoomId| self.lists[*other].is_some();
        let holders = self.mission.rooms().filter(|&other| self.rooms.prefab(other) == Some(prefab));
        let mut holders: Vec<RoomId> = holders.filter(may_move).collect();
        let mut neighbours: Vec<RoomId> = self.rooms.neighbours(room).filter(may_move).collect();
        dice.shuffle(&mut holders);
        dice.shuffle(&mut neighbours);
        loop {
            let other = match (self.picker.allows(prefab, depth), self.rooms.fits(room, prefab)) {
                (true, true) => return Some(prefab),
                (false, _) => holders.pop()?,
                (true, false) => neighbours.pop()?,
            };
            if let Some(lifted) = self.rooms.lift(other) {
                self.picker.give_back(lifted);
                vacant.push(other);
            }
        }
    }
}
