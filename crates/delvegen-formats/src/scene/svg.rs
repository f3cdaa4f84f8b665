//! A scene as SVG text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Write};
use std::rc::Rc;

use quick_xml::escape::escape;
use tiny_skia::{Path, PathSegment, Point};

use super::{Drawing, Figure, Mark, Placement, Scene, TILE, Text, Texture, Tint};
use crate::palette::Rgb;

impl Scene {
    /// An SVG that is shown with `scale` pixels a tile unless its page says otherwise.
    pub fn to_svg(&self, scale: u32) -> String {
        let (mut writer, mut body) = (Writer::default(), String::new());
        writer.marks(&mut body, &self.marks).expect("a string takes any text");
        let [width, height] = [self.columns, self.rows].map(|tiles| u64::from(tiles) * u64::from(scale));
        let [right, bottom] = [self.columns, self.rows].map(|tiles| tiles * TILE as u32);
        // Ids are the page's own, so two maps pasted into one page must not share them.
        let prefix = format!("{:x}", crate::hash(&body) & 0xffff);
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {right} {bottom}\" role=\"img\" \
             aria-label=\"Dungeon map\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"Palatino,'Palatino Linotype',Georgia,serif\" font-weight=\"bold\" \
             font-variant=\"small-caps\">\n<defs>\n{}</defs>\n\
             <rect width=\"{right}\" height=\"{bottom}\" fill=\"{}\"/>\n{body}</svg>\n",
            writer.definitions, self.ground
        );
        svg.replace(ID, &format!("d{prefix}"))
    }
}

/// Stands for the start of each id until the whole picture is known. No printable text has it.
const ID: char = '\0';

#[derive(Default)]
struct Writer {
    definitions: String,
    /// The number of each shared path and drawing, by its address.
    shared: BTreeMap<usize, usize>,
    textures: BTreeSet<&'static str>,
    clips: usize,
}

impl Writer {
    fn marks(&mut self, out: &mut String, marks: &[Mark]) -> fmt::Result {
        for mark in marks {
            match mark {
                Mark::Fill(figure, tint) => self.figure(out, figure, Painted("fill", *tint))?,
                Mark::Stroke(figure, tint, width) => {
                    let (paint, width) = (Painted("stroke", *tint), Number(*width));
                    self.figure(out, figure, format_args!(" fill=\"none\"{paint} stroke-width=\"{width}\""))?;
                }
                Mark::Texture(figure, texture) => {
                    self.texture(texture)?;
                    self.figure(out, figure, format_args!(" fill=\"url(#{ID}{})\"", texture.name))?;
                }
                Mark::Text(text) => lettering(out, text)?,
                Mark::Clip(figure, marks) => {
                    self.clips += 1;
                    let (clip, mut shape) = (self.clips, String::new());
                    self.figure(&mut shape, figure, "")?;
                    writeln!(self.definitions, "<clipPath id=\"{ID}clip{clip}\">{shape}</clipPath>")?;
                    writeln!(out, "<g clip-path=\"url(#{ID}clip{clip})\">")?;
                    self.marks(out, marks)?;
                    out.push_str("</g>\n");
                }
                Mark::Place(drawing, placement) => self.place(out, drawing, *placement)?,
            }
        }
        Ok(())
    }

    /// The number of a shared thing, and whether it is new.
    fn number<T: ?Sized>(&mut self, thing: &Rc<T>) -> (usize, bool) {
        let next = self.shared.len();
        let number = *self.shared.entry(Rc::as_ptr(thing).addr()).or_insert(next);
        (number, number == next)
    }

    fn figure(&mut self, out: &mut String, figure: &Figure, paint: impl Display) -> fmt::Result {
        let Some(path) = &figure.0 else { return Ok(()) };
        if Rc::strong_count(path) == 1 {
            return writeln!(out, "<path d=\"{}\"{paint}/>", Data(path));
        }
        let (number, is_new) = self.number(path);
        if is_new {
            writeln!(self.definitions, "<path id=\"{ID}-{number}\" d=\"{}\"/>", Data(path))?;
        }
        writeln!(out, "<use xlink:href=\"#{ID}-{number}\"{paint}/>")
    }

