//! Times a pool of 500 prefabs beside one of 10, in each layout.

use std::time::Instant;

use delvegen::{Dice, Generator, Recipe};

use crate::ours;
use crate::timing::{shown, side_by_side};

const CELL: [usize; 2] = [13, 7];

/// Rooms that may be turned and mirrored. A third have a door mark on each side, and the others on some.
fn pool(count: usize, is_on_cells: bool) -> String {
    let mut dice = Dice::new(1);
    let prefab = |index: usize| {
        let [columns, rows] = if is_on_cells { CELL } else { [9, 5].map(|spread| 5 + dice.below(spread) as usize) };
        let mut map = vec![vec!['#'; columns + 2]; rows + 2];
        map[1..=rows].iter_mut().for_each(|row| row[1..=columns].fill('.'));
        // So that no two of its orientations are alike.
        (map[1][1], map[2][columns]) = ('#', 't');
        let (x, y) = (1 + columns / 2, 1 + rows / 2);
        for (side, (x, y)) in [(x, 0), (columns + 1, y), (x, rows + 1), (0, y)].into_iter().enumerate() {
            if index.is_multiple_of(3) || side == index % 4 || dice.chance(0.5) {
                map[y][x] = 'D';
            }
        }
        let map = map.iter().map(String::from_iter).collect::<Vec<_>>().join("\n");
        let keys = "tags = ['pool']\nrotate = true\nmirror = true\nlegend.t = 'torch'";
        format!("[[prefab]]\nname = 'room {index}'\n{keys}\nmap = '''\n{map}'''\n")
    };
    (0..count).map(prefab).collect()
}

pub fn run() {
    let links: Vec<String> = (1..15).map(|room| format!("['{}', '{room}']", (room - 1) / 2)).collect();
    let graph = format!("kind = 'graph', links = [{}]", links.join(", "));
    let layouts =
        ["bsp", "caves", "accretion", "maze", "scatter", "grid", "flow"].map(|kind| (kind, format!("kind = '{kind}'")));
    let on_cells = [
        ("flow on cells", format!("kind = 'flow', cell_size = {CELL:?}")),
        ("graph on cells", format!("{graph}, cell_size = {CELL:?}")),
    ];
    println!("\n| Layout, 15 rooms | `only_prefabs` | Preparing 500 | A level of 10 | A level of 500 | Ratio |");
    println!("|---|---|--:|--:|--:|--:|");
    for (name, layout) in layouts.into_iter().chain([("graph", graph)]).chain(on_cells) {
        for is_only in [false, true] {
            let rooms = format!("rooms = {{ count = 15, prefabs = ['pool'], only_prefabs = {is_only} }}");
            let [(few, _), (many, preparing)] = [10, 500].map(|count| {
                let pool = pool(count, name == "grid" || name.ends_with("cells"));
                let recipe = Recipe::from_toml(&format!("layout = {{ {layout} }}\n{rooms}\n{pool}"));
                let began = Instant::now();
                (recipe.and_then(Generator::new).expect("the recipe is sound"), began.elapsed().as_secs_f64() * 1e6)
            });
            let [few, many] = side_by_side([&mut ours::work(&few), &mut ours::work(&many)]);
            println!(
                "| {name} | {is_only} | {} | {} | {} | {:.2} |",
                shown(preparing),
                shown(few),
                shown(many),
                many / few
            );
        }
    }
}
