//! Which tiles collide, and the number that each use of a tile gets.
//!
//! In Tiled it is a tile of the tileset that collides, not a place on the map. So where one picture serves both for
//! something solid and for something that is walked over, or crossed with an item, the map gets a copy of the tileset.

use std::collections::BTreeSet;

use crate::TileLayer;
use crate::editors::level::Level;
use crate::tileset::brush::{Brush, EMPTY};
use crate::tileset::choice::Chooser;
use crate::tileset::names;
use crate::tileset::themes::unthemed;

/// What a tile does to a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collision<'a> {
    Passable,
    /// Solid to a player who lacks this key.
    CrossedWith(&'a str),
    Solid,
}

pub struct Collisions<'a> {
    level: &'a Level<'a>,
    /// By tile of the first tileset.
    usual: Vec<Collision<'a>>,
    /// By code of terrain.
    terrains: Vec<Collision<'a>>,
    /// What the tiles of each further tileset do.
    copies: Vec<Collision<'a>>,
    /// The number of the first tileset's first tile. The artist's tilesets come before it.
    first: u32,
}

impl<'a> Collisions<'a> {
    pub fn new(level: &'a Level<'a>) -> Self {
        let (tileset, dungeon) = (&level.tileset, level.shown.dungeon);
        let kinds = dungeon.terrain_kinds().iter().map(|kind| match level.shown.terrain_sign(kind).crossed_with {
            _ if !kind.blocks => Collision::Passable,
            Some(key) => Collision::CrossedWith(key.name),
            None => Collision::Solid,
        });
        let terrains: Vec<_> = [Collision::Passable].into_iter().chain(kinds).collect();
        let brushes = Chooser::new(&tileset.brushes, dungeon).terrains(dungeon);
        let is_wall = |name: &str| matches!(unthemed(name).split('.').next(), Some("wall" | "rock" | "face"));
        let walls = tileset.brushes.iter().filter(|(name, _)| names::is_known(name) && is_wall(name));
        let walls = walls.map(|(_, brush)| (Some(brush), Collision::Solid));
        let mut usual = vec![Collision::Passable; tileset.atlas.tile_count() as usize];
        for (brush, collision) in brushes.into_iter().zip(terrains[1..].iter().copied()).chain(walls) {
            for &tile in brush.into_iter().flat_map(|brush: &Brush| &brush.choices).flatten() {
                usual[tile as usize] = usual[tile as usize].max(collision);
            }
        }

        let mut first = 1u32;
        if let Some(art) = &tileset.art {
            usual[art.blank as usize] = Collision::Solid;
            first = art.artwork.shared.next_gid();
        }

        let mut collisions = Self { level, usual, terrains, copies: Vec::new(), first };
        let objects = level.groups.iter().flat_map(|group| &group.objects);
        let pictures = objects.filter_map(|object| Some((object.tile?, Collision::Passable)));
        let uses = level.layers.iter().flat_map(|layer| collisions.uses(layer)).chain(pictures);
        let unusual = uses.filter(|&(tile, collision)| !collisions.is_usual(tile, collision));
        let copies: BTreeSet<_> = unusual.map(|(_, collision)| collision).collect();
        collisions.copies.extend(copies);
        collisions
    }

    /// Each tileset's name, the number of its first tile, and what each of its tiles does.
    pub fn tilesets(&self) -> impl Iterator<Item = (String, u32, Vec<Collision<'a>>)> {
        let copies = (1..).zip(&self.copies).map(|(place, &collision)| {
            let name = if collision == Collision::Passable { "passable".into() } else { format!("crossed_{place}") };
            let tiles = self.usual.iter().map(|&usual| usual.min(collision)).collect();
            (format!("dungeon_{name}"), self.first + place * self.usual.len() as u32, tiles)
        });
        [("dungeon".into(), self.first, self.usual.clone())].into_iter().chain(copies)
    }

    fn is_usual(&self, tile: i16, collision: Collision<'_>) -> bool {
        tile == EMPTY || self.usual[tile as usize] == collision
    }

    /// Tiled numbers the tiles of all its tilesets from 1, with 0 for none.
    pub fn gid(&self, tile: i16, collision: Collision<'_>) -> u32 {
        let Ok(id) = u32::try_from(tile) else { return 0 };
        let copy = self.copies.iter().position(|&copy| copy == collision).filter(|_| !self.is_usual(tile, collision));
        self.first + id + copy.map_or(0, |index| (index + 1) * self.usual.len()) as u32
    }

    pub fn gids(&self, layer: &TileLayer) -> impl Iterator<Item = u32> {
        self.uses(layer).map(|(tile, collision)| self.gid(tile, collision))
    }

    fn uses(&self, layer: &TileLayer) -> impl Iterator<Item = (i16, Collision<'a>)> {
        let is_terrain = layer.name == "terrain";
        let whole = if layer.name == "walls" { Collision::Solid } else { Collision::Passable };
        let tiles = layer.tiles.iter().zip(&self.level.terrain);
        tiles.map(move |(&tile, &code)| (tile, if is_terrain { self.terrains[usize::from(code)] } else { whole }))
    }
}
