//! What a tileset's brushes are called.

use delvegen::{Direction, Point, Way};

use super::brush::{Brush, Brushes};
use super::themes::unthemed;

/// The names that stand alone. The rest start with one of [`TABLES`].
pub const SINGLES: [&str; 9] = ["floor", "corridor", "wall", "rock", "shadow", "start", "exit", "unknown", "padlock"];
pub const TABLES: [&str; 10] = ["door", "lock", "key", "terrain", "entity", "style", "warp", "arrow", "face", "theme"];
/// What a theme may draw in its own way.
pub const THEMED: [&str; 9] = ["floor", "corridor", "wall", "rock", "shadow", "face", "door", "lock", "style"];
/// The rows of a wall's face, from the floor up.
pub const FACE_ROWS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];
pub const KEY_COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];
pub const DOORS: [&str; 4] = ["open", "closed", "locked", "secret"];
/// The doors that have a direction in place of an axis.
pub const DIRECTED_DOORS: [&str; 2] = ["ledge", "barred"];
/// The way that a door's wall runs.
pub const AXES: [&str; 2] = ["horizontal", "vertical"];
/// The tiles of a door or of a wall's face, with whether its run starts there and whether it stops there.
pub const PIECES: [(&str, [bool; 2]); 4] =
    [("single", [true, true]), ("first", [true, false]), ("middle", [false, false]), ("last", [false, true])];

/// The words that may follow the first `parts` of a name. None where the designer's own names do.
pub fn next_words(parts: &[&str]) -> Option<Vec<&'static str>> {
    let directions = Direction::ALL.map(Direction::name);
    let is_way = |word: &&str| AXES.contains(word) || directions.contains(word);
    Some(match parts {
        [] => [&SINGLES[..], &TABLES].concat(),
        ["theme", _] => THEMED.into(),
        ["theme", _, rest @ ..] => return next_words(rest),
        ["lock" | "style" | "padlock" | "theme"] | ["key" | "terrain" | "entity" | "warp", ..] => return None,
        ["door"] => [&DOORS[..], &DIRECTED_DOORS].concat(),
        ["arrow"] => vec![Way::OneWay.name(), Way::Shortcut.name()],
        ["door", kind] if DIRECTED_DOORS.contains(kind) => directions.into(),
        ["face"] => FACE_ROWS.into(),
        ["face", _] => PIECES.map(|(piece, _)| piece).into(),
        ["arrow", _] => directions.into(),
        ["door" | "lock", _] => AXES.into(),
        ["style", _] => [&AXES[..], &KEY_COLOURS].concat(),
        ["style", _, colour] if KEY_COLOURS.contains(colour) => AXES.into(),
        ["door" | "lock" | "style", _, .., last] if is_way(last) => PIECES.map(|(piece, _)| piece).into(),
        _ => Vec::new(),
    })
}

/// What follows an entity's name in that of its picture for one facing and size, such as `.south.1x2`.
pub fn parts_name(facing: Option<Direction>, size: Point) -> String {
    let facing = facing.map_or(String::new(), |facing| format!(".{}", facing.name()));
    if size == Point::new(1, 1) { facing } else { format!("{facing}.{}x{}", size.x, size.y) }
}

/// Whether anything is ever drawn by this name.
pub fn is_known(name: &str) -> bool {
    let parts: Vec<_> = name.split('.').collect();
    let follows = |index: usize| next_words(&parts[..index]).is_none_or(|words| words.contains(&parts[index]));
    !TABLES.contains(&unthemed(name)) && (0..parts.len()).all(follows)
}

/// The brushes with this name, or with it and a dot before more.
pub fn under<'a>(brushes: &'a Brushes, stem: &str) -> impl Iterator<Item = (&'a str, &'a Brush)> {
    let from = brushes.range(stem.to_owned()..).map_while(move |(name, brush)| Some((name.strip_prefix(stem)?, brush)));
    from.filter(|(rest, _)| rest.is_empty() || rest.starts_with('.'))
}
