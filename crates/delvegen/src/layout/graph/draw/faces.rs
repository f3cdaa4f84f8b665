//! The order in which the faces of one block are closed.
//!
//! Each new face lies outside all that came before. So nothing has to squeeze into a ring that is already closed.

use crate::Dice;
use crate::layout::graph::web::{Stride, Web};

/// A face, of which the first `new` links are still to be drawn.
pub(super) struct Ear {
    pub face: Vec<Stride>,
    pub new: usize,
}

pub(super) struct Faces {
    pub outer: Vec<Stride>,
    /// The first lacks all links but its last, which begins at the block's top.
    pub ears: Vec<Ear>,
    /// About how many rooms' worth of corridor will have to wrap around what is already drawn.
    pub strain: usize,
}

impl Faces {
    /// For the `links` of a block of an embedded web, which hangs from `top` or else is the first thing drawn.
    /// `weights` has the rooms that hang from each room, itself included.
    pub fn new(web: &Web, links: &[usize], top: Option<usize>, weights: &[usize], dice: &mut Dice) -> Self {
        let mut faces = web.faces(links);
        dice.shuffle(&mut faces);
        let at_top = |face: &[Stride]| top.map_or(Some(0), |top| face.iter().position(|stride| stride.room == top));
        let mut take_best = |score: &mut dyn FnMut(&[Stride]) -> usize| {
            let best = (0..faces.len()).max_by_key(|&face| at_top(&faces[face]).map(|_| score(&faces[face])));
            faces.swap_remove(best.unwrap_or(0))
        };
        let outer = take_best(&mut |face| {
            let hosts = face.iter().filter(|stride| Some(stride.room) != top);
            hosts.map(|stride| 1 + weights[stride.room]).sum::<usize>() * dice.between(8, 12) as usize
        });
        let mut is_inner = vec![dice.chance(0.5); web.rooms()];
        outer.iter().for_each(|stride| is_inner[stride.room] = false);
        let mut ring =
            take_best(&mut |face| 4 * face.iter().filter(|stride| is_inner[stride.room]).count() / face.len());
        let (mut rim, first) = (ring.len(), at_top(&ring).unwrap_or(0));
        ring.rotate_left((first + 1) % rim);

        let (mut is_drawn, mut is_seated) = (vec![false; web.ends.len()], vec![false; web.rooms()]);
        let (mut ears, mut strain) = (vec![Ear { face: ring, new: rim - 1 }], 0);
        loop {
            for stride in &ears[ears.len() - 1].face {
                (is_drawn[stride.link], is_seated[stride.room]) = (true, true);
            }
            // The most nearly closed comes first, unless it would have to wrap around most of the rim.
            let open = faces
                .iter()
                .enumerate()
                .filter_map(|(index, face)| Some((index, opening(face, &is_drawn, &is_seated)?)));
            let next = open.min_by_key(|&(index, (_, new))| {
                let old = faces[index].len() - new;
                (2 * old > rim, 8 * new / old)
            });
            let Some((index, (first, new))) = next else { return Self { outer, ears, strain } };
            let mut face = faces.swap_remove(index);
            face.rotate_left(first);
            let old = face.len() - new;
            let load: usize = face[new + 1..].iter().map(|stride| weights[stride.room] - 1).sum();
            let wrap = if 2 * old > rim { 2 * old } else { old } + (6 * load).isqrt();
            strain += wrap.saturating_sub(new + new / 2);
            rim = rim + new - old;
            ears.push(Ear { face, new });
        }
    }
}

/// If `face` touches the drawing along one stretch: where its new links begin, and their number.
fn opening(face: &[Stride], is_drawn: &[bool], is_seated: &[bool]) -> Option<(usize, usize)> {
    let (mut first, mut new) = (None, 0);
    for (index, stride) in face.iter().enumerate().filter(|(_, stride)| !is_drawn[stride.link]) {
        new += 1;
        if is_seated[stride.room] && first.replace(index).is_some() {
            return None;
        }
    }
    Some((first.filter(|_| new < face.len())?, new))
}
