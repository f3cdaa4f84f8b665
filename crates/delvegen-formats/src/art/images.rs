//! The pixels of the artist's tiles, wherever and however they are drawn.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use delvegen::{Error, Point, Rect};
use tiny_skia::Transform;

use super::cells::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, Gid};
use super::model::{Image, Look, Object, SharedArt, damaged};
use crate::invalid;
use crate::raster::{self, Pixel};

/// The most pixels in all images of one recipe: 512 MB.
const MOST_PIXELS: usize = 128 << 20;
/// No picture is drawn farther than this from the tile that it stands on.
const REACH: f32 = 16_384.0;

struct Decoded {
    size: [u32; 2],
    pixels: Vec<Pixel>,
}

pub(crate) struct Images<'a> {
    shared: &'a SharedArt,
    /// By sheet, and in a collection by tile.
    decoded: BTreeMap<(usize, Option<u32>), Decoded>,
}

/// One tile's picture, as it is drawn from the top left corner of some tile of the map.
#[derive(Clone, Copy)]
pub(crate) struct Sprite<'a> {
    image: &'a Decoded,
    /// Its part of that image.
    source: Rect,
    /// From the pixels of that part.
    transform: Transform,
    /// What each channel is multiplied by, out of 255.
    tint: Pixel,
}

impl<'a> Images<'a> {
    /// Fails if an image is missing or is no PNG.
    pub fn decode(shared: &'a SharedArt) -> Result<Self, Error> {
        let (mut decoded, mut pixels) = (BTreeMap::new(), 0);
        for (index, sheet) in shared.sheets.iter().enumerate() {
            let own = sheet.tiles.iter().filter_map(|tile| Some((Some(tile.id), tile.image.as_ref()?)));
            for (id, image) in sheet.image.iter().map(|image| (None, image)).chain(own) {
                let image = decode(image, &sheet.name)?;
                pixels += image.pixels.len();
                if pixels > MOST_PIXELS {
                    let message = format!("the rooms' tilesets have more than {MOST_PIXELS} pixels in all");
                    return Err(invalid(message).with_keys(["art"]));
                }
                decoded.insert((index, id), image);
            }
        }
        Ok(Self { shared, decoded })
    }

    /// Whether the sheet with this index is this image, or its upper rows: a copy from before the image grew.
    pub fn is_sheet(&self, index: usize, pixels: &[Pixel]) -> bool {
        self.decoded.get(&(index, None)).is_some_and(|image| pixels.starts_with(&image.pixels))
    }

    /// A tile of a layer. It stands on the bottom left corner of its place.
    pub fn tile(&self, gid: Gid, look: &Look) -> Option<Sprite<'_>> {
        let (sprite, [_, height]) = self.flipped(gid, look)?;
        let [x, y] = [0, 1].map(|axis| self.offset(gid)[axis] + look.offset[axis] as f32);
        Some(Sprite {
            transform: sprite.transform.post_translate(x, y + self.shared.tile_size as f32 - height),
            ..sprite
        })
    }

    /// The picture of an object that shows this tile, drawn from the tile of the map at `from`.
    pub fn object(&self, object: &Object, gid: Gid, look: &Look, from: Point) -> Option<Sprite<'_>> {
        let (sprite, size) = self.flipped(gid, look)?;
        let [wide, tall] =
            [0, 1].map(|axis| if object.size[axis] > 0.0 { object.size[axis] as f32 / size[axis] } else { 1.0 });
        let ([x, y], (sin, cos), side) = (self.offset(gid), object.sin_cos(), f64::from(self.shared.tile_size));
        let [left, bottom] = [object.at[0] - f64::from(from.x) * side, object.at[1] - f64::from(from.y) * side];
        let placed = Transform::from_row(cos as f32, sin as f32, -sin as f32, cos as f32, left as f32, bottom as f32);
        let transform = sprite.transform.post_translate(x, y - size[1]).post_scale(wide, tall).post_concat(placed);
        Some(Sprite { transform, ..sprite })
    }

    fn offset(&self, gid: Gid) -> [f32; 2] {
        self.shared.find(gid).map_or([0.0; 2], |(sheet, _)| self.shared.sheets[sheet].offset.map(|it| it as f32))
    }

    /// A tile with its flips and its top left corner at 0, 0, and the size that it then has.
    fn flipped(&self, gid: Gid, look: &Look) -> Option<(Sprite<'_>, [f32; 2])> {
        let (index, id) = self.shared.find(gid)?;
        let sheet = &self.shared.sheets[index];
        let (image, source) = match self.decoded.get(&(index, Some(id))) {
            Some(own) => (own, Rect::new(0, 0, own.size[0] as i32, own.size[1] as i32)),
            None => {
                let place = [id.checked_rem(sheet.columns)?, id / sheet.columns];
                let step = |axis: usize| i64::from(sheet.tile_size[axis]) + i64::from(sheet.spacing);
                let corner = [0, 1]
                    .map(|axis| step(axis).saturating_mul(place[axis].into()).saturating_add(sheet.margin.into()));
                let [x, y] = corner.map(|at| at.min(REACH as i64) as i32);
                let [width, height] = sheet.tile_size.map(|side| side.min(REACH as u32) as i32);
                (self.decoded.get(&(index, None))?, Rect::new(x, y, width, height))
            }
        };
        let (mut transform, mut size) = (Transform::identity(), [source.width as f32, source.height as f32]);
        if gid & FLIP_DIAGONAL != 0 {
            (transform, size) = (Transform::from_row(0.0, 1.0, 1.0, 0.0, 0.0, 0.0), [size[1], size[0]]);
        }
        if gid & FLIP_X != 0 {
            transform = transform.post_scale(-1.0, 1.0).post_translate(size[0], 0.0);
        }
        if gid & FLIP_Y != 0 {
            transform = transform.post_scale(1.0, -1.0).post_translate(0.0, size[1]);
        }
        let mut tint = look.tint.as_deref().and_then(colour).unwrap_or([u8::MAX; 4]);
        tint[3] = (f64::from(tint[3]) * look.opacity.unwrap_or(1.0).clamp(0.0, 1.0)).round() as u8;
        Some((Sprite { image, source, transform, tint }, size))
    }
}

