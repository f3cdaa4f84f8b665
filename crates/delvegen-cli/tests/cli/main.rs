//! The command, run as its users run it.

mod docs;
mod files;
mod generate;
mod messages;
mod overwriting;
mod saved;
mod shell;
mod small_commands;
mod survey;
mod warnings;
