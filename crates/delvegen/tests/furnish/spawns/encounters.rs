//! Budgets, packs, counts by area, guards, dead ends and a safe start.

use std::collections::BTreeMap;

use delvegen::{Dungeon, Entity, Room};

use crate::{LAYOUTS, covered, dungeons, positions};

fn within<'a>(dungeon: &'a Dungeon, room: Room<'a>) -> impl Iterator<Item = Entity<'a>> {
    dungeon.entities().filter(move |entity| dungeon.room_at(entity.position()) == Some(room))
}

fn number(entity: Entity<'_>, name: &str) -> Option<u32> {
    Some(entity.properties().get(name)?.as_u64()? as u32)
}

fn packs(dungeon: &Dungeon) -> Vec<Vec<Entity<'_>>> {
    let mut packs = BTreeMap::<u32, Vec<_>>::new();
    for (number, entity) in dungeon.entities().filter_map(|entity| Some((number(entity, "pack")?, entity))) {
        packs.entry(number).or_default().push(entity);
    }
    assert!(packs.keys().copied().eq(0..packs.len() as u32));
    packs.into_values().collect()
}

#[test]
fn each_room_spends_its_budget() {
    let recipe = "level = 4
        special = [{ role = 'secret', place = 'hidden' }]
        [[spawn]]
        budget = { base = -1, per_depth = 2, per_level = 0.5, per_intensity = 0.125, per_area = 0.0625, max = 24 }
        table = [{ kind = 'rat' }, { kind = 'ogre', cost = 5, weight = 4 }]";
    for dungeon in dungeons(recipe, 10) {
        for room in dungeon.rooms().filter(|room| room.role() != "start") {
            let beside = || room.neighbours().filter_map(Room::depth).min().unwrap() + 1;
            let parts = 2 * room.intensity() + room.tiles().count() as u32;
            let budget = (1 + 2 * room.depth().unwrap_or_else(beside) + parts / 16).min(24);
            assert_eq!(within(&dungeon, room).map(|entity| number(entity, "cost").unwrap()).sum::<u32>(), budget);
        }
        assert!(dungeon.entities().all(|it| number(it, "cost") == Some(if it.kind() == "ogre" { 5 } else { 1 })));
    }
}

#[test]
fn a_count_is_exact_and_divides_into_packs_of_every_size() {
    for layout in LAYOUTS {
        let recipe = format!(
            "layout = '{layout}'
            [[spawn]]
            count = 23
            table = [{{ kind = 'wolf', pack = [3, 5], weight = 3 }}, {{ kind = 'twin', pack = 2 }}]"
        );
        let mut seen = BTreeMap::new();
        for dungeon in dungeons(&recipe, 8) {
            assert_eq!(packs(&dungeon).iter().map(Vec::len).sum::<usize>(), 23);
            for pack in packs(&dungeon) {
                assert!(pack.iter().all(|one| one.position().distance(pack[0].position()) <= 3));
                seen.insert(pack.len(), pack[0].kind().to_owned());
            }
            let again = Dungeon::from_json(&dungeon.to_json()).unwrap();
            assert_eq!(again.to_json(), dungeon.to_json());
        }
        assert_eq!(format!("{seen:?}"), r#"{2: "twin", 3: "wolf", 4: "wolf", 5: "wolf"}"#);
    }
}

#[test]
fn a_range_of_one_pack_has_every_size() {
    let all = dungeons("rooms.size = [6, 12]\nspawn = [{ kind = 'wolf', per_room = [3, 5], pack = [3, 5] }]", 6);
    let sizes: Vec<usize> = all.iter().flat_map(packs).map(|pack| pack.len()).collect();
    assert_eq!(sizes.len(), all.iter().map(|dungeon| dungeon.rooms().len() - 1).sum::<usize>());
    assert!((3..=5).all(|size| 5 * sizes.iter().filter(|&&other| other == size).count() > sizes.len()));
}

#[test]
fn a_count_by_area_keeps_its_mean_whatever_its_packs() {
    for pack in ["1", "[4, 6]"] {
        let all = dungeons(&format!("spawn = [{{ kind = 'rat', per_area = 0.02, pack = {pack} }}]"), 40);
        let rooms = all.iter().flat_map(|dungeon| dungeon.rooms()).filter(|room| room.role() != "start");
        let floor: usize = rooms.map(|room| room.tiles().count()).sum();
        let share = all.iter().map(|dungeon| dungeon.entities().len()).sum::<usize>() as f64 / floor as f64;
        assert!((0.018..0.022).contains(&share), "{share}");
    }
}

#[test]
fn guards_stand_by_each_key_and_by_chests_that_are_spawned_after_them() {
    let tables = "locks.count = 2
        terrain = [{ name = 'lava', coverage = 0.9, blocks = true }]
        spawn = [
            { kind = 'warden', per_room = 2, holds = ['key'], within = 2 },
            { kind = 'flea', per_room = 1, holds = ['hound'], within = 3 },
            { kind = 'hound', per_room = 1, holds = ['chest'], within = 2 },
            { kind = 'chest', count = [1, 4], spacing = 30 },
        ]";
    for dungeon in LAYOUTS.iter().flat_map(|layout| dungeons(&format!("layout = '{layout}'\n{tables}"), 5)) {
        for (guard, held, steps) in [("warden", "key", 2), ("hound", "chest", 2), ("flea", "hound", 3)] {
            let (guards, held) = (positions(&dungeon, guard), positions(&dungeon, held));
            for at in held.into_iter().filter(|&at| dungeon.room_at(at) != Some(dungeon.start_room())) {
                assert!(guards.iter().any(|guard| guard.distance(at) <= steps), "{guard} in seed {}", dungeon.seed());
            }
        }
        assert!(!covered(&dungeon, "lava").is_empty());
    }
}

#[test]
fn a_crowd_takes_no_place_from_guards() {
    let recipe = "spawn = [
        { kind = 'rat', per_area = 1 },
        { kind = 'hound', per_room = 1, holds = ['chest'], within = 1 },
        { kind = 'chest', per_room = 1, place = 'wall' },
    ]";
    for dungeon in dungeons(recipe, 2) {
        assert_eq!(positions(&dungeon, "hound").len(), dungeon.rooms().len() - 1);
    }
}

