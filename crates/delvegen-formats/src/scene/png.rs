//! A scene as pixels.

use std::collections::BTreeMap;

use delvegen::Error;
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, PathSegment, Pattern, Pixmap,
    SpreadMode, Stroke, Transform,
};

use super::font::Font;
use super::{Figure, Mark, Placement, Scene, TILE, Texture, Tint};
use crate::invalid;
use crate::palette::Rgb;
use crate::raster;

impl Scene {
    /// A PNG with `scale` pixels a tile, which [`raster::scale`] has allowed.
    pub fn to_png(&self, scale: u32) -> Result<Vec<u8>, Error> {
        self.to_png_over(scale, |_| Ok(()))
    }

    /// The same, with the marks over whatever `underlay` draws on the ground.
    pub fn to_png_over(
        &self,
        scale: u32,
        underlay: impl FnOnce(&mut Pixmap) -> Result<(), Error>,
    ) -> Result<Vec<u8>, Error> {
        let (width, height) = (self.columns * scale, self.rows * scale);
        let mut canvas =
            Pixmap::new(width, height).ok_or_else(|| invalid(format!("cannot draw {width} x {height} pixels")))?;
        canvas.fill(colour(self.ground.into()));
        underlay(&mut canvas)?;
        let mut painter = Painter { scale, font: Font::default(), textures: BTreeMap::new() };
        painter.draw(&mut canvas, &self.marks, painter.to_pixels(), None);
        // The ground is opaque, so premultiplying has changed nothing.
        raster::encode(width, height, canvas.take())
    }
}

/// A longer line is stroked in pieces, or the outline of a huge map would take gigabytes.
const LONGEST_STROKE: usize = 4096;

struct Painter {
    scale: u32,
    font: Font,
    textures: BTreeMap<&'static str, Option<Pixmap>>,
}

impl Painter {
    fn to_pixels(&self) -> Transform {
        Transform::from_scale(self.scale as f32 / TILE, self.scale as f32 / TILE)
    }

    fn draw(&mut self, canvas: &mut Pixmap, marks: &[Mark], transform: Transform, clip: Option<&Mask>) {
        let stroke = |canvas: &mut Pixmap, path: &Path, tint: Tint, width: f32| {
            let mut pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            if path.len() <= LONGEST_STROKE {
                return canvas.stroke_path(path, &paint(tint), &pen, transform, clip);
            }
            if tint.1 < 100 {
                // Round ends would overlap, and show as darker spots.
                pen.line_cap = LineCap::Butt;
            }
            in_pieces(path, |piece| canvas.stroke_path(piece, &paint(tint), &pen, transform, clip));
        };
        for mark in marks {
            match mark {
                Mark::Fill(Figure(Some(path)), tint) => {
                    canvas.fill_path(path, &paint(*tint), FillRule::Winding, transform, clip);
                }
                Mark::Stroke(Figure(Some(path)), tint, width) => stroke(canvas, path, *tint, *width),
                Mark::Texture(Figure(Some(path)), texture) => {
                    let to_units = Transform::from_scale(TILE / self.scale as f32, TILE / self.scale as f32);
                    let Some(square) = self.texture(texture) else { continue };
                    let shader =
                        Pattern::new(square.as_ref(), SpreadMode::Repeat, FilterQuality::Nearest, 1.0, to_units);
                    let paint = Paint { shader, anti_alias: false, ..Paint::default() };
                    canvas.fill_path(path, &paint, FillRule::Winding, transform, clip);
                }
                Mark::Text(text) => {
                    let Some(path) = self.font.write(text) else { continue };
                    if let Some(halo) = text.halo {
                        stroke(canvas, &path, halo.into(), text.height * 0.46);
                    }
                    stroke(canvas, &path, text.colour.into(), text.height * 0.14);
                }
                Mark::Clip(Figure(Some(path)), marks) => {
                    let Some(mut mask) = clip.cloned().or_else(|| Mask::new(canvas.width(), canvas.height())) else {
                        continue;
                    };
                    // A wall's line always covers the edge, so it need not be smooth.
                    match clip {
                        Some(_) => mask.intersect_path(path, FillRule::Winding, false, transform),
                        None => mask.fill_path(path, FillRule::Winding, false, transform),
                    }
                    self.draw(canvas, marks, transform, Some(&mask));
                }
                Mark::Place(drawing, placement) => {
                    self.draw(canvas, drawing, transform.pre_concat(matrix(*placement)), clip);
                }
                Mark::Fill(..) | Mark::Stroke(..) | Mark::Texture(..) | Mark::Clip(..) => {}
            }
        }
    }

    fn texture(&mut self, texture: &Texture) -> Option<&Pixmap> {
        if !self.textures.contains_key(texture.name) {
            let side = texture.tiles * self.scale;
            let mut square = Pixmap::new(side, side);
            if let Some(square) = &mut square {
                self.draw(square, &texture.marks, self.to_pixels(), None);
            }
            self.textures.insert(texture.name, square);
        }
        self.textures.get(texture.name)?.as_ref()
    }
}

fn in_pieces(path: &Path, mut visit: impl FnMut(&Path)) {
    let (mut pen, mut start) = (PathBuilder::new(), tiny_skia::Point::zero());
    for segment in path.segments() {
        if let Some(last) = pen.last_point().filter(|_| pen.len() >= LONGEST_STROKE) {
            std::mem::take(&mut pen).finish().iter().for_each(&mut visit);
            pen.move_to(last.x, last.y);
        }
        match segment {
            PathSegment::MoveTo(to) => {
                start = to;
                pen.move_to(to.x, to.y);
            }
            PathSegment::LineTo(to) => pen.line_to(to.x, to.y),
            PathSegment::QuadTo(bend, to) => pen.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(a, b, to) => pen.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => pen.line_to(start.x, start.y),
        }
    }
    pen.finish().iter().for_each(visit);
}

fn matrix(Placement { x, y, zoom, turns }: Placement) -> Transform {
    let (cos, sin) = [(zoom, 0.0), (0.0, zoom), (-zoom, 0.0), (0.0, -zoom)][usize::from(turns)];
    Transform::from_row(cos, sin, -sin, cos, x, y)
}

fn colour(Tint(Rgb([red, green, blue]), percent): Tint) -> Color {
    Color::from_rgba8(red, green, blue, (u32::from(percent) * 255 / 100) as u8)
}

fn paint(tint: Tint) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(tint));
    paint
}
