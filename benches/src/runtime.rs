//! Installs the peers of Node and Python under `target/`, and talks to the scripts that run them.
//!
//! A script is given a peer's name, a width and a height. To the line `time FIRST END` it answers with one line of
//! JSON, the seconds and the rooms of those seeds. To `draw FIRST END` it answers with one [`Carving`] a line.

use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, io};

use serde::de::DeserializeOwned;

use crate::chart::{Carving, Chart};

/// A program and its script, or why they cannot be run.
pub type Runtime = LazyLock<Result<[PathBuf; 2], String>>;

pub static NODE: Runtime = LazyLock::new(|| {
    finish(Command::new("node").arg("--version"))?;
    let folder = prepared("node", &["package.json", "package-lock.json", "npm_peers.js"], |folder| {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        finish(Command::new(npm).args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit"]).current_dir(folder))
    })?;
    Ok(["node".into(), folder.join("npm_peers.js")])
});

pub static PYTHON: Runtime = LazyLock::new(|| {
    let python = if cfg!(windows) { "venv/Scripts/python" } else { "venv/bin/python" };
    let folder = prepared("python", &["requirements.txt", "tcod_peer.py"], |folder| {
        finish(Command::new("python3").args(["-m", "venv", "venv"]).current_dir(folder))?;
        let install = ["-m", "pip", "install", "--no-compile", "-r", "requirements.txt"];
        finish(Command::new(folder.join(python)).args(install).current_dir(folder))
    })?;
    finish(Command::new(folder.join(python)).arg("--version"))?;
    Ok([folder.join(python), folder.join("tcod_peer.py")])
});

/// A folder with copies of `files`, in which `install` has succeeded since they last changed.
fn prepared(name: &str, files: &[&str], install: impl Fn(&Path) -> Result<(), String>) -> Result<PathBuf, String> {
    let prepare = || -> io::Result<PathBuf> {
        let folder = env::current_exe()?.with_file_name("peers").join(name);
        fs::create_dir_all(&folder)?;
        let mut contents = Vec::new();
        for file in files {
            let bytes = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(file))?;
            fs::write(folder.join(file), &bytes)?;
            contents.extend(bytes);
        }
        let receipt = folder.join("installed");
        if fs::read(&receipt).ok().as_ref() != Some(&contents) {
            eprintln!("installing the peers in {}", folder.display());
            install(&folder).map_err(io::Error::other)?;
            fs::write(receipt, contents)?;
        }
        Ok(folder)
    };
    prepare().map_err(|error| error.to_string())
}

fn finish(command: &mut Command) -> Result<(), String> {
    let name = Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
    let output = command.output().map_err(|error| format!("cannot start `{name}`: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    Err(format!("`{name}` failed ({})", output.status))
}

/// A running script, set to one peer and one size.
pub struct Script {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Script {
    pub fn start(runtime: &Runtime, peer: &str, size: [usize; 2]) -> Result<Self, String> {
        let [program, script] = (**runtime).clone()?;
        let mut command = Command::new(program);
        command.arg(script).arg(peer).args(size.map(|side| side.to_string()));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(|it| it.to_string())?;
        let answers = BufReader::new(child.stdout.take().expect("the output is piped"));
        Ok(Self { child, answers })
    }

    /// The time that the seeds took by the script's own clock, and their rooms in all.
    pub fn time(&mut self, seeds: Range<u64>) -> (Duration, u64) {
        self.ask("time", &seeds);
        let (seconds, rooms) = self.answer();
        (Duration::from_secs_f64(seconds), rooms)
    }

    pub fn charts(&mut self, seeds: Range<u64>) -> impl Iterator<Item = Chart> {
        self.ask("draw", &seeds);
        seeds.map(|_| self.answer::<Carving>().into())
    }

    fn ask(&mut self, verb: &str, seeds: &Range<u64>) {
        let input = self.child.stdin.as_mut().expect("the input is piped");
        writeln!(input, "{verb} {} {}", seeds.start, seeds.end).expect("the peer's script is running");
    }

    fn answer<T: DeserializeOwned>(&mut self) -> T {
        let mut line = String::new();
        self.answers.read_line(&mut line).expect("the peer's script writes text");
        serde_json::from_str(&line).expect("the peer's script answers")
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
