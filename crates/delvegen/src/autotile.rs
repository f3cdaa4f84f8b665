//! Which picture each wall, terrain and floor tile takes, worked out from its neighbours.

use crate::dice::{Streams, mix};
use crate::{DoorKind, Dungeon, Tile};

/// A way to number a tile by the neighbours that it joins.
///
/// ```
/// use delvegen::Autotile;
///
/// let pond = [0, 1, 1, 0];
/// assert_eq!(Autotile::Edges.layer(&pond, 4, 0), [Autotile::NO_MASK, 2, 8, Autotile::NO_MASK]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Autotile {
    /// 0 to 46, for a 47-tile set: the place of the tile's mask in [`BLOB_MASKS`](Self::BLOB_MASKS).
    #[default]
    Blob,
    /// The sum of N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64 and NW=128. A corner counts only with both of its edges.
    BlobMask,
    /// 0 to 15, for a 16-tile set: the sum of N=1, E=2, S=4 and W=8.
    Edges,
}

/// What counts as wall in [`Dungeon::wall_masks`]. By default, exactly the wall tiles do.
///
/// End the struct with `..Default::default()`, so that your code still builds when a release adds a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WallRules {
    /// Secret doors count as wall, so the walls beside them give nothing away.
    pub hide_secret_doors: bool,
    /// Solid rock does not count, so walls join only each other, like a fence.
    pub skip_rock: bool,
}

impl Autotile {
    /// Stands in a layer where there is nothing to draw. No numbering uses it.
    pub const NO_MASK: u8 = 254;

    /// The 47 blob masks, ascending.
    pub const BLOB_MASKS: [u8; 47] = {
        let (mut masks, mut mask) = ([0; 47], 0);
        while mask < 256 {
            masks[BLOB_INDICES[mask] as usize] = without_loose_corners(mask as u8);
            mask += 1;
        }
        masks
    };

    /// The number of a tile that joins these neighbours: a sum as in [`BlobMask`](Self::BlobMask), any corner allowed.
    #[inline]
    pub const fn number(self, neighbours: u8) -> u8 {
        match self {
            Self::Blob => BLOB_INDICES[neighbours as usize],
            Self::BlobMask => without_loose_corners(neighbours),
            Self::Edges => neighbours & 1 | neighbours >> 1 & 2 | neighbours >> 2 & 4 | neighbours >> 3 & 8,
        }
    }

    /// Numbers any layer of `width` columns. A tile joins the neighbours that have its code, and all beyond the
    /// edge has the code `outside`. Code 0 gives [`NO_MASK`](Self::NO_MASK), as does a last row that is not whole.
    pub fn layer(self, codes: &[u8], width: usize, outside: u8) -> Vec<u8> {
        let mut layer = vec![Self::NO_MASK; codes.len()];
        if !(1..=codes.len()).contains(&width) {
            return layer;
        }
        let numbers: [u8; 256] = std::array::from_fn(|neighbours| self.number(neighbours as u8));
        let [mut above, mut here, mut below] = std::array::from_fn(|_| vec![outside; width + 2]);
        let mut rows = codes.chunks_exact(width);
        below[1..=width].copy_from_slice(rows.next().unwrap_or_default());
        for out in layer.chunks_exact_mut(width) {
            (above, here, below) = (here, below, above);
            match rows.next() {
                Some(row) => below[1..=width].copy_from_slice(row),
                None => below.fill(outside),
            }
            // One pass a neighbour, clockwise from north: each is a plain loop that compiles to vector code.
            let own = &here[1..=width];
            let around = [&above[1..], &above[2..], &here[2..], &below[2..], &below[1..], &below, &here, &above];
            out.fill(0);
            for (bit, others) in around.into_iter().enumerate() {
                for ((sum, code), other) in out.iter_mut().zip(own).zip(others) {
                    *sum |= u8::from(code == other) << bit;
                }
            }
            for (sum, &code) in out.iter_mut().zip(own) {
                *sum = if code == 0 { Self::NO_MASK } else { numbers[usize::from(*sum)] };
            }
        }
        layer
    }
}

const fn without_loose_corners(neighbours: u8) -> u8 {
    let edges = neighbours & 0b0101_0101;
    edges | neighbours & edges.rotate_left(1) & edges.rotate_right(1)
}

/// The blob index of each set of neighbours.
const BLOB_INDICES: [u8; 256] = {
    let (mut indices, mut next, mut neighbours) = ([0; 256], 0, 0);
    while neighbours < 256 {
        let mask = without_loose_corners(neighbours as u8) as usize;
        indices[neighbours] = if mask == neighbours { next } else { indices[mask] };
        next += (mask == neighbours) as u8;
        neighbours += 1;
    }
    indices
};

impl Dungeon {
    /// The layer of wall numbers, with [`Autotile::NO_MASK`] for every other tile. Beyond the map, all is rock.
    pub fn wall_masks(&self, numbering: Autotile, rules: WallRules) -> Vec<u8> {
        let width = self.width as usize;
        if rules.skip_rock {
            let mut walls = self.wall_kinds(rules.hide_secret_doors);
            walls.iter_mut().for_each(|kind| *kind &= 1);
            numbering.layer(&walls, width, 0)
        } else {
            numbering.layer(&self.solid(rules.hide_secret_doors), width, 1)
        }
    }

