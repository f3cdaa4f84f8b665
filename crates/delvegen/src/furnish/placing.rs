//! Puts a level's spawns on the map in turn.

use super::Editor;
use super::spawn::{Numbering, PackPlacing, PlainPlacing, SpawnRule, StartSteps};
use crate::Tile;
use crate::dice::Streams;
use crate::recipe::Spot;

/// Every spawn gets the low end of its count before any gets more, so that a generous range starves no other.
/// Only a spawn that another's `holds` looks for is placed whole before that one begins.
/// Gives the index of a spawn whose `count` does not fit.
pub(super) fn place_all(
    spawns: &[SpawnRule],
    editor: &mut Editor<'_>,
    streams: Streams,
    first: Option<usize>,
    is_packed: bool,
) -> Result<(), (usize, Shortfall)> {
    let start_steps = StartSteps::new(editor.dungeon);
    // On a second go, what is met only as far as it has places makes way for every count.
    let wave = |rule: &SpawnRule| {
        if first.is_some() && rule.amount.is_by_room() && !rule.is_awaited { u32::MAX } else { rule.wave }
    };
    let mut order: Vec<(usize, &SpawnRule)> = spawns.iter().enumerate().collect();
    if first.is_some() {
        order.sort_by_key(|&(index, rule)| (wave(rule), Some(index) != first, rule.amount.is_by_room()));
    }
    let mut placers = Vec::with_capacity(spawns.len());
    for together in order.chunk_by(|a, b| wave(a.1) == wave(b.1)) {
        let earlier = placers.len();
        for &(index, rule) in together {
            let mut placer = Placer::new(rule, editor, streams, &start_steps);
            placer.place_least(editor, is_packed || Some(index) == first).map_err(|shortfall| (index, shortfall))?;
            placers.push((index, placer));
        }
        for (_, placer) in placers[earlier..].iter_mut().filter(|(index, _)| spawns[*index].is_awaited) {
            placer.place_more(editor);
        }
    }
    let mut numbering = Numbering::new();
    for (index, mut placer) in placers {
        if !spawns[index].is_awaited {
            placer.place_more(editor);
        }
        if let Placer::Packs(placing) = placer
            && !placing.packs.into_iter().all(|members| numbering.add(editor.dungeon, members))
        {
            return Err((index, Shortfall::TooManyPacks));
        }
    }
    Ok(())
}

enum Placer<'a> {
    Plain(PlainPlacing<'a>),
    Packs(PackPlacing<'a>),
}

impl<'a> Placer<'a> {
    fn new(rule: &'a SpawnRule, editor: &mut Editor<'_>, streams: Streams, start_steps: &'a StartSteps) -> Self {
        if rule.is_plain() {
            Self::Plain(PlainPlacing::new(rule, editor, streams, start_steps))
        } else {
            Self::Packs(PackPlacing::new(rule, editor, streams, start_steps))
        }
    }

    fn place_least(&mut self, editor: &mut Editor<'_>, is_packed: bool) -> Result<(), Shortfall> {
        match self {
            Self::Plain(placing) => placing.place_least(editor, is_packed),
            Self::Packs(placing) => placing.place_least(editor, is_packed),
        }
    }

    fn place_more(&mut self, editor: &mut Editor<'_>) {
        match self {
            Self::Plain(placing) => placing.place_more(editor),
            Self::Packs(placing) => placing.place_more(editor),
        }
    }
}

/// A room or a corridor that may have the spawn.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub id: u32,
    /// Known only where the spawn asks for it.
    pub depth: Option<u32>,
    pub intensity: u32,
    /// By how much that intensity misses what the spawn asks for.
    pub miss: u32,
}

/// Why a spawn could not be met.
pub(super) enum Shortfall {
    /// Its `count` has too few.
    Places {
        placed: u32,
        has_no_room: bool,
    },
    TooManyPacks,
}

impl Shortfall {
    /// Whether another order of spawns would not help.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Places { has_no_room: false, .. })
    }
}

/// Whether the walls around the tile are what `place` asks for.
#[inline(always)]
pub(super) fn suits(editor: &Editor<'_>, tile: u32, place: Spot) -> bool {
    let [north, east, south, west] = editor.sides(tile);
    let is_wall = |side: u32| editor.dungeon.tiles[side as usize] == Tile::Wall as u8;
    match place {
        Spot::Wall => is_wall(north) | is_wall(east) | is_wall(south) | is_wall(west),
        Spot::Corner => (is_wall(north) | is_wall(south)) && (is_wall(east) | is_wall(west)),
        Spot::CorridorEnd => editor.corridor_ends.binary_search(&tile).is_ok(),
        _ => true,
    }
}

/// The square of a tile's distance from the middle of its room.
pub(super) fn off_centre(editor: &Editor<'_>, tile: u32, room: Site) -> i32 {
    let off = editor.point(tile) - editor.dungeon.rooms[room.id as usize].bounds.centre();
    off.x * off.x + off.y * off.y
}
