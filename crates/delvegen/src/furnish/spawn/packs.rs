//! Places a spawn a pack at a time, which is how budgets, counts by area and guards go too: one alone is a pack of one.
//!
//! Each tile is offered in turn to the *leader* of a pack, and the others gather around it. Where they do not fit, a
//! smaller pack is drawn, so no tile is passed over that could have led one.

use std::collections::BTreeSet;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::holds::Posts;
use super::purse::Purse;
use super::{Budgets, Row, SpawnRule, StartSteps};
use crate::dice::{Streams, mix, scale};
use crate::furnish::Editor;
use crate::furnish::cuts::Reach;
use crate::furnish::editor::{KEPT, OPEN, TAKEN};
use crate::furnish::placing::{Shortfall, Site, off_centre, suits};
use crate::furnish::spacing::Spacing;
use crate::recipe::Spot;
use crate::{Dice, Dungeon};

/// Packs keep this many steps apart while there is space, so that two do not look like one.
const ELBOW_ROOM: u32 = 4;
/// Up to this much is added to the square of a tile's distance from the leader, so that packs do not stand in formation.
const DISORDER: u32 = 4;

/// Each pass over the tiles gives up more than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Away from other packs, doorways and narrow places.
    Roomy,
    Tight,
    /// A pack may leave too few to make another.
    Wasteful,
}

pub(in crate::furnish) struct PackPlacing<'a> {
    rule: &'a SpawnRule,
    start_steps: &'a StartSteps,
    /// Those of another intensity come last, the nearest first.
    sites: Vec<Site>,
    /// Each amount, with the range of the sites that share it.
    purses: Vec<(Range<usize>, Purse)>,
    /// For guards, the only tiles that they may take.
    posts: Option<Posts>,
    tile_dice: Dice,
    kind_dice: Dice,
    spacing: Option<Spacing>,
    elbow_room: Option<Spacing>,
    /// Whether leaders go row by row, and not on random tiles.
    is_packed: bool,
    /// The tiles of the spaces that have proved too small in this pass, which would be so whichever of them led.
    cramped: BTreeSet<u32>,
    /// The ids of the entities of each pack so far, for the rows that come in packs.
    pub packs: Vec<Range<usize>>,
}

impl<'a> PackPlacing<'a> {
    pub fn new(rule: &'a SpawnRule, editor: &mut Editor<'_>, streams: Streams, start_steps: &'a StartSteps) -> Self {
        let [mut count_dice, mut tile_dice, kind_dice] = rule.dice(streams);
        let (sites, map) = (rule.sites(editor), editor.dungeon.bounds());
        let (suited, budgets) = (sites.partition_point(|site| site.miss == 0), Budgets::new(editor.dungeon));
        let mut roll = |sites: &[Site]| Purse::roll(rule, sites, &budgets, &mut count_dice);
        let purses = if rule.amount.is_by_room() {
            (0..suited).map(|index| (index..index + 1, roll(&sites[index..=index]))).collect()
        } else {
            vec![(0..suited, roll(&sites))]
        };
        Self {
            rule,
            start_steps,
            sites,
            purses,
            posts: rule.within.map(|within| Posts::new(editor, &rule.holds, within, &mut tile_dice)),
            tile_dice,
            kind_dice,
            spacing: Spacing::new(rule.spacing, map),
            elbow_room: Spacing::new(if rule.largest_pack > 1 { ELBOW_ROOM } else { 0 }, map),
            is_packed: false,
            cramped: BTreeSet::new(),
            packs: Vec::new(),
        }
    }

    /// Places the low end of each range, and all of a budget. Only a `count` can fall short.
    pub fn place_least(&mut self, editor: &mut Editor<'_>, is_packed: bool) -> Result<(), Shortfall> {
        let (sites, mut purses) = (std::mem::take(&mut self.sites), std::mem::take(&mut self.purses));
        self.is_packed = is_packed;
        for (group, purse) in &mut purses {
            self.fill_or_drain(editor, &sites[group.clone()], purse);
            if !self.rule.amount.is_by_room() {
                for equally_near in sites[group.end..].chunk_by(|a, b| a.miss == b.miss) {
                    self.fill_or_drain(editor, equally_near, purse);
                }
                if purse.owed() > 0 {
                    let placed = self.rule.count().low - purse.owed();
                    return Err(Shortfall::Places { placed, has_no_room: sites.is_empty() });
                }
            }
        }
        (self.sites, self.purses, self.is_packed) = (sites, purses, false);
        Ok(())
    }

