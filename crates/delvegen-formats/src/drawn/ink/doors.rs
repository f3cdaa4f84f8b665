//! Door signs, drawn for a way that runs up the page and is `width` tiles wide.

use delvegen::{Direction, Door};

use crate::drawn::icons::{BONE, GOLD, PALE_STONE, PALE_WOOD, STONE, outlined};
use crate::drawn::symbols::{Symbol, Symbols};
use crate::palette::{FLOOR, INK, Rgb, SECRET};
use crate::scene::{Figure, Mark, Placement, TILE, Text};
use crate::shown::Shown;
use crate::styles::DoorStyle;

/// What fills a doorway. The legend lists them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::drawn) enum Leaf {
    Archway,
    Plain,
    Secret,
    Styled(DoorStyle),
    /// A one-way archway, which drops up the page.
    Ledge,
    /// A shortcut, whose bar is lifted from below.
    Barred,
}

impl Leaf {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Archway => "archway",
            Self::Plain => "door",
            Self::Secret => "secret door",
            Self::Styled(style) => style.meaning(),
            Self::Ledge => "ledge",
            Self::Barred => "barred door",
        }
    }

    /// A locked one has its key's `colour`.
    pub fn draw(self, colour: Option<Rgb>, width: i32) -> Vec<Mark> {
        let half = width as f32 * TILE / 2.0;
        let or = |usual| colour.unwrap_or(Rgb::hex(usual));
        let parts = match self {
            Self::Archway => Vec::new(),
            Self::Plain => panel(half, or(PALE_WOOD)),
            Self::Secret => return secret(half),
            Self::Styled(DoorStyle::Portcullis) => portcullis(half, or(STONE)),
            Self::Styled(DoorStyle::Shutter) => shutter(half, or(0x9fb0c4)),
            Self::Styled(DoorStyle::Boss) => return boss(half, or(0xb52a26)),
            Self::Styled(DoorStyle::Cracked) => return cracked(half),
            Self::Styled(DoorStyle::Curtain) => curtain(half, or(0xb8504a)),
            Self::Ledge => ledge(half),
            Self::Barred => barred(half),
        };
        let jambs = Figure::parse(&format!("R{} -7 10 14R{} -7 10 14", -half, half - 10.0));
        let jambs = if matches!(self, Self::Archway | Self::Plain | Self::Barred) { jambs } else { posts(half) };
        [Mark::fill(&jambs, INK)].into_iter().chain(parts).collect()
    }
}

fn posts(half: f32) -> Figure {
    Figure::parse(&format!("R{} -9 5 18R{} -9 5 18", -half, half - 5.0))
}

/// Places across a doorway, about `spacing` apart, that keep `inset` from its sides.
fn across(half: f32, inset: f32, spacing: f32) -> impl Iterator<Item = f32> + Clone {
    let span = 2.0 * (half - inset);
    let gaps = (span / spacing).round().max(1.0);
    (0..=gaps as u32).map(move |index| inset - half + span * index as f32 / gaps)
}

fn slab(half: f32, depth: f32, colour: Rgb) -> Vec<Mark> {
    let figure = Figure::rect(-half, -depth, 2.0 * half, 2.0 * depth);
    vec![Mark::fill(&figure, colour), Mark::stroke(&figure, INK, 2.8)]
}

fn panel(half: f32, colour: Rgb) -> Vec<Mark> {
    let mut marks = slab(half - 6.0, 7.0, colour);
    marks.extend((half > TILE / 2.0).then(|| Mark::stroke(&Figure::parse("M0 -7V7"), INK, 2.4)));
    marks
}

/// The wall, unbroken.
fn secret(half: f32) -> Vec<Mark> {
    let mut marks = vec![Mark::fill(&Figure::rect(-half, -5.0, 2.0 * half, 10.0), INK)];
    marks.extend(outlined("O0 0 13.5", SECRET));
    marks
}

/// A row of bars, seen from above.
fn portcullis(half: f32, colour: Rgb) -> Vec<Mark> {
    let bars: String = across(half, 9.5, 10.5).map(|x| format!("O{x} 0 4.4")).collect();
    let rail = Mark::stroke(&Figure::lines([[[-half, 0.0], [half, 0.0]]]), INK, 2.8);
    [rail].into_iter().chain(outlined(&bars, colour)).collect()
}

fn shutter(half: f32, colour: Rgb) -> Vec<Mark> {
    let slats = Figure::lines([-3.0, 3.0].map(|y| [[4.0 - half, y], [half - 4.0, y]]));
    slab(half - 4.0, 9.0, colour).into_iter().chain([Mark::stroke(&slats, INK, 1.8)]).collect()
}

