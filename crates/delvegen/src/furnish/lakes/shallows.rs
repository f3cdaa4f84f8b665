//! The rim around a body. It lies on the floor that was there, and takes no wall.

use super::ground::Ground;
use crate::furnish::Editor;
use crate::furnish::editor::COVERED;
use crate::recipe::Span;

/// The noise mostly stays within this of its middle, and over that range the rim goes from narrowest to widest.
const NOISE_REACH: i32 = 45;

pub(super) fn lay(ground: &Ground, editor: &mut Editor<'_>, code: u8, width: Span<u32>) {
    let widths = (width.high - width.low + 1) as i32;
    let width_at = |tile: u32| {
        let height = 128 + NOISE_REACH - i32::from(ground.heights[tile as usize]);
        width.low + (height * widths / (2 * NOISE_REACH)).clamp(0, widths - 1) as u32
    };
    let mut ring = ground.wet_tiles();
    for steps in 1..=width.high {
        for tile in std::mem::take(&mut ring) {
            // The first ring takes the corners too, so that it is closed.
            for near in editor.ring(tile).into_iter().take(if steps == 1 { 8 } else { 4 }) {
                let is_bare = editor.is_open_without(near, COVERED) && !ground.is_too_near[near as usize];
                // A bridge's new corridor has no space, and is never bare.
                let is_allowed = || ground.is_allowed.get(ground.spaces[near as usize] as usize) == Some(&true);
                if is_bare && steps <= width_at(near) && is_allowed() {
                    editor.pave(near, code);
                    ring.push(near);
                }
            }
        }
    }
}
