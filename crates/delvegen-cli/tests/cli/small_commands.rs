use delvegen::Recipe;
use delvegen::recipe::PRESETS;

use crate::shell::Shell;

#[test]
fn every_listed_preset_can_be_saved_and_gives_the_same_dungeon() {
    let shell = Shell::new();
    let listed = shell.ok("presets");
    assert_eq!(listed.lines().count(), PRESETS.len());
    for name in listed.lines().map(|line| line.split(' ').next().unwrap()) {
        shell.ok(&format!("init {name} -o {name}.toml"));
        assert_eq!(shell.ok(&format!("generate {name}.toml -s 1")), shell.ok(&format!("generate {name} -s 1")));
    }
}

#[test]
fn init_replaces_a_file_only_when_forced() {
    let shell = Shell::new();
    shell.write("mine.toml", "# hours of work");
    shell.fails("init -o mine.toml", 2, "--force");
    assert_eq!(shell.read("mine.toml"), "# hours of work");
    shell.ok("init -o mine.toml --force");
    assert_eq!(shell.read("mine.toml"), shell.ok("init"));
}

#[test]
fn the_schema_is_the_librarys() {
    assert_eq!(serde_json::from_str::<serde_json::Value>(&Shell::new().ok("schema")).unwrap(), Recipe::schema());
}

#[test]
fn completions_know_the_flags_and_the_formats() {
    for name in ["bash", "zsh", "fish"] {
        let script = Shell::new().ok(&format!("completions {name}"));
        assert!(script.contains("seeds") && script.contains("uvtt"), "{name}");
    }
}
