//! Cuts every picture that the rooms may show into plain square tiles, with its flips, offset and opacity drawn in.
//! So a game needs one image and no more than a number for each tile, as with any other tileset.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use delvegen::{Error, Point, Rect};

use super::artwork::{Artwork, Tile};
use super::cells::Gid;
use super::compose::Composition;
use super::images::{Images, Sprite};
use super::model::{Object, Shape};
use super::turn::Turn;
use crate::raster::LONGEST_IMAGE;
use crate::raster::Pixel;
use crate::tileset::atlas::MOST_TILES;
use crate::tileset::brush::EMPTY;
use crate::{Animation, invalid};

/// The most pixels that are drawn to make one tileset, counting twins each time.
const MOST_WORK: u64 = 1 << 29;

/// The tiles that draw one picture, each with its place from the tile that the picture stands on.
type Pieces = Vec<(Point, i16)>;

/// An object of a room, as it lies: its room, its index there, its tile with its flips, and the bits of its rotation.
type ObjectKey = (usize, usize, Gid, u64);

#[derive(Default)]
pub(crate) struct Baked {
    tiles: HashMap<Tile, Pieces>,
    objects: BTreeMap<ObjectKey, Pieces>,
    pub animations: Vec<Animation>,
}

/// The tiles of a new image, in order.
pub(crate) struct Baker<'a> {
    art: &'a Artwork,
    images: &'a Images<'a>,
    pub tiles: Vec<Vec<Pixel>>,
    /// Each still tile by its pixels, and each animated one by its frames.
    still: HashMap<Vec<Pixel>, i16>,
    animated: BTreeMap<Vec<(i16, u32)>, i16>,
    work: u64,
}

impl<'a> Baker<'a> {
    /// Its tiles follow `tiles`.
    pub fn new(art: &'a Artwork, images: &'a Images<'a>, tiles: Vec<Vec<Pixel>>) -> Self {
        Self { art, images, tiles, still: HashMap::new(), animated: BTreeMap::new(), work: 0 }
    }

    /// Bakes each room in every way that it may lie, and the `learned` tiles.
    pub fn bake(&mut self, learned: impl Iterator<Item = Tile>) -> Result<Baked, Error> {
        let (art, images, mut baked) = (self.art, self.images, Baked::default());
        let freedoms = art.rooms.iter().map(|room| [room.rotate, room.mirror]).collect::<BTreeSet<_>>();
        let turns: Vec<Turn> = freedoms.into_iter().flat_map(|[rotate, mirror]| Turn::all(rotate, mirror)).collect();
        let learned: BTreeSet<Tile> = learned.filter(|&tile| art.is_seen(tile)).collect();
        let turned = |tile: Tile| turns.iter().map(move |turn| Tile { gid: turn.gid(tile.gid), ..tile });
        let mut tiles: BTreeSet<Tile> = learned.into_iter().flat_map(turned).collect();
        for (index, room) in art.rooms.iter().enumerate() {
            let stacks: BTreeSet<_> = room.stacks.iter().copied().collect();
            for turn in Turn::all(room.rotate, room.mirror) {
                let own = stacks.iter().flat_map(|&stack| &art.stacks[stack]).filter(|&&tile| art.is_seen(tile));
                tiles.extend(own.map(|&tile| Tile { gid: turn.gid(tile.gid), ..tile }));
                for (place, (layer, object)) in room.objects.iter().enumerate() {
                    let look = &art.layers[usize::from(*layer)].look;
                    if matches!(object.shape, Shape::Tile(_)) && !object.hidden && !look.hidden {
                        let object = turn.object(object, art.shared.tile_size);
                        let (key @ (_, _, gid, _), from) = locate(art, index, place, &object);
                        baked.objects.insert(key, self.pieces(gid, |gid| images.object(&object, gid, look, from))?);
                    }
                }
            }
        }
        for tile in tiles {
            let look = &art.layers[usize::from(tile.layer)].look;
            baked.tiles.insert(tile, self.pieces(tile.gid, |gid| images.tile(gid, look))?);
        }
        baked.animations =
            self.animated.iter().map(|(frames, &tile)| Animation { tile, frames: frames.clone() }).collect();
        baked.animations.sort_by_key(|animation| animation.tile);
        Ok(baked)
    }

    /// The one tile that draws a tile of the artist's by itself, if it fits in one.
    pub fn single(&mut self, gid: Gid) -> Result<Option<i16>, Error> {
        let images = self.images;
        let pieces = self.pieces(gid, |gid| images.tile(gid, &Default::default()))?;
        Ok(if let [(_, tile)] = pieces[..] { Some(tile) } else { None })
    }

    /// A tile with no pixel.
    pub fn blank(&mut self) -> Result<i16, Error> {
        self.add_still(vec![[0; 4]; self.art.shared.tile_size.pow(2) as usize])
    }

