//! What the characters of a prefab's legend stand for.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::drawing::{Cell, DoorTile, FloorTile};
use crate::dungeon::{EntityKind, Glossary, check_kind};
use crate::recipe::{LegendChoice, LegendEntry, LegendTile, Prefab, PrefabTile};
use crate::rooms::DoorKinds;
use crate::{Direction, Error, Point};

pub(super) struct Legend {
    pub cells: BTreeMap<char, Cell>,
    pub fillings: Vec<Filling>,
}

/// What one character may put on the floor.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filling {
    /// At least one, each with a weight above 0.
    pub outcomes: Vec<(Outcome, f64)>,
    /// That of an entity.
    pub size: Point,
    /// Whether one roll serves all of a room's tiles.
    pub is_together: bool,
    /// The room's start or exit goes here, if it has one.
    pub is_stairs: bool,
}

/// The default is bare floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    pub is_wall: bool,
    /// An index into the glossary's entities.
    pub entity: Option<u32>,
    pub facing: Option<Direction>,
    /// A code of the terrain layer.
    pub terrain: u8,
    pub blocks: bool,
}

impl Filling {
    fn bare() -> Self {
        Self { outcomes: vec![(Outcome::default(), 1.0)], size: Point::new(1, 1), is_together: false, is_stairs: false }
    }

    pub fn is_sure(&self) -> bool {
        self.outcomes.len() == 1
    }

    /// Whether it may look different when it is turned.
    pub fn has_direction(&self) -> bool {
        self.size != Point::new(1, 1) || self.outcomes.iter().any(|(outcome, _)| outcome.facing.is_some())
    }

    fn at_worst(&self, index: usize) -> FloorTile {
        let outcomes = || self.outcomes.iter().map(|(outcome, _)| outcome);
        FloorTile {
            filling: index as u32,
            may_block: outcomes().any(|outcome| outcome.blocks),
            must_block: outcomes().all(|outcome| outcome.blocks),
            is_taken: outcomes().any(|outcome| outcome.entity.is_some()),
            is_covered: false,
        }
    }
}

/// One character of a legend, for its errors.
#[derive(Clone, Copy)]
struct Entry<'a> {
    owner: LegendOwner<'a>,
    symbol: char,
}

/// A prefab or a pattern of decor.
#[derive(Clone, Copy)]
pub(crate) struct LegendOwner<'a> {
    /// The recipe's list that has it at `index`.
    pub table: &'static str,
    pub index: usize,
    pub name: &'a str,
    pub legend: &'a BTreeMap<char, LegendEntry>,
}

impl<'a> LegendOwner<'a> {
    pub(super) fn of(index: usize, prefab: &'a Prefab) -> Self {
        Self { table: "prefab", index, name: &prefab.name, legend: &prefab.legend }
    }

    fn title(self) -> String {
        format!("{} {:?}", self.table.rsplit('.').next().unwrap_or_default(), self.name)
    }

    /// Checks a legend that may only put things on the floor, and enters its kinds into the glossary.
    pub fn fillings(self, reserved: &str, glossary: &mut Glossary) -> Result<BTreeMap<char, Filling>, Error> {
        let mut fillings = BTreeMap::new();
        for (entry, tile) in entries(self) {
            if reserved.contains(entry.symbol) {
                return Err(entry.refuse("already has a meaning").with_help("use another character"));
            }
            let mut tiles = tile.choose.iter().map(|choice| choice.tile).chain([tile.tile]).flatten();
            if tile.socket.is_some() || !tile.kinds.is_empty() || tiles.any(|tile| tile != PrefabTile::Floor) {
                return Err(entry.refuse("is not floor").with_help("only a prefab can add walls and doors"));
            }
            let filling = entry.filling(&tile, glossary)?;
            if filling.is_stairs {
                return Err(entry.refuse("marks where the stairs go").with_help("only a prefab can do that"));
            }
            fillings.insert(entry.symbol, filling);
        }
        Ok(fillings)
    }
}

/// A legend with its short forms written out.
fn entries(owner: LegendOwner<'_>) -> impl Iterator<Item = (Entry<'_>, Cow<'_, LegendTile>)> {
    owner.legend.iter().map(move |(&symbol, entry)| {
        let tile = match entry {
            LegendEntry::Entity(kind) => Cow::Owned(LegendTile { entity: Some(kind.clone()), ..LegendTile::default() }),
            LegendEntry::Detailed(tile) => Cow::Borrowed(tile),
        };
        (Entry { owner, symbol }, tile)
    })
}

