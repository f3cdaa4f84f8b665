//! A picture as shapes and lettering, and the two ways to write it: SVG and PNG.

mod figure;
mod font;
mod png;
mod stretch;
mod svg;

use std::rc::Rc;

use delvegen::Direction;

pub(crate) use self::figure::Figure;
pub(crate) use self::font::text_width;
pub(crate) use self::stretch::Stretch;
use crate::palette::Rgb;

/// The side of a tile in a scene's units. Whole units are fine enough for walls, and keep SVG short.
pub(crate) const TILE: f32 = 40.0;

/// A whole picture. Its size is in tiles, so that a PNG's pixels line up with the map's grid.
pub(crate) struct Scene {
    pub columns: u32,
    pub rows: u32,
    pub ground: Rgb,
    pub marks: Vec<Mark>,
}

/// One thing to draw, over those before it.
#[derive(Clone)]
pub(crate) enum Mark {
    Fill(Figure, Tint),
    /// A line of this width, with round ends and corners.
    Stroke(Figure, Tint, f32),
    Texture(Figure, Rc<Texture>),
    Text(Text),
    /// Marks that show only inside the figure.
    Clip(Figure, Vec<Mark>),
    /// A drawing in its own coordinates. One that is placed many times is stored once.
    Place(Drawing, Placement),
}

pub(crate) type Drawing = Rc<[Mark]>;

/// A colour, and its opacity in percent.
#[derive(Clone, Copy)]
pub(crate) struct Tint(pub Rgb, pub u8);

impl From<Rgb> for Tint {
    fn from(colour: Rgb) -> Self {
        Self(colour, 100)
    }
}

/// A square of marks that repeats.
pub(crate) struct Texture {
    /// Textures with one name are the same.
    pub name: &'static str,
    pub tiles: u32,
    pub marks: Vec<Mark>,
}

/// One line of lettering in small capitals.
#[derive(Clone)]
pub(crate) struct Text {
    /// Already [printable](crate::names::printable).
    pub text: String,
    pub x: f32,
    /// Halfway up the capitals.
    pub y: f32,
    /// The height of a capital.
    pub height: f32,
    /// Whether `x` is the middle and not the left end.
    pub is_centred: bool,
    pub colour: Rgb,
    /// A rim that keeps it legible over other marks.
    pub halo: Option<Rgb>,
}

impl Text {
    pub fn centred(text: impl Into<String>, x: f32, y: f32, height: f32, colour: Rgb) -> Self {
        Self { text: text.into(), x, y, height, is_centred: true, colour, halo: None }
    }
}

/// Where a drawing's origin goes.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub x: f32,
    pub y: f32,
    pub zoom: f32,
    /// Quarter turns clockwise.
    pub turns: u8,
}

impl Placement {
    pub fn at(x: f32, y: f32) -> Self {
        Self { x, y, zoom: 1.0, turns: 0 }
    }

    pub fn moved(self, toward: Direction, distance: f32) -> Self {
        let step = toward.step();
        Self { x: self.x + step.x as f32 * distance, y: self.y + step.y as f32 * distance, ..self }
    }

    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    pub fn turned(self, turns: u8) -> Self {
        Self { turns: turns % 4, ..self }
    }
}

impl Mark {
    pub fn fill(figure: &Figure, tint: impl Into<Tint>) -> Self {
        Self::Fill(figure.clone(), tint.into())
    }

    pub fn stroke(figure: &Figure, tint: impl Into<Tint>, width: f32) -> Self {
        Self::Stroke(figure.clone(), tint.into(), width)
    }

    /// This mark, moved.
    pub fn shifted(self, x: f32, y: f32) -> Self {
        Self::Place(Rc::new([self]), Placement::at(x, y))
    }
}
