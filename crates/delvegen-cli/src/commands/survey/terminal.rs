//! A survey as a table, with a histogram on each line.

use anstyle::{AnsiColor, Style};
use delvegen::Metric;
use delvegen::survey::Summary;
use unicode_width::UnicodeWidthStr;

use super::{Findings, wording};
use crate::failure::printable;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The most characters in a histogram, which the survey's bins never pass.
const HISTOGRAM_CHARS: usize = 40;

pub fn metric_list(metrics: &[Metric]) -> String {
    let width = metrics.iter().map(|metric| metric.name().width()).max().unwrap_or(0);
    let lines = metrics.iter().map(|metric| format!("{}  {}\n", padded(metric.name(), width), metric.description()));
    printable(&lines.collect::<String>())
}

pub fn write(Findings { recipe, range, report, .. }: &Findings, has_colour: bool) -> String {
    let paint = |style: Style, text: &str| {
        let (style, text) = (if has_colour { style } else { Style::new() }, printable(text));
        format!("{style}{text}{style:#}")
    };
    let (plain, dim) = (Style::new(), Style::new().dimmed());
    let mood = if report.failed == 0 { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold();
    let mut lines = vec![paint(plain, &format!("{recipe}, seeds {range}")), paint(mood, &wording::verdict(report))];
    for cause in &report.causes {
        lines.push(format!("\n{} ({})", paint(mood, &wording::cause(cause)), wording::seeds(cause)));
        lines.extend([&cause.message].into_iter().chain(&cause.help).map(|text| paint(plain, &format!("  {text}"))));
    }

    let (varied, fixed): (Vec<&Summary>, Vec<&Summary>) = report.metrics.iter().partition(|one| wording::varies(one));
    let width = varied.iter().map(|summary| summary.name.width()).max().unwrap_or(0);
    let row = |name: &str, [mean, median, min, max]: [&str; 4], histogram: &str| {
        format!("{} {mean:>8} {median:>7} {min:>7} {histogram} {max}", padded(name, width))
    };
    if !varied.is_empty() {
        let heading = row("", ["mean", "median", "min", "max"], &" ".repeat(HISTOGRAM_CHARS));
        lines.push(format!("\n{}", paint(dim, &heading)));
    }
    for summary in varied {
        let values = [summary.mean, summary.median.value, summary.min.value, summary.max.value];
        let values = values.map(|value| wording::value(summary, value));
        let bars = paint(AnsiColor::Cyan.on_default(), &histogram(summary));
        lines.push(row(&printable(&summary.name), values.each_ref().map(String::as_str), &bars));
    }
    if !fixed.is_empty() {
        let values = fixed.iter().map(|summary| format!("{} {}", summary.name, wording::value(summary, summary.mean)));
        lines.push(format!("\n{} {}", paint(dim, "Always:"), paint(plain, &values.collect::<Vec<_>>().join(", "))));
    }
    lines.join("\n") + "\n"
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Stretched to one width. A bin with any seed at all gets a bar, so that outliers show.
fn histogram(Summary { bins, .. }: &Summary) -> String {
    let tallest = bins.iter().map(|bin| bin.count).max().unwrap_or(1);
    let bar = |column: usize| match bins[column * bins.len() / HISTOGRAM_CHARS].count {
        0 => ' ',
        count => BARS[(count * BARS.len() as u64).div_ceil(tallest) as usize - 1],
    };
    (0..HISTOGRAM_CHARS).map(bar).collect()
}
