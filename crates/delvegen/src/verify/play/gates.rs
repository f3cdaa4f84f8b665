//! A level as a player meets it: areas that can be walked freely, the gates between them, and keys.

use crate::Way;
use crate::verify::digraph::Lists;

#[derive(Clone, Debug)]
pub(super) struct GateGraph {
    /// The number of areas.
    pub areas: usize,
    pub start: usize,
    pub exit: usize,
    pub gates: Vec<Gate>,
    pub keys: Vec<Key>,
    pub pickups: Vec<Pickup>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    /// Unless its way is both, it leads from the first area to the second.
    pub ends: [usize; 2],
    pub way: Way,
    pub lock: Lock,
    pub source: Source,
}

/// What it takes to pass a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lock {
    Free,
    Key(usize),
    /// A player may open it at any time, and must be able to win without.
    Optional(Chance),
}

/// Why a player cannot count on opening a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chance {
    Secret,
    /// Its key may not be at hand.
    Key,
}

/// What a gate is in the dungeon.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Door(u32),
    Warp(u32),
    /// The edge of terrain that this key crosses.
    Terrain(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    /// A switch plays as a kept key does.
    pub is_spent: bool,
    pub carried: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Pickup {
    pub area: usize,
    pub key: usize,
    pub entity: u32,
}

/// One direction through a gate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub gate: usize,
    pub from: usize,
    pub to: usize,
    /// Whether it goes against a shortcut, which only a player who has passed that can do.
    pub is_return: bool,
}

/// What a player could reach who could be everywhere at once and never ran out of a key. No play reaches more.
pub(super) struct Flood {
    pub reached: Vec<bool>,
    /// Each comes after the arcs that lead to it and to its key.
    pub arcs: Vec<Arc>,
}

impl GateGraph {
    /// The key that is used up at a gate.
    pub fn spent_at(&self, gate: usize) -> Option<usize> {
        match self.gates[gate].lock {
            Lock::Key(key) if self.keys[key].is_spent => Some(key),
            _ => None,
        }
    }

    pub fn is_optional(&self, gate: usize) -> bool {
        matches!(self.gates[gate].lock, Lock::Optional(_))
    }

    /// Whether every move can be undone, so that each play can reach all that the flood does.
    pub fn is_reversible(&self) -> bool {
        self.gates.iter().enumerate().all(|(id, gate)| gate.way != Way::OneWay && self.spent_at(id).is_none())
    }

    /// The same level for a player to whom each optional gate is either no bar or a wall.
    pub fn deciding(&self, opens: impl Fn(Chance) -> bool) -> Self {
        let decide = |&gate: &Gate| match gate.lock {
            Lock::Optional(chance) => opens(chance).then_some(Gate { lock: Lock::Free, ..gate }),
            _ => Some(gate),
        };
        Self { gates: self.gates.iter().filter_map(decide).collect(), ..self.clone() }
    }

    pub fn arcs(&self) -> Vec<Arc> {
        let both = self.gates.iter().enumerate().flat_map(|(gate, &Gate { ends: [from, to], way, .. })| {
            let back = Arc { gate, from: to, to: from, is_return: way == Way::Shortcut };
            [Some(Arc { gate, from, to, is_return: false }), (way != Way::OneWay).then_some(back)]
        });
        both.flatten().collect()
    }

    pub fn flood(&self) -> Flood {
        let arcs = self.arcs();
        let leaving = arcs.iter().enumerate().filter(|(_, arc)| !arc.is_return).map(|(id, arc)| [arc.from, id]);
        let leaving = Lists::new(self.areas, leaving);
        let lying = Lists::new(self.areas, self.pickups.iter().map(|pickup| [pickup.area, pickup.key]));
        let mut is_held = Vec::from_iter(self.keys.iter().map(|key| key.carried > 0));
        let mut waiting = vec![Vec::new(); self.keys.len()];
        let (mut reached, mut passed) = (vec![false; self.areas], Vec::<usize>::with_capacity(arcs.len()));
        let (mut next, mut done) = (Some(self.start), 0);
        while let Some(area) = next {
            if !std::mem::replace(&mut reached[area], true) {
                for &key in &lying[area] {
                    is_held[key] = true;
                    passed.append(&mut waiting[key]);
                }
                for &id in &leaving[area] {
                    match self.gates[arcs[id].gate].lock {
                        Lock::Key(key) if !is_held[key] => waiting[key].push(id),
                        _ => passed.push(id),
                    }
                }
            }
            next = passed.get(done).map(|&id| arcs[id].to);
            done += 1;
        }
        // A shortcut's return is listed right after it.
        let returns = passed.iter().filter_map(|&id| arcs.get(id + 1).filter(|arc| arc.is_return));
        Flood { reached, arcs: passed.iter().map(|&id| &arcs[id]).chain(returns).copied().collect() }
    }
}
