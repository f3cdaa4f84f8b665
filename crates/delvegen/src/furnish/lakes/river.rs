//! Traces rivers from one edge of the map, or of their regions, to the other.
//!
//! A river follows a wavy guide, and strays from it to pass doors and all that must stay dry. Its course is the cheapest
//! with one tile in each column, or each row, which is found a column at a time as in seam carving.

use std::f64::consts::TAU;

use super::LakeRule;
use super::ground::{Ground, STEP};
use crate::furnish::Editor;
use crate::{Dice, Point, Rect};

/// How many guides are tried for each river.
const GUIDES_TRIED: usize = 6;
/// How far it may stray from its guide, and how far it may move sideways with each tile forward.
const MOST_STRAY: i32 = 14;
const STEEPEST: i32 = 2;
/// The cost of each half tile of its width that is lost to what must stay dry, and that lies over a way.
const BARRED_COST: i32 = 40;
const WAY_COST: i32 = 8;
/// The cost of a tile of its course that is not floor, where it would be seen from less far, or that another river has.
const ROCK_COST: i32 = 6;
const SHARED_COST: i32 = 60;

pub(super) fn trace_all(ground: &mut Ground, editor: &Editor<'_>, rule: &LakeRule, area: Rect, dice: &mut Dice) {
    let size = area.size();
    for _ in 0..rule.count.map_or(1, |count| dice.within(count)) {
        // Most run the longer way.
        let is_upright = dice.chance(1.0 / (1.0 + f64::from(size.x * size.x) / f64::from(size.y * size.y)));
        let valley = Valley { ground, editor, rule, area, is_upright };
        let courses = (0..GUIDES_TRIED).map(|_| valley.course(&valley.guide(dice)));
        let Some((_, course)) = courses.min_by_key(|&(cost, _)| cost) else { continue };
        let mut river = valley.tiles(&course, dice);
        river.iter().for_each(|&tile| ground.set_wet(tile, true));
        ground.fill_notches(editor, &mut river);
    }
}

/// An area of the map as a river sees it, with `x` along its course and `y` across.
struct Valley<'a> {
    ground: &'a Ground,
    editor: &'a Editor<'a>,
    rule: &'a LakeRule,
    area: Rect,
    is_upright: bool,
}

impl Valley<'_> {
    fn turned(&self, at: Point) -> Point {
        if self.is_upright { at.transposed() } else { at }
    }

    /// The map's tile at a point of the valley.
    fn tile(&self, at: Point) -> Option<usize> {
        let at = self.area.corner() + self.turned(at);
        self.editor.dungeon.index(at).filter(|_| self.area.contains(at))
    }

    /// The `y` for each `x`: a slanting line with two waves on it.
    fn guide(&self, dice: &mut Dice) -> Vec<i32> {
        let size = self.turned(self.area.size());
        let (length, breadth) = (f64::from(size.x), f64::from(size.y));
        let first = breadth * (0.15 + 0.7 * dice.unit());
        let last = (breadth * (0.15 + 0.7 * dice.unit())).clamp(first - length / 2.0, first + length / 2.0);
        let bend = self.rule.scale.max(3.0);
        let waves = [(3.6, 0.4), (1.5, 0.12)].map(|(period, height)| {
            (TAU / (bend * period * (0.8 + 0.4 * dice.unit())), TAU * dice.unit(), (bend * height).min(breadth / 4.0))
        });
        let y_at = |x: f64| {
            let swing: f64 = waves.iter().map(|(rate, phase, height)| height * libm::sin(rate * x + phase)).sum();
            (first + (last - first) * x / length + swing) as i32
        };
        (0..size.x).map(|x| y_at(x.into()).clamp(0, size.y - 1)).collect()
    }

    fn cost(&self, at: Point) -> Option<i32> {
        let tile = self.tile(at)?;
        let reach = (self.rule.width.high as i32 / 2 + 1) * i32::from(STEP);
        let within = |distance: u8| (reach - i32::from(distance)).max(0);
        let is_rock = self.ground.room(self.editor, tile as u32).is_none();
        let banks =
            BARRED_COST * within(self.ground.clearance[tile]) + WAY_COST * within(self.ground.way_distance[tile]);
        Some(banks + ROCK_COST * i32::from(is_rock) + SHARED_COST * i32::from(self.ground.is_wet(tile as u32)))
    }

    /// The cheapest course near a guide, with its cost.
    fn course(&self, guide: &[i32]) -> (i64, Vec<i32>) {
        const LANES: usize = 2 * MOST_STRAY as usize + 1;
        const NO_WAY: i64 = i64::MAX / 2;
        let y_of = |x: usize, lane: usize| guide[x] + lane as i32 - MOST_STRAY;
        let (mut costs, mut came_from) = ([0; LANES], vec![[0_u8; LANES]; guide.len()]);
        for x in 0..guide.len() {
            let (before, shift) = (costs, guide[x] - guide[x.saturating_sub(1)]);
            for lane in 0..LANES {
                let arrive = |slope: i32| {
                    let from = usize::try_from(lane as i32 + shift - slope).ok()?;
                    Some((before.get(from)? + i64::from(3 * slope * slope), from))
                };
                let (so_far, from) = (-STEEPEST..=STEEPEST).filter_map(arrive).min().unwrap_or((NO_WAY, lane));
                let stray = (lane as i32 - MOST_STRAY).pow(2);
                let here = self.cost(Point::new(x as i32, y_of(x, lane)));
                costs[lane] = here.map_or(NO_WAY, |here| (so_far + i64::from(here + stray)).min(NO_WAY));
                came_from[x][lane] = from as u8;
            }
        }
        let (cost, mut lane) = costs.into_iter().zip(0..).min().unwrap_or_default();
        let mut course = vec![0; guide.len()];
        for x in (0..guide.len()).rev() {
            course[x] = y_of(x, lane);
            lane = came_from[x][lane].into();
        }
        (cost, course)
    }

    /// The tiles under a round brush that is drawn along the course, and that swells and narrows.
    fn tiles(&self, course: &[i32], dice: &mut Dice) -> Vec<u32> {
        let (rate, phase) = (TAU / (2.3 * self.rule.scale.max(3.0)), TAU * dice.unit());
        let (least, more) = (self.rule.width.low as i32, f64::from(self.rule.width.high - self.rule.width.low));
        let mut tiles = Vec::new();
        for (x, pair) in (1..).zip(course.windows(2)) {
            let width = least + libm::round(more * (1.0 + libm::sin(rate * f64::from(x) + phase)) / 2.0) as i32;
            // Measured in half tiles from the brush's middle.
            let is_round =
                |at: &Point| (2 * at.x + 1 - width).pow(2) + (2 * at.y + 1 - width).pow(2) < width * width - 1;
            let brush = Rect::new(0, 0, width, width).points().filter(|at| width <= 2 || is_round(at));
            for bristle in brush.map(|at| at - Point::new(width / 2, width / 2)) {
                let stroke = (pair[0].min(pair[1])..=pair[0].max(pair[1])).map(|y| Point::new(x, y) + bristle);
                tiles.extend(stroke.filter_map(|at| Some(self.tile(at)? as u32)));
            }
        }
        tiles.sort_unstable();
        tiles.dedup();
        tiles.retain(|&tile| self.ground.is_available(self.editor, tile));
        tiles
    }
}
