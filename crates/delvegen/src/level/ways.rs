//! Adds the shortcuts and one-way doors that the recipe asks for.

use super::carver::Carver;
use crate::mission::Zones;
use crate::room_graph::Walk;
use crate::route::Effort;
use crate::{Brief, Dice, Error, Way};

/// Digs spare links for them, and failing that gives a direction to links of the plan's own cycles.
/// `walk` is from the start, and was made before any loop was dug.
pub(super) fn add(
    carver: &mut Carver<'_>,
    brief: &Brief<'_>,
    zones: &Zones,
    walk: &Walk,
    dice: &mut Dice,
) -> Result<(), Error> {
    for (way, wanted) in [(Way::Shortcut, brief.counts.shortcuts), (Way::OneWay, brief.counts.one_way)] {
        let mut missing = wanted.saturating_sub(carver.mission.count_of(way));
        if missing == 0 {
            continue;
        }
        let mut spare = zones.directed(carver.spare_links(), way, !carver.mission.is_designed, walk, dice);
        let (limit, mut has_one) = (carver.loop_limit(), vec![false; carver.mission.room_count()]);
        // At first they keep to different rooms, as the best links tend to lie side by side.
        for (effort, keeps_apart) in [(Effort::Guess, true), (Effort::Guess, false), (Effort::Search, false)] {
            spare.retain(|&(link, from)| {
                let rooms = carver.plan.links[link].rooms;
                let is_near = keeps_apart && rooms.iter().any(|room| has_one[room.index()]);
                let is_dug = missing > 0 && !is_near && carver.steps <= limit && carver.add_link(link, from, effort);
                if is_dug {
                    carver.mission.set_way(carver.mission.links.last_idx(), way, from);
                    rooms.iter().for_each(|room| has_one[room.index()] = true);
                    missing -= 1;
                }
                !is_dug
            });
        }
        carver.mission.direct_cycles(way, wanted, &brief.rules.keys, zones, walk, dice)?;
    }
    Ok(())
}
