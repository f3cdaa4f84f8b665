//! Scores everyone's small maps for the same defects.

use std::ops::Range;

use crate::chart::Chart;
use crate::layouts::SMALL;
use crate::mapgen_peer::Mapgen;
use crate::ours::{self, HALLS, bare_bsp, everything, sized};
use crate::peers::PEERS;

const SEEDS: Range<u64> = 0..4000;

pub fn run() {
    println!("\nThe share of {} maps of {} x {} that have the defect.\n", SEEDS.end, SMALL[0], SMALL[1]);
    println!("| Generator | {} |\n|---|--:|--:|--:|--:|", Chart::DEFECTS.join(" | "));
    let bare = ["grid", "scatter", "caves", "accretion", "maze"]
        .map(|layout| (format!("bare {layout}"), sized(layout, SMALL)));
    let full = ("bsp with everything on".into(), sized("bsp", SMALL) + &everything(HALLS));
    for (name, toml) in [("bare bsp".into(), bare_bsp(SMALL)), full].into_iter().chain(bare) {
        let generator = ours::generator(&toml);
        score(&format!("delvegen, {name}"), SEEDS.map(|seed| ours::level(&generator, seed).into()));
    }
    for (name, mut peer) in
        [("`BspInterior`", Mapgen::bsp_interior(SMALL)), ("`BspRooms` + `NearestCorridors`", Mapgen::bsp_rooms(SMALL))]
    {
        score(&format!("mapgen {name}"), SEEDS.map(|seed| peer.chart(seed)));
    }
    for peer in &PEERS {
        match peer.start(SMALL) {
            Ok(mut script) => score(peer.title, script.charts(SEEDS)),
            Err(reason) => println!("| {} | not run: {reason} | | | |", peer.title),
        }
    }
}

fn score(name: &str, charts: impl Iterator<Item = Chart>) {
    let (mut counts, mut has_doors) = ([0; 4], false);
    for chart in charts {
        counts.iter_mut().zip(chart.defects()).for_each(|(count, has)| *count += u32::from(has));
        has_doors |= chart.has_doors();
    }
    let mut shares = counts.map(|count| match 100.0 * f64::from(count) / SEEDS.end as f64 {
        0.0 => "0".into(),
        share @ ..1.0 => format!("{share:.2}%"),
        share => format!("{share:.1}%"),
    });
    if !has_doors {
        shares[3] = "no doors".into();
    }
    println!("| {name} | {} |", shares.join(" | "));
}
