//! Which of a tileset's brushes draws what.

use std::collections::{BTreeMap, BTreeSet};

use delvegen::{Direction, Door, DoorKind, Dungeon, Entity, Point, Way};

use super::brush::{Brush, Brushes};
use super::names::{AXES, KEY_COLOURS, PIECES, parts_name, under};
use super::themes::Theme;
use crate::key_colours::{KeyColours, usual_colour};
use crate::keys::{KeySign, Sort};
use crate::names::first_match;
use crate::palette::Rgb;
use crate::shown::{Shown, WarpEnd};
use crate::styles::{DoorStyle, WarpLook};

/// All that the picture of one tile of a door depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct DoorPiece<'a> {
    /// The tileset's name for its theme.
    theme: Option<&'a str>,
    kind: &'static str,
    key: Option<KeySign<'a>>,
    style: Option<&'a str>,
    /// `ledge` or `barred`, and its direction.
    directed: Option<(&'static str, Direction)>,
    axis: &'static str,
    /// Whether the door's run starts here, and whether it stops here.
    ends: [bool; 2],
}

/// The brush of a door's tile, and whether it shows the door's direction.
type DoorBrush<'a> = Option<(&'a Brush, bool)>;

/// An entity's kind, and the way that it looks.
type Facing<'a> = (&'a str, Option<Direction>);

/// Finds the brushes for one dungeon, and remembers them.
pub struct Chooser<'a> {
    brushes: &'a Brushes,
    /// The name that each key and its locks are drawn by.
    keys: BTreeMap<&'a str, String>,
    /// The tileset's name for each of the map's themes, by its index.
    themes: BTreeMap<u32, Option<&'a str>>,
    doors: BTreeMap<DoorPiece<'a>, DoorBrush<'a>>,
    entities: BTreeMap<(Facing<'a>, Option<&'a str>), Option<&'a Brush>>,
    parts: BTreeMap<(Facing<'a>, Point), Option<&'a [i16]>>,
}

impl<'a> Chooser<'a> {
    pub fn new(brushes: &'a Brushes, dungeon: &'a Dungeon) -> Self {
        Self {
            brushes,
            keys: key_names(brushes, dungeon),
            themes: BTreeMap::new(),
            doors: BTreeMap::new(),
            entities: BTreeMap::new(),
            parts: BTreeMap::new(),
        }
    }

