//! Keys, crossings and warps that disagree with their lists or their tiles, and locks that have a way round.

use serde_json::{Value, json};

use crate::sketch::{breaks, edited, sketch, sound, walled};
use crate::traps::{crossing, eight_way, level};

/// A level whose gates and keys are all the generator's.
fn generated(drawing: &str, keys: &str) -> Value {
    sketch(&walled(drawing), &format!("corridors.loops = 1\nkey = [{keys}]"))
}

#[test]
fn keys_are_what_their_list_says() {
    let small = level("#<xX>#");
    for (pointer, value, words) in [
        ("/doors/0/key", json!(null), "is locked, and names no key"),
        ("/doors/0/kind", json!("closed"), "names a key, and is not locked"),
        ("/entities/0/key", json!(null), "is nowhere"),
        ("/keys/0/found", json!("elsewhere"), "lies here, and is found elsewhere"),
        ("/keys/0/count", json!(2), "is not spent and carried"),
        ("/keys", json!([small["keys"][0], { "name": "y" }]), "nothing names the key \"y\""),
    ] {
        breaks(&edited(&small, pointer, value), "locks", words);
    }
    breaks(&edited(&level("#x<.X>#"), "/entities/0/blocks", json!(true)), "locks", "blocks its tile");
    breaks(&edited(&level("#<>h_#"), "/keys/0/kind", json!("spent")), "locks", "the spent key \"h\" crosses");
}

#[test]
fn the_generator_places_a_key_for_each_lock() {
    let small = "{ name = 'x', kind = 'spent', locks = [1, 2] }";
    sound(&generated("#<xxX.X>#", small));
    breaks(&generated("#<xxX>#", small), "locks", "2 of the key \"x\" lie here, for 1 locks");
    breaks(&generated("#.X<>xX.#", small), "locks", "1 of the key \"x\" lie here, for 2 locks");
    let kept = "{ name = 'a', locks = [0, 2] }";
    sound(&generated("#<aA.A>#", kept));
    sound(&generated("#<a>#", kept));
    breaks(&generated("#<aAaA>#", kept), "locks", "placed twice");
    breaks(&generated("#<aA>#", "{ name = 'a', found = 'carried' }"), "locks", "lies here, and is carried");
}

#[test]
fn only_a_way_back_out_may_go_round_a_lock_of_the_generator() {
    let ring = |other: &str| format!("###### #<aA># #..#.# #..{other}.# ######");
    for back in ["(", "["] {
        sound(&generated(&ring(back), ""));
    }
    for onward in ["D", ")", "]"] {
        breaks(&generated(&ring(onward), ""), "locks", "door 0 can be walked around");
        sound(&level(&ring(onward)));
    }
    breaks(&generated("#<awAw>#", ""), "locks", "door 0 can be walked around");
}

#[test]
fn a_graphs_own_lock_may_have_a_way_round() {
    let graph = |locked: &str| {
        let links = "links = [['a', 'b'], ['a', 'c'], ['b', 'c']]";
        let recipe = format!("[layout]\nkind = 'graph'\n{links}\ndoor = [{locked}]");
        crate::graphs::named(&sketch("####### #<aA.># #..##D# #..D..# #######", &recipe), &["a", "b", "c"])
    };
    sound(&graph("{ between = ['b', 'a'], kind = 'locked' }"));
    breaks(&graph(""), "locks", "door 0 can be walked around");
}

#[test]
fn a_crossing_is_listed_just_where_the_tiles_have_one() {
    let band = "#<h_.D>#";
    let far_band = "#<hD._>#";
    let stretch = "#<hD+=+D>#";
    let moat = "######### #<._..### #h._..D># #..___### #########";
    for drawing in [band, far_band, stretch, moat] {
        sound(&crossing(&level(drawing), 0));
        breaks(&level(drawing), "locks", "terrain bars a way, and no passage names its key");
    }
    for patch in ["#_<hD>#", "####### #<h.D># #._.### #######"] {
        sound(&level(patch));
        breaks(&crossing(&level(patch), 0), "locks", "passage 0 can be walked without \"h\"");
    }
    breaks(&crossing(&level("#.D<h_.D>#"), 0), "locks", "terrain bars a way");
    // The band has a gap of other terrain.
    let patched = crossing(&level("########## #<hb_.D>## #...~.#### ##########"), 0);
    sound(&patched);
    breaks(&edited(&patched, "/terrain/kinds/0/crossed_with", json!("b")), "locks", "terrain bars a way");
}

#[test]
fn a_slanting_band_leaks_to_diagonal_steps() {
    let slanting = crossing(&level("######### #<h_..D># #._...### #########"), 0);
    sound(&slanting);
    breaks(&eight_way(&slanting), "locks", "passage 0 can be walked without \"h\"");
    sound(&eight_way(&crossing(&level("######### #<h_..D># #.__..### #########"), 0)));
}

#[test]
fn a_crossing_of_the_generator_has_no_way_round() {
    let pit = "{ name = 'h', locks = 0 }]\nterrain = [{ name = 'pit', blocks = true, crossed_with = 'h' }";
    let ring = |other: &str| format!("########## #<hD+=+D># #..#####.# #..D+++{other}.# ##########");
    sound(&crossing(&generated(&ring("["), pit), 0));
    breaks(&crossing(&generated(&ring("D"), pit), 0), "locks", "the crossing of passage 0 can be walked around");
}

#[test]
fn a_warp_has_its_tiles_to_itself() {
    let saved = level("#<cw~#w>#");
    sound(&saved);
    for (x, words) in [(1, "on the stairs"), (2, "an entity stands on warp 0"), (4, "in blocking terrain")] {
        breaks(&edited(&saved, "/warps/0/ends/0", json!([x, 1])), "entities", words);
    }
}
