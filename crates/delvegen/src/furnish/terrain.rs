//! Lays one `[[terrain]]`.

use super::editor::{COVERED, KEPT, TAKEN};
use super::lakes::LakeRule;
use super::{Editor, carpet, stream_ids};
use crate::dice::{Streams, hash, mix, scale};
use crate::dungeon::{Glossary, Name, RoomRecord};
use crate::noise;
use crate::recipe::{Pattern, Terrain};
use crate::rules::{RegionNames, Roles};
use crate::{Dice, Error, Point, Recipe, Rect};

/// Causeways cost a pool some tiles, so its level is raised again, up to this many times in all.
const MAX_POURS: u32 = 4;
/// How far the noise is lowered around a tile that must stay dry, by the square of the distance,
/// so that a shore curves away from a door.
const DRY_GROUND: [u8; 9] = [90, 64, 48, 0, 26, 18, 0, 0, 6];

#[derive(Clone, Debug)]
pub(super) struct TerrainRule {
    code: u8,
    coverage: f64,
    pattern: Pattern,
    scale: f64,
    blocks: bool,
    roles: Roles,
    in_corridors: bool,
    regions: RegionNames,
    /// The purposes that keep it out, each with whether that is in an ordinary room or in a special one.
    kept_out_by: Vec<(Name, bool)>,
    stream: u64,
    /// Only a lake or a river has one.
    lake: Option<LakeRule>,
    choice: Option<Choice>,
}

/// A table's place among those that share its `one_of`.
#[derive(Clone, Copy, Debug)]
struct Choice {
    stream: u64,
    place: u32,
    count: u32,
}

impl Choice {
    fn of(recipe: &Recipe, index: usize) -> Option<Self> {
        let name = recipe.terrain[index].one_of.as_ref()?;
        let is_rival = |table: &&Terrain| {
            table.takes_walls() && table.one_of.as_ref() == Some(name) && recipe.selects(table.levels)
        };
        let [place, count] =
            [&recipe.terrain[..index], &recipe.terrain].map(|it| it.iter().filter(is_rival).count() as u32);
        Some(Self { stream: hash(name), place, count })
    }

    fn is_drawn(self, streams: Streams) -> bool {
        scale(mix(streams.key("terrain choice"), self.stream), self.count) == self.place
    }
}

impl TerrainRule {
    /// The terrain of this level. What has a shape to keep comes first: carpets, then pools.
    pub fn all(recipe: &Recipe, glossary: &mut Glossary) -> Result<Vec<Self>, Error> {
        glossary.add_recipe_terrain()?;
        let streams = stream_ids("terrain", recipe.terrain.iter().map(|terrain| &terrain.name));
        let mut rules = Vec::new();
        for (index, (terrain, stream)) in recipe.terrain.iter().zip(streams).enumerate() {
            let roles = Roles::new(&terrain.roles, &format!("terrain[{index}].roles"), recipe, glossary)?;
            LakeRule::check(&recipe.terrain, index)?;
            if recipe.selects(terrain.levels) && (terrain.coverage > 0.0 || !terrain.has_coverage()) {
                let Terrain { coverage, pattern, scale, blocks, .. } = *terrain;
                let code = glossary.add_terrain(&terrain.name, blocks)?;
                let purposes = recipe.decor.purpose.iter().flat_map(|purpose| [(purpose, true), (purpose, false)]);
                let purposes = purposes.filter(|&(purpose, is_ordinary)| purpose.keeps_out(terrain, is_ordinary));
                let kept_out_by =
                    purposes.map(|(purpose, is_ordinary)| (glossary.name(&purpose.name), is_ordinary)).collect();
                rules.push(Self {
                    code,
                    coverage,
                    pattern,
                    scale,
                    blocks,
                    roles,
                    regions: RegionNames::new(&terrain.regions, glossary),
                    in_corridors: terrain.corridors && !blocks && pattern == Pattern::Noise,
                    kept_out_by,
                    stream,
                    lake: terrain.takes_walls().then(|| LakeRule::new(terrain, glossary)).transpose()?,
                    choice: Choice::of(recipe, index),
                });
            }
        }
        rules.sort_by_key(|rule| (rule.pattern != Pattern::Carpet, !rule.blocks));
        Ok(rules)
    }

    /// Whether the table chooses this room. Every pattern asks this, and a lake or a river nothing more.
    fn selects(&self, room: &RoomRecord) -> bool {
        self.roles.admit(room.role, true) && self.regions.admit(room.region)
    }

    fn may_lie_in(&self, room: &RoomRecord) -> bool {
        let keeps_it_out = |purpose| self.kept_out_by.contains(&(purpose, room.role == Name::NORMAL));
        let is_generated_or_named = room.prefab.is_none() || self.roles.are_given();
        self.selects(room) && is_generated_or_named && !room.purpose.is_some_and(keeps_it_out)
    }

