//! Maps for level editors: Tiled and LDtk.

mod art;
pub mod checksum;
pub mod ldtk;
pub mod level;
pub mod tiled;
