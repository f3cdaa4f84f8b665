//! Adds the bridges that no way needs, but that save a long walk.
//!
//! One that joins two rooms becomes a passage like any other, with an archway where each room's wall stood.
//!
//! ```text
//! ..~~~~~~~..
//! ..==D=D==..     D: an archway, in a wall that the lake took
//! ..~~~~~~~..
//! ```

use smallvec::{SmallVec, smallvec};

use super::LakeRule;
use super::bridges::Span;
use super::ground::{Ground, NO_SPACE};
use super::zones::is_ordinary;
use crate::dungeon::{DoorRecord, PassageRecord};
use crate::furnish::Editor;
use crate::furnish::editor::{COVERED, DRAWN, OPEN, SEEN};
use crate::recipe::SMALLEST_LOOP;
use crate::{Direction, DoorKind, Dungeon, Point, Rect, Tile, Way};

const LENGTHS: std::ops::RangeInclusive<u32> = 2..=14;

pub(super) fn add(ground: &mut Ground, editor: &mut Editor<'_>, rule: &LakeRule) {
    let is_deep = |tile: u32| ground.is_deep(editor, tile);
    let spans = ground.wet_tiles().into_iter().flat_map(|tile| Span::from(editor, tile, is_deep));
    let mut spans = Vec::from_iter(spans.filter(|span| LENGTHS.contains(&span.length)));
    spans.sort_by_key(|span| span.length);
    let (mut graph, mut links) = (Graph::of(editor.dungeon), Vec::new());
    for span in spans {
        let is_clear = span.tiles().all(|tile| ground.is_deep(editor, tile)) && span.tiles_ashore(ground, editor) <= 1;
        let [Some(a), Some(b)] = span.ends().map(|end| ground.room(editor, end)) else { continue };
        let least_walk = span.length + 1 + rule.bridge_saves;
        if !is_clear {
            continue;
        }
        if span.tiles().all(|tile| ground.spaces[tile as usize] == a) {
            if is_far(editor, span.ends(), least_walk) {
                span.raise(editor, a);
            }
        } else if ground.zones.of_space(a) == ground.zones.of_space(b)
            && let Some(link) = Link::over(ground, editor, span, [a, b])
            && graph.may_link(editor.dungeon, [a, b])
            && is_far(editor, span.ends(), least_walk)
        {
            link.dig(editor);
            graph.link([a, b]);
            links.push(link);
        }
    }
    record(editor, &links);
}

/// Whether the walk between two tiles takes at least so many steps. The search goes no further than that.
fn is_far(editor: &mut Editor<'_>, [from, to]: [u32; 2], steps: u32) -> bool {
    let (mut found, mut next) = (vec![from], 0);
    editor.marks[from as usize] |= SEEN;
    for _ in 1..steps {
        for index in std::mem::replace(&mut next, found.len())..next {
            for side in editor.sides(found[index]) {
                let dungeon = &*editor.dungeon;
                let is_way = dungeon.tiles[side as usize] != Tile::Wall as u8
                    && !dungeon.glossary.terrain_blocks(dungeon.terrain[side as usize]);
                if is_way && !editor.has(side, SEEN) {
                    editor.marks[side as usize] |= SEEN;
                    found.push(side);
                }
            }
        }
        if editor.has(to, SEEN) {
            break;
        }
    }
    let is_far = !editor.has(to, SEEN);
    editor.unsee(&found);
    is_far
}

/// The rooms' neighbours and depths.
struct Graph {
    neighbours: Vec<SmallVec<[u32; 4]>>,
    depths: Vec<Option<u32>>,
}

impl Graph {
    fn of(dungeon: &Dungeon) -> Self {
        let neighbours = dungeon.rooms().map(|room| room.neighbours().map(|other| other.id()).collect()).collect();
        Self { neighbours, depths: dungeon.rooms().map(|room| room.depth()).collect() }
    }

    /// Whether a new passage would keep all that the recipe says of the graph. It changes no depth, so every room that
    /// was placed by its depth stays where it should be.
    fn may_link(&self, dungeon: &Dungeon, [a, b]: [u32; 2]) -> bool {
        let (Some(first), Some(second)) = (dungeon.room(a), dungeon.room(b)) else { return false };
        let corridors = first.corridors();
        let adds_loops = dungeon.recipe().layout.adds_loops() && corridors.loops > 0.0 && dungeon.grid.is_none();
        let depths = self.depths[a as usize].zip(self.depths[b as usize]);
        adds_loops
            && first.region() == second.region()
            && [a, b].iter().all(|&room| is_ordinary(dungeon, room) && room != dungeon.exit_room)
            && depths.is_some_and(|(a, b)| a.abs_diff(b) <= 1)
            && !self.are_within([a, b], corridors.min_loop.unwrap_or(SMALLEST_LOOP).max(SMALLEST_LOOP) - 2)
    }

    fn are_within(&self, [from, to]: [u32; 2], links: u32) -> bool {
        let (mut seen, mut ring) = (std::collections::BTreeSet::from([from]), vec![from]);
        for _ in 0..links {
            let next = ring.iter().flat_map(|&room| &self.neighbours[room as usize]);
            ring = next.copied().filter(|&room| seen.insert(room)).collect();
        }
        seen.contains(&to)
    }

    fn link(&mut self, [a, b]: [u32; 2]) {
        self.neighbours[a as usize].push(b);
        self.neighbours[b as usize].push(a);
    }
}

/// A bridge from one room to another, as wide as a corridor.
struct Link {
    rooms: [u32; 2],
    /// From the first room to the second.
    facing: Direction,
    /// All of it, with a row of land at each end.
    deck: Rect,
    /// The part of that which is in neither room.
    passage: Rect,
    length: i32,
    width: i32,
}

