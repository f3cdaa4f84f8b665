//! Chooses where lakes lie, and gives them their shapes.
//!
//! A lake fills from one tile, always onto the lowest ground at its shore. The ground is an oval bowl, roughened by noise,
//! that rises toward doors and toward all that must stay dry. Of several such lakes the one that needs fewest bridges is kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::PI;

use super::LakeRule;
use super::ground::{Ground, STEP};
use super::zones::is_ordinary;
use crate::furnish::Editor;
use crate::furnish::editor::SEEN;
use crate::{Dice, Point, Tile};

/// How many places are tried for each lake.
const PLACES_TRIED: usize = 10;
/// The height of a bowl where a lake of the full size would end, and the height that no lake rises past.
const RIM: f64 = 100.0;
const HIGHEST: i32 = 260;
/// How much of the noise is added to it.
const ROUGHNESS: f64 = 0.6;
/// How far the ground rises at each distance, in half tiles, from what must stay dry, and from a door or a corridor.
const BANK: [u8; 8] = [0, 0, 60, 48, 32, 22, 12, 6];
const WAY_BANK: [u8; 6] = [75, 0, 60, 45, 24, 12];
/// The tenths of its floor that an ordinary room may lose, and a special one.
const LOSS: usize = 7;
const SPECIAL_LOSS: usize = 3;
/// The least land between two lakes of one table.
const LAND_BETWEEN: u8 = 2;

struct Basins<'a, 'b> {
    ground: &'a mut Ground,
    editor: &'a mut Editor<'b>,
    /// How many more tiles each room may lose.
    spare: Vec<usize>,
    /// The tiles of floor where a lake may yet begin, in no order.
    springs: Vec<u32>,
    /// By tile, whether it is known to have too little space around it.
    is_cramped: Vec<bool>,
}

/// When a lake stops filling.
#[derive(Clone, Copy)]
struct Goal {
    least: usize,
    tiles: usize,
    /// The floor that the table's coverage still lacks.
    floor: usize,
}

pub(super) fn fill_all(ground: &mut Ground, editor: &mut Editor<'_>, rule: &LakeRule, dice: &mut Dice) {
    let rooms = 0..editor.dungeon.rooms.len() as u32;
    let allowed = rooms.clone().filter(|&room| ground.is_allowed[room as usize]);
    let mut springs = Vec::from_iter(allowed.flat_map(|room| editor.site(room)).copied());
    dice.shuffle(&mut springs);
    let (count, mut missing) = match rule.count {
        Some(count) => (dice.within(count), usize::MAX),
        None => (u32::MAX, (rule.coverage * springs.len() as f64) as usize),
    };
    let loss = |room| if is_ordinary(editor.dungeon, room) { LOSS } else { SPECIAL_LOSS };
    let spare = rooms.map(|room| editor.span(room).len() * loss(room) / 10).collect();
    let is_cramped = vec![false; editor.marks.len()];
    let mut basins = Basins { ground, editor, spare, springs, is_cramped };
    for made in 0..count {
        // Another lake would overshoot the coverage by more than it is now short.
        if missing == 0 || made > 0 && missing < rule.size.low as usize / 4 {
            break;
        }
        let goal = Goal { least: rule.size.low as usize, tiles: dice.within(rule.size) as usize, floor: missing };
        let Some(lake) = basins.best(goal, dice) else { break };
        missing = missing.saturating_sub(basins.keep(lake));
    }
}

impl Basins<'_, '_> {
    fn best(&mut self, goal: Goal, dice: &mut Dice) -> Option<Vec<u32>> {
        let mut lakes = Vec::with_capacity(PLACES_TRIED);
        while lakes.len() < PLACES_TRIED
            && let Some(spring) = self.springs.pop()
        {
            if self.is_cramped[spring as usize] || !self.ground.is_available(self.editor, spring) {
                continue;
            }
            let lake = self.fill(spring, goal, dice);
            if 3 * lake.len() < goal.least {
                lake.iter().for_each(|&tile| self.is_cramped[tile as usize] = true);
            } else {
                lakes.push(lake);
            }
        }
        lakes.into_iter().max_by_key(|lake| self.appeal(lake))
    }

