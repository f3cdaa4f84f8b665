//! Maps for level editors: Tiled and LDtk.

pub mod checksum;
pub mod ldtk;
mod level;
pub mod tiled;
