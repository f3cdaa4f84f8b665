//! Gives special rooms their places before anything is carved.
//!
//! A prefab needs its space, and a dead end its single door. So the spanning tree is first
//! rehearsed as if every link could be dug, which is nearly always so.

use smallvec::SmallVec;

use crate::brief::Special;
use crate::connect::span;
use crate::layout::Plan;
use crate::order::OrderBy;
use crate::recipe::Place;
use crate::room_graph::{NONE, RoomGraph, Walk};
use crate::{Brief, Dice, Error};

/// Rooms looked at to show that the others stay joined without one of them.
const DETOUR_ROOMS: usize = 48;

/// Who plays what.
pub(crate) struct Cast<'a> {
    pub(super) brief: &'a Brief<'a>,
    pub start: u32,
    /// Chosen early where locks or roles depend on it.
    pub exit: Option<u32>,
    /// Each room's index into the brief's specials; empty if there are none.
    pub(super) parts: Vec<u32>,
}

impl<'a> Cast<'a> {
    /// Picks the start and the rooms that will be ends. With `is_cautious`, the exit is picked by
    /// the tree alone, since no loop will shorten the way to it.
    #[inline]
    pub fn new(plan: &Plan, brief: &'a Brief<'a>, is_cautious: bool, dice: &mut Dice) -> Result<Self, Error> {
        let start = plan.start.unwrap_or_else(|| dice.below(plan.rooms.len() as u32));
        let mut cast = Self { brief, start, exit: None, parts: Vec::new() };
        if brief.specials.is_empty() {
            return Ok(cast);
        }
        cast.parts = vec![NONE; plan.rooms.len()];
        for &(room, special) in &plan.ends {
            cast.parts[room as usize] = special;
        }
        cast.exit = plan.ends.first().map(|&(room, _)| room).filter(|&room| cast.place(room) == Some(Place::Farthest));
        if plan.ends.is_empty() && brief.specials.iter().any(Special::is_end) {
            cast.reserve_ends(plan, is_cautious, dice)?;
        }
        Ok(cast)
    }

    #[inline]
    pub fn special(&self, room: u32) -> Option<&'a Special<'a>> {
        self.brief.specials.get(*self.parts.get(room as usize)? as usize)
    }

    /// Each room that has a part.
    #[inline]
    pub fn specials(&self) -> impl Iterator<Item = (u32, &'a Special<'a>)> {
        (0..self.parts.len() as u32).filter_map(|room| Some((room, self.special(room)?)))
    }

    #[inline]
    pub fn place(&self, room: u32) -> Option<Place> {
        self.special(room).map(|special| special.role.place)
    }

    #[inline]
    pub fn is_end(&self, room: u32) -> bool {
        self.special(room).is_some_and(Special::is_end)
    }

    #[inline]
    pub fn is_hidden(&self, room: u32) -> bool {
        self.place(room) == Some(Place::Hidden)
    }

    /// Whether a link may be a loop, which none at an end may.
    #[inline]
    pub fn may_loop(&self, rooms: [u32; 2]) -> bool {
        !rooms.iter().any(|&room| self.is_end(room))
    }

    /// The hidden room of a link and then its host, if it has one.
    pub fn hidden_and_host(&self, [a, b]: [u32; 2]) -> Option<(u32, u32)> {
        [(a, b), (b, a)].into_iter().find(|&(room, _)| self.is_hidden(room))
    }

    /// Whether a room has no part yet.
    pub(super) fn is_free(&self, room: u32) -> bool {
        room != self.start && self.special(room).is_none()
    }

    /// The tree, and the first `loops` other links, as they would be if every link could be dug.
    /// Links are labelled with their index in the plan.
    pub(super) fn rehearse(&self, plan: &Plan, loops: usize) -> RoomGraph {
        let mut graph = RoomGraph::new(plan.rooms.len(), plan.rooms.len() + loops);
        let mut is_used = vec![false; plan.links.len()];
        // A plan in pieces fails when it is dug, with a better message.
        let _ = span(plan, |room| self.is_end(room), |link, _| !std::mem::replace(&mut is_used[link], true));
        let mut spare = loops;
        for (link, &rooms) in plan.links.iter().enumerate() {
            let is_loop = !is_used[link] && spare > 0 && self.may_loop(rooms);
            spare -= usize::from(is_loop);
            if is_used[link] || is_loop {
                graph.join(rooms, link as u32);
            }
        }
        graph
    }

    pub(super) fn has_space(&self, plan: &Plan, room: u32, special: &Special<'_>) -> bool {
        let fits = |&stamp: &u32| plan.rooms[room as usize].space.holds(self.brief.rules.stamp(stamp).footprint.size());
        special.stamp.is_none() || special.role.stamps.iter().any(fits)
    }

