//! Puts tiles on each tile of a level, row by row: a room's own where they are still right, or else learned ones.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use delvegen::{Dice, Point};
use xxhash_rust::xxh64::xxh64;

use super::outline::{Outline, Owner, kind_of};
use super::{Cover, PlacedRoom};
use crate::art::artwork::{Artwork, Stack, Tile};
use crate::art::cells::{FLIPS, Gid};
use crate::art::learn::{Choices, Context, Kind, Lessons, Need, ONWARD, Style};
use crate::art::model::Part;
use crate::art::turn::Turn;
use crate::shown::Shown;

pub(super) struct Filler<'a> {
    art: &'a Artwork,
    lessons: &'a Lessons,
    shown: &'a Shown<'a>,
    rooms: &'a [PlacedRoom],
    known: HashMap<(usize, Need, Context), Rc<Choices>>,
    pub layers: Vec<Vec<Gid>>,
    pub cover: Vec<Cover>,
    pub missing: BTreeMap<String, Point>,
}

impl<'a> Filler<'a> {
    pub fn new(art: &'a Artwork, lessons: &'a Lessons, shown: &'a Shown<'a>, rooms: &'a [PlacedRoom]) -> Self {
        let (layers, cover) = (vec![Vec::new(); art.layers.len()], vec![Cover::None; shown.tiles().len()]);
        Self { art, lessons, shown, rooms, known: HashMap::new(), layers, cover, missing: BTreeMap::new() }
    }

    /// Makes floor of each door that no room has a picture for, so that the tileset's own can be drawn on it.
    pub fn drop_unknown_doors(&mut self, outline: &mut Outline) {
        for door in &self.shown.doors {
            let is_own = |at: Point| self.owner(outline, at).is_some_and(|owner| owner.is_true);
            let tiles: Vec<Point> = door.tiles().filter(|&at| outline.kinds.get(at) == Kind::Door).collect();
            // Part of a wider picture is no door.
            let is_cut = tiles.iter().flat_map(|at| at.neighbours()).any(|near| {
                let owner = self.owner(outline, near).filter(|owner| owner.part == Part::Door && !owner.is_true);
                owner.is_some() && outline.kinds.get(near) == Kind::Wall
            });
            if tiles.iter().all(|&at| is_own(at)) && !is_cut {
                continue;
            }
            let is_known = tiles.iter().all(|&at| !self.choices(Need::Kind(Kind::Door), outline, at).stacks.is_empty());
            for &at in &tiles {
                outline.kinds.set(at, if is_known { Kind::Door } else { Kind::Floor });
                let owner = self.shown.dungeon.index(at).and_then(|index| outline.owners[index].as_mut());
                owner.into_iter().for_each(|owner| owner.is_true = false);
            }
            if !is_known && !self.lessons.reading.door_tiles.is_empty() {
                let wall = if door.facing().is_horizontal() { "an east or west" } else { "a north or south" };
                let piece = format!("a door {} wide in {wall} wall (see corridors.width)", tiles.len());
                self.missing.entry(piece).or_insert(door.bounds().corner());
            }
        }
    }

    /// With `learns` false, tiles that belong to no room's art are left alone.
    pub fn paint(&mut self, outline: &Outline, secrets: &BTreeSet<Point>, learns: bool) {
        for (index, at) in self.shown.dungeon.bounds().points().enumerate() {
            let (kind, owner) = (outline.kinds.get(at), outline.owners[index]);
            if !learns && !owner.is_some_and(Owner::is_in_room) {
                // A named tileset paints the rock, under whatever reaches out from a room.
                if let Some(owner) = owner.filter(|_| !kind.is_open()) {
                    self.put_own(at, owner, |_| true);
                }
                continue;
            }
            self.cover[index] = if kind == Kind::Door { Cover::Door } else { Cover::Plain };
            match owner.filter(|owner| owner.is_true && owner.part != Part::Beyond && !secrets.contains(&at)) {
                Some(owner) if owner.part == Part::Taken => {
                    self.cover[index] = Cover::Furnished(owner.room);
                    self.put_own(at, owner, |_| true);
                }
                Some(owner) if self.still_suits(outline, at, owner) => self.put_own(at, owner, |_| true),
                Some(owner) if kind == Kind::Floor => {
                    let is_ground = &self.lessons.reading.is_ground[self.rooms[owner.room as usize].drawn];
                    self.put_own(at, owner, |tile| is_ground[usize::from(tile.layer)]);
                    self.put_learned(Need::Kind(kind), outline, at);
                }
                _ => {
                    if let Some(material) = self.material(outline, at).filter(|_| kind.is_open()) {
                        self.put_learned(Need::Ground(material), outline, at);
                    }
                    self.put_learned(Need::Ornament(kind), outline, at);
                    self.put_learned(Need::Kind(kind), outline, at);
                    if let Some(owner) = owner.filter(|owner| owner.part == Part::Beyond && kind == Kind::Outside) {
                        self.put_own(at, owner, |_| true);
                    }
                }
            }
        }
    }

