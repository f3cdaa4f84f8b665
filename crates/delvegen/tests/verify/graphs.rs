//! Safe levels that are, or are not, the graph of their recipe.

use serde_json::{Value, json};

use crate::sketch::{breaks, edited, sketch, sound, walled};
use crate::traps::crossing;

/// Gives the rooms these names, in order. An empty one leaves its room nameless.
pub fn named(saved: &Value, names: &[&str]) -> Value {
    let names = names.iter().enumerate().filter(|(_, name)| !name.is_empty());
    names.fold(saved.clone(), |saved, (id, name)| edited(&saved, &format!("/rooms/{id}/name"), json!(name)))
}

fn graph(drawing: &str, names: &[&str], keys: &str) -> Value {
    named(&sketch(&walled(drawing), &format!("[layout]\nkind = 'graph'\n{keys}")), names)
}

/// Asserts that the drawing is each graph that has no words, and is not each other for the reason in its words.
#[track_caller]
fn judge(drawing: &str, names: &[&str], graphs: &[(&str, &str)]) {
    for (keys, words) in graphs {
        println!("{keys}");
        let saved = graph(drawing, names, keys);
        if words.is_empty() { drop(sound(&saved)) } else { breaks(&saved, "recipe", words) }
    }
}

const ROOMS: [&str; 3] = ["gate", "hall", "crypt"];
const CHAIN: &str = "links = [['gate', 'hall'], ['crypt', 'hall']]";

fn with_nodes(nodes: &str) -> String {
    format!("{CHAIN}\nnode = [{{ {nodes} }}]")
}

fn with_door(keys: &str) -> String {
    format!("links = [['gate', 'hall']]\ndoor = [{{ between = ['hall', 'crypt'], {keys} }}]")
}

#[test]
fn rooms_links_and_locks() {
    judge(
        "#<D.aA.>#",
        &ROOMS,
        &[
            (&with_door("kind = 'locked', key = 'a', key_in = 'hall'"), ""),
            (&(with_nodes("name = 'crypt', size = [1, 2], exit = true") + "\n[rooms]\nsize = [1, 2]"), ""),
            (&(with_nodes("name = 'hall', holds = ['a']") + "\n[locks]\nroles = ['start']"), ""),
            (&format!("{CHAIN}\n[locks]\nroles = ['start']"), "should not lie here"),
            ("links = [['gate', 'hall'], ['gate', 'crypt']]", "not one of the links"),
            ("links = [['gate', 'hall'], ['hall', 'crypt'], ['crypt', 'gate']]", "no passage joins"),
            ("links = [['gate', 'hall'], ['hall', 'crypt'], ['crypt', 'well']]", "no room is named \"well\""),
            ("links = [['hall', 'gate'], ['hall', 'crypt']]", "the start is not in"),
            ("links = [['gate', 'hall']]", "not in the graph"),
            (&with_door("kind = 'secret'"), "no secret door"),
            (&with_door("kind = 'locked', key = 'iron'"), "is not \"iron\""),
            (&with_door("kind = 'locked', key_in = 'gate'"), "is not in \"gate\""),
            (&with_door("kind = 'locked', style = 'boss'"), "is not \"boss\""),
            (&with_nodes("name = 'hall', exit = true"), "the exit is not in"),
            (&with_nodes("name = 'hall', role = 'shop'"), "the role of"),
            (&with_nodes("name = 'hall', size = 3"), "should be 3"),
            (&with_nodes("name = 'hall', intensity = 3"), "the intensity of"),
            (&with_nodes("name = 'hall', holds = ['a', 'a']"), "holds 1 of \"a\", not 2"),
            (&with_nodes("name = 'gate', holds = ['a']"), "holds 0 of \"a\", not 1"),
        ],
    );
    judge("#<D.D>#", &ROOMS, &[(&with_door("kind = 'closed'"), "no closed door")]);
}

