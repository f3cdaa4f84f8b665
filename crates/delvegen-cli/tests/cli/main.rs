//! The command, run as its users run it.

mod docs;
mod files;
mod generate;
mod messages;
mod saved;
mod shell;
mod small_commands;
mod survey;
