//! Finds tiles for the entities of one spawn: by throwing darts while there is space, and by
//! trying every tile when there is not.

use super::Editor;
use super::cuts::Look;
use super::editor::{KEPT, TAKEN};
use super::spacing::Spacing;
use super::spawn::SpawnRule;
use crate::order::OrderBy;
use crate::recipe::Spot;
use crate::{Dice, Tile};

/// Enough for a wall, which about a third of a room's tiles touch.
const DARTS_EACH: u32 = 8;

/// How a spawn uses space.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// A count from its range, on random tiles.
    Generous,
    /// Its lowest count, on random tiles.
    Thrifty,
    /// Its lowest count, row by row, which leaves no gaps that are too small to use.
    Packed,
}

/// A room or a corridor that may have the spawn.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub id: u32,
    /// Known only where the spawn asks for it.
    pub depth: Option<u32>,
}

pub(super) struct Placing<'a> {
    rule: &'a SpawnRule,
    effort: Effort,
    tile_dice: Dice,
    /// Apart from the tiles' dice, so that a change to the table moves nothing.
    kind_dice: Dice,
    spacing: Option<Spacing>,
    missing: u32,
    /// Spare space: tiles, each with its zone's index, or running totals of tiles.
    list: Vec<(u32, u32)>,
}

impl<'a> Placing<'a> {
    pub fn new(rule: &'a SpawnRule, editor: &Editor<'_>, effort: Effort, dice: &mut Dice) -> Self {
        let (tile_dice, kind_dice) = (Dice::new(dice.bits()), Dice::new(dice.bits()));
        let spacing = Spacing::new(rule.spacing, editor.dungeon.bounds());
        Self { rule, effort, tile_dice, kind_dice, spacing, missing: 0, list: Vec::with_capacity(64) }
    }

    /// Places up to `wanted` entities in `zones`, moving lakes to reach `least`. Returns how many.
    pub fn fill(&mut self, editor: &mut Editor<'_>, zones: &[Zone], wanted: u32, least: u32) -> u32 {
        self.missing = wanted;
        match self.rule.place {
            _ if wanted == 0 || self.effort == Effort::Packed => {}
            Spot::Centre => self.try_middles(editor, zones),
            Spot::Corner => {}
            _ => self.throw_darts(editor, zones),
        }
        self.sweep(editor, zones);
        let spare = wanted - least;
        if self.missing > spare {
            self.missing -= spare;
            for &zone in zones {
                if self.missing > 0 && self.rule.place != Spot::Corridor {
                    editor.drained(zone.id, |editor| self.sweep(editor, &[zone]));
                }
            }
            self.missing += spare;
        }
        wanted - self.missing
    }

    fn throw_darts(&mut self, editor: &mut Editor<'_>, zones: &[Zone]) {
        self.list.clear();
        let mut area = 0;
        for zone in zones {
            let span = editor.span(zone.id);
            area += span.len() as u32;
            self.list.push((area, span.end as u32));
        }
        for _ in 0..(DARTS_EACH * (self.missing + 1)).min(area) {
            let roll = self.tile_dice.below(area);
            let index = self.list.partition_point(|&(total, _)| total <= roll);
            let (total, end) = self.list[index];
            let tile = editor.tiles[(end - (total - roll)) as usize];
            if self.suits(editor, tile) && self.offer(editor, tile, zones[index], Look::Near) {
                break;
            }
        }
    }

    fn try_middles(&mut self, editor: &mut Editor<'_>, zones: &[Zone]) {
        self.list.clear();
        for (zone, index) in zones.iter().zip(0..) {
            let middle = editor.index(editor.dungeon.rooms[zone.id as usize].bounds.centre());
            self.list.extend(editor.zone(zone.id).binary_search(&middle).map(|_| (middle, index)));
        }
        self.tile_dice.shuffle(&mut self.list);
        self.offer_list(editor, zones, Look::Near);
    }

    /// Tries every tile: the good ones first, and then those in a doorway or a narrow place.
    fn sweep(&mut self, editor: &mut Editor<'_>, zones: &[Zone]) {
        if self.missing == 0 {
            return;
        }
        let mut list = std::mem::take(&mut self.list);
        list.clear();
        for (zone, index) in zones.iter().zip(0..) {
            list.extend(
                editor.zone(zone.id).iter().filter(|&&tile| self.suits(editor, tile)).map(|&tile| (tile, index)),
            );
        }
        if self.effort != Effort::Packed {
            self.tile_dice.shuffle(&mut list);
        }
        if self.rule.place == Spot::Centre {
            list.retain(|&(tile, _)| editor.is_open_without(tile, TAKEN));
            list.order_by(|&(tile, index)| {
                let off = editor.point(tile) - editor.dungeon.rooms[zones[index as usize].id as usize].bounds.centre();
                off.x * off.x + off.y * off.y
            });
        }
        self.list = list;
        if self.effort == Effort::Packed || !self.offer_list(editor, zones, Look::Near) {
            self.offer_list(editor, zones, Look::Far);
        }
    }

    fn offer_list(&mut self, editor: &mut Editor<'_>, zones: &[Zone], look: Look) -> bool {
        (0..self.list.len()).any(|next| {
            let (tile, index) = self.list[next];
            self.offer(editor, tile, zones[index as usize], look)
        })
    }

    /// Whether the walls around the tile are what `place` asks for.
    #[inline]
    fn suits(&self, editor: &Editor<'_>, tile: u32) -> bool {
        let [north, east, south, west] = editor.sides(tile);
        let is_wall = |side: u32| editor.dungeon.tiles[side as usize] == Tile::Wall as u8;
        match self.rule.place {
            Spot::Wall => is_wall(north) | is_wall(east) | is_wall(south) | is_wall(west),
            Spot::Corner => (is_wall(north) | is_wall(south)) && (is_wall(east) | is_wall(west)),
            _ => true,
        }
    }

    /// Puts an entity on the tile if it may have one. Returns whether that was the last one missing.
    fn offer(&mut self, editor: &mut Editor<'_>, tile: u32, zone: Zone, look: Look) -> bool {
        let may_stand = editor.is_open_without(tile, if look == Look::Near { TAKEN | KEPT } else { TAKEN })
            && self.spacing.as_ref().is_none_or(|spacing| spacing.allows(editor.point(tile)))
            && (!self.rule.blocks || editor.may_block(tile, look));
        if may_stand {
            editor.put(tile, self.rule.draw_kind(zone.depth, &mut self.kind_dice));
            if let Some(spacing) = &mut self.spacing {
                spacing.add(editor.point(tile));
            }
            self.missing -= 1;
        }
        self.missing == 0
    }
}
