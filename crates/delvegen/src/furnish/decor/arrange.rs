//! Chooses among the places where a pattern fits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::copies::Copier;
use super::pattern::{Pattern, Pose};
use crate::Point;
use crate::recipe::{Arrangement, DecorStep, Symmetry};

/// A clump has between a third and all of this many copies, or of half of what its step may place.
const LARGEST_CLUMP: u32 = 60;
/// A clump grows at one of its oldest few edges, which keeps it round and yet ragged.
const GROWING_EDGES: u32 = 6;
/// After this many random places in a row that do not fit, it is quicker to search for those that do.
const MOST_MISSES: u32 = 12;

/// The corner of a copy, and the index of its pose.
pub(super) type Place = (Point, usize);

/// One step of a purpose, under way in one room.
pub(super) struct Arranger<'a, 'e, 'd> {
    copier: &'a mut Copier<'e, 'd>,
    pattern: &'a Pattern,
    step: &'a DecorStep,
    /// The pattern's terrain, if that can be laid on any bare tile with no other check. Most copies are of this sort.
    patch: Option<u8>,
    /// 0 if the room is wide, and 1 if it is tall.
    length: usize,
    copies_left: u32,
    tiles_left: i32,
    copies: u32,
}

impl<'a, 'e, 'd> Arranger<'a, 'e, 'd> {
    /// Returns whether it placed anything. `places` is spare space.
    pub fn run(
        copier: &'a mut Copier<'e, 'd>,
        pattern: &'a Pattern,
        step: &'a DecorStep,
        places: &mut Vec<Place>,
    ) -> bool {
        let length = usize::from(copier.window.area.height > copier.window.area.width);
        let copies_left = step.count.map_or(u32::MAX, |count| copier.dice.within(count));
        let tiles_left = step.density.map_or(i32::MAX, |share| libm::ceil(share * f64::from(copier.floor)) as i32);
        if step.gap > 0 {
            copier.window.forget_crowding();
        }
        let patch = pattern.patch.filter(|&terrain| step.gap == 0 && !copier.is_kept_apart(terrain));
        let mut arranger = Self { copier, pattern, step, patch, length, copies_left, tiles_left, copies: 0 };
        match step.place {
            _ if arranger.is_done() => {}
            Arrangement::Rows => arranger.in_rows(places),
            Arrangement::Centre | Arrangement::Axis => arranger.outward(places),
            Arrangement::Anywhere | Arrangement::Clumps => arranger.at_random(places),
        }
        arranger.copies > 0
    }

    fn is_done(&self) -> bool {
        self.copies_left == 0 || self.tiles_left <= 0
    }

