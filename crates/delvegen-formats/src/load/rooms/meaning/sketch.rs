//! What each tile of a room has been read as so far.

use std::collections::BTreeMap;

use delvegen::recipe::LegendTile;
use delvegen::recipe::limits::PREFAB_SIDE;
use delvegen::{Error, Point, Rect};

use super::selector::Place;
use super::table::{Meaning, Part, Table};
use crate::invalid;
use crate::load::rooms::drawn::bounds;
use crate::load::screen::MAX_TILES;

#[derive(Clone, Default)]
pub(super) struct Square {
    pub part: Option<Part>,
    /// Whether a tile is drawn there that is not ignored.
    pub is_drawn: bool,
    /// The terrain's name, and whether it says that it blocks.
    pub terrain: Option<(String, Option<bool>)>,
    /// Whether something blocks there that is no terrain.
    pub is_blocked: bool,
    pub entity: Option<Box<LegendTile>>,
    /// Whether an entity stands there, or reaches there from another tile.
    pub is_taken: bool,
    /// A door's socket and kinds.
    pub door: Option<Box<LegendTile>>,
}

#[derive(Default)]
pub(super) struct Sketch {
    pub squares: BTreeMap<Point, Square>,
    /// How many squares were drawn, counting each time. A few bytes of XML can make a box that covers them all.
    drawn: u64,
}

pub(super) fn too_large() -> Error {
    invalid(format!("the room is larger than the limit of {PREFAB_SIDE} x {PREFAB_SIDE} tiles"))
}

impl Sketch {
    /// Counts work, in squares drawn, against the limit.
    pub fn spend(&mut self, squares: u64) -> Result<(), Error> {
        self.drawn += squares;
        if self.drawn > MAX_TILES {
            return Err(invalid(format!("the layers and objects cover more than {MAX_TILES} tiles in all")));
        }
        Ok(())
    }

    pub fn square(&mut self, at: Point) -> &mut Square {
        self.squares.entry(at).or_default()
    }

    pub fn part(&self, at: Point) -> Part {
        self.squares.get(&at).and_then(|square| square.part).unwrap_or(Part::Outside)
    }

    pub fn tiles_of(&self, part: Part) -> Vec<Point> {
        self.squares.iter().filter(|(_, square)| square.part == Some(part)).map(|(&at, _)| at).collect()
    }

    /// Lays all of a meaning but its entity on a tile.
    pub fn draw(&mut self, at: Point, meaning: &Meaning) -> &mut Square {
        let square = self.square(at);
        square.part = square.part.max(meaning.part);
        if meaning.door.is_some() {
            square.door.clone_from(&meaning.door);
        }
        match &meaning.terrain {
            Some(name) => square.terrain = Some((name.clone(), meaning.blocks.filter(|_| meaning.entity.is_none()))),
            None => square.is_blocked |= meaning.blocks == Some(true),
        }
        square
    }

    /// Gives their parts to the tiles that the table tells by their place in the map's `frame`.
    pub fn fill_places(&mut self, table: &Table, frame: Rect) -> Result<(), Error> {
        if let Some(part) = table.part_at(Place::Rest) {
            let rest = self.squares.iter_mut().filter(|(at, square)| square.is_drawn && frame.contains(**at));
            rest.for_each(|(_, square)| square.part = square.part.or(Some(part)));
        }
        if let Some(part) = table.part_at(Place::Empty) {
            if frame.width.max(frame.height) as usize > PREFAB_SIDE {
                return Err(too_large());
            }
            for at in frame.points() {
                let square = self.square(at);
                square.part = square.part.or(Some(part).filter(|_| !square.is_drawn));
            }
        }
        if let Some(part) = table.part_at(Place::Corners).filter(|&part| part != Part::Floor) {
            let (right, bottom) = (frame.x + frame.width - 1, frame.y + frame.height - 1);
            let corners = [[frame.x, frame.y], [right, frame.y], [frame.x, bottom], [right, bottom]];
            let mut open = corners.map(Point::from).to_vec();
            while let Some(at) = open.pop() {
                if self.part(at) == Part::Floor {
                    self.square(at).part = Some(part);
                    open.extend(at.neighbours());
                }
            }
        }
        if let Some(part) = table.part_at(Place::Edge) {
            self.fill_edge(part);
        }
        Ok(())
    }

    fn fill_edge(&mut self, part: Part) {
        let is_void = |at: Point| self.squares.get(&at).is_none_or(|square| square.part.is_none());
        let mut edge = self.tiles_of(Part::Floor);
        edge.retain(|at| at.neighbours().into_iter().any(is_void));
        edge.iter().for_each(|&at| self.square(at).part = Some(part));
        if part == Part::Door {
            // Such as the corners of a floor that has no walls.
            edge.retain(|at| at.neighbours().iter().filter(|&&near| self.part(near) == Part::Floor).count() != 1);
            edge.iter().for_each(|&at| self.square(at).part = Some(Part::Wall));
        }
    }

    /// The box around the room's floor, walls and doors.
    pub fn bounds(&self) -> Result<Rect, Error> {
        let is_room = |square: &Square| square.part.is_some_and(|part| part != Part::Outside);
        let room = bounds(self.squares.iter().filter(|(_, square)| is_room(square)).map(|(&at, _)| at));
        let room = room.unwrap_or_default();
        if room.width.max(room.height) as usize > PREFAB_SIDE { Err(too_large()) } else { Ok(room) }
    }
}
