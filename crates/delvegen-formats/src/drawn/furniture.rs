//! Furniture seen from above, which is drawn to its size and turned the way that it faces.
//!
//! Each piece is drawn facing south, around its middle, from `-x` to `x` and from `-y` to `y`.

use delvegen::{Direction, Entity};

use super::icons::Part::{Dark, Fine, Line, Plain, Shape};
use super::icons::{BLOOD, BONE, DARK_WOOD, FLAME, GOLD, IRON, LEAF, PALE_STONE, PALE_WOOD, STONE, WATER, WOOD, draw};
use crate::names::{look_up, main_word};
use crate::palette::Rgb;
use crate::scene::{Figure, Mark, Placement, TILE};

const HALF: i32 = TILE as i32 / 2;

struct Design {
    words: &'static str,
    /// In tiles.
    usual_size: [i32; 2],
    /// Whether an icon stands for one that has a single tile and faces no way.
    has_icon: bool,
    draw: fn(i32, i32) -> Vec<Mark>,
}

const fn design(words: &'static str, usual_size: [i32; 2], draw: fn(i32, i32) -> Vec<Mark>) -> Design {
    Design { words, usual_size, has_icon: false, draw }
}

const DESIGNS: &[Design] = &[
    design("bed cot bunk", [1, 2], bed),
    design("bedroll", [1, 2], bedroll),
    design("table", [1, 1], table),
    design("desk counter", [2, 1], desk),
    design("bench pew", [2, 1], bench),
    design("chair", [1, 1], chair),
    design("hearth fireplace forge", [2, 1], hearth),
    design("alembic", [2, 1], alembic),
    design("rack", [1, 1], rack),
    design("fence", [1, 2], fence),
    design("trough", [2, 1], trough),
    design("slab", [1, 2], slab),
    design("banner", [1, 1], banner),
    design("chains", [1, 1], chains),
    design("cobweb", [1, 1], cobweb),
    design("sigil", [2, 2], sigil),
    Design { has_icon: true, ..design("bookshelf bookshelves bookcase shelf shelves", [2, 1], bookshelf) },
    Design { has_icon: true, ..design("cask", [1, 2], cask) },
    Design { has_icon: true, ..design("sarcophagus", [1, 2], sarcophagus) },
    Design { has_icon: true, ..design("coffin", [1, 2], coffin) },
];

fn design_of(kind: &str) -> Option<&'static Design> {
    look_up(&main_word(kind), DESIGNS, |design| design.words)
}

/// If an entity is drawn from above: its size as it would be facing south, and its quarter turns from there.
pub(super) fn pose(kind: &str, entity: Entity<'_>) -> Option<([i32; 2], u8)> {
    let [width, height] = entity.size().into();
    let design =
        design_of(kind).filter(|design| !design.has_icon || entity.facing().is_some() || width * height > 1)?;
    let lies_across = (width - height) * (design.usual_size[0] - design.usual_size[1]) < 0;
    let facing = entity.facing().unwrap_or(if lies_across { Direction::East } else { Direction::South });
    Some((if facing.is_horizontal() { [height, width] } else { [width, height] }, (facing as u8 + 2) % 4))
}

/// With no size, it is shrunk to one tile, for the legend.
pub(super) fn piece(kind: &str, size: Option<[i32; 2]>) -> Vec<Mark> {
    let Some(design) = design_of(kind) else { return Vec::new() };
    let [width, height] = size.unwrap_or(design.usual_size);
    let marks = (design.draw)(width * HALF, height * HALF);
    if size.is_some() || width * height == 1 {
        return marks;
    }
    vec![Mark::Place(marks.into(), Placement::at(0.0, 0.0).zoomed(0.58))]
}

fn edges(left: i32, top: i32, right: i32, bottom: i32) -> String {
    format!("M{left} {top}H{right}V{bottom}H{left}Z")
}

/// A box that stops short of the piece's edges.
fn inset(x: i32, y: i32, across: i32, down: i32) -> String {
    edges(across - x, down - y, x - across, y - down)
}

fn bed(x: i32, y: i32) -> Vec<Mark> {
    let fold = -y + 21.min(y);
    draw(&[
        Shape(WOOD, &edges(4 - x, 3 - y, x - 4, y - 6)),
        Shape(BONE, &edges(6 - x, 7 - y, x - 6, fold + 5)),
        Fine(&edges(10 - x, 10 - y, x - 10, fold - 2)),
        Shape(0x8fa6bf, &edges(5 - x, fold + 5, x - 5, y - 9)),
    ])
}

