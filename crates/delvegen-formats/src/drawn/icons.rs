//! Little pictures of what stands on a tile. Each fills the square from -20 to 20.

use self::Part::{Dark, Fine, Line, Plain, Shape};
use super::{key_icons, scenery_icons};
use crate::key_colours::usual_colour;
use crate::keys::Sort;
use crate::names::{first_match, has_word, look_up, printable};
use crate::palette::{EXIT, FLOOR, INK, Rgb, START, any_colour, role_colour};
use crate::scene::{Figure, Mark, Text, Tint};

/// A piece of an icon, in the notation of [`Figure::parse`].
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    /// Coloured, and outlined in ink.
    Shape(u32, &'a str),
    /// Coloured, with no outline.
    Plain(u32, &'a str),
    Dark(&'a str),
    Line(&'a str),
    /// A thin line, for grain and threads.
    Fine(&'a str),
}

pub(super) const WOOD: u32 = 0xb57d45;
pub(super) const PALE_WOOD: u32 = 0xd6a869;
pub(super) const GOLD: u32 = 0xf2c238;
pub(super) const STONE: u32 = 0xb9b4a8;
pub(super) const PALE_STONE: u32 = 0xdedacf;
pub(super) const BONE: u32 = 0xfbf6e6;
pub(super) const DARK_WOOD: u32 = 0x7a5230;
pub(super) const IRON: u32 = 0x85868c;
pub(super) const LEAF: u32 = 0x7fae4c;
pub(super) const FLAME: u32 = 0xf28a24;
pub(super) const BLOOD: u32 = 0xcf4436;
const SKIN: u32 = 0xf2cda2;
pub(super) const WATER: u32 = 0x86bfdc;

/// Each icon, after the words that call for it.
#[rustfmt::skip]
const ICONS: &[(&str, &[Part<'_>])] = &[
    ("chest treasure coffer loot mimic vault", &[
        Shape(WOOD, "M-15 12V-4Q-15 -12 -8 -12H8Q15 -12 15 -4V12Z"),
        Shape(GOLD, "M-11 -11.5V12H-7V-12ZM11 -11.5V12H7V-12Z"), Line("M-15 -2H15"), Shape(GOLD, "R-3 -5 6 8"),
    ]),
    ("trap spike snare trapdoor beartrap", &[
        Shape(0xf6d7c4, "M0 -15 16 13H-16Z"), Plain(BLOOD, "M0 -11 12.6 11H-12.6Z"),
        Plain(BONE, "M-2 -4H2L1.2 4H-1.2ZO0 7.6 1.8"),
    ]),
    ("torch candle lamp lantern sconce fire light", &[
        Shape(WOOD, "M-3.5 2 -2 17H2L3.5 2Z"), Shape(0xf28a24, "M0 1Q-9 0 -7 -8 -6 -11 -3 -12 -1 -14 0 -18 9 -11 7.5 -5 6 1 0 1Z"),
        Plain(0xffe066, "M0 0Q-6 -2 0 -10 6 -2 0 0Z"), Shape(STONE, "R-6 0 12 4"),
    ]),
    ("boss dragon demon lich", &[
        Shape(BONE, "M-8 -8Q-14 -10 -14 -19 -22 -8 -12 0ZM8 -8Q14 -10 14 -19 22 -8 12 0Z"),
        Shape(0xb52a26, "M0 -13Q14 -13 14 1 14 8 8 10V17H-8V10Q-14 8 -14 1 -14 -13 0 -13Z"),
        Shape(GOLD, "M-10 -3 -2 1 -7 5ZM10 -3 2 1 7 5Z"), Shape(BONE, "R-6 11 12 6"), Line("M-2 11V17M2 11V17"),
    ]),
    ("monster enemy mob beast ogre troll imp wolf zombie ghoul creature", &[
        Shape(BONE, "M-10 -5 -13 -16 -3 -10ZM10 -5 13 -16 3 -10Z"), Shape(0xd2683c, "O0 2 13"),
        Dark("M-9 -4 -2 0 -7 2ZM9 -4 2 0 7 2ZM-8 6H8Q6 12 0 12 -6 12 -8 6Z"), Plain(BONE, "M-6 6H-2L-4 10ZM6 6H2L4 10Z"),
    ]),
    ("goblin orc kobold hobgoblin gremlin", &[
        Shape(0x7fae4c, "M-9 -6 -19 -9Q-17 2 -9 4ZM9 -6 19 -9Q17 2 9 4Z"),
        Shape(0x7fae4c, "M0 -12Q11 -12 11 0 10 13 0 14 -10 13 -11 0 -11 -12 0 -12Z"),
        Dark("M-8 -4 -2 -1 -6 2ZM8 -4 2 -1 6 2Z"), Line("M-5 7Q0 10 5 7"),
    ]),
    ("skeleton skull bone undead remains", &[
        Shape(BONE, "M0 -14Q13 -14 13 -2 13 5 7 7V14H-7V7Q-13 5 -13 -2 -13 -14 0 -14Z"),
        Dark("O-5.2 -2 3.5 5.2 -2 3.5M0 2.5 2 6.5H-2Z"), Line("M-2.4 10V14M2.4 10V14"),
    ]),
    ("ghost wraith spirit spectre specter", &[
        Shape(0xe3ecf2, "M-12 15V-2Q-12 -15 0 -15 12 -15 12 -2V15L6 10 0 15 -6 10Z"), Dark("O-4.5 -4 2.4 4.5 -4 2.4 0 3 2"),
    ]),
    ("rat mouse", &[
        Line("M-11 6Q-19 6 -17 -2 -15 -8 -18 -11"), Shape(0xa39688, "M-12 9Q-14 -6 -2 -6 8 -6 18 7 10 10 -12 9Z"),
        Shape(0xe9b3a8, "O5 -6 4"), Dark("O10 3 1.5 18 7 1.7"), Line("M-7 9.5 -5 13M6 9.5 8 13"),
    ]),
    ("bat", &[
        Shape(0x6b5a80, "M0 -4 3 -10 5 -3Q11 -4 13 -10 20 -3 18 7 14 2 10 8 6 4 0 12 -6 4 -10 8 -14 2 -18 7 -20 -3 -13 -10 -11 -4 -5 -3L-3 -10Z"),
        Plain(GOLD, "O-2.3 0 1.4 2.3 0 1.4"),
    ]),
    ("spider", &[
        Line("M-4 -3 -10 -10 -9 -16M4 -3 10 -10 9 -16M-5 0 -13 -5 -17 -1M5 0 13 -5 17 -1M-5 3 -13 3 -16 10M5 3 13 3 16 10M-4 6 -10 10 -10 16M4 6 10 10 10 16"),
        Shape(0x4c4048, "O0 -6 4"), Shape(0x4c4048, "O0 4 7"), Plain(BLOOD, "M-3 0H3L-3 8H3Z"),
    ]),
    ("slime ooze jelly blob", &[
        Shape(0x7ccf8e, "M-11 12Q-18 12 -15 5 -12 -12 0 -12 12 -12 15 5 18 12 11 12Z"), Dark("O-4.5 2 2 4.5 2 2"),
        Plain(BONE, "M-9 -2Q-8 -8 -2 -9 -6 -6 -9 -2Z"),
    ]),
    ("merchant shopkeeper trader vendor", &[
        Shape(0x2f9c92, "M-13 16Q-13 2 -2 2 9 2 10 16Z"), Shape(SKIN, "O-2 -4 6.5"),
        Shape(0x8a4a9c, "M-13 -7H9L4 -10Q3 -17 -2 -17 -7 -17 -8 -10Z"), Shape(GOLD, "O10 10 6"), Line("M10 7.5V12.5"),
    ]),
    ("npc villager prisoner guard sage hermit person giver priest knight cultist bandit", &[
        Shape(0x5b88c4, "M-12 15Q-12 1 0 1 12 1 12 15Z"), Shape(SKIN, "O0 -7 7.5"),
        Shape(0x7a5230, "M-7.5 -7Q-8 -15 0 -15 8 -15 7.5 -7 2 -8 -1 -11 -3 -8 -7.5 -7Z"),
    ]),
    ("statue idol gargoyle golem", &[
        Shape(PALE_STONE, "O0 0 15.5"), Dark("M0 -12 2.9 -4 11.4 -3.7 4.7 1.5 7.1 9.7 0 4.9 -7.1 9.7 -4.7 1.5 -11.4 -3.7 -2.9 -4Z"),
    ]),
    ("pillar column", &[Shape(STONE, "R-14 -14 28 28"), Shape(PALE_STONE, "O0 0 11"), Line("M-6 1Q-6 -6 1 -6")]),
    ("altar shrine temple", &[
        Shape(STONE, "R-12 2 24 12"), Shape(PALE_STONE, "R-16 -3 32 6"), Shape(BLOOD, "M-5 -3H5V8L0 11 -5 8Z"),
        Shape(BONE, "R-12 -10 4 7R8 -10 4 7"), Plain(0xf28a24, "M-10 -11Q-15 -13 -10 -19 -5 -13 -10 -11ZM10 -11Q5 -13 10 -19 15 -13 10 -11Z"),
    ]),
    ("barrel keg cask", &[
        Shape(WOOD, "M-9 -14H9Q16 0 9 14H-9Q-16 0 -9 -14Z"), Line("M-11.5 -7H11.5M-11.5 7H11.5M-4 -7Q-5 0 -4 7M4 -7Q5 0 4 7"),
    ]),
    ("crate box", &[Shape(PALE_WOOD, "R-13 -13 26 26"), Line("R-9 -9 18 18M-9 -9 9 9M9 -9 -9 9")]),
    ("table desk counter bench", &[
        Shape(WOOD, "R-13 -3 4 16R9 -3 4 16"), Shape(PALE_WOOD, "M-12 -11H12L17 -1V3H-17V-1Z"), Line("M-17 -1H17"),
    ]),
    ("throne chair", &[
        Shape(GOLD, "M-9 15V-16L-4 -12 0 -17 4 -12 9 -16V15Z"), Shape(BLOOD, "R-5 -8 10 13"), Shape(GOLD, "M-13 0H-8V5H8V0H13V15H-13Z"),
    ]),
    ("coffin sarcophagus tomb grave crypt", &[Shape(STONE, "M-5 -17H5L11 -7 6 17H-6L-11 -7Z"), Line("M0 -10V6M-4.5 -5H4.5")]),
    ("bookshelf bookshelves bookcase shelf shelves book library", &[
        Shape(0x7a5230, "R-14 -15 28 30"), Plain(BLOOD, "R-11 -12 4 10R3 3 4 10"), Plain(GOLD, "R-6 -10 4 8R8 5 3 8R-11 4 4 9"),
        Plain(WATER, "R-1 -12 5 10R-6 3 3 10"), Plain(0x7fae4c, "R5 -11 6 9R-2 5 4 8"), Line("M-14 0H14"),
    ]),
    ("fountain", &[
        Shape(PALE_STONE, "O0 0 16.5"), Shape(WATER, "O0 0 12"), Shape(BONE, "O0 0 3"),
        Plain(BONE, "O0 -7.5 1.5 7.5 0 1.5 0 7.5 1.5 -7.5 0 1.5 5.3 5.3 1 -5.3 5.3 1 5.3 -5.3 1 -5.3 -5.3 1"),
    ]),
    ("potion elixir flask", &[
        Shape(0xe8f1f2, "M-3.5 -11V-5Q-11 -2 -11 5 -11 15 0 15 11 15 11 5 11 -2 3.5 -5V-11Z"),
        Plain(0xd8457c, "M-9.7 3H9.7Q11 14 0 14 -11 14 -9.7 3Z"), Shape(WOOD, "R-4.5 -16 9 5"),
    ]),
    ("gold coin money shop", &[
        Shape(GOLD, "O0 -6 7.5"), Shape(GOLD, "O-7 6 7.5"), Shape(GOLD, "O7 6 7.5"), Line("M0 -9V-4M-7.5 3.5V8.5M7 3.5V8.5"),
    ]),
    ("gem crystal jewel", &[Shape(0x7fd6dc, "M-8 -11H8L15 -3 0 15 -15 -3Z"), Line("M-15 -3H15M-3 -11 -6 -3 0 15 6 -3 3 -11")]),
    ("mushroom fungus", &[
        Shape(BONE, "M-4 0 -5 14H5L4 0Z"), Shape(BLOOD, "M-15 2Q-14 -14 0 -14 14 -14 15 2Z"), Plain(BONE, "O-7 -4 2.2 1 -9 2.2 7 -3 2.2"),
    ]),
    ("rock boulder stone ore", &[
        Shape(STONE, "M-15 10 -13 -3 -4 -12 8 -10 15 0 13 11 0 13Z"), Plain(PALE_STONE, "M-11.5 -2.5 -3.6 -10.6 7 -9 2 -1Z"),
        Line("M2 -1 5 7M2 -1 8 -10"),
    ]),
    ("sword weapon challenge arena armoury armory", &[
        Shape(PALE_STONE, "M15 -15 14 -9 -6 10 -10 6 9 -14Z"), Shape(PALE_STONE, "M-15 -15 -14 -9 6 10 10 6 -9 -14Z"),
        Shape(GOLD, "M-13 2 -2 13 -4 15 -8 11 -13 16 -16 13 -11 8 -15 4ZM13 2 2 13 4 15 8 11 13 16 16 13 11 8 15 4Z"),
    ]),
];

const PEN: f32 = 1.9;

pub(super) fn draw(parts: &[Part<'_>]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &part in parts {
        match part {
            Shape(colour, notation) => marks.extend(outlined(notation, Rgb::hex(colour))),
            Plain(colour, notation) => marks.push(Mark::fill(&Figure::parse(notation), Rgb::hex(colour))),
            Dark(notation) => marks.push(Mark::fill(&Figure::parse(notation), INK)),
            Line(notation) => marks.push(Mark::stroke(&Figure::parse(notation), INK, PEN)),
            Fine(notation) => marks.push(Mark::stroke(&Figure::parse(notation), Tint(INK, 75), 1.2)),
        }
    }
    marks
}

pub(super) fn outlined(notation: &str, colour: Rgb) -> [Mark; 2] {
    let figure = Figure::parse(notation);
    [Mark::fill(&figure, colour), Mark::stroke(&figure, INK, PEN)]
}

pub(super) fn entity(kind: &str) -> Vec<Mark> {
    if has_word(kind, "key") {
        return key_icons::key(Sort::Key, usual_colour(kind));
    }
    let lever = || has_word(kind, "lever switch").then(|| key_icons::lever(Rgb::hex(BLOOD)));
    known(kind)
        .or_else(|| key_icons::item(kind))
        .or_else(lever)
        .unwrap_or_else(|| token(initial(kind), any_colour(kind)))
}

pub(super) fn role(role: &str) -> Vec<Mark> {
    let sign = look_up(role, &[("secret", '?'), ("quest", '!')], |entry| entry.0).map(|entry| entry.1);
    known(role).unwrap_or_else(|| token(sign.unwrap_or_else(|| initial(role)), role_colour(role)))
}

pub(super) fn known(name: &str) -> Option<Vec<Mark>> {
    let of_word = |word: &str| ICONS.iter().chain(scenery_icons::ICONS).find(|it| it.0.split(' ').any(|it| it == word));
    first_match(name, of_word).map(|entry| draw(entry.1))
}

fn initial(name: &str) -> char {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_uppercase).next().unwrap_or('?')
}

/// A lettered disc, for whatever has no icon.
fn token(letter: char, colour: Rgb) -> Vec<Mark> {
    let letter = Mark::Text(Text::centred(printable(&letter.to_string(), 1), 0.0, 0.0, 14.0, FLOOR));
    outlined("O0 0 14.5", colour.mix(INK, 15)).into_iter().chain([letter]).collect()
}

/// Steps that climb toward the light, under an arrow.
pub(super) fn stairs_up() -> Vec<Mark> {
    stairs(START, "M-15 15V7H-7V-1H1V-9H9V-15H15V15Z", "M-9.5 -16 -3 -9H-7.5V-4H-11.5V-9H-16Z")
}

pub(super) fn stairs_down() -> Vec<Mark> {
    stairs(EXIT, "M15 15V7H7V-1H-1V-9H-9V-15H-15V15Z", "M9.5 -4 3 -11H7.5V-16H11.5V-11H16Z")
}

fn stairs(colour: Rgb, steps: &str, arrow: &str) -> Vec<Mark> {
    let signs = [steps, arrow].map(|sign| Mark::fill(&Figure::parse(sign), FLOOR));
    outlined("R-19 -19 38 38", colour).into_iter().chain(signs).collect()
}
