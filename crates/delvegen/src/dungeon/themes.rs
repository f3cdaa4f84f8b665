//! The theme of every tile, which follows from those of the rooms.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::{Dungeon, Room, Tile};
use crate::words::first_match;
use crate::{Point, Rect};

/// The theme of every tile of a dungeon, walls and corridors too.
///
/// A theme changes at a room's wall. A corridor between two themes takes the plainer one: `cave`, or else the one that
/// more rooms have. A wall or a door between two is built if either is, and then belongs to the side that sees its face.
/// Nothing that is secret changes a wall that players see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemeMap {
    names: Vec<String>,
    layer: Vec<u32>,
}

impl ThemeMap {
    /// The theme of a room that has none.
    pub const DEFAULT: &'static str = "keep";
    /// The theme of caverns, unless the recipe gives them another.
    pub const CAVE: &'static str = "cave";
    /// The themes that have tiles, ink and purposes of their own.
    pub const BUILT_IN: [&'static str; 3] = [Self::DEFAULT, Self::CAVE, "crypt"];

    /// The themes that the dungeon has, the plainest first.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// An index into [`names`](Self::names) for each tile, row by row.
    pub fn layer(&self) -> &[u32] {
        &self.layer
    }

    /// For the formats crate: the themes of a dungeon whose [`Tile`] codes are `tiles`, in which some are filled in.
    #[doc(hidden)]
    pub fn of_tiles(dungeon: &Dungeon, tiles: &[u8]) -> Self {
        let mut painter = Painter { dungeon, tiles, claims: Vec::new() };
        let rooms = Vec::from_iter(dungeon.rooms().filter(|room| painter.is_open(room.anchor())));
        let names = plainest_first(&rooms);
        let mut layer = vec![0; tiles.len()];
        if names.len() > 1 {
            painter.claims.resize(tiles.len(), None);
            painter.claim_all(&rooms, &names.iter().copied().zip(0..).collect());
            painter.fill_rest();
            layer = painter.claims.iter().map(|claim| claim.map_or(0, |claim| claim.theme)).collect();
        }
        Self { names: names.into_iter().map(String::from).collect(), layer }
    }
}

impl Dungeon {
    /// The theme of every tile.
    pub fn themes(&self) -> &ThemeMap {
        self.derived.themes(self)
    }

    /// The theme at a point, or none outside the map. Where a room has no theme, it is `"keep"`.
    pub fn theme_at(&self, at: impl Into<Point>) -> Option<&str> {
        let themes = self.themes();
        self.index(at).map(|index| themes.names[themes.layer[index] as usize].as_str())
    }
}

fn is_cave(theme: &str) -> bool {
    first_match(theme, |word| ThemeMap::BUILT_IN.into_iter().find(|&known| known == word)) == Some(ThemeMap::CAVE)
}

fn theme_of(room: Room<'_>) -> &str {
    room.theme().unwrap_or(ThemeMap::DEFAULT)
}

fn plainest_first<'a>(rooms: &[Room<'a>]) -> Vec<&'a str> {
    let mut counts = BTreeMap::new();
    for &room in rooms {
        *counts.entry(theme_of(room)).or_insert(0) += u32::from(!room.is_hidden());
    }
    if counts.is_empty() {
        return vec![ThemeMap::DEFAULT];
    }
    let mut names = Vec::from_iter(counts.keys().copied());
    names.sort_by_key(|&name| (!is_cave(name), Reverse(counts[name])));
    names
}

/// What a room or a corridor wants a tile to be. The greatest claim on a wall wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    is_in_sight: bool,
    is_built: bool,
    /// Whether the wall stands straight over the claimant, and so shows it its face.
    is_face: bool,
    theme: u32,
}

impl Claim {
    fn new(room: Room<'_>, codes: &BTreeMap<&str, u32>) -> Option<Self> {
        let name = theme_of(room);
        Some(Self {
            is_in_sight: !room.is_hidden(),
            is_built: !is_cave(name),
            is_face: false,
            theme: *codes.get(name)?,
        })
    }
}

struct Painter<'a> {
    dungeon: &'a Dungeon,
    tiles: &'a [u8],
    claims: Vec<Option<Claim>>,
}

impl Painter<'_> {
    fn tile_at(&self, at: Point) -> Tile {
        self.dungeon.index(at).map_or(Tile::Wall, |index| Tile::from_code(self.tiles[index]))
    }

    fn is_open(&self, at: Point) -> bool {
        self.tile_at(at) != Tile::Wall
    }

    fn claim_all(&mut self, rooms: &[Room<'_>], codes: &BTreeMap<&str, u32>) {
        let dungeon = self.dungeon;
        for &room in rooms {
            let Some(claim) = Claim::new(room, codes) else { continue };
            room.tiles().for_each(|at| self.claim(at, claim));
        }
        for passage in dungeon.passages() {
            let ends = passage.rooms().filter_map(|room| Claim::new(room, codes));
            let Some(mut claim) = ends.min_by_key(|end| (!end.is_in_sight, end.theme)) else { continue };
            claim.is_in_sight &= !passage.is_secret();
            passage.tiles().into_iter().for_each(|at| self.claim(at, claim));
        }
    }

    /// Claims a tile of floor or corridor, and the walls and doors around it.
    fn claim(&mut self, at: Point, claim: Claim) {
        if matches!(self.tile_at(at), Tile::Wall | Tile::Door) {
            return;
        }
        let face = (self.dungeon.walls().y - 1).max(1);
        for near in Rect::new(at.x - 1, at.y - face, 3, face + 2).points() {
            if let Some(index) = self.dungeon.index(near)
                && (near == at || matches!(self.tile_at(near), Tile::Wall | Tile::Door))
            {
                let is_face = near.x == at.x && near.y < at.y;
                self.claims[index] = self.claims[index].max(Some(Claim { is_face, ..claim }));
            }
        }
    }

    /// Gives solid rock the nearest theme.
    fn fill_rest(&mut self) {
        let claimed = self.dungeon.bounds().points().zip(&self.claims).filter_map(|(at, &claim)| Some((at, claim?)));
        let mut open = VecDeque::from_iter(claimed);
        while let Some((at, claim)) = open.pop_front() {
            for near in at.neighbours() {
                if let Some(index) = self.dungeon.index(near).filter(|&index| self.claims[index].is_none()) {
                    self.claims[index] = Some(claim);
                    open.push_back((near, claim));
                }
            }
        }
    }
}
