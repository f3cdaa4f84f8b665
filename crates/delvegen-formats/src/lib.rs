//! Pictures and exports of delvegen dungeons.
