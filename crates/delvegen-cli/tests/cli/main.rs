//! The command, run as its users run it.

mod docs;
mod files;
mod generate;
mod messages;
mod overwriting;
mod rooms;
mod saved;
mod shell;
mod small_commands;
mod starter;
mod survey;
mod warnings;

/// The map only just holds this graph, so some seeds are refused.
const TIGHT: &str = "width = 33
height = 20
rooms.size = 7
[layout]
kind = 'graph'
links = [['a', 'b'], ['b', 'c'], ['c', 'd'], ['d', 'a'], ['c', 'e'], ['e', 'f'], ['f', 'g'], ['g', 'a'], ['b', 'h']]";