    pub fn takes_walls(&self) -> bool {
        self.lake.is_some()
    }

    fn dice(&self, streams: Streams) -> Dice {
        Dice::new(mix(streams.key("terrain"), self.stream))
    }

    /// Lays a lake or a river, which keeps off the boxes of the `prefabs`.
    pub fn lay_across(&self, editor: &mut Editor<'_>, prefabs: &[Rect], streams: Streams) {
        if let Some(lake) = self.lake.as_ref().filter(|_| self.choice.is_none_or(|choice| choice.is_drawn(streams))) {
            lake.lay(editor, |room| self.selects(room), prefabs, &mut self.dice(streams));
        }
    }

    /// Lays noise or carpets.
    pub fn lay_in_rooms(&self, editor: &mut Editor<'_>, streams: Streams) {
        let mut rooms = Vec::with_capacity(editor.dungeon.rooms.len());
        let all = (0..).zip(&editor.dungeon.rooms);
        rooms.extend(all.filter(|(_, room)| self.may_lie_in(room)).map(|(id, _)| id));
        if self.in_corridors {
            let (first, dungeon) = (editor.first_corridor(), &*editor.dungeon);
            let is_inside = |&room: &u32| self.regions.admit(dungeon.rooms[room as usize].region);
            let passages = (first..).zip(&dungeon.passages).filter(|(_, passage)| passage.rooms.iter().all(is_inside));
            rooms.extend(passages.map(|(site, _)| site));
        }
        let floor: usize = rooms.iter().map(|&room| editor.span(room).len()).sum();
        let wanted = (self.coverage * floor as f64 + 0.5) as i32;
        let mut dice = self.dice(streams);
        editor.keeping_away(self.code, |editor| match self.pattern {
            _ if wanted == 0 => {}
            Pattern::Carpet => carpet::lay(editor, rooms, floor as i32, wanted, self.code, &mut dice),
            _ => self.flood(editor, &rooms, wanted, &mut dice),
        });
    }

    /// Covers the `wanted` tiles where the noise is highest.
    fn flood(&self, editor: &mut Editor<'_>, rooms: &[u32], wanted: i32, dice: &mut Dice) {
        let mut heights =
            noise::heights(editor.dungeon.width as usize, editor.dungeon.height as usize, self.scale, dice);
        if self.blocks {
            lower_around_kept_tiles(editor, &mut heights);
        }
        // Height 0 takes a tile out of the running.
        let unfit = if self.blocks { COVERED | KEPT | TAKEN } else { COVERED };
        let mut tiles_at = [0; 256];
        for &tile in rooms.iter().flat_map(|&room| editor.site(room)) {
            let height = &mut heights[tile as usize];
            *height *= u8::from(!editor.has(tile, unfit));
            tiles_at[usize::from(*height)] += 1;
        }

        let mut missing = wanted;
        let mut chosen = Vec::with_capacity(256);
        for _ in 0..MAX_POURS {
            let (level, mut at_level) = take_highest(&mut tiles_at, missing);
            for &room in rooms {
                chosen.clear();
                for &tile in editor.site(room) {
                    let height = heights[tile as usize];
                    if height >= level && (height > level || at_level > 0) {
                        at_level -= i32::from(height == level);
                        heights[tile as usize] = 0;
                        chosen.push(tile);
                    }
                }
                missing -= editor.pour(room, &chosen, self.code);
            }
            if missing <= 1 + wanted / 50 {
                break;
            }
        }
    }
}

/// Takes the `wanted` highest tiles out of a count of tiles by height. Returns the lowest height
/// taken, and how many were taken at that height.
fn take_highest(tiles_at: &mut [i32; 256], mut wanted: i32) -> (u8, i32) {
    let mut level = u8::MAX;
    while level > 1 && tiles_at[usize::from(level)] < wanted {
        wanted -= std::mem::take(&mut tiles_at[usize::from(level)]);
        level -= 1;
    }
    let taken = wanted.min(tiles_at[usize::from(level)]);
    tiles_at[usize::from(level)] -= taken;
    (level, taken)
}

fn lower_around_kept_tiles(editor: &Editor<'_>, heights: &mut [u8]) {
    let bounds = editor.dungeon.bounds();
    for &tile in editor.kept.iter().filter(|&&tile| editor.dungeon.tiles[tile as usize] == crate::Tile::Floor as u8) {
        let at = editor.point(tile);
        let near = Rect::at(at, Point::new(1, 1)).grown(2).intersection(bounds);
        for y in near.y..near.bottom() {
            let row = &mut heights[editor.index(Point::new(near.x, y)) as usize..];
            for (x, height) in (near.x..near.right()).zip(row) {
                *height = height.saturating_sub(DRY_GROUND[((x - at.x).pow(2) + (y - at.y).pow(2)) as usize]).max(1);
            }
        }
    }
}
