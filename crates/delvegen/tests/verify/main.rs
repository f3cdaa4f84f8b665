//! The verifier, saved dungeons, metrics and surveys, mostly on maps drawn as text.

mod gates;
mod graphs;
mod guarantees;
mod locks;
mod metrics;
mod pacing;
mod player;
mod recipes;
mod released;
mod saves;
mod sketch;
mod surveys;
mod traps;
mod walls;
