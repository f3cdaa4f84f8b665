//! The characters of doors, keys and warps.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Direction, Door, DoorKind, Point, Way};

use super::alphabet::Glyph;
use super::chart::{Chart, name};
use crate::key_colours::KeyColours;
use crate::palette::{Rgb, SECRET, WARP};
use crate::styles::{DoorStyle, WarpLook};

const WOOD: Rgb = Rgb::hex(0xc08a4a);

/// By direction. Even a Windows console's oldest fonts have these.
pub(super) const ONE_WAY: [char; 4] = ['↑', '→', '↓', '←'];
pub(super) const SHORTCUT: [char; 4] = ['▲', '►', '▼', '◄'];

impl<'a> Chart<'a> {
    /// Keys choose their letters before styles and warps do.
    pub(super) fn add_gates(&mut self) {
        self.add_plain_doors();
        self.add_keys_and_locks();
        self.add_styled_doors();
        self.add_arrows();
        self.add_warps();
    }

    /// Whether a door's tiles show neither a lock nor an arrow.
    fn is_free(&self, door: Door<'a>) -> bool {
        self.shown.door_key(door).is_none() && self.shown.door_way(door).is_none()
    }

    fn add_plain_doors(&mut self) {
        let shown = self.shown;
        let plain = [
            (DoorKind::Open, Glyph::coloured('\'', WOOD), "archway"),
            (DoorKind::Closed, Glyph::coloured('+', WOOD).bold(), "door"),
            (DoorKind::Secret, Glyph::coloured('S', SECRET).bold(), "secret door"),
        ];
        for (kind, glyph, meaning) in plain {
            let is_plain = |door| kind == DoorKind::Secret || self.is_free(door) && shown.drawn_style(door).is_none();
            let doors = shown.doors.iter().filter(|&&door| shown.door_kind(door) == kind && is_plain(door));
            let tiles = doors.filter(|door| door.is_framed()).flat_map(|door| door.tiles()).collect();
            self.put_all(tiles, glyph, meaning);
        }
    }

    fn put_all(&mut self, tiles: Vec<Point>, glyph: Glyph, meaning: impl Into<String>) {
        if !tiles.is_empty() {
            self.alphabet.explain(glyph, meaning);
        }
        tiles.into_iter().for_each(|at| self.put(at, glyph));
    }

    fn add_keys_and_locks(&mut self) {
        let shown = self.shown;
        // By key, and whether they are its locks.
        let mut tiles = BTreeMap::<(&str, bool), Vec<Point>>::new();
        let mut styles = BTreeMap::<&str, BTreeSet<String>>::new();
        for (key, door) in shown.doors.iter().filter_map(|&door| Some((shown.door_key(door)?, door))) {
            tiles.entry((key, true)).or_default().extend(door.tiles());
            styles.entry(key).or_default().extend(shown.drawn_style(door).map(style_meaning));
        }
        for (key, at) in shown.entities.iter().filter_map(|entity| Some((entity.key()?, entity.position()))) {
            tiles.entry((key, false)).or_default().push(at);
        }
        let letters = self.alphabet.claim_pairs(tiles.keys().map(|&(key, _)| key).collect());
        let colours = KeyColours::of([shown.dungeon]);
        for ((key, is_lock), tiles) in tiles {
            let glyph = Glyph::coloured(letters[key][usize::from(is_lock)], colours.get(key)).bold();
            if is_lock {
                let meaning = [shown.key(key).lock_meaning()].into_iter().chain(styles[key].iter().cloned());
                self.put_all(tiles, Glyph { style: glyph.style.invert(), ..glyph }, Vec::from_iter(meaning).join(", "));
            } else {
                self.put_all(tiles, glyph, shown.key(key).meaning());
            }
        }
    }

    fn add_styled_doors(&mut self) {
        let mut tiles = BTreeMap::<&str, Vec<Point>>::new();
        for &door in self.shown.doors.iter().filter(|&&door| self.is_free(door) && door.kind() != DoorKind::Secret) {
            if let Some(style) = self.shown.drawn_style(door) {
                tiles.entry(style).or_default().extend(door.tiles());
            }
        }
        for (style, tiles) in tiles {
            let usual = DoorStyle::of(style).map(|style| ['|', '=', 'B', '%', '"'][style as usize]);
            let own = style.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase());
            let glyph = Glyph::coloured(self.alphabet.claim(usual.into_iter().chain(own)), WOOD).bold();
            self.put_all(tiles, glyph, style_meaning(style));
        }
    }

    /// A locked or secret door keeps its letter, and has its arrow on the tile before it.
    fn add_arrows(&mut self) {
        let shown = self.shown;
        for (way, arrows, meaning) in [(Way::OneWay, ONE_WAY, "one way"), (Way::Shortcut, SHORTCUT, "shortcut")] {
            for (toward, arrow) in Direction::ALL.into_iter().zip(arrows) {
                let doors = shown.doors.iter().filter(|&&door| shown.door_way(door) == Some((way, toward)));
                let is_bare = |at: &Point| !self.signs.contains_key(&(at.y, at.x));
                let spot = |at: Point| [at, at - toward.step(), at + toward.step()].into_iter().find(is_bare);
                let tiles = doors.flat_map(|door| door.tiles()).filter_map(spot).collect();
                self.put_all(tiles, Glyph::coloured(arrow, WOOD).bold(), format!("{meaning} {}", toward.name()));
            }
        }
    }

    /// Both ends of a warp have one character, unless it leads one way.
    fn add_warps(&mut self) {
        let shown = self.shown;
        let unpaired = shown.warps.iter().filter(|end| end.part_of.is_none());
        let unpaired: Vec<_> = unpaired.map(|end| end.at).collect();
        if !unpaired.is_empty() {
            let glyph = Glyph::coloured(self.alphabet.claim(['0', '@']), WARP).bold();
            self.put_all(unpaired, glyph, "warp");
        }
        for (warp, _) in shown.warps.iter().filter_map(|end| end.part_of).filter(|&(_, end)| end == 0) {
            let mut claim = || Glyph::coloured(self.alphabet.claim('1'..='9'), WARP).bold();
            let noun = WarpLook::of_style(warp.style()).meaning();
            let lock = warp.key().map_or(String::new(), |key| format!(" (needs {})", shown.key(key).title()));
            let ([from, to], first) = (warp.ends(), claim());
            if warp.way() == Way::Both {
                self.put_all(vec![from, to], first, format!("{noun}{lock}"));
            } else {
                let (second, way) = (claim(), if warp.way() == Way::OneWay { "one-way" } else { "shortcut" });
                self.put_all(vec![from], first, format!("{way} {noun} to {}{lock}", second.letter));
                self.put_all(vec![to], second, format!("end of warp {}", first.letter));
            }
        }
    }
}

fn style_meaning(style: &str) -> String {
    match DoorStyle::of(style).filter(|known| known.name() == style) {
        Some(known) => known.meaning().into(),
        None => format!("door ({})", name(style)),
    }
}
