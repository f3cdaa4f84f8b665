//! Times the presets, and how each layout's time and memory grow.

use delvegen::recipe::PRESETS;

use crate::memory;
use crate::ours::{self, CELLS, HALLS, REGIONS, bare_bsp, counted, everything, ringed_graph, sized};
use crate::timing::{shown, side_by_side, timer};

const MEAN_SEEDS: u64 = 1000;

pub fn run() {
    presets();
    growth();
    largest();
}

fn presets() {
    println!("\n| Preset | Rooms | Time a seed | Plain mean |\n|---|--:|--:|--:|");
    for preset in PRESETS {
        let generator = ours::generator(preset.toml);
        let [time] = side_by_side([&mut ours::work(&generator)]);
        // Where some seeds take far longer than most, the best batch is one that lacks them.
        let mean = timer(ours::work(&generator))(0..MEAN_SEEDS).as_secs_f64() * 1e6 / MEAN_SEEDS as f64;
        println!("| {} | {} | {} | {} |", preset.name, ours::mean_rooms(&generator), shown(time), shown(mean));
    }
}

fn growth() {
    println!("\nEverything on, small and then 16 times the size. A ratio of 16 is in step.");
    println!("\n| Layout | Rooms | Time | Ratio | Peak memory | Ratio |\n|---|--:|--:|--:|--:|--:|");
    let by_side = |layout| [256, 1024].map(|side| sized(layout, [side, side]));
    let by_count = |layout| [250, 4000].map(|rooms| counted(layout, rooms));
    for (name, layouts, pool) in [
        ("bsp, 256 x 256 and 1024 x 1024", by_side("bsp"), HALLS),
        ("caves, 256 x 256 and 1024 x 1024", by_side("caves"), HALLS),
        ("accretion, 256 x 256 and 1024 x 1024", by_side("accretion"), HALLS),
        ("maze, 256 x 256 and 1024 x 1024", by_side("maze"), HALLS),
        ("regions, 256 x 256 and 1024 x 1024", by_side("bsp").map(|map| map + REGIONS), HALLS),
        ("grid", by_count("grid"), CELLS),
        ("scatter", by_count("scatter"), HALLS),
        ("graph", [3, 48].map(ringed_graph), HALLS),
    ] {
        let recipes = layouts.map(|layout| layout + &everything(pool));
        let [small, large] = recipes.each_ref().map(|toml| ours::generator(toml));
        let rooms = [&small, &large].map(|generator| ours::mean_rooms(generator).to_string()).join(", ");
        let times = side_by_side([&mut ours::work(&small), &mut ours::work(&large)]);
        let peaks = recipes.map(|toml| memory::peak(&toml));
        // The kernel counts pages in batches, so a small peak is rough.
        let ratio = match peaks {
            [Some(small), Some(large)] if small >= 0.25 => format!("{:.0}", large / small),
            _ => "too small to tell".into(),
        };
        let (time, peak) = (times.map(shown).join(", "), peaks.map(megabytes).join(", "));
        println!("| {name} | {rooms} | {time} | {:.1} | {peak} | {ratio} |", times[1] / times[0]);
    }
}

fn largest() {
    println!("\n| Level | Rooms | Time | Peak memory |\n|---|--:|--:|--:|");
    for (name, toml) in [
        ("bare bsp, 4096 x 4096", bare_bsp([4096, 4096])),
        ("bare grid", counted("grid", 10_000)),
        ("bare scatter", counted("scatter", 10_000)),
    ] {
        let generator = ours::generator(&toml);
        let [time] = side_by_side([&mut ours::work(&generator)]);
        let (rooms, peak) = (ours::mean_rooms(&generator), megabytes(memory::peak(&toml)));
        println!("| {name} | {rooms} | {} | {peak} |", shown(time));
    }
}

fn megabytes(peak: Option<f64>) -> String {
    peak.map_or("not measured".into(), |peak| format!("{peak:.1} MB"))
}
