//! The winning walk as games see it: room by room, and step by step.

use super::{Links, Stop};
use crate::dungeon::play::{Gate, GateId};
use crate::{Dungeon, Entity, Passage, Player, Point, Room, Warp, Way};

/// One room of [`Dungeon::winning_walk`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit<'a> {
    /// The room.
    pub room: Room<'a>,
    /// The passage that the walk arrives by. The start has neither this nor a warp.
    pub passage: Option<Passage<'a>>,
    /// The warp that the walk arrives by.
    pub warp: Option<Warp<'a>>,
    /// The keys that are picked up here, and the switches that are worked.
    pub takes: Vec<Entity<'a>>,
}

impl Dungeon {
    /// The rooms that a player who knows the map passes to win, from the start's to the exit's. They fetch only the
    /// keys that the exit needs, in a good order, and take shortcuts, drops and warps, but no secret door and no lock
    /// whose key is found elsewhere. It is empty for an edited dungeon that cannot be won.
    ///
    /// ```
    /// let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
    /// for visit in dungeon.winning_walk() {
    ///     println!("{}: {:?}", visit.room.role(), Vec::from_iter(visit.takes.iter().map(|entity| entity.key())));
    /// }
    /// # Ok::<(), delvegen::Error>(())
    /// ```
    pub fn winning_walk(&self) -> impl ExactSizeIterator<Item = Visit<'_>> + DoubleEndedIterator + Clone {
        self.derived.winning_walk(self).iter().map(|stop| {
            let passage = stop.entry.and_then(|link| self.passage(*self.derived.ways(self).passages.get(link)?));
            Visit {
                room: Room::new(self, stop.room.raw()),
                passage,
                warp: stop.entry.filter(|_| passage.is_none()).map(|link| Links::warp(self, link)),
                takes: stop.takes.iter().map(|&id| Entity::new(self, id)).collect(),
            }
        })
    }

    /// Steps with which a new [`Player`] wins. They take the keys and open the locks and shortcuts of
    /// [`winning_walk`](Self::winning_walk) in its order, by the fewest steps from each to the next.
    pub fn winning_steps(&self) -> Option<Vec<Point>> {
        let (mut player, mut steps) = (Player::new(self), Vec::new());
        let mut walk_into = |player: &mut Player<&Dungeon>, tile: Point| {
            let route = player.route_into(tile)?;
            route.iter().for_each(|&step| _ = player.step(step));
            steps.extend(route);
            Some(())
        };
        let mut before: Option<&Stop> = None;
        for stop in self.derived.winning_walk(self) {
            let way_in = stop.entry.zip(before.replace(stop));
            for gate in way_in.into_iter().flat_map(|(link, from)| self.derived.links(self).gates(link, from.room)) {
                let stays_open = gate.spent_key().is_some() || gate.way == Way::Shortcut;
                if let Some(tile) = self.tile_of(&gate).filter(|_| stays_open && !player.has_passed(&gate)) {
                    walk_into(&mut player, tile)?;
                }
            }
            for &id in &stop.takes {
                if !player.has_taken(id) {
                    walk_into(&mut player, self.entities[id as usize].at)?;
                }
            }
        }
        if !player.has_won() {
            walk_into(&mut player, before.map(|_| self.exit)?)?;
        }
        Some(steps)
    }

    /// A tile to walk into, to pass a door or a warp.
    fn tile_of(&self, gate: &Gate) -> Option<Point> {
        match gate.id {
            GateId::Door(id) => Some(self.door(id)?.bounds().centre()),
            GateId::Warp(id) => Some(self.warps[id as usize].ends[usize::from(!gate.is_forward)]),
            GateId::Crossing(_) => None,
        }
    }
}
