//! Puts one copy of a pattern in a room, whole or not at all.

use std::collections::BTreeSet;

use super::pattern::{Item, Pattern, Pose};
use super::window::{Need, Window};
use crate::furnish::Editor;
use crate::furnish::editor::OPEN;
use crate::furnish::furniture::Piece;
use crate::rooms::{Filling, Outcome};
use crate::{Dice, Point, Rect};

/// A room that is being decorated.
pub(super) struct Copier<'e, 'd> {
    editor: &'e mut Editor<'d>,
    pub window: Window,
    pub dice: Dice,
    room: u32,
    /// The room's tiles.
    pub floor: u32,
    /// How many more of them furniture may stand on.
    space: i32,
    /// The number of the copy that is being made.
    copy: u32,
    /// Spare space: what each item of that copy has turned out to be.
    rolled: Vec<Outcome>,
    secrets: Vec<u32>,
    /// The codes of the terrain that keeps away from other terrain, or that is kept away from.
    kept_apart: Vec<u8>,
}

impl<'e, 'd> Copier<'e, 'd> {
    pub fn new(editor: &'e mut Editor<'d>) -> Self {
        let secret = editor.dungeon.doors().filter(|door| door.kind() == crate::DoorKind::Secret);
        let mut secrets = Vec::from_iter(secret.flat_map(|door| door.tiles()).map(|at| editor.index(at)));
        secrets.sort_unstable();
        let (window, dice, rolled) = (Window::default(), Dice::new(0), Vec::new());
        let choosy = editor.dungeon.recipe().terrain.iter().filter(|terrain| !terrain.away_from.is_empty());
        let names = choosy.flat_map(|terrain| terrain.away_from.iter().chain([&terrain.name]));
        let codes: BTreeSet<u8> = names.filter_map(|name| editor.dungeon.glossary.terrain_code(name)).collect();
        let kept_apart = Vec::from_iter(codes);
        Self { editor, window, dice, room: 0, floor: 0, space: 0, copy: 0, rolled, secrets, kept_apart }
    }

    pub fn enter(&mut self, room: u32, density: f64, dice: Dice) {
        self.window.look_at(self.editor, room, &self.secrets);
        (self.room, self.floor, self.dice) = (room, self.editor.span(room).len() as u32, dice);
        self.space = (density * f64::from(self.floor)) as i32;
    }

    pub fn is_kept_apart(&self, terrain: u8) -> bool {
        self.kept_apart.contains(&terrain)
    }

    /// Lays one tile of terrain that neither blocks nor is kept apart, if the tile is bare.
    #[inline]
    pub fn pave(&mut self, at: Point, terrain: u8) -> bool {
        let is_bare = self.window.has(Need::Bare, at);
        if is_bare {
            self.window.clear(Need::Bare, at);
            self.editor.pave(self.editor.index(at + self.window.area.corner()), terrain);
        }
        is_bare
    }

    /// The place must suit the pose. Returns the tiles that the copy has put something on, or none if it does not fit.
    pub fn put(&mut self, pattern: &Pattern, pose: usize, corner: Point) -> Option<i32> {
        let pose = &pattern.poses[pose];
        if !self.window.has_space(pose, corner) {
            return None;
        }
        let items = &pose.shape.items[..];
        self.roll(items, &pattern.fillings);
        let (first_piece, space, mut tiles) = (self.editor.furniture.len(), self.space, 0);
        for (index, item) in items.iter().enumerate() {
            let area = item.area.moved(corner);
            let has_place = || area.points().all(|at| item.needs.iter().all(|&need| self.window.has(need, at)));
            if (!item.is_optional || has_place())
                && self.keeps_gaps(area, self.rolled[index])
                && self.stand(item, area, self.rolled[index])
            {
                continue;
            }
            if !item.is_optional {
                self.take_back(&items[..index], corner, first_piece);
                self.space = space;
                return None;
            }
            self.rolled[index] = Outcome::default();
        }
        for (index, item) in items.iter().enumerate() {
            tiles += self.settle(item.area.moved(corner), self.rolled[index]);
        }
        self.keep_free(pose, corner);
        self.copy += 1;
        Some(tiles)
    }

    fn keeps_gaps(&self, area: Rect, outcome: Outcome) -> bool {
        let is_too_near =
            |at| self.editor.is_too_near(self.editor.index(at + self.window.area.corner()), outcome.terrain);
        !self.is_kept_apart(outcome.terrain) || !area.points().any(is_too_near)
    }

    fn keep_free(&mut self, pose: &Pose, corner: Point) {
        for &(_, at) in pose.shape.needs.iter().rev().take_while(|(need, _)| *need == Need::Free) {
            self.window.clear(Need::Vacant, corner + at);
        }
    }

    fn roll(&mut self, items: &[Item], fillings: &[Filling]) {
        self.rolled.clear();
        for (index, item) in items.iter().enumerate() {
            let Filling { outcomes, is_together, .. } = &fillings[item.filling];
            let earlier = || items[..index].iter().position(|other| other.filling == item.filling);
            let outcome = match is_together.then(earlier).flatten() {
                Some(earlier) => self.rolled[earlier],
                None if outcomes.len() == 1 => outcomes[0].0,
                None => outcomes[self.dice.weighted(outcomes.iter().map(|&(_, weight)| weight)).unwrap_or(0)].0,
            };
            self.rolled.push(outcome);
        }
    }

    /// Does the part of an item that may cut a way, in a manner that can be taken back. Says whether it may be there.
    fn stand(&mut self, item: &Item, area: Rect, outcome: Outcome) -> bool {
        if outcome.entity.is_none() && !outcome.blocks {
            return true;
        }
        let (area, tiles) = (area.moved(self.window.area.corner()), area.width * area.height);
        let stands = tiles <= self.space
            && match outcome.entity {
                Some(kind) => {
                    let facing = outcome.facing.and_then(|drawn| item.facings[drawn as usize]);
                    let Self { room, copy, .. } = *self;
                    let (blocks, is_optional) = (outcome.blocks, item.is_optional);
                    self.editor.add_furniture(Piece {
                        area,
                        kind,
                        facing,
                        blocks,
                        room,
                        copy,
                        is_optional,
                        is_there: true,
                    })
                }
                None => self.editor.may_block_area(area),
            };
        if stands && outcome.entity.is_none() {
            self.editor.close(area);
        }
        self.space -= if stands { tiles } else { 0 };
        stands
    }

    fn take_back(&mut self, items: &[Item], corner: Point, first_piece: usize) {
        self.editor.remove_furniture_from(first_piece);
        for (item, _) in items.iter().zip(&self.rolled).filter(|(_, outcome)| outcome.blocks) {
            for at in item.area.moved(corner + self.window.area.corner()).points() {
                let tile = self.editor.index(at);
                self.editor.marks[tile as usize] |= OPEN;
            }
        }
    }

    /// Lays an item's terrain, and has later patterns keep off it. Returns the tiles that it took.
    fn settle(&mut self, area: Rect, outcome: Outcome) -> i32 {
        let stands = outcome.entity.is_some() || outcome.blocks;
        if !stands && outcome.terrain == 0 {
            return 0;
        }
        for at in area.points() {
            if stands {
                self.window.clear(Need::Vacant, at);
                self.window.clear(Need::Free, at);
            }
            if outcome.terrain != 0 {
                self.window.clear(Need::Bare, at);
                self.editor.cover(self.editor.index(at + self.window.area.corner()), outcome.terrain);
            }
        }
        area.width * area.height
    }
}
