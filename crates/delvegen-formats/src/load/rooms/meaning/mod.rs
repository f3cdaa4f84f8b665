//! Works out what each tile of a drawn room is, by its `read` table.

mod doors;
mod entities;
mod selector;
mod shape;
mod sketch;
mod table;
mod written;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use delvegen::recipe::Prefab;
use delvegen::recipe::limits::PREFAB_SIDE;
use delvegen::{Error, Point, Rect};

use self::entities::{Entity, facing};
pub(super) use self::selector::NamePattern;
use self::selector::Thing;
use self::shape::Outline;
pub(super) use self::shape::turned;
use self::sketch::{Sketch, too_large};
pub(super) use self::table::Table;
use self::table::{Meaning, Part};
use super::drawn::{Content, Drawn, Layer, overlaid};
use crate::art::cells::{FLIPS, Gid};
use crate::art::model::{self, Object, Shape};
use crate::invalid;

/// A room whose tiles have their meanings.
#[derive(Default)]
pub(super) struct Interpreted {
    sketch: Sketch,
    /// The tiles of the prefab's `map`.
    pub area: Rect,
    /// The objects that are doors, each by its layer's index and its own.
    pub door_objects: BTreeSet<[usize; 2]>,
    /// Whether an entity covers several tiles.
    pub has_large_entity: bool,
    /// What was not read just as it was drawn.
    pub notes: Vec<String>,
}

/// How much of the floor an entity takes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// All that its object covers.
    Whole,
    /// The tile under its middle.
    Middle,
}

/// A door object, which finds its place once the walls are known.
struct Door {
    index: [usize; 2],
    tiles: Vec<Point>,
    middle: Point,
    meaning: Meaning,
}

struct Interpreter<'a> {
    drawn: &'a Drawn,
    table: &'a Table,
    extent: Extent,
    sketch: Sketch,
    doors: Vec<Door>,
    entities: Vec<Entity>,
}

pub(super) fn interpret(drawn: &Drawn, table: &Table, extent: Extent) -> Result<Interpreted, Error> {
    let mut it =
        Interpreter { drawn, table, extent, sketch: Sketch::default(), doors: Vec::new(), entities: Vec::new() };
    drawn.layers.iter().enumerate().try_for_each(|(index, layer)| it.add_layer(index, layer))?;
    let Interpreter { mut sketch, doors, entities, .. } = it;
    sketch.fill_places(table, drawn.frame)?;
    sketch.bounds()?;

    let (mut door_objects, mut notes) = (BTreeSet::new(), Vec::new());
    for door in doors {
        sketch.spend(door.tiles.len() as u64 * PREFAB_SIDE as u64)?;
        let tiles = doors::snapped(&sketch, &door.tiles);
        if tiles.is_empty() {
            notes.push(format!("the door at {} is only art, as it is in no wall or gap and near none", door.middle));
            continue;
        }
        tiles.into_iter().for_each(|at| _ = sketch.draw(at, &door.meaning));
        door_objects.insert(door.index);
    }
    doors::deepen(&mut sketch);
    let has_large_entity = entities.iter().any(Entity::is_large);
    notes.extend(entities::place(&mut sketch, entities));
    Ok(Interpreted { area: sketch.bounds()?, sketch, door_objects, has_large_entity, notes })
}

impl<'a> Interpreter<'a> {
    fn add_layer(&mut self, index: usize, layer: &'a Layer) -> Result<(), Error> {
        let drawn = self.drawn;
        match &layer.content {
            Content::Tiles(tiles) | Content::AutoTiles(tiles) => {
                let fills_layer = matches!(layer.content, Content::Tiles(_));
                self.add_cells(tiles, |gid| Thing { fills_layer, ..tile(drawn, layer, gid) })
            }
            Content::IntGrid(cells, names) => self.add_cells(cells, |value| Thing {
                layer: &layer.names,
                fills_layer: value != 0,
                classes: names.get(&value).into_iter().flatten().map(String::as_str).collect(),
                value: Some(value),
                ..Thing::default()
            }),
            Content::Objects(objects) => {
                let mut objects = objects.iter().enumerate();
                objects.try_for_each(|(own, (object, tags))| self.add_object([index, own], layer, object, tags))
            }
            Content::Picture(_) => Ok(()),
        }
    }