    fn poses(&self) -> impl Iterator<Item = (usize, &'a Pose)> + use<'a> {
        let (length, is_free) = (self.length, !self.step.lengthwise);
        self.pattern.poses.iter().enumerate().filter(move |(_, pose)| is_free || pose.is_lengthwise[length])
    }

    /// From one copy to the next, across and down.
    fn pitch(&self, pose: &Pose) -> Point {
        pose.extent.size() + Point::new(1, 1) * self.step.gap as i32
    }

    fn find_all(&self, places: &mut Vec<Place>) {
        places.clear();
        for (index, pose) in self.poses() {
            self.copier.window.find(pose, |corner| places.push((corner, index)));
        }
    }

    /// From the room's middle to that of a copy, in half tiles.
    fn off_centre(&self, (corner, pose): Place) -> [i32; 2] {
        (corner * 2 + self.pattern.poses[pose].size - self.copier.window.area.size()).into()
    }

    fn at_random(&mut self, places: &mut Vec<Place>) {
        // What needs no wall or door fits nearly anywhere, so it is not worth a search until the room fills up.
        if self.pattern.poses[0].is_pinned == [false; 2] && !self.step.lengthwise {
            self.throw_darts();
        }
        if !self.is_done() {
            self.find_all(places);
            let largest = self.largest_clump(places.len() as u32);
            while !places.is_empty() && !self.is_done() {
                let place = places.swap_remove(self.copier.dice.below(places.len() as u32) as usize);
                self.put_with_clump(place, largest);
            }
        }
    }

    fn throw_darts(&mut self) {
        let (size, poses) = (self.copier.window.area.size(), self.pattern.poses.len() as i32);
        let (largest, mut misses) = (self.largest_clump(self.copier.floor), 0);
        while misses < MOST_MISSES && !self.is_done() {
            let [x, y, pose] = [size.x, size.y, poses].map(|count| self.copier.dice.between(0, count - 1));
            let place = (Point::new(x, y), pose as usize);
            misses = if self.suits(place) && self.put_with_clump(place, largest) { 0 } else { misses + 1 };
        }
    }

    fn largest_clump(&self, places: u32) -> i32 {
        self.copies_left.min(self.tiles_left as u32).min(places).div_ceil(2).clamp(3, LARGEST_CLUMP) as i32
    }

    fn put_with_clump(&mut self, place: Place, largest: i32) -> bool {
        let is_put = self.put_with_images(place);
        if is_put && self.step.place == Arrangement::Clumps {
            let size = self.copier.dice.between(largest / 3 + 1, largest);
            self.grow_clump(place, size);
        }
        is_put
    }

    fn grow_clump(&mut self, (seed, pose): Place, mut size: i32) {
        let pitch = self.pitch(&self.pattern.poses[pose]);
        let beside =
            |at: Point| Point::default().neighbours().map(|to| at + Point::new(to.x * pitch.x, to.y * pitch.y));
        let (mut edges, mut next) = (Vec::with_capacity(4 * size as usize), 0);
        edges.extend(beside(seed));
        while next < edges.len() && size > 1 && !self.is_done() {
            let chosen = next + self.copier.dice.below(GROWING_EDGES.min((edges.len() - next) as u32)) as usize;
            edges.swap(next, chosen);
            if self.suits((edges[next], pose)) && self.put_with_images((edges[next], pose)) {
                edges.extend(beside(edges[next]));
                size -= 1;
            }
            next += 1;
        }
    }

    fn outward(&mut self, places: &mut Vec<Place>) {
        self.find_all(places);
        if self.step.place == Arrangement::Axis {
            places.retain(|&place| self.off_centre(place)[1 - self.length].abs() <= 1);
        }
        // Of equally near places, no side of the room is always first.
        let salt = self.copier.dice.bits() as u32;
        let rank = |(&place, index): (&Place, u32)| {
            let [x, y] = self.off_centre(place);
            Reverse((x * x + y * y, index ^ salt))
        };
        let mut nearest: BinaryHeap<_> = places.iter().zip(0..).map(rank).collect();
        while let Some(Reverse((_, index))) = nearest.pop().filter(|_| !self.is_done()) {
            self.put_with_images(places[(index ^ salt) as usize]);
        }
    }

    /// One pose after another, so that a wall is filled before the next is begun. The long walls come first.
    fn in_rows(&mut self, places: &mut Vec<Place>) {
        let mut poses: smallvec::SmallVec<[_; 8]> = self.poses().collect();
        self.copier.dice.shuffle(&mut poses);
        poses.sort_by_key(|(_, pose)| !pose.is_lengthwise[self.length]);
        for (index, pose) in poses {
            places.clear();
            self.copier.window.find(pose, |corner| places.push((corner, index)));
            for axis in (0..2).filter(|&axis| !pose.is_pinned[axis]) {
                self.keep_to_lines(places, pose, axis);
            }
            let distance = |place: &Place| self.off_centre(*place).map(i32::abs).iter().sum::<i32>();
            if self.step.symmetry == Symmetry::Quarters {
                // From the ends, so that any odd gap falls in the middle.
                places.sort_by_key(|place| Reverse(distance(place)));
            } else if self.step.count.is_some() || self.step.density.is_some() {
                // A row that is cut short stays in the middle of its wall.
                places.sort_by_key(distance);
            }
            for &place in &*places {
                self.put_with_images(place);
            }
            // Rows across the floor all lie one way.
            if self.is_done() || (self.copies > 0 && pose.is_pinned == [false; 2]) {
                break;
            }
        }
    }

    /// Keeps the places on evenly spaced columns, or rows: those that have the most, and then the best balance.
    fn keep_to_lines(&self, places: &mut Vec<Place>, pose: &Pose, axis: usize) {
        let pitch = <[i32; 2]>::from(self.pitch(pose))[axis] as usize;
        if pitch == 1 {
            return;
        }
        let phase = |place: Place| <[i32; 2]>::from(place.0)[axis] as usize % pitch;
        let mut tallies = smallvec::SmallVec::<[(u32, i64); 8]>::from_elem((0, 0), pitch);
        for &place in &*places {
            let (count, lean) = &mut tallies[phase(place)];
            (*count, *lean) = (*count + 1, *lean + i64::from(self.off_centre(place)[axis]));
        }
        let best = (0..pitch).min_by_key(|&phase| (Reverse(tallies[phase].0), tallies[phase].1.abs()));
        places.retain(|&place| Some(phase(place)) == best);
    }

    #[inline]
    fn put_with_images(&mut self, place: Place) -> bool {
        let is_put = !self.is_done() && self.put(place);
        if is_put && self.step.symmetry != Symmetry::None {
            self.put_images(place);
        }
        is_put
    }

    fn put_images(&mut self, place: Place) {
        let (along, across) = (self.length, 1 - self.length);
        self.put_image(self.image(place, across));
        if self.step.symmetry == Symmetry::Quarters {
            let far = self.image(place, along);
            self.put_image(far);
            self.put_image(self.image(far, across));
        }
    }

    /// The place with its x, or its y, mirrored in the room's middle.
    fn image(&self, place: Place, axis: usize) -> Place {
        let mut corner = <[i32; 2]>::from(place.0);
        corner[axis] -= self.off_centre(place)[axis];
        (corner.into(), self.pattern.poses[place.1].images[axis])
    }

    fn put_image(&mut self, place: Place) {
        if self.suits(place) {
            self.put(place);
        }
    }

    /// A place that a search has found is known to, and a patch checks its own tile.
    #[inline]
    fn suits(&self, (corner, pose): Place) -> bool {
        self.patch.is_some() || self.copier.window.suits(&self.pattern.poses[pose], corner)
    }

    #[inline]
    fn put(&mut self, place: Place) -> bool {
        let tiles = match self.patch {
            _ if self.copies_left == 0 => None,
            Some(terrain) => self.copier.pave(place.0, terrain).then_some(1),
            None => self.put_apart(place),
        };
        let Some(tiles) = tiles else { return false };
        (self.copies, self.copies_left) = (self.copies + 1, self.copies_left - 1);
        self.tiles_left -= tiles;
        true
    }

    /// Puts a copy at its gap from the others, and returns its tiles.
    fn put_apart(&mut self, (corner, pose): Place) -> Option<i32> {
        let (extent, gap) = (self.pattern.poses[pose].extent.moved(corner), self.step.gap as i32);
        if gap > 0 && self.copier.window.is_crowded(extent) {
            return None;
        }
        let tiles = self.copier.put(self.pattern, pose, corner)?;
        if gap > 0 {
            self.copier.window.crowd(extent.grown(gap));
        }
        Some(tiles)
    }
}
