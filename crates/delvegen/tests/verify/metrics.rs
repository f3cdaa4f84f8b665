//! Metrics of maps that are small enough to count by eye.

use crate::sketch::{load, sketch, sound};

fn walk(middle: &str) -> f64 {
    let wall = "#".repeat(middle.len());
    load(&sketch(&format!("{wall} {middle} {wall}"), "")).unwrap().metrics().get("walk").unwrap()
}

#[test]
fn every_metric_of_one_map() {
    let drawing = "
        ###############
        #<.D+++D.c.A1>#
        #..#####.a~####
        #..D+++D.c.S3##
        ###############";
    let recipe = "corridors.loops = 1\nspecial = [{ role = 'boss' }, { role = 'secret', place = 'hidden' }]";
    let expected = r#"{"rooms":3,"loops":1,"dead_ends":1,"depth":2,"main_path":3,"walk":14,"longest_corridor":3,
        "floor_share":0.24,"width":15,"height":5,"hidden_rooms":1,"locks":1,"entities":3,"role.boss":1,"role.normal":1,
        "role.secret":1,"role.start":1,"entity.chest":2,"entity.key":1,"terrain.lava":0.0556}"#;
    assert_eq!(sound(&sketch(drawing, recipe)).metrics().to_json(), expected.replace(['\n', ' '], ""));
}

#[test]
fn a_walk_fetches_only_the_keys_that_it_needs() {
    assert_eq!(walk("#a..<A>#"), 8.0);
    assert_eq!(walk("#aB..b<A>#"), 12.0);
    assert_eq!(walk("#.Bb.a<A>#"), 4.0);
    assert_eq!(walk("#.Aa<.>#"), 2.0);
    assert_eq!(walk("#<Aa>#"), 0.0);
}

#[test]
fn a_walk_goes_round_whatever_blocks() {
    let dungeon = sound(&sketch("####### #<o.~># #.....# #######", ""));
    assert_eq!(dungeon.metrics().get("walk"), Ok(6.0));
}

#[test]
fn a_wide_corridor_is_measured_along_its_length() {
    let dungeon = sound(&sketch("########## #<D++++D># #.D++++D.# ##########", "corridors.width = 2"));
    assert_eq!(dungeon.metrics().get("longest_corridor"), Ok(4.0));
}

#[test]
fn names_are_forgiving_and_mistakes_get_a_suggestion() {
    let dungeon = sound(&sketch("##### #<c># #####", ""));
    assert_eq!(dungeon.metrics().get(" Dead-Ends "), Ok(0.0));
    for (written, meant) in [("romos", "`rooms`"), ("chest", "`entity.chest`"), ("entity.chets", "`entity.chest`")] {
        assert!(dungeon.metrics().get(written).unwrap_err().help().unwrap().contains(meant), "{written}");
    }
}
