//! Each way in which a play can get stuck, beside the safe levels that come closest to it.

use serde_json::{Value, json};

use crate::sketch::{breaks, edited, sketch, sound, walled};

/// A planner's level, which may have any gate anywhere. `x` is a small key and `l` a switch. The player brings one
/// `p`, which is spent, and `e` is found elsewhere.
pub fn level(drawing: &str) -> Value {
    let recipe = "
        layout = 'custom'
        key = [
            { name = 'x', kind = 'spent', locks = 0 },
            { name = 'l', kind = 'switch', locks = 0 },
            { name = 'p', kind = 'spent', found = 'carried', count = 1, locks = 0 },
            { name = 'e', found = 'elsewhere', locks = 0 },
        ]";
    sketch(&walled(drawing), recipe)
}

pub fn crossing(saved: &Value, passage: usize) -> Value {
    edited(saved, &format!("/passages/{passage}/crossed_with"), json!("h"))
}

pub fn eight_way(saved: &Value) -> Value {
    edited(saved, "/recipe/movement", json!("eight_way"))
}

#[track_caller]
fn traps(saved: &Value, story: &str) {
    breaks(saved, "winnable", &format!("a player who {story} can no longer reach the exit"));
}

#[track_caller]
fn is_unwinnable(saved: &Value) {
    breaks(saved, "winnable", "the exit is out of reach");
}

#[test]
fn a_small_key_is_wasted_on_the_wrong_lock() {
    traps(&level("#.X<xX>#"), "spends \"x\" on door 0");
    traps(&level("#.XxX<xX>#"), "spends \"x\" on door 1, then spends \"x\" on door 0");
    is_unwinnable(&level("#<xX.X>#"));
    for safe in ["#xX<xX>#", "#.X<xxX>#", "#<xXxX>#", "#.X<xD>X.#", "#.XxX<xxX>#"] {
        sound(&level(safe));
    }
}

#[test]
fn a_small_key_is_wasted_on_a_lock_with_a_way_round() {
    let ring = "
        #########
        #<xX..X>#
        #..#..###
        #..D..###
        #########";
    traps(&level(ring), "spends \"x\" on door 0");
    sound(&level(&ring.replace("#..D", "#x.D")));
}

#[test]
fn a_key_is_left_behind_a_drop() {
    for drawing in ["#<a).A>#", "#<l).L>#", "#<x).X>#"] {
        traps(&level(drawing), "passes the one-way door 0");
    }
    // The key lies past the drop, or it took the key to get to the drop.
    for safe in ["#<)aA>#", "#<a)aA>#", "#<aA.).A>#", "#<lL.).L>#", "#<x)xX>#"] {
        sound(&level(safe));
    }
    traps(&level("#<xxX.).X>#"), "takes \"x\" at [2, 1], then spends \"x\" on door 0, then passes the one-way door 1");
    // A key that only opens a side room may be left.
    sound(&level("#<a)>A.#"));
}

#[test]
fn a_key_is_fetched_by_a_round_trip() {
    let round = "
        ###########
        #>A.<.)...#
        ####^####v#
        ####..(.a.#
        ###########";
    sound(&level(round));
    traps(
        &level(&round.replace('^', "A")),
        "passes the one-way door 1, then passes the one-way door 3, then passes the one-way door 4",
    );
    sound(&level(&round.replace('^', "A").replace('(', "D")));
}

#[test]
fn a_drop_leads_into_a_pit() {
    traps(&level("#.(<>#"), "passes the one-way door 0");
    traps(&level("#<>).#"), "passes the one-way door 0");
    sound(&level("#<).)>#"));
    is_unwinnable(&level("#<(>#"));
}

#[test]
fn a_shortcut_opens_from_one_side_only() {
    is_unwinnable(&level("#<[>#"));
    breaks(&level("#.]<>#"), "winnable", "room 0 is out of reach");
    sound(&level("#.[<]>#"));
    // A player who drops in has not opened the way back, unless it opens from their side.
    let ring = "
        ######
        #<.].#
        #..#.#
        #>.).#
        ######";
    traps(&level(ring), "passes the one-way door 1");
    sound(&level(&ring.replace(']', "[")));
}

#[test]
fn a_warp_is_a_gate_like_any_other() {
    let with = |drawing, field: &str, value: &str| edited(&level(drawing), &format!("/warps/0/{field}"), json!(value));
    sound(&level("#<>w#w.#"));
    sound(&with("#<>w#w.#", "way", "shortcut"));
    sound(&with("#<w#w>#", "way", "one_way"));
    traps(&with("#<>w#w.#", "way", "one_way"), "passes the one-way warp 0");
    is_unwinnable(&with("#>w#w<#", "way", "one_way"));
    is_unwinnable(&with("#<w#wa>#", "key", "a"));
    traps(&with("#>X<xw#w#", "key", "x"), "spends \"x\" on warp 0");
}

