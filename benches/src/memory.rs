//! Peak memory, from Linux's account of a fresh process, so that no counting allocator slows the timed work.

use std::fs;
use std::hint::black_box;
use std::process::Stdio;

use crate::ours;

/// With a recipe after it, this makes the program [`report`] and end.
pub const FLAG: &str = "--peak-of";

/// The megabytes that making one dungeon adds to a process at its peak. Only Linux says.
pub fn peak(toml: &str) -> Option<f64> {
    let output = crate::this_program().args([FLAG, toml]).stderr(Stdio::inherit()).output();
    let output = output.expect("the benchmark starts again");
    assert!(output.status.success(), "the process that measures memory failed");
    String::from_utf8_lossy(&output.stdout).trim().parse().ok()
}

pub fn report(toml: &str) {
    if let Some(kibibytes) = growth(toml) {
        println!("{}", kibibytes * 1024.0 / 1e6);
    }
}

fn growth(toml: &str) -> Option<f64> {
    let generator = ours::generator(toml);
    // This forgets the peak of reading the recipe.
    fs::write("/proc/self/clear_refs", "5").ok()?;
    let before = status("RssAnon:")?;
    let _dungeon = black_box(ours::level(&generator, 0));
    // Pages of the program's own code are not the dungeon's.
    Some(status("VmHWM:")? - status("RssFile:")? - before)
}

fn status(field: &str) -> Option<f64> {
    let text = fs::read_to_string("/proc/self/status").ok()?;
    text.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok())
}
