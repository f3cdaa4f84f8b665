//! Cellular-automaton caverns.
//!
//! The map is shared out among the chambers by the bsp layout, so counts, prefabs and the start
//! work as they do there. Once the prefabs are placed, the cuts are bent into ridges of rock, and
//! the automaton erodes a cavern between them.

mod territory;

use std::f64::consts::FRAC_PI_2;

use self::territory::Territory;
use super::bits::Bits;
use super::bsp::BspPlanner;
use super::{Defaults, Resolved};
use crate::plan::{Outline, Outliner, PlannedRoom, Routing};
use crate::recipe::{Bsp, Caves, Layout, Rooms, Span};
use crate::rules::Rules;
use crate::{Brief, Dice, Error, Plan, Planner, Point, Recipe, Rect};

/// The side of the floor that is always open in the middle of a chamber.
const CORE: i32 = 3;

struct CavesPlanner {
    parts: BspPlanner,
}

/// Erodes a plan's rooms into chambers.
struct Erosion {
    fill: f64,
    smoothing: u32,
}

pub(super) fn resolve(recipe: &Recipe, settings: &Caves, rules: &Rules) -> Result<Resolved, Error> {
    let Recipe { width, height, start, grow, .. } = *recipe;
    let as_bsp = Recipe {
        rooms: Rooms { size: None, aspect: None, ..recipe.rooms.clone() },
        width,
        height,
        start,
        grow,
        ..Recipe::default()
    };
    let partition =
        |leaf_size| BspPlanner::new(&as_bsp, &Bsp { leaf_size, padding: None }, rules).map_err(in_cave_terms);
    // Parts are on average about half as long again as the shortest.
    let chamber = match settings.chamber_size {
        Some(size) => size,
        None => (3 * partition(None)?.0.smallest() as u32).div_ceil(2),
    };
    let smallest = (2 * chamber / 3).max(3);
    let largest = (2 * smallest + 4).max(rules.pool_side() as u32 + 6 + 2 * rules.walls.most() as u32);
    let (parts, Defaults { width, height, .. }) = partition(Some(Span::new(smallest, largest)))?;
    let layout = Some(Layout::Caves(Caves { chamber_size: Some(chamber), ..*settings }));
    let defaults = Defaults { layout, width, height, closed_doors: Some(0.0), ..Defaults::default() };
    let erosion = Erosion { fill: settings.fill, smoothing: settings.smoothing };
    let outliner = (!rules.only_prefabs).then(|| Box::new(erosion) as _);
    Ok(Resolved { outliner, ..Resolved::new(CavesPlanner { parts }, rules, defaults) })
}

/// Boxes that together fill an oval in `core`, or all of it if that is only `side` across.
fn rounded(core: Rect, side: i32) -> impl Iterator<Item = Rect> {
    let spare = (core.size() - Point::new(side, side)).at_least(Point::default());
    let steps = spare.x.min(spare.y) / 2;
    (0..=steps).map(move |step| {
        let angle = FRAC_PI_2 * f64::from(step) / f64::from(steps.max(1));
        let inset =
            |tiles: i32, share: f64| if steps == 0 { 0 } else { (f64::from(tiles) * (1.0 - share) / 2.0) as i32 };
        core.grown_by(Point::new(inset(spare.x, libm::cos(angle)), inset(spare.y, libm::sin(angle))) * -1)
    })
}

fn in_cave_terms(error: Error) -> Error {
    let keys = error.keys().iter();
    Error::no_fit(keys.map(|key| key.replace("leaf_size", "chamber_size")), error.reason())
        .with_help(error.help().unwrap_or_default())
}

impl Planner for CavesPlanner {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let mut plan = self.parts.plan(brief, dice)?;
        // A chamber that no tunnel can reach is hewn square, over the whole of its space.
        plan.rooms.iter_mut().for_each(|room| *room = PlannedRoom::new(room.space, room.space));
        plan.rooms.iter_mut().for_each(|room| room.is_cavern = true);
        plan.links.iter_mut().for_each(|link| link.routing = Routing::Winding);
        Ok(plan)
    }
}

impl Outliner for Erosion {
    /// Gives every room that is neither a prefab nor hewn square the floor of its chamber.
    fn outline(&self, plan: &mut Plan, brief: &Brief<'_>, dice: &mut Dice) {
        // The first part is in the map's corner, so its space begins one border and one padding in.
        let (width, walls, extra) = (brief.rules.width, brief.rules.walls, brief.rules.walls.extra());
        let padding = plan.rooms.raw[0].space.corner() - walls.border();
        let mut territory = Territory::new(plan, padding, extra, dice);
        // Thin ridges make necks, but a wide corridor needs ridges that it can run along.
        let ridge = if width == 1 && !brief.caution.spreads_rooms() { 0 } else { (width + 1) / 2 };
        // Two chambers each give half of a wall, or a whole one to the corridor between them.
        let half = Point::new(extra.x / 2, extra.y / 2);
        let rock = Point::new(ridge, ridge) + if ridge == 0 { extra - half } else { extra };
        let street = Point::new(width + 1, width + 1) + extra + half;
        let mut cores = Vec::with_capacity(plan.rooms.len());
        for (id, room) in plan.rooms.iter_enumerated() {
            if let Outline::Stamp(stamp) = room.outline {
                territory.fence(brief.rules.stamp(stamp).footprint.moved(room.bounds.corner()).grown_by(street));
            } else if room.outline == Outline::Rectangle {
                territory.fence(room.bounds.grown_by(street));
            } else {
                let pinned = brief.start().filter(|&start| room.space.contains(start));
                let middle = pinned.unwrap_or_else(|| territory.bent(room.space.centre()));
                let asked = plan.mission.room(id).special.and_then(|special| special.size).unwrap_or_default();
                cores.push((id, Rect::around(middle, asked.at_least(Point::new(1, 1) * width.max(CORE)), room.space)));
            }
        }
        // Each core stays open through every round, and the ring around it starts open, so that a chamber grows there.
        let (mut kept, mut seeds) = (Bits::new(plan.size), Bits::new(plan.size));
        for &(id, core) in &cores {
            territory.grant(
                core.grown_by(Point::new(padding.x.min(2 * rock.x), padding.y.min(2 * rock.y)).at_least(half)),
                id,
            );
            for slice in rounded(core, width.max(CORE)) {
                kept.fill(slice);
                seeds.fill(slice.grown(1).intersection(Rect::at(Point::default(), plan.size)));
            }
        }
        let (mut allowed, mut inside) = (territory.interiors(rock), Bits::new(plan.size));
        inside.fill(brief.area.inside(plan.size));
        allowed.combine(&inside, |allowed, inside| allowed & inside);
        let mut open = Bits::random(plan.size, 1.0 - self.fill, dice);
        open.combine(&seeds, |open, seed| open | seed);
        open.erode(&allowed, &kept, self.smoothing);
        // Where a wide corridor could not pass, its door would find no straight wall either.
        // A lone chamber has no door, and may be narrower.
        open.keep_squares(cores.iter().fold(width, |side, (_, core)| side.min(core.width).min(core.height)));

        plan.masks.clear();
        for (id, core) in cores {
            let first = plan.masks.len();
            let bounds = open.take_floor(core.centre(), &mut plan.masks);
            walls.clear_spurs(bounds.size(), &mut plan.masks[first..]);
            let room = &mut plan.rooms[id];
            (room.bounds, room.anchor, room.outline) = (bounds, core.centre(), Outline::Mask(first as u32));
        }
    }
}
