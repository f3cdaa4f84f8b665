//! Times what is done with a finished level: checking, measuring, writing and reading it.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use delvegen::Dungeon;
use delvegen_formats::{Format, Options, Style, export};

use crate::layouts::SIZES;
use crate::ours::{self, HALLS, everything, sized};
use crate::timing::{least_means, shown};

/// Pixels a tile. Left to itself, a picture would shrink as the map grows.
const SCALE: u32 = 4;

/// A dungeon, and its saved form.
type Level = (Dungeon, String);

pub fn run() {
    let sizes = [SIZES[0], SIZES[1], SIZES[2]];
    let tiles = sizes.map(|[width, height]| (width * height) as f64);
    let levels = sizes.map(levels);
    println!("\nA bsp level with everything on. Pictures have {SCALE} pixels a tile. Growth is of the time a tile,");
    println!("from one size to the next, so 1 is in step with the map.\n");
    let columns = sizes.map(|[width, height]| format!("{width} x {height}")).join(" | ");
    println!("| Job | {columns} | Growth | Growth |\n|---|--:|--:|--:|--:|--:|");
    let rooms = levels.each_ref().map(|all| all.iter().map(|level| level.0.rooms().len()).sum::<usize>() / all.len());
    println!("| (rooms) | {} | | |", rooms.map(|rooms| rooms.to_string()).join(" | "));

    let row = |name: &str, job: &dyn Fn(&Level)| {
        let [mut small, mut medium, mut large] = levels.each_ref().map(|levels| |seeds| time(levels, seeds, job));
        let times = least_means([&mut small, &mut medium, &mut large]);
        let [first, second] = [1, 2].map(|to| times[to] / tiles[to] / (times[to - 1] / tiles[to - 1]));
        println!("| {name} | {} | {first:.2} | {second:.2} |", times.map(shown).join(" | "));
    };
    row("verify", &|(dungeon, _)| dungeon.verify().expect("the level keeps its guarantees"));
    row("all metrics", &|(dungeon, _)| drop(black_box(dungeon.metrics().all())));
    row("read JSON", &|(_, json)| drop(black_box(Dungeon::from_json(json).expect("the save is sound"))));
    for (name, format, style) in [
        ("JSON", Format::Json, Style::Ink),
        ("text", Format::Text, Style::Ink),
        ("SVG", Format::Svg, Style::Ink),
        ("PNG, ink", Format::Png, Style::Ink),
        ("PNG, tiles", Format::Png, Style::Tiles),
        ("TMX", Format::Tmx, Style::Tiles),
        ("LDtk", Format::Ldtk, Style::Tiles),
        ("UVTT", Format::Uvtt, Style::Ink),
    ] {
        let options = Options { style: Some(style), scale: Some(SCALE), ..Default::default() };
        row(&format!("write {name}"), &|(dungeon, _)| {
            black_box(export(dungeon, format, &options).expect("the level is within the format's limits"));
        });
    }
}

/// About a million tiles of levels, so that small ones are too many for their branches to be learned.
fn levels(size @ [width, height]: [usize; 2]) -> Vec<Level> {
    let generator = ours::generator(&(sized("bsp", size) + &everything(HALLS)));
    // Saving the kept dungeon itself could do some of the timed work for it.
    let level = |seed| (ours::level(&generator, seed), ours::level(&generator, seed).to_json_pretty());
    (0..(1usize << 20).div_ceil(width * height) as u64).map(level).collect()
}

/// Each turn gets an untouched copy, since a dungeon remembers what it has worked out.
fn time(levels: &[Level], turns: Range<u64>, job: &dyn Fn(&Level)) -> Duration {
    let turn = |turn| {
        let level = levels[turn as usize % levels.len()].clone();
        let began = Instant::now();
        job(&level);
        began.elapsed()
    };
    turns.map(turn).sum()
}
