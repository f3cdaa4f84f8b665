//! The floors that each room of a graph may have: a prefab, or a size and shape with wall enough for its doors.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use index_vec::IndexVec;

use super::bounds::Bounds;
use super::cells::{Cellular, Need};
use super::named::{NamedGraph, START};
use super::prefabs::Picked;
use super::sizes::{SizeRule, Sizing, common_size, size_key};
use super::variant::Variant;
use crate::ids::{PrefabId, RoomId, StampId};
use crate::layout::snap::Kit;
use crate::mission::Mission;
use crate::recipe::limits;
use crate::room_graph::RoomGraph;
use crate::rooms::{PrefabList, Walls};
use crate::rules::{Role, Rules};
use crate::{Brief, Dice, Error, Point, Rect};

/// A room with a crossing is sized as one with this many doors is.
pub(super) const CROSSING_DOORS: usize = 4;

/// The rooms of one level.
#[derive(Clone, Copy)]
pub(super) struct Rooms<'a> {
    pub mission: &'a Mission,
    /// The links that are drawn.
    pub graph: &'a RoomGraph,
    /// The graph's own room for each of them, but for the special rooms that are added, which come last.
    pub sources: &'a IndexVec<RoomId, RoomId>,
}

impl Rooms<'_> {
    pub fn source(self, room: RoomId) -> Option<RoomId> {
        self.sources.get(room).copied()
    }
}

pub(super) struct Floors {
    /// For each room of the graph: its sizes, and its node's prefabs.
    sizes: IndexVec<RoomId, SizeRule>,
    prefabs: IndexVec<RoomId, PrefabList>,
    /// For the special rooms that are added.
    usual: SizeRule,
    /// For the `[[special]]` tables that have a size, by their index in the recipe.
    of_roles: BTreeMap<usize, SizeRule>,
    stamps: Arc<Stamps>,
}

/// The recipe's prefabs as floors, which its graphs share.
pub(super) struct Stamps {
    variants: IndexVec<StampId, (Variant, Doors)>,
    /// The best of each prefab's orientations, and the size of its floor.
    by_prefab: IndexVec<PrefabId, (Doors, Point)>,
    /// With `cell_size`.
    cells: Option<Cellular>,
    /// Where rooms snap together.
    kit: Option<Arc<Kit>>,
    /// The most links that a prefab of the pool can have, if they snap together and all rooms are prefabs.
    pool_doors: Option<usize>,
}

/// How many links a floor can have.
#[derive(Clone, Copy, Default)]
pub(super) struct Doors {
    pub most: usize,
    /// This many can surely all have corridors at once.
    pub sure: usize,
}

impl Doors {
    fn best(self, other: Self) -> Self {
        Self { most: self.most.max(other.most), sure: self.sure.max(other.sure) }
    }
}

impl Stamps {
    pub fn new(rules: &Rules, cells: Option<Cellular>, kit: Option<Arc<Kit>>) -> Self {
        let prefabs = &rules.prefabs;
        let with_doors = |id: StampId| {
            let variant = Variant::prefab(id, rules);
            let most = variant.ports.chunk_by(|a, b| a.mark == b.mark).count().min(prefabs.stamps[id].most_doors());
            let counts: Vec<usize> = (1..=most).collect();
            let sure = counts.partition_point(|&count| variant.rays(count, [true; 4], rules).is_some());
            (variant, Doors { most, sure })
        };
        let stamps: IndexVec<StampId, _> = prefabs.stamps.indices().filter(|_| kit.is_none()).map(with_doors).collect();
        let snapped = |prefab| kit.as_ref().map(|kit| kit.doors(prefab) as usize);
        let best = |prefab| match cells.as_ref().map(|cells| cells.slots(prefab)).or(snapped(prefab)) {
            Some(most) => Doors { most, sure: most },
            None => prefabs.orientations(prefab).map(|(id, _)| stamps[id].1).fold(Doors::default(), Doors::best),
        };
        let by_prefab = prefabs.ids().map(|prefab| (best(prefab), prefabs.upright(prefab).size)).collect();
        let pool_doors = rules.pool.iter().filter(|_| rules.only_prefabs).filter_map(|&prefab| snapped(prefab)).max();
        Self { variants: stamps, by_prefab, cells, kit, pool_doors }
    }
}

