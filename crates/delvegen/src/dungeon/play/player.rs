//! A player who walks a dungeon tile by tile.

use std::borrow::Borrow;

use super::{Gate, GateId, Outcome, Progress, Step};
use crate::recipe::Movement;
use crate::{DoorKind, Dungeon, Error, ErrorKind, Key, KeyKind, Point, Tile, Way};

/// A player on a level: where they stand, what they hold, and what they have opened. No play of a generated level
/// leaves them unable to win.
///
/// `D` is how it holds the dungeon: a reference, an `Arc`, or the dungeon itself. A copy plays on by itself.
///
/// ```
/// use delvegen::{Direction, Player};
///
/// let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
/// let mut player = Player::new(&dungeon);
/// for step in dungeon.winning_steps().unwrap_or_default() {
///     assert!(player.step(step).moved);
/// }
/// assert!(player.has_won());
/// println!("{}", player.step(Direction::North));
/// # Ok::<(), delvegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player<D> {
    dungeon: D,
    position: Point,
    steps: u32,
    has_won: bool,
    pub(super) progress: Progress,
}

impl<D: Borrow<Dungeon>> Player<D> {
    /// A player at the start, with the keys that are `carried`.
    pub fn new(dungeon: D) -> Self {
        let level: &Dungeon = dungeon.borrow();
        let (position, has_won, progress) = (level.start, level.start == level.exit, Progress::new(level));
        Self { dungeon, position, steps: 0, has_won, progress }
    }

    /// The level that is played.
    pub fn dungeon(&self) -> &Dungeon {
        self.dungeon.borrow()
    }

    /// The tile that they stand on.
    pub fn position(&self) -> Point {
        self.position
    }

    /// The steps on which they have moved.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether they have reached the exit. They may walk on.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// How many of a key they hold. A switch that was worked counts 1.
    pub fn count(&self, key: &str) -> u32 {
        self.dungeon().key(key).map_or(0, |key| self.progress.count(key.record().name))
    }

    /// The keys and items that they hold, each with its number, in the order of [`Dungeon::keys`]. Switches are left out.
    pub fn inventory(&self) -> impl Iterator<Item = (Key<'_>, u32)> {
        let carried = self.dungeon().keys().filter(|key| key.kind() != KeyKind::Switch);
        carried.map(|key| (key, self.progress.count(key.record().name))).filter(|&(_, count)| count > 0)
    }

    /// Whether they have taken the key, or worked the switch, that the entity with this id gives.
    pub fn has_taken(&self, entity: u32) -> bool {
        self.progress.has_taken(entity)
    }

    /// Whether the door with this id stands open: it is a plain archway, they have passed it, or its switch was worked.
    /// A one-way door still lets them through only one way.
    pub fn is_open(&self, door: u32) -> bool {
        let is_worked = |name: &str| {
            self.dungeon().key(name).is_some_and(|key| key.kind() == KeyKind::Switch) && self.count(name) > 0
        };
        let door = self.dungeon().door(door);
        door.is_some_and(|door| {
            let needs_no_hand = door.kind() == DoorKind::Open || door.key().is_some_and(is_worked);
            self.progress.has_opened(GateId::Door(door.id())) || (needs_no_hand && door.way() != Way::Shortcut)
        })
    }

    pub(in crate::dungeon) fn has_passed(&self, gate: &Gate) -> bool {
        self.progress.has_opened(gate.id)
    }

    /// Hands them a key, as a game does with those that are found `elsewhere`. Only spent keys add up.
    pub fn give(&mut self, key: &str, count: u32) -> Result<(), Error> {
        let dungeon: &Dungeon = self.dungeon.borrow();
        let Some(key) = dungeon.key(key) else {
            let names = Vec::from_iter(dungeon.keys().map(|key| format!("{:?}", key.name())));
            let help = if names.is_empty() { "it has none".into() } else { format!("it has {}", names.join(", ")) };
            return Err(Error::new(ErrorKind::Invalid, format!("this level has no key named {key:?}")).with_help(help));
        };
        self.progress.give(*key.record(), count);
        Ok(())
    }

