//! How hard each room should be.
//!
//! Intensity rises evenly with each room from a zone's entrance. The next zone starts from halfway up that rise, so a
//! player gets a rest after each lock, and yet each zone starts no lower than the one before.

use crate::Dungeon;
use crate::ids::RoomId;

/// The most for any room but the exit's, which stands out at 100.
const BELOW_CLIMAX: u64 = 90;

/// By room id.
pub(crate) fn intensities(dungeon: &Dungeon) -> Vec<u8> {
    let zones = dungeon.derived.zones(dungeon);
    // Heights are counted in half rooms.
    let rise = |room: RoomId| zones.places[room].map_or(0, |place| 2 * u64::from(place.depth + 1));
    let is_ordinary = |room: &RoomId| !dungeon.rooms[room.index()].hidden && room.raw() != dungeon.exit_room;
    let (mut heights, mut next_bases) = (vec![0; dungeon.rooms.len()], Vec::new());
    for zone in &zones.list {
        let base = zone.follows.map_or(0, |before| next_bases[before]);
        zone.rooms.iter().for_each(|&room| heights[room.index()] = base + rise(room) - 2);
        let top = zone.rooms.iter().filter(|room| is_ordinary(room)).map(|&room| rise(room)).max().unwrap_or(0);
        next_bases.push(base + top / 2);
    }
    let ordinary = crate::ids::room_ids(heights.len()).filter(is_ordinary);
    let highest = ordinary.map(|room| heights[room.index()]).max().unwrap_or(0).max(1);
    let mut intensities: Vec<u8> =
        heights.iter().map(|&height| (height.min(highest) * BELOW_CLIMAX / highest) as u8).collect();
    intensities[dungeon.exit_room as usize] = 100;
    intensities[dungeon.start_room as usize] = 0;
    intensities
}
