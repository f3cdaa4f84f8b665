//! The layers of an LDtk level: IntGrid values, tiles and entities.

use delvegen::{Error, Point, Rect};

use super::fields::{Ids, properties};
use super::stack::Sprite;
use super::{Project, file};
use crate::art::cells::{FLIP_X, FLIP_Y, Gid};
use crate::art::model::{Look, Object, Shape};
use crate::invalid;
use crate::load::rooms::drawn::{Content, Drawn, Layer};
use crate::load::screen::MAX_TILES;

impl Project {
    pub(super) fn add_layer(&mut self, source: &file::Layer, ids: &Ids<'_>, drawn: &mut Drawn) -> Result<(), Error> {
        let (name, hidden) = (source.identifier.clone(), source.visible == Some(false));
        let look = Look { name: name.clone(), hidden, opacity: opacity(source, 1.0), ..Look::default() };
        let blank = Layer { look, names: vec![name], ..Layer::default() };
        if source.kind == "Entities" {
            let entity = |entity: &file::Entity| Ok((self.object(entity, source, ids, drawn)?, entity.tags.clone()));
            let objects = source.entity_instances.iter().map(entity).collect::<Result<_, Error>>()?;
            drawn.layers.push(Layer { content: Content::Objects(objects), ..blank });
            return Ok(());
        }
        if source.kind == "IntGrid" {
            let content = self.int_grid(source, drawn)?;
            drawn.layers.push(Layer { content, ..blank.clone() });
        }
        self.add_tiles(source, &blank, drawn)
    }

    fn definition(&self, source: &file::Layer) -> Option<&file::LayerDefinition> {
        self.file.defs.layers.iter().find(|definition| definition.uid == source.layer_def_uid)
    }

    /// The value under the middle of each of the room's tiles.
    fn int_grid(&self, source: &file::Layer, drawn: &Drawn) -> Result<Content, Error> {
        if drawn.frame.width as u64 * drawn.frame.height as u64 * (drawn.layers.len() as u64 + 1) > MAX_TILES {
            return Err(invalid(format!("its layers span more than {MAX_TILES} tiles")));
        }
        let side = drawn.tile_size[0] as i32;
        let value = |at: Point| {
            let [column, row] = [(at.x, source.offset_x), (at.y, source.offset_y)].map(|(tile, offset)| {
                usize::try_from((tile * side + side / 2 - i32::from(offset)).div_euclid(source.grid_size.into())).ok()
            });
            let columns = source.columns as usize;
            Some((at, *source.int_grid_csv.get(row? * columns + column.filter(|&column| column < columns)?)?))
        };
        let names = self.definition(source).into_iter().flat_map(|definition| {
            definition.int_grid_values.iter().map(|value| {
                let group = definition.int_grid_values_groups.iter().find(|group| group.uid == value.group_uid);
                let names = value.identifier.iter().chain(group.and_then(|group| group.identifier.as_ref()));
                (value.value, names.cloned().collect())
            })
        });
        Ok(Content::IntGrid(drawn.frame.points().filter_map(value).collect(), names.collect()))
    }

    fn add_tiles(&mut self, source: &file::Layer, blank: &Layer, drawn: &mut Drawn) -> Result<(), Error> {
        let Some(tileset) = source.tileset.and_then(|uid| self.tilesets.get(uid)) else { return Ok(()) };
        let side = tileset.sheet.tile_size[0] as i32;
        let pivot = self.definition(source).map_or([0.0; 2], |it| [it.tile_pivot_x, it.tile_pivot_y]);
        // Tiles that are not the size of their layer's grid are lined up with it at the pivot.
        let slack = f64::from(i32::from(source.grid_size) - side);
        let mut sprites = Vec::new();
        for tile in source.auto_layer_tiles.iter().chain(&source.grid_tiles) {
            let [x, y] = [(0, source.offset_x), (1, source.offset_y)].map(|(axis, offset)| {
                (tile.px[axis] + f64::from(offset) + pivot[axis] * slack).clamp(-1e6, 1e6) as i32
            });
            let flips = (Gid::from(tile.flips & 1) * FLIP_X) | (Gid::from(tile.flips >> 1 & 1) * FLIP_Y);
            let gid = drawn.gid(&tileset, tile.id)? | flips;
            sprites.push(Sprite { area: Rect::new(x, y, side, side), alpha: tile.alpha.unwrap_or(1.0), gid });
        }
        let stack = self.stacks.entry(source.layer_def_uid).or_default();
        let Some(layers) = stack.split(&sprites, drawn.tile_size[0] as i32) else {
            drawn.art_fault = Some(format!("the tiles of the layer {:?} have too many offsets", source.identifier));
            return Ok(());
        };
        for (index, tiles) in layers {
            let (style, mut layer) = (stack.0[index], blank.clone());
            if index > 0 {
                // No identifier of LDtk's has a space.
                layer.look.name = format!("{} {}", source.identifier, index + 1);
            }
            (layer.look.offset, layer.look.opacity) = (style.offset, opacity(source, style.alpha));
            layer.content = if source.kind == "IntGrid" { Content::AutoTiles(tiles) } else { Content::Tiles(tiles) };
            drawn.layers.push(layer);
        }
        Ok(())
    }

    fn object(
        &mut self,
        entity: &file::Entity,
        layer: &file::Layer,
        ids: &Ids<'_>,
        drawn: &mut Drawn,
    ) -> Result<Object, Error> {
        let (size, offset) = ([entity.width, entity.height], [layer.offset_x, layer.offset_y].map(f64::from));
        let mut at =
            [0, 1].map(|axis| (entity.px[axis] + offset[axis] - entity.pivot[axis] * size[axis]).clamp(-1e9, 1e9));
        let definition = self.file.defs.entities.iter().find(|definition| definition.uid == entity.def_uid);
        let shape = match entity.tile.as_ref().and_then(|area| self.tilesets.showing(area)) {
            Some((tileset, id)) => {
                at[1] += size[1];
                Shape::Tile(drawn.gid(&tileset, id)?)
            }
            None if definition.is_some_and(|it| it.render_mode == "Ellipse") => Shape::Ellipse,
            None => Shape::Rectangle,
        };
        Ok(Object {
            id: ids.get(entity.iid.as_str()).copied().unwrap_or_default(),
            class: entity.identifier.clone(),
            at,
            size,
            shape,
            properties: properties(&entity.field_instances, ids),
            ..Object::default()
        })
    }
}

/// That of a layer's tiles which have this alpha, unless it is 1.
fn opacity(layer: &file::Layer, alpha: f64) -> Option<f64> {
    let opacity = (layer.opacity.unwrap_or(1.0) * alpha).clamp(0.0, 1.0);
    Some((opacity * 1e4).round() / 1e4).filter(|&opacity| opacity < 1.0)
}
