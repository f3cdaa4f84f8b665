//! What an export may show of a dungeon: all of it, or what players know.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use delvegen::{
    Dice, Direction, Door, DoorKind, Dungeon, Entity, Passage, Point, Rect, Room, TerrainKind, ThemeMap, Tile, Warp,
    Way,
};

use crate::keys::KeySign;
use crate::mission::Crossing;
use crate::scenery::{appearance, is_concealed, is_scenery, is_trap};
use crate::styles::{DoorStyle, WarpLook};
use crate::terrain::TerrainSign;
use crate::unseen::unseen_tiles;

/// A dungeon, less whatever its audience must not learn.
///
/// The rooms, doors and entities here are still the dungeon's own, so ask `Shown` for a role, a kind, a lock or a place. Ids
/// have gaps where secrets were, so write [`Shown::room_index`] or a place in a list instead.
pub(crate) struct Shown<'a> {
    /// For the start and the exit. Its size, seed, tiles and lists hold the secrets.
    pub dungeon: &'a Dungeon,
    pub rooms: Vec<Room<'a>>,
    pub passages: Vec<Passage<'a>>,
    pub doors: Vec<Door<'a>>,
    pub entities: Vec<Entity<'a>>,
    pub warps: Vec<WarpEnd<'a>>,
    /// The tiles that an export covers.
    pub area: Rect,
    pub is_handout: bool,
    tiles: Cow<'a, [u8]>,
    /// Where some of `tiles` are filled in.
    themes: OnceLock<ThemeMap>,
    keys: BTreeMap<&'a str, KeySign<'a>>,
    /// The code that each code of terrain is shown as.
    terrain_codes: [u8; 256],
    /// For each kind that a handout renames, its plain name, and whether the real thing blocks if there is one.
    disguises: BTreeMap<&'a str, (&'a str, Option<bool>)>,
}

/// One end of a warp.
pub(crate) struct WarpEnd<'a> {
    pub at: Point,
    pub look: WarpLook,
    /// Its warp, and which of the two ends it is. None where that is a secret.
    pub part_of: Option<(Warp<'a>, usize)>,
    is_numbered: bool,
}

impl<'a> WarpEnd<'a> {
    /// The key that it takes to leave from here.
    pub fn key(&self) -> Option<&'a str> {
        self.part_of.filter(|_| self.look != WarpLook::Arrival)?.0.key()
    }

    /// The number that it shares with its other end.
    pub fn number(&self) -> Option<u32> {
        self.part_of.filter(|_| self.is_numbered).map(|(warp, _)| warp.id() + 1)
    }
}

impl<'a> Shown<'a> {
    /// For `players`, secret passages, hidden rooms and the closed parts of rooms are solid rock, and traps are gone.
    pub fn new(dungeon: &'a Dungeon, players: bool) -> Self {
        let unseen = if players { unseen_tiles(dungeon) } else { BTreeSet::new() };
        let is_unseen = |door: Door<'_>| !unseen.is_empty() && unseen.contains(&door.bounds().corner());
        let is_known = |passage: &Passage<'_>| !players || !passage.is_secret() && !passage.doors().any(is_unseen);
        let (rooms, hidden): (Vec<_>, Vec<_>) = dungeon.rooms().partition(|room| !players || !room.is_hidden());
        let (passages, secret): (Vec<_>, Vec<_>) = dungeon.passages().partition(is_known);
        let mut tiles = Cow::Borrowed(dungeon.tiles());
        let filled = hidden.into_iter().flat_map(Room::tiles).chain(secret.into_iter().flat_map(Passage::tiles));
        for index in filled.chain(unseen.iter().copied()).filter_map(|at| dungeon.index(at)) {
            tiles.to_mut()[index] = Tile::Wall as u8;
        }
        let doors = dungeon.doors().filter(|door| is_known(&door.passage())).collect();
        let area = dungeon.bounds();
        let mut shown = Self {
            dungeon,
            rooms,
            passages,
            doors,
            entities: Vec::new(),
            warps: Vec::new(),
            keys: KeySign::all(dungeon),
            area,
            is_handout: false,
            tiles,
            themes: OnceLock::new(),
            terrain_codes: std::array::from_fn(|code| code as u8),
            disguises: BTreeMap::new(),
        };
        if players {
            shown.hide_trap_terrain();
        }
        let is_seen = |&entity: &Entity<'_>| !players || shown.is_open(entity.position()) && !is_concealed(entity);
        shown.entities = dungeon.entities().filter(is_seen).collect();
        for warp in dungeon.warps().filter(|warp| !players || !warp.rooms().iter().any(|room| room.is_hidden())) {
            let (ends, looks) = (warp.ends(), WarpLook::of_ends(warp));
            let end =
                |end| WarpEnd { at: ends[end], look: looks[end], part_of: Some((warp, end)), is_numbered: !players };
            shown.warps.extend([0, 1].map(end));
        }
        shown
    }