    fn named(&self, table: &str, name: &str) -> Option<&'a Brush> {
        first_match(name, |name| self.brushes.get(&format!("{table}.{name}")))
    }

    /// The same, in the version for a key's colour or a warp's number if there is one.
    fn version(&self, table: &str, name: &str, version: &str) -> Option<&'a Brush> {
        first_match(name, |name| self.first([format!("{table}.{name}.{version}"), format!("{table}.{name}")]))
    }

    fn first(&self, names: impl IntoIterator<Item = String>) -> Option<&'a Brush> {
        names.into_iter().find_map(|name| self.brushes.get(&name))
    }

    fn key_name(&self, key: &str) -> &str {
        self.keys.get(key).map_or("", String::as_str)
    }

    /// The names of what would be drawn by a stand-in, or not at all. An archway or a secret door needs no picture.
    pub fn lacking(&mut self, shown: &Shown<'a>) -> Vec<String> {
        let has_own = |key| self.own_key(shown.key(key)).is_some();
        let entities = shown.entities.iter().filter(|entity| !entity.key().is_some_and(has_own));
        let terrains = shown.terrain_kinds().into_iter().map(|(_, kind)| ("terrain", kind.name.as_str()));
        let kinds: BTreeSet<_> =
            entities.map(|&entity| ("entity", shown.entity_kind(entity))).chain(terrains).collect();
        let kinds = kinds.into_iter().filter(|(table, name)| self.named(table, name).is_none());
        let mut names: BTreeSet<_> = kinds.map(|(table, name)| format!("{table}.{name}")).collect();

        names.extend(["start", "exit"].into_iter().filter(|&name| !self.brushes.contains_key(name)).map(String::from));
        let warps = shown.warps.iter().filter(|end| self.own_warp(end).is_none());
        names.extend(warps.map(|end| format!("warp.{}", end.look.name())));
        for &door in shown.doors.iter().filter(|door| door.kind() != DoorKind::Secret) {
            let is_shut = door.kind() != DoorKind::Open;
            if is_shut && (0..door.tiles().len()).any(|index| self.door(shown, door, index).is_none()) {
                names.insert(format!("door.{}", shown.door_kind(door).name()));
            }
            let style = shown.drawn_style(door).filter(|style| self.style(style).is_none());
            names.extend(style.map(|style| format!("style.{style}")));
            let way = self.unshown_way(shown, door).filter(|_| self.arrow(shown, door).is_none());
            names.extend(way.map(|(way, _)| format!("arrow.{}", way.name())));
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
        self.door_brush(shown, door, index).map(|(brush, _)| brush)
    }

    fn door_brush(&mut self, shown: &Shown<'a>, door: Door<'a>, index: usize) -> DoorBrush<'a> {
        let kind = shown.door_kind(door);
        // Any other style would give a secret door away.
        let suits = |style: &&str| kind != DoorKind::Secret || DoorStyle::of(style) == Some(DoorStyle::Cracked);
        let piece = DoorPiece {
            theme: self.theme_at(shown, door.bounds().corner()),
            kind: kind.name(),
            key: shown.door_key(door).map(|key| shown.key(key)),
            style: shown.drawn_style(door).filter(suits),
            directed: match (kind, shown.door_way(door)) {
                (DoorKind::Open, Some((Way::OneWay, toward))) => Some(("ledge", toward)),
                (DoorKind::Open | DoorKind::Closed, Some((Way::Shortcut, toward))) => Some(("barred", toward)),
                _ => None,
            },
            axis: AXES[usize::from(door.facing().is_horizontal())],
            ends: [index == 0, index + 1 == door.tiles().len()],
        };
        if let Some(&brush) = self.doors.get(&piece) {
            return brush;
        }
        let brush = self.find_door(piece);
        *self.doors.entry(piece).or_insert(brush)
    }

    fn theme_at(&mut self, shown: &Shown<'a>, at: Point) -> Option<&'a str> {
        let themes = shown.themes();
        let index = themes.layer()[shown.dungeon.index(at)?];
        *self.themes.entry(index).or_insert_with(|| Theme::find(self.brushes, &themes.names()[index as usize]).name)
    }

    fn find_door(&self, DoorPiece { theme, kind, key, style, directed, axis, ends }: DoorPiece<'a>) -> DoorBrush<'a> {
        let piece = PIECES.iter().find(|piece| piece.1 == ends)?.0;
        let unthemed = |stem: String, way: &str| {
            self.first([format!("{stem}.{way}.{piece}"), format!("{stem}.{way}.single"), format!("{stem}.{way}"), stem])
        };
        let part = |stem: String, way: &str| {
            theme.and_then(|theme| unthemed(format!("theme.{theme}.{stem}"), way)).or_else(|| unthemed(stem, way))
        };
        let colour = key.map(|key| self.key_name(key.name));
        let lock = || part(format!("lock.{}", colour?), axis);
        let own_lock = || lock().filter(|_| colour.is_some_and(|name| !KEY_COLOURS.contains(&name)));
        let gate = || self.style(DoorStyle::Portcullis.name()).filter(|_| key.is_some_and(KeySign::is_switch));
        let styled = || {
            let stem = style.and_then(|style| self.style(style)).or_else(gate)?;
            colour.and_then(|colour| part(format!("{stem}.{colour}"), axis)).or_else(|| part(stem, axis))
        };
        let plain =
            || part(format!("door.{kind}"), axis).or_else(|| key.and_then(|_| part("door.closed".into(), axis)));
        let special = own_lock().or_else(styled).or_else(lock).map(|brush| (brush, false));
        let pointing =
            || directed.and_then(|(name, toward)| Some((part(format!("door.{name}"), toward.name())?, true)));
        special.or_else(pointing).or_else(|| Some((plain()?, false)))
    }

    /// What the names of a style's brushes start with.
    fn style(&self, style: &str) -> Option<String> {
        let stem = |name: &str| Some(format!("style.{name}")).filter(|stem| under(self.brushes, stem).next().is_some());
        first_match(style, stem).or_else(|| stem(DoorStyle::of(style)?.name()))
    }

    /// A door's way, unless its own picture shows that, or it is secret.
    fn unshown_way(&mut self, shown: &Shown<'a>, door: Door<'a>) -> Option<(Way, Direction)> {
        let way = shown.door_way(door).filter(|_| door.kind() != DoorKind::Secret)?;
        (!self.door_brush(shown, door, 0).is_some_and(|(_, is_directed)| is_directed)).then_some(way)
    }

    /// The arrow to draw over a door.
    pub fn arrow(&mut self, shown: &Shown<'a>, door: Door<'a>) -> Option<&'a Brush> {
        let (way, toward) = self.unshown_way(shown, door)?;
        self.version("arrow", way.name(), toward.name())
    }

    pub fn warp(&self, end: &WarpEnd<'a>) -> Option<&'a Brush> {
        self.own_warp(end).or(self.brushes.get("unknown"))
    }

    fn own_warp(&self, end: &WarpEnd<'a>) -> Option<&'a Brush> {
        let number = end.number().map_or(String::new(), |number| number.to_string());
        let style = end.part_of.and_then(|(warp, _)| warp.style());
        let far_end = matches!(end.look, WarpLook::Arrival | WarpLook::Dormant).then(|| end.look.name());
        let names = [far_end, style, Some(end.look.name()), Some(WarpLook::Pad.name())];
        names.into_iter().flatten().find_map(|name| self.version("warp", name, &number))
    }

    /// The padlock to draw over a warp or an artist's door that takes this key.
    pub fn padlock(&self, key: &str) -> Option<&'a Brush> {
        self.first([format!("padlock.{}", self.key_name(key)), "padlock".into()])
    }

    pub fn entity(&mut self, shown: &Shown<'a>, entity: Entity<'a>) -> Option<&'a Brush> {
        let id @ ((kind, facing), key) = ((shown.entity_kind(entity), entity.facing()), entity.key());
        if let Some(&brush) = self.entities.get(&id) {
            return brush;
        }
        let key = key.map(|key| shown.key(key)).and_then(|key| self.own_key(key).or_else(|| self.stand_in(key)));
        let faced = || self.version("entity", kind, facing?.name());
        let brush = key.or_else(faced).or_else(|| self.named("entity", kind)).or(self.brushes.get("unknown"));
        *self.entities.entry(id).or_insert(brush)
    }

    /// A tile for each that a large entity covers, row by row, if its kind has a picture of that size.
    pub fn parts(&mut self, shown: &Shown<'a>, entity: Entity<'a>) -> Option<&'a [i16]> {
        let id @ ((kind, facing), size) = ((shown.entity_kind(entity), entity.facing()), entity.size());
        let (brushes, count) = (self.brushes, (size.x * size.y) as usize);
        let find = || {
            let stem = first_match(kind, |name| Some(format!("entity.{name}")).filter(|it| brushes.contains_key(it)))?;
            let facings = [facing, None, facing.or(Some(Direction::South)), facing.or(Some(Direction::East))];
            let brush = facings.into_iter().find_map(|way| brushes.get(&format!("{stem}{}", parts_name(way, size))))?;
            brush.choices.first().map(Vec::as_slice).filter(|tiles| tiles.len() == count)
        };
        if count > 1 { *self.parts.entry(id).or_insert_with(find) } else { None }
    }

    /// The picture that the tileset has for this key by name, or else for its sort.
    fn own_key(&self, key: KeySign<'a>) -> Option<&'a Brush> {
        let name = self.key_name(key.name);
        let by_name = self.brushes.get(&format!("key.{name}"));
        let of_kind = |kind: &str| self.first([format!("entity.{kind}.{name}"), format!("entity.{kind}")]);
        by_name.filter(|_| !KEY_COLOURS.contains(&name)).or_else(|| match key.sort {
            Sort::Key => by_name,
            Sort::SmallKey => of_kind("small_key").or(by_name),
            Sort::BigKey => of_kind("big_key").or(by_name),
            Sort::Item(kind) | Sort::Switch(kind) => self.version("entity", kind, name),
        })
    }

    fn stand_in(&self, key: KeySign<'a>) -> Option<&'a Brush> {
        let (name, kind) = (self.key_name(key.name), if key.is_switch() { "lever" } else { "item" });
        let generic = matches!(key.sort, Sort::Item(_) | Sort::Switch(_)).then(|| self.version("entity", kind, name));
        generic.flatten().or_else(|| self.brushes.get(&format!("key.{name}")))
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
