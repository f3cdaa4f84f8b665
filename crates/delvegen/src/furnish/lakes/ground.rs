//! Where one table's lakes or rivers may lie, and where they do.

use super::LakeRule;
use super::zones::{Zones, is_free, is_ordinary};
use crate::dungeon::{DoorRecord, RoomRecord};
use crate::furnish::Editor;
use crate::furnish::away::spread;
use crate::furnish::editor::{COVERED, DRAWN, TAKEN};
use crate::recipe::{Layout, unnumbered};
use crate::{Dice, DoorKind, Dungeon, Point, Rect, Tile, noise};

/// The space of a wall or a breach.
pub(super) const NO_SPACE: u32 = u32::MAX;
/// Distances count in half tiles, so that a diagonal step can be 3.
pub(super) const STEP: u8 = 2;
/// The rock that is left around a secret, beyond its wall, so that no shore traces its outline.
const SECRET_ROCK: u8 = 1;

pub(super) struct Ground {
    /// Each tile's room or passage, as [`Zones`] numbers them.
    pub spaces: Vec<u32>,
    pub zones: Zones,
    /// By space, whether the terrain may lie there.
    pub is_allowed: Vec<bool>,
    /// By tile, whether it is too near to terrain that the body, its shallows or its bridges keep away from.
    pub is_too_near: Vec<bool>,
    /// By tile, whether it must stay as it is, for that reason or another.
    pub is_kept: Vec<bool>,
    /// How far each tile is from the nearest of those, or from the land around another lake.
    pub clearance: Vec<u8>,
    /// How far each tile is from a door or a corridor, which would need a bridge.
    pub way_distance: Vec<u8>,
    pub heights: Vec<u8>,
    wet: Vec<bool>,
}

impl Ground {
    pub fn new(
        editor: &Editor<'_>,
        rule: &LakeRule,
        selects: impl Fn(&RoomRecord) -> bool,
        prefabs: &[Rect],
        dice: &mut Dice,
    ) -> Self {
        let dungeon = &*editor.dungeon;
        let (width, rooms) = (dungeon.width as usize, dungeon.rooms.len() as u32);
        let space_of = |passage: i32| u32::try_from(passage).map_or(NO_SPACE, |passage| rooms + passage);
        let mut spaces = Vec::from_iter(dungeon.passage_ids().into_iter().map(space_of));
        for room in 0..rooms {
            editor.site(room).iter().for_each(|&tile| spaces[tile as usize] = room);
        }
        let is_welcome = |room: &RoomRecord| selects(room) && !room.hidden;
        let mut is_allowed = Vec::from_iter(dungeon.rooms.iter().map(|room| is_welcome(room) && room.prefab.is_none()));
        is_allowed.extend(dungeon.passages.iter().map(|passage| {
            let has_welcome = passage.rooms.iter().all(|&room| is_welcome(&dungeon.rooms[room as usize]));
            has_welcome && is_free(dungeon, passage) && !passage.is_inner()
        }));
        let is_too_near = editor.near_what_is_shunned([Some(rule.code), rule.shallows, rule.bridge]);
        let margins = margins(editor, &spaces, &is_allowed, prefabs);
        let inside = dungeon.bounds().grown_by((dungeon.walls() - Point::new(1, 1)).at_least(Point::new(1, 1)) * -1);
        let is_barred =
            |tile: usize| margins[tile] > 0 || is_too_near[tile] || !inside.contains(editor.point(tile as u32));
        let is_kept = Vec::from_iter((0..spaces.len()).map(is_barred));
        Self {
            clearance: distances(dungeon, |tile| is_kept[tile]),
            is_kept,
            way_distance: distances(dungeon, |tile| dungeon.tiles[tile] >= Tile::Corridor as u8),
            heights: noise::heights(width, dungeon.height as usize, rule.scale, dice),
            wet: vec![false; spaces.len()],
            zones: Zones::of(dungeon),
            spaces,
            is_allowed,
            is_too_near,
        }
    }

    /// Whether a tile may become wet. None on the border may, so such a tile has all its neighbours.
    #[inline]
    pub fn is_available(&self, editor: &Editor<'_>, tile: u32) -> bool {
        self.clearance[tile as usize] > 0 && !editor.has(tile, COVERED)
    }

    #[inline]
    pub fn is_wet(&self, tile: u32) -> bool {
        self.wet[tile as usize]
    }

    #[inline]
    pub fn set_wet(&mut self, tile: u32, is_wet: bool) {
        self.wet[tile as usize] = is_wet;
    }

    /// In reading order.
    pub fn wet_tiles(&self) -> Vec<u32> {
        (0..).zip(&self.wet).filter(|(_, is_wet)| **is_wet).map(|(tile, _)| tile).collect()
    }

    /// The room whose floor a tile is.
    #[inline]
    pub fn room(&self, editor: &Editor<'_>, tile: u32) -> Option<u32> {
        Some(self.spaces[tile as usize]).filter(|&space| (space as usize) < editor.dungeon.rooms.len())
    }

