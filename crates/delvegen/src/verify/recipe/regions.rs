//! Which region each room is in, how many each has, and the order that they are walked in.

use super::{Subject, Verdict, check_count, need};
use crate::recipe::{Place, RegionOrder};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, links, .. } = subject;
    let mut shown = vec![0; recipe.region.len()];
    for room in dungeon.rooms() {
        let (id, at) = (room.id(), room.anchor());
        if room.region().is_some() || !recipe.region.is_empty() {
            need!(let Some(region) = subject.region_of(room), Recipe, at, "room {id} is in none of the recipe's regions");
            shown[region] += usize::from(!room.is_hidden());
        }
    }
    for (region, rooms) in recipe.region.iter().zip(shown) {
        need!(rooms > 0, Recipe, None, "the region {:?} has no room", region.name);
        check_count(&format!("the number of rooms in {:?}", region.name), rooms, region.rooms.count)?;
    }
    let (Some(last), RegionOrder::Listed) = (recipe.region.len().checked_sub(1), recipe.region_order) else {
        return Ok(());
    };
    need!(
        subject.region_of(dungeon.start_room()) == Some(0),
        Recipe,
        dungeon.start,
        "the start is not in the first region"
    );
    let exit = dungeon.exit_room();
    let is_elsewhere =
        subject.specials(exit).any(|special| special.place == Place::Farthest && !special.regions.is_empty());
    need!(
        is_elsewhere || subject.region_of(exit) == Some(last),
        Recipe,
        dungeon.exit,
        "the exit is not in the last region"
    );
    for link in links {
        let rooms = link.rooms();
        let regions = rooms.iter().filter_map(|&room| subject.region_of(room));
        let skips = regions.clone().max().zip(regions.min()).is_some_and(|(most, least)| most > least + 1);
        need!(!skips, Recipe, rooms[0].anchor(), "a way from room {} skips a region", rooms[0].id());
    }
    Ok(())
}
