//! Joins rooms: one router for every layout, and the spanning tree and loops that use it.

mod burrow;
mod guess;
mod network;
mod route;
mod search;
mod sets;
mod shot;
mod site;
mod tree;

pub(crate) use self::burrow::{burrow, meander};
pub(crate) use self::guess::{along, guess};
pub(crate) use self::network::Network;
pub(crate) use self::route::Route;
pub(crate) use self::search::search;
pub(crate) use self::sets::Sets;
pub(crate) use self::shot::Shot;
pub(crate) use self::site::{Doorway, Floor, Site, lane_of};
pub(crate) use self::tree::{Effort, span};
