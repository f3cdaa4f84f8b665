//! Safe levels whose gates, keys and styles are, or are not, what their recipe asks for.

use serde_json::{Value, json};

use crate::recipes::judge;
use crate::sketch::{breaks, edited, sketch, sound, walled};
use crate::traps::crossing;

fn level(drawing: &str, recipe: &str) -> Value {
    sketch(&walled(drawing), recipe)
}

#[test]
fn locks_are_counted_by_key() {
    let with = |small: &str, more: &str| format!("{more}\nkey = [{{ name = 'x', kind = 'spent', {small} }}]");
    let boss = "special = [{ role = 'boss', lock = 'x' }]";
    judge(
        "#<aAxXxX>#",
        &[
            (&with("locks = 2", "locks.count = 1"), ""),
            (&with("locks = 2", "locks.count = 3"), "the number of locks is 1, not 3"),
            (&with("locks = [3, 4]", ""), "locks of \"x\" is 2"),
            (&with("entity = 'key'", ""), "locks of \"x\" is 2, not 1"),
        ],
    );
    judge(
        "#<xXxX1>#",
        &[
            (&with("locks = 1", boss), ""),
            (&with("locks = 2", boss), "locks of \"x\" is 1, not 2"),
            (&with("entity = 'key'", boss), "locks of \"x\" is 1, not 0"),
        ],
    );
    judge("#<xX.D1>#", &[(&with("locks = [0, 1]", boss), "\"boss\" room 2 lacks its lock")]);
    let on_the_way = with("locks = 0", "special = [{ role = 'boss', place = 'main_path', lock = 'x' }]");
    judge("#<xX1D>#", &[(&on_the_way, "")]);
    judge("#<xD1X>#", &[(&on_the_way, "lacks its lock")]);
}

#[test]
fn only_a_flows_own_pattern_adds_locks_and_places_keys() {
    let flow = |keys: &str, pattern: &str| {
        format!(
            "key = [{{ name = 'a', {keys} }}]\n[layout]\nkind = 'flow'\npattern = [{{ name = 'p', links = [['in', 'out']], {pattern} }}]"
        )
    };
    let (lock, holder) =
        ("door = [{ between = ['in', 'out'], kind = 'locked', key = 'a' }]", "node = [{ name = 'in', holds = ['a'] }]");
    judge(
        "#<aA.A>#",
        &[
            (&flow("locks = 1", lock), ""),
            (&flow("locks = 1", holder), "locks of \"a\" is 2, not 1"),
            (&flow("locks = 2, avoid = ['start']", holder), ""),
            (&flow("locks = 2, avoid = ['start']", lock), "should not lie here"),
        ],
    );
}

#[test]
fn shortcuts_and_one_way_doors_come_on_top_of_loops() {
    judge(
        "##### #<D># #.#.# #.(.# #.#.# #.[.# #####",
        &[
            ("corridors.loops = 0\nlocks = { shortcuts = 1, one_way = [1, 2] }", ""),
            ("locks.shortcuts = 2", "the number of shortcuts is 1, not 2"),
            ("locks.one_way = 0", "the number of one-way doors is 1, not 0"),
        ],
    );
}

#[test]
fn depths_follow_the_ways_of_doors_and_pass_warps() {
    // The chest is one door from the start, but that leads toward the start.
    let chest = |depth| format!("corridors.loops = 1\nspawn = [{{ kind = 'chest', depth = {depth} }}]");
    judge("###### #<D.># #.##D# #.(.c# ######", &[(&chest(2), ""), (&chest(1), "no spawn puts")]);
    judge("#<>w#wc#", &[(&chest(1), "")]);
    judge("#<>w#w2#", &[("special = [{ role = 'shop' }]", "")]);
    judge("#>w#<wD2D.#", &[("special = [{ role = 'shop' }]", "not a dead end")]);
    judge("#<w#w2D>#", &[("special = [{ role = 'shop', place = 'main_path' }]", "")]);
}