#[test]
fn a_trap_lies_behind_an_optional_gate() {
    traps(&level("#<>E.).#"), "opens the optional door 0, then passes the one-way door 1");
    let pit = "#>X<xS3S3#";
    sound(&level(pit));
    let drop = edited(&edited(&level(pit), "/doors/2/way", json!("one_way")), "/doors/2/toward", json!("east"));
    traps(&drop, "opens the optional door 1, then opens the optional door 2, then passes the one-way door 2");
    traps(&level("#>X<xE.X.#"), "opens the optional door 1, then spends \"x\" on door 2");
    traps(&level("#>X<xS+X3#"), "opens the optional door 1, then spends \"x\" on door 2");
    sound(&level("#>X<xExX.#"));
}

#[test]
fn no_win_may_rest_on_an_optional_gate() {
    is_unwinnable(&level("#<E>#"));
    is_unwinnable(&level("#aE<A>#"));
    sound(&level("#.AaE<>#"));
    // The only way out of the pit is secret.
    traps(&level("###### #<.).# #..#.# #>.S.# ######"), "passes the one-way door 0");
    // The key that makes up for a wasted one is hidden.
    traps(&level("#3xS.X<xX>#"), "spends \"x\" on door 1");
}

#[test]
fn too_few_keys_are_carried() {
    sound(&level("#<P>#"));
    sound(&level("#.P<>P.#"));
    traps(&level("#.P<P>#"), "spends \"p\" on door 0");
    is_unwinnable(&level("#<P.P>#"));
    breaks(&level("#<>P.P.#"), "winnable", "room 2 is out of reach");
    let two = |drawing| edited(&edited(&level(drawing), "/keys/0/count", json!(2)), "/recipe/key/2/count", json!(2));
    sound(&two("#.P<P>#"));
    sound(&two("#<>P.P.#"));
}

#[test]
fn terrain_needs_its_item() {
    sound(&crossing(&level("#<h_.D>#"), 0));
    sound(&crossing(&level("#<hD+=+D>#"), 0));
    is_unwinnable(&crossing(&level("#<_.D>#"), 0));
    is_unwinnable(&crossing(&level("#<_.Dh>#"), 0));
    traps(&crossing(&level("#<h)._.D>#"), 1), "passes the one-way door 0");
    // A step from one terrain into another takes the item of each.
    let boots = |drawing| edited(&crossing(&level(drawing), 0), "/terrain/kinds/0/crossed_with", json!("b"));
    is_unwinnable(&boots("#<h_~.Db>#"));
    is_unwinnable(&boots("#<b_~.Dh>#"));
}

#[test]
fn a_diagonal_step_leads_where_no_other_does() {
    let past_lava = level("###### #<.~># #.~..# ######");
    is_unwinnable(&past_lava);
    sound(&eight_way(&past_lava));
    // Only a diagonal step gets to the drop with no item to cross the pit beyond it.
    let leak = level(
        "
        #############
        #<h_..)._.D>#
        #._...#######
        #############",
    );
    sound(&crossing(&crossing(&leak, 0), 1));
    traps(&eight_way(&crossing(&crossing(&leak, 0), 1)), "passes the one-way door 0");
}

#[test]
fn a_long_story_is_cut_short() {
    let saved = level(&format!("#<>{}.).#", "xX".repeat(8)));
    breaks(
        &saved,
        "winnable",
        "a player who makes 2 other moves, then spends \"x\" on door 2, then spends \"x\" on door 3",
    );
}

/// No search could try the plays of these.
#[test]
fn large_levels_are_proved_safe() {
    // All the keys lie before the first lock, and each of two wings has half of the locks.
    sound(&level(&format!("#{}<{}{}>#", ".X".repeat(500), "x".repeat(1000), "X.".repeat(500))));
    // Each stretch ends in a drop, and has a key that may be left.
    sound(&level(&format!("#<{}>#", "xxX.lL.).".repeat(300))));
    sound(&level(&format!("#<{}>#", "x].X.".repeat(500))));
}

#[test]
fn a_level_with_too_many_plays_is_refused_at_the_limit() {
    // The drop at the end is a trap, and the keys to get there come from any 20 of the 40 side rooms.
    let hall = format!("#<>x{}{}).#", ".".repeat(120), "X.".repeat(21));
    let rows = [String::new(), "#xx".repeat(40), "#X#".repeat(40), hall.clone(), String::new()];
    let saved = level(&rows.map(|row| format!("{row:#<0$}", hall.len())).join("\n"));
    breaks(&saved, "winnable", "too many plays to show in 100 million steps");
}
