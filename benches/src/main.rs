//! Times delvegen beside its peers in one run, and prints Markdown tables.
//!
//! `cargo run --release -p delvegen-bench [PART]...`

mod layouts;
mod mapgen_peer;
mod ours;
mod timing;

use std::process::ExitCode;

const PARTS: &[(&str, fn())] =
    &[("bsp", layouts::bsp), ("furnished", layouts::furnished), ("counts", layouts::counts), ("caves", layouts::caves)];

fn main() -> ExitCode {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    let names: Vec<&str> = PARTS.iter().map(|part| part.0).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no part named {unknown:?}; the parts are {}", names.join(", "));
        return ExitCode::from(2);
    }
    PARTS
        .iter()
        .filter(|(name, _)| asked.is_empty() || asked.iter().any(|asked| asked == name))
        .for_each(|(_, run)| run());
    ExitCode::SUCCESS
}
