//! Pictures of typical and extreme levels.

use base64::prelude::{BASE64_STANDARD, Engine};
use delvegen::survey::Report;
use delvegen::{Dungeon, Generator};
use delvegen_formats::{Format, Options, Style, export};
use maud::{Markup, html};

use super::wording;

/// The metrics whose extremes are drawn, with a word for the least and for the most.
const EXTREMES: [(&str, &str, &str); 4] = [
    ("walk", "Shortest walk", "Longest walk"),
    ("rooms", "Fewest rooms", "Most rooms"),
    ("floor_share", "Least floor", "Most floor"),
    ("longest_corridor", "Shortest corridors", "Longest corridor"),
];
const CAPTIONED: [&str; 4] = ["rooms", "depth", "walk", "floor_share"];
/// Past these many tiles, a picture would make the page too heavy to open.
const MOST_INK_TILES: usize = 200 * 200;
const MOST_MINIMAP_TILES: usize = 1024 * 1024;

pub fn typical(report: &Report, generator: &Generator) -> Markup {
    html! { div .gallery { @for &seed in &report.typical { (figure(report, generator, seed, None)) } } }
}

/// Empty if the levels do not differ.
pub fn extreme(report: &Report, generator: &Generator) -> Vec<Markup> {
    let pairs = EXTREMES.iter().filter_map(|&(name, least, most)| {
        let summary = report.metrics.iter().find(|summary| summary.name == name && wording::varies(summary))?;
        Some([(summary.min, least), (summary.max, most)].map(|(example, title)| {
            figure(
                report,
                generator,
                example.seed,
                Some(format!("{title}: {}", wording::value(summary, example.value))),
            )
        }))
    });
    pairs.flatten().collect()
}

fn figure(report: &Report, generator: &Generator, seed: u64, title: Option<String>) -> Markup {
    let Ok(dungeon) = generator.generate(seed) else { return html! {} };
    let facts = report.metrics.iter().filter(|summary| CAPTIONED.contains(&&*summary.name)).filter_map(|summary| {
        Some(format!("{} {}", summary.name, wording::value(summary, dungeon.metrics().get(&summary.name).ok()?)))
    });
    html! {
        figure .card {
            @match picture(&dungeon) {
                Some(svg) => img alt={ "The map of seed " (seed) } src={ "data:image/svg+xml;base64," (BASE64_STANDARD.encode(svg)) };
                None => p .note { "This map is too large to draw here." }
            }
            figcaption {
                @if let Some(title) = title { b { (title) } " · " }
                "seed " (seed)
                p .note { (facts.collect::<Vec<_>>().join(" · ")) }
            }
        }
    }
}

fn picture(dungeon: &Dungeon) -> Option<Vec<u8>> {
    let style = match dungeon.tiles().len() {
        tiles if tiles <= MOST_INK_TILES => Style::Ink,
        tiles if tiles <= MOST_MINIMAP_TILES => Style::Minimap,
        _ => return None,
    };
    let options = Options { style: Some(style), legend: false, numbers: false, grid: false, ..Options::default() };
    export(dungeon, Format::Svg, &options).ok().map(|export| export.bytes)
}
