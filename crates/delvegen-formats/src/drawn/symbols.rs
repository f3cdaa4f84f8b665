//! The signs on a map. Each is drawn once, and remembered for the legend.

use std::collections::BTreeMap;

use delvegen::{DoorKind, Dungeon, Entity};

use super::{icons, ink};
use crate::key_colours::KeyColours;
use crate::names::{LONGEST_IN_LEGEND, printable};
use crate::scene::{Drawing, Mark, Placement};
use crate::shown::Shown;

/// What a sign stands for. The legend lists signs in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol<'a> {
    Start,
    Exit,
    Role(&'a str),
    /// A door that needs no key, by its width in tiles.
    Archway(i32),
    Door(i32),
    SecretDoor(i32),
    LockedDoor(&'a str, i32),
    /// A locked door on a minimap.
    Lock(&'a str),
    Key(&'a str),
    Terrain(&'a str, bool),
    Entity(&'a str),
}

impl<'a> Symbol<'a> {
    pub fn of_door(shown: &Shown<'a>, door: delvegen::Door<'a>) -> Self {
        let width = door.tiles().len() as i32;
        match shown.door_kind(door) {
            DoorKind::Open => Self::Archway(width),
            DoorKind::Closed => Self::Door(width),
            DoorKind::Locked => Self::LockedDoor(door.key().unwrap_or_default(), width),
            DoorKind::Secret => Self::SecretDoor(width),
        }
    }

    pub fn of_entity(shown: &Shown<'a>, entity: Entity<'a>) -> Self {
        entity.key().map_or(Self::Entity(shown.entity_kind(entity)), Self::Key)
    }

    /// The same sign, one tile wide.
    fn narrow(self) -> Self {
        match self {
            Self::Archway(_) => Self::Archway(1),
            Self::Door(_) => Self::Door(1),
            Self::SecretDoor(_) => Self::SecretDoor(1),
            Self::LockedDoor(key, _) => Self::LockedDoor(key, 1),
            _ => self,
        }
    }

    fn meaning(self) -> String {
        let name = |name| printable(name, LONGEST_IN_LEGEND);
        match self {
            Self::Start => "start".into(),
            Self::Exit => "exit".into(),
            Self::Archway(_) => "archway".into(),
            Self::Door(_) => "door".into(),
            Self::SecretDoor(_) => "secret door".into(),
            Self::LockedDoor(key, _) | Self::Lock(key) => format!("{} lock", name(key)),
            Self::Key(key) => format!("{} key", name(key)),
            Self::Terrain(terrain, true) => format!("{} (blocks)", name(terrain)),
            Self::Role(kind) | Self::Terrain(kind, false) | Self::Entity(kind) => name(kind),
        }
    }

    fn draw(self, keys: &KeyColours<'_>) -> Drawing {
        let marks = match self {
            Self::Start => icons::stairs_up(),
            Self::Exit => icons::stairs_down(),
            Self::Role(role) => icons::role(role),
            Self::Archway(width) => ink::doors::archway(width),
            Self::Door(width) => ink::doors::closed(width),
            Self::SecretDoor(width) => ink::doors::secret(width),
            Self::LockedDoor(key, width) => ink::doors::locked(keys.get(key), width),
            Self::Lock(key) => icons::padlock(keys.get(key)),
            Self::Key(key) => icons::key(keys.get(key)),
            Self::Terrain(name, _) => ink::terrain::swatch(name),
            Self::Entity(kind) => icons::entity(kind),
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

    pub fn drawing(&mut self, symbol: Symbol<'a>) -> Drawing {
        self.drawn.entry(symbol).or_insert_with(|| symbol.draw(&self.keys)).clone()
    }

    pub fn place(&mut self, symbol: Symbol<'a>, placement: Placement) -> Mark {
        Mark::Place(self.drawing(symbol), placement)
    }

    /// Each sign, with what it means.
    pub fn explained(mut self) -> Vec<(Drawing, String)> {
        let mut used: Vec<_> =
            self.drawn.keys().filter(|&sign| !self.is_door_lock(*sign)).map(|sign| sign.narrow()).collect();
        used.dedup();
        used.into_iter().map(|symbol| (self.explain(symbol), symbol.meaning())).collect()
    }

    /// Whether this is the padlock on a locked door, which the door's entry explains.
    fn is_door_lock(&self, symbol: Symbol<'a>) -> bool {
        let Symbol::Lock(key) = symbol else { return false };
        self.drawn.range(Symbol::LockedDoor(key, 0)..Symbol::LockedDoor(key, i32::MAX)).next().is_some()
    }

    fn explain(&mut self, symbol: Symbol<'a>) -> Drawing {
        let origin = Placement::at(0.0, 0.0);
        let mut marks = match symbol {
            Symbol::Archway(_) | Symbol::Door(_) | Symbol::SecretDoor(_) | Symbol::LockedDoor(..) => {
                ink::doors::doorway()
            }
            _ => return self.drawing(symbol),
        };
        marks.push(self.place(symbol, origin));
        match symbol {
            Symbol::LockedDoor(key, _) => {
                marks.push(self.place(Symbol::Lock(key), origin.zoomed(ink::doors::LOCK_ZOOM)))
            }
            Symbol::SecretDoor(_) => marks.push(ink::doors::secret_letter(origin)),
            _ => {}
        }
        marks.into()
    }
}
