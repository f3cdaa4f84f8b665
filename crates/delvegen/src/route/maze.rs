//! Turns the corridors of an area, and the rock between them, into a maze.
//!
//! The passages are dug already, so the level is whole and its locks hold. Each passage claims the cells of rock that
//! are nearest to it, its *territory*. Its own corridor is then filled in, and a maze is grown over the territory in
//! its place. That maze joins all of the passage's doors again, and never meets another passage.

use super::{Canvas, Lattice};
use crate::{Dice, Direction, Point, Rect, Tile};

/// A part of the map whose corridors wind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MazeArea {
    /// The tiles that it may dig.
    pub area: Rect,
    pub lattice: Lattice,
    /// The chance that a corridor does not hold its course at a cell.
    pub windiness: f64,
    /// The share of the cells in dead ends that stay open.
    pub dead_ends: f64,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// From 1, or 0 for a cell in none.
    territory: u32,
    /// Whether a passage ran through it.
    was_corridor: bool,
    /// Whether a door, or a corridor off the lattice, adjoins it, so that the maze must lead here.
    is_pinned: bool,
    is_open: bool,
    /// A bit for each direction in which its gap is open.
    exits: u8,
}

struct Maze<'a> {
    canvas: &'a mut Canvas,
    lattice: Lattice,
    cells: Vec<Cell>,
}

impl MazeArea {
    pub fn moved(self, by: Point) -> Self {
        Self {
            area: self.area.moved(by),
            lattice: Lattice { origin: self.lattice.origin + by, ..self.lattice },
            ..self
        }
    }

    /// Winds the passages that have these `squares` of corridor.
    pub fn dig(&self, canvas: &mut Canvas, squares: &[Point], dice: &mut Dice) {
        let lattice = self.lattice;
        let cells = vec![Cell::default(); (lattice.cells.x * lattice.cells.y).max(0) as usize];
        let mut maze = Maze { canvas, lattice, cells };
        let mut corridors: Vec<Point> = Vec::new();
        for &at in squares {
            let cell = lattice.cell_before(at);
            corridors.extend((maze.bounds().contains(cell) && lattice.tiles(cell).corner() == at).then_some(cell));
        }
        maze.fill_in(&corridors);
        maze.claim_rock(corridors.clone(), dice);
        for &cell in &corridors {
            if maze.cell(cell).is_pinned && !maze.cell(cell).is_open {
                maze.grow(cell, self.windiness, dice);
            }
        }
        maze.prune(self.dead_ends, dice);
        maze.dig();
    }
}

