//! Answers that are worked out when first asked for, so that a game pays only for what it uses.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use index_vec::IndexVec;

use super::pacing::{self, Links, Stop, Zones};
use super::{Door, Dungeon, Passage, Room, ThemeMap, Tile};
use crate::ids::{LinkId, RoomId};
use crate::recipe::Properties;
use crate::room_graph::{RoomGraph, Walk};
use crate::{Point, Way};

#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    ways: OnceLock<Box<Ways>>,
    links: OnceLock<Box<Links>>,
    zones: OnceLock<Box<Zones>>,
    intensities: OnceLock<Vec<u8>>,
    winning_walk: OnceLock<Vec<Stop>>,
    room_ids: OnceLock<Vec<i32>>,
    passage_tiles: OnceLock<Vec<Vec<Point>>>,
    door_ids: OnceLock<BTreeMap<Point, u32>>,
    entity_ids: OnceLock<BTreeMap<Point, u32>>,
    pack_properties: OnceLock<Vec<Properties>>,
    warp_ids: OnceLock<BTreeMap<Point, u32>>,
    key_ids: OnceLock<BTreeMap<String, u32>>,
    bare_terrain: OnceLock<Vec<u8>>,
    themes: OnceLock<Box<ThemeMap>>,
}

/// The graph of rooms, and the shortest ways through it.
#[derive(Clone, Debug)]
pub(crate) struct Ways {
    /// A link for each pair of rooms that a passage joins, secret ones too, and that passage's id.
    /// After those comes a link for each warp.
    pub graph: RoomGraph,
    pub passages: IndexVec<LinkId, u32>,
    /// From the start, using no secret door and going against no one-way door or shortcut.
    pub from_start: Walk,
    pub main_path: Vec<u32>,
}

impl Derived {
    /// Call after entities are added.
    pub fn forget_entities(&mut self) {
        self.entity_ids.take();
    }

    pub fn ways(&self, dungeon: &Dungeon) -> &Ways {
        self.ways.get_or_init(|| {
            let count = dungeon.passages.len();
            let (mut ends, mut passages) = (IndexVec::with_capacity(count), IndexVec::with_capacity(count));
            for (id, passage) in (0..).zip(&dungeon.passages).filter(|(_, passage)| !passage.is_inner()) {
                for (index, &a) in passage.rooms.iter().enumerate().rev() {
                    for &b in passage.rooms[..index].iter().rev() {
                        ends.push([a, b].map(RoomId::from_raw));
                        passages.push(id);
                    }
                }
            }
            ends.extend(dungeon.warps.iter().map(|warp| warp.rooms.map(RoomId::from_raw)));
            let graph = RoomGraph::new(dungeon.rooms.len(), ends);
            let leads_on = |link: LinkId, from: RoomId| match passages.get(link) {
                Some(&id) => {
                    let [from, to] = [from, graph.across(link, from)].map(|room| Room::new(dungeon, room.raw()));
                    let passage = Passage::new(dungeon, id);
                    !passage.is_secret() && passage.leads(from, to)
                }
                None => dungeon.warps[link.index() - passages.len()].way == Way::Both || graph.end(link, from) == 0,
            };
            let from_start = graph.walk_directed(RoomId::from_raw(dungeon.start_room), leads_on);
            let main_path =
                from_start.path_to(RoomId::from_raw(dungeon.exit_room)).into_iter().map(RoomId::raw).collect();
            Box::new(Ways { graph, passages, from_start, main_path })
        })
    }

    pub(super) fn links(&self, dungeon: &Dungeon) -> &Links {
        self.links.get_or_init(|| Box::new(Links::of(dungeon)))
    }

    pub(super) fn zones(&self, dungeon: &Dungeon) -> &Zones {
        self.zones.get_or_init(|| Box::new(Zones::of(dungeon)))
    }

    pub fn intensities(&self, dungeon: &Dungeon) -> &[u8] {
        self.intensities.get_or_init(|| pacing::intensities(dungeon))
    }

    pub(super) fn winning_walk(&self, dungeon: &Dungeon) -> &[Stop] {
        self.winning_walk.get_or_init(|| pacing::plan_walk(dungeon))
    }

    pub fn room_ids(&self, dungeon: &Dungeon) -> &[i32] {
        self.room_ids.get_or_init(|| {
            let mut ids = vec![-1; dungeon.tiles.len()];
            let (mut open, tiles) = (Vec::new(), dungeon.built_tiles());
            for room in dungeon.rooms() {
                open.extend([&room.anchor()].into_iter().chain(room.parts()).filter_map(|&at| dungeon.index(at)));
                flood_floor(&tiles, dungeon.width as usize, &mut open, &mut ids, room.id() as i32);
            }
            ids
        })
    }