/// What an entry says by itself, apart from its `choose`.
fn own_choice(tile: &LegendTile) -> LegendChoice {
    let LegendTile { tile, entity, terrain, blocks, facing, properties, .. } = tile.clone();
    LegendChoice { weight: 1.0, tile, entity, terrain, blocks, facing, properties }
}

/// Enters the terrain that legends say does or does not block, unless a `[[terrain]]` has settled it.
pub(crate) fn add_terrain<'a>(
    owners: impl IntoIterator<Item = LegendOwner<'a>>,
    glossary: &mut Glossary,
) -> Result<(), Error> {
    let settled = glossary.terrain.len();
    for (entry, tile) in owners.into_iter().flat_map(entries) {
        for choice in [&own_choice(&tile)].into_iter().chain(&tile.choose) {
            let LegendChoice { entity: None, terrain: Some(name), blocks: Some(blocks), .. } = choice else { continue };
            let code = glossary.add_terrain(name, *blocks).map_err(|error| error.with_keys([entry.key()]))?;
            if usize::from(code) > settled && glossary.terrain_blocks(code) != *blocks {
                let message =
                    format!("{} and an earlier legend differ on whether {name:?} blocks", entry.owner.title());
                return Err(Error::invalid(entry.key(), message)
                    .with_help("rename one, or settle it in a [[terrain]] of this name, whose coverage may be 0"));
            }
        }
    }
    Ok(())
}

/// Checks the legend of the recipe's prefab at `index`, and enters its kinds into the glossary.
pub(super) fn resolve(index: usize, prefab: &Prefab, glossary: &mut Glossary) -> Result<Legend, Error> {
    let mut legend = Legend { cells: BTreeMap::new(), fillings: vec![Filling::bare()] };
    for (entry, tile) in entries(LegendOwner::of(index, prefab)) {
        if entry.symbol != 'D' && Cell::built_in(entry.symbol).is_some() {
            return Err(entry.refuse("already has a meaning").with_help("use any character but #, . and space"));
        }
        let is_typed = tile.socket.is_some() || !tile.kinds.is_empty();
        let cell = match tile.tile.unwrap_or(if is_typed { PrefabTile::Door } else { PrefabTile::Floor }) {
            kind @ (PrefabTile::Door | PrefabTile::Mark) => {
                entry.check_bare(&LegendTile { socket: None, kinds: Vec::new(), ..tile.as_ref().clone() }, "a door")?;
                let (socket, kinds) =
                    (tile.socket.as_ref().map(|name| glossary.name(name)), DoorKinds::of(&tile.kinds));
                Cell::Door(DoorTile { socket, kinds, may_be_inner: kind == PrefabTile::Door, is_plain: false })
            }
            _ if is_typed => return Err(entry.refuse("has a socket or kinds, and is no door")),
            PrefabTile::Outside => entry.check_bare(&tile, "outside the room").map(|()| Cell::Outside)?,
            PrefabTile::Wall if tile.chance.is_none() => entry.check_bare(&tile, "wall").map(|()| Cell::Wall)?,
            PrefabTile::Floor | PrefabTile::Wall => {
                let filling = entry.filling(&tile, glossary)?;
                let floor = filling.at_worst(legend.fillings.len());
                legend.fillings.push(filling);
                Cell::Floor(floor)
            }
        };
        legend.cells.insert(entry.symbol, cell);
    }
    Ok(legend)
}

const ONLY_ON_FLOOR: &str =
    "entities and terrain go on floor; draw a torch on the floor beside its wall, with a `facing`";

