//! What a tileset's brushes are called, and which brush draws what.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Door, DoorKind, Dungeon, Entity};

use super::brush::{Brush, Brushes};
use crate::key_colours::{KeyColours, usual_colour};
use crate::names::first_match;
use crate::palette::Rgb;
use crate::shown::Shown;

/// The names that stand alone. The rest start with one of [`TABLES`].
pub const SINGLES: [&str; 8] = ["floor", "corridor", "wall", "rock", "shadow", "start", "exit", "unknown"];
pub const TABLES: [&str; 5] = ["door", "lock", "key", "terrain", "entity"];
pub const KEY_COLOURS: [&str; 8] = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "white"];
pub const DOORS: [&str; 4] = ["open", "closed", "locked", "secret"];
/// The way that a door's wall runs.
pub const AXES: [&str; 2] = ["horizontal", "vertical"];
/// A door's tiles, with whether its run starts there and whether it stops there.
pub const PIECES: [(&str, [bool; 2]); 4] =
    [("single", [true, true]), ("first", [true, false]), ("middle", [false, false]), ("last", [false, true])];

/// Whether anything is ever drawn by this name.
pub fn is_known(name: &str) -> bool {
    let is_part = |parts: &[&str]| match parts {
        [] => true,
        [axis] => AXES.contains(axis),
        [axis, piece] => AXES.contains(axis) && PIECES.iter().any(|known| known.0 == *piece),
        _ => false,
    };
    match &name.split('.').collect::<Vec<_>>()[..] {
        [single] => SINGLES.contains(single),
        ["door", kind, parts @ ..] => DOORS.contains(kind) && is_part(parts),
        ["lock", _, parts @ ..] => is_part(parts),
        [table, ..] => ["key", "terrain", "entity"].contains(table),
        [] => false,
    }
}

/// The brushes with this name, or with it and a dot before more.
pub fn under<'a>(brushes: &'a Brushes, stem: &str) -> impl Iterator<Item = (&'a str, &'a Brush)> {
    let from = brushes.range(stem.to_owned()..).map_while(move |(name, brush)| Some((name.strip_prefix(stem)?, brush)));
    from.filter(|(rest, _)| rest.is_empty() || rest.starts_with('.'))
}

/// A door's kind, its key, its axis, and the ends of its run that one tile has.
type DoorPiece<'a> = (u8, Option<&'a str>, usize, [bool; 2]);

/// Finds the brushes for one dungeon, and remembers them.
pub struct Chooser<'a> {
    brushes: &'a Brushes,
    /// The name that each key and its locks are drawn by.
    keys: BTreeMap<&'a str, String>,
    doors: BTreeMap<DoorPiece<'a>, Option<&'a Brush>>,
    entities: BTreeMap<(&'a str, Option<&'a str>), Option<&'a Brush>>,
}

impl<'a> Chooser<'a> {
    pub fn new(brushes: &'a Brushes, dungeon: &'a Dungeon) -> Self {
        Self { brushes, keys: key_names(brushes, dungeon), doors: BTreeMap::new(), entities: BTreeMap::new() }
    }