impl Maze<'_> {
    fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.lattice.cells)
    }

    /// One beyond the lattice is in no territory.
    fn cell(&self, cell: Point) -> Cell {
        if self.bounds().contains(cell) { self.cells[self.index(cell)] } else { Cell::default() }
    }

    fn cell_mut(&mut self, cell: Point) -> &mut Cell {
        let index = self.index(cell);
        &mut self.cells[index]
    }

    fn index(&self, cell: Point) -> usize {
        (cell.y * self.lattice.cells.x + cell.x) as usize
    }

    /// The tiles between a cell and the next on this `side`.
    fn gap(&self, cell: Point, side: Direction) -> Rect {
        let both = self.lattice.tiles(cell).union(self.lattice.tiles(cell + side.step()));
        both.grown_by(side.across().transposed() * -self.lattice.width)
    }

    /// Whether a gap could be dug, with the least wall on either hand.
    fn is_free(&self, cell: Point, side: Direction) -> bool {
        let (gap, walls) = (self.gap(cell, side), self.canvas.walls());
        self.canvas.is_solid(gap.grown_by(side.across() * walls.beside(side)))
            && !self.canvas.is_kept(walls.with_own(gap))
    }

    /// Fills in the `corridors` and the gaps between them. Each run of them that was joined begins a territory.
    fn fill_in(&mut self, corridors: &[Point]) {
        corridors.iter().for_each(|&cell| self.cell_mut(cell).was_corridor = true);
        let mut open = Vec::new();
        for (territory, &first) in (1..).zip(corridors) {
            open.extend((self.cell(first).territory == 0).then_some(first));
            while let Some(cell) = open.pop() {
                self.cell_mut(cell).territory = territory;
                for side in Direction::ALL {
                    if self.cell(cell + side.step()).was_corridor && self.fill_gap(cell, side) {
                        open.push(cell + side.step());
                    }
                }
            }
        }
        for &cell in corridors {
            let tiles = self.lattice.tiles(cell);
            self.canvas.erase(tiles);
            self.cell_mut(cell).is_pinned = !self.canvas.can_dig(tiles);
        }
    }

    /// Fills in a gap that is dug, unless it could not be dug again, as where a corridor leaves the lattice.
    fn fill_gap(&mut self, cell: Point, side: Direction) -> bool {
        let gap = self.gap(cell, side);
        if !self.canvas.is_all_corridor(gap) {
            return false;
        }
        self.canvas.erase(gap);
        let is_free = self.is_free(cell, side);
        if !is_free {
            self.canvas.dig(gap, Tile::Corridor);
        }
        is_free
    }

    /// Spreads all territories at once from their `frontier`, in a random order so that their borders are ragged.
    fn claim_rock(&mut self, mut frontier: Vec<Point>, dice: &mut Dice) {
        let mut next_frontier = Vec::new();
        while !frontier.is_empty() {
            dice.shuffle(&mut frontier);
            for cell in frontier.drain(..) {
                for side in Direction::ALL {
                    let next = cell + side.step();
                    let is_unclaimed = self.bounds().contains(next) && self.cell(next).territory == 0;
                    if is_unclaimed && self.canvas.can_dig(self.lattice.tiles(next)) && self.is_free(cell, side) {
                        self.cell_mut(next).territory = self.cell(cell).territory;
                        next_frontier.push(next);
                    }
                }
            }
            std::mem::swap(&mut frontier, &mut next_frontier);
        }
    }

    /// Opens every cell of the territory of `first`, depth first, so that there is one way between any two.
    fn grow(&mut self, first: Point, windiness: f64, dice: &mut Dice) {
        let territory = self.cell(first).territory;
        self.cell_mut(first).is_open = true;
        let (mut trail, mut heading, mut sides) = (vec![first], None, Vec::new());
        while let Some(&cell) = trail.last() {
            let leads_on = |&side: &Direction| {
                let next = self.cell(cell + side.step());
                next.territory == territory && !next.is_open && self.is_free(cell, side)
            };
            sides.clear();
            sides.extend(Direction::ALL.into_iter().filter(leads_on));
            let ahead = heading.filter(|side| sides.contains(side) && !dice.chance(windiness));
            heading = ahead.or_else(|| dice.pick(&sides).copied());
            let Some(side) = heading else {
                trail.pop();
                continue;
            };
            let next = cell + side.step();
            self.cell_mut(cell).exits |= bit(side);
            self.cell_mut(next).exits |= bit(side.opposite());
            self.cell_mut(next).is_open = true;
            trail.push(next);
        }
    }

    /// Closes dead ends from their tips, until only this share of their cells is left.
    fn prune(&mut self, kept_share: f64, dice: &mut Dice) {
        let is_tip = |cell: Cell| !cell.is_pinned && cell.exits.count_ones() == 1;
        let mut tips: Vec<Point> = self.bounds().points().filter(|&cell| is_tip(self.cell(cell))).collect();
        // All are closed to count them, and the last are opened again.
        let mut closed = Vec::new();
        while !tips.is_empty() {
            let tip = tips.swap_remove(dice.below(tips.len() as u32) as usize);
            let side = Direction::ALL[self.cell(tip).exits.trailing_zeros() as usize];
            self.toggle_tip(tip, side);
            closed.push((tip, side));
            tips.extend(Some(tip + side.step()).filter(|&next| is_tip(self.cell(next))));
        }
        let kept = libm::round(kept_share * closed.len() as f64) as usize;
        closed.into_iter().rev().take(kept).for_each(|(tip, side)| self.toggle_tip(tip, side));
    }

    /// Closes a cell and its one exit, on this `side`, or opens them again.
    fn toggle_tip(&mut self, tip: Point, side: Direction) {
        self.cell_mut(tip).is_open ^= true;
        self.cell_mut(tip).exits ^= bit(side);
        self.cell_mut(tip + side.step()).exits ^= bit(side.opposite());
    }

    fn dig(&mut self) {
        for cell in self.bounds().points() {
            let Cell { is_open, exits, .. } = self.cell(cell);
            if is_open {
                self.canvas.dig(self.lattice.tiles(cell), Tile::Corridor);
            }
            for side in [Direction::East, Direction::South].into_iter().filter(|&side| exits & bit(side) != 0) {
                self.canvas.dig(self.gap(cell, side), Tile::Corridor);
            }
        }
    }
}

fn bit(side: Direction) -> u8 {
    1 << side as u8
}
