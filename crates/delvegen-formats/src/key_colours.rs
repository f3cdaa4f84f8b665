//! A colour for each key and its locks, which nobody could take for another key's.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Door, Dungeon, Entity, Key};

use crate::names::look_up;
use crate::palette::{Rgb, any_colour};

/// The words for each colour, its plain name first.
const NAMED: &[(&str, u32)] = &[
    ("red ruby crimson scarlet", 0xd63c32),
    ("blue sapphire azure", 0x3577d9),
    ("green emerald jade", 0x37a24a),
    ("yellow topaz", 0xf2d02c),
    ("purple violet amethyst", 0x9c3fc4),
    ("orange amber", 0xf58c1e),
    ("cyan turquoise", 0x35c3d6),
    ("white bone ivory skeleton", 0xf4f0e4),
    ("pink rose", 0xf48fb8),
    ("magenta", 0xe83aa8),
    ("teal", 0x14807a),
    ("lime", 0x8fd132),
    ("indigo navy", 0x4a48a8),
    ("gold golden brass", 0xe2b022),
    ("silver steel", 0xb0b8c0),
    ("bronze copper", 0xb06a30),
    ("brown wooden rusty", 0x7a4c2a),
    ("grey gray iron stone", 0x666e7a),
    ("black obsidian", 0x343238),
];

/// The colours that players expect of keys whose names say none.
const CUSTOMARY: &[(&str, u32)] = &[("small", 0xb0b8c0), ("big boss master", 0xe2b022)];

/// The first of [`NAMED`] are the colours that the built-in tileset has keys in.
const IN_TILESET: usize = 8;

/// The [`Rgb::distance`] from which two small signs are told apart at a glance.
const DISTINCT: f32 = 0.14;

/// The colour of each of a dungeon's keys, and so of its locks, as red, green and blue by the key's name.
///
/// A name that says a colour, a metal or a gem gets that colour, or another shade of it if a second key says the same.
/// Every other key gets a colour that is clearly apart from the rest. Each picture and export draws keys this way.
///
/// ```
/// let recipe = delvegen::Recipe::from_toml("locks = { count = 2, keys = ['ruby', 'cellar'] }")?;
/// let dungeon = delvegen::Generator::new(recipe)?.generate(1)?;
/// let [red, green, blue] = delvegen_formats::key_colours(&dungeon)["ruby"];
/// assert!(red > green && red > blue);
/// # Ok::<(), delvegen::Error>(())
/// ```
pub fn key_colours(dungeon: &Dungeon) -> BTreeMap<&str, [u8; 3]> {
    KeyColours::of([dungeon]).0.into_iter().map(|(name, colour)| (name, colour.0)).collect()
}

/// The colours of the keys that one picture shows.
pub(crate) struct KeyColours<'a>(BTreeMap<&'a str, Rgb>);

impl<'a> KeyColours<'a> {
    /// The maps of a contact sheet share a legend, so they share their colours.
    pub fn of(dungeons: impl IntoIterator<Item = &'a Dungeon>) -> Self {
        let names = |dungeon: &'a Dungeon| {
            let used = dungeon.doors().filter_map(Door::key).chain(dungeon.entities().filter_map(Entity::key));
            used.chain(dungeon.keys().map(Key::name))
        };
        Self::choose(dungeons.into_iter().flat_map(names).collect())
    }

    fn choose(names: BTreeSet<&'a str>) -> Self {
        let mut names = Vec::from_iter(names);
        // `red` has first claim on red, and then `ruby`.
        names.sort_by_cached_key(|name| {
            (
                look_up(name, NAMED, |entry| plain_name(entry.0)).is_none(),
                look_up(name, NAMED, |entry| entry.0).is_none(),
            )
        });
        let mut colours = BTreeMap::new();
        for &name in &names {
            let is_free = |&wanted: &Rgb| colours.values().all(|&taken| wanted.distance(taken) >= DISTINCT);
            if let Some(colour) = colour_named(name).filter(is_free) {
                colours.insert(name, colour);
            }
        }
        names.retain(|name| !colours.contains_key(name));
        if !names.is_empty() {
            let mut spares = Spares::new();
            colours.values().for_each(|&colour| spares.avoid(colour));
            names.sort_by_cached_key(|name| colour_named(name).is_none());
            colours.extend(names.into_iter().map(|name| (name, spares.take_for(name))));
        }
        Self(colours)
    }

    pub fn get(&self, key: &str) -> Rgb {
        self.0.get(key).copied().unwrap_or_else(|| usual_colour(key))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'a str, Rgb)> {
        self.0.iter().map(|(&name, &colour)| (name, colour))
    }
}

