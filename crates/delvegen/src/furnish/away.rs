//! Keeps terrain away from other terrain. Whichever of the two is laid later gives way.

use smallvec::SmallVec;

use super::Editor;
use super::editor::COVERED;
use crate::recipe::{LegendEntry, nearest};
use crate::{Error, Point, Recipe, Rect, Tile};

/// The gap where a table gives none.
const USUAL_GAP: u32 = 2;

/// Refuses a name in `away_from` that no terrain has, since it can only be a slip.
pub(super) fn check(recipe: &Recipe) -> Result<(), Error> {
    if recipe.terrain.iter().all(|terrain| terrain.away_from.is_empty()) {
        return Ok(());
    }
    let drawn = recipe.prefab.iter().flat_map(|prefab| prefab.legend.values()).flat_map(LegendEntry::terrains);
    let laid = recipe.terrain.iter().flat_map(|terrain| terrain.companions().map(|(_, name)| name));
    let mut known: Vec<&str> = recipe.terrain.iter().map(|terrain| &*terrain.name).chain(laid).chain(drawn).collect();
    known.sort_unstable();
    known.dedup();
    for (index, terrain) in recipe.terrain.iter().enumerate() {
        let refuse = |message: String, help: String| {
            Err(Error::invalid(format!("terrain[{index}].away_from"), message).with_help(help))
        };
        for (place, name) in terrain.away_from.iter().enumerate() {
            if terrain.away_from[..place].contains(name) {
                return refuse(format!("{name:?} is listed twice"), "remove one".into());
            }
            if *name == terrain.name {
                return refuse(format!("{name:?} cannot keep away from itself"), "name other terrain".into());
            }
            if known.binary_search(&name.as_str()).is_err() {
                let help = nearest(name, &known).map_or("name a [[terrain]], or terrain of a prefab".into(), |near| {
                    format!("did you mean {near:?}?")
                });
                return refuse(format!("no terrain is called {name:?}"), help);
            }
        }
    }
    Ok(())
}

impl Editor<'_> {
    /// The codes of the terrain that this one must keep away from, each with its gap.
    fn gaps(&self, code: u8) -> SmallVec<[(u8, u8); 4]> {
        let (recipe, glossary) = (self.dungeon.recipe(), &self.dungeon.glossary);
        let (own, mut gaps) = (&glossary.terrain[usize::from(code) - 1].name, SmallVec::new());
        for table in recipe.terrain.iter().filter(|table| recipe.selects(table.levels)) {
            let others = table.away_from.iter().filter_map(|name| match name == own {
                true => Some(&table.name),
                false => (table.name == *own).then_some(name),
            });
            let gap = table.gap.unwrap_or(USUAL_GAP) as u8;
            gaps.extend(others.filter_map(|name| glossary.terrain_code(name)).map(|other| (other, gap)));
        }
        gaps
    }

    /// Whether this terrain, on this tile, would be too near some that it must keep away from.
    pub(super) fn is_too_near(&self, tile: u32, code: u8) -> bool {
        let at = self.point(tile);
        self.gaps(code).into_iter().any(|(other, gap)| {
            let around = Rect::at(at, Point::new(1, 1)).grown(gap.into()).intersection(self.dungeon.bounds());
            let has_other = |near: Point| self.dungeon.terrain.get(self.index(near) as usize) == Some(&other);
            around.points().filter(|&near| near != at).any(has_other)
        })
    }

    /// Runs `lay` while the floor that is too near for this terrain passes for covered.
    pub(super) fn keeping_away(&mut self, code: u8, lay: impl FnOnce(&mut Self)) {
        let barred = self.bare_floor_near(&self.gaps(code));
        barred.iter().for_each(|&tile| self.marks[tile] |= COVERED);
        lay(self);
        barred.iter().for_each(|&tile| self.marks[tile] &= !COVERED);
    }

    fn bare_floor_near(&self, gaps: &[(u8, u8)]) -> Vec<usize> {
        let strengths = self.strengths(gaps);
        let is_bare_floor =
            |tile: usize| self.dungeon.tiles[tile] == Tile::Floor as u8 && !self.has(tile as u32, COVERED);
        (0..strengths.len()).filter(|&tile| strengths[tile] > 0 && is_bare_floor(tile)).collect()
    }

    /// For each tile, whether it is too near for any of this terrain.
    pub(super) fn near_what_is_shunned(&self, codes: impl IntoIterator<Item = Option<u8>>) -> Vec<bool> {
        let gaps = Vec::from_iter(codes.into_iter().flatten().flat_map(|code| self.gaps(code)));
        let mut is_near = Vec::from_iter(self.strengths(&gaps).into_iter().map(|strength| strength > 0));
        is_near.resize(self.marks.len(), false);
        is_near
    }

    /// A layer that is above 0 within each gap of its terrain. It is empty if there is none to keep away from.
    fn strengths(&self, gaps: &[(u8, u8)]) -> Vec<u8> {
        if gaps.is_empty() {
            return Vec::new();
        }
        let mut by_code = [0_u8; 256];
        for &(code, gap) in gaps {
            by_code[usize::from(code)] = by_code[usize::from(code)].max(gap + 1);
        }
        let mut strengths: Vec<u8> = self.dungeon.terrain.iter().map(|&code| by_code[usize::from(code)]).collect();
        spread(&mut strengths, self.dungeon.width as usize);
        strengths
    }
}

/// Carries each tile's strength to the tiles around it, less one for each step, diagonal ones too.
pub(super) fn spread(strengths: &mut [u8], width: usize) {
    // One sweep carries it down and to the right, and the same sweep of the reversed map carries it back.
    for _ in 0..2 {
        for row in (width..strengths.len()).step_by(width) {
            for tile in row + 1..row + width - 1 {
                let above = strengths[tile - width - 1].max(strengths[tile - width]).max(strengths[tile - width + 1]);
                strengths[tile] = strengths[tile].max(above.max(strengths[tile - 1]).saturating_sub(1));
            }
        }
        strengths.reverse();
    }
}
