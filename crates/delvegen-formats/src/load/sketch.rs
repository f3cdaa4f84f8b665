//! A room gathered from the layers of a Tiled map, and written as a prefab's `map` and `legend`.

use std::collections::BTreeMap;

use delvegen::recipe::limits::PREFAB_SIDE;
use delvegen::recipe::{LegendEntry, LegendTile, Properties};
use delvegen::{Error, Point};

use super::invalid;
use super::screen::MAX_TILES;

pub(super) type Legend = BTreeMap<char, LegendEntry>;

/// What a tile is made of. Where layers differ, the later of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Floor,
    Wall,
    Door,
}

impl Part {
    /// The part that a class or a layer's name stands for.
    pub fn named(word: &str) -> Option<Self> {
        match word.trim().to_lowercase().as_str() {
            "floor" | "floors" | "ground" => Some(Self::Floor),
            "wall" | "walls" => Some(Self::Wall),
            "door" | "doors" => Some(Self::Door),
            _ => None,
        }
    }
}

/// What a tile or an object says about the tiles that it covers.
#[derive(Clone, Debug, Default)]
pub(super) struct Meaning {
    pub part: Option<Part>,
    pub contents: LegendTile,
}

impl Meaning {
    /// Takes `entity`, `terrain` and `blocks` out of the properties, and leaves the rest to the entity.
    pub fn new(part: Option<Part>, entity: Option<String>, mut properties: Properties) -> Result<Self, Error> {
        let mut text = |name: &str| {
            let value = properties.remove(name).map(serde_json::from_value::<String>).transpose();
            value.map(|text| text.filter(|text| !text.is_empty())).map_err(|_| wrong_type(name, "string"))
        };
        let (entity, terrain) = (text("entity")?.or(entity), text("terrain")?);
        let blocks =
            properties.remove("blocks").map(|value| value.as_bool().ok_or_else(|| wrong_type("blocks", "bool")));
        let part = part.or(terrain.as_ref().map(|_| Part::Floor));
        Ok(Self {
            part,
            contents: LegendTile { entity, terrain, blocks: blocks.transpose()?, properties, ..LegendTile::default() },
        })
    }

    pub fn is_decoration(&self) -> bool {
        self.part.is_none() && self.contents.entity.is_none()
    }
}

fn wrong_type(property: &str, wanted: &str) -> Error {
    invalid(format!("the property {property:?} is not a {wanted}")).with_help("change its type in Tiled")
}

pub(super) fn too_large() -> Error {
    invalid(format!("the room is larger than the limit of {PREFAB_SIDE} x {PREFAB_SIDE} tiles"))
}

#[derive(Default)]
pub(super) struct Sketch {
    squares: BTreeMap<Point, Meaning>,
    /// The least and the greatest x and y so far.
    corners: Option<(Point, Point)>,
    /// How many squares were drawn, counting each time. A few bytes of XML can make a box that covers them all.
    drawn: u64,
    /// The first fault in what stands in the room. It matters only once there is a room.
    fault: Option<Error>,
}

impl Sketch {
    pub fn note(&mut self, fault: Error) {
        self.fault.get_or_insert(fault);
    }

    /// Counts work, in squares drawn, against the limit.
    pub fn spend(&mut self, squares: u64) -> Result<(), Error> {
        self.drawn += squares;
        if self.drawn > MAX_TILES {
            return Err(invalid(format!("the layers and objects cover more than {MAX_TILES} tiles in all")));
        }
        Ok(())
    }

    pub fn draw(&mut self, at: Point, meaning: &Meaning) -> Result<(), Error> {
        let (low, high) = self.corners.unwrap_or((at, at));
        let (low, high) =
            (Point::new(low.x.min(at.x), low.y.min(at.y)), Point::new(high.x.max(at.x), high.y.max(at.y)));
        if high.x.abs_diff(low.x).max(high.y.abs_diff(low.y)) as usize >= PREFAB_SIDE {
            return Err(too_large());
        }
        self.corners = Some((low, high));
        self.spend(1)?;

        let square = self.squares.entry(at).or_default();
        square.part = square.part.max(meaning.part);
        let (old, new) = (&mut square.contents, &meaning.contents);
        if new.terrain.is_some() {
            old.terrain.clone_from(&new.terrain);
            if old.entity.is_none() {
                old.blocks = new.blocks;
            }
        }
        match (&old.entity, &new.entity) {
            (Some(first), Some(second)) => {
                let fault = invalid(format!("{first:?} and {second:?} both stand on the tile {at}"));
                self.note(fault.with_help("move one of them"));
            }
            (None, Some(_)) => *old = LegendTile { terrain: old.terrain.take(), ..new.clone() },
            (_, None) => {}
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(String, Legend), Error> {
        let parts = [(Part::Floor, "no floor"), (Part::Wall, "no wall"), (Part::Door, "no door mark")];
        let lacks = parts.iter().filter(|(part, _)| !self.squares.values().any(|square| square.part == Some(*part)));
        let lacks: Vec<&str> = lacks.map(|&(_, lack)| lack).collect();
        let Some((low, high)) = self.corners.filter(|_| lacks.is_empty()) else {
            return Err(invalid(format!("the room has {}", lacks.join(", ")))
                .with_help("name the layers \"floor\", \"walls\" and \"doors\", or give their tiles those classes"));
        };
        self.fault.map_or(Ok(()), Err)?;

        let mut symbols = ('a'..='z').chain('0'..='9').chain('\u{4E00}'..='\u{9FFF}').chain('\u{20000}'..);
        let mut known: BTreeMap<String, char> = BTreeMap::new();
        let (mut map, mut legend) = (String::new(), Legend::new());
        let mut squares = self.squares;
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let at = Point::new(x, y);
                let Meaning { part, contents } = squares.remove(&at).unwrap_or_default();
                if let Some(kind) = contents.entity.as_ref().filter(|_| part != Some(Part::Floor)) {
                    return Err(invalid(format!("{kind:?} stands on the tile {at}, which is not floor")));
                }
                map.push(match part {
                    None => ' ',
                    Some(Part::Wall) => '#',
                    Some(Part::Door) => 'D',
                    Some(Part::Floor) if contents == LegendTile::default() => '.',
                    Some(Part::Floor) => *known.entry(format!("{contents:?}")).or_insert_with(|| {
                        let symbol = symbols.next().unwrap_or_default();
                        legend.insert(symbol, LegendEntry::Detailed(contents));
                        symbol
                    }),
                });
            }
            map.truncate(map.trim_end_matches(' ').len());
            map.push('\n');
        }
        Ok((map, legend))
    }
}