fn plain_name(words: &str) -> &str {
    words.split(' ').next().unwrap_or(words)
}

fn colour_named(name: &str) -> Option<Rgb> {
    [NAMED, CUSTOMARY]
        .into_iter()
        .find_map(|known| look_up(name, known, |entry| entry.0))
        .map(|entry| Rgb::hex(entry.1))
}

/// The colour of something by this name, where no other key has to be told from it.
pub(crate) fn usual_colour(name: &str) -> Rgb {
    colour_named(name).unwrap_or_else(|| any_colour(name))
}

/// The colours to choose from, each with its distance to the nearest that is taken.
struct Spares(Vec<(Rgb, f32)>);

impl Spares {
    fn new() -> Self {
        const STEPS: [u8; 8] = [0x28, 0x46, 0x64, 0x82, 0xa0, 0xbe, 0xdc, 0xfa];
        let cube = (0..512).map(|index| Rgb([index / 64, index / 8 % 8, index % 8].map(|step| STEPS[step])));
        let named = NAMED.iter().map(|entry| Rgb::hex(entry.1));
        Self(named.chain(cube).map(|colour| (colour, f32::MAX)).collect())
    }

    fn avoid(&mut self, taken: Rgb) {
        self.0.iter_mut().for_each(|(colour, gap)| *gap = gap.min(colour.distance(taken)));
    }

    fn take_for(&mut self, name: &str) -> Rgb {
        let wanted = usual_colour(name);
        let nearest = |spares: &[(Rgb, f32)]| {
            let distinct = spares.iter().filter(|spare| spare.1 >= DISTINCT).map(|spare| spare.0);
            distinct.min_by(|a, b| a.hue_distance(wanted).total_cmp(&b.hue_distance(wanted)))
        };
        // A name that says no colour takes one of the tileset's, so that it looks the same in every style.
        // White, the last of them, shows least on paper.
        let near = match colour_named(name) {
            Some(_) => nearest(&self.0),
            None => nearest(&self.0[..IN_TILESET - 1]).or_else(|| nearest(&self.0[..IN_TILESET])),
        };
        let farthest = || self.0.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|spare| spare.0);
        let colour = near.or_else(farthest).unwrap_or(wanted);
        self.avoid(colour);
        colour
    }
}

#[cfg(test)]
mod tests {
    use delvegen::Dice;

    use super::*;
    use crate::tileset::names::KEY_COLOURS;

    fn choose<'a>(names: &[&'a str]) -> KeyColours<'a> {
        KeyColours::choose(names.iter().copied().collect())
    }

    #[test]
    fn up_to_twenty_keys_are_distinct_whatever_their_names() {
        let others = "cellar|boss|tower|small|key 1|key 2|骨|ключ|red key|Red|dark red|old iron".split('|');
        let words: Vec<_> = NAMED.iter().flat_map(|entry| entry.0.split(' ')).chain(others).collect();
        let mut dice = Dice::new(0);
        for count in (2..=20).cycle().take(200) {
            let names: Vec<_> = (0..count).map(|_| *dice.pick(&words).unwrap()).collect();
            let colours: Vec<_> = choose(&names).iter().collect();
            for (index, one) in colours.iter().enumerate() {
                for other in &colours[..index] {
                    assert!(one.1.distance(other.1) >= DISTINCT, "{one:?} and {other:?} of {names:?}");
                }
            }
        }
    }

    #[test]
    fn a_name_keeps_the_colour_that_it_says() {
        assert!(NAMED[..IN_TILESET].iter().map(|entry| plain_name(entry.0)).eq(KEY_COLOURS));
        for names in [&KEY_COLOURS[..], &["gold", "silver", "bronze", "iron"], &["Ruby Key", "emerald", "sapphire"]] {
            let colours = choose(&[names, &["attic", "cellar"]].concat());
            assert!(names.iter().all(|name| Some(colours.get(name)) == colour_named(name)), "{names:?}");
        }
    }

    #[test]
    fn a_second_red_key_is_another_red() {
        let colours = choose(&["crimson", "red"]);
        assert_eq!(Some(colours.get("red")), colour_named("red"));
        let [red, green, blue] = colours.get("crimson").0;
        assert!(red > green + 60 && red > blue + 60, "{:?}", colours.get("crimson"));
    }
}
