//! Times the peers from npm and PyPI beside our bare bsp.

use std::ops::Range;
use std::time::Duration;

use crate::layouts::SIZES;
use crate::ours::{self, bare_bsp};
use crate::runtime::{NODE, PYTHON, Runtime, Script};
use crate::timing::{least_means, shown, timer};

pub struct Peer {
    pub title: &'static str,
    runtime: &'static Runtime,
    /// What its script calls it.
    name: &'static str,
    /// How many of [`SIZES`] it makes in under a few seconds a map.
    sizes: usize,
}

pub static PEERS: [Peer; 5] = [
    Peer { title: "rot-js `Rogue`", runtime: &NODE, name: "rogue", sizes: 4 },
    Peer { title: "rot-js `Uniform`", runtime: &NODE, name: "uniform", sizes: 2 },
    Peer { title: "rot-js `Digger`", runtime: &NODE, name: "digger", sizes: 2 },
    Peer { title: "@mikewesthad/dungeon", runtime: &NODE, name: "dungeon", sizes: 3 },
    Peer { title: "tcod BSP, carved in NumPy", runtime: &PYTHON, name: "bsp", sizes: 4 },
];

impl Peer {
    pub fn start(&self, size: [usize; 2]) -> Result<Script, String> {
        Script::start(self.runtime, self.name, size)
    }
}

/// Long enough for Node to compile a peer's hot code.
const WARM_UP: Duration = Duration::from_millis(700);
/// Above every seed that is timed.
const WARM_UP_SEEDS: u64 = 1 << 30;

pub fn run() {
    println!("\n| Peer | Size | Its time | Its rooms | delvegen, bare bsp | Rooms | Times as fast |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for peer in &PEERS {
        for &size @ [width, height] in &SIZES[..peer.sizes] {
            match peer.start(size) {
                Ok(script) => println!("| {} | {width} x {height} | {} |", peer.title, compare(script, size)),
                Err(reason) => {
                    println!("| {} | not run: {reason} | | | | | |", peer.title);
                    break;
                }
            }
        }
    }
}

fn compare(mut script: Script, size: [usize; 2]) -> String {
    let (mut maps, mut their_rooms) = (0, 0);
    let mut theirs = |seeds: Range<u64>| {
        maps += seeds.end - seeds.start;
        let (time, rooms) = script.time(seeds);
        their_rooms += rooms;
        time
    };
    let (mut warmed, mut seed) = (Duration::ZERO, WARM_UP_SEEDS);
    while warmed < WARM_UP {
        warmed += theirs(seed..seed + 1);
        seed += 1;
    }
    let generator = ours::generator(&bare_bsp(size));
    let [us, them] = least_means([&mut timer(ours::work(&generator)), &mut theirs]);
    let (rooms, their_rooms) = (ours::mean_rooms(&generator), (their_rooms + maps / 2) / maps);
    format!("{} | {their_rooms} | {} | {rooms} | {:.1}", shown(them), shown(us), them / us)
}
