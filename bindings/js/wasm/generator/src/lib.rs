//! The core, for the TypeScript in src/ alone. Layers cross as typed arrays, and all else as JSON text.

mod generator;
mod recipe;
