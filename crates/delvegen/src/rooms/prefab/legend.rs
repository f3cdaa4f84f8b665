//! What the characters of a prefab's legend put on the floor.

use super::drawing::{Cell, DoorTile, FloorTile};
use crate::Error;
use crate::dungeon::{EntityKind, Glossary, check_kind};
use crate::recipe::{LegendEntry, LegendTile, Prefab, PrefabTile};
use crate::rooms::DoorKinds;

/// In the order of the characters.
pub(super) type Legend = Vec<(char, Cell)>;

fn key(prefab: usize, symbol: char) -> String {
    format!("prefab[{prefab}].legend.{}", symbol.escape_debug())
}

/// Enters the terrain that legends say does or does not block, unless a `[[terrain]]` has settled it.
pub(super) fn add_terrain<'a>(
    prefabs: impl IntoIterator<Item = (usize, &'a Prefab)>,
    glossary: &mut Glossary,
) -> Result<(), Error> {
    let settled = glossary.terrain.len();
    for (index, prefab) in prefabs {
        for (&symbol, entry) in &prefab.legend {
            let LegendEntry::Detailed(LegendTile { entity: None, terrain: Some(name), blocks: Some(blocks), .. }) =
                entry
            else {
                continue;
            };
            let code = glossary.add_terrain(name, *blocks).map_err(|error| error.with_keys([key(index, symbol)]))?;
            if usize::from(code) > settled && glossary.terrain_blocks(code) != *blocks {
                let message =
                    format!("prefab {:?} and an earlier legend differ on whether {name:?} blocks", prefab.name);
                return Err(Error::invalid(key(index, symbol), message)
                    .with_help("rename one, or settle it in a [[terrain]] of this name, whose coverage may be 0"));
            }
        }
    }
    Ok(())
}

/// Checks the legend of the recipe's prefab at `index`, and enters its kinds into the glossary.
pub(super) fn resolve(index: usize, prefab: &Prefab, glossary: &mut Glossary) -> Result<Legend, Error> {
    let mut legend = Legend::new();
    for (&symbol, entry) in &prefab.legend {
        let refuse = |fault: &str| {
            Error::invalid(key(index, symbol), format!("in prefab {:?}, {symbol:?} {fault}", prefab.name))
        };
        let tile = match entry {
            LegendEntry::Entity(kind) => &LegendTile { entity: Some(kind.clone()), ..LegendTile::default() },
            LegendEntry::Detailed(tile) => tile,
        };
        let names = || tile.entity.iter().chain(&tile.terrain);
        if symbol != 'D' && Cell::built_in(symbol).is_some() {
            return Err(refuse("already has a meaning").with_help("use any character but #, . and space"));
        }
        let is_typed = tile.socket.is_some() || !tile.kinds.is_empty();
        let cell = match tile.tile.or(is_typed.then_some(PrefabTile::Door)) {
            Some(PrefabTile::Wall) => Some(Cell::Wall),
            Some(PrefabTile::Outside) => Some(Cell::Outside),
            Some(PrefabTile::Door) => {
                let socket = tile.socket.as_ref().map(|socket| glossary.name(socket));
                Some(Cell::Mark(DoorTile { socket, kinds: DoorKinds::of(&tile.kinds) }))
            }
            _ => None,
        };
        if let Some(cell) = cell {
            legend.push((symbol, cell));
            continue;
        }
        if (names().count() == 0 && tile.tile.is_none()) || names().any(|name| name.trim().is_empty()) {
            return Err(refuse("names no entity or terrain"));
        }
        if tile.entity.is_none() && !tile.properties.is_empty() {
            return Err(refuse("has properties but no entity to hold them"));
        }

        let terrain = tile.terrain.as_ref().map_or(Ok(0), |name| glossary.add_terrain(name, false));
        let terrain = terrain.map_err(|error| error.with_keys([key(index, symbol)]))?;
        let mut contents =
            FloorTile { entity: None, terrain, blocks: glossary.terrain_blocks(terrain), is_stairs: false };
        if let Some(kind) = tile.entity.clone() {
            if contents.blocks {
                return Err(refuse("puts an entity in terrain that blocks"));
            }
            check_kind(&kind, || key(index, symbol))?;
            contents.is_stairs = ["start", "exit"].iter().any(|stairs| kind.eq_ignore_ascii_case(stairs));
            if !contents.is_stairs {
                contents.blocks = tile.blocks.unwrap_or(false);
                let kind = EntityKind { kind, key: None, blocks: contents.blocks, properties: tile.properties.clone() };
                contents.entity = Some(glossary.add_entity(kind));
            }
        }
        legend.push((symbol, Cell::Floor(contents)));
    }
    Ok(legend)
}
