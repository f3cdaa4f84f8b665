//! The most awkward recipes that designers write, each for any layout.

pub const LAYOUTS: [&str; 5] = ["bsp", "grid", "scatter", "caves", "graph"];

/// A recipe of `rooms` rooms. `rest` has top-level and dotted keys only. A graph is a spine with a side room on each.
pub fn recipe(layout: &str, rooms: u32, rest: &str) -> String {
    let parent = |room: u32| (room - 1) / 2 * 2;
    let links = Vec::from_iter((1..rooms).map(|room| [parent(room), room].map(|end| format!("r{end}"))));
    let count = match layout {
        "graph" if rooms == 1 => "layout.node = [{ name = 'r0' }]".into(),
        "graph" => format!("layout.links = {links:?}"),
        _ => format!("rooms.count = {rooms}"),
    };
    format!("layout.kind = '{layout}'\n{count}\n{rest}")
}

/// Prefabs that leave a layout little freedom, by name.
pub const PREFABS: [(&str, &str); 9] = [
    ("one door", "##D##\n#...#\n#...#\n#####"),
    ("one tile", "#D#\n#.#\n###"),
    ("door by a corner", "#D#####\n#.....#\n#.....#\n#######"),
    ("doors around a corner", "#D#####\nD.....#\n#.....#\n#######"),
    ("doors side by side", "#D#D###\n#.....#\n#.....#\n#######"),
    ("door in a recess", "###     ###\n#.#     #.#\n#.###D###.#\n#.........#\n###########"),
    ("thick walls", "  #D#\n###.###\n##...##\n##...##\n#######\n#######"),
    ("a slot", "#############\nD...........D\n#############"),
    ("a ring", "###D###\n#.....#\n#.###.#\nD.# #.D\n#.###.#\n#.....#\n###D###"),
];

/// A special room drawn from this map, which may not be turned.
pub fn special(map: &str, place: &str, count: u32) -> String {
    format!(
        "special = [{{ role = 'odd', place = '{place}', count = {count}, prefabs = ['odd'] }}]\n\
         prefab = [{{ name = 'odd', map = {map:?} }}]"
    )
}

/// Chests and lava wherever they can stand.
pub const CLUTTER: &str = "terrain = [{ name = 'lava', coverage = 0.9, blocks = true, scale = 2 }]
spawn = [
    { kind = 'chest', per_room = [1, 40], blocks = true },
    { kind = 'urn', per_room = [0, 4], place = 'corner', blocks = true, roles = ['start', 'normal'] },
    { kind = 'idol', per_room = [0, 1], place = 'centre', blocks = true },
]";
