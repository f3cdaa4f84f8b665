//! One selector of a `read` table, and the things in a room that it is tried on.

use std::cell::Cell;
use std::ops::RangeInclusive;

use delvegen::Error;
use delvegen::recipe::{self, Filter, Numbers};
use glob::Pattern;
use serde_json::Value;

use crate::art::model::Property;
use crate::invalid;
use crate::load::rooms::drawn::Tileset;

/// A tile in a layer, an IntGrid value or an object.
#[derive(Default)]
pub(super) struct Thing<'a> {
    pub layer: &'a [String],
    /// Whether its layer's name alone selects it.
    pub fills_layer: bool,
    pub classes: Vec<&'a str>,
    /// An object's, which may be empty.
    pub name: Option<&'a str>,
    pub tile: Option<(&'a Tileset, u32)>,
    pub value: Option<u32>,
    pub properties: Vec<Property>,
}

/// How closely a selector describes a thing. Of two that give it different parts, the closer one wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    Layer,
    Kind,
    Itself,
}

/// Tiles that are told by where they are, once all else has been read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Something is drawn there that has no part.
    Rest,
    /// Nothing is drawn there.
    Empty,
    /// Floor that is joined to a corner of the map.
    Corners,
    /// Floor beside the map's edge, or beside a tile where nothing is drawn.
    Edge,
}

pub(super) struct Selector {
    test: Test,
    /// As in `read.wall`.
    pub key: String,
    pub written: recipe::Selector,
    pub has_matched: Cell<bool>,
}

enum Test {
    Place(Place),
    AnyName(NamePattern),
    All(Vec<Condition>),
}

enum Condition {
    Layer(NamePattern),
    Class(NamePattern),
    Name(NamePattern),
    Tileset(NamePattern),
    Tiles(Vec<RangeInclusive<u32>>),
    Values(Vec<RangeInclusive<u32>>),
    Property(String, Option<String>),
    Collision(bool),
}

impl Selector {
    pub fn new(key: String, written: &recipe::Selector) -> Result<Self, Error> {
        let is_numbers = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "-, ".contains(c));
        let test = match written {
            recipe::Selector::Tile(id) => Test::All(vec![Condition::Tiles(vec![*id..=*id])]),
            recipe::Selector::Text(text) => match text.to_lowercase().as_str() {
                "rest" => Test::Place(Place::Rest),
                "empty" => Test::Place(Place::Empty),
                "corners" => Test::Place(Place::Corners),
                "edge" => Test::Place(Place::Edge),
                _ if is_numbers(text) => Test::All(vec![Condition::Tiles(parse_ranges(text)?)]),
                _ => Test::AnyName(NamePattern::new(text)),
            },
            recipe::Selector::Filter(filter) => Test::All(conditions(filter)?),
            _ => return Err(invalid("this kind of selector is not known")),
        };
        Ok(Self { test, key, written: written.clone(), has_matched: Cell::new(false) })
    }

    pub fn place(&self) -> Option<Place> {
        if let Test::Place(place) = self.test { Some(place) } else { None }
    }

    pub fn selects(&self, thing: &Thing<'_>) -> Option<Closeness> {
        let closeness = match &self.test {
            Test::Place(_) => None,
            Test::AnyName(name) if name.matches_any(thing.name) => Some(Closeness::Itself),
            Test::AnyName(name) if name.matches_any(&thing.classes) => Some(Closeness::Kind),
            Test::AnyName(name) => name.matches_any(thing.layer).then_some(Closeness::Layer),
            Test::All(all) if all.iter().all(|condition| condition.holds(thing)) => {
                all.iter().map(Condition::closeness).max()
            }
            Test::All(_) => None,
        };
        let closeness = closeness.filter(|&closeness| thing.fills_layer || closeness > Closeness::Layer)?;
        self.has_matched.set(true);
        Some(closeness)
    }
}

