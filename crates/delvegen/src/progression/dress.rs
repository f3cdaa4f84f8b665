//! Chooses each room's floor: a special room's prefab, one from the pool, or a generated shape.

use smallvec::SmallVec;

use super::Cast;
use crate::brief::{Rules, Special};
use crate::layout::{Cells, Outline, Plan, PlannedRoom, Slot};
use crate::room_graph::RoomGraph;
use crate::{Dice, Error, Point, Rect};

/// How much likelier an orientation is if it has a door mark toward each neighbour.
const FACING_BONUS: f64 = 20.0;

pub(crate) struct Dresser<'a> {
    plan: &'a mut Plan,
    rules: &'a Rules,
    /// The rehearsed tree, which says what doors a room will need.
    tree: RoomGraph,
    /// How often each prefab has been used, by the number of its name.
    uses: Vec<u32>,
}

impl Dresser<'_> {
    /// Dresses every room. Gives the rooms as they were before, if any might have changed.
    #[inline]
    pub fn dress(plan: &mut Plan, cast: &mut Cast<'_>, dice: &mut Dice) -> Result<Vec<PlannedRoom>, Error> {
        let (brief, rules) = (cast.brief, cast.brief.rules);
        let has_prefabs = !rules.pool.is_empty() || brief.prefab_sizes().next().is_some();
        if !has_prefabs && rules.shaper.is_none() {
            return Ok(Vec::new());
        }
        // Caves are repaired by hewing, and have no use for the copy.
        let plain = if plan.erosion.is_some() { Vec::new() } else { plan.rooms.clone() };
        plan.sure = 0;
        if has_prefabs {
            let tree = cast.rehearse(plan, 0);
            let mut dresser = Dresser { plan, rules, tree, uses: vec![0; rules.prefabs.names()] };
            dresser.dress_specials(cast, dice)?;
            dresser.dress_from_pool(cast, dice);
        }
        if plan.erosion.is_some() {
            return Ok(plain);
        }
        let pinned = brief.recipe().start.map(|_| cast.start);
        for (id, room) in (0..).zip(&mut plan.rooms).filter(|(_, room)| room.outline == Outline::Open) {
            let first = plan.masks.len() as u32;
            let draw = |shaper: &crate::rooms::Shaper| shaper.draw(room.bounds.size(), &mut plan.masks, dice);
            if pinned != Some(id) && rules.shaper.as_ref().is_some_and(draw) {
                room.outline = Outline::Mask(first);
            }
        }
        Ok(plain)
    }

    fn dress_specials(&mut self, cast: &mut Cast<'_>, dice: &mut Dice) -> Result<(), Error> {
        for room in 0..cast.parts.len() as u32 {
            if let Some(special) = cast.special(room).filter(|special| special.stamp.is_some())
                && !self.dress_special(room, special, dice)
            {
                return Err(cast.no_place(special));
            }
        }
        let is_wanted = |special: &Special<'_>| special.stamp.is_some() && !special.is_end();
        if cast.brief.specials.iter().any(is_wanted) {
            let walk = self.tree.walk(cast.start);
            let exit = cast.pick_exit(&walk);
            let mut own_dice = Dice::new(dice.bits());
            cast.cast_passed(
                &walk,
                exit,
                is_wanted,
                |room, special| self.dress_special(room, special, &mut own_dice),
                dice,
            )?;
        }
        Ok(())
    }

    /// Uses the prefab that was drawn for `special` if it fits, or else another of its role's.
    fn dress_special(&mut self, room: u32, special: &Special<'_>, dice: &mut Dice) -> bool {
        let (rules, stamps) = (self.rules, &special.role.stamps);
        let drawn = special.stamp.map(|stamp| rules.stamp(stamp).name);
        let turns = stamps.iter().copied().filter(|&stamp| Some(rules.stamp(stamp).name) == drawn);
        self.dress_room(room, turns, false, dice) || self.dress_room(room, stamps.iter().copied(), false, dice)
    }

    fn dress_from_pool(&mut self, cast: &Cast<'_>, dice: &mut Dice) {
        let mut rooms: Vec<u32> = (0..self.plan.rooms.len() as u32).filter(|&room| cast.is_free(room)).collect();
        let mut wanted = (cast.brief.recipe().rooms.prefab_share * rooms.len() as f64 + dice.unit()) as usize;
        dice.shuffle(&mut rooms);
        for room in rooms {
            if wanted > 0 && self.dress_room(room, self.rules.pool.iter().copied(), true, dice) {
                wanted -= 1;
            }
        }
    }

    /// Draws one of `stamps` that fits `room`, by weight. One already used is less likely.
    fn dress_room(&mut self, room: u32, stamps: impl Iterator<Item = u32>, is_interior: bool, dice: &mut Dice) -> bool {
        let doors = self.doors_needed(room);
        let mut seats: Vec<(u32, Point, f64)> = Vec::with_capacity(16);
        for id in stamps {
            let stamp = self.rules.stamp(id);
            if let Some(origin) = self.seat(room, id, &doors, is_interior) {
                let is_facing = doors.iter().all(|door| stamp.marks.iter().any(|mark| mark.facing == door.facing));
                let uses = f64::from(1 + self.uses[stamp.name.0 as usize]);
                seats.push((id, origin, stamp.weight * if is_facing { FACING_BONUS } else { 1.0 } / (uses * uses)));
            }
        }
        let Some((id, origin, _)) = dice.weighted(seats.iter().map(|seat| seat.2)).map(|seat| seats[seat]) else {
            return false;
        };
        self.uses[self.rules.stamp(id).name.0 as usize] += 1;
        self.plan.rooms[room as usize].wear(id, self.rules.stamp(id), origin);
        true
    }

    /// The side of each door that the tree gives `room`, and in a grid its lane too.
    fn doors_needed(&self, room: u32) -> SmallVec<[Slot; 8]> {
        let plan = &*self.plan;
        let door = |(other, link): (u32, u32)| match plan.slots.get(link as usize) {
            Some(&slot) if plan.links[link as usize][0] == room => slot,
            Some(&slot) => Slot { facing: slot.facing.opposite(), ..slot },
            None => {
                Slot { facing: plan.rooms[room as usize].space.side_toward(plan.rooms[other as usize].space), lane: 0 }
            }
        };
        self.tree.links(room).map(door).collect()
    }

    /// Where the stamp's floor would begin in `room`, if it fits there and has enough door marks.
    fn seat(&self, room: u32, stamp: u32, doors: &[Slot], is_interior: bool) -> Option<Point> {
        let (stamp, PlannedRoom { bounds, space, .. }) = (self.rules.stamp(stamp), self.plan.rooms[room as usize]);
        if let Some(grid) = &self.plan.grid {
            let cells = Cells { grid, cells: &grid.cells[room as usize] };
            return cells
                .seat(stamp, doors, self.rules.width)
                .filter(|&origin| !is_interior || cells.is_filled_by(stamp, origin));
        }
        let fits = space.holds(stamp.footprint.size()) && stamp.marks.len() >= doors.len();
        fits.then(|| Rect::around(bounds.centre(), stamp.footprint.size(), space).corner() - stamp.footprint.corner())
    }
}
