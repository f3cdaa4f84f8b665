//! Puts the cave and the crypt on the sheet. The keep is the sheet's own floor and wall.

use super::canvas::{Blob, Sprite, rgb};
use super::covers::COVERS;
use super::crypt::Niche;
use super::doors::{self, Leaf};
use super::{Sheet, cave, crypt};
use crate::tileset::atlas::Pixel;
use crate::tileset::brush::Brush;
use crate::tileset::names::AXES;

/// Straight walls with floor to the south: with rock behind, and one tile thick.
const FACES: [u8; 2] = [199, 68];
/// The other straight walls.
const SIDES: [u8; 4] = [124, 31, 241, 17];

impl Sheet {
    pub(super) fn themes(&mut self) {
        self.blob("theme.cave.wall", |blob| cave::wall(blob, 0));
        self.blob("theme.cave.shadow", cave::shadow);
        self.blob("theme.crypt.wall", |blob| crypt::wall(blob, Niche::None));
        for (name, painter) in COVERS {
            self.blob(&format!("terrain.{name}"), |blob| Sprite::draw(|x, y| painter(blob, x, y, 0)));
        }
        COVERS.into_iter().for_each(|(name, painter)| self.vary_middle(name, painter));
        self.cave();
        self.end_row();
        self.crypt();
        self.scenery(include_str!("themes.txt"));
    }

    fn cave(&mut self) {
        self.choice("theme.cave.floor", &[6, 6, 6, 6, 6, 2, 2, 1], cave::floor);
        for mask in FACES.into_iter().chain(SIDES) {
            self.vary("theme.cave.wall", mask, 2, [1, 2].map(|variant| cave::wall(Blob(mask), variant)));
        }
        self.name("theme.cave.door.open".into(), cave::opening());
        self.framed_door("theme.cave.door.closed", Leaf::Wood, rgb(0x7a5634));
        self.cracked_wall("cave", cave::BOULDER, |blob| cave::wall(blob, 0));
    }

    fn crypt(&mut self) {
        self.choice("theme.crypt.floor", &[8, 8, 8, 8, 3, 1, 1], crypt::floor);
        self.choice("theme.crypt.corridor", &[1; 3], crypt::corridor);
        for mask in FACES {
            let niches = [Niche::Skull, Niche::Bones, Niche::Candle].map(|niche| crypt::wall(Blob(mask), niche));
            self.vary("theme.crypt.wall", mask, 4, niches);
        }
        self.framed_door("theme.crypt.door.open", Leaf::None, crypt::CAP);
        self.framed_door("theme.crypt.door.closed", Leaf::Bronze, crypt::CAP);
        self.cracked_wall("crypt", crypt::CAP, |blob| crypt::wall(blob, Niche::None));
        self.choice("terrain.inlaid_marble", &[1; 4], |it| Sprite::draw(|x, y| crypt::inlaid_marble(x, y, it)));
        self.choice("terrain.worn_flagstones", &[1; 4], |it| Sprite::draw(|x, y| crypt::worn_flagstones(x, y, it)));
    }

    /// A brush of a variant for each weight.
    fn choice(&mut self, name: &str, weights: &[usize], draw: impl Fn(i32) -> Sprite) {
        let tiles = self.weighted(weights.iter().copied().zip((0..).map(draw)));
        self.brushes.insert(name.into(), Brush::plain(tiles));
    }

    fn cracked_wall(&mut self, theme: &str, stone: Pixel, wall: impl Fn(Blob) -> Sprite) {
        for (axis, is_vertical) in AXES.into_iter().zip([false, true]) {
            let whole = wall(doors::thin_wall(is_vertical));
            self.name(format!("theme.{theme}.style.cracked.{axis}"), doors::cracked(&whole, stone, is_vertical));
        }
    }
}
