//! What a heavy branch of a large drawing keeps away from, so that it heads into the open.

use index_vec::IndexVec;

use super::sketch::Sketch;
use crate::ids::RoomId;
use crate::route::TILE;
use crate::{Point, Rect};

/// The cost of lying right on top of one room, for each room across the branch.
const PUSH: f32 = 120.0;
/// Drawings with fewer rooms push less, and so stay compact.
const FULL_PUSH_ROOMS: f32 = 200.0;
/// Each edge of the map pushes like this many rooms.
const EDGE_ROOMS: f32 = 16.0;
/// A corridor that costs more is long enough to count.
const LONG: i32 = 25 * TILE;
/// It walls a branch in, so every two rooms' length of it pushes like this many rooms.
const LONG_ROOMS: f32 = 6.0;

pub(super) struct Repulsion {
    /// Places, each with the number of rooms that it stands for.
    sources: Vec<(Point, f32)>,
    edges: Rect,
    /// The square of the distance at which a push is halved.
    soft: f32,
    push: f32,
}

impl Repulsion {
    /// For a branch of `weight` rooms. A room that waits for others to hang from it stands for those too, by `weights`.
    pub fn new(sketch: &mut Sketch<'_>, weights: &IndexVec<RoomId, usize>, weight: usize) -> Self {
        let (pitch, mut sources) = (sketch.problem.pitch, Vec::with_capacity(weights.len()));
        for (room, &waited_for) in weights.iter_enumerated().filter(|&(room, _)| sketch.placements[room].is_some()) {
            let rooms = if sketch.missing[room] > 0 { waited_for.min(weight) } else { 1 };
            sources.push((sketch.floor(room).centre(), rooms as f32));
        }
        for corridor in sketch.corridors.iter().flatten().filter(|corridor| corridor.cost > LONG) {
            for leg in &corridor.route.legs {
                let parts = leg.width.max(leg.height) / pitch;
                for part in (1..parts).step_by(2) {
                    sources.push((
                        leg.corner() + Point::new(leg.width * part / parts, leg.height * part / parts),
                        LONG_ROOMS,
                    ));
                }
            }
        }
        sketch.steps += sources.len() as u64 / 2;
        let push = PUSH * libm::sqrtf(weight as f32) * (weights.len() as f32 / FULL_PUSH_ROOMS).min(1.0);
        Self { sources, edges: sketch.open_area(), soft: (pitch * pitch) as f32 * (1.0 + weight as f32 / 20.0), push }
    }

    /// The cost of a room with its middle here.
    pub fn cost(&self, at: Point) -> i32 {
        let (soft, edges, mut sum) = (self.soft, self.edges, 0.0);
        let square = |tiles: i32| tiles as f32 * tiles as f32;
        for &(source, rooms) in &self.sources {
            sum += rooms / (square(at.x - source.x) + square(at.y - source.y) + soft);
        }
        for &gap in &[at.x - edges.x, edges.right() - at.x, at.y - edges.y, edges.bottom() - at.y] {
            sum += EDGE_ROOMS / (square(gap) + soft);
        }
        (self.push * soft * sum) as i32
    }
}
