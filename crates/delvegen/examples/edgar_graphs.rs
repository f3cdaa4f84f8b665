//! Lays out each graph of a file, and prints how often that worked, how fast, and how compactly.
//!
//! `cargo run --release --example edgar_graphs -- FILE [SEEDS] [WORD]`
//!
//! The file is JSON. Each of its `graphs` has a `name`, and `edges` that are pairs of numbers. Each
//! of its `template_sets` lists rooms as Edgar does: a `name`, an `outline` through the wall tiles,
//! a `door_length` and a `corner_distance`. Every graph is run with generated rooms, and then with each set as prefabs.
//! Each is run with free corridors, and then door to door as Edgar lays it. WORD keeps the runs whose label has it.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::{Duration, Instant};

use delvegen::recipe::{Graph, Layout, Node, Prefab};
use delvegen::{Dungeon, Generator, Point, Recipe, Rect, Tile};
use serde::Deserialize;

#[derive(Deserialize)]
struct File {
    graphs: Vec<Level>,
    #[serde(default)]
    template_sets: BTreeMap<String, Vec<Template>>,
}

#[derive(Deserialize)]
struct Level {
    name: String,
    edges: Vec<[u32; 2]>,
}

#[derive(Deserialize)]
struct Template {
    name: String,
    outline: Vec<Point>,
    /// Corridor pieces have none, and are left out.
    door_length: Option<i32>,
    #[serde(default)]
    corner_distance: i32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: edgar_graphs FILE [SEEDS] [WORD]")?;
    let seeds: u64 = arguments.next().map_or(Ok(1000), |seeds| seeds.parse())?;
    let word = arguments.next().unwrap_or_default();
    let file: File = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    let with_doors = file.template_sets.iter().filter(|(_, set)| set.iter().all(|room| room.door_length.is_some()));
    let sets = with_doors.map(|(name, templates)| (name.as_str(), &templates[..]));
    println!(
        "{:<50}{:>12}{:>11}{:>9}{:>17}{:>9}",
        "run", "verified", "median ms", "mean ms", "median corridor", "over 16"
    );
    let mut has_failed = false;
    for (set, templates) in [("generated", &[][..])].into_iter().chain(sets) {
        for (level, snaps) in
            [false, true].into_iter().flat_map(|snaps| file.graphs.iter().map(move |level| (level, snaps)))
        {
            let label = format!("{set:<16}{:<16}{}", if snaps { "door-to-door" } else { "corridors" }, level.name);
            if label.contains(&word) {
                let recipe = if snaps { door_to_door(level, templates) } else { with_corridors(level, templates) };
                has_failed |= !run(&label, &Generator::new(recipe)?, seeds);
            }
        }
    }
    if has_failed { Err("some seeds failed".into()) } else { Ok(()) }
}

/// Prints a row, and says whether each seed gave a level that the verifier passes.
fn run(label: &str, generator: &Generator, seeds: u64) -> bool {
    let (mut verified, mut times, mut lengths) = (0, Vec::new(), Vec::new());
    for seed in 0..seeds {
        let start = Instant::now();
        let dungeon = generator.generate(seed);
        times.push(start.elapsed());
        if let Some(dungeon) = dungeon.ok().filter(|dungeon| dungeon.verify().is_ok()) {
            verified += 1;
            lengths.extend(passage_lengths(&dungeon));
        }
    }
    let long = 100.0 * lengths.iter().filter(|&&length| length > 16).count() as f64 / lengths.len() as f64;
    let mean = times.iter().sum::<Duration>().as_secs_f64() * 1000.0 / seeds as f64;
    let (time, length) = (median(times).as_secs_f64() * 1000.0, median(lengths));
    println!("{label:<50}{:>12}{time:>11.2}{mean:>9.2}{length:>17}{long:>8.1}%", format!("{verified}/{seeds}"));
    verified == seeds
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The graph, with every room drawn from `templates` if there are any.
fn with_corridors(level: &Level, templates: &[Template]) -> Recipe {
    let links: Vec<[String; 2]> = level.edges.iter().map(|edge| edge.map(|room| room.to_string())).collect();
    let mut names = links.concat();
    names.sort();
    names.dedup();
    let choice: Vec<String> = templates.iter().map(|template| template.name.clone()).collect();
    let node = names.into_iter().map(|name| Node { name, prefabs: choice.clone(), ..Default::default() }).collect();
    let layout = Layout::Graph(Graph { links, node, ..Default::default() });
    let prefab = templates.iter().map(|template| prefab(template, template.corner_distance + 1)).collect();
    Recipe { layout, prefab, ..Default::default() }
}

/// The same with no corridors. A door of Edgar's length n covers n + 1 tiles of an outline, so doors are that wide.
fn door_to_door(level: &Level, templates: &[Template]) -> Recipe {
    let links = level.edges.iter().map(|edge| edge.map(|room| room.to_string())).collect();
    let mut recipe = Recipe { layout: Layout::Graph(Graph { links, ..Default::default() }), ..Default::default() };
    recipe.corridors.length = Some(0.into());
    recipe.corridors.width = 1 + templates.iter().filter_map(|template| template.door_length).max().unwrap_or(0) as u32;
    // Edgar may let a door cover a corner, which has no floor behind it.
    recipe.prefab = templates.iter().map(|template| prefab(template, template.corner_distance.max(1))).collect();
    recipe.rooms.prefabs = templates.iter().map(|template| template.name.clone()).collect();
    recipe.rooms.only_prefabs = !templates.is_empty();
    recipe
}

/// A room of this outline, whose wall takes doors from `inset` tiles off each corner.
fn prefab(template: &Template, inset: i32) -> Prefab {
    let corners = &template.outline;
    let sides = || corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
    let is_wall = |at: Point| sides().any(|(a, b)| a.distance(at) + at.distance(b) == a.distance(b));
    let is_inside = |at: Point| sides().filter(|(a, b)| a.x < at.x && (a.y <= at.y) != (b.y <= at.y)).count() % 2 == 1;
    let symbol = |at: Point| match (is_wall(at), corners.iter().all(|corner| corner.distance(at) >= inset)) {
        (true, true) => 'D',
        (true, false) => '#',
        _ if is_inside(at) => '.',
        _ => ' ',
    };
    let [width, height] = corners.iter().fold([0, 0], |[x, y], corner| [x.max(corner.x + 1), y.max(corner.y + 1)]);
    let map = (0..height).flat_map(|y| Rect::new(0, y, width, 1).points().map(symbol).chain(['\n'])).collect();
    Prefab { name: template.name.clone(), map, rotate: true, ..Default::default() }
}

/// The tiles in each passage, doors included.
fn passage_lengths(dungeon: &Dungeon) -> impl Iterator<Item = usize> {
    dungeon.passages().map(|passage| {
        let mut tiles = Vec::from_iter(passage.doors().take(1).map(|door| door.bounds().corner()));
        let mut next = 0;
        while let Some(&at) = tiles.get(next) {
            for near in at.neighbours() {
                if matches!(dungeon.tile_at(near), Tile::Corridor | Tile::Door) && !tiles.contains(&near) {
                    tiles.push(near);
                }
            }
            next += 1;
        }
        tiles.len()
    })
}
