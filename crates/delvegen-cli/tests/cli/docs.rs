//! Runs the examples of README.md and docs/*.md, each page from top to bottom in its own empty folder.
//!
//! - A `toml` block is a recipe, which must generate and verify.
//! - In an `sh` block, each line that runs delvegen must succeed. Quotes, `|` and `>` work.
//! - After the language, `file=NAME` saves a block, `fails` says that it must be refused, and `ignore` skips it.
//! - A `text output` block is what the last command printed: its standard error, if it failed.
//! - `<!-- copy: PATH -->` copies in a file, or a folder's contents, from the repository.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Ran, Shell, words};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn every_example_runs() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([root().join("README.md")]).filter(|path| path.extension().is_some_and(|end| end == "md"));
    let (mut examples, mut faults) = (0, Vec::new());
    for path in pages {
        let name = path.file_name().unwrap().display();
        let mut page = Page::new();
        match fs::read_to_string(&path).map_err(|error| error.to_string()).and_then(|text| page.run(&text)) {
            Ok(()) => examples += page.examples,
            Err(fault) => faults.push(format!("{name}: {fault}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(examples > 20, "only {examples} examples were found");
}

#[test]
fn a_faulty_example_is_noticed() {
    for text in [
        "```toml\nwidht = 80\n```",
        "```toml fails\nwidth = 80\n```",
        "  ```sh\n  delvegen generate missing.toml | delvegen verify\n  ```",
        "```sh\ndelvegen presets\n```\n```text output\nnone\n```",
    ] {
        assert!(Page::new().run(text).is_err(), "{text}");
    }
}

#[test]
fn the_manual_has_every_flag() {
    let (shell, page) = (Shell::new(), fs::read_to_string(root().join("docs/cli.md")).unwrap());
    for command in ["generate", "verify", "convert", "rooms", "pack", "init"] {
        let help = shell.ok(&format!("{command} -h"));
        for flag in help.split(|c: char| !c.is_ascii_lowercase() && c != '-').filter(|word| word.starts_with("--")) {
            assert!(page.contains(flag), "docs/cli.md lacks {command} {flag}");
        }
    }
}

struct Page {
    shell: Shell,
    last: Ran,
    examples: usize,
}

impl Page {
    fn new() -> Self {
        Self { shell: Shell::new(), last: Ran::default(), examples: 0 }
    }

    fn run(&mut self, text: &str) -> Result<(), String> {
        let mut lines = text.lines().zip(1..);
        while let Some((line, number)) = lines.next() {
            if let Some(path) = line.trim().strip_prefix("<!-- copy:") {
                self.copy(&root().join(path.trim_end_matches("-->").trim()), "");
            } else if let Some((indent, info)) = line.split_once("```").filter(|(before, _)| before.trim().is_empty()) {
                let inside = lines.by_ref().map(|(line, _)| line).take_while(|line| line.trim() != "```");
                let body: String = inside.flat_map(|line| [line.strip_prefix(indent).unwrap_or(line), "\n"]).collect();
                self.block(&words(info), &body).map_err(|fault| format!("line {number}: {fault}"))?;
            }
        }
        Ok(())
    }

    fn copy(&self, from: &Path, to: &str) {
        let name = |path: &Path| format!("{to}{}", path.file_name().unwrap().display());
        let Ok(entries) = fs::read_dir(from) else { return self.shell.write(&name(from), fs::read(from).unwrap()) };
        for path in entries.map(|entry| entry.unwrap().path()) {
            self.copy(&path, &if path.is_dir() { name(&path) + "/" } else { to.to_owned() });
        }
    }

    fn block(&mut self, info: &[String], body: &str) -> Result<(), String> {
        let has = |word: &str| info.iter().any(|given| given == word);
        let file = info.iter().find_map(|word| word.strip_prefix("file="));
        if let Some(name) = file {
            self.shell.write(name, body);
        }
        if has("ignore") {
            Ok(())
        } else if has("toml") {
            let line = format!("delvegen generate '{}' --seeds 0..3 -f jsonl | delvegen verify", file.unwrap_or("-"));
            self.line(&line, body, has("fails"))
        } else if has("sh") {
            let script = body.replace("\\\n", " ").replace("cargo run --release -- ", "delvegen ");
            let mut lines = script.lines().filter(|line| line.starts_with("delvegen "));
            lines.try_for_each(|line| self.line(line, "", has("fails")))
        } else if has("output") {
            // `verify` fails with no error: its findings are its output.
            let has_error = self.last.status != 0 && !self.last.stderr.is_empty();
            let printed = if has_error { &self.last.stderr } else { &self.last.stdout };
            let is_same = printed.trim_end().lines().map(str::trim_end).eq(body.trim_end().lines().map(str::trim_end));
            if is_same { Ok(()) } else { Err(format!("the command printed:\n{printed}")) }
        } else {
            Ok(())
        }
    }

    fn line(&mut self, line: &str, stdin: &str, must_fail: bool) -> Result<(), String> {
        self.examples += 1;
        let words = words(line);
        let (pipeline, file) = match &words[..] {
            [pipeline @ .., arrow, file] if arrow == ">" => (pipeline, Some(file)),
            pipeline => (pipeline, None),
        };
        self.last = Ran { bytes: stdin.into(), ..Ran::default() };
        for command in pipeline.split(|word| word == "|").take_while(|command| command[0] == "delvegen") {
            self.last = self.shell.pipe(self.last.bytes.clone(), &command[1..]);
            if self.last.status != 0 {
                break;
            }
        }
        if let Some(file) = file {
            self.shell.write(file, &self.last.bytes);
        }
        match (self.last.status, must_fail) {
            (0, false) | (1 | 2, true) => Ok(()),
            (status, _) => Err(format!("`{line}` exited with {status}\n{}{}", self.last.stderr, self.last.stdout)),
        }
    }
}
