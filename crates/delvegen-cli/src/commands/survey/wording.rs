//! The phrases that the terminal and the page share.

use delvegen::survey::{Bin, Cause, Report, Summary};
use indicatif::HumanCount;

pub fn verdict(report: &Report) -> String {
    match (report.failed, report.seeds) {
        (0, 1) => "The seed gave a verified dungeon.".into(),
        (0, seeds) => format!("All {} seeds gave a verified dungeon.", HumanCount(seeds)),
        (failed, seeds) => format!("{} of {} seeds failed.", HumanCount(failed), HumanCount(seeds)),
    }
}

pub fn cause(cause: &Cause) -> String {
    let over = if cause.subject.is_empty() { "" } else { ": " };
    format!("{} {}{over}{}", HumanCount(cause.count), cause.kind, cause.subject)
}

pub fn seeds(cause: &Cause) -> String {
    let seeds: Vec<String> = cause.seeds.iter().map(u64::to_string).collect();
    let more = if cause.count > seeds.len() as u64 { ", ..." } else { "" };
    format!("{} {}{more}", if cause.count == 1 { "seed" } else { "seeds" }, seeds.join(", "))
}

/// A metric's value, with a share as a percentage.
pub fn value(summary: &Summary, value: f64) -> String {
    let (times, unit) = if summary.is_share { (100.0, "%") } else { (1.0, "") };
    format!("{}{unit}", (value * times * 100.0).round() / 100.0)
}

pub fn bin(summary: &Summary, bin: &Bin) -> String {
    let [low, high] = [bin.low, bin.high].map(|end| value(summary, end));
    if low == high { low } else { format!("{low} to {high}") }
}

pub fn varies(summary: &Summary) -> bool {
    summary.min.value < summary.max.value
}
