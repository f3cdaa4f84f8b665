//! The `delvegen` command.

fn main() {}
