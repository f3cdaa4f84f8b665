//! One module a subcommand, each with its `Args` and its `run`.

pub mod completions;
pub mod convert;
pub mod generate;
pub mod init;
pub mod pack;
pub mod presets;
pub mod rooms;
pub mod schema;
pub mod search;
pub mod survey;
pub mod verify;