    pub fn passage_tiles(&self, dungeon: &Dungeon) -> &[Vec<Point>] {
        self.passage_tiles.get_or_init(|| {
            let is_passage = |&code: &u8| matches!(Tile::from_code(code), Tile::Corridor | Tile::Door);
            let mut is_unvisited: Vec<bool> = dungeon.tiles.iter().map(is_passage).collect();
            dungeon.passages().map(|passage| flood_passage(dungeon, passage, &mut is_unvisited)).collect()
        })
    }

    pub fn door_ids(&self, dungeon: &Dungeon) -> &BTreeMap<Point, u32> {
        self.door_ids
            .get_or_init(|| dungeon.doors().flat_map(|door| door.tiles().map(move |at| (at, door.id()))).collect())
    }

    pub fn entity_ids(&self, dungeon: &Dungeon) -> &BTreeMap<Point, u32> {
        self.entity_ids.get_or_init(|| {
            dungeon.entities().flat_map(|entity| entity.bounds().points().map(move |at| (at, entity.id()))).collect()
        })
    }

    /// By pack: the properties of its members' kind, and its number.
    pub fn pack_properties(&self, dungeon: &Dungeon) -> &[Properties] {
        self.pack_properties.get_or_init(|| {
            let kinds = BTreeMap::from_iter(dungeon.entities.iter().filter_map(|it| Some((it.pack?, it.kind))));
            let numbered = |(pack, kind): (u32, u32)| {
                let mut properties = dungeon.glossary.entities[kind as usize].properties.clone();
                properties.insert("pack".into(), pack.into());
                properties
            };
            kinds.into_iter().map(numbered).collect()
        })
    }

    pub fn warp_ids(&self, dungeon: &Dungeon) -> &BTreeMap<Point, u32> {
        self.warp_ids.get_or_init(|| dungeon.warps().flat_map(|warp| warp.ends().map(|at| (at, warp.id()))).collect())
    }

    pub fn key_ids(&self, dungeon: &Dungeon) -> &BTreeMap<String, u32> {
        self.key_ids.get_or_init(|| dungeon.keys().map(|key| (key.name().into(), key.id())).collect())
    }

    pub fn themes(&self, dungeon: &Dungeon) -> &ThemeMap {
        self.themes.get_or_init(|| Box::new(ThemeMap::of_tiles(dungeon, &dungeon.tiles)))
    }

    pub fn bare_terrain(&self, dungeon: &Dungeon) -> &[u8] {
        self.bare_terrain.get_or_init(|| vec![0; dungeon.tiles.len()])
    }
}

/// A passage's tiles, breadth first from its first door. Only inner doors touch each other, so all can share `is_unvisited`.
fn flood_passage(dungeon: &Dungeon, passage: Passage<'_>, is_unvisited: &mut [bool]) -> Vec<Point> {
    let mut visit = |at: &Point| dungeon.index(*at).is_some_and(|index| std::mem::take(&mut is_unvisited[index]));
    let mut tiles: Vec<Point> = passage.doors().take(1).flat_map(Door::tiles).filter(&mut visit).collect();
    let mut next = 0;
    while let Some(&at) = tiles.get(next).filter(|_| !passage.is_inner()) {
        tiles.extend(at.neighbours().into_iter().filter(&mut visit));
        next += 1;
    }
    tiles
}

/// Gives `id` to all floor that joins the tiles in `open`, a run of a row at a time.
fn flood_floor(tiles: &[u8], width: usize, open: &mut Vec<usize>, ids: &mut [i32], id: i32) {
    let is_floor = |index: usize| tiles.get(index) == Some(&(Tile::Floor as u8));
    while let Some(seed) = open.pop() {
        if !is_floor(seed) || ids[seed] >= 0 {
            continue;
        }
        let row = seed - seed % width;
        let left = (row..seed).rfind(|&index| !is_floor(index)).map_or(row, |wall| wall + 1);
        let right = (seed..row + width).find(|&index| !is_floor(index)).unwrap_or(row + width);
        ids[left..right].fill(id);
        for first in [left.checked_sub(width), Some(left + width)].into_iter().flatten() {
            let run = first..first + right - left;
            open.extend(run.filter(|&index| is_floor(index) && (index == first || !is_floor(index - 1))));
        }
    }
}
