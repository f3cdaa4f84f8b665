//! Numbers that describe a dungeon.

mod flood;
mod loops;
mod metric;
mod pacing;
mod walk;

use self::flood::{Flood, Meet};
use self::metric::Measure;
pub use self::metric::Metric;
use crate::{DoorKind, Dungeon, Error, Passage, Tile, Way};

/// The measurements of one dungeon. Each is worked out when it is asked for.
///
/// ```
/// let dungeon = delvegen::Generator::new(delvegen::Recipe::preset("bsp")?)?.generate(42)?;
/// assert!(dungeon.metrics().get("walk")? > dungeon.metrics().get("main_path")?);
/// # Ok::<(), delvegen::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Metrics<'a> {
    dungeon: &'a Dungeon,
}

impl Dungeon {
    /// Its measurements, such as `loops`, `walk` or `entity.chest`.
    pub fn metrics(&self) -> Metrics<'_> {
        Metrics { dungeon: self }
    }
}

impl Metrics<'_> {
    /// The value of the metric with this name. The error for an unknown one suggests the nearest.
    pub fn get(self, name: &str) -> Result<f64, Error> {
        Ok(self.value(Metric::find(name, &Metric::of_dungeon(self.dungeon))?))
    }

    /// The value of a metric. This is the quick way to measure many dungeons.
    pub fn value(self, metric: &Metric) -> f64 {
        metric.value_of(self.units(metric))
    }

    /// Every metric with its value.
    pub fn all(self) -> Vec<(Metric, f64)> {
        let with_value = |metric: Metric| (self.value(&metric), metric);
        Metric::of_dungeon(self.dungeon).into_iter().map(with_value).map(|(value, metric)| (metric, value)).collect()
    }

    /// Every metric as one JSON object, by name.
    pub fn to_json(self) -> String {
        let fields =
            self.all().into_iter().map(|(metric, value)| format!("{}:{value}", serde_json::json!(metric.name())));
        format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
    }

    /// The value as a whole number, so that sums do not depend on their order.
    pub(crate) fn units(self, metric: &Metric) -> u64 {
        let dungeon = self.dungeon;
        let shown = || dungeon.rooms().filter(|room| !room.is_hidden());
        let plain = || dungeon.passages().filter(|passage| !passage.is_secret() && !passage.is_inner());
        let with_way = |way: Way| {
            let passages = dungeon.passages().filter(|passage| passage.doors().any(|door| door.way() == way));
            passages.count() + dungeon.warps().filter(|warp| warp.way() == way).count()
        };
        let count = match metric.measure {
            Measure::Rooms => shown().count(),
            Measure::HiddenRooms => dungeon.rooms.len() - shown().count(),
            Measure::Loops => {
                let links: usize = plain().map(|passage| passage.rooms().len() - 1).sum();
                (links + dungeon.warps.len() + 1).saturating_sub(shown().count())
            }
            Measure::DeadEnds => shown().filter(|room| room.is_dead_end()).count(),
            Measure::Depth => dungeon.rooms().filter_map(|room| room.depth()).max().unwrap_or(0) as usize,
            Measure::MainPath => dungeon.main_path().len(),
            Measure::Walk => return walk::steps_to_win(dungeon).unwrap_or(0),
            Measure::LongestCorridor => longest_corridor(dungeon) as usize,
            Measure::FloorShare => {
                return share(bytecount::count(&dungeon.tiles, Tile::Floor as u8), dungeon.tiles.len());
            }
            Measure::Width => dungeon.width as usize,
            Measure::Height => dungeon.height as usize,
            Measure::Locks => {
                dungeon.doors().filter(|door| door.kind() == DoorKind::Locked).count()
                    + dungeon.warps().filter_map(|warp| warp.key()).count()
                    + dungeon.passages().filter_map(Passage::crossed_with).count()
            }
            Measure::Shortcuts => with_way(Way::Shortcut),
            Measure::OneWayDoors => with_way(Way::OneWay),
            Measure::Warps => dungeon.warps.len(),
            Measure::LongestLoop => loops::longest_loop(dungeon),
            Measure::OptionalRooms => pacing::optional_rooms(dungeon),
            Measure::Backtracking => return pacing::backtracking(dungeon),
            Measure::LocksSeenFirst => return pacing::locks_seen_first(dungeon),
            Measure::Junctions => dungeon.passages.iter().filter(|passage| passage.rooms.len() > 2).count(),
            Measure::CorridorEnds => dungeon.passages().map(|passage| passage.dead_ends().len()).sum(),
            Measure::Entities => dungeon.entities.len(),
            Measure::Role => dungeon.rooms().filter(|room| room.role() == metric.subject()).count(),
            Measure::Entity => {
                let subject = metric.subject();
                dungeon.entities().filter(|entity| entity.kind() == subject).count()
            }
            Measure::Terrain => {
                let kinds =
                    (1..=u8::MAX).zip(dungeon.terrain_kinds()).filter(|(_, kind)| kind.name == metric.subject());
                let covered = kinds.map(|(code, _)| floor_under(dungeon, code)).sum();
                return share(covered, bytecount::count(&dungeon.tiles, Tile::Floor as u8));
            }
        };
        count as u64
    }
}

fn share(part: usize, whole: usize) -> u64 {
    (part as u64 * metric::SHARE_UNITS + whole as u64 / 2) / whole.max(1) as u64
}

/// The tiles of room floor that have this terrain. Corridors may have it too.
fn floor_under(dungeon: &Dungeon, code: u8) -> usize {
    let layers = dungeon.tiles.iter().zip(&dungeon.terrain);
    layers.filter(|&(&tile, &terrain)| tile == Tile::Floor as u8 && terrain == code).count()
}

fn longest_corridor(dungeon: &Dungeon) -> u32 {
    let mut flood = Flood::new(dungeon, |code| code >= Tile::Corridor as u8);
    let length = |passage: Passage<'_>| {
        let mut doors = passage.doors();
        let first = doors.next()?;
        let mut unmet: smallvec::SmallVec<[_; 2]> = doors.map(|door| door.bounds()).collect();
        unmet.iter().flat_map(|door| door.points()).for_each(|at| flood.watch(at));
        let steps = flood.spread(first.tiles(), |at, _| {
            unmet.retain(|door| !door.contains(at));
            if unmet.is_empty() { Meet::Finish } else { Meet::Pass }
        });
        Some(steps? - 1)
    };
    dungeon.passages().filter(|passage| passage.doors().len() > 1).filter_map(length).max().unwrap_or(0)
}
