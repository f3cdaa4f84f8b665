//! Lakes and rivers, which run across rooms and take the walls in their way.
//!
//! A wall tile that is taken becomes a *breach*: floor that is in no room. The rest of furnishing never counts a breach
//! as open, so it sees the rooms and corridors that it would see without the lake, and the room graph stays true.

mod basin;
mod bridges;
mod ground;
mod river;
mod settings;
mod shallows;
mod shortcuts;
mod walls;
mod zones;

use self::ground::Ground;
pub(super) use self::settings::LakeRule;
use super::Editor;
use super::editor::{COVERED, DRAWN, OPEN};
use crate::dungeon::RoomRecord;
use crate::recipe::Pattern;
use crate::{Dice, DoorKind, Rect, Tile};

impl LakeRule {
    /// Lays all the bodies of one table in the rooms that it `selects`. `prefabs` are the boxes of the prefabs' maps.
    pub fn lay(
        &self,
        editor: &mut Editor<'_>,
        selects: impl Fn(&RoomRecord) -> bool,
        prefabs: &[Rect],
        dice: &mut Dice,
    ) {
        let mut ground = Ground::new(editor, self, &selects, prefabs, dice);
        match self.pattern {
            Pattern::River => {
                let rooms = editor.dungeon.rooms.iter().filter(|room| self.has_regions && selects(room));
                let map = editor.dungeon.bounds();
                let area = rooms.map(|room| room.bounds.grown(1)).reduce(Rect::union).unwrap_or(map);
                river::trace_all(&mut ground, editor, self, area.intersection(map), dice);
            }
            _ => basin::fill_all(&mut ground, editor, self, dice),
        }
        walls::settle(&mut ground, editor, self);
        self.flood(&mut ground, editor);
        if let Some(bridge) = self.bridge {
            bridges::join_shores(&mut ground, editor, self.code);
            shortcuts::add(&mut ground, editor, self);
            bridges::pave(&mut ground, editor, bridge);
        }
        for tile in ground.wet_tiles() {
            editor.marks[tile as usize] |= DRAWN;
        }
        if let Some(code) = self.shallows {
            shallows::lay(&ground, editor, code, self.shallows_width);
        }
        editor.dungeon.derived = Default::default();
    }

    /// Puts the wet tiles on the map. Terrain that blocks leaves corridors, doors and their faces for the bridges.
    fn flood(&self, ground: &mut Ground, editor: &mut Editor<'_>) {
        for index in 0..editor.dungeon.doors.len() {
            let door = editor.dungeon.doors[index];
            let tile = |along: i32| editor.index(door.at + door.facing.across() * along);
            let width = i32::from(door.width);
            if ground.is_wet(tile(-1)) || ground.is_wet(tile(width)) {
                (editor.dungeon.doors[index].kind, editor.dungeon.doors[index].style) = (DoorKind::Open, None);
            } else {
                (0..width).for_each(|along| ground.set_wet(tile(along), false));
            }
        }
        let mut breaches = Vec::new();
        for tile in ground.wet_tiles() {
            match Tile::from_code(editor.dungeon.tiles[tile as usize]) {
                Tile::Wall => {
                    editor.dungeon.tiles[tile as usize] = Tile::Floor as u8;
                    editor.pave(tile, self.code);
                    editor.marks[tile as usize] = COVERED | DRAWN;
                    breaches.push(tile);
                }
                _ if !self.blocks => editor.pave(tile, self.code),
                Tile::Floor => _ = editor.sink(tile, self.code),
                Tile::Corridor | Tile::Door => {}
            }
        }
        if !self.blocks {
            // Nothing that is placed later knows of the breaches, so each stretch keeps one tile to be entered by.
            for piece in editor.pieces_among(&breaches) {
                let mut sides = piece.iter().flat_map(|&tile| editor.sides(tile));
                if let Some(shore) = sides.find(|&side| editor.has(side, OPEN)) {
                    editor.keep(shore);
                }
            }
        }
        editor.dungeon.breaches.extend(breaches);
        editor.dungeon.breaches.sort_unstable();
    }
}