impl Sprite<'_> {
    /// The tiles of the map that it reaches into, which have `side` pixels.
    pub fn reach(&self, side: u32) -> Rect {
        let own = tiny_skia::Rect::from_xywh(0.0, 0.0, self.source.width as f32, self.source.height as f32);
        let Some(drawn) = own.and_then(|own| own.transform(self.transform)) else { return Rect::default() };
        let in_tiles = |pixels: f32| pixels.clamp(-REACH, REACH).round() / side as f32;
        let [x, y] = [drawn.left(), drawn.top()].map(|at| in_tiles(at).floor() as i32);
        let [right, bottom] = [drawn.right(), drawn.bottom()].map(|at| in_tiles(at).ceil() as i32);
        Rect::new(x, y, right - x, bottom - y)
    }

    /// Its pixels in one of those tiles, row by row. Each is the one nearest, so pixel art stays sharp.
    pub fn piece(&self, tile: Point, side: u32) -> Vec<Pixel> {
        let (back, side) = (self.transform.invert().unwrap_or_default(), side as i32);
        let pixel = |at: Point| {
            let mut middle = tiny_skia::Point::from_xy(at.x as f32 + 0.5, at.y as f32 + 0.5);
            back.map_point(&mut middle);
            let [x, y] = [middle.x, middle.y].map(|at| at.floor().clamp(-1.0, REACH) as i32);
            let at = Point::new(x, y) + self.source.corner();
            let [width, height] = self.image.size.map(|side| side as i32);
            let is_inside = self.source.contains(at) && at.x < width && at.y < height;
            let pixel =
                is_inside.then(|| self.image.pixels[(at.y * width + at.x) as usize]).filter(|pixel| pixel[3] > 0);
            pixel.map_or([0; 4], |pixel| [0, 1, 2, 3].map(|channel| raster::faded(pixel[channel], self.tint[channel])))
        };
        Rect::new(tile.x * side, tile.y * side, side, side).points().map(pixel).collect()
    }
}

/// An image's file.
pub(crate) fn png(image: &Image, sheet: &str) -> Result<Vec<u8>, Error> {
    let Some(text) = &image.png else {
        let message = format!("the image {:?} of the rooms' tileset {sheet:?} was missing or no PNG", image.file);
        let help = "put it there and make the level again, or do without the rooms' art: set read.art = false";
        return Err(invalid(message).with_help(help));
    };
    BASE64_STANDARD.decode(text).map_err(|error| damaged("art", format!("{:?}: {error}", image.file)))
}

fn decode(image: &Image, sheet: &str) -> Result<Decoded, Error> {
    let (size, mut pixels) = raster::decode(&png(image, sheet)?)
        .map_err(|fault| invalid(format!("the image {:?} of the rooms' tileset {sheet:?} {fault}", image.file)))?;
    if let Some(clear) = image.transparent.as_deref().and_then(colour) {
        pixels.iter_mut().filter(|pixel| pixel[..3] == clear[..3]).for_each(|pixel| *pixel = [0; 4]);
    }
    Ok(Decoded { size, pixels })
}

/// Reads `#rrggbb` or `#aarrggbb`.
pub(crate) fn colour(text: &str) -> Option<Pixel> {
    let digits = text.trim_start_matches('#');
    let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue, if digits.len() > 6 { alpha } else { u8::MAX }])
}
