//! Enters kinds of terrain and entity into the glossary.

use super::{EntityKind, Glossary, TerrainKind, Tile};
use crate::Error;

/// The terrain layer has one byte a tile, and 0 means none.
const MAX_TERRAIN_KINDS: usize = 255;

const USUAL_SYMBOLS: [(&str, char); 19] = [
    ("floorboards", '-'),
    ("flagstones", '`'),
    ("marble", '·'),
    ("straw", '"'),
    ("blue_rug", '≈'),
    ("mycelium", '∴'),
    ("bone_dust", '¨'),
    ("water", '~'),
    ("lava", '^'),
    ("grass", ','),
    ("rubble", ':'),
    ("carpet", '='),
    ("pit", '_'),
    ("ice", '*'),
    ("chasm", '_'),
    ("bridge", '='),
    ("bridge", '≠'),
    ("shallows", ';'),
    ("cinders", '∵'),
];

impl Glossary {
    /// The code in the terrain layer of the kind with this name.
    pub fn terrain_code(&self, name: &str) -> Option<u8> {
        self.terrain.iter().position(|kind| kind.name == name).map(|index| index as u8 + 1)
    }

    /// Whether the terrain with this code, or none for 0, blocks.
    pub fn terrain_blocks(&self, code: u8) -> bool {
        code.checked_sub(1).is_some_and(|index| self.terrain[usize::from(index)].blocks)
    }

    /// Enters every `[[terrain]]`, whatever its levels, so that codes hold from floor to floor.
    pub fn add_recipe_terrain(&mut self) -> Result<(), Error> {
        let recipe = self.recipe.clone();
        for (index, terrain) in recipe.terrain.iter().enumerate() {
            let key = |field: &str| format!("terrain[{index}].{field}");
            let name = &terrain.name;
            for (earlier, other) in recipe.terrain[..index].iter().enumerate() {
                let symbols = terrain.symbol.zip(other.symbol);
                let (field, fault) = if other.name != *name {
                    ("symbol", symbols.is_some_and(|(a, b)| a == b).then_some("shares its symbol with other terrain"))
                } else if other.blocks != terrain.blocks {
                    ("blocks", Some("blocks in one table and not in another"))
                } else if other.crossed_with != terrain.crossed_with {
                    ("crossed_with", Some("is not crossed with the same key in both of its tables"))
                } else {
                    ("symbol", symbols.is_some_and(|(a, b)| a != b).then_some("has two symbols"))
                };
                if let Some(fault) = fault {
                    return Err(Error::invalid(key(field), format!("{name:?} {fault}"))
                        .with_keys([format!("terrain[{earlier}].{field}")]));
                }
            }
            if let Some(symbol) = terrain.symbol.filter(|&symbol| is_reserved(symbol)) {
                return Err(Error::invalid(key("symbol"), format!("{symbol:?} cannot stand for terrain"))
                    .with_help("choose a visible character other than #, ., + and D"));
            }
            self.add_terrain(name, terrain.blocks).map_err(|error| error.with_keys([key("name")]))?;
        }
        for (index, terrain) in recipe.terrain.iter().enumerate() {
            for (field, name) in terrain.companions() {
                self.add_terrain(name, false)
                    .map_err(|error| error.with_keys([format!("terrain[{index}].{field}")]))?;
            }
        }
        Ok(())
    }

    /// The code of the terrain with this name. `blocks` counts only if the kind is new.
    pub fn add_terrain(&mut self, name: &str, blocks: bool) -> Result<u8, Error> {
        if let Some(code) = self.terrain_code(name) {
            return Ok(code);
        }
        let Some(symbol) = self.symbol_for(name).filter(|_| self.terrain.len() < MAX_TERRAIN_KINDS) else {
            let message = format!("{name:?} is one kind of terrain too many: the limit is {MAX_TERRAIN_KINDS}");
            return Err(Error::new(crate::ErrorKind::Invalid, message));
        };
        let mut tables = self.recipe.terrain.iter().filter(|terrain| terrain.name == name);
        let crossed_with = tables.find_map(|terrain| terrain.crossed_with.clone());
        self.terrain.push(TerrainKind { name: name.into(), symbol, blocks, crossed_with });
        Ok(self.terrain.len() as u8)
    }

    fn symbol_for(&self, name: &str) -> Option<char> {
        let tables = || self.recipe.terrain.iter();
        let chosen = tables().filter(|terrain| terrain.name == name).find_map(|terrain| terrain.symbol);
        let usual = USUAL_SYMBOLS.iter().filter(|(known, _)| *known == name).map(|&(_, symbol)| symbol);
        let spare = "%;&-'`".chars().chain('a'..='z').chain('\u{100}'..='\u{2AF}');
        let is_unused = |&symbol: &char| {
            self.terrain.iter().all(|kind| kind.symbol != symbol) && tables().all(|table| table.symbol != Some(symbol))
        };
        chosen.or_else(|| usual.chain(spare).find(is_unused))
    }

    /// The index of this kind of entity, which is added unless it was added lately.
    pub fn add_entity(&mut self, kind: EntityKind) -> u32 {
        // Twins do no harm, and a full search would be quadratic in the number of kinds.
        let recent = self.entities.iter().enumerate().rev().take(64).find(|(_, known)| **known == kind);
        recent.map(|(index, _)| index as u32).unwrap_or_else(|| {
            self.entities.push(kind);
            self.entities.len() as u32 - 1
        })
    }
}

/// Refuses a kind of entity, at this key of the recipe, that a game would take for a lock's key.
pub(crate) fn check_kind(kind: &str, key: impl FnOnce() -> String) -> Result<(), Error> {
    if kind != "key" {
        return Ok(());
    }
    Err(Error::invalid(key(), "the kind \"key\" is for the keys of locks, which are placed for you")
        .with_help("set locks.count or add a [[key]], or choose another name, such as \"small_key\""))
}

fn is_reserved(symbol: char) -> bool {
    symbol.is_whitespace() || symbol.is_control() || Tile::ALL.iter().any(|tile| tile.symbol() == symbol)
}
