//! The keys of a lake's or a river's table: checked, and with their defaults.

use crate::Error;
use crate::dungeon::Glossary;
use crate::recipe::{Pattern, Span, Terrain};

const USUAL_SIZE: Span<u32> = Span::new(120, 300);
const USUAL_RIVER_WIDTH: Span<u32> = Span::new(2, 4);
const USUAL_SHALLOWS_WIDTH: Span<u32> = Span::new(1, 2);
const USUAL_SAVING: u32 = 20;

#[derive(Clone, Debug)]
pub(in crate::furnish) struct LakeRule {
    pub(super) pattern: Pattern,
    pub(super) code: u8,
    pub(super) blocks: bool,
    /// Whether some player can walk on it, if only with an item.
    pub(super) is_passable: bool,
    pub(super) has_regions: bool,
    pub(super) coverage: f64,
    pub(super) scale: f64,
    pub(super) count: Option<Span<u32>>,
    pub(super) size: Span<u32>,
    pub(super) width: Span<u32>,
    pub(super) shallows: Option<u8>,
    pub(super) shallows_width: Span<u32>,
    /// Every body that blocks has one.
    pub(super) bridge: Option<u8>,
    pub(super) bridge_saves: u32,
}

impl LakeRule {
    /// The glossary must have the recipe's terrain.
    pub fn new(table: &Terrain, glossary: &mut Glossary) -> Result<Self, Error> {
        let code_of = |name: Option<&str>| glossary.terrain_code(name?);
        let (shallows, bridge) = (code_of(table.shallows_name()), code_of(table.bridge_name()));
        Ok(Self {
            pattern: table.pattern,
            code: glossary.add_terrain(&table.name, table.blocks)?,
            blocks: table.blocks,
            is_passable: !table.blocks || table.crossed_with.is_some(),
            has_regions: !table.regions.is_empty(),
            coverage: table.coverage,
            scale: table.scale,
            count: table.count,
            size: table.size.unwrap_or(USUAL_SIZE),
            width: table.width.unwrap_or(USUAL_RIVER_WIDTH),
            shallows,
            shallows_width: table.shallows_width.unwrap_or(USUAL_SHALLOWS_WIDTH),
            bridge,
            bridge_saves: table.bridge_saves.unwrap_or(USUAL_SAVING),
        })
    }

    /// Refuses shallows or a bridge that could not lie beside the table's own terrain.
    pub fn check(tables: &[Terrain], index: usize) -> Result<(), Error> {
        let table = &tables[index];
        for (field, name) in table.companions() {
            let key = format!("terrain[{index}].{field}");
            if let Some(other) = tables.iter().position(|other| other.name == name && other.blocks) {
                return Err(Error::invalid(key, format!("{name:?} blocks, so nobody could walk on it"))
                    .with_keys([format!("terrain[{other}].blocks")])
                    .with_help(format!("set {field} to the name of terrain that does not block")));
            }
        }
        let is_laid = |name: &String| *name == table.name || table.companions().any(|(_, laid)| laid == name);
        for (other, apart) in tables.iter().enumerate().filter(|(_, other)| is_laid(&other.name)) {
            if let Some(name) = apart.away_from.iter().find(|name| is_laid(name)) {
                let message = format!("{:?} cannot keep away from {name:?}, as one table lays both", apart.name);
                return Err(Error::invalid(format!("terrain[{other}].away_from"), message)
                    .with_keys([format!("terrain[{index}]")])
                    .with_help("remove that name, or give the shallows or the bridge another"));
            }
        }
        Ok(())
    }
}
