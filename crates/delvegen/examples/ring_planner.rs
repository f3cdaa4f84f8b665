//! A layout of your own: a ring of rooms around a great hall. The generator still adds the
//! recipe's special rooms, corridors, locks and loot, and every guarantee holds.

use delvegen::{Brief, Dice, Error, Generator, Plan, Planner, Recipe, Rect};

/// The ring's eight places, clockwise, in a 3 x 3 block.
const RING: [(i32, i32); 8] = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];

struct Ring;

impl Planner for Ring {
    fn plan(&self, _brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let mut plan = Plan::new(62, 38);
        let mut add = |plan: &mut Plan, (column, row): (i32, i32), least: i32| {
            let (width, height) = (dice.between(2 * least, 15), dice.between(least, 8));
            plan.add_room(Rect::new(11 + 20 * column - width / 2, 7 + 12 * row - height / 2, width, height))
        };
        let hall = add(&mut plan, (1, 1), 7);
        let ring = RING.map(|place| add(&mut plan, place, 4));
        // Earlier links are preferred, so the spokes come first and the rim makes the loops.
        ring.iter().skip(1).step_by(2).for_each(|&room| plan.link(hall, room));
        (0..8).for_each(|index| plan.link(ring[index], ring[(index + 1) % 8]));
        plan.start_in(ring[0]);
        Ok(plan)
    }
}

fn main() -> Result<(), Error> {
    let recipe = Recipe::from_toml("locks.count = 1\nspecial = [{ role = 'boss', place = 'farthest' }]")?;
    let dungeon = Generator::with_planner(recipe, Ring)?.generate(1)?;
    dungeon.verify()?;
    for y in 0..dungeon.height() {
        println!("{}", (0..dungeon.width()).map(|x| dungeon.tile_at((x, y)).symbol()).collect::<String>());
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
