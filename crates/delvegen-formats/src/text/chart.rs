//! Chooses the character of every tile.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::Style;
use delvegen::{Entity, Point, Rect, Room, Tile};

use super::alphabet::{Alphabet, Glyph, is_narrow};
use super::gates::{ONE_WAY, SHORTCUT};
use crate::names::{LONGEST_IN_LEGEND, look_up, main_word, printable};
use crate::palette::{EXIT, Rgb, START, any_colour, role_colour};
use crate::shown::Shown;
use crate::terrain::terrain_colour;

const WALL: Glyph = Glyph::plain('#');
const ROCK: Glyph = Glyph::plain(' ');
const FLOOR: Glyph = Glyph { letter: '.', style: Style::new().dimmed() };

/// The signs that roguelikes have made usual.
const USUAL: &[(&str, char, u32)] = &[
    ("chest", '$', 0xdfa920),
    ("gold coin", '*', 0xdfa920),
    ("trap", '^', 0xd63c32),
    ("torch", 'i', 0xf08524),
    ("potion", '!', 0xd8457c),
    ("boss", '&', 0xd63c32),
    ("merchant npc", '@', 0x35a3d6),
    ("pillar column", 'O', 0x9a9a9a),
    ("altar", '_', 0x9a9a9a),
    ("fountain", '{', 0x3577d9),
    ("barrel cask", '0', 0xc08a4a),
    ("table desk", 'π', 0xc08a4a),
    ("chair", 'h', 0xc08a4a),
    ("bench", '╥', 0xc08a4a),
    ("bed bedroll", 'Θ', 0x6f95b8),
    ("bookshelf", '≡', 0xc08a4a),
    ("crate", '□', 0xc08a4a),
    ("fence", '┼', 0xc08a4a),
    ("rack", '/', 0x9a9a9a),
    ("statue", 'Ω', 0x9a9a9a),
    ("sarcophagus coffin slab", '▬', 0x9a9a9a),
    ("gravestone", '†', 0x9a9a9a),
    ("cage", '╬', 0x9a9a9a),
    ("urn", 'u', 0xc08a4a),
    ("hearth brazier campfire", '☼', 0xf08524),
    ("candles", '¡', 0xf08524),
    ("bones skulls", '%', 0xc9bfa5),
    ("cobweb web", '×', 0x9a9a9a),
    ("toadstool", '♠', 0xa468d8),
    ("bush fern", '♣', 0x5aa046),
    ("crystals", '♦', 0x35a3d6),
    ("stalagmite", 'Λ', 0x9a9a9a),
];

/// A text map: the ground, and whatever is drawn over it.
pub(super) struct Chart<'a> {
    pub shown: &'a Shown<'a>,
    terrain: [Glyph; 256],
    /// By row and then column, the order of writing.
    pub signs: BTreeMap<(i32, i32), Glyph>,
    pub alphabet: Alphabet,
}

pub(super) fn name(name: &str) -> String {
    printable(name, LONGEST_IN_LEGEND)
}

impl<'a> Chart<'a> {
    pub fn new(shown: &'a Shown<'a>, has_labels: bool) -> Self {
        let alphabet = Alphabet::reserving("#.<>'+S[]".chars().chain(ONE_WAY).chain(SHORTCUT));
        let mut chart = Self { shown, terrain: [FLOOR; 256], signs: BTreeMap::new(), alphabet };
        let stairs = [('<', START, "start", shown.dungeon.start()), ('>', EXIT, "exit", shown.dungeon.exit())];
        let stairs = stairs.map(|(letter, colour, meaning, at)| {
            (at, chart.alphabet.explain(Glyph::coloured(letter, colour).bold(), meaning))
        });
        // A terrain's symbol is the designer's own choice, so it has first claim.
        let kinds = shown.terrain_kinds();
        let letters: Vec<_> =
            kinds.iter().map(|(_, kind)| chart.alphabet.claim([kind.symbol, '~', '=', '%'])).collect();
        chart.add_gates();
        for ((code, kind), letter) in kinds.into_iter().zip(letters) {
            let meaning = shown.terrain_sign(kind).meaning();
            let glyph = Glyph::coloured(letter, terrain_colour(&kind.name));
            chart.terrain[usize::from(code)] = chart.alphabet.explain(glyph, meaning);
        }
        chart.add_entities();
        stairs.into_iter().rev().for_each(|(at, glyph)| chart.put(at, glyph));
        if has_labels {
            chart.add_labels();
        }
        chart
    }