    /// Adds tiles or IntGrid values, and works out each one's meaning once.
    fn add_cells(&mut self, cells: &[(Point, u32)], thing: impl Fn(u32) -> Thing<'a>) -> Result<(), Error> {
        let mut meanings = BTreeMap::new();
        for &(at, gid) in cells {
            let number = gid & !FLIPS;
            let (meaning, is_drawn) = match meanings.entry(number) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let thing = thing(number);
                    new.insert((self.table.meaning(&thing)?, thing.value != Some(0)))
                }
            };
            if meaning.is_ignored {
                continue;
            }
            self.sketch.spend(1)?;
            self.sketch.draw(at, meaning).is_drawn |= *is_drawn;
            if meaning.entity.is_some() {
                let facing = facing(meaning.properties.get("facing"), gid, 0.0);
                self.entities.push(Entity { at, footprint: None, facing, meaning: meaning.clone() });
            }
        }
        Ok(())
    }

    fn add_object(&mut self, index: [usize; 2], layer: &Layer, object: &Object, tags: &[String]) -> Result<(), Error> {
        let mut thing = match object.shape {
            // A note to the designer.
            Shape::Text(_) => return Ok(()),
            Shape::Tile(gid) => tile(self.drawn, layer, gid),
            _ => Thing { layer: &layer.names, properties: layer.properties.clone(), ..Thing::default() },
        };
        let classes = std::iter::once(&object.class).chain(tags).filter(|class| !class.is_empty());
        thing.classes.splice(0..0, classes.map(String::as_str));
        (thing.name, thing.fills_layer) = (Some(object.name.as_str()), true);
        thing.properties = overlaid(&thing.properties, &object.properties);
        let meaning = self.table.meaning(&thing)?;

        let outline = Outline::of(object, self.drawn.tile_size);
        let middle = outline.middle();
        if meaning.part == Some(Part::Door) {
            // Without a table, a point is a door of one tile even if it was snapped to the grid's lines.
            let touched = outline.touched().filter(|_| self.table.gives(Part::Door) || !is_on_corner(&outline));
            let tiles = touched.map_or_else(|| self.covered(&outline), Ok)?;
            self.doors.push(Door { index, tiles, middle, meaning });
            return Ok(());
        }
        let is_whole = meaning.entity.is_none() || self.extent == Extent::Whole;
        if meaning.part.is_some() || (meaning.blocks == Some(true) && is_whole) {
            self.covered(&outline)?.into_iter().for_each(|at| _ = self.sketch.draw(at, &meaning));
        }
        if meaning.entity.is_some() {
            let gid = if let Shape::Tile(gid) = object.shape { gid } else { 0 };
            let facing = match object.properties.iter().find(|property| property.name == "facing") {
                Some(own) => facing(Some(&own.value), 0, 0.0),
                None => facing(meaning.properties.get("facing"), gid, object.rotation),
            };
            self.entities.push(Entity {
                at: middle,
                footprint: is_whole.then(|| outline.footprint()),
                facing,
                meaning,
            });
        }
        Ok(())
    }

    /// The tiles that an outline covers, which are at least one.
    fn covered(&mut self, outline: &Outline) -> Result<Vec<Point>, Error> {
        if outline.length() > PREFAB_SIDE as f64 {
            return Err(too_large());
        }
        self.sketch.spend(outline.cost())?;
        let tiles: Vec<_> = outline.tiles().collect();
        self.sketch.spend(tiles.len() as u64)?;
        Ok(if tiles.is_empty() { vec![outline.middle()] } else { tiles })
    }
}

fn is_on_corner(outline: &Outline) -> bool {
    outline.touched().is_some_and(|tiles| tiles.len() == 4)
}

fn tile<'a>(drawn: &'a Drawn, layer: &'a Layer, gid: Gid) -> Thing<'a> {
    let (tileset, id) = drawn.tile(gid);
    Thing {
        layer: &layer.names,
        classes: tileset.classes(id).collect(),
        tile: Some((tileset, id)),
        properties: overlaid(&layer.properties, tileset.details(id).map_or(&[], |tile| &tile.properties)),
        ..Thing::default()
    }
}

impl Interpreted {
    /// Gives the prefab its `map`, and adds to its `legend`.
    pub fn write(&self, prefab: &mut Prefab) -> Result<(), Error> {
        prefab.map = written::map(&self.sketch, self.area, &mut prefab.legend);
        if !self.sketch.squares.values().any(|square| square.part == Some(Part::Floor)) {
            return Err(invalid("nothing is read as floor")
                .with_help("say what is floor in the prefab's `read` table, or name a layer or a class \"floor\""));
        }
        // The core drops blank rows, which would push the pieces together.
        if let Some(row) = prefab.map.lines().position(str::is_empty) {
            return Err(invalid(format!(
                "the room is in pieces, as nothing is read in row {}",
                self.area.y + row as i32
            ))
            .with_help("name what is not the room in `read.outside` or `read.ignore`"));
        }
        Ok(())
    }

    pub fn doors(&self) -> Vec<Point> {
        self.sketch.tiles_of(Part::Door)
    }

    /// What the art shows at a tile.
    pub fn part(&self, at: Point) -> model::Part {
        let Some(square) = self.sketch.squares.get(&at) else { return model::Part::Outside };
        match square.part {
            None | Some(Part::Outside) => model::Part::Outside,
            Some(Part::Wall) => model::Part::Wall,
            Some(Part::Door) => model::Part::Door,
            Some(Part::Floor) if square.is_taken || square.is_blocked || square.terrain.is_some() => model::Part::Taken,
            Some(Part::Floor) => model::Part::Floor,
        }
    }
}
