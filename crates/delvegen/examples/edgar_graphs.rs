//! Lays out each graph of a file, and prints how often that worked, how fast, and how compactly.
//!
//! `cargo run --release --example edgar_graphs -- FILE [SEEDS]`
//!
//! The file is JSON. Each of its `graphs` has a `name`, and `edges` that are pairs of numbers. Each
//! of its `template_sets` lists rooms as Edgar does: a `name`, an `outline` through the wall tiles,
//! a `door_length` and a `corner_distance`. Every graph is run with generated rooms, and then with each set as prefabs.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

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
    let path = arguments.next().ok_or("usage: edgar_graphs FILE [SEEDS]")?;
    let seeds: u64 = arguments.next().map_or(Ok(1000), |seeds| seeds.parse())?;
    let file: File = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    let mut sets = vec![("generated", Vec::new())];
    for (name, templates) in
        file.template_sets.iter().filter(|(_, set)| set.iter().all(|room| room.door_length.is_some()))
    {
        sets.push((name, templates.iter().map(prefab).collect()));
    }
    println!(
        "{:<16}{:<18}{:>12}{:>11}{:>17}{:>9}",
        "rooms", "graph", "verified", "median ms", "median corridor", "over 16"
    );
    let mut has_failed = false;
    for (set, prefabs) in sets {
        for level in &file.graphs {
            let generator = Generator::new(recipe(level, &prefabs))?;
            let (mut times, mut lengths) = (Vec::new(), Vec::new());
            for seed in 0..seeds {
                let start = Instant::now();
                let dungeon = generator.generate(seed);
                let time = start.elapsed();
                if let Some(dungeon) = dungeon.ok().filter(|dungeon| dungeon.verify().is_ok()) {
                    times.push(time);
                    lengths.extend(passage_lengths(&dungeon));
                }
            }
            has_failed |= times.len() as u64 != seeds;
            let long = 100.0 * lengths.iter().filter(|&&length| length > 16).count() as f64 / lengths.len() as f64;
            let (name, verified) = (&level.name, format!("{}/{seeds}", times.len()));
            let (time, length) = (median(times).as_secs_f64() * 1000.0, median(lengths));
            println!("{set:<16}{name:<18}{verified:>12}{time:>11.2}{length:>17}{long:>8.1}%");
        }
    }
    if has_failed { Err("some seeds failed".into()) } else { Ok(()) }
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The graph, with every room drawn from `prefabs` if there are any.
fn recipe(level: &Level, prefabs: &[Prefab]) -> Recipe {
    let links: Vec<[String; 2]> = level.edges.iter().map(|edge| edge.map(|room| room.to_string())).collect();
    let mut names = links.concat();
    names.sort();
    names.dedup();
    let choice: Vec<String> = prefabs.iter().map(|prefab| prefab.name.clone()).collect();
    let node = names.into_iter().map(|name| Node { name, prefabs: choice.clone(), ..Default::default() }).collect();
    let layout = Layout::Graph(Graph { links, node, ..Default::default() });
    Recipe { layout, prefab: prefabs.to_vec(), ..Default::default() }
}

/// A room of this outline, with one door mark along each straight stretch of its wall.
fn prefab(template: &Template) -> Prefab {
    let corners = &template.outline;
    let sides = || corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
    let is_wall = |at: Point| sides().any(|(a, b)| a.distance(at) + at.distance(b) == a.distance(b));
    let is_inside = |at: Point| sides().filter(|(a, b)| a.x < at.x && (a.y <= at.y) != (b.y <= at.y)).count() % 2 == 1;
    let symbol =
        |at: Point| match (is_wall(at), corners.iter().all(|corner| corner.distance(at) > template.corner_distance)) {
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
