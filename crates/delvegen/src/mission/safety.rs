//! Makes a mission that has gates of a planner's own safe to play, or finds a change that would.

use super::{Event, Loss, Mission, Pickup};
use crate::ids::{KeyId, LinkId, RoomId};
use crate::room_graph::{RoomGraph, Walk};
use crate::rules::Rules;
use crate::{Dice, Found, KeyKind, Way};

/// A change that is worth suggesting adds no more keys than this.
const MOST_ADDED_KEYS: usize = 3;
/// The most links to turn, and the most keys to move, that are tried in search of one.
const MOST_TRIED: usize = 8;

/// Why a mission cannot be played as it was designed.
#[derive(Debug)]
pub(crate) enum Trap {
    /// No way leads to this room, or only a secret one although it is not hidden.
    CutOff(RoomId),
    /// No room that may hold this key comes before its lock.
    NoRoom(KeyId),
    Lost(Box<Loss>),
    /// The solver came to its limit.
    TooComplex,
}

/// A change with which no play is lost.
pub(crate) enum Mend {
    MoveKey(Pickup),
    AddKeys(Vec<Pickup>),
    BothWays(LinkId),
    /// The generator places these keys, and no room holds them by design.
    LeaveKeys(Vec<KeyId>),
}

impl Mission {
    /// Refuses a room that no walk from the start reaches, whatever the keys.
    pub fn check_joined(&self, graph: &RoomGraph, walk: &Walk) -> Result<(), Trap> {
        let with_secrets = self.walk_where(graph, self.start, |_| true);
        let is_cut_off = |&room: &RoomId| !if self.is_hidden(room) { &with_secrets } else { walk }.reaches(room);
        self.rooms().find(is_cut_off).map_or(Ok(()), |room| Err(Trap::CutOff(room)))
    }

    /// Places the keys so that no play is lost. Where the planner's gates can strand a player, the key that would have
    /// helped is moved to where they stand, and if it is needed in two places, a copy is added.
    pub fn place_keys_safely(
        &mut self,
        rules: &Rules,
        graph: &RoomGraph,
        walk: &Walk,
        dice: &mut Dice,
    ) -> Result<(), Trap> {
        let given = self.pickups.len();
        let is_by_rule = self.place_keys(rules, graph, walk, dice)?;
        if !self.is_designed || (self.is_checked && self.unkeyed.is_empty() && self.pickups.len() == given) {
            return Ok(());
        }
        if self.is_reversible {
            // What is left in doubt is whether a lock was added before the room of its key, and one play shows that.
            let tiers = self.play(rules, graph, walk).tiers;
            if self.rooms().all(|room| tiers[room].is_some() || self.is_hidden(room)) {
                return Ok(());
            }
        }
        if is_by_rule && self.is_safe_by_rule(graph, given) {
            // Only the kept keys are left in doubt, and those take the solver no search.
            let mut carried = self.clone();
            let is_keyed = |key: KeyId| self.pickups.iter().any(|pickup| pickup.key == key);
            for (id, key) in carried.keys.iter_mut_enumerated() {
                if key.kind == KeyKind::Spent && is_keyed(id) {
                    key.found = Found::Carried;
                }
            }
            return carried.check(graph);
        }
        let mut is_moved = vec![false; self.pickups.len() - given];
        for _ in 0..=3 * is_moved.len() {
            let loss = match self.check(graph) {
                Err(Trap::Lost(loss)) => loss,
                verdict => return verdict,
            };
            let is_ours = |key: KeyId| self.pickups[given..].iter().any(|pickup| pickup.key == key);
            let helpful = loss.shut.iter().find_map(|&(link, near)| {
                let key = self.rule(link).key().filter(|&key| is_ours(key))?;
                Some(Pickup { key, room: self.room_near(near, key, rules, graph, dice)? })
            });
            let Some(pickup) = helpful else { return Err(Trap::Lost(loss)) };
            let is_astray = |(old, is_moved): &(&mut Pickup, &mut bool)| {
                old.key == pickup.key && !**is_moved && !loss.reached[old.room]
            };
            match self.pickups[given..].iter_mut().zip(&mut is_moved).find(is_astray) {
                Some((old, is_moved)) => (*old, *is_moved) = (pickup, true),
                None => self.pickups.push(pickup),
            }
        }
        self.check(graph)
    }

