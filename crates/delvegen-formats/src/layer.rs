//! A label for each tile of a picture, and the borders between labels.

use delvegen::{Direction, Point, Rect};

/// Labels, row by row from the picture's own corner. 0 is nothing, as is everything outside.
#[derive(Clone)]
pub(crate) struct Layer {
    pub bounds: Rect,
    labels: Vec<u8>,
}

/// One side of a tile, walked clockwise around that tile.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub tile: Point,
    pub side: Direction,
}

impl Edge {
    pub fn heading(self) -> Direction {
        Direction::ALL[(self.side as usize + 1) % 4]
    }

    /// The corner of the tile grid where it begins.
    pub fn start(self) -> Point {
        self.tile + Point::from([[0, 0], [1, 0], [1, 1], [0, 1]][self.side as usize])
    }
}

impl Layer {
    pub fn new(columns: i32, rows: i32) -> Self {
        Self { bounds: Rect::new(0, 0, columns, rows), labels: vec![0; columns as usize * rows as usize] }
    }

    pub fn from_fn(columns: i32, rows: i32, label: impl FnMut(Point) -> u8) -> Self {
        let bounds = Rect::new(0, 0, columns, rows);
        Self { bounds, labels: bounds.points().map(label).collect() }
    }

    #[inline]
    fn index(&self, at: Point) -> Option<usize> {
        let is_inside = (at.x as u32) < self.bounds.width as u32 && (at.y as u32) < self.bounds.height as u32;
        is_inside.then(|| at.y as usize * self.bounds.width as usize + at.x as usize)
    }

    #[inline]
    pub fn get(&self, at: Point) -> u8 {
        self.index(at).map_or(0, |index| self.labels[index])
    }

    pub fn set(&mut self, at: Point, label: u8) {
        if let Some(index) = self.index(at) {
            self.labels[index] = label;
        }
    }

    /// Every tile that has a label, with that label.
    pub fn labelled(&self) -> impl Iterator<Item = (Point, u8)> {
        let rows = (0..).zip(self.labels.chunks_exact(self.bounds.width.max(1) as usize));
        rows.flat_map(|(y, row)| {
            (0..).zip(row).filter(|&(_, &label)| label != 0).map(move |(x, &label)| (Point::new(x, y), label))
        })
    }

    /// Lets each label run on under the walls beside it, so that it still meets a wall that is
    /// drawn off the tile grid. A wall between two labels goes to the one with most tiles around it.
    pub fn spread_under_walls(&self, open: &Layer, spreads: impl Fn(u8) -> bool) -> Self {
        let around = |at: Point| Rect::new(at.x - 1, at.y - 1, 3, 3).points();
        let mut spread = self.clone();
        for (at, label) in self.labelled().filter(|&(_, label)| spreads(label)) {
            for wall in around(at).filter(|&near| open.get(near) == 0) {
                let votes = around(wall).filter(|&near| open.get(near) != 0);
                if spread.get(wall) == 0
                    && votes.map(|near| if self.get(near) == label { 1 } else { -1 }).sum::<i32>() > 0
                {
                    spread.set(wall, label);
                }
            }
        }
        spread
    }

    /// Calls `visit` with each closed border and the label inside it. Borders run clockwise, those of
    /// holes the other way, and tiles that meet only at a corner stay apart.
    pub fn trace(&self, mut visit: impl FnMut(u8, &[Edge])) {
        let mut is_traced = vec![false; self.labels.len()];
        let mut border = Vec::new();
        for (tile, label) in self.labelled() {
            if self.get(tile + Direction::North.step()) == label || self.index(tile).is_some_and(|at| is_traced[at]) {
                continue;
            }
            let first = Edge { tile, side: Direction::North };
            let mut edge = first;
            border.clear();
            while border.is_empty() || edge != first {
                border.push(edge);
                if let (Direction::North, Some(index)) = (edge.side, self.index(edge.tile)) {
                    is_traced[index] = true;
                }
                let ahead = edge.tile + edge.heading().step();
                let beyond = ahead + edge.side.step();
                edge = if self.get(ahead) != label {
                    Edge { side: edge.heading(), ..edge }
                } else if self.get(beyond) != label {
                    Edge { tile: ahead, ..edge }
                } else {
                    Edge { tile: beyond, side: edge.heading().opposite() }
                };
            }
            visit(label, &border);
        }
    }
}