impl Entry<'_> {
    fn key(self) -> String {
        format!("{}[{}].legend.{}", self.owner.table, self.owner.index, self.symbol.escape_debug())
    }

    fn refuse(self, fault: &str) -> Error {
        Error::invalid(self.key(), format!("in {}, {:?} {fault}", self.owner.title(), self.symbol))
    }

    fn check_bare(self, tile: &LegendTile, what: &str) -> Result<(), Error> {
        if tile.chance.is_some() || !tile.choose.is_empty() {
            Err(self.refuse(&format!("is {what}, so it has no such choice")).with_help("choose among floor and wall"))
        } else if *tile != (LegendTile { tile: tile.tile, ..LegendTile::default() }) {
            Err(self.refuse(&format!("is {what}, and can have nothing on it")).with_help(ONLY_ON_FLOOR))
        } else {
            Ok(())
        }
    }

    fn filling(self, tile: &LegendTile, glossary: &mut Glossary) -> Result<Filling, Error> {
        let own = [own_choice(tile)];
        let says_nothing = own[0] == LegendChoice::default();
        let choices = match (tile.choose.is_empty(), says_nothing) {
            (true, true) => return Err(self.refuse("names no entity or terrain")),
            (true, false) => &own[..],
            (false, true) => &tile.choose[..],
            (false, false) => {
                return Err(self
                    .refuse("has both `choose` and contents of its own")
                    .with_help("put them in each choice"));
            }
        };
        let (chance, total) = (tile.chance.unwrap_or(1.0), choices.iter().map(|choice| choice.weight).sum::<f64>());
        let is_rolled = tile.chance.is_some() || !tile.choose.is_empty();
        let is_stairs = choices.iter().any(marks_stairs);
        if total <= 0.0 {
            return Err(self.refuse("has no choice with a weight above 0"));
        }
        if tile.together && !is_rolled {
            return Err(self.refuse("has `together`, and neither `chance` nor `choose`"));
        }
        if is_stairs && is_rolled {
            return Err(self.refuse("marks where the stairs go, which cannot be left to chance"));
        }
        if tile.size.is_some() && (is_stairs || choices.iter().all(|choice| choice.entity.is_none())) {
            return Err(self.refuse("has a size but no entity to take it"));
        }
        let mut outcomes = vec![(Outcome::default(), 1.0 - chance)];
        for choice in choices {
            outcomes.push((self.outcome(choice, glossary)?, chance * (choice.weight / total)));
        }
        outcomes.retain(|&(_, weight)| weight > 0.0);
        let size = tile.size.unwrap_or([1, 1]).map(|side| side as i32).into();
        Ok(Filling { outcomes, size, is_together: tile.together, is_stairs })
    }

    fn outcome(self, choice: &LegendChoice, glossary: &mut Glossary) -> Result<Outcome, Error> {
        let mut names = choice.entity.iter().chain(&choice.terrain).peekable();
        let is_empty = names.peek().is_none();
        if (is_empty && choice.blocks.is_some()) || names.any(|name| name.trim().is_empty()) {
            return Err(self.refuse("names no entity or terrain"));
        }
        if choice.entity.is_none() && !choice.properties.is_empty() {
            return Err(self.refuse("has properties but no entity to hold them"));
        }
        if choice.entity.is_none() && choice.facing.is_some() {
            return Err(self.refuse("has a facing but no entity to take it"));
        }
        match choice.tile.unwrap_or(PrefabTile::Floor) {
            PrefabTile::Floor => {}
            PrefabTile::Wall if is_empty => return Ok(Outcome { is_wall: true, blocks: true, ..Outcome::default() }),
            PrefabTile::Wall => return Err(self.refuse("puts something in a wall").with_help(ONLY_ON_FLOOR)),
            _ => return Err(self.refuse("has a choice that is neither floor nor wall")),
        }
        let terrain = choice.terrain.as_ref().map_or(Ok(0), |name| glossary.add_terrain(name, false));
        let terrain = terrain.map_err(|error| error.with_keys([self.key()]))?;
        let ground = Outcome { terrain, blocks: glossary.terrain_blocks(terrain), ..Outcome::default() };
        let Some(kind) = choice.entity.clone() else { return Ok(ground) };
        if ground.blocks {
            return Err(self.refuse("puts an entity in terrain that blocks"));
        }
        check_kind(&kind, || self.key())?;
        if marks_stairs(choice) {
            return Ok(ground);
        }
        let blocks = choice.blocks.unwrap_or(false);
        let entity = glossary.add_entity(EntityKind { kind, key: None, blocks, properties: choice.properties.clone() });
        Ok(Outcome { entity: Some(entity), facing: choice.facing, blocks, ..ground })
    }
}

fn marks_stairs(choice: &LegendChoice) -> bool {
    choice.entity.as_ref().is_some_and(|kind| ["start", "exit"].iter().any(|stairs| kind.eq_ignore_ascii_case(stairs)))
}
