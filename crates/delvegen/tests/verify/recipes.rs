//! Sound maps that are, or are not, what their recipe asks for.

use crate::sketch::{breaks, sketch, sound, walled};

/// Asserts that the drawing meets each recipe that has no words, and breaks each other with its words.
#[track_caller]
pub fn judge(drawing: &str, recipes: &[(&str, &str)]) {
    for (recipe, words) in recipes {
        println!("{recipe}");
        let saved = sketch(&walled(drawing), recipe);
        if words.is_empty() { drop(sound(&saved)) } else { breaks(&saved, "recipe", words) }
    }
}

#[test]
fn sizes_and_counts() {
    let drawing = "
        ############
        #<a.A+D...>#
        #...###....#
        ############";
    judge(
        drawing,
        &[
            (
                "width = [10, 12]\nheight = 4\nstart = [1, 1]\nrooms = { count = 2, size = [2, 4], aspect = [1.5, 2] }",
                "",
            ),
            ("width = 13", "the width is 12"),
            ("height = [5, 9]", "the height is 4"),
            ("start = [2, 2]", "the start is not"),
            ("rooms.count = 3", "rooms is 2"),
            ("rooms.size = [2, 3]", "room 1 is 4 x 2"),
            ("rooms.aspect = [1.6, 2]", "room 0 is 3 x 2"),
            ("layout = { kind = 'scatter', gap = 3 }", ""),
            ("layout = { kind = 'scatter', gap = 4 }", "less than 4 apart"),
            ("locks = { count = 1, keys = ['a'] }", ""),
            ("locks.count = 2", "locks is 1"),
            ("locks = { count = 1, keys = ['iron'] }", "\"iron\""),
        ],
    );
    judge("##### #<D># #.#.# #.D.# #####", &[("corridors.loops = 0.5", ""), ("corridors.loops = 0.4", "loops is 1")]);
}

#[test]
fn special_rooms() {
    let boss = "{ role = 'boss', place = 'farthest' }";
    let with = |shop: &str| format!("special = [{boss}, {{ role = 'shop', {shop} }}]");
    judge(
        "######### #<D2D1>## #########",
        &[
            (&with("place = 'main_path'"), ""),
            (&with("place = 'anywhere'"), ""),
            (&with("place = 'dead_end'"), "not a dead end"),
            (&with("place = 'hidden'"), "not hidden"),
            (&with("place = 'anywhere', count = 2"), "less than 2"),
            (&with("place = 'anywhere', count = 0"), "more than 0"),
            (&with("place = 'anywhere', levels = 3"), "no \"shop\" room"),
            (&with("place = 'anywhere', prefabs = ['hut']"), "its prefabs"),
            (&with("place = 'anywhere' }, { role = 'shop'"), "less than 2"),
        ],
    );
    let (dead_end, on_path) = (with("count = [0, 1]"), with("place = 'main_path'"));
    judge("########## #2D<D.D1># ##########", &[(&dead_end, ""), (&on_path, "shortest way")]);
    judge("########## #>D<D.D1.# ##########", &[(&dead_end, "the exit is not in")]);
    judge("###### #<D1># ######", &[(&dead_end, "depth 1")]);
    judge("############## #.D.D.D<D.D1># ##############", &[(&dead_end, "should be at 3")]);
}

#[test]
fn spawns() {
    let drawing = "
        #############
        #<D+t+Dc..c.#
        #######.....#
        #######.o..>#
        #############";
    let spawn = |tables: &str| format!("spawn = [{{ {tables} }}]");
    let chest = |keys: &str| spawn(&format!("kind = 'chest', {keys}"));
    judge(
        drawing,
        &[
            (&chest("count = 2, place = 'wall', spacing = 3, depth = 1, roles = ['normal']"), ""),
            (&chest("per_room = [1, 2]"), ""),
            (&chest("count = 1 }, { kind = 'chest', count = 1"), ""),
            (&spawn("kind = 'trap', place = 'corridor' }, { kind = 'boulder', blocks = true"), ""),
            (&spawn("kind = 'loot', count = 2, table = [{ kind = 'chest' }, { kind = 'urn' }]"), ""),
            (&chest("count = 3"), "is 2, not 3"),
            (&chest("place = 'wall'"), "is 2, not 1"),
            (&chest("per_room = 3"), "room 1 has 2"),
            (&chest("per_room = [0, 1]"), "room 1 has 2"),
            (&chest("count = 2 }, { kind = 'chest', count = 2"), "fewer than 4"),
            (&chest("count = 2, spacing = 4"), "less than 4 steps"),
            (&chest("count = 2, place = 'corner'"), "here, at [7, 1]"),
            (&chest("count = 2, roles = ['start']"), "no spawn puts"),
            (&chest("count = 2, depth = [2, 9]"), "no spawn puts"),
            (&chest("count = 2, levels = 2"), "no spawn puts"),
            (&chest("count = 2, blocks = true"), "no spawn puts"),
            (&spawn("kind = 'trap'"), "no spawn puts"),
        ],
    );
}

#[test]
fn terrain() {
    judge(
        "####### #<D>.~# #######",
        &[
            ("terrain = [{ name = 'lava', roles = ['normal'] }]", ""),
            ("terrain = [{ name = 'lava', roles = ['start'] }]", "at [5, 1]"),
            ("terrain = [{ name = 'lava', levels = [2, 5] }]", "should not lie here"),
        ],
    );
}
