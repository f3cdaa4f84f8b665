//! Histograms and the heat map, as HTML that needs no script.

use delvegen::survey::{Bin, Example, HeatMap, Summary};
use indicatif::HumanCount;
use maud::{Markup, html};

use super::wording;

const TICKS: usize = 8;

pub fn histogram(summary: &Summary) -> Markup {
    let tallest = summary.bins.iter().map(|bin| bin.count).max().unwrap_or(1) as f64;
    let is_usual = |bin: &Bin| bin.high >= summary.p5.value && bin.low <= summary.p95.value;
    let value = |value| wording::value(summary, value);
    let extreme = |name: &str, example: Example| html! { div { dt { (name) } dd { (value(example.value)) small { "seed " (example.seed) } } } };
    html! {
        article .card {
            h3 { (summary.name) }
            p .note { (summary.description) }
            div .bars role="img" aria-label={ "Histogram of " (summary.name) } {
                @for bin in &summary.bins {
                    div title={ (wording::bin(summary, bin)) ": " (HumanCount(bin.count)) " seeds" } {
                        @if bin.count > 0 {
                            i .usual[is_usual(bin)] style=(format!("height:{:.1}%", 100.0 * bin.count as f64 / tallest)) {}
                        }
                    }
                }
            }
            (ticks("across", summary, &summary.bins, TICKS - 2))
            dl {
                (extreme("min", summary.min))
                (extreme("median", summary.median))
                (extreme("max", summary.max))
                div { dt { "mean" } dd { (value(summary.mean)) small { "± " (value(summary.deviation)) } } }
            }
        }
    }
}

/// Labels for some of the bins, at round values.
fn ticks(class: &str, summary: &Summary, bins: &[Bin], most: usize) -> Markup {
    let every = [1, 2, 5].into_iter().find(|every| bins.len() <= every * most).unwrap_or(10);
    let step = bins.get(1).map_or(1.0, |second| second.low - bins[0].low);
    let is_round = |bin: &Bin| bins.len() <= most || ((bin.low / step).round() as usize).is_multiple_of(every);
    html! {
        div .ticks.(class).edges[bins.iter().any(|bin| bin.low < bin.high)] {
            @for bin in bins { span { @if is_round(bin) { (wording::value(summary, bin.low)) } } }
        }
    }
}

pub fn heat_map(heat: &HeatMap, [x, y]: [&Summary; 2]) -> Markup {
    let fullest = heat.cells.iter().map(|cell| cell.count).max().unwrap_or(1);
    let grid = format!("grid-template:repeat({},1fr)/repeat({},1fr)", heat.rows.len(), heat.columns.len());
    // By logarithm, so that one seed in a million still shows.
    let warmth = |count: u64| (count as f64).ln() / (fullest.max(2) as f64).ln();
    html! {
        div .card.heat {
            b .y-name { (y.name) }
            (ticks("up", y, &heat.rows, TICKS))
            div .cells style=(grid) role="img" aria-label={ "Heat map of " (y.name) " against " (x.name) } {
                @for cell in &heat.cells {
                    i style=(format!("grid-area:{}/{};--warmth:{:.2}", heat.rows.len() - cell.row, cell.column + 1, warmth(cell.count)))
                        title={
                            (x.name) " " (wording::bin(x, &heat.columns[cell.column])) ", "
                            (y.name) " " (wording::bin(y, &heat.rows[cell.row])) ": "
                            (HumanCount(cell.count)) " seeds, such as " (cell.seed)
                        } {}
                }
            }
            (ticks("across", x, &heat.columns, TICKS))
            b .x-name { (x.name) }
            p .scale.note { "1" span {} (HumanCount(fullest)) " seeds in a cell" }
        }
    }
}
