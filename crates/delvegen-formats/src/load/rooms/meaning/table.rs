//! A `read` table, which gives each thing in a room its meaning.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::recipe::{self, DoorKind, LegendTile, OneOrMore, PrefabTile, Properties, Reading, nearest};
use delvegen::{Error, Warning};

use super::selector::{Closeness, Place, Selector, Thing};
use crate::invalid;
use crate::load::rooms::drawn::words;

/// What a tile is made of. Where things on one tile differ, the later of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Floor,
    Outside,
    Wall,
    Door,
}

/// What a thing says about the tiles that it covers.
#[derive(Clone, Debug, Default)]
pub(super) struct Meaning {
    pub is_ignored: bool,
    pub part: Option<Part>,
    pub terrain: Option<String>,
    pub entity: Option<String>,
    pub blocks: Option<bool>,
    /// What the legend says of a door, if it says anything.
    pub door: Option<Box<LegendTile>>,
    /// Those that are left for an entity.
    pub properties: Properties,
}

pub(in crate::load::rooms) struct Table {
    parts: Vec<(Part, Selector)>,
    blocks: Vec<Selector>,
    ignore: Vec<Selector>,
    terrain: Vec<(String, Selector)>,
    entity: Vec<(String, Selector)>,
    kinds: Vec<(DoorKind, Selector)>,
}

impl Table {
    /// The table whose own key is `key`, as in `prefab[0].read`.
    pub fn new(reading: &Reading, key: &str) -> Result<Self, Error> {
        let compile = |name: &str, list: &OneOrMore<recipe::Selector>, takes_places: bool| {
            let key = format!("{key}.{name}");
            let one = |written| match Selector::new(key.clone(), written)? {
                selector if selector.place().is_some() && !takes_places => {
                    let error = invalid("only `floor`, `wall`, `door` and `outside` take this word");
                    Err(error.with_help("for a layer of that name, write { layer = \"...\" }"))
                }
                selector => Ok(selector),
            };
            list.0.iter().map(one).collect::<Result<Vec<_>, Error>>().map_err(|error| error.with_keys([&key]))
        };
        let by_kind = |name: &str, kinds: &BTreeMap<String, OneOrMore<recipe::Selector>>| {
            let mut all = Vec::new();
            for (kind, list) in kinds {
                all.extend(compile(&format!("{name}.{kind}"), list, false)?.into_iter().map(|it| (kind.clone(), it)));
            }
            Ok::<_, Error>(all)
        };
        let mut parts = Vec::new();
        for (part, name, list) in [
            (Part::Floor, "floor", &reading.floor),
            (Part::Outside, "outside", &reading.outside),
            (Part::Wall, "wall", &reading.wall),
            (Part::Door, "door", &reading.door),
        ] {
            parts.extend(compile(name, list, true)?.into_iter().map(|selector| (part, selector)));
        }
        let mut kinds = Vec::new();
        for (name, selector) in by_kind("kinds", &reading.kinds)? {
            kinds.push((door_kind(&name).map_err(|error| error.with_keys([&selector.key]))?, selector));
        }
        Ok(Self {
            parts,
            kinds,
            blocks: compile("blocks", &reading.blocks, false)?,
            ignore: compile("ignore", &reading.ignore, false)?,
            terrain: by_kind("terrain", &reading.terrain)?,
            entity: by_kind("entity", &reading.entity)?,
        })
    }

    /// The part that the table gives to the tiles in this place.
    pub(super) fn part_at(&self, place: Place) -> Option<Part> {
        self.parts.iter().filter(|(_, selector)| selector.place() == Some(place)).map(|(part, _)| *part).max()
    }

    /// Whether the table says what this part is, so that its usual names do not.
    pub(super) fn gives(&self, part: Part) -> bool {
        self.parts.iter().any(|(given, selector)| *given == part && selector.place().is_none())
    }

    pub(super) fn meaning(&self, thing: &Thing<'_>) -> Result<Meaning, Error> {
        let any = |list: &[Selector]| list.iter().filter_map(|selector| selector.selects(thing)).max();
        let (part, terrain, entity) =
            (closest(&self.parts, thing), closest(&self.terrain, thing), closest(&self.entity, thing));
        let kinds = self.kinds.iter().filter_map(|(kind, selector)| Some((selector.selects(thing)?, *kind)));
        let (closeness, kinds): (Vec<_>, Vec<_>) = kinds.unzip();
        let part = part.max(closeness.into_iter().max().map(|closeness| (closeness, &Part::Door)));
        let blocks = any(&self.blocks);
        let others = [part.map(|it| it.0), terrain.map(|it| it.0), entity.map(|it| it.0), blocks];
        if any(&self.ignore).is_some_and(|ignore| Some(ignore) >= others.into_iter().max().flatten()) {
            return Ok(Meaning { is_ignored: true, ..Meaning::default() });
        }

        let mut properties: Properties =
            thing.properties.iter().map(|it| (it.name.clone(), it.value.clone())).collect();
        let mut text = |name: &str| {
            let value = properties.remove(name).map(serde_json::from_value::<String>).transpose();
            value.map(|text| text.filter(|text| !text.is_empty())).map_err(|_| wrong_type(name, "string"))
        };
        let terrain = terrain.map(|(_, name)| name.clone()).or(text("terrain")?);
        let mut entity = entity.map(|(_, kind)| kind.clone()).or(text("entity")?);
        let own_blocks = properties.remove("blocks").map(|it| it.as_bool().ok_or_else(|| wrong_type("blocks", "bool")));
        // A collider may lie over a wall as well, so only a tile that the table calls blocking is floor by that.
        let is_floor = terrain.is_some() || (blocks.is_some() && thing.name.is_none());
        let blocks = blocks.map(|_| true).or(own_blocks.transpose()?);

        let part = part.map(|(_, part)| *part).or_else(|| self.usual_part(thing));
        if let Some(name) = thing.name {
            let (class, name) = (thing.classes.first().copied(), Some(name).filter(|name| !name.is_empty()));
            if let (Some(_), Some(name)) = (class, name) {
                properties.entry("name".into()).or_insert_with(|| name.into());
            }
            if part.is_none() && terrain.is_none() {
                entity = entity.or(class.or(name).map(str::to_owned));
            }
        }
        let part = part.or(is_floor.then_some(Part::Floor));
        let door = if part == Some(Part::Door) { door(&properties, kinds)? } else { None };
        Ok(Meaning { is_ignored: false, part, terrain, entity, blocks, door, properties })
    }

