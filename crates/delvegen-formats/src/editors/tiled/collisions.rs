//! Which tiles collide, and the number that each use of a tile gets.
//!
//! In Tiled it is a tile of the tileset that collides, not a place on the map. So where one picture serves both for
//! something solid and for something that is walked over, the map gets a second, passable copy of the tileset.

use crate::TileLayer;
use crate::editors::level::Level;
use crate::tileset::brush::EMPTY;
use crate::tileset::choice::Chooser;

pub struct Collisions<'a> {
    level: &'a Level<'a>,
    /// By tile of the tileset.
    is_solid: Vec<bool>,
}

impl<'a> Collisions<'a> {
    pub fn new(level: &'a Level<'a>) -> Self {
        let (tileset, dungeon) = (&level.tileset, level.shown.dungeon);
        let terrains = Chooser::new(&tileset.brushes, dungeon).terrains(dungeon);
        let blocking = terrains.into_iter().zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.blocks);
        let solid = blocking.map(|(brush, _)| brush).chain(["wall", "rock"].map(|name| tileset.brushes.get(name)));
        let mut is_solid = vec![false; tileset.atlas.tile_count() as usize];
        solid.flatten().flat_map(|brush| &brush.choices).flatten().for_each(|&tile| is_solid[tile as usize] = true);
        Self { level, is_solid }
    }

    /// The tiles that collide in the first tileset.
    pub fn solid_tiles(&self) -> impl Iterator<Item = i16> {
        (0..=i16::MAX).zip(&self.is_solid).filter(|(_, is_solid)| **is_solid).map(|(tile, _)| tile)
    }

    /// The number of the passable copy's first tile, if the map uses that copy.
    pub fn first_passable_gid(&self) -> Option<i32> {
        let first = self.is_solid.len() as i32 + 1;
        let objects = self.level.groups.iter().flat_map(|group| &group.objects);
        let pictures = objects.filter_map(|object| Some(self.gid(object.tile?, false)));
        let mut gids = self.level.layers.iter().flat_map(|layer| self.gids(layer)).chain(pictures);
        gids.any(|gid| gid >= first).then_some(first)
    }

    /// Tiled numbers the tiles of all its tilesets from 1, with 0 for none.
    pub fn gid(&self, tile: i16, should_collide: bool) -> i32 {
        let needs_copy = !should_collide && tile != EMPTY && self.is_solid[tile as usize];
        i32::from(tile) + 1 + if needs_copy { self.is_solid.len() as i32 } else { 0 }
    }

    pub fn gids(&self, layer: &TileLayer) -> impl Iterator<Item = i32> {
        let (is_walls, is_terrain) = (layer.name == "walls", layer.name == "terrain");
        let kinds = self.level.shown.dungeon.terrain_kinds();
        let blocks = |code: u8| code != 0 && kinds[usize::from(code) - 1].blocks;
        let tiles = layer.tiles.iter().zip(&self.level.terrain);
        tiles.map(move |(&tile, &code)| self.gid(tile, is_walls || is_terrain && blocks(code)))
    }
}
