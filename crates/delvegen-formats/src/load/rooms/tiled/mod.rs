//! Reads a map that was drawn in Tiled.

mod objects;
mod tilesets;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvegen::{Error, Point, Rect};
use tiled::{ChunkData, DefaultResourceCache, DrawOrder, LayerType, Loader, Orientation, TileLayer};

use self::objects::{colour, exact, properties};
use self::tilesets::Tilesets;
use super::drawn::{Content, Drawn, Layer, bounds, overlaid};
use super::within;
use crate::art::cells::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, Gid};
use crate::art::model::{Look, Object, Shape};
use crate::invalid;
use crate::load::screen::Screen;
use crate::load::tiled_fault;

/// Reads each tileset and template once, however many maps use it.
pub(super) struct Reader {
    loader: Loader<DefaultResourceCache, Screen>,
    tilesets: Tilesets,
}

/// What a layer has of its own and from the groups around it.
#[derive(Clone, Default)]
struct Setting {
    layer: Layer,
    /// In pixels.
    offset: [f64; 2],
    tint: Option<[u8; 4]>,
}

impl Reader {
    pub fn new(base: &Path) -> Self {
        Self { loader: Loader::with_reader(Screen::default()), tilesets: Tilesets::new(base) }
    }

    /// The map at `path`. The files that it is made of join `sources`.
    pub fn read(&mut self, path: &Path, sources: &mut BTreeSet<PathBuf>) -> Result<Drawn, Error> {
        let map = self.loader.load_tmx_map(path);
        sources.extend(std::mem::take(self.loader.reader_mut()).files());
        let map = map.map_err(|error| tiled_fault(path, error))?;
        sources.extend(map.tilesets().iter().filter_map(|tileset| Some(tileset.image.as_ref()?.source.clone())));
        self.tilesets.start_map(&map);
        self.room(&map).map_err(|error| within(path, &error))
    }

    fn room(&mut self, map: &tiled::Map) -> Result<Drawn, Error> {
        if map.tile_width == 0 || map.tile_height == 0 {
            return Err(invalid("the tiles have no size"));
        }
        if map.orientation != Orientation::Orthogonal {
            let error = invalid(format!("the map is {}", map.orientation));
            return Err(error.with_help("draw the room on an orthogonal map"));
        }
        let side = |tiles: u32| tiles.min(1 << 22) as i32;
        let mut drawn = Drawn {
            tile_size: [map.tile_width, map.tile_height],
            frame: Rect::new(0, 0, side(map.width), side(map.height)),
            class: map.user_type.clone(),
            properties: properties(&map.properties),
            background: map.background_color.map(colour),
            ..Drawn::default()
        };
        map.layers().try_for_each(|layer| self.add_layer(layer, &Setting::default(), &mut drawn))?;
        if map.infinite() {
            drawn.frame = bounds(drawn.layers.iter().flat_map(Layer::tiles).map(|&(at, _)| at)).unwrap_or_default();
        }
        Ok(drawn)
    }

    fn add_layer(&mut self, source: tiled::Layer<'_>, outer: &Setting, drawn: &mut Drawn) -> Result<(), Error> {
        let setting = outer.around(&source);
        let mut layer = setting.layer.clone();
        layer.content = match source.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add_layer(inner, &setting, drawn));
            }
            LayerType::Tiles(tiles) => {
                // Walls are often nudged by a few pixels for looks, which moves them to no other tile.
                let (pixels, side) = (setting.offset.map(f64::round), drawn.tile_size.map(f64::from));
                layer.look.offset = [0, 1].map(|axis| (pixels[axis] % side[axis]) as i32);
                let shift = [0, 1].map(|axis| i32::from((pixels[axis] / side[axis]) as i16));
                Content::Tiles(self.tiles(&tiles, shift.into(), drawn)?)
            }
            LayerType::Objects(group) => {
                let mut sources: Vec<_> = group.objects().collect();
                if group.draw_order == DrawOrder::TopDown {
                    sources.sort_by(|a, b| a.y.total_cmp(&b.y));
                }
                let placed = |source| Ok((objects::placed(source, setting.offset, &mut self.tilesets, drawn)?, vec![]));
                Content::Objects(sources.into_iter().map(placed).collect::<Result<_, Error>>()?)
            }
            LayerType::Image(picture) => {
                let Some(image) = &picture.image else { return Ok(()) };
                let shape = Shape::Tile(drawn.gid(&self.tilesets.of_picture(image), 0)?);
                let size = [image.width, image.height].map(f64::from);
                let at = [setting.offset[0], setting.offset[1] + size[1]];
                Content::Picture(Object { at, size, shape, ..Object::default() })
            }
        };
        drawn.layers.push(layer);
        Ok(())
    }

    fn tiles(&mut self, layer: &TileLayer<'_>, shift: Point, drawn: &mut Drawn) -> Result<Vec<(Point, Gid)>, Error> {
        let mut areas = match layer {
            TileLayer::Finite(layer) => vec![Rect::new(0, 0, layer.width() as i32, layer.height() as i32)],
            TileLayer::Infinite(layer) => {
                let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                layer.chunks().map(|((x, y), _)| Rect::new(x * width, y * height, width, height)).collect()
            }
        };
        // Chunks come in hash order.
        areas.sort_by_key(|area| area.corner());
        let mut tiles = Vec::new();
        for at in areas.into_iter().flat_map(Rect::points) {
            let Some(tile) = layer.get_tile(at.x, at.y) else { continue };
            let gid = self.tilesets.gid(tile.get_tileset(), tile.id(), drawn)?;
            tiles.push((at + shift, gid | flips([tile.flip_h, tile.flip_v, tile.flip_d])));
        }
        Ok(tiles)
    }
}

impl Setting {
    /// The setting of a layer or group that is in this one.
    fn around(&self, inner: &tiled::Layer<'_>) -> Self {
        let outer = &self.layer;
        let own_tint = inner.tint_color.map(|tint| [tint.alpha, tint.red, tint.green, tint.blue]);
        let multiply =
            |a: [u8; 4], b: [u8; 4]| [0, 1, 2, 3].map(|at| (u32::from(a[at]) * u32::from(b[at]) / 255) as u8);
        let tint = self.tint.into_iter().chain(own_tint).reduce(multiply);
        let opacity = outer.look.opacity.unwrap_or(1.0) * exact(inner.opacity).clamp(0.0, 1.0);
        let name = match outer.look.name.as_str() {
            "" => inner.name.clone(),
            group => format!("{group}/{}", inner.name),
        };
        let own_names = [&inner.user_type, &inner.name, &name].into_iter().filter(|name| !name.is_empty());
        let names = own_names.chain(&outer.names).cloned().collect();
        let look = Look {
            name,
            class: inner.user_type.clone(),
            hidden: outer.look.hidden || !inner.visible,
            opacity: Some(opacity).filter(|&opacity| opacity < 1.0),
            tint: tint.map(|tint| format!("#{:08x}", u32::from_be_bytes(tint))),
            ..Look::default()
        };
        let properties = overlaid(&outer.properties, &properties(&inner.properties));
        let offset = [self.offset[0] + exact(inner.offset_x), self.offset[1] + exact(inner.offset_y)];
        Self { layer: Layer { look, names, properties, ..Layer::default() }, offset, tint }
    }
}

fn flips([x, y, diagonal]: [bool; 3]) -> Gid {
    (Gid::from(x) * FLIP_X) | (Gid::from(y) * FLIP_Y) | (Gid::from(diagonal) * FLIP_DIAGONAL)
}
