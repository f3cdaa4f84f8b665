//! Each kind of broken map, beside the sound maps that come closest to it.

use serde_json::{Value, json};

use crate::sketch::{breaks, edited, sketch, sound, walled};

const SECRET: &str = "corridors.loops = 1\nspecial = [{ role = 'secret', place = 'hidden', count = [0, 1] }]";

fn map(drawing: &str) -> Value {
    sketch(drawing, SECRET)
}

/// One row of tiles between two of wall.
fn row(middle: &str) -> Value {
    map(&walled(middle))
}

fn wide(drawing: &str) -> Value {
    sketch(drawing, "corridors.width = 2")
}

#[test]
fn sound_maps_pass() {
    for middle in ["#<>#", "#<.D.>#", "#<.D+D.>#", "#<aA+D.>#", "#<abAB.>#", "#<aA.bB>#", "#<>S+D3#", "#3S<aA>#"] {
        sound(&row(middle));
    }
    sound(&map("
        #########
        #<D+++D>#
        ####+####
        ####D####
        ####.####
        #########"));
}

#[test]
fn the_border_is_wall() {
    breaks(&row("#<.>"), "sealed", "at [3, 1]");
    breaks(&map("#### #<># #.##"), "sealed", "at [1, 2]");
}

#[test]
fn rooms_are_the_pieces_of_floor() {
    let two = row("#<.D+D.>#");
    breaks(&edited(&two, "/rooms/0/width", json!(3)), "rooms", "really 2 x 1");
    breaks(&edited(&two, "/rooms/1/anchor", json!([4, 1])), "rooms", "anchor");
    breaks(&edited(&two, "/rooms/1/anchor", json!([2, 1])), "rooms", "runs into room 0");
    breaks(&edited(&two, "/rooms", json!([two["rooms"][0]])), "rooms", "in no room");
    breaks(&map("##### #<>## ###.# #####"), "rooms", "touch, at [3, 2]");
    breaks(&map("##### ##<># #.### #####"), "rooms", "touch, at [1, 2]");
    breaks(&map("##### #<>## #++.# #####"), "rooms", "touch, at [3, 2]");
}

#[test]
fn doors_are_framed_listed_and_clear() {
    breaks(&map("####### #<.D.># #..+..# #######"), "doors", "no wall at one end");
    breaks(&row("#<>D##"), "doors", "faces a wall");
    breaks(&row("#<D+D+D>#"), "doors", "does not open onto");
    breaks(&row("#<oD.>#"), "doors", "blocked, at [2, 1]");
    breaks(&row("#<.D~>#"), "doors", "blocked, at [4, 1]");
    breaks(&map("####### #<.D.># #..D..# #######"), "doors", "2 wide");
    let two = row("#<.D+D.>#");
    breaks(&edited(&two, "/doors/0/tiles", json!([[3, 1], [5, 1]])), "doors", "straight");
    breaks(&edited(&two, "/doors/0/tiles", json!([[4, 1]])), "doors", "not on door tiles");
    breaks(&edited(&two, "/tiles/1", json!("#..DDD..#")), "doors", "not listed, at [4, 1]");
}

#[test]
fn only_a_prefab_has_a_narrow_door() {
    let narrow = wide("####### #<.D.># #######");
    breaks(&narrow, "doors", "1 wide");
    let with_prefab = edited(&narrow, "/rooms/1/prefab", json!("cell"));
    let recipe = json!({ "corridors": { "width": 2 }, "rooms": { "prefabs": ["cell"] },
        "prefab": [{ "name": "cell", "map": "####\nD..#\n####" }] });
    sound(&edited(&with_prefab, "/recipe", recipe));
}

#[test]
fn passages_are_those_in_the_tiles() {
    let three = row("#<D+D.D>#");
    breaks(&edited(&three, "/passages/0/rooms", json!([0, 2])), "passages", "does not list room 1");
    breaks(&edited(&three, "/passages/0/rooms", json!([0, 1, 2])), "passages", "does not join");
    breaks(&edited(&three, "/passages/0/doors", json!([0, 1, 9])), "passages", "no door 9");
    breaks(&edited(&three, "/passages/0/doors", json!([0])), "passages", "fewer than two");
    breaks(&edited(&three, "/passages", json!([three["passages"][0]])), "passages", "door 2 is in no passage");
    breaks(&row("#<>D++#"), "passages", "fewer than two");
    breaks(&edited(&row("#<>####"), "/tiles/1", json!("#..#++#")), "passages", "in no passage");
    breaks(&map("###### #<D++# #.##+# #>D++# ######"), "passages", "enters room 0 twice");
}

#[test]
fn corridors_keep_clear_and_go_somewhere() {
    breaks(&map("######### #<D+++D># ####+#### #########"), "passages", "stub, at [4, 2]");
    breaks(&map("########## #<D++++D># ####++#### ##########"), "passages", "blob");
    let grazing = "
        #########
        #<D+++D>#
        #.#######
        #...#####
        #########";
    sound(&map(grazing));
    breaks(
        &map(&grazing.replace("#.#######", "#.###.###").replace("#...#####", "#.....###")),
        "passages",
        "touches a room",
    );
    let crossing = "
        ##########
        ####.#####
        ####D#####
        #<D++#####
        #.###++D>#
        #D###+####
        #.D+++####
        ##########";
    breaks(&map(crossing), "passages", "two passages touch");
}

#[test]
fn wide_corridors_never_narrow() {
    let bend = "
        ###########
        #<D+++#####
        #.D++++D>##
        ####+++D.##
        ###########";
    sound(&wide(bend));
    breaks(&wide("########### #<D+++++D># #.D++#++D.# ###########"), "passages", "narrower than 2");
    breaks(&wide("########### #<D+++##### #.D+++++D># #####+++D.# ###########"), "passages", "pinches");
    breaks(&wide("########## #<D++++D># #.D++++D.# ####++#### ##########"), "passages", "stub");
    breaks(&wide("########### #<D+++++D># #.D+++++D.# ####+++#### ###########"), "passages", "blob");
}

#[test]
fn entities_stand_alone_on_free_tiles() {
    let chest = row("#<c.~>#");
    for (x, words) in [(0, "in a wall"), (4, "blocking terrain"), (99, "outside the map")] {
        breaks(&edited(&chest, "/entities/0/x", json!(x)), "entities", words);
    }
    breaks(&edited(&row("#<cD>#"), "/entities/0/x", json!(3)), "entities", "or a door");
    breaks(&edited(&row("#<cc>#"), "/entities/0/x", json!(3)), "entities", "shares its tile");
    breaks(&edited(&row("#<>o#"), "/entities/0/x", json!(1)), "entities", "the start is not on free floor");
    breaks(&edited(&chest, "/exit", json!([4, 1])), "entities", "the exit is not on free floor");
    breaks(&edited(&chest, "/exit", json!([1, 1])), "entities", "the start is the exit");
}

#[test]
fn everything_can_be_reached() {
    for middle in ["#<#>#", "#<o>#", "#<~>#", "#<S>#", "#<Aa>#", "#<.Ab.Ba>#"] {
        breaks(&row(middle), "winnable", "the exit is out of reach");
    }
    breaks(&row("#3aS<A>#"), "winnable", "the exit is out of reach");
    breaks(&row("#<>S.#"), "winnable", "room 1 is out of reach");
    breaks(&row("#<>D3#"), "winnable", "plain reach");
    breaks(&row("#<>S3D3#"), "winnable", "has a plain passage");
    breaks(&row("#<>~.#"), "winnable", "a free tile is out of reach, at [4, 1]");
    breaks(&row("#<>#3#"), "winnable", "a free tile is out of reach");
    breaks(&row("#<>oo#"), "winnable", "no side");
}

#[test]
fn each_lock_has_one_key_and_no_way_round() {
    breaks(&row("#<A>#"), "locks", "is nowhere");
    breaks(&row("#<aaA>#"), "locks", "placed twice");
    breaks(&row("#<abA>#"), "locks", "opens nothing");
    breaks(&row("#<aA.A>#"), "locks", "share the key");
    for other in ["D", "S"] {
        breaks(&map(&format!("###### #<aA># #..#.# #..{other}.# ######")), "locks", "walked around");
    }
    breaks(&map("###### #<aA># #..#b# #..B.# ######"), "locks", "walked around");
}

#[test]
fn a_thousand_locks_in_a_row_are_played_through() {
    let mut chain = row(&format!("#<{}>#", "aA".repeat(1000)));
    for list in ["doors", "entities"] {
        for (index, item) in chain[list].as_array_mut().unwrap().iter_mut().enumerate() {
            item["key"] = json!(index.to_string());
        }
    }
    assert_eq!(sound(&chain).metrics().get("walk"), Ok(2001.0));
    let swapped = edited(&edited(&chain, "/doors/998/key", json!("999")), "/doors/999/key", json!("998"));
    breaks(&swapped, "winnable", "the exit");
}
