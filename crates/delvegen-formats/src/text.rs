//! A dungeon as text, one character a tile.

use delvegen::Point;

use crate::Options;
use crate::shown::Shown;

pub(crate) fn write(shown: &Shown<'_>, _options: &Options) -> String {
    let row = |y| (0..shown.dungeon.width()).map(move |x| shown.tile(Point::new(x, y)).symbol()).chain(['\n']);
    (0..shown.dungeon.height()).flat_map(row).collect()
}