    /// Places as much of the rest of each roll as there are places for.
    pub fn place_more(&mut self, editor: &mut Editor<'_>) {
        let sites = std::mem::take(&mut self.sites);
        for (group, mut purse) in std::mem::take(&mut self.purses) {
            // A room that had no place for its least has none for more.
            if purse.owed() == 0 {
                self.fill(editor, &sites[group], &mut purse, |purse| purse.left);
            }
        }
    }

    /// A lake gives way to a pack that has no other place.
    fn fill_or_drain(&mut self, editor: &mut Editor<'_>, sites: &[Site], purse: &mut Purse) {
        self.fill(editor, sites, purse, Purse::owed);
        for &site in sites.iter().filter(|_| self.rule.place != Spot::Corridor) {
            if purse.owed() > 0 && purse.affords(self.rule, site) {
                editor.drained(site.id, |editor| self.fill(editor, &[site], purse, Purse::owed));
            }
        }
    }

    /// Places packs until nothing is `wanted`, nothing can be bought, or there is no place.
    fn fill(&mut self, editor: &mut Editor<'_>, sites: &[Site], purse: &mut Purse, wanted: fn(Purse) -> u32) {
        let rule = self.rule;
        // A count that buys nothing in one site may in the next.
        let is_done = |purse: Purse| wanted(purse) == 0 || matches!(sites, &[only] if !purse.affords(rule, only));
        if is_done(*purse) {
            return;
        }
        let (mut leaders, mut ordered) = self.leaders(editor, sites);
        let passes = [Pass::Roomy, Pass::Tight].into_iter().chain((rule.largest_pack > 1).then_some(Pass::Wasteful));
        for pass in passes.skip(self.is_packed.into()) {
            self.cramped.clear();
            for index in 0..leaders.len() {
                // Most rooms need only a few, so they are shuffled as they are needed.
                if index == ordered {
                    let drawn = index + self.tile_dice.below((leaders.len() - index) as u32) as usize;
                    leaders.swap(index, drawn);
                    ordered += 1;
                }
                let (tile, site) = leaders[index];
                let is_suited = suits(editor, tile, rule.place);
                if is_suited && self.lead(editor, tile, sites[site as usize], purse, pass) && is_done(*purse) {
                    return;
                }
            }
        }
    }

    /// The tiles that a pack may start from, each with its site's index, and how many are in their order already.
    fn leaders(&mut self, editor: &Editor<'_>, sites: &[Site]) -> (Vec<(u32, u32)>, usize) {
        let mut leaders = Vec::new();
        for (site, index) in sites.iter().zip(0..) {
            match &self.posts {
                Some(posts) => leaders.extend(posts.among(editor.site(site.id)).map(|tile| (tile, index))),
                None => leaders.extend(editor.site(site.id).iter().map(|&tile| (tile, index))),
            }
        }
        let is_ranked = self.rule.place == Spot::Centre || self.posts.is_some();
        if is_ranked && !self.is_packed {
            self.tile_dice.shuffle(&mut leaders);
        }
        if self.rule.place == Spot::Centre {
            leaders.sort_by_cached_key(|&(tile, index)| off_centre(editor, tile, sites[index as usize]));
        } else if let Some(posts) = &self.posts {
            leaders.sort_by_cached_key(|&(tile, _)| posts.turn(tile));
        }
        let ordered = if is_ranked || self.is_packed { leaders.len() } else { 0 };
        (leaders, ordered)
    }

    /// Buys a pack and puts it around this tile, if any fits there.
    fn lead(&mut self, editor: &mut Editor<'_>, leader: u32, site: Site, purse: &mut Purse, pass: Pass) -> bool {
        if self.cramped.contains(&leader) || !self.may_stand(editor, leader, pass) {
            return false;
        }
        let (rule, may_waste) = (self.rule, pass == Pass::Wasteful);
        let Some((row, size)) = purse.draw(rule, site, rule.largest_pack, may_waste, &mut self.kind_dice) else {
            return false;
        };
        let tiles = self.gather(editor, leader, size, pass);
        let found = tiles.len() as u32;
        let bought = if found == size {
            Some((row, size))
        } else {
            purse.draw(rule, site, found, may_waste, &mut self.kind_dice)
        };
        let Some((row, size)) = bought else {
            self.cramped.extend(tiles);
            return false;
        };
        self.put(editor, row, &tiles[..size as usize]);
        purse.left -= size * rule.amount.price(row.cost);
        true
    }

