//! Sorts the rooms' floors into materials, such as flagstones and planks, so that a generated room is paved with one.
//!
//! Tiles of one material lie mixed with each other. So each tile starts as a group of its own, and a group that mostly
//! touches others joins the one that it touches most.

use std::collections::{BTreeMap, VecDeque};

use delvegen::{Direction, Point};

use super::context::Kind;
use super::examples::Example;
use crate::art::artwork::{Artwork, DrawnRoom, Tile};

/// A group stays as it is once this many in a hundred of its tiles' neighbours are its own. Stripes reach a half.
const APART: u64 = 55;

/// A tile of floor as an example.
#[derive(Clone, Copy)]
struct Paved {
    /// The topmost tile of its ground.
    tile: Tile,
    /// Whether it has floor all round. Tiles along walls are often drawn apart, and tell nothing of the material.
    is_inner: bool,
}

/// The material of each tile of each room. Materials are numbered from 0.
pub(super) fn sort(art: &Artwork, rooms: &[&DrawnRoom], examples: &[Example<'_>]) -> Vec<Vec<u32>> {
    let paving = &paving(art, rooms, examples);
    let mut groups: BTreeMap<Tile, u32> = BTreeMap::new();
    for paved in paving.iter().flatten().flatten().filter(|paved| paved.is_inner) {
        let next = groups.len() as u32;
        groups.entry(paved.tile).or_insert(next);
    }
    let mut touches: Vec<BTreeMap<u32, u64>> = vec![BTreeMap::new(); groups.len()];
    for (room, paving) in rooms.iter().zip(paving) {
        let group = |at: Point| paving[room.index(at)?].filter(|paved| paved.is_inner).map(|paved| groups[&paved.tile]);
        for at in room.bounds.points() {
            for (a, b) in
                [Direction::East, Direction::South].iter().filter_map(|way| group(at).zip(group(at + way.step())))
            {
                *touches[a as usize].entry(b).or_default() += 1;
                *touches[b as usize].entry(a).or_default() += 1;
            }
        }
    }
    let joined = join(touches);
    groups.values_mut().for_each(|group| *group = joined[*group as usize]);
    rooms.iter().zip(paving).map(|(room, paving)| spread(room, paving, &groups)).collect()
}

fn paving(art: &Artwork, rooms: &[&DrawnRoom], examples: &[Example<'_>]) -> Vec<Vec<Option<Paved>>> {
    let mut paving: Vec<Vec<Option<Paved>>> = rooms.iter().map(|room| vec![None; room.parts.len()]).collect();
    for example in examples.iter().filter(|example| example.kind == Kind::Floor) {
        let top = example.tiles.iter().copied().rfind(|&tile| example.is_ground(tile) && art.is_seen(tile));
        if let Some(index) = example.room.index(example.at) {
            paving[example.member][index] = top.map(|tile| Paved { tile, is_inner: example.context.is_all_open() });
        }
    }
    paving
}

/// The group that each ends up in.
fn join(mut touches: Vec<BTreeMap<u32, u64>>) -> Vec<u32> {
    let mut leaders: Vec<u32> = (0..touches.len() as u32).collect();
    let mut waiting: VecDeque<u32> = leaders.iter().copied().collect();
    while let Some(group) = waiting.pop_front() {
        let own = &touches[group as usize];
        let is_apart = 100 * own.get(&group).copied().unwrap_or(0) >= APART * own.values().sum::<u64>();
        let others = own.iter().filter(|&(&other, _)| other != group);
        let Some((&host, _)) = others.max_by_key(|&(_, &count)| count).filter(|_| !is_apart) else { continue };
        for (other, count) in std::mem::take(&mut touches[group as usize]) {
            if other != group {
                touches[other as usize].remove(&group);
                *touches[other as usize].entry(host).or_default() += count;
            }
            *touches[host as usize].entry(if other == group { host } else { other }).or_default() += count;
        }
        leaders[group as usize] = host;
        waiting.push_back(host);
    }
    let last = |group: u32| {
        std::iter::successors(Some(group), |&it| Some(leaders[it as usize]).filter(|&next| next != it)).last()
    };
    (0..leaders.len() as u32).filter_map(last).collect()
}

/// A tile that is never seen away from the walls takes the material of the nearest that is.
fn spread(room: &DrawnRoom, paving: &[Option<Paved>], groups: &BTreeMap<Tile, u32>) -> Vec<u32> {
    let mut materials: Vec<Option<u32>> = paving.iter().map(|paved| groups.get(&(*paved)?.tile).copied()).collect();
    let known = room.bounds.points().zip(&materials).filter_map(|(at, &material)| Some((at, material?)));
    let mut waiting: VecDeque<(Point, u32)> = known.collect();
    while let Some((at, material)) = waiting.pop_front() {
        for near in at.neighbours() {
            if let Some(index) = room.index(near).filter(|&index| materials[index].is_none()) {
                materials[index] = Some(material);
                waiting.push_back((near, material));
            }
        }
    }
    materials.into_iter().map(Option::unwrap_or_default).collect()
}
