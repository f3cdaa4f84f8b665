//! A survey as one HTML page that needs no other file. The templates escape all that they are given.

use delvegen::Generator;
use delvegen::survey::{Cause, Report, Summary};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Findings, gallery, plots, wording};

pub fn write(findings: &Findings, generator: &Generator) -> String {
    let Findings { recipe, range, report, .. } = findings;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Survey of " (recipe) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "Survey of " (recipe) }
                p .note { "Seeds " (range) @if findings.interrupted { ", stopped early" } " · delvegen " (findings.generator) }
                p .verdict.failed[report.failed > 0] { (wording::verdict(report)) }
                @for one in &report.causes { (cause(one)) }
                @if report.passed > 0 { (levels(report, generator)) }
                h2 { "Recipe" }
                details { summary { "With its defaults filled in" } pre .card { (generator.recipe().to_toml()) } }
            }
        }
    };
    page.into_string() + "\n"
}

fn cause(cause: &Cause) -> Markup {
    html! {
        div .card.cause {
            h3 { (wording::cause(cause)) }
            p { (cause.message) @if let Some(help) = &cause.help { "; " (help) } }
            p .note { (wording::seeds(cause)) }
        }
    }
}

fn levels(report: &Report, generator: &Generator) -> Markup {
    let (varied, fixed): (Vec<&Summary>, Vec<&Summary>) = report.metrics.iter().partition(|one| wording::varies(one));
    let heat = &report.heat_map;
    let axes = [&heat.x, &heat.y].map(|name| report.metrics.iter().find(|summary| summary.name == *name));
    let extremes = gallery::extreme(report, generator);
    html! {
        h2 { "Metrics" }
        p .note { "The darker bars hold the middle 90% of seeds. Point at a bar for its count." }
        div .plots { @for summary in varied { (plots::histogram(summary)) } }
        @if !fixed.is_empty() {
            p .always {
                "Always: "
                @for summary in fixed {
                    span title=(summary.description) { (summary.name) " " b { (wording::value(summary, summary.mean)) } } " "
                }
            }
        }
        @if let [Some(x), Some(y)] = axes {
            h2 { (y.name) " against " (x.name) }
            p .note { "Point at a cell for a seed from it." }
            (plots::heat_map(heat, [x, y]))
        }
        h2 { "Typical levels" }
        p .note { "From the fullest cells of the heat map." }
        (gallery::typical(report, generator))
        @if !extremes.is_empty() {
            h2 { "Extreme levels" }
            div .gallery { @for figure in extremes { (figure) } }
        }
    }
}