    /// `sprite` says how this tile, or any frame of it, is drawn.
    fn pieces<'s>(&mut self, gid: Gid, sprite: impl Fn(Gid) -> Option<Sprite<'s>>) -> Result<Pieces, Error> {
        let (shared, side) = (&self.art.shared, self.art.shared.tile_size);
        let Some((sheet, id)) = shared.find(gid) else { return Ok(Pieces::new()) };
        let sheet = &shared.sheets[sheet];
        let animation = sheet.tiles.iter().find(|tile| tile.id == id).map_or(&[][..], |tile| &tile.animation);
        let frames = animation.iter().filter(|frame| frame[0] < sheet.count);
        let mut frames: Vec<_> = frames.map(|&[frame, time]| (gid - id + frame, time)).collect();
        if frames.is_empty() {
            frames.push((gid, 0));
        }
        let frames: Vec<(Sprite<'_>, u32)> =
            frames.iter().filter_map(|&(gid, time)| Some((sprite(gid)?, time))).collect();
        let reach: Vec<Rect> = frames.iter().map(|(sprite, _)| sprite.reach(side)).collect();
        let area: u64 = reach.iter().map(|reach| reach.width as u64 * reach.height as u64).sum();
        self.work = self.work.saturating_add(area.saturating_mul(frames.len() as u64 * u64::from(side * side)));
        if self.work > MOST_WORK {
            return Err(too_many());
        }
        let mut pieces = Pieces::new();
        for at in reach.into_iter().flat_map(Rect::points).collect::<BTreeSet<Point>>() {
            let pictures: Vec<Vec<Pixel>> = frames.iter().map(|(sprite, _)| sprite.piece(at, side)).collect();
            if pictures.iter().flatten().any(|pixel| pixel[3] > 0) {
                pieces.push((at, self.add(pictures, frames.iter().map(|&(_, time)| time))?));
            }
        }
        Ok(pieces)
    }

    fn add(&mut self, mut pictures: Vec<Vec<Pixel>>, times: impl Iterator<Item = u32>) -> Result<i16, Error> {
        if pictures.iter().all(|picture| *picture == pictures[0]) {
            return self.add_still(pictures.swap_remove(0));
        }
        let first = pictures[0].clone();
        let frames = pictures.into_iter().zip(times).map(|(picture, time)| Ok((self.add_still(picture)?, time)));
        let frames = frames.collect::<Result<Vec<_>, Error>>()?;
        // It is apart from its first frame, which may lie still elsewhere.
        let tile = self.animated.get(&frames).copied().map_or_else(|| self.push(first), Ok)?;
        self.animated.insert(frames, tile);
        Ok(tile)
    }

    fn add_still(&mut self, picture: Vec<Pixel>) -> Result<i16, Error> {
        let tile = self.still.get(&picture).copied().map_or_else(|| self.push(picture.clone()), Ok)?;
        self.still.insert(picture, tile);
        Ok(tile)
    }

    fn push(&mut self, picture: Vec<Pixel>) -> Result<i16, Error> {
        if self.tiles.len() >= most_tiles(self.art.shared.tile_size) {
            return Err(too_many());
        }
        self.tiles.push(picture);
        Ok(self.tiles.len() as i16 - 1)
    }
}

/// How many tiles of this size one image may hold.
pub(crate) fn most_tiles(side: u32) -> usize {
    (LONGEST_IMAGE / side).pow(2).min(MOST_TILES.isqrt().pow(2)) as usize
}

pub(crate) fn too_many() -> Error {
    let message =
        format!("the rooms' art needs more than {MOST_TILES} tiles, or an image past {LONGEST_IMAGE} pixels a side");
    invalid(message).with_keys(["art"]).with_help("leave out large pictures, or turn off `rotate` and `mirror`")
}

/// The key of a placed tile object, and the tile that its pieces are counted from.
fn locate(art: &Artwork, room: usize, index: usize, object: &Object) -> (ObjectKey, Point) {
    let gid = if let Shape::Tile(gid) = object.shape { gid } else { 0 };
    // The nudge keeps a place on a line of the grid in one tile, however its sum was rounded.
    let [x, y] = object.at.map(|at| ((at + 1e-6) / f64::from(art.shared.tile_size)).floor().clamp(-1e6, 1e6) as i32);
    ((room, index, gid, object.rotation.to_bits()), Point::new(x, y))
}

impl Baked {
    /// The layers that draw a composition over `bounds`, bottom first, each with its layer of the artwork. Where
    /// the pictures of one layer overlap, those on top go on further layers.
    pub fn layers(&self, art: &Artwork, composition: &Composition, bounds: Rect) -> Vec<(usize, Vec<i16>)> {
        let (mut layers, count) = (Vec::new(), bounds.width as usize * bounds.height as usize);
        for (layer, gids) in (0..=u8::MAX).zip(&composition.layers) {
            let tiles = bounds.points().zip(gids).filter(|&(_, &gid)| gid != 0);
            let tiles = tiles.filter_map(|(at, &gid)| Some((at, self.tiles.get(&Tile { layer, gid })?)));
            let objects = composition.objects.iter().filter(|placed| placed.layer == layer).filter_map(|placed| {
                let (key, from) = locate(art, composition.rooms[placed.room].drawn, placed.index, &placed.object);
                Some((from, self.objects.get(&key)?))
            });
            let mut sheets: Vec<Vec<i16>> = Vec::new();
            for (from, pieces) in tiles.chain(objects) {
                for (at, tile) in
                    pieces.iter().map(|&(at, tile)| (from + at, tile)).filter(|&(at, _)| bounds.contains(at))
                {
                    let index = at.y as usize * bounds.width as usize + at.x as usize;
                    let free = sheets.iter().position(|sheet| sheet[index] == EMPTY).unwrap_or_else(|| {
                        sheets.push(vec![EMPTY; count]);
                        sheets.len() - 1
                    });
                    sheets[free][index] = tile;
                }
            }
            layers.extend(sheets.into_iter().map(|tiles| (usize::from(layer), tiles)));
        }
        layers
    }
}
