//! The rules of play: what gates let through, and a player who walks the tiles by them.

mod gate;
mod player;
mod route;
mod step;

pub(super) use self::gate::{Gate, GateId, Progress};
pub use self::player::Player;
pub use self::step::{Outcome, Step};
