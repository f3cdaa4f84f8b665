//! The rules of play, on drawn maps and on generated levels.

use delvegen::recipe::PRESETS;
use delvegen::{Dice, Direction, Dungeon, Generator, Outcome, Player, Point, Recipe};
use serde_json::json;

use crate::pacing::{level, spent};

/// Steps east for each `e` and west for each `w`, and gives what there was to say.
fn walk(player: &mut Player<Dungeon>, steps: &str) -> Vec<String> {
    let lines =
        steps.chars().map(|step| player.step(if step == 'e' { Direction::East } else { Direction::West }).to_string());
    lines.filter(|line| !line.is_empty()).collect()
}

#[test]
fn a_small_key_opens_one_lock_for_good() {
    let mut player = Player::new(level("#a<A.A>#", &[spent()]));
    assert_eq!(walk(&mut player, "e"), ["You need an a key to open the door."]);
    assert_eq!((player.steps(), player.position()), (0, Point::new(2, 1)));
    assert_eq!(walk(&mut player, "wwewe"), ["You pick up an a key."]);
    assert_eq!(Vec::from_iter(player.inventory().map(|(key, count)| (key.name(), count))), [("a", 1)]);
    assert_eq!(walk(&mut player, "eewwee"), ["You unlock the door with an a key."]);
    assert_eq!((player.count("a"), player.is_open(0), player.is_open(1)), (0, true, false));
    assert_eq!(player.peek(Direction::East).outcome, Outcome::NeedsKey);
    player.give("a", 1).unwrap();
    assert_eq!(walk(&mut player, "ee")[1], "You reach the exit.");
    assert!(player.has_won());
    assert_eq!(player.give("c", 1).unwrap_err().help(), Some(r#"it has "a", "b""#));
}

#[test]
fn a_kept_key_opens_all_its_locks_and_a_switch_is_not_carried() {
    let mut player = Player::new(level("#<aA.A>#", &[]));
    walk(&mut player, "eeeee");
    assert_eq!((player.has_won(), player.count("a")), (true, 1));

    let mut player =
        Player::new(level("#b<B>#", &[("/keys/1/kind", json!("switch")), ("/doors/0/style", json!("portcullis"))]));
    assert_eq!(walk(&mut player, "ew"), ["You must work the b lever to open the portcullis.", "You work the b lever."]);
    assert_eq!((player.inventory().count(), player.is_open(0)), (0, true));
}

#[test]
fn carried_keys_are_there_from_the_start() {
    let carried = [spent(), ("/keys/0/found", json!("carried")), ("/keys/0/count", json!(2))];
    let dungeon = level("#<A.A>#", &carried);
    assert_eq!((Player::new(&dungeon).count("a"), dungeon.winning_steps().unwrap().len()), (2, 4));
}

#[test]
fn a_shortcut_opens_from_one_side_and_a_one_way_door_never_leads_back() {
    let door =
        |way, toward| Player::new(level("#<D.>#", &[("/doors/0/way", json!(way)), ("/doors/0/toward", json!(toward))]));
    assert_eq!(walk(&mut door("shortcut", "west"), "e"), ["You can only open the door from the other side."]);
    let mut player = door("shortcut", "east");
    assert_eq!((walk(&mut player, "eeww"), player.position().x), (vec!["You open a shortcut.".into()], 1));
    assert_eq!(walk(&mut door("one_way", "east"), "eew"), ["You can only pass the door the other way."]);
}

#[test]
fn terrain_is_crossed_with_its_item() {
    assert_eq!(
        walk(&mut Player::new(level("#o<~>#", &[])), "ew"),
        ["You cannot cross the lava.", "The boulder is in the way."]
    );
    let mut player = Player::new(level("#b<~~>#", &[("/terrain/kinds/0/crossed_with", json!("b"))]));
    let lines =
        ["You need the b key to cross the lava.", "You pick up the b key.", "You cross the lava with the b key."];
    assert_eq!(walk(&mut player, "eweee"), lines);
}

#[test]
fn a_warp_leads_to_its_other_end() {
    let warp = |way| Player::new(level("#.<D..>#", &[("/warps", json!([{ "ends": [[1, 1], [4, 1]], "way": way }]))]));
    for (way, x) in [("both", 1), ("shortcut", 1), ("one_way", 4)] {
        let mut player = warp(way);
        assert_eq!((walk(&mut player, "w"), player.position().x), (vec!["You take the warp.".into()], 4));
        walk(&mut player, "ew");
        assert_eq!(player.position().x, x, "{way}");
    }
    assert_eq!(walk(&mut warp("shortcut"), "ee"), ["You can only open the warp from the other side."]);
}

#[test]
fn only_eight_way_levels_have_diagonal_steps() {
    let drawing = "#### #<o# #.># ####";
    assert_eq!(Player::new(level(drawing, &[])).peek((1, 1)).outcome, Outcome::Blocked);
    let mut player = Player::new(level(drawing, &[("/recipe/movement", json!("eight_way"))]));
    for step in [(0, 0), (0, 2), (i32::MAX, i32::MIN)] {
        assert!(!player.step(step).moved);
    }
    assert_eq!(player.dungeon().metrics().get("walk"), Ok(1.0));
    assert_eq!(player.step((1, 1)).outcome, Outcome::Won);
}

#[test]
fn a_route_spends_no_key_and_finds_no_secret_door_on_its_way() {
    let mut player = Player::new(level("#.S<aA.>#", &[spent()]));
    assert_eq!(player.route_to((5, 1)), None);
    walk(&mut player, "e");
    let lengths = [1, 2, 4, 5, 6, 99].map(|x| player.route_to((x, 1)).map(|route| route.len()));
    assert_eq!(lengths, [None, Some(2), Some(0), Some(1), None, None]);
}

const GATES: &str = "
    rooms.count = 24
    locks = { count = 1, shortcuts = 1, one_way = 1 }
    key = [
        { name = 'small', kind = 'spent', locks = 3 },
        { name = 'sluice', kind = 'switch' },
        { name = 'bomb', kind = 'spent', found = 'elsewhere' },
    ]
    terrain = [{ name = 'pit', blocks = true, crossed_with = 'hookshot' }]
    special = [{ role = 'treasure', lock = 'small' }, { role = 'shop', lock = 'bomb' }, { role = 'secret', place = 'hidden' }]
    spawn = [{ kind = 'barrel', per_room = 2, blocks = true }]";

const WARPS: &str = "
    key = [{ name = 'small', kind = 'spent' }]
    [layout]
    kind = 'graph'
    links = [['hall', 'cell'], ['hall', 'tower'], ['tower', 'roof'], ['hall', 'vault']]
    node = [{ name = 'vault', exit = true }, { name = 'roof', holds = ['big'] }]
    door = [
        { between = ['hall', 'tower'], warp = true, kind = 'locked', key = 'small' },
        { between = ['roof', 'cell'], warp = true, way = 'one_way' },
        { between = ['roof', 'hall'], warp = true, way = 'shortcut' },
        { between = ['hall', 'vault'], kind = 'locked', key = 'big' },
    ]";

fn levels() -> impl Iterator<Item = Dungeon> {
    let settings = ["", "layout = 'scatter'", "layout = 'caves'\nmovement = 'eight_way'", "corridors.width = 2"];
    let recipes = settings.into_iter().map(|setting| format!("{setting}{GATES}")).chain([WARPS.into()]);
    recipes.chain(PRESETS.iter().map(|preset| preset.toml.into())).flat_map(|text| {
        let generator = Generator::new(Recipe::parse(&text).unwrap()).unwrap();
        (0..15).map(move |seed| generator.generate(seed).unwrap_or_else(|error| panic!("{error}: {seed} of {text}")))
    })
}

#[test]
fn the_winning_walk_wins_tile_by_tile() {
    for dungeon in levels() {
        let mut player = Player::new(&dungeon);
        let steps = dungeon.winning_steps().unwrap_or_else(|| panic!("no steps for {}", dungeon.to_json()));
        assert!(steps.iter().all(|&step| player.step(step).moved) && player.has_won());
        let walk = Vec::from_iter(dungeon.winning_walk());
        assert!(walk.iter().flat_map(|visit| &visit.takes).all(|entity| player.has_taken(entity.id())));
        assert_eq!([walk[0].room, walk[walk.len() - 1].room], [dungeon.start_room(), dungeon.exit_room()]);
        assert!(walk.windows(2).all(|pair| pair[0].room.neighbours().any(|room| room == pair[1].room)));
    }
}

/// The player heads for any key, door or warp, wasting keys and leaving others lying, and then must still be able to win.
#[test]
fn a_player_who_wanders_at_random_can_still_win() {
    for dungeon in levels() {
        let (mut player, mut dice) = (Player::new(&dungeon), Dice::new(dungeon.seed()));
        let mut goals: Vec<Point> = dungeon.doors().map(|door| door.bounds().centre()).collect();
        goals.extend(dungeon.entities().filter(|entity| entity.key().is_some()).map(|entity| entity.position()));
        goals.extend(dungeon.warps().flat_map(|warp| warp.ends()));
        for round in 0.. {
            assert!(round < 20_000, "stuck at {} in {}", player.position(), dungeon.to_json());
            let goal = if round % 30 == 29 { dungeon.exit() } else { goals[dice.below(goals.len() as u32) as usize] };
            for step in player.route_to(goal).unwrap_or_default() {
                assert!(player.step(step).moved);
            }
            player.step(Direction::ALL[dice.below(4) as usize]);
            if player.has_won() {
                break;
            }
        }
    }
}