    /// Paints the rooms' own tiles over a tileset that draws the whole level, walls and doors too.
    pub fn paint_all_but(&mut self, redrawn: &BTreeSet<Gid>, outline: &Outline, secrets: &BTreeSet<Point>) {
        for (index, at) in self.shown.dungeon.bounds().points().enumerate() {
            let Some(owner) = outline.owners[index].filter(|_| !secrets.contains(&at)) else { continue };
            let was_open = matches!(owner.part, Part::Floor | Part::Taken | Part::Door);
            if was_open == kind_of(self.shown, at).is_open() {
                self.put_own(at, owner, |tile| !redrawn.contains(&(tile.gid & !FLIPS)));
                if owner.part == Part::Taken {
                    self.cover[index] = Cover::Furnished(owner.room);
                }
            }
        }
    }

    fn owner(&self, outline: &Outline, at: Point) -> Option<Owner> {
        outline.owners[self.shown.dungeon.index(at)?]
    }

    /// Whether a room's own tiles can stay. They do unless a door near them was walled up or cut, and they were drawn
    /// for that, as a door's frame is. The art around a room gives way to whatever the level puts near it.
    fn still_suits(&mut self, outline: &Outline, at: Point, owner: Owner) -> bool {
        let is_changed = |near: Point| {
            let other = self.owner(outline, near).filter(|other| other.room == owner.room);
            let is_changed_in_room = other.is_some_and(|other| other.is_in_room() && !other.is_true);
            let is_as_drawn = other.is_some_and(|other| other.is_true) || outline.kinds.get(near) == Kind::Outside;
            is_changed_in_room || !owner.is_in_room() && !is_as_drawn
        };
        let (lessons, kind, room) = (self.lessons, outline.kinds.get(at), self.rooms[owner.room as usize]);
        if kind == Kind::Door || !lessons.window.offsets.iter().any(|&offset| is_changed(at + room.turn.step(offset))) {
            return true;
        }
        let choices = self.choices(Need::Kind(kind), outline, at);
        let style = &lessons.styles[self.style(outline, at)];
        let stacks = || choices.stacks.iter().map(|&(stack, _)| &style.stacks[stack]);
        let own = &self.art.stacks[self.art.rooms[room.drawn].stack(owner.source)];
        let is_fitting = |&tile: &Tile| {
            let is_ground = kind.is_open() && lessons.reading.is_ground[room.drawn][usize::from(tile.layer)];
            is_ground || style.habits.is_ornament(tile) || stacks().any(|tiles| tiles.contains(&tile))
        };
        let has_layers = |tiles: &[Tile]| tiles.iter().all(|tile| own.iter().any(|own| own.layer == tile.layer));
        // With no example of the piece that is needed, the artist's own choice is the better guess.
        let context = self.context(outline, at);
        let is_guess = kind == Kind::Wall && !choices.contexts.iter().any(|&example| context.is_same_wall(example));
        is_guess || choices.stacks.is_empty() || own.iter().all(is_fitting) && stacks().any(has_layers)
    }

    fn put_own(&mut self, at: Point, owner: Owner, is_wanted: impl Fn(Tile) -> bool) {
        let (art, room) = (self.art, self.rooms[owner.room as usize]);
        for &tile in art.stacks[art.rooms[room.drawn].stack(owner.source)].iter().filter(|&&tile| is_wanted(tile)) {
            self.put(at, Tile { gid: room.turn.gid(tile.gid), ..tile });
        }
    }

    fn put(&mut self, at: Point, tile: Tile) {
        if let Some(index) = self.shown.dungeon.index(at) {
            let layer = &mut self.layers[usize::from(tile.layer)];
            layer.resize(self.cover.len(), 0);
            layer[index] = tile.gid;
        }
    }