    /// The tiles that a lake from this spring would have.
    fn fill(&mut self, spring: u32, goal: Goal, dice: &mut Dice) -> Vec<u32> {
        let bowl = Bowl::new(self.editor.point(spring), goal.tiles, dice);
        let (mut lake, mut seen, mut floor) = (Vec::with_capacity(goal.tiles), vec![spring], 0);
        let mut shore = BinaryHeap::from([Reverse((0, spring))]);
        self.editor.marks[spring as usize] |= SEEN;
        while let Some(Reverse((height, tile))) = shore.pop() {
            if height > HIGHEST || lake.len() == goal.tiles || floor >= goal.floor && lake.len() >= goal.least {
                break;
            }
            if let Some(room) = self.ground.room(self.editor, tile) {
                let Some(left) = self.spare[room as usize].checked_sub(1) else { continue };
                (self.spare[room as usize], floor) = (left, floor + 1);
            }
            lake.push(tile);
            for side in self.editor.sides(tile) {
                if !self.editor.has(side, SEEN) && self.ground.is_available(self.editor, side) {
                    self.editor.marks[side as usize] |= SEEN;
                    seen.push(side);
                    shore.push(Reverse((bowl.height(self.editor.point(side)) + self.rise(side), side)));
                }
            }
        }
        self.editor.unsee(&seen);
        for room in lake.iter().filter_map(|&tile| self.ground.room(self.editor, tile)) {
            self.spare[room as usize] += 1;
        }
        lake
    }

    fn rise(&self, tile: u32) -> i32 {
        let (ground, tile) = (&*self.ground, tile as usize);
        let bank = |heights: &[u8], distance: u8| heights.get(usize::from(distance)).map_or(0, |&rise| i32::from(rise));
        let noise = (ROUGHNESS * (f64::from(ground.heights[tile]) - 128.0)) as i32;
        noise + bank(&BANK, ground.clearance[tile]) + bank(&WAY_BANK, ground.way_distance[tile])
    }

    /// A good lake is large, lies over floor where it is seen, shows several rooms to each other, and covers few ways.
    fn appeal(&self, lake: &[u32]) -> i32 {
        let width = self.editor.dungeon.recipe().corridors.width as i32;
        let worth = |&tile: &u32| match Tile::from_code(self.editor.dungeon.tiles[tile as usize]) {
            Tile::Wall => 4,
            Tile::Floor => 5,
            Tile::Corridor => -8 / width,
            Tile::Door => -50 / width,
        };
        let mut rooms = Vec::from_iter(lake.iter().filter_map(|&tile| self.ground.room(self.editor, tile)));
        rooms.sort_unstable();
        rooms.dedup();
        lake.iter().map(worth).sum::<i32>() + 30 * rooms.len().min(4) as i32
    }

    /// Makes a lake wet, and has later ones keep their distance. Returns the floor that it covers.
    fn keep(&mut self, mut lake: Vec<u32>) -> usize {
        let Self { ground, editor, spare, .. } = self;
        lake.iter().for_each(|&tile| ground.set_wet(tile, true));
        ground.fill_notches(editor, &mut lake);
        let rooms = Vec::from_iter(lake.iter().filter_map(|&tile| ground.room(editor, tile)));
        rooms.iter().for_each(|&room| spare[room as usize] = spare[room as usize].saturating_sub(1));

        lake.iter().for_each(|&tile| editor.marks[tile as usize] |= SEEN);
        let mut ring = 0..lake.len();
        for steps in 0..=LAND_BETWEEN + BANK.len() as u8 / STEP {
            for index in ring.clone() {
                let tile = lake[index];
                let clearance = &mut ground.clearance[tile as usize];
                *clearance = (*clearance).min(steps.saturating_sub(LAND_BETWEEN) * STEP);
                for near in editor.ring(tile) {
                    if !editor.has(near, SEEN) && ground.clearance[near as usize] > 0 {
                        editor.marks[near as usize] |= SEEN;
                        lake.push(near);
                    }
                }
            }
            ring = ring.end..lake.len();
        }
        editor.unsee(&lake);
        rooms.len()
    }
}

/// An oval at any angle, up to twice as long as it is wide.
struct Bowl {
    middle: Point,
    /// What a step right and a step down add along each of its two axes.
    axes: [[f64; 2]; 2],
}

impl Bowl {
    fn new(middle: Point, tiles: usize, dice: &mut Dice) -> Self {
        let slope = RIM / libm::sqrt(tiles as f64 / PI);
        let (stretch, (sine, cosine)) = (libm::sqrt(1.0 + dice.unit()), libm::sincos(PI * dice.unit()));
        let (along, across) = (slope / stretch, slope * stretch);
        Self { middle, axes: [[cosine * along, sine * along], [-sine * across, cosine * across]] }
    }

    fn height(&self, at: Point) -> i32 {
        let off = at - self.middle;
        let [along, across] = self.axes.map(|[right, down]| right * f64::from(off.x) + down * f64::from(off.y));
        libm::sqrt(along * along + across * across) as i32
    }
}
