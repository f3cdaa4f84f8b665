//! A recipe's art, unpacked and checked, with the layers of all its rooms merged into one list.

use std::collections::{BTreeMap, HashMap};
use std::ops::Index;

use delvegen::recipe::{LegendEntry, Prefab};
use delvegen::{Error, Point, Recipe, Rect};

use super::cells::{FLIPS, Gid, MAX_CELLS};
use super::model::{ArtLayer, Look, Object, Part, Property, RoomArt, Shape, SharedArt, Sheet, damaged, from_table};

/// The most layers of all rooms together, counting those that are alike once.
const MOST_LAYERS: usize = 256;
/// Tiled keeps the top four bits of a tile's number for its flips.
const MOST_TILES: u64 = 1 << 27;
const TILE_SIZE: std::ops::RangeInclusive<u32> = 1..=1024;

/// A tile on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile {
    /// An index into [`Artwork::layers`].
    pub layer: u8,
    pub gid: Gid,
}

/// Stands for all the tiles of one place, bottom first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stack(u32);

/// Each different stack, once. The default one is empty.
pub(crate) struct Stacks {
    tiles: Vec<Vec<Tile>>,
    ids: HashMap<Vec<Tile>, Stack>,
}

impl Stacks {
    pub fn new() -> Self {
        Self { tiles: vec![Vec::new()], ids: HashMap::from([(Vec::new(), Stack(0))]) }
    }

    /// The tiles of all of them.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.tiles.iter().flatten().copied()
    }

    pub fn add(&mut self, tiles: &[Tile]) -> Stack {
        self.ids.get(tiles).copied().unwrap_or_else(|| {
            let stack = Stack(self.tiles.len() as u32);
            self.tiles.push(tiles.into());
            self.ids.insert(tiles.into(), stack);
            stack
        })
    }
}

impl Index<Stack> for Stacks {
    type Output = [Tile];

    fn index(&self, stack: Stack) -> &[Tile] {
        &self.tiles[stack.0 as usize]
    }
}

/// One layer of a level.
#[derive(Clone, PartialEq)]
pub(crate) struct LayerKind {
    pub look: Look,
    pub properties: Vec<Property>,
    pub has_tiles: bool,
}

impl LayerKind {
    fn matches(&self, layer: &ArtLayer) -> bool {
        self.look == layer.look && self.properties == layer.properties && self.has_tiles == layer.tiles.is_some()
    }
}

pub(crate) struct DrawnRoom {
    /// In tiles, from 0, 0.
    pub bounds: Rect,
    /// Where the prefab's map lies in that.
    pub map: Rect,
    pub parts: Vec<Part>,
    pub stacks: Vec<Stack>,
    /// Each with its layer.
    pub objects: Vec<(u8, Object)>,
    pub class: String,
    pub properties: Vec<Property>,
    /// The kind of each entity in its map, at its top left tile.
    pub entities: Vec<(Point, String)>,
    pub rotate: bool,
    pub mirror: bool,
}

impl DrawnRoom {
    pub fn index(&self, at: Point) -> Option<usize> {
        self.bounds.contains(at).then(|| (at.y * self.bounds.width + at.x) as usize)
    }

    pub fn part(&self, at: Point) -> Part {
        self.index(at).map_or(Part::Beyond, |index| self.parts[index])
    }

    pub fn stack(&self, at: Point) -> Stack {
        self.index(at).map_or(Stack::default(), |index| self.stacks[index])
    }
}

pub(crate) struct Artwork {
    pub shared: SharedArt,
    /// Bottom first. Each room's layers are among them, in the room's own order.
    pub layers: Vec<LayerKind>,
    pub rooms: Vec<DrawnRoom>,
    pub stacks: Stacks,
    by_name: BTreeMap<String, usize>,
}

impl Artwork {
    pub fn is_in(recipe: &Recipe) -> bool {
        recipe.prefab.iter().any(|prefab| !prefab.art.is_empty())
    }

