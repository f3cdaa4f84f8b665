//! Grows the end rooms and secret rooms that the special rooms need.

use std::cmp::Reverse;

use super::growth::{Growth, Side};
use super::shapes::CellList;
use crate::ids::RoomId;
use crate::plan::{Cells, DoorSide};
use crate::recipe::{Place, Span};
use crate::rules::Special;
use crate::{Brief, Point};

/// With more ends than this, rooms that are already ends are used, or the rim could not hold them all.
const MANY_ENDS: u32 = 8;
/// With more hosts than this, one that had no place for a prefab is not looked at again for the next.
const MANY_HOSTS: usize = 256;

impl Growth<'_> {
    /// Adds the brief's ends, which brings the floor to `count` rooms.
    pub fn add_ends(&mut self, brief: &Brief<'_>, count: u32, in_order: bool) -> bool {
        let placed = |place: Place| brief.specials.iter().copied().filter(move |special| special.place == place);
        let mut hosts: Vec<RoomId> = self.rooms.indices().collect();
        let mut deepest = u32::MAX;
        if brief.counts.ends() > 0 && !in_order {
            self.dice.shuffle(&mut hosts);
        }
        if let Some(special) = placed(Place::Farthest).next() {
            let mut by_depth: Vec<RoomId> = hosts.iter().copied().filter(|&host| self.rooms[host].depth > 0).collect();
            by_depth.sort_by_key(|&host| Reverse(self.rooms[host].depth));
            let Some(end) = by_depth.into_iter().find_map(|host| self.attach(host, special, brief, in_order)) else {
                return false;
            };
            deepest = self.rooms[end].depth;
        }
        hosts.retain(|&host| self.rooms[host].depth < deepest);
        let mut leaves = Vec::new();
        if brief.counts.ends() > MANY_ENDS && !in_order {
            leaves.extend(self.rooms.indices().skip(1).filter(|&room| !self.rooms[room].is_end));
            self.dice.shuffle(&mut leaves);
        }
        let mut first_host = 0;
        for special in placed(Place::Farthest).skip(1).chain(placed(Place::DeadEnd)) {
            if std::iter::from_fn(|| leaves.pop()).any(|leaf| self.adopt(leaf, special, brief)) {
                continue;
            }
            match hosts[first_host..].iter().position(|&host| self.attach(host, special, brief, in_order).is_some()) {
                None => return false,
                Some(skipped) if !special.needs_space() || hosts.len() > MANY_HOSTS => first_host += skipped,
                Some(_) => {}
            }
        }
        self.grow_to(count, deepest)
    }

    fn mark_end(&mut self, room: RoomId, special: Special) {
        (self.rooms[room].is_end, self.rooms[room].has_own_prefabs) = (true, special.stamp.is_some());
        self.ends.push((room, special));
    }

    /// Grows an end room for `special` from `host`.
    fn attach(&mut self, host: RoomId, special: Special, brief: &Brief<'_>, in_order: bool) -> Option<RoomId> {
        if self.rooms[host].is_end {
            return None;
        }
        let mut sides = self.sides(host);
        if !in_order {
            self.dice.shuffle(&mut sides);
        }
        let usable = |cell| self.touches_only(cell, host);
        let (from, cells) =
            sides.into_iter().find_map(|from| Some((from, self.cells_for(special, from, brief, usable)?)))?;
        let room = self.add(from, cells);
        self.mark_end(room, special);
        Some(room)
    }

    /// Gives `special` a room that already touches only its host.
    fn adopt(&mut self, room: RoomId, special: Special, brief: &Brief<'_>) -> bool {
        let (link, cells) = (self.links[room.index() - 1], &self.rooms[room].cells);
        let from = Side { room: link.rooms[0], cell: link.cell, side: link.side };
        let is_leaf = self.touched(cells).iter().all(|other| link.rooms.contains(other));
        let adopts = is_leaf && !self.rooms[from.room].is_end && self.holds(cells, from, special, brief);
        if adopts {
            self.mark_end(room, special);
        }
        adopts
    }

    /// The cells beyond `from`, all of them `usable`, that hold `special`.
    fn cells_for(
        &self,
        special: Special,
        from: Side,
        brief: &Brief<'_>,
        usable: impl Fn(Point) -> bool,
    ) -> Option<CellList> {
        if !usable(from.entry()) || !self.may_open(from) {
            return None;
        }
        let mut ways = self.planner.shape_for(special, brief).over(from.entry());
        ways.find(|cells| cells.iter().all(|&cell| usable(cell)) && self.holds(cells, from, special, brief))
    }

    /// Whether one of `special`'s prefabs, if it has any, fits these cells with a door toward `from`.
    fn holds(&self, cells: &[Point], from: Side, special: Special, brief: &Brief<'_>) -> bool {
        let (grid, rules, list) = (&self.lattice.grid, brief.rules, &brief.role(special).prefabs);
        let depth = (special.place != Place::Hidden).then_some(self.rooms[from.room].depth + 1);
        let fits = |&prefab| {
            let (space, door) =
                (Cells { grid, cells }.space(), grid.lane(from.cell, from.side, rules.width).reversed());
            rules.prefabs[prefab].suits(depth)
                && rules
                    .prefabs
                    .any(prefab, |stamp| space.origin_for(stamp, &[DoorSide::On(door)], rules.width).is_some())
        };
        if list.is_empty() { self.may_enter(from, cells) } else { list.iter().any(fits) }
    }

    /// Each hidden room takes the empty cell that touches the most rooms that its `neighbours` allow, and never the
    /// farthest. Gives the first that has no place.
    pub fn add_hidden(&mut self, brief: &Brief<'_>) -> Result<(), Special> {
        if brief.counts.hidden == 0 {
            return Ok(());
        }
        let mut may_touch = index_vec::index_vec![true; self.rooms.len()];
        for &(room, special) in &self.ends {
            may_touch[room] = special.place != Place::Farthest;
        }
        let hosts = self.rooms.indices().filter(|&room| !self.rooms[room].is_end);
        let mut spots: Vec<Side> =
            hosts.flat_map(|room| self.sides(room)).filter(|from| self.is_free(from.entry())).collect();
        self.dice.shuffle(&mut spots);
        spots.sort_by_cached_key(|from| self.touched(&[from.entry()]).len());
        let wanted = |special: Special| brief.role(special).neighbours.unwrap_or(Span::new(1, u32::MAX));
        let mut hidden: Vec<Special> =
            brief.specials.iter().copied().filter(|special| special.place == Place::Hidden).collect();
        hidden.sort_by_key(|&special| Reverse(wanted(special).low));
        // For each table, the spots from here on are of no more use.
        let mut ends = index_vec::index_vec![spots.len(); brief.rules.roles.len()];
        for special in hidden {
            // Rooms past the end of the list are hidden ones, which keep apart too.
            let is_allowed = |cell: Point| self.owner(cell).is_none_or(|room| may_touch.get(room) == Some(&true));
            let usable = |cell: Point| self.is_free(cell) && cell.neighbours().into_iter().all(is_allowed);
            let touches = |cells: &[Point]| self.touched(cells).len() as u32;
            let is_open = |from: &Side| usable(from.entry()) && touches(&[from.entry()]) <= wanted(special).high;
            let end = &mut ends[special.role];
            *end = spots[..*end].iter().rposition(is_open).map_or(0, |last| last + 1);
            let found = spots[..*end].iter().rev().find_map(|&from| {
                let cells = self.cells_for(special, from, brief, usable)?;
                wanted(special).contains(touches(&cells)).then_some((from, cells))
            });
            let (from, cells) = found.ok_or(special)?;
            let room = self.add(from, cells);
            self.mark_end(room, special);
        }
        Ok(())
    }
}