#[test]
fn ways_warps_and_crossings() {
    let backward = "links = [['gate', 'hall']]\ndoor = [{ between = ['crypt', 'hall'], way = 'shortcut' }]";
    judge(
        "#<D.]>#",
        &ROOMS,
        &[
            (&with_door("way = 'shortcut'"), ""),
            (&format!("{CHAIN}\n[locks]\nshortcuts = 1"), ""),
            (CHAIN, "is \"shortcut\", not \"both\""),
            (&with_door("kind = 'closed', way = 'one_way'"), "is \"shortcut\", not \"one_way\""),
            (backward, "does not lead from \"crypt\" to \"hall\""),
            (&with_door("way = 'shortcut', warp = true"), "passage 1 should be a warp"),
        ],
    );
    judge("#<D.w#w>#", &ROOMS, &[(&with_door("warp = true"), ""), (CHAIN, "warp 0 should be a passage")]);
    let pit = with_door("terrain = 'pit'") + "\n[[terrain]]\nname = 'pit'\nblocks = true\ncrossed_with = 'h'";
    sound(&crossing(&graph("#<hD._.D>#", &ROOMS, &pit), 1));
    breaks(&crossing(&graph("#<hD._.D>#", &ROOMS, &pit), 0), "recipe", "no \"pit\" bars the way");
}

#[test]
fn runs_of_rooms() {
    let run = |repeat: &str| with_nodes(&format!("name = 'hall', repeat = {repeat}"));
    let names = ["gate", "hall", "hall 2", "hall 3", "crypt"];
    judge(
        "#<D.D.D.D>#",
        &names,
        &[(&run("[2, 4]"), ""), (&run("2"), "has 3 rooms, not 2"), (CHAIN, "has 3 rooms, not 1")],
    );
    for (names, words) in [
        (["gate", "hall", "hall 2", "hall 4", "crypt"], "not numbered in a row"),
        (["gate", "hall", "hall 3", "hall 2", "crypt"], "not one of the links"),
        (["gate", "hall", "hall 2", "hall 2", "crypt"], "not in the graph"),
        (["gate", "hall 3", "hall 2", "hall", "crypt"], "leads backward"),
    ] {
        judge("#<D.D.D.D>#", &names, &[(&run("3"), words)]);
    }
    let holder = "name = 'hall', repeat = 2, holds = ['a']";
    judge("#<DaD.A>#", &["gate", "hall", "hall 2", "crypt"], &[(&with_nodes(holder), "")]);
    judge("#<D.DaA>#", &["gate", "hall", "hall 2", "crypt"], &[(&with_nodes(holder), "holds 0")]);
}

#[test]
fn optional_rooms_go_with_what_only_they_lead_to() {
    let optional = |name: &str, chance: f64| {
        format!(
            "links = [['gate', 'hall'], ['hall', 'crypt'], ['crypt', 'well']]\nnode = [{{ name = '{name}', chance = {chance} }}]"
        )
    };
    judge(
        "#<D>#",
        &ROOMS[..2],
        &[(&optional("crypt", 0.5), ""), (&optional("well", 0.5), "no room is named \"crypt\"")],
    );
    judge(
        "#<D.D>#",
        &ROOMS,
        &[
            (&optional("well", 0.5), ""),
            (&optional("crypt", 0.5), "no room is named \"well\""),
            (&optional("crypt", 0.0), "room 2 is not in the graph"),
        ],
    );
}

#[test]
fn any_one_alternative_may_match() {
    let with = |alternatives: &str| format!("links = [['gate', 'hall']]\nalternative = [{alternatives}]");
    let (well, crypt) =
        ("{ links = [['hall', 'well']] }", |keys: &str| format!("{{ links = [['hall', 'crypt']], {keys} }}"));
    judge(
        "#<D.D>#",
        &ROOMS,
        &[
            (&with(&format!("{well}, {}", crypt("weight = 2"))), ""),
            (&with(&format!("{}, {}", crypt("node = [{ name = 'hall', exit = true }]"), crypt("weight = 2"))), ""),
            (&with(&format!("{well}, {}", crypt("node = [{ name = 'hall', exit = true }]"))), "the exit is not in"),
            (&with(&format!("{well}, {}", crypt("levels = 3"))), "not in the graph"),
            (&with(&format!("{well}, {}", crypt("weight = 0"))), "not in the graph"),
            (&with(&crypt("levels = 3")), "no alternative is for this level"),
        ],
    );
}

#[test]
fn special_rooms_beside_the_graph() {
    let shop = |keys: &str| format!("links = [['gate', 'hall']]\n[[special]]\nrole = 'shop'\n{keys}");
    judge(
        "#<D>D2#",
        &["gate", "hall", ""],
        &[
            (&shop("beside = ['normal']"), ""),
            (&shop("beside = ['start']"), "is not a new room beside"),
            (&shop(""), "room 2 is not in the graph"),
        ],
    );
    judge("#<D2>#", &ROOMS[..2], &[(&shop(""), ""), (&shop("beside = ['start']"), "is not a new room beside")]);
}
