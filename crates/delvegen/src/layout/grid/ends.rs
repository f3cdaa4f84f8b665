//! Grows the end rooms and secret rooms that the special rooms need.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Cells;
use super::growth::{CellLink, CellList, Growth, block};
use crate::brief::Special;
use crate::order::OrderBy;
use crate::recipe::Place;
use crate::room_graph::NONE;
use crate::{Brief, Point};

/// With more ends than this, rooms that are already ends are used, or the rim could not hold them all.
const MANY_ENDS: u32 = 8;

impl Growth<'_> {
    /// Adds the brief's ends, which brings the floor to `count` rooms, then its hidden rooms.
    pub fn add_ends(&mut self, brief: &Brief<'_>, count: u32, in_order: bool) -> bool {
        let placed = |place: Place| (0..).zip(&brief.specials).filter(move |(_, special)| special.role.place == place);
        let mut hosts: Vec<u32> = (0..self.rooms.len() as u32).collect();
        let mut deepest = u32::MAX;
        if brief.census.ends() > 0 && !in_order {
            self.dice.shuffle(&mut hosts);
        }
        if let Some((index, special)) = placed(Place::Farthest).next() {
            let mut by_depth: Vec<u32> = hosts.iter().copied().filter(|&host| host != 0).collect();
            by_depth.order_by(|&host| Reverse(self.rooms[host as usize].depth));
            let Some(end) = by_depth.into_iter().find_map(|host| self.attach(host, index, special, brief, in_order))
            else {
                return false;
            };
            deepest = self.rooms[end as usize].depth;
        }
        hosts.retain(|&host| self.rooms[host as usize].depth < deepest);
        let mut leaves = Vec::new();
        if brief.census.ends() > MANY_ENDS && !in_order {
            leaves.extend((1..self.rooms.len() as u32).filter(|&room| !self.rooms[room as usize].is_end));
            self.dice.shuffle(&mut leaves);
        }
        // Prefab-less rooms never look at a host again once it is full.
        let mut first_host = 0;
        for (index, special) in placed(Place::Farthest).skip(1).chain(placed(Place::DeadEnd)) {
            if std::iter::from_fn(|| leaves.pop()).any(|leaf| self.adopt(leaf, index, special, brief)) {
                continue;
            }
            let attached = hosts[first_host..]
                .iter()
                .position(|&host| self.attach(host, index, special, brief, in_order).is_some());
            match attached {
                None => return false,
                Some(skipped) if special.stamp.is_none() || hosts.len() > 256 => first_host += skipped,
                Some(_) => {}
            }
        }
        self.grow_to(count, deepest) && self.add_hidden(brief)
    }

    fn mark_end(&mut self, room: u32, special: u32) {
        self.rooms[room as usize].is_end = true;
        self.ends.push((room, special));
    }

    /// Grows an end room for `special` from `host`.
    fn attach(
        &mut self,
        host: u32,
        index: u32,
        special: &Special<'_>,
        brief: &Brief<'_>,
        in_order: bool,
    ) -> Option<u32> {
        if self.rooms[host as usize].is_end {
            return None;
        }
        let mut sides = self.sides(host);
        if !in_order {
            self.dice.shuffle(&mut sides);
        }
        let (link, cells) = sides
            .into_iter()
            .find_map(|link| Some((link, self.fit(link, special, brief, |cell| self.touches_only(cell, host))?)))?;
        let room = self.add(link, cells);
        self.mark_end(room, index);
        Some(room)
    }

    /// Gives `special` a room that already touches only its host.
    fn adopt(&mut self, room: u32, index: u32, special: &Special<'_>, brief: &Brief<'_>) -> bool {
        let (link, cells) = (self.links[room as usize - 1], &self.rooms[room as usize].cells);
        let is_leaf = self.sides(room).iter().all(|side| [NONE, room, link.rooms[0]].contains(&side.rooms[1]));
        let adopts = is_leaf && !self.rooms[link.rooms[0] as usize].is_end && self.seats(cells, link, special, brief);
        if adopts {
            self.mark_end(room, index);
        }
        adopts
    }

    /// The cells of a 2 x 2 block that `special`'s prefab needs.
    pub fn shape_for(&self, special: &Special<'_>, brief: &Brief<'_>) -> u8 {
        let cell = self.lattice.grid.cell_size;
        let stamps = special.role.stamps.iter().map(|&stamp| brief.rules.stamp(stamp));
        let turns = stamps.filter(|stamp| Some(stamp.name) == special.stamp.map(|drawn| brief.rules.stamp(drawn).name));
        // The prefab is turned so that it takes the fewest cells.
        let spans = turns.map(|stamp| (stamp.footprint.width > cell.x, stamp.footprint.height > cell.y));
        let (is_wide, is_tall) =
            spans.min_by_key(|&(is_wide, is_tall)| u8::from(is_wide) + u8::from(is_tall)).unwrap_or_default();
        [[0b0001, 0b0101], [0b0011, 0b1111]][usize::from(is_wide)][usize::from(is_tall)]
    }

    /// The cells beyond `link`, all of them `usable`, that hold `special`.
    fn fit(
        &self,
        link: CellLink,
        special: &Special<'_>,
        brief: &Brief<'_>,
        usable: impl Fn(Point) -> bool,
    ) -> Option<CellList> {
        let shape = self.shape_for(special, brief);
        let mut placings = block(Point::default(), shape).into_iter().map(|offset| block(link.entry() - offset, shape));
        placings.find(|cells| cells.iter().all(|&cell| usable(cell)) && self.seats(cells, link, special, brief))
    }

    /// Whether one of `special`'s prefabs, if it has any, fits these cells with a door on `link`.
    fn seats(&self, cells: &[Point], link: CellLink, special: &Special<'_>, brief: &Brief<'_>) -> bool {
        let (grid, width) = (&self.lattice.grid, brief.rules.width);
        let slot = grid.lane(link.entry(), link.side.opposite(), width);
        let seats = |&stamp: &u32| Cells { grid, cells }.seat(brief.rules.stamp(stamp), &[slot], width).is_some();
        special.stamp.is_none() || special.role.stamps.iter().any(seats)
    }

    /// Each hidden room takes the empty cell that touches the most rooms, and never the farthest.
    fn add_hidden(&mut self, brief: &Brief<'_>) -> bool {
        if brief.census.hidden == 0 {
            return true;
        }
        let mut is_barred = vec![false; self.rooms.len()];
        for &(room, special) in &self.ends {
            is_barred[room as usize] = brief.specials[special as usize].role.place == Place::Farthest;
        }
        let hosts = (0..self.rooms.len() as u32).filter(|&room| !self.rooms[room as usize].is_end);
        let mut spots: Vec<CellLink> =
            hosts.flat_map(|room| self.sides(room)).filter(|link| self.is_free(link.entry())).collect();
        self.dice.shuffle(&mut spots);
        spots.order_by(|link| {
            let mut rooms: SmallVec<[u32; 4]> = link.entry().neighbours().map(|cell| self.owner(cell)).into();
            rooms.order_by(|&item| item);
            rooms.dedup();
            rooms.iter().filter(|&&room| room != NONE).count()
        });
        for (index, special) in (0..).zip(&brief.specials).filter(|(_, special)| special.role.place == Place::Hidden) {
            // Rooms past the end of the list are hidden ones, which keep apart too.
            let may_touch = |room: u32| room == NONE || is_barred.get(room as usize) == Some(&false);
            let usable = |cell: Point| {
                self.is_free(cell) && cell.neighbours().into_iter().all(|near| may_touch(self.owner(near)))
            };
            while spots.last().is_some_and(|link| !usable(link.entry())) {
                spots.pop();
            }
            let found = spots.iter().rev().find_map(|&link| Some((link, self.fit(link, special, brief, usable)?)));
            let Some((link, cells)) = found else { return false };
            let room = self.add(link, cells);
            self.mark_end(room, index);
        }
        true
    }
}