#[test]
fn a_key_is_held_by_its_name_or_its_kind() {
    let recipe = "key = [{ name = 'sluice', kind = 'switch' }, { name = 'iron' }]
        spawn = [
            { kind = 'by name', per_room = 1, holds = ['sluice'], roles = ['start', 'normal'] },
            { kind = 'by kind', per_room = 1, holds = ['lever'], roles = ['start', 'normal'] },
        ]";
    for dungeon in dungeons(recipe, 8) {
        let rooms = |kind| Vec::from_iter(positions(&dungeon, kind).into_iter().map(|at| dungeon.room_at(at)));
        assert_eq!(rooms("lever").len(), 1);
        assert_eq!([rooms("by name"), rooms("by kind")], [rooms("lever"), rooms("lever")]);
    }
}

#[test]
fn dead_ends_and_roles_select_rooms() {
    let recipe = "special = [{ role = 'shop' }]
        spawn = [
            { kind = 'gold', per_room = 1, dead_end = true, not_roles = ['shop'] },
            { kind = 'sign', per_room = 1, dead_end = false },
        ]";
    for dungeon in dungeons(recipe, 10) {
        for room in dungeon.rooms() {
            let wanted: &[&str] = match room.role() {
                "normal" if room.is_dead_end() => &["gold"],
                "normal" => &["sign"],
                _ => &[],
            };
            assert_eq!(Vec::from_iter(within(&dungeon, room).map(Entity::kind)), wanted);
        }
    }
}

#[test]
fn the_ground_is_safe_for_just_so_many_steps_around_walls() {
    let recipe = |movement: &str| {
        format!(
            "movement = '{movement}'
            spawn = [{{ kind = 'rat', per_area = 1, roles = ['start', 'normal'], safe_start = 3 }}]
            rooms.size = [9, 12]"
        )
    };
    for dungeon in dungeons(&recipe("four_way"), 2) {
        assert_eq!(positions(&dungeon, "rat").iter().map(|at| at.distance(dungeon.start())).min(), Some(3));
    }
    for dungeon in dungeons(&recipe("eight_way"), 2) {
        assert_eq!(dungeon.start_room().tiles().filter(|&at| dungeon.entity_at(at).is_none()).count(), 25);
    }
    let behind_a_wall =
        |dungeon: &Dungeon| positions(dungeon, "rat").iter().any(|at| at.distance(dungeon.start()) < 30);
    assert!(dungeons("spawn = [{ kind = 'rat', per_room = 9, safe_start = 30 }]", 8).iter().any(behind_a_wall));
}

#[test]
fn rewards_can_lie_where_corridors_end() {
    let spawn = "spawn = [{ kind = 'chest', count = 3, place = 'corridor_end', blocks = true }]";
    for corridors in ["layout = 'maze'", "corridors.dead_ends = 4", "corridors = { dead_ends = 3, width = 2 }"] {
        for dungeon in dungeons(&format!("{corridors}\n{spawn}"), 4) {
            let ends = Vec::from_iter(dungeon.passages().flat_map(|passage| passage.dead_ends()));
            assert_eq!(positions(&dungeon, "chest").iter().filter(|at| ends.contains(at)).count(), 3, "{corridors}");
        }
    }
    assert!(crate::refusal(spawn).help().unwrap().contains("corridors.dead_ends"));
    assert_eq!(crate::refusal(&spawn.replace("blocks = true", "pack = 3")).keys()[0], "spawn[0].pack");
}