    pub fn of(recipe: &Recipe) -> Result<Self, Error> {
        let shared: SharedArt = from_table(&recipe.art, "art")?;
        if !TILE_SIZE.contains(&shared.tile_size) {
            return Err(damaged("art", format!("its tiles are {} pixels wide", shared.tile_size)));
        }
        let tile_count: u64 = shared.sheets.iter().map(|sheet| u64::from(sheet.count)).sum();
        if tile_count > MOST_TILES {
            return Err(damaged("art", format!("its sheets have more than {MOST_TILES} tiles")));
        }
        let (mut drawn, mut layers) = (Vec::new(), Vec::new());
        for (index, prefab) in recipe.prefab.iter().enumerate().filter(|(_, prefab)| !prefab.art.is_empty()) {
            let key = format!("prefab[{index}].art");
            let art: RoomArt = from_table(&prefab.art, &key)?;
            check(&art, tile_count).map_err(|fault| damaged(&key, fault))?;
            merge(&mut layers, &art.layers);
            if layers.len() > MOST_LAYERS {
                let message = format!("the rooms have more than {MOST_LAYERS} different layers in all");
                let help = "give the layers that serve alike the same name and properties in every room";
                return Err(crate::invalid(message).with_keys([key]).with_help(help));
            }
            drawn.push((prefab, art));
        }
        let by_name = drawn.iter().enumerate().map(|(index, (prefab, _))| (prefab.name.clone(), index)).collect();
        let mut artwork = Self { shared, layers, rooms: Vec::new(), stacks: Stacks::new(), by_name };
        drawn.into_iter().for_each(|(prefab, art)| artwork.add(prefab, art));
        Ok(artwork)
    }

    /// The index of the room that the prefab of this name was drawn as.
    pub fn room_named(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied()
    }

    pub fn is_seen(&self, tile: Tile) -> bool {
        !self.layers[usize::from(tile.layer)].look.hidden
    }

    /// Whether a tile's picture covers its own place and no other.
    pub fn keeps_to_its_place(&self, tile: Tile) -> bool {
        let fits = |sheet: &Sheet| sheet.offset == [0, 0] && sheet.tile_size == [self.shared.tile_size; 2];
        let sheet = self.shared.find(tile.gid).map(|(sheet, _)| &self.shared.sheets[sheet]);
        self.layers[usize::from(tile.layer)].look.offset == [0, 0] && sheet.is_some_and(fits)
    }

    /// Whether two tiles lie this far apart in their sheet, as the pieces of one large picture do.
    pub fn are_apart_by(&self, from: Gid, to: Gid, step: Point) -> bool {
        let Some((sheet, _)) = self.shared.find(from) else { return false };
        let columns = i64::from(self.shared.sheets[sheet].columns);
        let apart = i64::from(to & !FLIPS) - i64::from(from & !FLIPS);
        let step = i64::from(step.y) * columns + i64::from(step.x);
        columns > 0 && (apart == step || from & FLIPS != 0 && apart == -step)
    }

    fn add(&mut self, prefab: &Prefab, art: RoomArt) {
        let places = places(&self.layers, &art.layers);
        let mut tiles = Vec::new();
        let stack = |index: usize| {
            tiles.clear();
            let gids = art.layers.iter().map(|layer| layer.tiles.as_ref().map_or(0, |cells| cells.0[index]));
            tiles.extend(places.iter().zip(gids).filter(|&(_, gid)| gid != 0).map(|(&layer, gid)| Tile { layer, gid }));
            self.stacks.add(&tiles)
        };
        let stacks = (0..art.parts.len()).map(stack).collect();
        let objects = art.layers.into_iter().zip(places);
        let objects = objects.flat_map(|(layer, place)| layer.objects.into_iter().map(move |object| (place, object)));
        let [x, y, width, height] = art.map;
        let kind = |symbol: char| match prefab.legend.get(&symbol)? {
            LegendEntry::Entity(kind) => Some(kind.clone()),
            LegendEntry::Detailed(tile) => tile.entity.clone(),
            _ => None,
        };
        let entities = prefab.map.lines().zip(y..).flat_map(|(row, y)| {
            row.chars().zip(x..).filter_map(move |(symbol, x)| Some((Point::new(x, y), kind(symbol)?)))
        });
        self.rooms.push(DrawnRoom {
            bounds: Rect::new(0, 0, art.size[0] as i32, art.size[1] as i32),
            map: Rect::new(x, y, width, height),
            parts: art.parts.bytes().filter_map(Part::from_code).collect(),
            stacks,
            objects: objects.collect(),
            class: art.class,
            properties: art.properties,
            entities: entities.collect(),
            rotate: prefab.rotate,
            mirror: prefab.mirror,
        });
    }
}