    /// Tries one step: a [`Direction`](crate::Direction), or a pair such as `(1, -1)` where the recipe's `movement` is
    /// `eight_way`.
    ///
    /// Walking into a door opens it, a secret one too, and uses up a spent key. Walking onto a key takes it, onto a
    /// switch works it, and onto a warp leads to its other end. A step that is barred changes nothing.
    pub fn step(&mut self, step: impl Into<Point>) -> Step<'_> {
        let dungeon: &Dungeon = self.dungeon.borrow();
        let (step, gate) = foresee(dungeon, &self.progress, self.position, step.into());
        if let Some(gate) = gate {
            self.progress.pass(&gate);
        }
        if let (Outcome::Took, Some(entity), Some(key)) = (step.outcome, step.entity, step.key) {
            self.progress.take(entity, *key.record());
        }
        self.position = step.position;
        self.steps = self.steps.saturating_add(step.moved.into());
        self.has_won |= step.outcome == Outcome::Won;
        step
    }

    /// What would come of a step, without taking it.
    pub fn peek(&self, step: impl Into<Point>) -> Step<'_> {
        foresee(self.dungeon(), &self.progress, self.position, step.into()).0
    }
}

/// The steps that a level allows. Straight ones come first, so that a route prefers them.
pub(super) fn allowed_steps(dungeon: &Dungeon) -> &'static [[i32; 2]] {
    let all = &[[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];
    if dungeon.recipe().movement == Movement::EightWay { all } else { &all[..4] }
}

/// What comes of a step, and the gate that it passes.
pub(super) fn foresee<'a>(
    dungeon: &'a Dungeon,
    progress: &Progress,
    from: Point,
    step: Point,
) -> (Step<'a>, Option<Gate>) {
    let (outcome, position) = (Outcome::Blocked, from);
    let blocked =
        Step { outcome, moved: false, position, door: None, warp: None, entity: None, terrain: None, key: None };
    if !allowed_steps(dungeon).contains(&step.into()) || dungeon.tile_at(from + step) == Tile::Wall {
        return (blocked, None);
    }
    let to = from + step;
    let door = (dungeon.tile_at(to) == Tile::Door).then(|| dungeon.door_at(to)).flatten();
    // Where a one-way warp lets out, there is only floor.
    let warp = dungeon.warp_at(to).filter(|warp| warp.way() != Way::OneWay || warp.ends()[0] == to);
    let entity = dungeon.entity_at(to).filter(|entity| entity.blocks() || !progress.has_taken(entity.id()));
    let met = Step { door, warp, entity, terrain: dungeon.terrain_at(to), ..blocked };
    let mut made = Step { outcome: Outcome::Walked, moved: true, position: to, ..met };

    if let Some(terrain) = met.terrain.filter(|terrain| terrain.blocks) {
        let Some(key) = terrain.crossed_with.as_deref().and_then(|name| dungeon.key(name)) else { return (met, None) };
        if progress.count(key.record().name) == 0 {
            return (Step { outcome: Outcome::NeedsKey, key: Some(key), ..met }, None);
        }
        if dungeon.terrain_at(from) != Some(terrain) {
            (made.outcome, made.key) = (Outcome::Crossed, Some(key));
        }
    }
    let found = entity.filter(|entity| !progress.has_taken(entity.id())).and_then(|entity| dungeon.key(entity.key()?));
    if entity.is_some_and(|entity| entity.blocks()) {
        // A switch that blocks is worked from beside it.
        return (Step { outcome: found.map_or(Outcome::Blocked, |_| Outcome::Took), key: found, ..met }, None);
    }

    let end = warp.map(|warp| usize::from(warp.ends()[0] != to));
    let entered = door.filter(|door| !door.bounds().contains(from)).map(|door| Gate::door(dungeon, door, step));
    let gate = entered.or_else(|| Some(Gate::warp(dungeon, warp?, end?)));
    if let Some(gate) = &gate {
        let key = || gate.key.and_then(|key| dungeon.key(dungeon.glossary.text(key.name)));
        if let Some(outcome) = progress.bars(gate) {
            return (Step { outcome, key: key().filter(|_| outcome == Outcome::NeedsKey), ..met }, None);
        }
        let is_shut = !progress.has_opened(gate.id);
        let has_leaf = door.is_some_and(|door| door.kind() != DoorKind::Open) || gate.way == Way::Shortcut;
        made.key = key().filter(|_| is_shut);
        match warp.zip(end) {
            Some((warp, end)) => (made.outcome, made.position) = (Outcome::Warped, warp.ends()[1 - end]),
            None if made.key.is_some() => made.outcome = Outcome::Unlocked,
            None if is_shut && has_leaf => made.outcome = Outcome::Opened,
            None => {}
        }
    }
    if made.position == dungeon.exit {
        made.outcome = Outcome::Won;
    } else if found.is_some() {
        (made.outcome, made.key) = (Outcome::Took, found);
    }
    (made, gate)
}
