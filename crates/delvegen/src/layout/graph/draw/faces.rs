//! The order in which the faces of one block are closed.
//!
//! Each new face lies outside all that came before. So nothing has to squeeze into a ring that is already closed.

use index_vec::IndexVec;

use crate::Dice;
use crate::ids::{LinkId, RoomId};
use crate::layout::graph::cycles::{HalfLink, faces};
use crate::room_graph::RoomGraph;

/// A face, of which the first `new` links are still to be drawn.
pub(super) struct Ear {
    pub face: Vec<HalfLink>,
    pub new: usize,
}

pub(super) struct Faces {
    pub outer: Vec<HalfLink>,
    /// The first lacks all links but its last, which begins at the block's top.
    pub ears: Vec<Ear>,
    /// About how many rooms' worth of corridor will have to wrap around what is already drawn.
    pub strain: usize,
}

impl Faces {
    /// For the `links` of a block of an embedded graph, which hangs from `top` or else is the first thing drawn.
    /// `weights` has the rooms that hang from each room, itself included.
    pub fn new(
        graph: &RoomGraph,
        links: &[LinkId],
        top: Option<RoomId>,
        weights: &IndexVec<RoomId, usize>,
        dice: &mut Dice,
    ) -> Self {
        let mut faces = faces(graph, links);
        dice.shuffle(&mut faces);
        let at_top = |face: &[HalfLink]| top.map_or(Some(0), |top| face.iter().position(|half| half.room == top));
        let mut take_best = |score: &mut dyn FnMut(&[HalfLink]) -> usize| {
            let best = (0..faces.len()).max_by_key(|&face| at_top(&faces[face]).map(|_| score(&faces[face])));
            faces.swap_remove(best.unwrap_or(0))
        };
        let outer = take_best(&mut |face| {
            let hosts = face.iter().filter(|half| Some(half.room) != top);
            hosts.map(|half| 1 + weights[half.room]).sum::<usize>() * dice.between(8, 12) as usize
        });
        let mut is_inner = graph.per_room(dice.chance(0.5));
        outer.iter().for_each(|half| is_inner[half.room] = false);
        let mut ring = take_best(&mut |face| 4 * face.iter().filter(|half| is_inner[half.room]).count() / face.len());
        let (mut rim, first) = (ring.len(), at_top(&ring).unwrap_or(0));
        ring.rotate_left((first + 1) % rim);

        let (mut is_drawn, mut is_placed) = (graph.per_link(false), graph.per_room(false));
        let (mut ears, mut strain) = (vec![Ear { face: ring, new: rim - 1 }], 0);
        loop {
            for half in &ears[ears.len() - 1].face {
                (is_drawn[half.link], is_placed[half.room]) = (true, true);
            }
            // The most nearly closed comes first, unless it would have to wrap around most of the rim.
            let open = faces
                .iter()
                .enumerate()
                .filter_map(|(index, face)| Some((index, opening(face, &is_drawn, &is_placed)?)));
            let next = open.min_by_key(|&(index, (_, new))| {
                let old = faces[index].len() - new;
                (2 * old > rim, 8 * new / old)
            });
            let Some((index, (first, new))) = next else { return Self { outer, ears, strain } };
            let mut face = faces.swap_remove(index);
            face.rotate_left(first);
            let old = face.len() - new;
            let load: usize = face[new + 1..].iter().map(|half| weights[half.room] - 1).sum();
            let wrap = if 2 * old > rim { 2 * old } else { old } + (6 * load).isqrt();
            strain += wrap.saturating_sub(new + new / 2);
            rim = rim + new - old;
            ears.push(Ear { face, new });
        }
    }
}

/// If `face` touches the drawing along one stretch: where its new links begin, and their number.
fn opening(
    face: &[HalfLink],
    is_drawn: &IndexVec<LinkId, bool>,
    is_placed: &IndexVec<RoomId, bool>,
) -> Option<(usize, usize)> {
    let (mut first, mut new) = (None, 0);
    for (index, half) in face.iter().enumerate().filter(|(_, half)| !is_drawn[half.link]) {
        new += 1;
        if is_placed[half.room] && first.replace(index).is_some() {
            return None;
        }
    }
    Some((first.filter(|_| new < face.len())?, new))
}
