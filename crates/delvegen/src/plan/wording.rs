//! How messages speak of a room's space and its doors.

use super::{Cells, DoorSide, Space};
use crate::Direction;

impl Space<'_> {
    /// Its size and its doors, to follow "a room" in a message.
    pub fn describe(self, doors: &[DoorSide]) -> String {
        let Some(cells) = self.cells else {
            return format!("of up to {} x {} with {}", self.area.width, self.area.height, door_count(doors.len()));
        };
        let (span, sides) = (Cells::span(cells.cells), doors.iter().map(|door| door.facing()));
        let shape = match cells.cells.len() {
            1 => "of one cell".into(),
            _ if cells.notch().is_some() => "of three cells in an L".into(),
            _ => format!("of {} x {} cells", span.width, span.height),
        };
        format!("{shape} with {}", doors_on(sides))
    }
}

/// Such as "2 doors".
pub(crate) fn door_count(doors: usize) -> String {
    format!("{doors} door{}", if doors == 1 { "" } else { "s" })
}

/// Such as "doors to the north and east".
pub(crate) fn doors_on(sides: impl Iterator<Item = Direction>) -> String {
    let mut sides: Vec<Direction> = sides.collect();
    sides.sort();
    let names: Vec<&str> = sides.iter().map(|&side| ["north", "east", "south", "west"][side as usize]).collect();
    match &names[..] {
        [] => "no door".into(),
        [side] => format!("a door to the {side}"),
        [others @ .., last] => format!("doors to the {} and {last}", others.join(", ")),
    }
}