    /// The part that a thing's class, name or layer stands for with no table.
    fn usual_part(&self, thing: &Thing<'_>) -> Option<Part> {
        let named = |word: &str| match word.trim().to_lowercase().as_str() {
            "floor" | "floors" | "ground" => Some(Part::Floor),
            "wall" | "walls" => Some(Part::Wall),
            "door" | "doors" => Some(Part::Door),
            _ => None,
        };
        let usual = |word: &str| named(word).filter(|&part| !self.gives(part));
        let by_class = thing.classes.iter().find_map(|class| usual(class));
        // An object with a class of its own is an entity, whatever its layer.
        if thing.name.is_some() && !thing.classes.is_empty() {
            return by_class;
        }
        let by_layer = || thing.layer.iter().find_map(|name| usual(name)).filter(|_| thing.fills_layer);
        by_class.or(thing.name.and_then(usual)).or_else(by_layer)
    }

    /// A warning for each selector that has matched nothing in rooms that have these `names`.
    pub fn unmatched(&self, names: &BTreeSet<String>) -> Vec<Warning> {
        let by_kind = self.terrain.iter().chain(&self.entity).map(|(_, selector)| selector);
        let by_kind = by_kind.chain(self.kinds.iter().map(|(_, selector)| selector));
        let all =
            self.parts.iter().map(|(_, selector)| selector).chain(&self.blocks).chain(&self.ignore).chain(by_kind);
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let warning = |selector: &Selector| {
            let words = match &selector.written {
                recipe::Selector::Text(text) => vec![text],
                recipe::Selector::Filter(it) => {
                    [&it.layer, &it.class, &it.name, &it.tileset].into_iter().flatten().collect()
                }
                _ => Vec::new(),
            };
            let mut unknown = words.into_iter().filter(|word| !names.contains(&word.as_str()));
            let help = match unknown.find_map(|word| nearest(word, &names)) {
                Some(name) => format!("did you mean {name:?}?"),
                None => "`delvegen rooms --contents` lists the names and tile ids that they have".into(),
            };
            let written = serde_json::to_string(&selector.written).unwrap_or_default();
            Warning::new(format!("{written} selects nothing in these rooms")).with_keys([&selector.key]).with_help(help)
        };
        all.filter(|selector| selector.place().is_none() && !selector.has_matched.get()).map(warning).collect()
    }
}

/// What the closest of these selectors stands for. Of two as close, it is the later.
fn closest<'a, T>(list: &'a [(T, Selector)], thing: &Thing<'_>) -> Option<(Closeness, &'a T)> {
    let matches = list.iter().filter_map(|(meaning, selector)| Some((selector.selects(thing)?, meaning)));
    matches.max_by_key(|&(closeness, _)| closeness)
}

/// A door's legend entry, if it has a `socket` or `kinds`.
fn door(properties: &Properties, mut kinds: Vec<DoorKind>) -> Result<Option<Box<LegendTile>>, Error> {
    let socket = properties.get("socket").and_then(|value| words(value).into_iter().next());
    if kinds.is_empty() {
        kinds = properties
            .get("kinds")
            .into_iter()
            .flat_map(words)
            .map(|word| door_kind(&word))
            .collect::<Result<_, _>>()?;
    }
    let is_typed = socket.is_some() || !kinds.is_empty();
    Ok(is_typed.then(|| Box::new(LegendTile { tile: Some(PrefabTile::Door), socket, kinds, ..LegendTile::default() })))
}

fn door_kind(word: &str) -> Result<DoorKind, Error> {
    serde_json::from_value(word.to_lowercase().into())
        .map_err(|_| invalid(format!("{word:?} is no kind of door")).with_help("use open, closed, locked or secret"))
}

fn wrong_type(property: &str, wanted: &str) -> Error {
    invalid(format!("the property {property:?} is not a {wanted}"))
        .with_help("change its type in the editor, or name what has it in `read.ignore`")
}