    fn named(&self, table: &str, name: &str) -> Option<&'a Brush> {
        first_match(name, |name| self.brushes.get(&format!("{table}.{name}")))
    }

    /// The names of what would be drawn by a stand-in, or not at all. An archway or a secret door needs no picture.
    pub fn lacking(&mut self, shown: &Shown<'a>) -> Vec<String> {
        let has_own =
            |key: &str| self.keys.get(key).is_some_and(|name| self.brushes.contains_key(&format!("key.{name}")));
        let entities = shown.entities.iter().filter(|entity| !entity.key().is_some_and(has_own));
        let terrains = shown.terrain_kinds().into_iter().map(|(_, kind)| ("terrain", kind.name.as_str()));
        let kinds: BTreeSet<_> =
            entities.map(|&entity| ("entity", shown.entity_kind(entity))).chain(terrains).collect();
        let kinds = kinds.into_iter().filter(|(table, name)| self.named(table, name).is_none());
        let mut names: BTreeSet<_> = kinds.map(|(table, name)| format!("{table}.{name}")).collect();

        names.extend(["start", "exit"].into_iter().filter(|&name| !self.brushes.contains_key(name)).map(String::from));
        for &door in shown.doors.iter().filter(|door| matches!(door.kind(), DoorKind::Closed | DoorKind::Locked)) {
            if (0..door.tiles().len()).any(|index| self.door(shown, door, index).is_none()) {
                names.insert(format!("door.{}", shown.door_kind(door).name()));
            }
        }
        names.into_iter().collect()
    }

    /// The brush of each kind of terrain. Unknown kinds take the generic ones in turn.
    pub fn terrains(&self, dungeon: &Dungeon) -> Vec<Option<&'a Brush>> {
        let generic = ["terrain.other", "terrain.other2", "terrain.other3"].map(|name| self.brushes.get(name));
        let mut generic = generic.into_iter().flatten().cycle();
        let kinds = dungeon.terrain_kinds().iter();
        kinds
            .map(|kind| self.named("terrain", &kind.name).or_else(|| generic.next()).or(self.brushes.get("unknown")))
            .collect()
    }

    /// The brush of the tile at `index` in a door's run.
    pub fn door(&mut self, shown: &Shown<'a>, door: Door<'a>, index: usize) -> Option<&'a Brush> {
        let (axis, ends) = (usize::from(door.facing().is_horizontal()), [index == 0, index + 1 == door.tiles().len()]);
        let (kind, key) = (shown.door_kind(door), shown.door_key(door));
        *self.doors.entry((kind as u8, key, axis, ends)).or_insert_with(|| {
            let (axis, piece) = (AXES[axis], PIECES.iter().find(|piece| piece.1 == ends)?.0);
            let lock = key.and_then(|key| self.keys.get(key)).map(|key| format!("lock.{key}"));
            let closed = (kind == DoorKind::Locked).then(|| "door.closed".into());
            let stems = [lock, Some(format!("door.{}", kind.name())), closed].into_iter().flatten();
            stems
                .flat_map(|stem| {
                    [format!("{stem}.{axis}.{piece}"), format!("{stem}.{axis}.single"), format!("{stem}.{axis}"), stem]
                })
                .find_map(|name| self.brushes.get(&name))
        })
    }

    pub fn entity(&mut self, shown: &Shown<'a>, entity: Entity<'a>) -> Option<&'a Brush> {
        let id @ (kind, _) = (shown.entity_kind(entity), entity.key());
        if let Some(&brush) = self.entities.get(&id) {
            return brush;
        }
        let key = entity.key().and_then(|key| self.brushes.get(&format!("key.{}", self.keys.get(key)?)));
        let brush = key.or_else(|| self.named("entity", kind)).or(self.brushes.get("unknown"));
        *self.entities.entry(id).or_insert(brush)
    }
}

/// The name that each key is drawn by: its own if the tileset has it, or else the free colour that is nearest to the
/// one that it has in ink. No two keys share a name until the colours run out.
fn key_names<'a>(brushes: &Brushes, dungeon: &'a Dungeon) -> BTreeMap<&'a str, String> {
    let has = |name: &str| ["key", "lock"].iter().any(|table| under(brushes, &format!("{table}.{name}")).count() > 0);
    let mut waiting: Vec<_> = KeyColours::of([dungeon]).iter().collect();
    // `red` has first claim on red, and then `red gate`.
    waiting.sort_by_cached_key(|(key, _)| !has(&key.to_lowercase()));
    let mut names = BTreeMap::new();
    for &(key, _) in &waiting {
        let is_free = |name: &str| names.values().all(|taken| taken != name);
        if let Some(name) = first_match(key, |name| (has(name) && is_free(name)).then(|| name.to_owned())) {
            names.insert(key, name);
        }
    }
    waiting.retain(|(key, _)| !names.contains_key(key));

    let colours = KEY_COLOURS.map(|name| (name, usual_colour(name)));
    let mut free: Vec<_> = colours.into_iter().filter(|it| names.values().all(|taken| taken != it.0)).collect();
    // The closest matches go first, so that `ruby` is red whichever other keys there are.
    let miss = |wanted: Rgb| colours.iter().map(|it| it.1.hue_distance(wanted)).fold(f32::MAX, f32::min);
    waiting.sort_by(|a, b| miss(a.1).total_cmp(&miss(b.1)));
    for (key, wanted) in waiting {
        if free.is_empty() {
            free.extend(colours);
        }
        free.sort_by(|a, b| a.1.hue_distance(wanted).total_cmp(&b.1.hue_distance(wanted)));
        names.insert(key, free.remove(0).0.into());
    }
    names
}
