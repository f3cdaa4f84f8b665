//! The signs on a map. Each is drawn once, and remembered for the legend.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Door, DoorKind, Dungeon, Entity, Way};

use super::diagram::links::LineSign;
use super::diagram::rooms::gauge;
use super::ink::doors::{self, Leaf};
use super::{furniture, icons, ink, key_icons};
use crate::key_colours::KeyColours;
use crate::keys::KeySign;
use crate::names::{LONGEST_IN_LEGEND, printable};
use crate::palette::Rgb;
use crate::scene::{Drawing, Mark, Placement};
use crate::shown::{Shown, WarpEnd};
use crate::styles::{DoorStyle, WarpLook};
use crate::terrain::TerrainSign;

/// What a sign stands for. The legend lists signs in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol<'a> {
    Start,
    Exit,
    Role(&'a str),
    Line(LineSign),
    Intensity,
    /// With the key whose colour it has, and its width in tiles.
    Door(Leaf, Option<KeySign<'a>>, i32),
    OneWay,
    Shortcut,
    Warp(WarpLook),
    Lock(KeySign<'a>),
    Crossing(TerrainSign<'a>),
    Key(KeySign<'a>),
    Terrain(TerrainSign<'a>),
    Entity(&'a str),
    /// With its size in tiles when it faces south, or none in the legend.
    Furniture(&'a str, Option<[i32; 2]>),
}

impl<'a> Symbol<'a> {
    pub fn of_door(shown: &Shown<'a>, door: Door<'a>) -> Self {
        let key = shown.door_key(door).map(|key| shown.key(key));
        let leaf = match (shown.door_kind(door), shown.drawn_style(door).and_then(DoorStyle::of), shown.door_way(door))
        {
            (DoorKind::Secret, ..) => Leaf::Secret,
            (_, Some(style), _) => Leaf::Styled(style),
            _ if key.is_some_and(KeySign::is_switch) => Leaf::Styled(DoorStyle::Portcullis),
            (DoorKind::Open, _, Some((Way::OneWay, _))) => Leaf::Ledge,
            (_, _, Some((Way::Shortcut, _))) if key.is_none() => Leaf::Barred,
            (DoorKind::Open, ..) => Leaf::Archway,
            _ => Leaf::Plain,
        };
        Self::Door(leaf, key, door.tiles().len() as i32)
    }

    pub fn of_way(way: Way) -> Self {
        if way == Way::Shortcut { Self::Shortcut } else { Self::OneWay }
    }

    pub fn of_entity(shown: &Shown<'a>, entity: Entity<'a>) -> Self {
        entity.key().map_or(Self::Entity(shown.entity_kind(entity)), |key| Self::Key(shown.key(key)))
    }

    /// The sign that the legend shows for this one. A locked door's colour is explained by its lock.
    fn in_legend(self) -> Option<Self> {
        match self {
            Self::Door(Leaf::Plain, Some(_), _) => None,
            Self::Door(Leaf::Styled(DoorStyle::Portcullis), Some(key), _) if key.is_switch() => None,
            Self::Door(leaf, ..) => Some(Self::Door(leaf, None, 1)),
            Self::Furniture(kind, _) => Some(Self::Furniture(kind, None)),
            _ => Some(self),
        }
    }

    fn meaning(self) -> String {
        let name = |name| printable(name, LONGEST_IN_LEGEND);
        match self {
            Self::Start => "start".into(),
            Self::Exit => "exit".into(),
            Self::Line(line) => line.meaning().into(),
            Self::Intensity => "intensity".into(),
            Self::Door(leaf, ..) => leaf.meaning().into(),
            Self::OneWay => "one way".into(),
            Self::Shortcut => "shortcut, opens this way".into(),
            Self::Warp(look) => look.meaning().into(),
            Self::Lock(key) => key.lock_meaning(),
            Self::Key(key) => key.meaning(),
            Self::Crossing(terrain) | Self::Terrain(terrain) => terrain.meaning(),
            Self::Role(kind) | Self::Entity(kind) | Self::Furniture(kind, _) => name(kind),
        }
    }

    fn draw(self, keys: &KeyColours<'_>) -> Drawing {
        let marks = match self {
            Self::Start => icons::stairs_up(),
            Self::Exit => icons::stairs_down(),
            Self::Role(role) => icons::role(role),
            Self::Line(line) => line.sample(),
            Self::Intensity => gauge(0.0, 0.0, 0.6).into(),
            Self::Door(leaf, key, width) => leaf.draw(key.map(|key| keys.get(key.name)), width),
            Self::OneWay | Self::Shortcut => key_icons::arrow(self == Self::Shortcut),
            Self::Warp(look) => key_icons::warp(look),
            Self::Lock(key) => key_icons::lock(key.sort, keys.get(key.name)),
            Self::Crossing(TerrainSign { name, crossed_with: Some(key), .. }) => {
                key_icons::crossing(name, key.sort, keys.get(key.name))
            }
            Self::Key(key) => key_icons::key(key.sort, keys.get(key.name)),
            Self::Crossing(terrain) | Self::Terrain(terrain) => ink::terrain::swatch(terrain.name),
            Self::Entity(kind) => icons::entity(kind),
            Self::Furniture(kind, size) => furniture::piece(kind, size),
        };
        marks.into()
    }
}

/// The signs that a picture has used so far.
pub(super) struct Symbols<'a> {
    drawn: BTreeMap<Symbol<'a>, Drawing>,
    keys: KeyColours<'a>,
}

impl<'a> Symbols<'a> {
    /// For a picture of these dungeons.
    pub fn new(dungeons: impl IntoIterator<Item = &'a Dungeon>) -> Self {
        Self { drawn: BTreeMap::new(), keys: KeyColours::of(dungeons) }
    }

    pub fn colour(&self, key: &str) -> Rgb {
        self.keys.get(key)
    }

    fn drawing(&mut self, symbol: Symbol<'a>) -> Drawing {
        self.drawn.entry(symbol).or_insert_with(|| symbol.draw(&self.keys)).clone()
    }

    /// Gives the legend an entry for something that is drawn in another way.
    pub fn mention(&mut self, symbol: Symbol<'a>) {
        self.drawing(symbol);
    }

    pub fn place(&mut self, symbol: Symbol<'a>, placement: Placement) -> Mark {
        Mark::Place(self.drawing(symbol), placement)
    }

    /// An entity that gives no key, around the middle of its tiles.
    pub fn place_entity(&mut self, kind: &'a str, entity: Entity<'_>, middle: Placement) -> Mark {
        match furniture::pose(kind, entity) {
            Some((size, turns)) => self.place(Symbol::Furniture(kind, Some(size)), middle.turned(turns)),
            None => self.place(Symbol::Entity(kind), middle.zoomed(entity.size().x.min(entity.size().y) as f32)),
        }
    }

    /// One end of a warp, with its pair's number and its lock.
    pub fn place_warp(&mut self, shown: &Shown<'a>, end: &WarpEnd<'a>, at: Placement) -> Vec<Mark> {
        let mut marks = vec![self.place(Symbol::Warp(end.look), at)];
        let corner = Placement::at(at.x - 15.0 * at.zoom, at.y + 12.0 * at.zoom).zoomed(0.65 * at.zoom);
        marks.extend(end.key().map(|key| self.place(Symbol::Lock(shown.key(key)), corner)));
        marks.extend(end.number().map(|number| key_icons::warp_number(number, at)));
        marks
    }

    /// Each sign, with what it means.
    pub fn explained(mut self) -> Vec<(Drawing, String)> {
        let used: BTreeSet<_> = self.drawn.keys().filter_map(|sign| sign.in_legend()).collect();
        used.into_iter().map(|symbol| (self.explain(symbol), symbol.meaning().replace('_', " "))).collect()
    }

    fn explain(&mut self, symbol: Symbol<'a>) -> Drawing {
        let origin = Placement::at(0.0, 0.0);
        let Symbol::Door(leaf, ..) = symbol else { return self.drawing(symbol) };
        let mut marks = doors::doorway();
        marks.push(self.place(symbol, origin));
        marks.extend((leaf == Leaf::Secret).then(|| doors::secret_letter(origin)));
        marks.into()
    }
}
