//! The size of cells that suits a level of prefabs only.

use crate::recipe::Grid;
use crate::rules::Rules;
use crate::{Point, Rect};

/// The recipe's size, unless that is the usual one and the pool was plainly drawn for another.
pub(super) fn cell_size(settings: &Grid, rules: &Rules) -> Point {
    let given = Point::new(settings.cell_size[0] as i32, settings.cell_size[1] as i32);
    if !rules.only_prefabs || settings.cell_size != Grid::default().cell_size {
        return given;
    }
    let mut sizes: Vec<Point> = rules.pool.iter().map(|&prefab| rules.prefabs.size(prefab)).collect();
    sizes.sort_by_key(|size| (size.x * size.y, size.x));
    sizes.dedup();
    // A prefab lies within one cell, or is drawn to fill two of them one way or both.
    let suits = |&cell: &Point| {
        let (double, one) = (cell * 2 + rules.walls.gap, Rect::at(Point::default(), cell));
        let spans = |size: Point| [cell.x, double.x].contains(&size.x) && [cell.y, double.y].contains(&size.y);
        sizes.iter().any(|&size| one.holds(size)) && sizes.iter().all(|&size| one.holds(size) || spans(size))
    };
    if sizes.contains(&given) || suits(&given) {
        return given;
    }
    let around_all = || sizes.iter().copied().reduce(Point::at_least);
    let least = Point::new(1, 1) * (rules.width + 2);
    sizes.iter().copied().find(suits).or_else(around_all).map_or(given, |size| size.at_least(least))
}
