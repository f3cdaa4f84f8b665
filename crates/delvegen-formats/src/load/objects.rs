//! The objects of a Tiled map: entities, and areas of wall, floor, door or terrain.

use delvegen::Error;
use delvegen::recipe::limits::PREFAB_SIDE;
use tiled::{Object, ObjectShape};

use super::invalid;
use super::shape::Shape;
use super::sketch::{Meaning, Part, Sketch, too_large};
use super::tmx::{Setting, overlaid};

pub(super) fn draw(object: Object<'_>, setting: &Setting, sketch: &mut Sketch) -> Result<(), Error> {
    // A note to the designer.
    if matches!(object.shape, ObjectShape::Text { .. }) {
        return Ok(());
    }
    let meaning = meaning(object, setting)?;
    if meaning.is_decoration() {
        let fault = invalid(format!("object {} has no class and no name", object.id()));
        sketch.note(fault.with_help("set its class to the entity's kind, such as \"chest\", or delete it"));
        return Ok(());
    }

    let shape = Shape::of(object, setting);
    if meaning.contents.entity.is_some() {
        return sketch.draw(shape.middle(), &meaning);
    }
    if shape.length() > PREFAB_SIDE as f64 {
        return Err(too_large());
    }
    sketch.spend(shape.cost())?;
    let mut tiles = shape.tiles().peekable();
    // A point, or a shape too small to enclose the middle of a tile.
    let only = tiles.peek().is_none().then(|| shape.middle());
    tiles.chain(only).try_for_each(|at| sketch.draw(at, &meaning))
}

fn meaning(object: Object<'_>, setting: &Setting) -> Result<Meaning, Error> {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = tile.iter().fold(setting.properties.clone(), |under, tile| overlaid(under, &tile.properties));
    let mut properties = overlaid(inherited, &object.properties);
    let classes = [Some(&object.user_type), tile.as_ref().map(|tile| &tile.user_type)];
    let class = classes.into_iter().flatten().find(|class| !class.is_empty());
    let name = Some(&object.name).filter(|name| !name.is_empty());
    let part = class.map_or(name.and_then(|name| Part::named(name)).or(setting.part), |class| Part::named(class));
    if let (Some(_), Some(name)) = (class, name) {
        properties.entry("name".into()).or_insert_with(|| name.as_str().into());
    }
    let is_entity = part.is_none() && !properties.contains_key("terrain");
    Meaning::new(part, class.or(name).filter(|_| is_entity).cloned(), properties)
}
