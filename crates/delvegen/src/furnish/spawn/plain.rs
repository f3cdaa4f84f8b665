//! Finds tiles for a plain count of entities: by throwing darts while there is space, and by
//! trying every tile when there is not.

use super::{SpawnRule, StartSteps};
use crate::Dice;
use crate::dice::Streams;
use crate::furnish::Editor;
use crate::furnish::cuts::Reach;
use crate::furnish::editor::{KEPT, TAKEN};
use crate::furnish::placing::{Shortfall, Site, off_centre, suits};
use crate::furnish::spacing::Spacing;
use crate::recipe::Spot;

/// Enough for a wall, which about a third of a room's tiles touch.
const DARTS_EACH: u32 = 8;

pub(in crate::furnish) struct PlainPlacing<'a> {
    rule: &'a SpawnRule,
    start_steps: &'a StartSteps,
    sites: Vec<Site>,
    /// Those of another intensity, the nearest first.
    spare_sites: Vec<Site>,
    count_dice: Dice,
    tile_dice: Dice,
    kind_dice: Dice,
    spacing: Option<Spacing>,
    /// Whether entities go row by row, which leaves no gaps that are too small to use, and not on random tiles.
    is_packed: bool,
    missing: u32,
    /// Spare space: tiles, each with its site's index, or running totals of tiles.
    list: Vec<(u32, u32)>,
}

impl<'a> PlainPlacing<'a> {
    pub fn new(rule: &'a SpawnRule, editor: &mut Editor<'_>, streams: Streams, start_steps: &'a StartSteps) -> Self {
        let [count_dice, tile_dice, kind_dice] = rule.dice(streams);
        let (mut sites, spacing) = (rule.sites(editor), Spacing::new(rule.spacing, editor.dungeon.bounds()));
        let spare_sites = sites.split_off(sites.partition_point(|site| site.miss == 0));
        Self {
            rule,
            start_steps,
            sites,
            spare_sites,
            count_dice,
            tile_dice,
            kind_dice,
            spacing,
            is_packed: false,
            missing: 0,
            list: Vec::with_capacity(64),
        }
    }

    /// Places the low end of the count. `per_room` is met as far as each room has places, and so never falls short.
    pub fn place_least(&mut self, editor: &mut Editor<'_>, is_packed: bool) -> Result<(), Shortfall> {
        let (sites, least) = (std::mem::take(&mut self.sites), self.rule.count().low);
        let mut outcome = Ok(());
        for group in self.groups(&sites).filter(|_| least > 0) {
            self.is_packed = is_packed || (self.rule.amount.is_by_room() && self.is_tight(editor, group[0]));
            self.fill_or_drain(editor, group, least);
            if self.missing > 0 && !self.rule.amount.is_by_room() {
                // Which intensities a level has varies from seed to seed, and is no reason to refuse one.
                let spare_sites = std::mem::take(&mut self.spare_sites);
                for equally_near in spare_sites.chunk_by(|a, b| a.miss == b.miss) {
                    self.fill_or_drain(editor, equally_near, self.missing);
                }
                if self.missing > 0 {
                    let has_no_room = sites.is_empty() && spare_sites.is_empty();
                    outcome = Err(Shortfall::Places { placed: least - self.missing, has_no_room });
                }
            }
        }
        (self.sites, self.is_packed) = (sites, false);
        outcome
    }

    /// A lake gives way to an entity that has no other place.
    fn fill_or_drain(&mut self, editor: &mut Editor<'_>, sites: &[Site], wanted: u32) {
        self.fill(editor, sites, wanted);
        for &site in sites {
            if self.missing > 0 && !self.rule.place.is_in_corridor() {
                editor.drained(site.id, |editor| self.sweep(editor, &[site]));
            }
        }
    }

    /// Rolls the count, and places as much of the rest of it as there are places for.
    pub fn place_more(&mut self, editor: &mut Editor<'_>) {
        let (sites, count) = (std::mem::take(&mut self.sites), self.rule.count());
        for group in self.groups(&sites).filter(|_| count.high > count.low) {
            let more = self.count_dice.within(count) - count.low;
            self.fill(editor, group, more);
        }
    }