    /// Within a room that was turned, what is learned turns too.
    fn turn(&self, outline: &Outline, at: Point) -> Turn {
        let owner = self.owner(outline, at).filter(|owner| owner.is_in_room());
        owner.map(|owner| self.rooms[owner.room as usize].turn).unwrap_or_default()
    }

    /// The index of the style to draw a tile in: a room is mended in its own.
    fn style(&self, outline: &Outline, at: Point) -> usize {
        let owner = self.owner(outline, at).filter(|owner| owner.is_in_room());
        owner.map_or(0, |owner| self.lessons.style_of[self.rooms[owner.room as usize].drawn])
    }

    fn context(&self, outline: &Outline, at: Point) -> Context {
        let turn = self.turn(outline, at);
        self.lessons.window.context(|offset| outline.kinds.get(at + turn.step(offset)))
    }

    fn choices(&mut self, need: Need, outline: &Outline, at: Point) -> Rc<Choices> {
        let (lessons, style, context) = (self.lessons, self.style(outline, at), self.context(outline, at));
        let choose = || Rc::new(lessons.styles[style].choices(&lessons.window, need, context));
        Rc::clone(self.known.entry((style, need, context)).or_insert_with(choose))
    }

    fn put_learned(&mut self, need: Need, outline: &Outline, at: Point) {
        let (style, choices) = (&self.lessons.styles[self.style(outline, at)], self.choices(need, outline, at));
        if need == Need::Kind(Kind::Wall) {
            let context = self.context(outline, at);
            if !choices.contexts.iter().any(|&example| context.is_same_wall(example))
                && let Some(sides) = context.open_sides()
            {
                self.missing.entry(format!("wall with floor to its {sides}")).or_insert(at);
            }
        }
        let stack = match choices.stacks[..] {
            [] => return,
            [(only, _)] => only,
            _ => self.choose(style, &choices.stacks, at, need),
        };
        let turn = self.turn(outline, at);
        style.stacks[stack].iter().for_each(|&tile| self.put(at, Tile { gid: turn.gid(tile.gid), ..tile }));
    }

    /// By how often each was drawn, among those that best carry on a pattern from the left and from above.
    fn choose(&self, style: &Style, stacks: &[(Stack, u32)], at: Point, need: Need) -> Stack {
        let mut wanted = Vec::new();
        for (way, followers) in ONWARD.iter().zip(&style.followers).filter(|(_, followers)| !followers.is_empty()) {
            let Some(before) = self.shown.dungeon.index(at - way.step()) else { continue };
            let tiles = (0..=u8::MAX)
                .zip(&self.layers)
                .filter_map(|(layer, gids)| Some(Tile { layer, gid: *gids.get(before)? }));
            wanted.extend(tiles.filter_map(|tile| followers.get(&tile)));
        }
        let score = |stack: Stack| wanted.iter().filter(|tile| style.stacks[stack].contains(tile)).count();
        let best = stacks.iter().map(|&(stack, _)| score(stack)).max().unwrap_or(0);
        let weights = stacks.iter().map(|&(stack, count)| if score(stack) == best { count.into() } else { 0.0 });
        let purpose = match need {
            Need::Kind(_) => 0,
            Need::Ground(_) => 1,
            Need::Ornament(_) => 2,
        };
        stacks[self.dice(at, purpose).weighted(weights).unwrap_or(0)].0
    }

    /// What a generated room is paved with. Corridors, and rooms of the artist's, have the commonest.
    fn material(&self, outline: &Outline, at: Point) -> Option<u32> {
        let materials = &self.lessons.styles[self.style(outline, at)].materials;
        let room = self.shown.dungeon.room_at(at).filter(|_| materials.len() > 1);
        let areas = materials.iter().map(|&(_, area)| f64::from(area));
        let index = room.and_then(|room| self.dice(room.anchor(), 3).weighted(areas));
        materials.get(index.unwrap_or(0)).map(|&(material, _)| material)
    }

    /// Each tile has its own rolls, so that opening a door repaints nothing else. A handout's tell nothing of the seed.
    fn dice(&self, at: Point, purpose: i32) -> Dice {
        let at = self.shown.place(at);
        let level = self.shown.dungeon.recipe().level as i32;
        Dice::new(xxh64(
            [at.x, at.y, level, purpose].map(i32::to_le_bytes).as_flattened(),
            self.shown.seed().unwrap_or(0),
        ))
    }
}
