//! Cellular-automaton caverns.
//!
//! The map is shared out among the chambers by the bsp layout, so counts, prefabs and the start
//! work as they do there. Once the prefabs are seated, the cuts are bent into ridges of rock, and
//! the automaton erodes a cavern between them.

mod bits;
mod territory;

use self::bits::Bits;
use self::territory::Territory;
use super::bsp::BspPlanner;
use super::{Outline, Plan, Planner};
use crate::brief::Rules;
use crate::recipe::{Bsp, Caves, Layout, Span};
use crate::{Brief, Dice, Error, Point, Recipe, Rect};

/// The side of the floor that is always open in the middle of a chamber.
const CORE: i32 = 3;
/// After this many setbacks, even narrow tunnels get thick ridges to run along.
const THICKEN_AFTER: u32 = 4;

pub(super) struct CavesPlanner {
    parts: BspPlanner,
    fill: f64,
    smoothing: u32,
}

/// How a plan's rooms are to be eroded into chambers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Erosion {
    fill: f64,
    smoothing: u32,
    /// The rock between a room's space and the edge of its part.
    padding: i32,
}

impl CavesPlanner {
    pub fn new(recipe: &mut Recipe, settings: Caves, rules: &Rules) -> Result<Self, Error> {
        let partition = |leaf_size: Option<Span<u32>>| {
            let mut parts = recipe.clone();
            (parts.rooms.size, parts.rooms.aspect) = (None, None);
            let planner =
                BspPlanner::new(&mut parts, Bsp { leaf_size, padding: None }, rules).map_err(in_cave_terms)?;
            Ok::<_, Error>((planner, parts))
        };
        let chamber = match settings.chamber_size {
            Some(size) => size,
            None => (3 * partition(None)?.0.smallest() as u32).div_ceil(2),
        };
        let smallest = (2 * chamber / 3).max(3);
        let (parts, filled) =
            partition(Some(Span::new(smallest, (2 * smallest + 4).max(rules.pool_side() as u32 + 8))))?;
        (recipe.width, recipe.height) = (filled.width, filled.height);
        recipe.layout = Layout::Caves(Caves { chamber_size: Some(chamber), ..settings });
        Ok(Self { parts, fill: settings.fill, smoothing: settings.smoothing })
    }
}

fn in_cave_terms(error: Error) -> Error {
    let keys = error.keys().iter().filter(|key| *key != "rooms.size");
    Error::no_fit(keys.map(|key| key.replace("leaf_size", "chamber_size")), error.reason())
        .with_help(error.help().unwrap_or_default())
}

impl Planner for CavesPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let plan = self.parts.plan(brief, dice)?;
        let erosion = Erosion { fill: self.fill, smoothing: self.smoothing, padding: plan.rooms[0].space.x - 1 };
        Ok(Plan { erosion: Some(erosion), sure: 0, ..plan })
    }
}

impl Erosion {
    /// Gives every room that is neither a prefab nor hewn square the floor of its chamber.
    pub fn erode(self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
        let (width, stamps) = (brief.rules.width, &brief.rules.prefabs.stamps);

        let mut territory = Territory::new(plan, self.padding, dice);
        // Thin ridges make necks, but a wide corridor needs ridges that it can run along.
        let ridge = if width == 1 && brief.setbacks < THICKEN_AFTER { 0 } else { (width + 1) / 2 };
        let mut cores = Vec::with_capacity(plan.rooms.len());
        for (id, room) in plan.rooms.iter().enumerate() {
            if let Outline::Stamp(stamp) = room.outline {
                territory.fence(stamps[stamp as usize].footprint.moved(room.bounds.corner()).grown(width + 1));
            } else if room.outline == Outline::Rectangle {
                territory.fence(room.bounds.grown(width + 1));
            } else {
                let pinned = brief.recipe().start.filter(|&start| room.space.contains(start));
                let middle = pinned.unwrap_or_else(|| territory.bent(room.space.centre()));
                cores.push((id, Rect::around(middle, Point::new(1, 1) * width.max(CORE), room.space)));
            }
        }
        let (mut kept, mut hearts) = (Bits::new(plan.size), Bits::new(plan.size));
        for &(id, core) in &cores {
            territory.grant(core.grown(self.padding.min(2 * ridge)), id);
            kept.fill(core);
            hearts.fill(core.grown(1).intersection(Rect::at(Point::default(), plan.size)));
        }
        let allowed = territory.heartlands(ridge);
        let mut open = Bits::random(plan.size, 1.0 - self.fill, dice);
        open.combine(&hearts, |open, heart| open | heart);
        for round in 0..=self.smoothing {
            if round > 0 {
                open.smooth();
            }
            open.combine(&allowed, |open, allowed| open & allowed);
            open.combine(&kept, |open, kept| open | kept);
        }
        // Where a wide corridor could not pass, its door would find no straight wall either.
        // A lone chamber has no door, and may be narrower.
        open.keep_squares(cores.iter().fold(width, |side, (_, core)| side.min(core.width).min(core.height)));

        plan.masks.clear();
        let mut runs = Vec::new();
        for (id, core) in cores {
            open.take_piece(core.corner(), &mut runs);
            let bounds = runs.iter().copied().reduce(Rect::union).unwrap_or(core);
            let first = plan.masks.len();
            plan.masks.resize(first + (bounds.width * bounds.height) as usize, 0);
            for run in runs.drain(..) {
                let at = first + ((run.y - bounds.y) * bounds.width + run.x - bounds.x) as usize;
                plan.masks[at..][..run.width as usize].fill(1);
            }
            let room = &mut plan.rooms[id];
            (room.bounds, room.anchor, room.outline) = (bounds, core.centre(), Outline::Mask(first as u32));
        }
    }
}
