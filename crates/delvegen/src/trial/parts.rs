//! The shares that a level, or each of its regions, asks of its own rooms and passages.

use crate::recipe::{Corridors, Grid, Layout, Rooms};
use crate::{Dungeon, Passage, Recipe, Room, Way};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PartShare {
    Loops,
    Junctions,
    DeadEnds,
    LargeRooms,
    Shapes,
    Pool,
}

/// A region, or the whole level, with each share that it is to be judged by.
#[derive(Default)]
pub(super) struct Part {
    /// Its index in the recipe.
    pub region: Option<usize>,
    has_min_loop: bool,
    loops: Option<f64>,
    junctions: Option<f64>,
    /// The least number of them.
    dead_ends: Option<f64>,
    large_rooms: Option<f64>,
    shapes: Option<f64>,
    pool: Option<f64>,
}

impl Part {
    /// The level comes first. Where it has regions, only its count of dead ends is its own.
    pub fn all(recipe: &Recipe) -> Vec<Self> {
        if recipe.region.is_empty() {
            return vec![Self::new(None, recipe)];
        }
        let level = Self { dead_ends: Self::new(None, recipe).dead_ends, ..Self::default() };
        let regions = recipe.region.iter().enumerate().map(|(index, it)| Self::new(Some(index), &recipe.of_region(it)));
        std::iter::once(level).chain(regions).collect()
    }

    fn new(region: Option<usize>, Recipe { layout, rooms, corridors, .. }: &Recipe) -> Self {
        let Corridors { loops, min_loop, junctions, dead_ends, .. } = *corridors;
        let Rooms { shapes, prefab_share, only_prefabs, .. } = *rooms;
        let share = |share: f64, is_used: bool| (is_used && share > 0.0).then_some(share);
        // A default is judged only where the designer has set it.
        let are_loops_set = loops != Corridors::default().loops || min_loop.is_some();
        let large_rooms = match layout {
            // The rooms of a region have no cells to tell a large one by.
            Layout::Grid(grid) if grid.large_rooms != Grid::default().large_rooms => {
                share(grid.large_rooms, region.is_none())
            }
            _ => None,
        };
        Self {
            region,
            has_min_loop: min_loop.is_some(),
            loops: share(loops, are_loops_set && !matches!(layout, Layout::Graph(_) | Layout::Flow(_))),
            junctions: share(junctions, layout.has_junctions()),
            dead_ends: share(dead_ends.low.into(), !matches!(layout, Layout::Grid(_))),
            large_rooms,
            shapes: share(shapes.share(), !matches!(layout, Layout::Caves(_))),
            pool: share(prefab_share, !rooms.prefabs.is_empty() && !only_prefabs),
        }
    }

    pub fn has_shares(&self) -> bool {
        [self.loops, self.junctions, self.dead_ends, self.large_rooms, self.shapes, self.pool]
            .iter()
            .any(Option::is_some)
    }

    /// Tells `count` how much of each share was asked of this dungeon, and how much it has.
    pub fn count(&self, dungeon: &Dungeon, mut count: impl FnMut(PartShare, f64, usize)) {
        let recipe = dungeon.recipe();
        let is_own =
            |room: &Room<'_>| self.region.is_none_or(|index| room.region() == Some(&recipe.region[index].name));
        let rooms = dungeon.rooms().filter(is_own);
        let passages = dungeon.passages().filter(|it| !it.is_inner() && it.rooms().all(|room| is_own(&room)));
        if let Some(share) = self.loops {
            let tree = rooms.clone().filter(|room| !room.is_hidden()).count() - 1;
            let is_plain =
                |passage: &Passage<'_>| !passage.is_secret() && passage.doors().all(|door| door.way() == Way::Both);
            let links: usize = passages.clone().filter(is_plain).map(|passage| passage.rooms().len() - 1).sum();
            count(PartShare::Loops, libm::round(share * tree as f64), links.saturating_sub(tree));
        }
        if let Some(share) = self.junctions {
            let forks = passages.clone().filter(|passage| passage.rooms().len() > 2).count();
            count(PartShare::Junctions, share * passages.clone().count() as f64, forks);
        }
        if let Some(least) = self.dead_ends {
            let ends: usize = passages.map(|passage| passage.dead_ends().len()).sum();
            count(PartShare::DeadEnds, least, ends.min(least as usize));
        }
        let mut share_of =
            |kind: PartShare, share: Option<f64>, among: &dyn Fn(Room<'_>) -> bool, has: fn(Room<'_>) -> bool| {
                if let Some(share) = share {
                    let among = rooms.clone().filter(|&room| among(room));
                    count(kind, share * among.clone().count() as f64, among.filter(|&room| has(room)).count());
                }
            };
        let is_ordinary = |room: Room<'_>| room.role() == "normal";
        share_of(PartShare::LargeRooms, self.large_rooms, &is_ordinary, |room| room.cells().len() > 1);
        let is_box = |room: Room<'_>| {
            room.prefab().is_none()
                && room.cells().len() < 2
                && (recipe.start.is_none() || room != dungeon.start_room())
        };
        share_of(PartShare::Shapes, self.shapes, &is_box, |room| room.tiles().count() < room.bounds().points().count());
        let is_for_pool = |room: Room<'_>| is_ordinary(room) && !has_own_floor(room, &recipe.layout);
        share_of(PartShare::Pool, self.pool, &is_for_pool, |room| room.prefab().is_some());
    }

    /// The key of a share, what it counts, and how to get more. The pool's help depends on the layout.
    pub fn words(&self, share: PartShare) -> (String, &'static str, Option<&'static str>) {
        let (key, what, help) = match share {
            PartShare::Loops if self.has_min_loop => (
                "corridors.min_loop",
                "loops",
                Some(
                    "no more that long fit between the rooms, locks and dead ends; lower it or corridors.loops, or add rooms",
                ),
            ),
            PartShare::Loops => (
                "corridors.loops",
                "loops",
                Some("no more fit between the rooms, locks and dead ends; ask for fewer of those, or more rooms"),
            ),
            PartShare::Junctions => (
                "corridors.junctions",
                "forks",
                Some(
                    "only passages with no gate and no set length can fork, and they need rock between the rooms; lower it, or ask for fewer locks, or for fewer or smaller rooms",
                ),
            ),
            PartShare::DeadEnds => (
                "corridors.dead_ends",
                "dead ends",
                Some("each needs a corridor with rock beside it; lower it, or leave more space between the rooms"),
            ),
            PartShare::LargeRooms => (
                "layout.large_rooms",
                "large rooms",
                Some("no more fit; allow more cells, or ask for fewer special rooms"),
            ),
            PartShare::Shapes => (
                "rooms.shapes",
                "shaped rooms",
                Some(
                    "a shape needs sides of 5, and 2 more than corridors.width; raise the least of rooms.size (on cells, layout.cell_size), or narrow the corridors",
                ),
            ),
            PartShare::Pool => ("rooms.prefab_share", "rooms from the pool", None),
        };
        (self.region.map_or(key.into(), |index| format!("region[{index}].{key}")), what, help)
    }
}

/// The pool leaves alone a room of a graph that the designer has given a size or prefabs.
pub(super) fn has_own_floor(room: Room<'_>, layout: &Layout) -> bool {
    let node = layout.nodes().find(|node| room.name() == Some(&node.name));
    node.is_some_and(|node| !node.prefabs.is_empty() || (node.size.is_some() && room.prefab().is_none()))
}