    /// A room that may hold `key` among those that are a free walk from `room` and back, and the emptiest of them.
    fn room_near(&self, room: RoomId, key: KeyId, rules: &Rules, graph: &RoomGraph, dice: &mut Dice) -> Option<RoomId> {
        let mut rooms = graph.walk_where(room, |link| self.rule(link).is_free()).order;
        dice.shuffle(&mut rooms);
        let keys_in = |room: RoomId| self.pickups.iter().filter(|pickup| pickup.room == room).count();
        let allowed = rooms.into_iter().filter(|&room| self.may_hold(room, key, rules));
        allowed.min_by_key(|&room| (keys_in(room), !self.is_dead_end(graph, room)))
    }

    /// A small change after which the solver finds no fault, for a mission that came to `loss`. Its keys are not yet placed.
    pub fn mend(&self, loss: &Loss, rules: &Rules, graph: &RoomGraph) -> Option<Mend> {
        let verdict = |change: &dyn Fn(&mut Mission)| {
            let mut mission = self.clone();
            change(&mut mission);
            let walk = mission.walk(graph, mission.start);
            mission.place_keys_safely(rules, graph, &walk, &mut Dice::new(0))
        };
        let is_held = |key: KeyId| self.pickups.iter().any(|pickup| pickup.key == key);
        let wanted = |loss: &Loss| {
            let pickups =
                loss.shut.iter().filter_map(|&(link, room)| Some(Pickup { key: self.rule(link).key()?, room }));
            pickups.filter(|pickup| is_held(pickup.key)).collect::<Vec<_>>()
        };
        let is_spent = |pickup: &Pickup| self.keys[pickup.key].kind == KeyKind::Spent;
        // The changes that keep most of the design come first: more small keys, then a way back, then a moved item.
        let (mut added, mut next) = (Vec::new(), wanted(loss).into_iter().find(is_spent).or_else(|| self.scarce_key()));
        while let Some(pickup) = next.take().filter(|_| added.len() < MOST_ADDED_KEYS) {
            added.push(pickup);
            match verdict(&|mission| mission.pickups.extend(&added)) {
                Ok(()) => return Some(Mend::AddKeys(added)),
                Err(Trap::Lost(loss)) => next = wanted(&loss).into_iter().find(is_spent),
                Err(_) => {}
            }
        }
        let passed = loss
            .story
            .iter()
            .rev()
            .filter_map(|event| if let Event::Pass(link, _) = event { Some(*link) } else { None });
        let one_way = passed.chain(self.links.indices()).filter(|&link| self.rule(link).way == Way::OneWay);
        let is_mended = |&link: &LinkId| verdict(&|mission| mission.rule_mut(link).way = Way::Both).is_ok();
        if let Some(link) = one_way.take(MOST_TRIED).find(is_mended) {
            return Some(Mend::BothWays(link));
        }
        for pickup in wanted(loss).into_iter().filter(|pickup| !is_spent(pickup)).take(MOST_TRIED) {
            let change = |mission: &mut Mission| {
                mission.pickups.retain(|old| old.key != pickup.key);
                mission.pickups.push(pickup);
            };
            if verdict(&change).is_ok() {
                return Some(Mend::MoveKey(pickup));
            }
        }
        let all: Vec<KeyId> = self.keys.indices().filter(|&key| is_held(key)).collect();
        let spent = all.iter().copied().filter(|&key| self.keys[key].kind == KeyKind::Spent).collect();
        let works = |keys: &Vec<KeyId>| !keys.is_empty() && verdict(&|mission| mission.leave_keys(keys)).is_ok();
        [spent, all].into_iter().find(works).map(Mend::LeaveKeys)
    }

    /// A spent key that rooms hold fewer of than it has locks, with the room before the first of those.
    pub(super) fn scarce_key(&self) -> Option<Pickup> {
        let is_scarce = |key: KeyId| {
            let copies = self.pickups.iter().filter(|pickup| pickup.key == key).count();
            let locks = self.rules.iter().filter(|rule| rule.key() == Some(key)).count();
            self.keys[key].kind == KeyKind::Spent && (1..locks).contains(&copies)
        };
        let key = self.keys.indices().find(|&key| is_scarce(key))?;
        let (link, _) = self.ruled_links().find(|(_, rule)| rule.key() == Some(key))?;
        Some(Pickup { key, room: self.room_before(link) })
    }

    /// Takes these keys out of their rooms, for the generator to place.
    fn leave_keys(&mut self, keys: &[KeyId]) {
        self.pickups.retain(|pickup| !keys.contains(&pickup.key));
        let locks = self.rules.iter_enumerated().filter(|(_, rule)| rule.key().is_some_and(|key| keys.contains(&key)));
        self.unkeyed.extend(locks.map(|(link, _)| link));
    }
}
