//! A player who walks a dungeon by the rules of play.

use std::sync::Arc;

use delvegen::{Dungeon, Player, record};
use godot::prelude::*;

use crate::dungeon::DelvegenDungeon;
use crate::error::{attempt, invalid};
use crate::records::DelvegenStep;
use crate::values::{point, vector};

/// A player on a level: where they stand, what they hold, and what they have opened. No play of a generated level
/// leaves them unable to win.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct DelvegenPlayer {
    /// The tile that they stand on.
    #[var(get, no_set)]
    position: PhantomVar<Vector2i>,
    /// The steps on which they have moved.
    #[var(get, no_set)]
    steps: PhantomVar<i64>,
    core: Player<Arc<Dungeon>>,
}

#[godot_api]
impl DelvegenPlayer {
    /// A player at the start, with the keys that are carried. Returns null after an error.
    #[func]
    fn create(dungeon: Option<Gd<DelvegenDungeon>>) -> Option<Gd<Self>> {
        let dungeon = attempt(|| dungeon.ok_or_else(|| invalid("the dungeon is null")))?;
        let core = Player::new(dungeon.bind().core.clone());
        Some(Gd::from_object(Self { position: PhantomVar::default(), steps: PhantomVar::default(), core }))
    }

    #[func]
    fn get_position(&self) -> Vector2i {
        vector(self.core.position())
    }

    #[func]
    fn get_steps(&self) -> i64 {
        self.core.steps().into()
    }

    /// Whether they have reached the exit. They may walk on.
    #[func]
    fn has_won(&self) -> bool {
        self.core.has_won()
    }

    /// The number of each key and item that they hold, by name. Switches are left out.
    #[func]
    fn get_inventory(&self) -> VarDictionary {
        let mut inventory = VarDictionary::new();
        for (key, count) in self.core.inventory() {
            inventory.set(&key.name().to_variant(), &count.to_variant());
        }
        inventory
    }

    /// Tries one step, such as `Vector2i.UP`. A diagonal one needs the recipe's `movement` to be `eight_way`. It opens
    /// doors, takes keys, works switches and takes warps. A step that is barred changes nothing.
    #[func]
    fn step(&mut self, direction: Vector2i) -> Gd<DelvegenStep> {
        DelvegenStep::of(record::Step(self.core.step(point(direction))))
    }

    /// What would come of a step, without taking it.
    #[func]
    fn peek(&self, direction: Vector2i) -> Gd<DelvegenStep> {
        DelvegenStep::of(record::Step(self.core.peek(point(direction))))
    }

    /// The fewest steps with which they walk into a tile, spending no key on the way. It is empty if they cannot.
    #[func]
    fn route_to(&self, tile: Vector2i) -> Array<Vector2i> {
        self.core.route_to(point(tile)).into_iter().flatten().map(vector).collect()
    }

    /// How many of a key they hold. A switch that was worked counts 1.
    #[func]
    fn count(&self, key: String) -> i64 {
        self.core.count(&key).into()
    }

    /// Whether the door with this id stands open: it is an archway, they have passed it, or its switch was worked.
    #[func]
    fn is_open(&self, door: i32) -> bool {
        self.core.is_open(door as u32)
    }

    /// Whether they have taken the key, or worked the switch, that the entity with this id gives.
    #[func]
    fn has_taken(&self, entity: i32) -> bool {
        self.core.has_taken(entity as u32)
    }

    /// Hands them a key, as a game does with those that are found `elsewhere`. Only spent keys add up. Returns false
    /// after an error.
    #[func]
    fn give(&mut self, key: String, #[opt(default = 1)] count: i32) -> bool {
        let count = u32::try_from(count).map_err(|_| invalid(format!("a count cannot be {count}")));
        attempt(|| self.core.give(&key, count?)).is_some()
    }
}
