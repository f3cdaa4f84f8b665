//! The core's folders import one way, in the order that docs/architecture.md lists them.

use std::fs;
use std::path::Path;

/// Each may import those before it. After its name come the names that the crate's root exports from it.
const LAYERS: &[&str] = &[
    "recipe Recipe",
    "dungeon Dungeon Room Door Passage Entity Warp Key",
    "verify Violation Guarantee",
    "record",
    "save",
    "rooms",
    "rules Brief",
    "route",
    "mission",
    "plan Plan Planner",
    "layout",
    "level",
    "furnish Editor Furnisher",
    "trial",
    "generator Generator",
    "survey",
];

/// The first name of each path that follows `crate::` in the code under `folder`, tests and comments left out.
fn imports(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            imports(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
            let code = String::from_iter(lines.filter(|line| !line.trim_start().starts_with("//")));
            for rest in code.split("crate::").skip(1) {
                let names = rest
                    .strip_prefix('{')
                    .map_or(vec![rest], |list| Vec::from_iter(list.split('}').next().unwrap().split(',')));
                let first_word =
                    |name: &str| name.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
                found.extend(names.into_iter().map(|name| (path.display().to_string(), first_word(name))));
            }
        }
    }
}

#[test]
fn no_folder_imports_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let layer_of = |name: &str| LAYERS.iter().position(|layer| layer.split(' ').any(|word| word == name));
    let mut faults = Vec::new();
    for folder in folders {
        let (layer, mut found) = (layer_of(folder.file_name().unwrap().to_str().unwrap()), Vec::new());
        assert!(layer.is_some(), "{} has no place in the order", folder.display());
        imports(&folder, &mut found);
        assert!(!found.is_empty());
        faults.extend(found.into_iter().filter(|(_, name)| layer_of(name) > layer));
    }
    assert_eq!(faults, []);
}