    fn place(&mut self, out: &mut String, drawing: &Drawing, placement: Placement) -> fmt::Result {
        if Rc::strong_count(drawing) == 1 {
            writeln!(out, "<g transform=\"{placement}\">")?;
            self.marks(out, drawing)?;
            return writeln!(out, "</g>");
        }
        let (number, is_new) = self.number(drawing);
        if is_new {
            let mut marks = String::new();
            self.marks(&mut marks, drawing)?;
            writeln!(self.definitions, "<g id=\"{ID}-{number}\">\n{marks}</g>")?;
        }
        if placement.zoom == 1.0 && placement.turns == 0 {
            let [x, y] = [placement.x, placement.y].map(Number);
            return writeln!(out, "<use xlink:href=\"#{ID}-{number}\" x=\"{x}\" y=\"{y}\"/>");
        }
        writeln!(out, "<use xlink:href=\"#{ID}-{number}\" transform=\"{placement}\"/>")
    }

    fn texture(&mut self, Texture { name, tiles, marks }: &Texture) -> fmt::Result {
        if self.textures.insert(name) {
            let (side, mut square) = (tiles * TILE as u32, String::new());
            self.marks(&mut square, marks)?;
            let size = format_args!("width=\"{side}\" height=\"{side}\" patternUnits=\"userSpaceOnUse\"");
            writeln!(self.definitions, "<pattern id=\"{ID}{name}\" {size}>\n{square}</pattern>")?;
        }
        Ok(())
    }
}

fn lettering(out: &mut String, text: &Text) -> fmt::Result {
    // A serif font's capitals are about 0.7 of its size.
    let [x, y, size] = [text.x, text.y + text.height / 2.0, text.height / 0.68].map(Number);
    write!(out, "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\"", text.colour)?;
    if text.is_centred {
        out.push_str(" text-anchor=\"middle\"");
    }
    if let Some(halo) = text.halo {
        write!(out, " stroke=\"{halo}\" stroke-width=\"{}\" paint-order=\"stroke\"", Number(text.height * 0.32))?;
    }
    writeln!(out, ">{}</text>", escape(text.text.as_str()))
}

impl Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "translate({} {})", Number(self.x), Number(self.y))?;
        if self.turns != 0 {
            write!(f, " rotate({})", u32::from(self.turns) * 90)?;
        }
        if self.zoom == 1.0 { Ok(()) } else { write!(f, " scale({})", self.zoom) }
    }
}

/// The attributes that give `fill` or `stroke` a tint.
struct Painted(&'static str, Tint);

impl Display for Painted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(part, Tint(colour, percent)) = self;
        write!(f, " {part}=\"{colour}\"")?;
        if *percent < 100 { write!(f, " {part}-opacity=\".{percent:02}\"") } else { Ok(()) }
    }
}

/// A number, to one decimal place at most.
struct Number(f32);

fn tenths(number: f32) -> i64 {
    (f64::from(number) * 10.0).round() as i64
}

fn write_tenths(f: &mut fmt::Formatter<'_>, tenths: i64) -> fmt::Result {
    let (sign, whole, tenth) = (if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10);
    if tenth == 0 { write!(f, "{sign}{whole}") } else { write!(f, "{sign}{whole}.{tenth}") }
}

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tenths(f, tenths(self.0))
    }
}

/// A path's data in relative steps, which are short wherever on the map they are.
struct Data<'a>(&'a Path);

impl Display for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut from, mut start, mut last_command) = ([0; 2], [0; 2], ' ');
        for segment in self.0.segments() {
            let (command, points): (char, &[Point]) = match segment {
                PathSegment::MoveTo(to) => ('m', &[to]),
                PathSegment::LineTo(to) => ('l', &[to]),
                PathSegment::QuadTo(bend, to) => ('q', &[bend, to]),
                PathSegment::CubicTo(first, second, to) => ('c', &[first, second, to]),
                PathSegment::Close => ('z', &[]),
            };
            let mut follows_number = command == last_command && command != 'm';
            if !follows_number {
                f.write_char(command)?;
            }
            let mut to = start;
            for point in points {
                to = [tenths(point.x), tenths(point.y)];
                for step in [to[0] - from[0], to[1] - from[1]] {
                    if std::mem::replace(&mut follows_number, true) && step >= 0 {
                        f.write_char(' ')?;
                    }
                    write_tenths(f, step)?;
                }
            }
            if command == 'm' {
                start = to;
            }
            (from, last_command) = (to, command);
        }
        Ok(())
    }
}