impl SharedArt {
    /// Each sheet, with the number of its first tile.
    pub fn numbered(&self) -> impl Iterator<Item = (Gid, &Sheet)> {
        self.sheets
            .iter()
            .scan(1, |next: &mut Gid, sheet| Some((std::mem::replace(next, next.saturating_add(sheet.count)), sheet)))
    }

    /// The first number that no sheet has.
    pub fn next_gid(&self) -> Gid {
        self.numbered().last().map_or(1, |(first, sheet)| first.saturating_add(sheet.count))
    }

    /// The index of a tile's sheet, and its id there.
    pub fn find(&self, gid: Gid) -> Option<(usize, u32)> {
        self.numbered().enumerate().find_map(|(index, (first, sheet))| {
            (gid & !FLIPS).checked_sub(first).filter(|&id| id < sheet.count).map(|id| (index, id))
        })
    }
}

/// Refuses what no reader makes, so that the rest need not look out for it.
fn check(art: &RoomArt, tile_count: u64) -> Result<(), &'static str> {
    let cells = u64::from(art.size[0]) * u64::from(art.size[1]);
    let tiles = || art.layers.iter().filter_map(|layer| layer.tiles.as_ref());
    let objects = || art.layers.iter().flat_map(|layer| &layer.objects);
    let pictures = objects().filter_map(|object| if let Shape::Tile(gid) = object.shape { Some(gid) } else { None });
    let mut gids = tiles().flat_map(|cells| cells.0.iter().copied()).chain(pictures);
    if !(1..=MAX_CELLS as u64).contains(&cells) || art.map.iter().any(|side| side.unsigned_abs() > MAX_CELLS as u32) {
        Err("its size is out of range")
    } else if art.parts.len() as u64 != cells || art.parts.bytes().any(|code| Part::from_code(code).is_none()) {
        Err("its `parts` do not cover it")
    } else if tiles().any(|layer| layer.0.len() as u64 != cells) {
        Err("a layer does not cover it")
    } else if gids.any(|gid| u64::from(gid & !FLIPS) > tile_count) {
        Err("it has a tile that is in no sheet")
    } else {
        Ok(())
    }
}

/// Whether it matters what lies above and below a layer.
fn is_drawn(layer: &ArtLayer) -> bool {
    layer.tiles.is_some() || layer.objects.iter().any(|object| matches!(object.shape, Shape::Tile(_)))
}

/// Adds to `all` whatever it lacks to hold a room's layers in their order.
fn merge(all: &mut Vec<LayerKind>, layers: &[ArtLayer]) {
    let mut next = 0;
    for layer in layers {
        let from = if is_drawn(layer) { next } else { 0 };
        let place = all[from..].iter().position(|kind| kind.matches(layer)).map(|place| from + place);
        let place = place.unwrap_or_else(|| {
            let (look, properties) = (layer.look.clone(), layer.properties.clone());
            let place = if is_drawn(layer) { next } else { all.len() };
            all.insert(place, LayerKind { look, properties, has_tiles: layer.tiles.is_some() });
            place
        });
        if is_drawn(layer) {
            next = place + 1;
        }
    }
}

/// Where each of a room's layers is among `all`, into which they were merged.
fn places(all: &[LayerKind], layers: &[ArtLayer]) -> Vec<u8> {
    let mut next = 0;
    let place = |layer: &ArtLayer| {
        let from = if is_drawn(layer) { next } else { 0 };
        let place = from + all[from..].iter().position(|kind| kind.matches(layer)).unwrap_or(0);
        if is_drawn(layer) {
            next = place + 1;
        }
        place as u8
    };
    layers.iter().map(place).collect()
}