impl Floors {
    /// Refuses a room that cannot have all its doors.
    pub fn new(named: &NamedGraph, sizing: &Sizing, stamps: Arc<Stamps>, rules: &Rules) -> Result<Self, Error> {
        let of_role = |role: &Role| Some((role.index, sizing.rule_of(role.sizes.clone()?, true)));
        let of_roles = rules.roles.iter().filter(|_| stamps.cells.is_none()).filter_map(of_role).collect();
        let mut floors =
            Self { sizes: IndexVec::new(), prefabs: IndexVec::new(), usual: sizing.usual()?, of_roles, stamps };
        let common = common_size(named);
        for room in named.graph.rooms() {
            let names = named.node(room).map_or(&[][..], |node| &node.prefabs);
            let own = rules.prefabs.named(names, &named.node_key(room, "prefabs"))?;
            let is_given_start = room == START && own.is_empty() && !rules.start.is_empty();
            floors.prefabs.push(if is_given_start { rules.start.clone() } else { own });
            floors.sizes.push(sizing.of(room, named, common)?);
            let most = floors.doors(Some(room), None).most;
            if is_given_start && most < named.door_count(room) {
                return Err(too_few_marks(
                    room,
                    most,
                    "the start's prefabs have at most",
                    rules.start_key.clone(),
                    named,
                ));
            } else if let Some(cells) = floors.cells() {
                cells.check_room(named, room, floors.sizes[room].least_side, most)?;
            } else if most < named.door_count(room) && rules.only_prefabs && floors.prefabs[room].is_empty() {
                return Err(too_few_marks(
                    room,
                    most,
                    "the pool's prefabs have at most",
                    "rooms.prefabs".into(),
                    named,
                ));
            } else if most < named.door_count(room) {
                return Err(too_many_links(room, most, named, sizing).with_keys(rules.walls.keys()));
            }
        }
        Ok(floors)
    }

    pub fn cells(&self) -> Option<&Cellular> {
        self.stamps.cells.as_ref()
    }

    pub fn kit(&self) -> Option<&Kit> {
        self.stamps.kit.as_deref()
    }

    /// The sizes of a room of the graph, or else of an added one, in this role.
    pub fn size_rule(&self, room: Option<RoomId>, role: Option<&Role>) -> &SizeRule {
        let of_role = role.and_then(|role| self.of_roles.get(&role.index));
        of_role.unwrap_or(room.map_or(&self.usual, |room| &self.sizes[room]))
    }

    /// The prefabs that a room must be drawn from, or none if it need not be a prefab.
    pub fn required<'a>(&'a self, room: Option<RoomId>, role: Option<&'a Role>) -> Option<Cow<'a, PrefabList>> {
        let own = room.map_or(PrefabList::EMPTY, |room| &self.prefabs[room]);
        let of_role = role.map_or(PrefabList::EMPTY, |role| &role.prefabs);
        match (own.is_empty(), of_role.is_empty()) {
            (true, true) => None,
            (false, true) => Some(Cow::Borrowed(own)),
            (true, false) => Some(Cow::Borrowed(of_role)),
            (false, false) => Some(Cow::Owned(own.only(|prefab| of_role.contains(&prefab)))),
        }
    }

    /// The links that a prefab can have, in the best of its orientations.
    pub fn doors_of(&self, prefab: PrefabId) -> Doors {
        self.stamps.by_prefab[prefab].0
    }

    /// The links that a room of the graph, or else an added one, can have in this role.
    pub fn doors(&self, room: Option<RoomId>, role: Option<&Role>) -> Doors {
        let most =
            if self.cells().is_some() { limits::GRAPH_ROOM_LINKS } else { self.size_rule(room, role).most_links };
        let most = self.stamps.pool_doors.unwrap_or(most);
        self.required(room, role).map_or(Doors { most, sure: most }, |list| {
            list.iter().map(|&prefab| self.stamps.by_prefab[prefab].0).fold(Doors::default(), Doors::best)
        })
    }