    /// The sites that share one count: each room by itself, or all together.
    fn groups<'s>(&self, sites: &'s [Site]) -> impl Iterator<Item = &'s [Site]> + use<'s> {
        let (each, all) = if self.rule.amount.is_by_room() { (sites, None) } else { (&[][..], Some(sites)) };
        each.chunks(1).chain(all)
    }

    /// Whether random tiles might leave no place for the last entities of a room. They fill only about half of what
    /// their spacing allows.
    fn is_tight(&self, editor: &Editor<'_>, site: Site) -> bool {
        let (count, spacing) = (u64::from(self.rule.count().low), u64::from(self.rule.spacing));
        count > 1 && spacing > 1 && (editor.span(site.id).len() as u64) < (count - 1) * spacing * spacing
    }

    /// Places up to `wanted` entities in `sites`, and leaves the number that found no tile in `missing`.
    fn fill(&mut self, editor: &mut Editor<'_>, sites: &[Site], wanted: u32) {
        self.missing = wanted;
        match self.rule.place {
            _ if wanted == 0 || self.is_packed => {}
            Spot::Centre => self.try_middles(editor, sites),
            Spot::Corner | Spot::CorridorEnd => {}
            _ => self.throw_darts(editor, sites),
        }
        self.sweep(editor, sites);
    }

    fn throw_darts(&mut self, editor: &mut Editor<'_>, sites: &[Site]) {
        self.list.clear();
        let mut area = 0;
        for site in sites {
            let span = editor.span(site.id);
            area += span.len() as u32;
            self.list.push((area, span.end as u32));
        }
        for _ in 0..(DARTS_EACH * (self.missing + 1)).min(area) {
            let roll = self.tile_dice.below(area);
            let index = self.list.partition_point(|&(total, _)| total <= roll);
            let (total, end) = self.list[index];
            let tile = editor.tiles[(end - (total - roll)) as usize];
            if suits(editor, tile, self.rule.place) && self.offer(editor, tile, sites[index], Reach::Near) {
                break;
            }
        }
    }

    fn try_middles(&mut self, editor: &mut Editor<'_>, sites: &[Site]) {
        self.list.clear();
        for (site, index) in sites.iter().zip(0..) {
            let middle = editor.index(editor.dungeon.rooms[site.id as usize].bounds.centre());
            self.list.extend(editor.site(site.id).binary_search(&middle).map(|_| (middle, index)));
        }
        self.tile_dice.shuffle(&mut self.list);
        self.offer_list(editor, sites, Reach::Near);
    }

    /// Tries every tile: the good ones first, and then those in a doorway or a narrow place.
    fn sweep(&mut self, editor: &mut Editor<'_>, sites: &[Site]) {
        if self.missing == 0 {
            return;
        }
        let mut list = std::mem::take(&mut self.list);
        list.clear();
        for (site, index) in sites.iter().zip(0..) {
            list.extend(
                editor
                    .site(site.id)
                    .iter()
                    .filter(|&&tile| suits(editor, tile, self.rule.place))
                    .map(|&tile| (tile, index)),
            );
        }
        if !self.is_packed {
            self.tile_dice.shuffle(&mut list);
        }
        if self.rule.place == Spot::Centre {
            list.retain(|&(tile, _)| editor.is_open_without(tile, TAKEN));
            list.sort_by_key(|&(tile, index)| off_centre(editor, tile, sites[index as usize]));
        }
        self.list = list;
        if self.is_packed || !self.offer_list(editor, sites, Reach::Near) {
            self.offer_list(editor, sites, Reach::Far);
        }
    }

    fn offer_list(&mut self, editor: &mut Editor<'_>, sites: &[Site], reach: Reach) -> bool {
        (0..self.list.len()).any(|next| {
            let (tile, index) = self.list[next];
            self.offer(editor, tile, sites[index as usize], reach)
        })
    }

    /// Puts an entity on the tile if it may have one. Returns whether that was the last one missing.
    fn offer(&mut self, editor: &mut Editor<'_>, tile: u32, site: Site, reach: Reach) -> bool {
        let may_stand = editor.is_open_without(tile, if reach == Reach::Near { TAKEN | KEPT } else { TAKEN })
            && self.start_steps.is_beyond(tile, self.rule.safe_start)
            && self.spacing.as_ref().is_none_or(|spacing| spacing.allows(editor.point(tile)))
            && (!self.rule.blocks || editor.may_block(tile, reach));
        if may_stand {
            editor.put(tile, self.rule.draw_kind(site, &mut self.kind_dice));
            if let Some(spacing) = &mut self.spacing {
                spacing.add(editor.point(tile));
            }
            self.missing -= 1;
        }
        self.missing == 0
    }
}