    /// Up to `size` tiles for a pack whose leader may stand, each within two steps of an earlier one. Changes nothing on the map.
    fn gather(&mut self, editor: &mut Editor<'_>, leader: u32, size: u32, pass: Pass) -> SmallVec<[u32; 8]> {
        if size == 1 {
            return smallvec![leader];
        }
        let (middle, salt) = (editor.point(leader), self.tile_dice.bits());
        let mut tiles = SmallVec::new();
        // Tiles with their ranks, and the marks to put back.
        let (mut frontier, mut seen) = (SmallVec::<[(u32, u32); 64]>::new(), SmallVec::<[u32; 64]>::new());
        let mut undo = SmallVec::<[(u32, u8); 16]>::new();
        frontier.push((0, leader));
        seen.push(leader);
        while let Some(best) = (0..frontier.len()).min_by_key(|&index| frontier[index]) {
            let (_, tile) = frontier.swap_remove(best);
            let is_in_line = self.rule.place != Spot::Wall || suits(editor, tile, Spot::Wall);
            if !is_in_line || !self.may_stand(editor, tile, pass) {
                continue;
            }
            tiles.push(tile);
            if tiles.len() == size as usize {
                break;
            }
            if self.rule.blocks {
                // The next one must leave a way around this one.
                undo.extend(editor.sides(tile).into_iter().chain([tile]).map(|at| (at, editor.marks[at as usize])));
                editor.marks[tile as usize] |= TAKEN;
                editor.block(tile);
            }
            for near in within_two_steps(editor, tile) {
                if let Err(place) = seen.binary_search(&near) {
                    seen.insert(place, near);
                    let off = editor.point(near) - middle;
                    frontier
                        .push(((off.x * off.x + off.y * off.y) as u32 + scale(mix(salt, near.into()), DISORDER), near));
                }
            }
        }
        undo.into_iter().rev().for_each(|(tile, marks)| editor.marks[tile as usize] = marks);
        tiles
    }

    fn is_vacant(&self, editor: &Editor<'_>, tile: u32) -> bool {
        editor.is_open_without(tile, TAKEN)
            && self.start_steps.is_beyond(tile, self.rule.safe_start)
            && self.posts.as_ref().is_none_or(|posts| posts.turn(tile).is_some())
    }

    fn may_stand(&self, editor: &mut Editor<'_>, tile: u32, pass: Pass) -> bool {
        let is_roomy = pass == Pass::Roomy;
        let allows = |spacing: &Option<Spacing>| spacing.as_ref().is_none_or(|it| it.allows(editor.point(tile)));
        self.is_vacant(editor, tile)
            && (!is_roomy || !editor.has(tile, KEPT) && allows(&self.elbow_room))
            && allows(&self.spacing)
            && (!self.rule.blocks || editor.may_block(tile, if is_roomy { Reach::Near } else { Reach::Far }))
    }

    fn put(&mut self, editor: &mut Editor<'_>, row: &Row, tiles: &[u32]) {
        let first = editor.dungeon.entities.len();
        for &tile in tiles {
            editor.put(tile, row.kind);
            self.spacing.iter_mut().chain(&mut self.elbow_room).for_each(|spacing| spacing.add(editor.point(tile)));
        }
        if row.pack.high > 1 {
            self.packs.push(first..first + tiles.len());
        }
    }
}

/// Some come twice. No step is through a wall, a breach or a door, so all are in the tile's own room or corridor.
fn within_two_steps(editor: &Editor<'_>, tile: u32) -> SmallVec<[u32; 16]> {
    let Dungeon { tiles, breaches, .. } = &*editor.dungeon;
    let is_breach = |to: u32| !editor.has(to, OPEN) && breaches.binary_search(&to).is_ok();
    let is_alike = |to: u32| to != tile && tiles[to as usize] == tiles[tile as usize] && !is_breach(to);
    let mut near = SmallVec::new();
    for side in editor.sides(tile).into_iter().filter(|&side| is_alike(side)) {
        near.push(side);
        near.extend(editor.sides(side).into_iter().filter(|&further| is_alike(further)));
    }
    near
}