    /// Refuses a start that is pinned so near the map's edges that its room's other walls cannot hold its doors.
    pub fn check_start(
        &self,
        named: &NamedGraph,
        bounds: Bounds,
        role: Option<&Role>,
        rules: &Rules,
    ) -> Result<(), Error> {
        let (room, width, wall) = (START, rules.width, rules.walls.most());
        let (Some(start), Some(margins), None) = (bounds.start, bounds.margins(), self.required(Some(room), role))
        else {
            return Ok(());
        };
        let walls = margins.iter().filter(|&&margin| margin >= width + wall).count() as i32;
        let (name, links) = (&named.names[room], named.door_count(room));
        let most = walls * ((self.sizes[room].sizes.longest + wall) / (width + wall));
        if links <= most as usize {
            return Ok(());
        }
        let message = format!(
            "{name:?} has {links} links, but at {start} only {walls} of its walls face into the map, and they hold {most} doors"
        );
        Err(Error::no_fit(["start".into(), size_key(room, named)], message)
            .with_help("move the start away from the map's edges, or allow that room a larger size"))
    }

    /// Refuses a map that the smallest floors would not fit, with a wall between them.
    pub fn check_space(&self, named: &NamedGraph, map: Point, walls: Walls) -> Result<(), Error> {
        let smallest = |room: RoomId| {
            let sizes = self.prefabs[room].iter().map(|&prefab| self.stamps.by_prefab[prefab].1);
            sizes.min_by_key(|size| size.x * size.y).unwrap_or(self.sizes[room].sizes.smallest)
        };
        let inside = Rect::at(Point::default(), map - walls.border() * 2);
        let is_too_large = |size: Point| !inside.holds(size) && !inside.holds(size.transposed());
        let tiles: i64 = named
            .graph
            .rooms()
            .map(smallest)
            .map(|size| i64::from(size.x + walls.gap.x) * i64::from(size.y + walls.gap.y))
            .sum();
        let what = match named.graph.rooms().find(|&room| is_too_large(smallest(room))) {
            Some(room) => format!("{:?} does", named.names[room]),
            None if tiles > i64::from(map.x) * i64::from(map.y) => {
                format!("the graph's {} rooms do", named.names.len())
            }
            None => return Ok(()),
        };
        let map = match [map.x, map.y].map(|side| (side < *limits::MAP_SIDE.end() as i32).then_some(side)) {
            [Some(width), None] => format!("map that is {width} wide"),
            [None, Some(height)] => format!("map that is {height} high"),
            _ => format!("{} x {} map", map.x, map.y),
        };
        Err(Error::no_fit(["width", "height", "rooms.size"], format!("{what} not fit a {map}"))
            .with_keys(walls.keys())
            .with_help("leave out width and height, or use smaller rooms"))
    }

    /// The floors that each room of a mission may have. `shrink`, from 0 to 1, makes them smaller.
    pub fn choose(
        &self,
        rooms: Rooms<'_>,
        picked: &Picked,
        brief: &Brief<'_>,
        bounds: Bounds,
        shrink: f64,
        dice: &mut Dice,
    ) -> IndexVec<RoomId, Vec<Cow<'_, Variant>>> {
        let Rooms { mission, graph, .. } = rooms;
        let (rules, links) = (brief.rules, |room: RoomId| graph.links(room).len());
        let (crossings, mut variants) = (rooms.mission.crossing_rooms(), graph.per_room(Vec::new()));
        for &(room, prefab) in &picked.prefabs {
            let needed = self.stamps.by_prefab[prefab].0.sure.min(links(room));
            let orientations = rules.prefabs.orientations(prefab).map(|(id, _)| &self.stamps.variants[id]);
            let able = orientations.filter(|(_, doors)| doors.sure >= needed && doors.most >= links(room));
            variants[room].extend(able.map(|(variant, _)| Cow::Borrowed(variant)));
        }

