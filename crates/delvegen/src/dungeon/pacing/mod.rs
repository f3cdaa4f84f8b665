//! The order in which a level is played, on the graph of its rooms: its zones, their intensity and a winning walk.

mod intensity;
mod links;
mod lock_zones;
mod planner;
mod winning_walk;
mod zones;

pub(super) use self::intensity::intensities;
pub(super) use self::links::Links;
pub use self::lock_zones::LockZone;
pub(super) use self::planner::{Stop, plan_walk};
pub use self::winning_walk::Visit;
pub(super) use self::zones::Zones;