fn bedroll(x: i32, y: i32) -> Vec<Mark> {
    draw(&[
        Shape(0xa9a673, &inset(x, y, 9, 10)),
        Shape(0xe6dcbb, &edges(7 - x, 8 - y, x - 7, 19 - y)),
        Fine(&format!("M{} {}L{} {}", 9 - x, 24 - y, x - 9, 32.min(2 * y - 10) - y)),
    ])
}

fn table(x: i32, y: i32) -> Vec<Mark> {
    if (x, y) == (HALF, HALF) {
        return draw(&[Shape(PALE_WOOD, "O0 0 17"), Fine("M-13 -6H13M-13 6H13"), Shape(BONE, "O-3 0 4.5")]);
    }
    let plates: String = (HALF - x..x).step_by(TILE as usize).map(|at| format!("O{at} 0 5")).collect();
    let planks = format!("M{0} -7H{1}M{0} 7H{1}", 3 - x, x - 3);
    draw(&[Shape(PALE_WOOD, &inset(x, y, 3, 2)), Fine(&planks), Shape(BONE, &plates)])
}

fn desk(x: i32, y: i32) -> Vec<Mark> {
    draw(&[
        Shape(WOOD, &inset(x, y, 4, 4)),
        Shape(BONE, "M0 -6Q-6 -9 -12 -7V7Q-6 5 0 8 6 5 12 7V-7Q6 -9 0 -6ZM0 -6V8"),
        Dark(&format!("O{} -5 2.6", x - 13)),
    ])
}

fn bench(x: i32, y: i32) -> Vec<Mark> {
    draw(&[Shape(PALE_WOOD, &edges(4 - x, 8 - y, x - 4, y - 14)), Shape(WOOD, &edges(3 - x, 6 - y, x - 3, 12 - y))])
}

/// It is drawn up to whatever it faces.
fn chair(_: i32, y: i32) -> Vec<Mark> {
    draw(&[Shape(PALE_WOOD, &edges(-9, y - 21, 9, y - 3)), Shape(WOOD, &edges(-11, y - 25, 11, y - 20))])
}

fn bookshelf(x: i32, y: i32) -> Vec<Mark> {
    let mut marks = draw(&[Shape(DARK_WOOD, &edges(1 - x, 3 - y, x - 1, y - 11))]);
    let spines = [(BLOOD, 0), (0xe6dcbb, 3), (0x6f95b8, 1), (GOLD, 4), (LEAF, 0), (0xe6dcbb, 2), (0x6f95b8, 3)];
    for (left, (colour, shorter)) in (5 - x..x - 7).step_by(6).zip(spines.into_iter().cycle()) {
        marks.extend(draw(&[Plain(colour, &edges(left, 7 - y + shorter, left + 5, y - 14))]));
    }
    marks
}

fn hearth(x: i32, y: i32) -> Vec<Mark> {
    draw(&[
        Shape(STONE, &edges(3 - x, 2 - y, x - 3, y - 6)),
        Dark(&format!("M{0} {1}V{2}Q0 {3} {4} {2}V{1}Z", 13 - x, y - 6, 14 - y, 3 - y, x - 13)),
        Plain(FLAME, "M-13 13Q-16 3 -8 -2L-5 4Q-4 -5 1 -8 2 -1 6 3L9 -2Q16 5 13 13Z"),
        Plain(0xffe066, "M-6 13Q-6 6 0 2 6 6 6 13Z"),
    ])
}

fn alembic(x: i32, y: i32) -> Vec<Mark> {
    let [left, right] = [12 - x, x - 12];
    draw(&[
        Shape(WOOD, &edges(3 - x, 3 - y, x - 3, y - 7)),
        Line(&format!("M{left} -2Q{} -17 0 -3", left / 2)),
        Shape(0x9fd48a, &format!("O{} -1 7", left + 3)),
        Shape(0xc79ad6, "O2 2 5.5"),
        Shape(WATER, &format!("O{right} -7 3.5 {} 4 3.5", right - 6)),
    ])
}

fn rack(x: i32, y: i32) -> Vec<Mark> {
    let mut marks = draw(&[Shape(WOOD, &edges(2 - x, 8 - y, x - 2, 14 - y))]);
    for at in (9 - x..x - 5).step_by(11) {
        let head = format!("M{at} {}L{} {}L{at} {}L{} {}Z", y - 4, at - 4, y - 14, y - 18, at + 4, y - 14);
        marks.extend(draw(&[Line(&format!("M{at} {}V{}", 4 - y, y - 16)), Shape(PALE_STONE, &head)]));
    }
    marks
}

