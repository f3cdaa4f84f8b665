//! Learns how much map a region's rooms take, by planning a few samples. So no layout needs a formula for that.

use std::sync::Arc;

use crate::dungeon::Glossary;
use crate::layout::{self, Resolved};
use crate::rules::Rules;
use crate::{Brief, Caution, Dice, Error, ErrorKind, Point, Recipe, Rect};

/// The first map that is tried. It doubles until it holds enough rooms to average over.
const FIRST_MAP: Point = Point::new(96, 56);
const DOUBLINGS: u32 = 6;
const ENOUGH_ROOMS: usize = 6;
const SAMPLES: u64 = 4;

/// A region's layout, resolved for a map with space to spare, and the tiles that one of its rooms takes.
pub(super) fn measure(region: &Recipe, rules: &Rules, glossary: &mut Glossary) -> Result<(Resolved, f64), Error> {
    let mut doublings = 0;
    loop {
        let is_last = doublings == DOUBLINGS;
        match measure_on(FIRST_MAP * (1 << doublings), region, rules, glossary) {
            Ok((layout, area, rooms)) if rooms >= ENOUGH_ROOMS || is_last => return Ok((layout, area)),
            Err(error) if is_last || error.kind() != ErrorKind::NoFit => return Err(error),
            _ => doublings += 1,
        }
    }
}

/// The same on one map, with the rooms that a plan has there.
fn measure_on(
    map: Point,
    region: &Recipe,
    rules: &Rules,
    glossary: &mut Glossary,
) -> Result<(Resolved, f64, usize), Error> {
    let [width, height] = [map.x, map.y].map(|side| Some((side as u32).into()));
    let recipe = Recipe { width, height, ..region.clone() };
    let layout = layout::resolve(&recipe, rules, glossary)?;
    let sample = Arc::new(Glossary { recipe: Arc::new(layout.defaults.fill(recipe)), ..glossary.clone() });
    let (mut tiles, mut rooms, mut plans, mut refusal) = (0.0, 0, 0, None);
    for dice in &mut Vec::from_iter((0..SAMPLES).map(Dice::new)) {
        match layout.planner.plan(&Brief::roll(&sample, rules, Caution::default(), dice), dice) {
            Ok(plan) => {
                let boxes = plan.rooms.iter().map(|room| room.bounds.union(room.space));
                let used = boxes.reduce(Rect::union).unwrap_or_default().grown_by(rules.walls.gap);
                tiles += f64::from(used.width) * f64::from(used.height);
                (rooms, plans) = (rooms + plan.rooms.len(), plans + 1);
            }
            Err(error) => refusal = Some(error),
        }
    }
    match refusal.filter(|_| plans == 0) {
        Some(error) => Err(error),
        None => Ok((layout, tiles / rooms as f64, rooms / plans)),
    }
}
