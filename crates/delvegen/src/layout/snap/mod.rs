//! Lays rooms doorway to doorway, with corridors of `corridors.length`. docs/snapping.md describes the method.
//!
//! `graph` and `flow` give it a whole mission to [`arrange`], and `scatter` has it [`grow`] one. Both place one room at a
//! time: `zones` works out where the room's neighbours allow it, `placer` picks among those spots, and `board` holds
//! what is laid.

mod arrange;
mod board;
mod grow;
mod join;
mod kit;
mod need;
mod obstacles;
mod openings;
mod order;
mod piece;
mod placer;
mod plan;
mod refit;
mod score;
mod spots;
mod stuck;
mod zones;

pub(super) use self::arrange::{Task, arrange};
pub(super) use self::grow::grow;
pub(super) use self::kit::Kit;
pub(super) use self::need::{Generated, Need};

/// How far to go back after the `failures`th failure in one place: 1, 1, 2, 1, 1, 2, 4 and so on.
///
/// This is Luby's sequence. It spends as much work on each distance, so whichever is needed comes soon enough.
fn luby(mut failures: u32) -> u32 {
    while !(failures + 1).is_power_of_two() {
        failures -= (1 << failures.ilog2()) - 1;
    }
    failures.div_ceil(2)
}
