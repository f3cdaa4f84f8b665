//! Fits a tileset's own layers around the rooms' art.

use std::collections::BTreeSet;

use delvegen::{DoorKind, Entity};

use super::brush::EMPTY;
use super::choice::Chooser;
use super::rooms::RoomsArt;
use super::{TileLayer, Tileset};
use crate::art::compose::{Composition, Cover, Rest};
use crate::shown::Shown;

/// What the names of the art's layers start with, since artists call theirs `floor` and `walls` too.
const NAME: &str = "art";

/// A dungeon's art, and the tileset that it came with.
pub(crate) struct Overlay<'a> {
    pub art: &'a RoomsArt,
    pub composition: Composition,
}

impl<'a> Overlay<'a> {
    pub fn new(tileset: &'a Tileset, shown: &Shown<'_>) -> Option<Self> {
        tileset.art.as_deref().map(|art| Self { art, composition: art.compose(shown) })
    }

    /// Whether an entity is one of a room's own, whose look is the artist's affair.
    fn shows(&self, shown: &Shown<'_>, entity: Entity<'_>) -> bool {
        let cover = shown.dungeon.index(entity.position()).map(|index| self.composition.cover[index]);
        let Some(Cover::Furnished(room)) = cover else { return false };
        self.composition.rooms[room as usize].holds(&self.art.artwork, entity)
    }

    /// Takes out of the six layers, which cover the whole dungeon, whatever the art shows.
    pub fn make_way<'d>(&self, layers: &mut [Vec<i16>; 6], shown: &Shown<'d>, chooser: &mut Chooser<'d>) {
        let ([floor, terrain, shadows, walls, fixtures, things], dungeon) = (layers, shown.dungeon);
        let blank_unless_empty =
            |tile: i16, is_solid: bool| if is_solid && tile != EMPTY { self.art.blank } else { EMPTY };
        for (index, (&cover, at)) in self.composition.cover.iter().zip(dungeon.bounds().points()).enumerate() {
            if cover != Cover::None && !matches!(self.art.rest, Rest::Redrawn(_)) {
                (floor[index], shadows[index], walls[index]) = (EMPTY, EMPTY, blank_unless_empty(walls[index], true));
            }
            if matches!(cover, Cover::Furnished(_)) {
                terrain[index] =
                    blank_unless_empty(terrain[index], dungeon.terrain_at(at).is_some_and(|kind| kind.blocks));
            }
        }
        for &door in shown.doors.iter().filter(|&&door| shown.door_way(door).is_none()) {
            let is_plain = shown.drawn_style(door).is_none();
            for (at, index) in door.tiles().filter_map(|at| Some((at, dungeon.index(at)?))) {
                let is_bare = self.composition.cover[index] != Cover::None && door.kind() == DoorKind::Open;
                if is_plain && (is_bare || self.composition.shows_door(dungeon, at, door.facing())) {
                    fixtures[index] = EMPTY;
                    let padlock = shown.door_key(door).and_then(|key| chooser.padlock(key));
                    things[index] = padlock.map_or(EMPTY, |brush| brush.tile(0, 0));
                }
            }
        }
        let own = shown.entities.iter().filter(|&&entity| self.shows(shown, entity));
        let tiles = own.flat_map(|entity| entity.bounds().points());
        tiles.filter_map(|at| dungeon.index(at)).for_each(|index| things[index] = self.art.blank);
    }

    /// How many of the artwork's layers lie under the tileset's terrain: those up to the last that is ground, and any
    /// that the artist put under tiles that are redrawn.
    pub fn ground_layers(&self) -> usize {
        let RoomsArt { artwork, lessons, rest, .. } = self.art;
        let ground = lessons
            .reading
            .is_ground
            .iter()
            .filter_map(|layers| layers.iter().rposition(|&is_ground| is_ground))
            .max()
            .map_or(0, |last| last + 1);
        let tiles = artwork.stacks.tiles().filter(|tile| rest.redraws(tile.gid));
        ground.max(tiles.map(|tile| usize::from(tile.layer)).min().unwrap_or(0))
    }

    /// The tileset's layers with the art's among them, in its baked tiles.
    pub fn among(&self, layers: [TileLayer; 6], shown: &Shown<'_>) -> Vec<TileLayer> {
        let (mut names, bounds) = (BTreeSet::new(), shown.dungeon.bounds());
        let baked = self.art.baked.layers(&self.art.artwork, &self.composition, bounds);
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for (layer, tiles) in baked {
            let stem = format!("{NAME} {}", self.art.artwork.layers[layer].look.name);
            let mut choices = std::iter::once(stem.clone()).chain((2..).map(|count| format!("{stem} {count}")));
            let full_name = choices.find(|name| names.insert(name.clone())).unwrap_or_default();
            if layer < self.ground_layers() { &mut under } else { &mut over }.push(TileLayer {
                name: NAME,
                full_name,
                tiles: shown.crop(tiles),
            });
        }
        let [floor, terrain, shadows, walls, fixtures, things] = layers;
        [vec![floor], under, vec![terrain, shadows, walls], over, vec![fixtures, things]]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Whether the tileset must draw something by this name, such as `entity.chest`, since the art does not.
    pub fn leaves(&self, shown: &Shown<'_>, name: &str) -> bool {
        match name.split_once('.') {
            Some(("entity", kind)) => {
                shown.entities.iter().any(|&entity| shown.entity_kind(entity) == kind && !self.shows(shown, entity))
            }
            Some(("terrain", kind)) => {
                shown.dungeon.bounds().points().zip(&self.composition.cover).any(|(at, cover)| {
                    !matches!(cover, Cover::Furnished(_))
                        && shown.dungeon.terrain_at(at).is_some_and(|it| it.name == kind)
                })
            }
            _ => true,
        }
    }
}
