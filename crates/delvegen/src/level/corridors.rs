//! The last steps of carving: forks, mazes and dead ends. They change no play, so they follow the locks and the keys.

use std::collections::BTreeMap;

use super::carver::Carver;
use super::forks;
use crate::dice::Streams;
use crate::dungeon::PassageRecord;
use crate::ids::{RegionId, RoomId};
use crate::plan::Routing;
use crate::route::{Course, Doorway, Router};
use crate::{Brief, Dice, DoorKind, Point};

/// The shapes of dead end that are tried at one opening.
const DEAD_END_TRIES: usize = 6;

/// Call it once the doors have their kinds.
#[inline]
pub(super) fn finish(carver: &mut Carver<'_>, brief: &Brief<'_>, streams: Streams) {
    let (level, plan) = (&brief.recipe().corridors, carver.plan);
    if level.junctions == 0.0 && level.dead_ends.high == 0 && plan.mazes.is_empty() && plan.regions.is_empty() {
        return;
    }
    let regions = brief.rules.regions.iter_enumerated().map(|(id, region)| (Some(id), &region.recipe));
    let whole = std::iter::once((None, brief.recipe()));
    let parts = regions.clone().chain(whole.clone().filter(|_| plan.regions.is_empty()));
    let forking = parts.filter(|(_, recipe)| recipe.corridors.junctions > 0.0 && recipe.layout.has_junctions());
    let shares = Vec::from_iter(forking.map(|(region, recipe)| (region, recipe.corridors.junctions)));
    let mut routings = carver.routings();
    if !shares.is_empty() {
        forks::add(carver, brief, &mut routings, &shares, &mut streams.dice("junctions"));
    }
    let dice = &mut streams.dice("maze");
    for maze in &plan.mazes {
        let mut region = plan.regions.iter().filter(|region| region.area.encloses(maze.area)).map(|region| region.id);
        let squares = carver.branching_squares(region.next()).concat();
        maze.dig(&mut carver.canvas, &squares, dice);
        carver.steps += (maze.area.width * maze.area.height) as u64;
    }
    let dice = &mut streams.dice("dead ends");
    for (region, recipe) in regions.chain(whole) {
        let wanted = dice.within(recipe.corridors.dead_ends);
        if wanted > 0 && plan.grid.is_none() {
            carver.add_dead_ends(wanted, region, &routings, dice);
        }
    }
}

impl Carver<'_> {
    /// How each passage was to be routed.
    fn routings(&self) -> Vec<Routing> {
        let links = self.plan.links.iter().map(|link| (link.rooms.map(RoomId::raw), link.routing));
        let planned: BTreeMap<[u32; 2], Routing> = links.collect();
        let routing = |passage: &PassageRecord| planned.get(&passage.rooms[..]).copied().unwrap_or(Routing::Any);
        self.passages.iter().map(routing).collect()
    }

    /// How to draw a corridor of this routing that leaves a room.
    pub(super) fn course(&self, routing: Routing, room: RoomId) -> Course {
        let maze = || self.plan.mazes.iter().find(|maze| maze.area.contains(self.plan.rooms[room].anchor));
        match routing {
            Routing::Winding => Course::Winding,
            Routing::Maze => maze().map_or(Course::Straight, |maze| Course::On(maze.lattice)),
            _ => Course::Straight,
        }
    }

    /// Whether all of a passage's rooms are in this region, if one is given.
    pub(super) fn lies_in(&self, passage: usize, region: Option<RegionId>) -> bool {
        let is_inside = |&room: &u32| self.plan.region_of(RoomId::from_raw(room)) == region;
        region.is_none() || self.passages[passage].rooms.iter().all(is_inside)
    }

    /// A fork keeps within one region, so two of its rooms tell its width.
    pub(super) fn width_of(&self, passage: usize) -> i32 {
        let rooms = [0, 1].map(|end| RoomId::from_raw(self.passages[passage].rooms[end]));
        self.plan.width_between(rooms, self.rules)
    }

    /// For each passage, the squares of its corridor that may have a branch. A secret one has none, as it would leave
    /// a hole in the players' map. Nor has one with a crossing, whose terrain may have to fill it.
    fn branching_squares(&mut self, region: Option<RegionId>) -> Vec<Vec<Point>> {
        let passages = 0..self.passages.len();
        let squares = |passage: usize| {
            let may_branch = !self.is_secret(passage) && self.passages[passage].crossed_with.is_none();
            if may_branch && self.lies_in(passage, region) { self.squares_of(passage) } else { Vec::new() }
        };
        passages.map(squares).collect()
    }

    pub(super) fn squares_of(&mut self, passage: usize) -> Vec<Point> {
        self.canvas.squares_of_passage(self.first_door(passage), self.width_of(passage))
    }

    pub(super) fn first_door(&self, passage: usize) -> Point {
        self.doors[self.passages[passage].doors[0] as usize].at
    }

    pub(super) fn is_secret(&self, passage: usize) -> bool {
        self.passages[passage].doors.iter().any(|&door| self.doors[door as usize].kind == DoorKind::Secret)
    }

    /// Passages take turns, so that the dead ends spread over the map.
    fn add_dead_ends(&mut self, mut wanted: u32, region: Option<RegionId>, routings: &[Routing], dice: &mut Dice) {
        let mut hosts: Vec<(Vec<Doorway>, Course, i32)> = Vec::new();
        for (id, squares) in self.branching_squares(region).into_iter().enumerate() {
            let width = self.width_of(id);
            let mut openings = Router { canvas: &self.canvas, width }.openings(&squares);
            dice.shuffle(&mut openings);
            self.steps += openings.len() as u64;
            hosts.push((openings, self.course(routings[id], RoomId::from_raw(self.passages[id].rooms[0])), width));
        }
        dice.shuffle(&mut hosts);
        while wanted > 0 && !hosts.is_empty() {
            hosts.retain_mut(|(openings, course, width)| {
                while let Some(opening) = openings.pop().filter(|_| wanted > 0) {
                    let router = Router { canvas: &self.canvas, width: *width };
                    if let Some(dead_end) = (0..DEAD_END_TRIES).find_map(|_| router.dead_end(opening, *course, dice)) {
                        dead_end.dig(&mut self.canvas);
                        wanted -= 1;
                        return true;
                    }
                }
                false
            });
        }
    }
}