    /// What an export shows. For `players` it is a handout: walls, ordinary doors, stairs, terrain and scenery.
    pub fn for_export(dungeon: &'a Dungeon, players: bool) -> Self {
        let mut shown = Self::new(dungeon, players);
        if players {
            shown.is_handout = true;
            shown.entities.retain(|&entity| is_scenery(entity));
            shown.disguise_entities();
            shown.disguise_warps();
            // Spare rock on one side would point at a hidden room.
            shown.trim();
        }
        shown
    }

    /// Cuts the area down to the open tiles and their walls.
    pub fn trim(&mut self) {
        let (dungeon, area, border) = (self.dungeon, self.extent(), self.dungeon.walls() - Point::new(1, 1));
        let (columns, rows) = (border.x.max(1), border.y.max(1));
        let area = Rect::new(area.x - columns, area.y - rows, area.width + 2 * columns, area.height + 2 * rows);
        let (x, y) = (area.x.max(0), area.y.max(0));
        self.area = Rect::new(x, y, area.right().min(dungeon.width()) - x, area.bottom().min(dungeon.height()) - y);
    }

    /// The themes of what is shown. The rock where a hidden room was takes those around it.
    pub fn themes(&self) -> &ThemeMap {
        match &self.tiles {
            Cow::Borrowed(_) => self.dungeon.themes(),
            Cow::Owned(tiles) => self.themes.get_or_init(|| ThemeMap::of_tiles(self.dungeon, tiles)),
        }
    }

    /// Shows terrain that is named as a trap as bare floor.
    pub fn hide_trap_terrain(&mut self) {
        for (code, kind) in self.terrain_codes[1..].iter_mut().zip(self.dungeon.terrain_kinds()) {
            if is_trap(&kind.name) {
                *code = 0;
            }
        }
    }

    /// Leaves each end of a warp as a bare pad or stairs, which says nothing of where it leads or what it takes.
    pub fn disguise_warps(&mut self) {
        for end in &mut self.warps {
            if let Some((warp, _)) = end.part_of.take() {
                end.look = WarpLook::of_style(warp.style());
            }
        }
        self.warps.sort_by_key(|end| (end.at.y, end.at.x));
    }

    fn disguise_entities(&mut self) {
        // In the recipe's order, the mimics would stand apart from the barrels.
        self.entities.sort_by_key(|entity| (entity.position().y, entity.position().x));
        let blocks: BTreeMap<_, _> = self.entities.iter().map(|entity| (entity.kind(), entity.blocks())).collect();
        let renamed = blocks.keys().map(|&kind| (kind, appearance(kind))).filter(|(kind, plain)| kind != plain);
        self.disguises = renamed.map(|(kind, plain)| (kind, (plain, blocks.get(plain).copied()))).collect();
    }

