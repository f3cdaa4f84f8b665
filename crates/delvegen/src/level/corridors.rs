//! The last steps of carving: forks, mazes and dead ends. They change no play, so they follow the locks and the keys.

use std::collections::BTreeMap;

use super::carver::Carver;
use super::forks;
use crate::dice::Streams;
use crate::dungeon::PassageRecord;
use crate::ids::RoomId;
use crate::plan::Routing;
use crate::route::{Course, Doorway, Lattice, Router};
use crate::{Brief, Dice, DoorKind, Point};

/// The shapes of dead end that are tried at one opening.
const DEAD_END_TRIES: usize = 6;

/// Call it once the doors have their kinds.
#[inline]
pub(super) fn finish(carver: &mut Carver<'_>, brief: &Brief<'_>, streams: Streams) {
    let corridors = &brief.recipe().corridors;
    if corridors.junctions == 0.0 && corridors.dead_ends.high == 0 && carver.plan.mazes.is_empty() {
        return;
    }
    let mut routings = carver.routings();
    if corridors.junctions > 0.0 && brief.recipe().layout.has_junctions() {
        forks::add(carver, brief, &mut routings, corridors.junctions, &mut streams.dice("junctions"));
    }
    if !carver.plan.mazes.is_empty() {
        let (squares, dice) = (carver.branching_squares().concat(), &mut streams.dice("maze"));
        for maze in &carver.plan.mazes {
            maze.dig(&mut carver.canvas, brief.rules.width, &squares, dice);
            carver.steps += (maze.area.width * maze.area.height) as u64;
        }
    }
    let dice = &mut streams.dice("dead ends");
    let wanted = dice.within(corridors.dead_ends);
    if wanted > 0 && carver.plan.grid.is_none() {
        carver.add_dead_ends(wanted, &routings, dice);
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
            Routing::Maze => maze().map_or(Course::Straight, |maze| {
                Course::On(Lattice::new(maze.area, self.rules.width, self.rules.walls))
            }),
            _ => Course::Straight,
        }
    }

    /// For each passage, the squares of its corridor that may have a branch. A secret one has none, as it would leave
    /// a hole in the players' map. Nor has one with a crossing, whose terrain may have to fill it.
    fn branching_squares(&mut self) -> Vec<Vec<Point>> {
        let passages = 0..self.passages.len();
        let squares = |passage: usize| {
            let may_branch = !self.is_secret(passage) && self.passages[passage].crossed_with.is_none();
            if may_branch { self.squares_of(passage) } else { Vec::new() }
        };
        passages.map(squares).collect()
    }

    pub(super) fn squares_of(&mut self, passage: usize) -> Vec<Point> {
        self.canvas.squares_of_passage(self.first_door(passage), self.rules.width)
    }

    pub(super) fn first_door(&self, passage: usize) -> Point {
        self.doors[self.passages[passage].doors[0] as usize].at
    }

    pub(super) fn is_secret(&self, passage: usize) -> bool {
        self.passages[passage].doors.iter().any(|&door| self.doors[door as usize].kind == DoorKind::Secret)
    }

    /// Passages take turns, so that the dead ends spread over the map.
    fn add_dead_ends(&mut self, mut wanted: u32, routings: &[Routing], dice: &mut Dice) {
        let width = self.rules.width;
        let mut hosts: Vec<(Vec<Doorway>, Course)> = Vec::new();
        for (id, squares) in self.branching_squares().into_iter().enumerate() {
            let mut openings = Router { canvas: &self.canvas, width }.openings(&squares);
            dice.shuffle(&mut openings);
            self.steps += openings.len() as u64;
            hosts.push((openings, self.course(routings[id], RoomId::from_raw(self.passages[id].rooms[0]))));
        }
        dice.shuffle(&mut hosts);
        while wanted > 0 && !hosts.is_empty() {
            hosts.retain_mut(|(openings, course)| {
                while let Some(opening) = openings.pop().filter(|_| wanted > 0) {
                    let router = Router { canvas: &self.canvas, width };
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
