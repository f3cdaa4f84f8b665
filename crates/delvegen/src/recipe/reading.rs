//! A prefab's `read` table. The core reads no files, so it only carries this.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::{is_default, schema};

/// What is floor, wall and door in a room that was drawn in Tiled or LDtk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    /// What is floor. Left out, it is whatever is named `floor` or `ground`.
    #[serde(skip_serializing_if = "is_default")]
    pub floor: OneOrMore<Selector>,
    /// What is wall. Left out, it is whatever is named `wall` or `walls`.
    #[serde(skip_serializing_if = "is_default")]
    pub wall: OneOrMore<Selector>,
    /// What is a door mark or an inner door. Left out, it is whatever is named `door` or `doors`.
    #[serde(skip_serializing_if = "is_default")]
    pub door: OneOrMore<Selector>,
    /// What is drawn around the room, and is no part of it.
    #[serde(skip_serializing_if = "is_default")]
    pub outside: OneOrMore<Selector>,
    /// What cannot be walked through, though it is no wall.
    #[serde(skip_serializing_if = "is_default")]
    pub blocks: OneOrMore<Selector>,
    /// What is only art.
    #[serde(skip_serializing_if = "is_default")]
    pub ignore: OneOrMore<Selector>,
    /// What is read as each kind of terrain.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: BTreeMap<String, OneOrMore<Selector>>,
    /// What is read as each kind of entity.
    #[serde(skip_serializing_if = "is_default")]
    pub entity: BTreeMap<String, OneOrMore<Selector>>,
    /// What is read as a door of each kind, such as `secret`.
    #[serde(skip_serializing_if = "is_default")]
    pub kinds: BTreeMap<String, OneOrMore<Selector>>,
    /// The levels of an LDtk project that are rooms, by name or pattern. Left out, all are.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub levels: OneOrMore<String>,
    /// Whether the art is kept. If not, only the room's shape and entities are read.
    #[serde(skip_serializing_if = "is_default")]
    pub art: Option<bool>,
}

/// Some of the tiles, IntGrid values and objects of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Selector {
    /// The id of a tile, as its editor shows it.
    Tile(u32),
    /// The name of a layer, class, object or IntGrid value; tile ids such as `6-9, 22`; or `rest`, `empty`, `edge` or `corners`.
    Text(#[schemars(transform = schema::names)] String),
    /// Whatever meets all of these conditions.
    Filter(Box<Filter>),
}

/// Conditions on a tile, an IntGrid value or an object. A name may be a pattern with `*` and `?`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    /// The name or class of its layer, or of a group around that.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub layer: Option<String>,
    /// Its class, or in LDtk its identifier or a tag.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub class: Option<String>,
    /// The name of an object.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub name: Option<String>,
    /// The name of a tile's tileset.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub tileset: Option<String>,
    /// Tile ids, as the editor shows them.
    #[serde(skip_serializing_if = "is_default")]
    pub tiles: OneOrMore<Numbers>,
    /// IntGrid values, where 0 is an empty cell.
    #[serde(skip_serializing_if = "is_default")]
    pub values: OneOrMore<Numbers>,
    /// A property that is set and not false, or one with a value, as in `kind=stone`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(transform = schema::names)]
    pub property: Option<String>,
    /// Whether a tile has collision shapes in its tileset.
    #[serde(skip_serializing_if = "is_default")]
    pub collision: Option<bool>,
}

/// Tile ids or IntGrid values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Numbers {
    /// One number.
    One(u32),
    /// Numbers and ranges, such as `6-9, 22`.
    Ranges(String),
}

/// A list, which a recipe may write without brackets if it has one item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Written<T>")]
pub struct OneOrMore<T>(pub Vec<T>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Written<T> {
    // First, as serde would also read a list as the fields of one struct.
    More(Vec<T>),
    One(T),
}

impl<T> From<Written<T>> for OneOrMore<T> {
    fn from(written: Written<T>) -> Self {
        match written {
            Written::More(items) => Self(items),
            Written::One(item) => Self(vec![item]),
        }
    }
}

impl<T> Default for OneOrMore<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: JsonSchema> JsonSchema for OneOrMore<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("OneOrMore_of_{}", T::schema_name()).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut forms = schema::forms(generator.subschema_for::<T>().as_value()).to_vec();
        forms.push(generator.subschema_for::<Vec<T>>().to_value());
        json_schema!({ "anyOf": forms })
    }
}