    /// Floods the notches and the specks of land that a body all but surrounds, and adds them to its tiles.
    pub fn fill_notches(&mut self, editor: &Editor<'_>, body: &mut Vec<u32>) {
        for _ in 0..2 {
            let is_notch = |&tile: &u32| {
                !self.is_wet(tile)
                    && self.is_available(editor, tile)
                    && editor.ring(tile).into_iter().filter(|&near| self.is_wet(near)).count() >= 6
            };
            let mut notches = Vec::from_iter(body.iter().flat_map(|&tile| editor.sides(tile)).filter(is_notch));
            notches.sort_unstable();
            notches.dedup();
            notches.iter().for_each(|&tile| self.set_wet(tile, true));
            body.extend(notches);
        }
    }
}

/// A layer that is above 0 on each tile that must stay as it is, and on the wall around it.
fn margins(editor: &Editor<'_>, spaces: &[u32], is_allowed: &[bool], prefabs: &[Rect]) -> Vec<u8> {
    let dungeon = &*editor.dungeon;
    let wall = dungeon.walls().x.max(dungeon.walls().y) as u8;
    let rooms = dungeon.rooms().map(|room| room.is_hidden());
    let is_secret = Vec::from_iter(rooms.chain(dungeon.passages().map(|passage| passage.is_secret())));
    let margin = |(tile, &space): (u32, &u32)| match space {
        NO_SPACE => 0,
        _ if is_secret[space as usize] => 1 + wall + SECRET_ROCK,
        _ if !is_allowed[space as usize] => 1 + wall,
        // Stairs, warps and keys keep a ring of dry floor, and a crossing keeps the walls that it runs between.
        _ if editor.has(tile, TAKEN) => 2,
        _ if editor.has(tile, DRAWN) && is_crossing(dungeon, tile) => 2 + wall,
        _ => 0,
    };
    let mut margins = Vec::from_iter((0..).zip(spaces).map(margin));
    let mut keep = |at: Point, margin: u8| {
        if let Some(tile) = dungeon.index(at) {
            margins[tile] = margins[tile].max(margin);
        }
    };
    prefabs.iter().flat_map(|area| area.points()).for_each(|at| keep(at, 1));
    for door in dungeon.doors.iter().filter(|door| !may_lose_frame(dungeon, door)) {
        (0..i32::from(door.width)).for_each(|along| keep(door.at + door.facing.across() * along, 2));
    }
    spread(&mut margins, dungeon.width as usize);
    margins
}

/// Whether a drawn tile is a crossing's landing, which is bare, or its terrain. An earlier lake that the same item
/// crosses counts too, which does no harm.
fn is_crossing(dungeon: &Dungeon, tile: u32) -> bool {
    let code = dungeon.terrain.get(tile as usize).and_then(|code| code.checked_sub(1));
    code.is_none_or(|code| dungeon.terrain_kinds()[usize::from(code)].crossed_with.is_some())
}

/// A door that loses a wall at either end becomes a bare archway, so it must not be one that the recipe asks for.
fn may_lose_frame(dungeon: &Dungeon, door: &DoorRecord) -> bool {
    let (recipe, rooms) = (dungeon.recipe(), &dungeon.passages[door.passage as usize].rooms);
    if door.kind == DoorKind::Open && door.style.is_none() {
        return true;
    }
    let is_called = |name: &String| {
        let mut names = rooms.iter().filter_map(|&room| dungeon.room(room)?.name());
        names.any(|own| own == name || unnumbered(own) == name)
    };
    let is_designed = match &recipe.layout {
        Layout::Custom => true,
        Layout::Flow(flow) => !flow.pattern.is_empty(),
        layout => layout.doors().any(|table| table.between.iter().all(is_called)),
    };
    let is_of_special = door.style.is_some() && !rooms.iter().all(|&room| is_ordinary(dungeon, room));
    !is_designed && !is_of_special && dungeon.given_recipe().doors.closed != Some(1.0)
}

/// How far each tile is from the nearest source, up to 255 half tiles. It takes one sweep each way.
fn distances(dungeon: &Dungeon, is_source: impl Fn(usize) -> bool) -> Vec<u8> {
    let width = dungeon.width as usize;
    let mut layer = Vec::from_iter((0..dungeon.tiles.len()).map(|tile| if is_source(tile) { 0 } else { u8::MAX }));
    for _ in 0..2 {
        for row in (width..layer.len()).step_by(width) {
            for tile in row + 1..row + width - 1 {
                let straight = layer[tile - 1].min(layer[tile - width]).saturating_add(STEP);
                let diagonal = layer[tile - width - 1].min(layer[tile - width + 1]).saturating_add(STEP + 1);
                layer[tile] = layer[tile].min(straight).min(diagonal);
            }
        }
        layer.reverse();
    }
    layer
}
