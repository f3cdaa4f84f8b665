//! Work on a range of seeds: on all cores, in seed order, in constant memory, with a progress bar.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::{Result, invalid};
use crate::interrupt;
use crate::seeds::SeedRange;

/// Rounds grow until they take about this long, so what is held in memory is bounded whatever a map's size.
const ROUND_TIME: Duration = Duration::from_millis(40);
const MOST_SEEDS_A_THREAD: usize = 4096;

#[derive(clap::Args)]
pub struct BatchArgs {
    /// How many threads to use; left out, one a core. Results never depend on it
    #[arg(short = 'j', long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Why a batch is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ended {
    /// Every seed was delivered, or `deliver` had enough.
    Done,
    /// Ctrl-C was pressed. The seeds that were delivered are an unbroken run from the first.
    Interrupted,
}

impl BatchArgs {
    pub fn pool(&self) -> Result<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        Ok(builder.build().map_err(|error| invalid(format!("cannot start the threads: {error}")))?)
    }

    /// Runs `work` for each seed on the threads, and hands each result to `deliver` in seed order.
    /// `deliver` may print: the progress bar makes way.
    pub fn run<T: Send>(
        &self,
        seeds: SeedRange,
        work: impl Fn(u64) -> T + Sync,
        mut deliver: impl FnMut(u64, T) -> Result<ControlFlow<()>>,
    ) -> Result<Ended> {
        let pool = self.pool()?;
        let threads = pool.current_num_threads();
        let progress = progress_bar(seeds.count());
        let mut waiting = seeds.first..=seeds.last;
        let mut seeds_a_thread = 1;
        let mut made: Vec<(u64, T)> = Vec::new();
        interrupt::deferred(|| {
            loop {
                let is_interrupted = interrupt::is_requested();
                let round_size = if is_interrupted { 0 } else { seeds_a_thread * threads };
                let round: Vec<u64> = waiting.by_ref().take(round_size).collect();
                let ready = std::mem::take(&mut made);
                let started = Instant::now();
                progress.inc(ready.len() as u64);
                // The last round's results go out while this round is made.
                let flow = pool.in_place_scope(|scope| {
                    scope.spawn(|_| round.par_iter().map(|&seed| (seed, work(seed))).collect_into_vec(&mut made));
                    progress.suspend(|| deliver_all(ready, &mut deliver))
                })?;
                if flow.is_break() || round.is_empty() {
                    return Ok(if is_interrupted && flow.is_continue() { Ended::Interrupted } else { Ended::Done });
                }
                seeds_a_thread = match started.elapsed() {
                    time if time < ROUND_TIME => MOST_SEEDS_A_THREAD.min(seeds_a_thread * 2),
                    time if time > ROUND_TIME * 4 => seeds_a_thread.div_ceil(2),
                    _ => seeds_a_thread,
                };
            }
        })
    }
}

fn deliver_all<T>(
    ready: Vec<(u64, T)>,
    deliver: &mut impl FnMut(u64, T) -> Result<ControlFlow<()>>,
) -> Result<ControlFlow<()>> {
    for (seed, made) in ready {
        if deliver(seed, made)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(seeds: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} seeds, {eta} left");
    ProgressBar::new(seeds).with_style(style.expect("the template is valid")).with_finish(ProgressFinish::AndClear)
}
