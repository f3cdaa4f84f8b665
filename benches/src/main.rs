//! Times delvegen beside its peers in one run, and prints Markdown tables.
//!
//! `cargo run --release -p delvegen-bench [-- [--default-malloc] [PART]...]`

mod chart;
mod defects;
mod layouts;
mod mapgen_peer;
mod memory;
mod ours;
mod outputs;
mod peers;
mod pools;
mod presets;
mod runtime;
mod timing;

use std::env;
use std::process::{Command, ExitCode};
use std::time::Instant;

const PARTS: &[(&str, fn())] = &[
    ("bsp", layouts::bsp),
    ("furnished", layouts::furnished),
    ("counts", layouts::counts),
    ("caves", layouts::caves),
    ("pools", pools::run),
    ("peers", peers::run),
    ("defects", defects::run),
    ("outputs", outputs::run),
    ("presets", presets::run),
];

/// With these glibc keeps freed memory, so that large maps time the generator and not the kernel's page faults.
const MALLOC: [(&str, &str); 2] = [("MALLOC_TRIM_THRESHOLD_", "4000000000"), ("MALLOC_MMAP_MAX_", "0")];
const DEFAULT_MALLOC: &str = "--default-malloc";

/// This program again, with glibc's own settings.
fn this_program() -> Command {
    let mut command = Command::new(env::current_exe().expect("the benchmark knows its own path"));
    for (name, _) in MALLOC {
        command.env_remove(name);
    }
    command
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, toml] = &arguments[..]
        && flag == memory::FLAG
    {
        memory::report(toml);
        return ExitCode::SUCCESS;
    }
    let asked: Vec<&str> = arguments.iter().map(String::as_str).filter(|&word| word != DEFAULT_MALLOC).collect();
    let names: Vec<&str> = PARTS.iter().map(|part| part.0).collect();
    if let Some(unknown) = asked.iter().find(|name| !names.contains(name)) {
        eprintln!("there is no part named {unknown:?}; the parts are {}", names.join(", "));
        eprintln!("the only option is {DEFAULT_MALLOC}, which leaves glibc's allocator as it is");
        return ExitCode::from(2);
    }

    // glibc reads its settings only as a process starts. The peers' processes inherit them.
    let is_tuned = MALLOC.iter().all(|(name, value)| env::var_os(name).is_some_and(|set| set == *value));
    if cfg!(all(target_os = "linux", target_env = "gnu")) && !is_tuned && asked.len() == arguments.len() {
        let status = this_program().args(&arguments).envs(MALLOC).status().expect("the benchmark starts again");
        return if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let settings = MALLOC.map(|(name, _)| format!("`{name}` is {}", env::var(name).unwrap_or("unset".into())));
    println!("delvegen {}, on one thread. {}.", delvegen::VERSION, settings.join(" and "));
    if cfg!(debug_assertions) {
        println!("\n**This is a debug build: add `--release` for times that mean something.**");
    }
    for (name, run) in PARTS.iter().filter(|(name, _)| asked.is_empty() || asked.contains(name)) {
        println!("\n## {name}");
        let began = Instant::now();
        run();
        eprintln!("({name} took {} s)", began.elapsed().as_secs());
    }
    ExitCode::SUCCESS
}