    /// Walls show only beside open tiles, so that rooms stand out from the rock.
    pub fn ground(&self, at: Point) -> Glyph {
        match self.shown.tile_at(at) {
            Tile::Wall if Rect::new(at.x - 1, at.y - 1, 3, 3).points().any(|near| self.shown.is_open(near)) => WALL,
            Tile::Wall => ROCK,
            _ => self.terrain[usize::from(self.shown.terrain_code(at))],
        }
    }

    pub fn put(&mut self, at: Point, glyph: Glyph) {
        self.signs.insert((at.y, at.x), glyph);
    }

    fn add_entities(&mut self) {
        let shown = self.shown;
        let entities = shown.entities.iter().copied().filter(|entity| entity.key().is_none());
        let kinds: BTreeSet<_> = entities.clone().map(|entity| shown.entity_kind(entity)).collect();
        let mut choose = |kind: &'a str| {
            let usual = look_up(kind, USUAL, |entry| entry.0);
            let own = kind.chars().filter(|letter| letter.is_alphanumeric());
            let own = own.flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
            let letter = self.alphabet.claim(usual.map(|entry| entry.1).into_iter().chain(own));
            let colour = usual.map_or_else(|| any_colour(kind), |entry| Rgb::hex(entry.2));
            (kind, self.alphabet.explain(Glyph::coloured(letter, colour).bold(), name(kind)))
        };
        // Monsters and treasure have first claim on their letters.
        let is_decor = |entity: &Entity<'_>| !shown.is_handout && entity.is_furniture();
        let first: BTreeSet<_> = entities.clone().filter(|it| !is_decor(it)).map(|it| shown.entity_kind(it)).collect();
        let kinds = first.iter().chain(kinds.difference(&first)).copied();
        let glyphs: BTreeMap<_, _> = kinds.map(&mut choose).collect();
        for entity in entities {
            entity.bounds().points().for_each(|at| self.put(at, glyphs[shown.entity_kind(entity)]));
        }
    }

    /// Writes `[boss]` into a room's wall. Where a name does not fit, one character stands for it.
    fn add_labels(&mut self) {
        let mut initials = BTreeMap::new();
        for &room in &self.shown.rooms {
            let role = Some(self.shown.role(room)).filter(|role| !["normal", "start"].contains(role));
            let Some(label) = self.shown.label(room).filter(|&label| label != "start" || room.name() == Some(label))
            else {
                continue;
            };
            let glyph = |letter| Glyph::coloured(letter, role_colour(role.unwrap_or(label))).bold();
            let is_plain = label.chars().all(|letter| is_narrow(letter) || letter == ' ');
            let mut text: Vec<char> = format!("[{label}]").chars().collect();
            let mut place = self.free_wall(room, text.len() as i32).filter(|_| is_plain);
            if place.is_none() {
                let initial = *initials.entry(label).or_insert_with(|| {
                    let initial =
                        self.alphabet.claim(label.chars().take(1).flat_map(char::to_uppercase).chain('1'..='9'));
                    self.alphabet
                        .explain(glyph(initial), name(label) + if main_word(label) == "room" { "" } else { " room" })
                        .letter
                });
                text = vec!['[', initial, ']'];
                place = self.free_wall(room, 3);
            }
            if place.is_none() {
                text = vec![text[1]];
                place = self.free_wall(room, 1);
            }
            for (step, letter) in (0..).zip(text) {
                place.into_iter().for_each(|at| self.put(at + Point::new(step, 0), glyph(letter)));
            }
        }
    }

    /// The left end of a run of wall above or below `room`, near its middle. One that no other room
    /// shares comes first.
    fn free_wall(&self, room: Room<'_>, length: i32) -> Option<Point> {
        let bounds = self.shown.room_bounds(room);
        let is_free = |at: Point| {
            let is_in_map = self.shown.dungeon.bounds().contains(at);
            is_in_map && !self.shown.is_open(at) && !self.signs.contains_key(&(at.y, at.x))
        };
        let rows = [(bounds.y - 1, -1), (bounds.bottom(), 1)];
        let starts = rows
            .into_iter()
            .flat_map(|(y, out)| (bounds.x - 1..=bounds.right() + 1 - length).map(move |x| (x, y, out)));
        let free = starts.filter(|&(x, y, _)| Rect::new(x, y, length, 1).points().all(is_free));
        let best = free.min_by_key(|&(x, y, out)| {
            let is_shared = self.shown.tile_at(Point::new(x + length / 2, y + out)) == Tile::Floor;
            (is_shared, out, (2 * (x - bounds.x) + length - bounds.width).abs())
        });
        best.map(|(x, y, _)| Point::new(x, y))
    }
}
