//! Ctrl-C. A batch gets the chance to stop by itself; anything else ends at once, leaving no half-written file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The exit status that shells give a command stopped by Ctrl-C.
pub const STATUS: u8 = 130;

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn install() {
    // Without the handler, Ctrl-C still ends the command.
    let _ = ctrlc::set_handler(|| {
        let is_second = IS_REQUESTED.swap(true, Ordering::Relaxed);
        if is_second || !IS_DEFERRED.load(Ordering::Relaxed) {
            let drafts = drafts();
            for path in drafts.iter() {
                let _ = std::fs::remove_file(path);
            }
            std::process::exit(STATUS.into());
        }
    });
}

/// Runs a job that watches [`is_requested`]. A second Ctrl-C does not wait for it.
pub fn deferred<T>(job: impl FnOnce() -> T) -> T {
    IS_DEFERRED.store(true, Ordering::Relaxed);
    let result = job();
    IS_DEFERRED.store(false, Ordering::Relaxed);
    result
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, Ctrl-C removes the file.
pub struct RemovedOnInterrupt(PathBuf);

impl RemovedOnInterrupt {
    pub fn new(path: &Path) -> Self {
        drafts().push(path.to_owned());
        Self(path.to_owned())
    }
}

impl Drop for RemovedOnInterrupt {
    fn drop(&mut self) {
        drafts().retain(|path| *path != self.0);
    }
}