#[test]
fn crossings_are_counted_and_ignore_roles() {
    let pit = |keys: &str| {
        format!("terrain = [{{ name = 'pit', blocks = true, {keys} }}]\nkey = [{{ name = 'h', locks = 0 }}]")
    };
    for drawing in ["#<h_.D.D>#", "#<hD+=+D.D>#"] {
        let with = |keys: &str| crossing(&level(drawing, &pit(keys)), 0);
        sound(&with("crossed_with = 'h'"));
        sound(&with("crossed_with = 'h', crossings = 1, roles = ['boss']"));
        breaks(&with("crossed_with = 'h', crossings = 2"), "recipe", "crossings with \"h\" is 1, not 2");
        breaks(&with("crossed_with = 'h', levels = 3"), "recipe", "crossings with \"h\" is 1, not 0");
    }
    let stray = crossing(&level("#<h_.D.D>_#", &pit("crossed_with = 'h', roles = ['boss']")), 0);
    breaks(&stray, "recipe", "\"pit\" should not lie here, at [9, 1]");
    judge("#<h>_#", &[(&pit("crossed_with = 'a'"), "crossed with the wrong key")]);
}

#[test]
fn keys_lie_where_they_may() {
    let with = |locks: &str, key: &str| {
        format!("special = [{{ role = 'shop' }}]\nlocks = {{ {locks} }}\nkey = [{{ name = 'a', {key} }}]")
    };
    judge(
        "#2aD<A>#",
        &[
            (&with("roles = ['shop']", "avoid = ['start']"), ""),
            (&with("roles = ['normal']", "roles = ['shop']"), ""),
            (&with("roles = ['normal']", "locks = 1"), "should not lie here"),
            (&with("", "roles = ['normal']"), "should not lie here"),
            (&with("", "avoid = ['shop']"), "should not lie here"),
            (&with("avoid = ['shop']", "roles = ['shop']"), "should not lie here"),
            (&with("", "entity = 'hookshot'"), "is not a \"hookshot\""),
            (&with("", "kind = 'switch'"), "is not a \"lever\""),
            (&with("", "locks = 1 }, { name = 'b', locks = 0"), "the key \"b\" is nowhere"),
        ],
    );
}

#[test]
fn keys_are_what_their_tables_say() {
    let carried = level("#<P.P>#", "key = [{ name = 'p', kind = 'spent', found = 'carried', locks = 2 }]");
    sound(&edited(&carried, "/keys/0/count", json!(2)));
    breaks(&edited(&carried, "/keys/0/count", json!(3)), "recipe", "carries 3 of \"p\", not 2");
    breaks(&edited(&carried, "/keys/0/kind", json!("kept")), "recipe", "the kind of \"p\" is not \"spent\"");
    let elsewhere = level("#<>E.#", "key = [{ name = 'e', found = 'elsewhere' }]");
    breaks(&edited(&elsewhere, "/keys/0/found", json!("carried")), "recipe", "found = \"elsewhere\"");
}

#[test]
fn doors_have_the_styles_of_their_keys_and_rooms() {
    let recipe = "
        doors.styles = ['oak', 'curtain']
        key = [{ name = 'a', style = 'iron' }]
        special = [{ role = 'boss', style = 'carved' }]";
    let mut saved = edited(&level("#<aD.A+D1>#", recipe), "/doors/0/kind", json!("closed"));
    for (door, style) in ["oak", "iron", "carved"].into_iter().enumerate() {
        saved["doors"][door]["style"] = json!(style);
    }
    sound(&saved);
    for (door, words) in
        ["not one of doors.styles", "not its key's", "lacks the style of the \"boss\" room"].into_iter().enumerate()
    {
        for style in [json!(null), json!("paper")] {
            breaks(&edited(&saved, &format!("/doors/{door}/style"), style), "recipe", words);
        }
    }
}
