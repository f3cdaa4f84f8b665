//! An empty folder to run the command in.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

pub struct Shell(TempDir);

/// What a command left behind.
#[derive(Debug, Default)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
    /// Standard output, where it is not text.
    pub bytes: Vec<u8>,
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, words: &[String]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_delvegen"));
        command.args(words).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn pipe(&self, stdin: impl Into<Vec<u8>>, words: &[String]) -> Ran {
        let output = Command::from_std(self.command(words)).write_stdin(stdin).output().unwrap();
        Ran {
            status: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8(output.stderr).unwrap(),
            bytes: output.stdout,
        }
    }

    /// Runs `delvegen` with these arguments, quoted as in a shell.
    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe("", &words(arguments))
    }

    /// Runs a command that must succeed, and returns its standard output.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "delvegen {arguments}\n{}{}", ran.stderr, ran.stdout);
        ran.stdout
    }

    /// Runs a command that must exit with this status and say this, and returns its standard error.
    #[track_caller]
    pub fn fails(&self, arguments: &str, status: i32, words: &str) -> String {
        let ran = self.run(arguments);
        assert!(
            ran.status == status && ran.stderr.contains(words),
            "delvegen {arguments}\n{}: {}",
            ran.status,
            ran.stderr
        );
        ran.stderr
    }
}

pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).expect(line)
}