fn conditions(filter: &Filter) -> Result<Vec<Condition>, Error> {
    let pattern = |text: &Option<String>| text.as_deref().map(NamePattern::new);
    let property = |text: &str| match text.split_once('=') {
        Some((name, value)) => Condition::Property(name.trim().into(), Some(value.trim().into())),
        None => Condition::Property(text.into(), None),
    };
    let all = [
        pattern(&filter.layer).map(Condition::Layer),
        pattern(&filter.class).map(Condition::Class),
        pattern(&filter.name).map(Condition::Name),
        pattern(&filter.tileset).map(Condition::Tileset),
        ranges(&filter.tiles.0)?.map(Condition::Tiles),
        ranges(&filter.values.0)?.map(Condition::Values),
        filter.property.as_deref().map(property),
        filter.collision.map(Condition::Collision),
    ];
    let all: Vec<_> = all.into_iter().flatten().collect();
    if all.is_empty() {
        return Err(invalid("this selector is empty").with_help("give it a key, such as `layer` or `tiles`"));
    }
    Ok(all)
}

fn ranges(list: &[Numbers]) -> Result<Option<Vec<RangeInclusive<u32>>>, Error> {
    let mut ranges = Vec::new();
    for numbers in list {
        match numbers {
            Numbers::One(number) => ranges.push(*number..=*number),
            Numbers::Ranges(text) => ranges.extend(parse_ranges(text)?),
            _ => {}
        }
    }
    Ok(Some(ranges).filter(|_| !list.is_empty()))
}

fn parse_ranges(text: &str) -> Result<Vec<RangeInclusive<u32>>, Error> {
    let range = |part: &str| {
        let (low, high) = part.split_once('-').unwrap_or((part, part));
        Some(low.trim().parse().ok()?..=high.trim().parse().ok()?).filter(|range| !range.is_empty())
    };
    text.split(',').map(range).collect::<Option<_>>().ok_or_else(|| {
        invalid(format!("{text:?} is not a list of numbers and rising ranges")).with_help("write it like \"6-9, 22\"")
    })
}

impl Condition {
    fn holds(&self, thing: &Thing<'_>) -> bool {
        let is_in = |ranges: &[RangeInclusive<u32>], number| ranges.iter().any(|range| range.contains(&number));
        match self {
            Self::Layer(name) => name.matches_any(thing.layer),
            Self::Class(name) => name.matches_any(&thing.classes),
            Self::Name(name) => name.matches_any(thing.name),
            Self::Tileset(name) => name.matches_any(thing.tile.map(|(tileset, _)| &tileset.sheet.name)),
            Self::Tiles(ranges) => thing.tile.is_some_and(|(_, id)| is_in(ranges, id)),
            Self::Values(ranges) => thing.value.is_some_and(|value| is_in(ranges, value)),
            Self::Property(name, wanted) => {
                thing.properties.iter().any(|found| found.name == *name && has_value(&found.value, wanted.as_deref()))
            }
            Self::Collision(wanted) => thing.tile.is_some_and(|(tileset, id)| {
                tileset.details(id).is_some_and(|tile| !tile.shapes.is_empty()) == *wanted
            }),
        }
    }

    fn closeness(&self) -> Closeness {
        match self {
            Self::Layer(_) => Closeness::Layer,
            Self::Tileset(_) | Self::Class(_) | Self::Property(..) | Self::Collision(_) => Closeness::Kind,
            Self::Name(_) | Self::Tiles(_) | Self::Values(_) => Closeness::Itself,
        }
    }
}

fn has_value(value: &Value, wanted: Option<&str>) -> bool {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    wanted.map_or(!["", "false", "0"].contains(&text.as_str()), |wanted| text == wanted)
}

/// A name in any letter case, which may have `*` and `?`.
pub(in crate::load::rooms) struct NamePattern {
    text: String,
    pattern: Option<Pattern>,
}

impl NamePattern {
    pub fn new(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        Self { pattern: Pattern::new(&text).ok(), text }
    }

    pub fn matches_any(&self, names: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        let mut names = names.into_iter().map(|name| name.as_ref().trim().to_lowercase());
        names.any(|name| name == self.text || self.pattern.as_ref().is_some_and(|pattern| pattern.matches(&name)))
    }
}