/// A thick door between horned posts.
fn boss(half: f32, colour: Rgb) -> Vec<Mark> {
    let horns = [-half, half].map(|x| format!("M{} 0 {x} -21 {} 0 {x} 21Z", x - 7.0, x + 7.0)).concat();
    let studs: String = across(half, 13.0, 14.0).map(|x| format!("O{x} 0 3")).collect();
    let mut marks = slab(half, 10.0, colour);
    marks.extend(outlined(&studs, Rgb::hex(GOLD)).into_iter().chain(outlined(&horns, Rgb::hex(BONE))));
    marks
}

fn cracked(half: f32) -> Vec<Mark> {
    let crack = |x: f32| {
        format!("M{} -12 {} -5 {} 1 {} 6 {} 12M{} 1 {} -2", x + 3.0, x - 3.0, x + 3.0, x - 4.0, x, x + 3.0, x + 9.0)
    };
    let cracks: String = across(half, 11.0, 18.0).map(crack).collect();
    let mut marks = slab(half, 12.0, Rgb::hex(STONE));
    marks.push(Mark::stroke(&Figure::parse(&cracks), INK, 2.2));
    marks
}

fn curtain(half: f32, colour: Rgb) -> Vec<Mark> {
    let ends = across(half, 4.0, 8.0);
    let folds = ends.clone().zip(ends.skip(1)).zip([-12, 12].into_iter().cycle());
    let folds: String = folds.map(|((from, to), depth)| format!("Q{} {depth} {to} 0", (from + to) / 2.0)).collect();
    let cloth = Figure::parse(&format!("M{} 0{folds}", 4.0 - half));
    vec![Mark::stroke(&cloth, INK, 7.0), Mark::stroke(&cloth, colour, 4.0)]
}

/// A brink, with hachures that run down the drop.
fn ledge(half: f32) -> Vec<Mark> {
    let hachures: String = across(half, 9.0, 7.5).map(|x| format!("M{} 7 {x} -13 {} 7Z", x - 2.6, x + 2.6)).collect();
    let brink = Figure::lines([[[2.0 - half, 7.0], [half - 2.0, 7.0]]]);
    let drop = Mark::fill(&Figure::rect(3.0 - half, -13.0, 2.0 * half - 6.0, 20.0), Rgb::hex(PALE_STONE));
    vec![drop, Mark::fill(&Figure::parse(&hachures), INK), Mark::stroke(&brink, INK, 3.5)]
}

fn barred(half: f32) -> Vec<Mark> {
    let mut marks = panel(half, Rgb::hex(PALE_WOOD));
    marks.extend(outlined(&format!("R{} 8 {} 7", -half - 3.0, 2.0 * half + 6.0), Rgb::hex(0x7a5230)));
    marks
}

/// The letter on a secret door, which stays upright.
pub(in crate::drawn) fn secret_letter(at: Placement) -> Mark {
    Mark::Text(Text::centred("S", at.x, at.y, 15.0, FLOOR))
}

/// A scrap of corridor for a door to stand in, in the legend.
pub(in crate::drawn) fn doorway() -> Vec<Mark> {
    let jambs = Figure::parse("M-20 -16V16M20 -16V16");
    vec![Mark::fill(&Figure::rect(-20.0, -17.0, 40.0, 34.0), FLOOR), Mark::stroke(&jambs, INK, 4.0)]
}

/// A door at its place, with its lock and its arrow at `zoom` times their size.
pub(super) fn draw<'a>(
    shown: &Shown<'a>,
    door: Door<'a>,
    at: Placement,
    zoom: f32,
    symbols: &mut Symbols<'a>,
) -> Vec<Mark> {
    let (symbol, way) = (Symbol::of_door(shown, door), shown.door_way(door));
    let upright = if door.facing().is_horizontal() { Direction::East } else { Direction::North };
    let ahead = way.map_or(upright, |(_, toward)| toward);
    let mut marks = vec![symbols.place(symbol, at.turned(ahead as u8))];
    let Symbol::Door(leaf, key, _) = symbol else { return marks };
    marks.extend((leaf == Leaf::Secret).then(|| secret_letter(at)));
    if let Some((way, toward)) = way {
        let before = at.moved(toward, -0.8 * TILE * zoom);
        marks.push(symbols.place(Symbol::of_way(way), before.turned(toward as u8).zoomed(0.9 * zoom)));
    }
    if let Some(key) = key {
        // A lock would hide a door's style, so there it stands beside the door, in the wall.
        let aside = if leaf == Leaf::Plain { 0.0 } else { door.tiles().len() as f32 * TILE / 2.0 + 19.0 };
        let side = if ahead.is_horizontal() { Direction::North } else { Direction::East };
        marks.push(symbols.place(Symbol::Lock(key), at.moved(side, aside).zoomed(0.8 * zoom)));
    }
    marks
}
