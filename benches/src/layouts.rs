//! Times each layout beside mapgen.

use crate::mapgen_peer::Mapgen;
use crate::ours::{self, FURNISHING, bare_bsp, bare_caves, counted};
use crate::timing::{mean_count, shown, side_by_side};

pub const SMALL: [usize; 2] = [80, 40];
pub const SIZES: [[usize; 2]; 4] = [SMALL, [256, 256], [1024, 1024], [4096, 4096]];

fn header(peer: &str) {
    println!("\n| Level | Rooms | delvegen | mapgen {peer} | Its rooms | Times as fast |\n|---|--:|--:|--:|--:|--:|");
}

fn compare(name: &str, toml: &str, mut peer: Mapgen) {
    let generator = ours::generator(toml);
    let their_rooms = mean_count(|seed| peer.map(seed).rooms.len());
    let [us, them] = side_by_side([&mut ours::work(&generator), &mut peer.work()]);
    let (rooms, ratio) = (ours::mean_rooms(&generator), them / us);
    println!("| {name} | {rooms} | {} | {} | {their_rooms} | {ratio:.2} |", shown(us), shown(them));
}

pub fn bsp() {
    header("`BspInterior`");
    for size @ [width, height] in SIZES {
        compare(&format!("bare bsp, {width} x {height}"), &bare_bsp(size), Mapgen::bsp_interior(size));
    }
}

pub fn furnished() {
    header("`BspRooms` + `NearestCorridors`");
    compare("furnished bsp, 80 x 40", &(bare_bsp(SMALL) + FURNISHING), Mapgen::bsp_rooms(SMALL));
}

pub fn caves() {
    header("`CellularAutomata` + `CullUnreachable`");
    for &size @ [width, height] in &SIZES[..3] {
        compare(&format!("bare caves, {width} x {height}"), &bare_caves(size), Mapgen::caves(size));
    }
}

/// The layouts whose maps fit their rooms, against the peer's small map and against their own count.
pub fn counts() {
    header("`BspInterior`, 80 x 40");
    for layout in ["grid", "scatter"] {
        compare(&format!("bare {layout}"), &counted(layout, 12), Mapgen::bsp_interior(SMALL));
    }
    println!("\n| Layout | 100 rooms | 10,000 rooms | Growth of the time a room |\n|---|--:|--:|--:|");
    for layout in ["grid", "scatter"] {
        let [few, many] = [100, 10_000].map(|rooms| ours::generator(&counted(layout, rooms)));
        let [few, many] = side_by_side([&mut ours::work(&few), &mut ours::work(&many)]);
        println!("| {layout} | {} | {} | {:.2} |", shown(few), shown(many), many / few / 100.0);
    }
}
