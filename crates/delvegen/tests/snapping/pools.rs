//! Pools of prefabs, as TOML. Each prefab has the tag `room`.

/// A room with a mark of this `width` in the middle of each of `sides`, and `wall` rows of wall above its floor.
fn room(name: &str, [columns, rows]: [usize; 2], sides: &str, width: usize, wall: usize, rest: &str) -> String {
    let is_mark = |side: char, at: usize, length: usize| {
        sides.contains(side) && at.checked_sub((length - width) / 2).is_some_and(|offset| offset < width)
    };
    let symbol = |is_mark: bool| if is_mark { 'D' } else { '#' };
    let level =
        |side: char| format!("#{}#\n", String::from_iter((0..columns).map(|x| symbol(is_mark(side, x, columns)))));
    let row = |y: usize| {
        format!("{}{}{}\n", symbol(is_mark('W', y, rows)), ".".repeat(columns), symbol(is_mark('E', y, rows)))
    };
    let map = level('N').repeat(wall) + &String::from_iter((0..rows).map(row)) + &level('S');
    prefab(name, &map, rest)
}

fn prefab(name: &str, map: &str, rest: &str) -> String {
    format!("[[prefab]]\nname = '{name}'\ntags = ['room']\n{rest}\nmap = '''\n{map}'''\n")
}

/// Fifteen rooms of one size that cannot turn, one for each set of sides, and named for it.
pub fn screens(wall: usize) -> String {
    let sides = |set: usize| {
        String::from_iter("NESW".chars().enumerate().filter(|(bit, _)| set >> bit & 1 == 1).map(|(_, side)| side))
    };
    (1..16).map(sides).map(|sides| room(&sides, [18, 8], &sides, 2, wall, "rotate = false")).collect()
}

/// Three rooms that can only make a row.
pub fn row() -> String {
    [("EW", [14, 9]), ("E", [20, 12]), ("W", [11, 11])]
        .map(|(sides, size)| room(sides, size, sides, 2, 1, "rotate = false"))
        .concat()
}

/// Rooms of many sizes with narrow marks, which may turn.
pub fn mixed(wall: usize) -> String {
    let rooms = [
        ([5, 5], "NESW"),
        ([9, 7], "NESW"),
        ([11, 5], "EW"),
        ([7, 7], "NE"),
        ([13, 9], "NEW"),
        ([5, 7], "S"),
        ([7, 9], "NES"),
    ];
    let room = |(index, (size, sides))| room(&format!("m{index}"), size, sides, 1, wall, "rotate = true");
    rooms.into_iter().enumerate().map(room).collect()
}

/// This many rooms with a mark on every side, and these settings.
pub fn crossings(count: usize, rest: impl Fn(usize) -> String) -> String {
    (0..count)
        .map(|index| room(&format!("c{index}"), [5 + index % 4 * 2, 5 + index % 3 * 2], "NESW", 1, 1, &rest(index)))
        .collect()
}

/// A square, an L and a T with no marks, which take doors anywhere.
pub fn outlines() -> String {
    let block = |indent: usize, columns: usize, rows: usize| {
        format!("{}{}\n", " ".repeat(indent), ".".repeat(columns)).repeat(rows)
    };
    let maps = [block(0, 9, 9), block(0, 5, 6) + &block(0, 11, 5), block(0, 17, 5) + &block(6, 5, 6)];
    maps.iter().enumerate().map(|(index, map)| prefab(&format!("o{index}"), map, "rotate = true")).collect()
}

/// A room whose marks to the north and the south have one socket, and the others another.
pub fn sockets() -> String {
    let legend = "rotate = true\nlegend = { a = { socket = 'stone' }, b = { socket = 'wood' } }";
    prefab("typed", "####a####\n#.......#\nb.......b\n#.......#\n####a####\n", legend)
}
