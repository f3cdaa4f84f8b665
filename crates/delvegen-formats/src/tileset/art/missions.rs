//! The tiles of missions: styles of door, ways, keys of every sort, and warps.

use delvegen::{Direction, Way};

use super::canvas::{CLEAR, OUTLINE, SIDE, Sprite, lit, rgb, rgba};
use super::doors::{self, Leaf};
use super::masonry::CAP;
use super::{Sheet, TINTS, sprites};
use crate::styles::DoorStyle;
use crate::tileset::atlas::Pixel;
use crate::tileset::names::{KEY_COLOURS, PIECES};

const ONE_WAY: Pixel = rgb(0xf6f2e8);
const SHORTCUT: Pixel = rgb(0xffd84a);

/// Each is three pixels wide and five high, with a row to an octal digit.
const DIGITS: [u16; 9] = [0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716];

impl Sheet {
    pub(super) fn missions(&mut self) {
        self.styles();
        self.ways();
        for drawing in sprites::drawings(include_str!("missions.txt")) {
            let (name, plain) = (drawing.names[0], drawing.sprite(rgb(0xc8a060)));
            self.name(name.into(), plain.clone());
            for (colour, tint) in KEY_COLOURS.iter().zip(TINTS).filter(|_| drawing.has("+keyed")) {
                self.name(format!("{name}.{colour}"), drawing.sprite(rgb(tint)));
            }
            for (number, digit) in (1..).zip(DIGITS).filter(|_| drawing.has("+numbered")) {
                self.name(format!("{name}.{number}"), numbered(&plain, digit));
            }
            drawing.names[1..].iter().for_each(|synonym| self.synonym(synonym, name));
        }
    }

    fn styles(&mut self) {
        let keyed = [
            (DoorStyle::Portcullis, Leaf::Portcullis as fn(Pixel) -> Leaf, 0xa0a4b4),
            (DoorStyle::Shutter, Leaf::Shutter, 0xb08c58),
            (DoorStyle::Boss, Leaf::Boss, 0xd84858),
        ];
        for (style, leaf, usual) in keyed {
            let name = format!("style.{}", style.name());
            self.door(&name, leaf(rgb(usual)));
            for (colour, tint) in KEY_COLOURS.iter().zip(TINTS) {
                self.door(&format!("{name}.{colour}"), leaf(rgb(tint)));
            }
        }
        self.door("style.cracked", Leaf::Cracked);
        self.door("style.curtain", Leaf::Curtain);
    }

    fn ways(&mut self) {
        for toward in Direction::ALL {
            for (piece, ends) in PIECES {
                let door = doors::door(Leaf::Barred(toward), CAP, toward.is_horizontal(), ends);
                self.name(format!("door.barred.{}.{piece}", toward.name()), with_arrow(&door, toward, SHORTCUT));
            }
        }
        for toward in Direction::ALL {
            self.name(format!("door.ledge.{}", toward.name()), with_arrow(&ledge(toward), toward, ONE_WAY));
        }
        for (way, colour) in [(Way::OneWay, ONE_WAY), (Way::Shortcut, SHORTCUT)] {
            for toward in Direction::ALL {
                let arrow = with_arrow(&Sprite::draw(|_, _| CLEAR), toward, colour);
                self.name(format!("arrow.{}.{}", way.name(), toward.name()), arrow);
            }
        }
    }
}

/// How far across a tile a pixel is, and how far along it for one who walks `toward`.
fn turned(x: i32, y: i32, toward: Direction) -> (i32, i32) {
    match toward {
        Direction::North => (x, SIDE - 1 - y),
        Direction::East => (y, x),
        Direction::South => (x, y),
        Direction::West => (y, SIDE - 1 - x),
    }
}

/// An arrowhead at the tile's far edge, where it leaves a lock in sight.
fn with_arrow(under: &Sprite, toward: Direction, colour: Pixel) -> Sprite {
    let is_in = |x, y| {
        let (across, along) = turned(x, y, toward);
        along >= 11 && (2 * across - (SIDE - 1)).abs() / 2 <= 14 - along
    };
    Sprite::draw(|x, y| match () {
        () if is_in(x, y) => colour,
        () if [(0, 1), (1, 0), (0, -1), (-1, 0)].iter().any(|(dx, dy)| is_in(x + dx, y + dy)) => OUTLINE,
        () => under.at(x, y),
    })
}

/// A lip of stone, the rough face under it, and its shadow.
fn ledge(toward: Direction) -> Sprite {
    Sprite::draw(|x, y| {
        let (across, along) = turned(x, y, toward);
        match along - i32::from(across % 8 >= 5) {
            ..1 => CLEAR,
            1 => lit(CAP, -30),
            2 => lit(CAP, 20),
            3 => lit(CAP, 60),
            depth @ 4..=8 => lit(rgb(0x565a7a), if across % 4 == 0 { -40 } else { 6 } - 7 * (depth - 4)),
            9 => OUTLINE,
            depth => rgba(0x0c0820, (170 - 28 * (depth - 10)) as u8),
        }
    })
}

/// With a digit in its top right corner.
fn numbered(under: &Sprite, digit: u16) -> Sprite {
    Sprite::draw(|x, y| match (x - 12, y - 1) {
        (column @ 0..3, row @ 0..5) if digit >> (14 - 3 * row - column) & 1 == 1 => ONE_WAY,
        (-1..4, -1..6) => OUTLINE,
        _ => under.at(x, y),
    })
}