    /// On a handout, scenery is only what it looks like.
    pub fn entity_kind(&self, entity: Entity<'a>) -> &'a str {
        self.disguises.get(entity.kind()).map_or(entity.kind(), |&(plain, _)| plain)
    }

    pub fn entity_blocks(&self, entity: Entity<'_>) -> bool {
        self.disguises.get(entity.kind()).and_then(|&(_, blocks)| blocks).unwrap_or(entity.blocks())
    }

    /// None on a handout, since with the seed, players could make the whole level again.
    pub fn seed(&self) -> Option<u64> {
        (!self.is_handout).then(|| self.dungeon.seed())
    }

    pub fn role(&self, room: Room<'a>) -> &'a str {
        if self.is_handout { "normal" } else { room.role() }
    }

    /// A room's name in a graph, or its part in a flow's pattern.
    pub fn name(&self, room: Room<'a>) -> Option<&'a str> {
        let name = room.name().filter(|_| !self.is_handout)?;
        Some(self.pattern(room).map_or(name, |pattern| &name[pattern.len() + 1..]))
    }

    /// The pattern of a flow that a room is part of, which its full name starts with.
    pub fn pattern(&self, room: Room<'a>) -> Option<&'a str> {
        let is_flow = self.dungeon.recipe().layout.kind() == "flow";
        Some(room.name().filter(|_| is_flow && !self.is_handout)?.split_once('.')?.0)
    }

    /// What a map calls a room. A part of a pattern means little away from the diagram.
    pub fn label(&self, room: Room<'a>) -> Option<&'a str> {
        let name = self.name(room).filter(|_| self.pattern(room).is_none());
        name.or(Some(self.role(room)).filter(|&role| role != "normal"))
    }

    /// On a handout, a locked door is only closed.
    pub fn door_kind(&self, door: Door<'_>) -> DoorKind {
        if self.is_handout && door.kind() == DoorKind::Locked { DoorKind::Closed } else { door.kind() }
    }

    pub fn door_key(&self, door: Door<'a>) -> Option<&'a str> {
        door.key().filter(|_| !self.is_handout)
    }

    /// The way of a one-way door or a shortcut, and its direction. On a handout, it is a door like any other.
    pub fn door_way(&self, door: Door<'_>) -> Option<(Way, Direction)> {
        door.toward().filter(|_| !self.is_handout).map(|toward| (door.way(), toward))
    }

    /// None on a handout, since a style tells of a lock or a role.
    pub fn door_style(&self, door: Door<'a>) -> Option<&'a str> {
        door.style().filter(|_| !self.is_handout)
    }

    /// The style that a picture gives a door. A room's style is on both doors of its passage, but where one bars the
    /// way, the other must not look like a second wall.
    pub fn drawn_style(&self, door: Door<'a>) -> Option<&'a str> {
        let bars = |door: Door<'_>| matches!(door.kind(), DoorKind::Secret | DoorKind::Locked);
        let is_idle = || !bars(door) && door.passage().doors().any(bars);
        self.door_style(door).filter(|style| DoorStyle::of(style) != Some(DoorStyle::Cracked) || !is_idle())
    }

    pub fn key(&self, name: &'a str) -> KeySign<'a> {
        self.keys.get(name).copied().unwrap_or_else(|| KeySign::plain(name))
    }

    /// On a handout, terrain does not say what crosses it.
    pub fn terrain_sign(&self, kind: &'a TerrainKind) -> TerrainSign<'a> {
        let crossed_with = kind.crossed_with.as_deref().filter(|_| !self.is_handout).map(|key| self.key(key));
        TerrainSign { name: &kind.name, blocks: kind.blocks, crossed_with }
    }

    pub fn crossing_sign(&self, crossing: Crossing<'a>) -> TerrainSign<'a> {
        TerrainSign { name: crossing.terrain, blocks: true, crossed_with: Some(self.key(crossing.key)) }
    }

    /// Where a tile of the dungeon is in an export, which counts from the corner of [`Shown::area`].
    pub fn place(&self, at: Point) -> Point {
        at - self.area.corner()
    }

    /// Where a tile of the dungeon is in a [cropped](Self::crop) layer.
    pub fn index(&self, at: Point) -> Option<usize> {
        let Point { x, y } = self.place(at);
        self.area.contains(at).then(|| y as usize * self.area.width as usize + x as usize)
    }

    /// The part of one of the dungeon's layers that lies in [`Shown::area`].
    pub fn crop<T: Copy>(&self, layer: Vec<T>) -> Vec<T> {
        if self.area == self.dungeon.bounds() {
            return layer;
        }
        self.area.points().filter_map(|at| Some(layer[self.dungeon.index(at)?])).collect()
    }

    /// The layer of numbers under 255 that choose among a tile's pictures. The dungeon's own follow from its seed, and
    /// from where the hidden rooms have pushed the rest.
    pub fn variants(&self) -> Vec<u8> {
        if !self.is_handout {
            return self.dungeon.floor_variants(u8::MAX);
        }
        let (mut variants, mut dice) = (vec![0; self.tiles.len()], Dice::new(0));
        for index in self.area.points().filter_map(|at| self.dungeon.index(at)) {
            variants[index] = dice.below(u8::MAX.into()) as u8;
        }
        variants
    }

    /// Outside the map, all is wall.
    #[inline]
    pub fn tile_at(&self, at: Point) -> Tile {
        const TILES: [Tile; 4] = [Tile::Wall, Tile::Floor, Tile::Corridor, Tile::Door];
        self.dungeon.index(at).map_or(Tile::Wall, |index| TILES[usize::from(self.tiles[index] & 3)])
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.tile_at(at) != Tile::Wall
    }

    /// The layer of [`Tile`] codes.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The terrain's code: 0 for none, or 1 more than an index into the dungeon's kinds.
    #[inline]
    pub fn terrain_code(&self, at: Point) -> u8 {
        let open = self.dungeon.index(at).filter(|&index| self.tiles[index] != Tile::Wall as u8);
        open.map_or(0, |index| self.terrain_codes[usize::from(self.dungeon.terrain()[index])])
    }

    /// The [code](Self::terrain_code) of every tile of the dungeon.
    pub fn terrain(&self) -> impl Iterator<Item = u8> {
        let tiles = self.dungeon.terrain().iter().zip(self.tiles());
        tiles.map(|(&code, &tile)| if tile == Tile::Wall as u8 { 0 } else { self.terrain_codes[usize::from(code)] })
    }

    /// The kinds of terrain that lie somewhere in sight, each with its code.
    pub fn terrain_kinds(&self) -> Vec<(u8, &'a TerrainKind)> {
        let mut is_used = [false; 256];
        if !self.dungeon.terrain_kinds().is_empty() {
            self.terrain().for_each(|code| is_used[usize::from(code)] = true);
        }
        (1..=u8::MAX).zip(self.dungeon.terrain_kinds()).filter(|&(code, _)| is_used[usize::from(code)]).collect()
    }

    /// Fills in the passages with these ids.
    pub fn without_passages(mut self, ids: &[u32]) -> Self {
        let filled = ids.iter().filter_map(|&id| self.dungeon.passage(id)).flat_map(Passage::tiles);
        for index in filled.filter_map(|at| self.dungeon.index(at)) {
            self.tiles.to_mut()[index] = Tile::Wall as u8;
        }
        let ids: BTreeSet<&u32> = ids.iter().collect();
        self.passages.retain(|passage| !ids.contains(&passage.id()));
        self.doors.retain(|door| !ids.contains(&door.passage().id()));
        self.entities = self.entities.iter().copied().filter(|entity| self.is_open(entity.position())).collect();
        self
    }

    /// The floor and inner doors of a room that are shown.
    pub fn room_tiles(&self, room: Room<'a>) -> impl Iterator<Item = Point> {
        room.tiles().chain(room.inner_doors().flat_map(Door::tiles)).filter(|&at| self.is_open(at))
    }

    /// The box of a room's floor that is shown.
    pub fn room_bounds(&self, room: Room<'a>) -> Rect {
        if room.parts().is_empty() {
            return room.bounds();
        }
        let tiles = room.tiles().filter(|&at| self.is_open(at));
        tiles.map(|at| Rect::new(at.x, at.y, 1, 1)).reduce(enclosing).unwrap_or(room.bounds())
    }

    /// A room's place in [`Shown::rooms`]. It is the room's id when everything is shown.
    pub fn room_index(&self, room: Room<'_>) -> Option<usize> {
        self.rooms.binary_search_by_key(&room.id(), |room| room.id()).ok()
    }

    /// The smallest box around the open tiles. The map's own size can betray a hidden room.
    pub fn extent(&self) -> Rect {
        let is_open = |&tile: &u8| tile != Tile::Wall as u8;
        let rows = (0..).zip(self.tiles.chunks_exact(self.dungeon.width().max(1) as usize));
        let spans = rows.filter_map(|(y, row)| {
            Some((row.iter().position(is_open)? as i32, y, row.iter().rposition(is_open)? as i32, y))
        });
        let all = spans.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3));
        all.map_or(self.dungeon.bounds(), |(x, y, right, bottom)| Rect::new(x, y, right - x + 1, bottom - y + 1))
    }
}

/// The smallest box around two others.
pub(crate) fn enclosing(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
