//! Room numbers and names, each where it hides least.

use delvegen::{Point, Rect, Room};

use crate::drawn::{Site, heart};
use crate::layer::Layer;
use crate::mission::numbered;
use crate::names::printable;
use crate::palette::{FLOOR, INK, role_colour};
use crate::scene::{Mark, TILE, Text, text_width};

const NUMBER_HEIGHT: f32 = 25.0;
const NAME_HEIGHT: f32 = 19.0;
const LONGEST_NAME: usize = 24;

pub(super) fn draw(site: &Site<'_>) -> Vec<Mark> {
    let dungeon = site.shown.dungeon;
    let mut taken = Layer::new(site.open.bounds.width, site.open.bounds.height);
    let things =
        site.shown.entities.iter().flat_map(|entity| entity.bounds().points()).chain([dungeon.start(), dungeon.exit()]);
    let warps = site.shown.warps.iter().map(|end| end.at);
    let arrows =
        site.shown.doors.iter().filter_map(|&door| Some(door.bounds().centre() - site.shown.door_way(door)?.1.step()));
    for at in things.chain(warps).chain(arrows).chain(site.shown.doors.iter().flat_map(|door| door.tiles())) {
        taken.set(at - site.origin, 1);
    }
    let mut marks = Vec::new();
    for (number, room) in numbered(site.shown.rooms.iter().copied()) {
        let number = number.to_string();
        let role = site.shown.role(room);
        let name = site.shown.label(room).map(|name| printable(name, LONGEST_NAME));
        // A long name in a small room is written smaller, down to two thirds.
        let wanted = name.as_ref().map_or(0.0, |name| text_width(name, NAME_HEIGHT));
        let squeeze = ((room.bounds().width as f32 - 0.4) * TILE / wanted.max(1.0)).clamp(0.67, 1.0);
        let width = (wanted * squeeze).max(text_width(&number, NUMBER_HEIGHT));
        let size = Point::new((width / TILE + 0.9) as i32, 1 + i32::from(name.is_some()));
        let area = clearing(site, &taken, room, size);
        area.points().for_each(|at| taken.set(at - site.origin, 1));
        let at = site.middle(area);
        let mut write = |text: String, below: f32, height: f32, colour| {
            marks.push(Mark::Text(Text {
                halo: Some(FLOOR),
                ..Text::centred(text, at.x, at.y + below, height, colour)
            }));
        };
        write(number, if name.is_some() { -16.0 } else { 0.0 }, NUMBER_HEIGHT, INK);
        if let Some(name) = name {
            let colour = if role == "normal" { INK } else { role_colour(role).mix(INK, 40) };
            write(name, 16.0, NAME_HEIGHT * squeeze, colour);
        }
    }
    marks
}

/// The box of `size` near the room's middle that covers the fewest things and walls.
fn clearing(site: &Site<'_>, taken: &Layer, room: Room<'_>, size: Point) -> Rect {
    let dungeon = site.shown.dungeon;
    let clutter = |at: Point| match () {
        () if taken.get(at - site.origin) != 0 => 60,
        () if dungeon.room_at(at) != Some(room) => 24,
        () => i32::from(site.shown.terrain_code(at) != 0),
    };
    let around = |at: Point| Rect::new(at.x - size.x / 2, at.y - size.y / 2, size.x, size.y);
    let anchor = heart(site.shown, room);
    let mut best = (around(anchor).points().map(clutter).sum::<i32>(), anchor);
    for at in Rect::new(anchor.x, anchor.y, 1, 1).grown(4).points() {
        let step = at - anchor;
        let detour = step.x * step.x + step.y * step.y;
        if detour < best.0 && dungeon.room_at(at) == Some(room) {
            best = best.min((detour + around(at).points().map(clutter).sum::<i32>(), at));
        }
    }
    around(best.1)
}
