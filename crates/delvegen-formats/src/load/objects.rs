//! The objects of a Tiled map: entities, and boxes of wall, floor, door or terrain.

use delvegen::{Error, Point};
use tiled::{Object, ObjectAlignment, ObjectShape};

use super::invalid;
use super::sketch::{Meaning, Part, Sketch};
use super::tmx::{Setting, overlaid};

pub(super) fn draw(object: Object<'_>, setting: &Setting, sketch: &mut Sketch) -> Result<(), Error> {
    let size = match object.shape {
        // A note to the designer.
        ObjectShape::Text { .. } => return Ok(()),
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height } => (width, height),
        _ => (0.0, 0.0),
    };
    let meaning = meaning(object, setting)?;
    if meaning.is_decoration() {
        let fault = invalid(format!("object {} has no class and no name", object.id()));
        sketch.note(fault.with_help("set its class to the entity's kind, such as \"chest\", or delete it"));
        return Ok(());
    }

    let (middle, half) = extent(object, size, setting);
    let under_middle = Point::new(middle.0.floor() as i32, middle.1.floor() as i32);
    sketch.draw(under_middle, &meaning)?;
    if meaning.contents.entity.is_none() {
        // Every other tile whose middle it covers.
        let covered = |middle: f32, half: f32| (middle - half).round() as i32..(middle + half).round() as i32;
        let columns = covered(middle.0, half.0);
        let columns =
            if columns.is_empty() { under_middle.x..=under_middle.x } else { columns.start..=columns.end - 1 };
        for x in columns {
            let mut rows = covered(middle.1, half.1).chain([under_middle.y]);
            rows.try_for_each(|y| sketch.draw(Point::new(x, y), &meaning))?;
        }
    }
    Ok(())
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

/// The middle of the object and half the size of the box around it, in tiles.
fn extent(object: Object<'_>, (width, height): (f32, f32), setting: &Setting) -> ((f32, f32), (f32, f32)) {
    let (across, down) = origin(object);
    let (x, y) = ((0.5 - across) * width, (0.5 - down) * height);
    // Tiled turns an object clockwise about its origin. Rounding hides how platforms differ in sin and cos.
    let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
    let [sin, cos] = [sin, cos].map(|ratio| ((ratio * 4096.0).round() / 4096.0) as f32);
    let middle = (object.x + setting.offset.0 + x * cos - y * sin, object.y + setting.offset.1 + x * sin + y * cos);
    let size = (width * cos.abs() + height * sin.abs(), width * sin.abs() + height * cos.abs());
    let (tile_width, tile_height) = setting.tile_size;
    ((middle.0 / tile_width, middle.1 / tile_height), (size.0 / tile_width / 2.0, size.1 / tile_height / 2.0))
}

/// Where the object's position is in its box, as shares of its width and height.
fn origin(object: Object<'_>) -> (f32, f32) {
    use ObjectAlignment::*;
    match object.get_tile().map_or(TopLeft, |tile| tile.get_tileset().object_alignment) {
        TopLeft => (0.0, 0.0),
        Top => (0.5, 0.0),
        TopRight => (1.0, 0.0),
        Left => (0.0, 0.5),
        Center => (0.5, 0.5),
        Right => (1.0, 0.5),
        BottomLeft | Unspecified => (0.0, 1.0),
        Bottom => (0.5, 1.0),
        BottomRight => (1.0, 1.0),
    }
}
