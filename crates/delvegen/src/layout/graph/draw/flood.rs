//! Where a corridor can get to, by the fewest bends.
//!
//! Straight runs spread from the doors, and every tile of a run starts two more at right angles.
//! A way so found may be longer than it need be, which pressing mends.

use super::sketch::Sketch;
use super::way::Corners;
use crate::connect::Doorway;
use crate::{Direction, Point, Rect};

/// A bend costs as much as this many tiles.
const BEND_TILES: i32 = 4;
/// A larger window is not flooded.
const MOST_TILES: i32 = 1 << 20;

/// What is known of a tile, besides the axes that runs have crossed it on.
const FREE: u8 = 4;
const BLOCKED: u8 = 8;
const GOAL: u8 = 16;

/// A place for the top left of the corridor's square.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub at: Point,
    pub cost: i32,
    heading: Direction,
    /// The spot that its run began at, or itself if it is a door's mouth.
    turn: u32,
}

pub(super) struct Flood {
    pub spots: Vec<Spot>,
    /// The cheapest spot that is the mouth of a goal.
    pub best: Option<Spot>,
}

impl Flood {
    /// The corners of the way to `spot`, from the first to the last.
    pub fn trace(&self, mut spot: Spot) -> Corners {
        let mut corners = Corners::new();
        while corners.last() != Some(&spot.at) {
            corners.push(spot.at);
            spot = self.spots[spot.turn as usize];
        }
        corners.reverse();
        corners
    }
}

impl Sketch<'_> {
    /// Spreads from `doors` within `window`. With `goals`, it follows only what may reach one for less than `limit`.
    pub fn flood(&mut self, doors: &[Doorway], goals: &[Doorway], window: Rect, mut limit: i32) -> Flood {
        let (width, window) = (self.task.width, window.intersection(self.leeway()));
        let (mut spots, mut best) = (Vec::with_capacity(512), None);
        let tiles = window.width.saturating_mul(window.height);
        if tiles > MOST_TILES {
            return Flood { spots, best };
        }
        let mut marks = vec![0u8; tiles as usize];
        let place =
            |at: Point| window.contains(at).then(|| ((at.y - window.y) * window.width + at.x - window.x) as usize);
        let mut aim: Option<Rect> = None;
        for mouth in goals.iter().map(|goal| goal.mouth(width)) {
            place(mouth).into_iter().for_each(|place| marks[place] = GOAL);
            let tile = Rect::at(mouth, Point::new(1, 1));
            aim = Some(aim.map_or(tile, |aim| aim.union(tile)));
        }
        let aim = aim.unwrap_or(window);
        let left = |at: Point| {
            (aim.x - at.x).max(at.x + 1 - aim.right()).max(0) + (aim.y - at.y).max(at.y + 1 - aim.bottom()).max(0)
        };

        // The doors' runs come first, and then two for each spot.
        for run in 0.. {
            let mut spot = match doors.get(run) {
                Some(door) => Spot { at: door.mouth(width), cost: 0, heading: door.facing, turn: spots.len() as u32 },
                None => {
                    let (turn, side) = ((run - doors.len()) / 2, (run - doors.len()) % 2);
                    let Some(&Spot { at, cost, heading, .. }) = spots.get(turn) else { break };
                    let heading = Direction::ALL[(heading as usize + 1 + 2 * side) % 4];
                    Spot { at: at + heading.step(), cost: cost + 1 + BEND_TILES, heading, turn: turn as u32 }
                }
            };
            let axis = 1 << (spot.heading as u8 % 2);
            while let Some(mark) = place(spot.at).map(|place| &mut marks[place]) {
                if *mark & (axis | BLOCKED) != 0 || spot.cost + left(spot.at) >= limit {
                    break;
                }
                if *mark & FREE == 0 {
                    if !self.canvas.can_dig(Rect::new(spot.at.x, spot.at.y, width, width)) {
                        *mark |= BLOCKED;
                        break;
                    }
                    spots.push(spot);
                    if *mark & GOAL != 0 {
                        let is_head_on = goals
                            .iter()
                            .any(|goal| goal.mouth(width) == spot.at && goal.facing == spot.heading.opposite());
                        let cost = spot.cost + if is_head_on { 0 } else { BEND_TILES };
                        if cost < limit {
                            (best, limit) = (Some(spot), cost);
                        }
                    }
                }
                *mark |= axis | FREE;
                (spot.at, spot.cost) = (spot.at + spot.heading.step(), spot.cost + 1);
            }
        }
        self.steps += (tiles / 256) as u64 + spots.len() as u64 / 3;
        Flood { spots, best }
    }
}
