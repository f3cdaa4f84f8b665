//! The course of a level: its start and exit, roles, locks and keys.

mod cast;
mod dress;
mod exit;
mod keys;
mod zones;

pub(crate) use self::cast::Cast;
pub(crate) use self::dress::Dresser;
pub(crate) use self::keys::place_keys;
pub(crate) use self::zones::{Gates, Zones};
