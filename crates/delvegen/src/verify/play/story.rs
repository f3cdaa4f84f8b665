//! Tells how a play gets stuck.

use super::gates::{GateGraph, Lock, Source};
use super::moves::Move;
use crate::{Dungeon, Guarantee, Point, Violation};

const MOST_MOVES_TOLD: usize = 6;

/// The violation of a level in which these moves put the exit out of reach.
pub(super) fn trap(dungeon: &Dungeon, graph: &GateGraph, moves: &[Move]) -> Violation {
    let untold = moves.len().saturating_sub(MOST_MOVES_TOLD);
    let (told, places): (Vec<_>, Vec<_>) = moves[untold..].iter().map(|&step| tell(dungeon, graph, step)).unzip();
    let lead_in = if untold > 0 { format!("makes {untold} other moves, then ") } else { String::new() };
    let detail = match &told[..] {
        [] => return Violation::new(Guarantee::Winnable, dungeon.exit, "the exit is out of reach".into()),
        told => format!("a player who {lead_in}{} can no longer reach the exit", told.join(", then ")),
    };
    Violation::new(Guarantee::Winnable, places.into_iter().flatten().next_back(), detail)
}

fn tell(dungeon: &Dungeon, graph: &GateGraph, step: Move) -> (String, Option<Point>) {
    let key_name = |key: usize| dungeon.glossary.text(dungeon.keys[key].name);
    let gate = match step {
        Move::Take(pickup) => {
            let pickup = graph.pickups[pickup];
            let at = dungeon.entities[pickup.entity as usize].at;
            return (format!("takes {:?} at {at}", key_name(pickup.key)), Some(at));
        }
        Move::Open(gate) | Move::Drop(gate) => graph.gates[gate],
    };
    let (name, at) = match gate.source {
        Source::Door(id) => (format!("door {id}"), Some(dungeon.doors[id as usize].at)),
        Source::Warp(id) => (format!("warp {id}"), Some(dungeon.warps[id as usize].ends[0])),
        Source::Terrain(key) => return (format!("crosses terrain with {:?}", key_name(key)), None),
    };
    let deed = match (step, gate.lock) {
        (Move::Drop(_), _) => format!("passes the one-way {name}"),
        (_, Lock::Key(key)) if graph.keys[key].is_spent => format!("spends {:?} on {name}", key_name(key)),
        (_, Lock::Optional(_)) => format!("opens the optional {name}"),
        _ => format!("opens the shortcut at {name}"),
    };
    (deed, at)
}