impl Link {
    /// None unless it would be a well-formed passage on the map as it was before the walls were taken.
    fn over(ground: &Ground, editor: &Editor<'_>, span: Span, rooms: [u32; 2]) -> Option<Self> {
        let dungeon = &*editor.dungeon;
        let facing = if span.along == 1 { Direction::East } else { Direction::South };
        let (step, across, width) = (facing.step(), facing.across(), editor.corridor_width(rooms[0]));
        let breaches = Vec::from_iter(span.tiles().filter(|&tile| ground.spaces[tile as usize] == NO_SPACE));
        let (first, length) = (editor.point(*breaches.first()?), breaches.len() as i32);
        let passage = Rect::at(first, step * length + across * width);
        let deck = Rect::at(editor.point(span.ends()[0]), step * (span.length as i32 + 2) + across * width);
        let [ahead, beside] = [step, across].map(|way| way.x * dungeon.walls().x + way.y * dungeon.walls().y);

        let is_sound = |at: Point| {
            let Some(tile) = dungeon.index(at).map(|tile| tile as u32) else { return false };
            if passage.contains(at) {
                return ground.spaces[tile as usize] == NO_SPACE && ground.is_deep(editor, tile);
            }
            let room = rooms[usize::from(at.x * step.x + at.y * step.y > first.x * step.x + first.y * step.y)];
            ground.spaces[tile as usize] == room && (editor.has(tile, OPEN) || editor.is_pool(tile))
        };
        // A breach is as good as wall unless it can be walked. This body's own lie in the same zone.
        let is_solid = |at: Point| {
            let Some(tile) = dungeon.index(at).map(|tile| tile as u32) else { return true };
            let is_closed = || dungeon.terrain_at(at).is_some_and(|it| it.blocks && it.crossed_with.is_none());
            dungeon.tile_at(at) == Tile::Wall
                || ground.spaces[tile as usize] == NO_SPACE && (ground.is_deep(editor, tile) || is_closed())
        };
        let is_room = |at: Point| dungeon.index(at).is_some_and(|tile| ground.room(editor, tile as u32).is_some());
        let has_walls = passage.grown_by(across * beside).points().all(|at| passage.contains(at) || is_solid(at))
            && passage.grown(1).points().all(|at| passage.contains(at) || is_solid(at) || is_room(at));
        let has_length =
            dungeon.recipe().corridors.length.is_none_or(|wanted| {
                (length != 2 || ahead > 1) && wanted.contains((length - ahead.max(2)).max(0) as u32)
            });
        let link = Self { rooms, facing, deck, passage, length, width };
        // Its archways stand free, which tells it from the passages that were dug.
        let stands_free = link
            .doors()
            .flat_map(|(at, _)| [at - across, at + across * width])
            .all(|at| dungeon.tile_at(at) != Tile::Wall);
        (deck.points().all(is_sound) && has_walls && has_length && stands_free).then_some(link)
    }

    /// The top left tile of each door, with the way out of its room. A passage of one tile has one door.
    fn doors(&self) -> impl Iterator<Item = (Point, Direction)> {
        let (first, facing) = (self.passage.corner(), self.facing);
        let doors = [(first, facing), (first + facing.step() * (self.length - 1), facing.opposite())];
        doors.into_iter().take(self.length as usize)
    }

    fn dig(&self, editor: &mut Editor<'_>) {
        self.deck.points().for_each(|at| editor.raise_if_pool(editor.index(at)));
        for at in self.passage.points() {
            let tile = editor.index(at) as usize;
            (editor.dungeon.tiles[tile], editor.dungeon.terrain[tile]) = (Tile::Corridor as u8, 0);
            editor.marks[tile] = editor.marks[tile] & !(COVERED | DRAWN) | OPEN;
        }
        for (first, facing) in self.doors() {
            for along in 0..self.width {
                let at = first + facing.across() * along;
                let tile = editor.index(at) as usize;
                editor.dungeon.tiles[tile] = Tile::Door as u8;
                editor.marks[tile] &= !OPEN;
                [at + facing.step(), at - facing.step()].into_iter().for_each(|face| editor.keep(editor.index(face)));
            }
        }
    }
}

/// Lists the new passages and their doors, before the inner ones, which must come last.
fn record(editor: &mut Editor<'_>, links: &[Link]) {
    let dungeon = &mut *editor.dungeon;
    let outer = dungeon.passages.partition_point(|it| !it.is_inner());
    let inner = dungeon.passages.split_off(outer);
    let inner_doors = dungeon.doors.split_off(dungeon.doors.len() - inner.len());
    let mut add = |rooms: SmallVec<[u32; 2]>, doors: &mut dyn Iterator<Item = DoorRecord>| {
        let (first, passage) = (dungeon.doors.len() as u32, dungeon.passages.len() as u32);
        dungeon.doors.extend(doors.map(|door| DoorRecord { passage, ..door }));
        let doors = (first..dungeon.doors.len() as u32).collect();
        dungeon.passages.push(PassageRecord { rooms, doors, crossed_with: None });
    };
    for link in links {
        let archway = |((at, facing), room)| {
            let (kind, way, width) = (DoorKind::Open, Way::Both, link.width as u8);
            DoorRecord { at, width, facing, kind, key: None, way, toward: None, style: None, room, passage: 0 }
        };
        add(smallvec![link.rooms[0], link.rooms[1]], &mut link.doors().zip(link.rooms).map(archway));
    }
    for (passage, door) in inner.into_iter().zip(inner_doors) {
        add(passage.rooms, &mut std::iter::once(door));
    }
    dungeon.breaches.retain(|&tile| dungeon.tiles[tile as usize] == Tile::Floor as u8);
    editor.forget_corridors_from(outer);
}