fn fence(_: i32, y: i32) -> Vec<Mark> {
    let posts = format!("O0 {} 5 0 0 5 0 {} 5", 8 - y, y - 7);
    draw(&[Shape(PALE_WOOD, &edges(-3, 2 - y, 3, y - 7)), Shape(WOOD, &posts)])
}

fn trough(x: i32, y: i32) -> Vec<Mark> {
    draw(&[Shape(WOOD, &edges(4 - x, 4 - y, x - 4, y - 11)), Shape(WATER, &edges(9 - x, 9 - y, x - 9, y - 16))])
}

fn cask(x: i32, y: i32) -> Vec<Mark> {
    let (end, top, bottom) = (x - 9, 4 - y, y - 10);
    let staves = format!("M-{end} {top}H{end}Q{0} -3 {end} {bottom}H-{end}Q-{0} -3 -{end} {top}Z", x + 6);
    let hoops = format!("M-{0} {1}H{0}M-{0} {2}H{0}", x - 4, top / 2 - 2, bottom / 2);
    draw(&[
        Shape(GOLD, &edges(-2, bottom, 2, bottom + 6)),
        Shape(WOOD, &staves),
        Fine(&format!("M-4 {top}Q-9 -3 -4 {bottom}M4 {top}Q9 -3 4 {bottom}")),
        Line(&hoops),
    ])
}

fn sarcophagus(x: i32, y: i32) -> Vec<Mark> {
    let effigy = format!("M-7 {0}H7L4 {1}H-4Z", 25 - y, y - 13);
    draw(&[
        Shape(STONE, &inset(x, y, 3, 4)),
        Shape(PALE_STONE, &inset(x, y, 7, 8)),
        Fine(&format!("O0 {} 5{effigy}M-6 {}L6 {}M6 {1}L-6 {2}", 18 - y, 29 - y, 36 - y)),
    ])
}

fn coffin(x: i32, y: i32) -> Vec<Mark> {
    let lid = format!("M-7 {0}H7L{1} {2}L8 {3}H-8L-{1} {2}Z", 6 - y, x - 5, -y / 3, y - 6);
    draw(&[Shape(WOOD, &lid), Line(&format!("M0 {}V{}M-6 {2}H6", -2 * y / 3, y / 4, -y / 3))])
}

fn slab(x: i32, y: i32) -> Vec<Mark> {
    let shroud =
        format!("M0 {0}Q8 {0} 6 {1}Q11 {2} 5 {3}H-5Q-11 {2} -6 {1}Q-8 {0} 0 {0}Z", 10 - y, 21 - y, 25 - y, y - 11);
    draw(&[Shape(STONE, &inset(x, y, 3, 4)), Shape(BONE, &shroud), Fine("M-7 -4 7 0M-7 5 6 9M-6 14 6 18")])
}

fn banner(_: i32, y: i32) -> Vec<Mark> {
    let cloth = format!("M-9 {0}H9V{1}L0 {2}L-9 {1}Z", 4 - y, 25 - y, 19 - y);
    draw(&[Shape(0xb8504a, &cloth), Plain(GOLD, &format!("O0 {} 3", 11 - y)), Line(&format!("M-13 {}H13", 4 - y))])
}

fn chains(_: i32, y: i32) -> Vec<Mark> {
    let links = [(-6, 6), (-8, 11), (6, 6), (8, 11), (7, 16)].map(|(x, down)| format!("O{x} {} 2.6", down - y));
    draw(&[Fine(&links.concat()), Shape(IRON, &format!("O-8 {} 4.5 9 {} 4.5", 18 - y, 23 - y))])
}

/// In the north west corner.
fn cobweb(x: i32, y: i32) -> Vec<Mark> {
    const THREADS: &str = "M0 0 36 6M0 0 29 20M0 0 20 29M0 0 6 36M30 5Q24 9 24 16 18 18 16 24 9 24 5 30\
                           M20 3Q16 6 16 11 12 12 11 16 6 16 3 20M11 2Q8 3 8 6 6 6 6 8 3 8 2 11";
    draw(&[Fine(THREADS)]).into_iter().map(|mark| mark.shifted(-x as f32, -y as f32)).collect()
}

fn sigil(x: i32, y: i32) -> Vec<Mark> {
    let radius = x.min(y) - 4;
    let inner = radius - 8;
    let (side, half) = (inner * 866 / 1000, inner / 2);
    let lines = format!("O0 0 {radius} 0 0 {inner} 0 0 {half}M0 -{inner}L{side} {half}H-{side}Z");
    vec![Mark::stroke(&Figure::parse(&lines), Rgb::hex(0x8e2f3c), 2.4)]
}