        let near = self.size_rule(Some(START), None).sizes.longest + 2 * (rules.width + rules.walls.most() - 1);
        let is_cornered = bounds.margins().is_some_and(|margins| margins.iter().any(|&margin| margin < near));
        let mut sizes = Vec::new();
        for room in graph.rooms().filter(|&room| variants[room].is_empty()) {
            // In a corner of the map, two walls must hold all the doors.
            let doors = links(room) * if room == mission.start && is_cornered { 2 } else { 1 };
            let rule =
                self.size_rule(rooms.source(room), mission.room(room).special.map(|special| brief.role(special)));
            let doors = if crossings.contains(&room) { doors.max(CROSSING_DOORS.min(rule.most_links)) } else { doors };
            sizes.push((room, rule.draw(doors, rules, shrink, dice)));
        }
        let chance = rules.shaper.as_ref().map(|shaper| shaper.chance_among(sizes.iter().map(|&(_, size)| size)));
        for (room, size) in sizes {
            let chance = chance.filter(|_| room != mission.start || bounds.start.is_none());
            // Both turns get the same shape, or the drawing would favour the shapes that are easiest to join.
            let shaping = Dice::new(dice.bits());
            for &size in &[size, size.transposed()][..if size.x == size.y { 1 } else { 2 }] {
                variants[room].push(Cow::Owned(shaped(size, links(room), chance, rules, &mut shaping.clone())));
            }
        }
        variants
    }

    /// What each room needs of its cells. The pool's prefabs are dealt later, to the rooms whose doors suit them.
    pub fn needs(&self, rooms: Rooms<'_>, picked: &Picked, rules: &Rules) -> IndexVec<RoomId, Need> {
        let sides = |room: RoomId| Need::Sides(self.size_rule(rooms.source(room), None).least_side);
        let mut needs: IndexVec<RoomId, Need> =
            rooms.graph.rooms().map(|room| if rules.only_prefabs { Need::Pool } else { sides(room) }).collect();
        for &(room, prefab) in &picked.prefabs {
            needs[room] = Need::Prefab(prefab);
        }
        needs
    }
}

/// A floor of one of the recipe's shapes by this `chance`, or the whole box if that leaves too little wall for the doors.
fn shaped(size: Point, links: usize, chance: Option<f64>, rules: &Rules, dice: &mut Dice) -> Variant {
    let mut mask = Vec::new();
    let is_shaped =
        rules.shaper.as_ref().zip(chance).is_some_and(|(shaper, chance)| shaper.draw(size, chance, &mut mask, dice));
    let variant = is_shaped.then(|| Variant::generated(size, Some(mask), rules));
    variant
        .filter(|variant| links <= 2 || variant.rays(links, [true; 4], rules).is_some())
        .unwrap_or_else(|| Variant::generated(size, None, rules))
}

fn too_many_links(room: RoomId, most: usize, named: &NamedGraph, sizing: &Sizing) -> Error {
    let (name, links) = (&named.names[room], named.door_count(room));
    let has = match named.node(room).map_or(&[][..], |node| &node.prefabs) {
        [] => {
            let message = format!("{name:?} has {links} links, and at its largest it has wall for {most} doors");
            return Error::no_fit([size_key(room, named), "corridors.width".into()], message)
                .with_help(format!("a size of up to {} would work", sizing.ample_size(links.max(3))));
        }
        [prefab] => format!("its prefab {prefab:?} has"),
        _ => "its prefabs have at most".into(),
    };
    too_few_marks(room, most, &has, named.node_key(room, "prefabs"), named)
}

fn too_few_marks(room: RoomId, most: usize, has: &str, key: String, named: &NamedGraph) -> Error {
    let (name, links) = (&named.names[room], named.door_count(room));
    let message = format!("{name:?} has {links} links, and {has} {most} door marks that a corridor can use");
    Error::no_fit([key], message).with_help(
        "give the room fewer links, or add a door mark for each, with wall between them: a run of Ds takes one door",
    )
}