    /// The layer that tells walls from rock: 0 for an open tile, 1 for wall that touches one, even diagonally, and
    /// 2 for the solid rock beyond.
    pub fn wall_kinds(&self, hide_secret_doors: bool) -> Vec<u8> {
        let mut layer = Autotile::BlobMask.layer(&self.solid(hide_secret_doors), self.width as usize, 1);
        layer.iter_mut().for_each(|mask| *mask = u8::from(*mask != Autotile::NO_MASK) + u8::from(*mask == u8::MAX));
        layer
    }

    /// The layer of terrain numbers, with [`Autotile::NO_MASK`] where there is none. Each kind joins only itself.
    pub fn terrain_masks(&self, numbering: Autotile) -> Vec<u8> {
        numbering.layer(self.terrain(), self.width as usize, 0)
    }

    /// A layer of numbers from 0 up to `count`, which is left out, to choose among pictures of floor. Every tile has
    /// one, and it depends only on the seed, the level and the tile's place.
    pub fn floor_variants(&self, count: u8) -> Vec<u8> {
        let key = Streams::new(self.seed, self.recipe().level, 0).key("variants");
        let mut layer = vec![0; self.tiles.len()];
        for (y, row) in (0u64..).zip(layer.chunks_mut(self.width.max(1) as usize)) {
            // One hash serves four tiles.
            for (x, run) in (0u64..).zip(row.chunks_mut(4)) {
                let mut bits = mix(key, y << 32 | x);
                for variant in run {
                    *variant = (((bits & 0xFFFF) * u64::from(count)) >> 16) as u8;
                    bits >>= 16;
                }
            }
        }
        layer
    }

    fn solid(&self, hide_secret_doors: bool) -> Vec<u8> {
        let mut solid: Vec<u8> = self.tiles.iter().map(|&code| u8::from(code == Tile::Wall as u8)).collect();
        let hidden = self.doors().filter(|door| hide_secret_doors && door.kind() == DoorKind::Secret);
        for index in hidden.flat_map(|door| door.tiles()).filter_map(|at| self.index(at)) {
            solid[index] = 1;
        }
        solid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    #[test]
    fn blob_masks_are_the_usual_47() {
        let usual = [
            0, 1, 4, 5, 7, 16, 17, 20, 21, 23, 28, 29, 31, 64, 65, 68, 69, 71, 80, 81, 84, 85, 87, 92, 93, 95, 112,
            113, 116, 117, 119, 124, 125, 127, 193, 197, 199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255,
        ];
        assert_eq!(Autotile::BLOB_MASKS, usual);
    }

    #[test]
    fn layers_agree_with_looking_at_each_neighbour() {
        let mut dice = Dice::new(1);
        for _ in 0..200 {
            let (width, height, outside) = (dice.between(1, 40), dice.between(1, 9), dice.below(2) as u8);
            let codes: Vec<u8> = (0..width * height).map(|_| [0, 1, 1, 1, 2][dice.below(5) as usize]).collect();
            let code = |x, y| match (0..width).contains(&x) && (0..height).contains(&y) {
                true => codes[(y * width + x) as usize],
                false => outside,
            };
            let [blob, masks, edges] = [Autotile::Blob, Autotile::BlobMask, Autotile::Edges]
                .map(|numbering| numbering.layer(&codes, width as usize, outside));
            for index in 0..codes.len() {
                let (x, y) = (index as i32 % width, index as i32 / width);
                if codes[index] == 0 {
                    assert_eq!([blob[index], masks[index], edges[index]], [Autotile::NO_MASK; 3]);
                    continue;
                }
                let joins = |dx, dy| u8::from(code(x + dx, y + dy) == codes[index]);
                let corner = |dx, dy| joins(dx, dy) & joins(dx, 0) & joins(0, dy);
                let [n, e, s, w] = [joins(0, -1), joins(1, 0), joins(0, 1), joins(-1, 0)];
                let corners = 2 * corner(1, -1) + 8 * corner(1, 1) + 32 * corner(-1, 1) + 128 * corner(-1, -1);
                assert_eq!(masks[index], n + 4 * e + 16 * s + 64 * w + corners);
                assert_eq!(Autotile::BLOB_MASKS[usize::from(blob[index])], masks[index]);
                assert_eq!(edges[index], n + 2 * e + 4 * s + 8 * w);
            }
        }
    }

    #[test]
    fn a_layer_that_is_no_rectangle_gives_nothing_for_the_rest() {
        assert_eq!(Autotile::Edges.layer(&[1, 1, 1], 2, 0), [2, 8, Autotile::NO_MASK]);
        assert_eq!(Autotile::Edges.layer(&[1], 0, 0), [Autotile::NO_MASK]);
        assert_eq!(Autotile::Edges.layer(&[1], usize::MAX, 0), [Autotile::NO_MASK]);
    }
}