    fn reserve_ends(&mut self, plan: &Plan, is_cautious: bool, dice: &mut Dice) -> Result<(), Error> {
        let offered = RoomGraph::from_links(plan.rooms.len(), plan.links.iter().copied());
        let graph = self.rehearse(plan, if is_cautious { 0 } else { self.brief.loops(plan.rooms.len()) });
        let mut walk = graph.walk(self.start);
        let mut ends = (0..).zip(&self.brief.specials).filter(|(_, special)| special.is_end()).peekable();
        let mut is_on_path = vec![false; plan.rooms.len()];
        if let Some((index, special)) = ends.next_if(|(_, special)| special.role.place == Place::Farthest) {
            let deepest = |cast: &Self, walk: &Walk| {
                let suits = |&room: &u32| {
                    cast.is_free(room) && cast.has_space(plan, room, special) && cast.is_spare(&offered, room)
                };
                walk.deepest_first().find(suits)
            };
            if plan.start.is_none() {
                // A start that is free to move goes as far from the exit as it can.
                self.start = graph.walk(deepest(self, &walk).unwrap_or(self.start)).farthest();
                walk = graph.walk(self.start);
            }
            let exit = deepest(self, &walk).ok_or_else(|| self.no_place(special))?;
            (self.parts[exit as usize], self.exit) = (index, Some(exit));
            walk.path_to(exit).into_iter().for_each(|room| is_on_path[room as usize] = true);
        }
        // Rooms that are ends anyway come first, and the main path last.
        let mut order = walk.order;
        dice.shuffle(&mut order);
        order.order_by(|&room| (is_on_path[room as usize], graph.links(room).count().min(3)));
        let (mut next, mut last_role) = (0, usize::MAX);
        for (index, special) in ends {
            if std::mem::replace(&mut last_role, special.role.index) != special.role.index {
                next = 0;
            }
            let suits = |&room: &u32| {
                self.is_free(room) && self.has_space(plan, room, special) && self.is_spare(&offered, room)
            };
            next += order[next..].iter().position(suits).ok_or_else(|| self.no_place(special))?;
            self.parts[order[next] as usize] = index;
        }
        Ok(())
    }

    /// Whether all other rooms can still be joined if `room` becomes an end.
    fn is_spare(&self, offered: &RoomGraph, room: u32) -> bool {
        let through = |from: u32| offered.neighbours(from).filter(move |&other| other != room && !self.is_end(other));
        let is_stranded = |end: u32| self.is_end(end) && through(end).next().is_none();
        let mut wanted: SmallVec<[u32; 64]> = through(room).collect();
        let Some(first) = wanted.pop().filter(|_| !offered.neighbours(room).any(is_stranded)) else { return false };
        let mut seen: SmallVec<[u32; 64]> = SmallVec::from_slice(&[first]);
        for next in 0..DETOUR_ROOMS {
            let Some(&from) = seen.get(next).filter(|_| !wanted.is_empty()) else { break };
            for other in through(from) {
                if !seen.contains(&other) {
                    seen.push(other);
                    wanted.retain(|wanted| *wanted != other);
                }
            }
        }
        wanted.is_empty()
    }

    /// Gives the `main_path` and `anywhere` specials that are `wanted` a free room that `suits`.
    pub(super) fn cast_passed(
        &mut self,
        walk: &Walk,
        exit: u32,
        wanted: impl Fn(&Special<'_>) -> bool,
        mut suits: impl FnMut(u32, &Special<'_>) -> bool,
        dice: &mut Dice,
    ) -> Result<(), Error> {
        for place in [Place::MainPath, Place::Anywhere] {
            let specials =
                (0..).zip(&self.brief.specials).filter(|(_, special)| special.role.place == place && wanted(special));
            let mut rooms = None;
            for (index, special) in specials {
                let rooms = rooms.get_or_insert_with(|| {
                    let mut rooms = if place == Place::MainPath { walk.path_to(exit) } else { walk.order.clone() };
                    rooms.retain(|&room| self.is_free(room) && (room != exit || place == Place::Anywhere));
                    dice.shuffle(&mut rooms);
                    rooms
                });
                let found =
                    rooms.iter().rposition(|&room| suits(room, special)).ok_or_else(|| self.no_place(special))?;
                self.parts[rooms.swap_remove(found) as usize] = index;
            }
        }
        Ok(())
    }

    /// Gives the `main_path` and `anywhere` specials that have no prefab their rooms, on the real tree.
    pub fn cast_plain(&mut self, walk: &Walk, exit: u32, dice: &mut Dice) -> Result<(), Error> {
        self.cast_passed(walk, exit, |special| special.stamp.is_none(), |_, _| true, dice)
    }

    pub(super) fn no_place(&self, special: &Special<'_>) -> Error {
        let (role, recipe) = (special.role, self.brief.recipe());
        let what = match role.place {
            Place::MainPath => "room on the main path",
            Place::Farthest => "deepest dead end",
            Place::Anywhere => "room",
            Place::DeadEnd | Place::Hidden => "dead end",
        };
        let size = if special.stamp.is_some() { ", large enough for one of its prefabs," } else { "," };
        let message = format!(
            "the {:?} room needs a {what}{size} and no map that was tried had one free",
            recipe.special[role.index].role
        );
        let ample = 2 * self.brief.census.ample_rooms();
        let help = match self.brief.shown {
            Some(rooms) if rooms < ample => format!("rooms.count = {ample} would leave it more choice"),
            _ => "make the map larger, or ask for fewer special rooms or locks".into(),
        };
        Error::no_fit([role.key("count")], message)
            .with_keys(special.stamp.map(|_| role.key("prefabs")))
            .with_keys(
                if recipe.rooms.count.is_some() { &["rooms.count"][..] } else { &["width", "height"] }.iter().copied(),
            )
            .with_keys((self.brief.census.locks > 0).then_some("locks.count"))
            .with_help(help)
    }
}
