//! Times pieces of work side by side.

use std::ops::Range;
use std::time::{Duration, Instant};

/// A batch runs for about this long: short, so that some batch misses every interruption.
const BATCH: Duration = Duration::from_millis(4);
const ROUNDS: u32 = 60;
/// Slow work gets fewer rounds, but never fewer than three.
const PATIENCE: Duration = Duration::from_secs(2);

/// Work that is given a seed.
pub type Work<'a> = &'a mut dyn FnMut(u64);

/// Does a range of seeds, and says how long the part that counts took.
pub type Timer<'a> = &'a mut dyn FnMut(Range<u64>) -> Duration;

/// A timer for which all of `work` counts.
pub fn timer(mut work: impl FnMut(u64)) -> impl FnMut(Range<u64>) -> Duration {
    move |seeds| {
        let began = Instant::now();
        seeds.for_each(&mut work);
        began.elapsed()
    }
}

/// The [`least_means`] of work that needs no setting up.
pub fn side_by_side<const N: usize>(works: [Work<'_>; N]) -> [f64; N] {
    least_means(works.map(timer).each_mut().map(|timer| timer as Timer<'_>))
}

/// The microseconds that each timer takes for one seed. They take turns, batch by batch,
/// and the least mean of a batch counts. No seed is used twice, so no branch can be learned.
pub fn least_means<const N: usize>(mut works: [Timer<'_>; N]) -> [f64; N] {
    let mut next_seed = 0;
    let mut batch = |work: &mut Timer<'_>, seeds: u64| {
        next_seed += seeds;
        work(next_seed - seeds..next_seed).as_secs_f64() / seeds as f64
    };
    let sizes = works.each_mut().map(|work| {
        let mut seeds = 1;
        while batch(work, seeds) * (seeds as f64) < BATCH.as_secs_f64() {
            seeds *= 2;
        }
        seeds
    });
    let (began, mut least) = (Instant::now(), [f64::INFINITY; N]);
    for _ in (0..ROUNDS).take_while(|&round| round < 3 || began.elapsed() < PATIENCE) {
        for (index, work) in works.iter_mut().enumerate() {
            least[index] = least[index].min(batch(work, sizes[index]) * 1e6);
        }
    }
    least
}

/// Microseconds, to three figures, in the unit that suits them.
pub fn shown(micros: f64) -> String {
    let (value, unit) = match micros {
        ..1e3 => (micros, "µs"),
        ..1e6 => (micros / 1e3, "ms"),
        _ => (micros / 1e6, "s"),
    };
    let decimals = if value < 10.0 { 2 } else { usize::from(value < 100.0) };
    format!("{value:.decimals$} {unit}")
}

/// The mean rooms a map, over 1,000 seeds, or as many as half a second gives, but at least five.
pub fn mean_count(rooms: impl FnMut(u64) -> usize) -> usize {
    let began = Instant::now();
    let counts: Vec<_> = (0..1000).take_while(|&seed| seed < 5 || began.elapsed() < PATIENCE / 4).map(rooms).collect();
    (counts.iter().sum::<usize>() + counts.len() / 2) / counts.len()
}
