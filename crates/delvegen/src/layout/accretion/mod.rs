//! Rooms and caverns that are grown one at a time against the walls of those already there.
//!
//! A main path is grown across the map first, and the rest fills in around it (`growth`). Each new room is cut to the
//! rock that is left before a doorway (`fit`, `cavern`), and kept only if the router can join it there (`site`). So
//! the rooms are joined by construction, and every other pair that nearly touches is offered as a loop (`neighbours`).

mod cavern;
mod fit;
mod growth;
mod mix;
mod neighbours;
mod settings;
mod site;

use self::growth::Growth;
pub(super) use self::settings::resolve;
use crate::rooms::{RoomSizes, Walls};
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Plan, Planner, Point};

/// The share of a map that rooms and their walls take up, once nothing more fits.
const PACKING: f64 = 0.8;

struct AccretionPlanner {
    sizes: RoomSizes,
    walls: Walls,
    /// The share of the floor that is cavern, and the longest side of one.
    caverns: f64,
    cavern_size: i32,
    hallways: f64,
    /// Whether prefabs are set door to door as they are drawn. One that has a `max`, a `depth` or typed marks can only be
    /// chosen once its links are known, so all then get a yard: a space with rock around it for corridors.
    sets_prefabs: bool,
}

impl AccretionPlanner {
    /// The tiles that a box of this size takes from the map, with its share of the walls.
    fn area_of(&self, size: Point) -> f64 {
        f64::from(size.x + self.walls.gap.x) * f64::from(size.y + self.walls.gap.y)
    }

    /// The same for an ordinary room, on average.
    fn usual_area(&self) -> f64 {
        let side = (self.sizes.smallest.y + self.sizes.longest) / 2;
        self.area_of(self.sizes.snap(Point::new(side, side), Point::new(1, 1) * self.sizes.longest))
    }

    /// The rock around a yard's space: a wall, and a corridor beyond it.
    fn street(&self, rules: &Rules) -> Point {
        self.walls.gap + Point::new(1, 1) * rules.width
    }

    /// The box that a prefab of this size takes, with its yard if it has one.
    fn plot(&self, rules: &Rules, size: Point) -> Point {
        if self.sets_prefabs { size } else { size + self.street(rules) * 2 }
    }

    /// The map that holds this many ordinary rooms with ease, and caverns among them.
    fn area_for(&self, rooms: u32) -> f64 {
        f64::from(rooms) * self.usual_area() * (1.0 + self.caverns) / PACKING
    }
}

impl Planner for AccretionPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let crowded = || {
            let rooms = brief.rooms().unwrap_or(brief.fewest_rooms());
            self.crowded(brief.recipe(), brief.rules, brief.area.limit(), rooms)
        };
        Growth::new(self, brief, dice).grow().ok_or_else(crowded)
    }
}
