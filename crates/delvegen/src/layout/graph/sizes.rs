//! The sizes that each room of a graph may have.

use super::named::{NamedGraph, START};
use super::variant::rectangle_rays;
use crate::ids::RoomId;
use crate::recipe::{Graph, Node, Span, limits};
use crate::rooms::{RoomSizes, Walls};
use crate::rules::Rules;
use crate::{Dice, Error, Point, Recipe};

const ANY_SPACE: Point = Point::new(i32::MAX, i32::MAX);
const USUAL_ASPECT: Span<f64> = Span::new(1.0, 2.0);

/// `rooms.size` and `rooms.aspect`, settled.
pub(super) struct Sizing {
    /// For the rooms that have none of their own.
    size: Span<u32>,
    /// The `rooms.size` to save, if there is one that every room obeys. Otherwise rooms grow with their links.
    pub saved: Option<Span<u32>>,
    pub aspect: Span<f64>,
    width: i32,
    walls: Walls,
    has_start: bool,
}

impl Sizing {
    /// Rooms with no size of their own have `rooms.size`, or grow with their links if that is not given.
    pub fn new(recipe: &Recipe, walls: Walls, is_crowded: bool) -> Self {
        let (width, aspect) = (recipe.corridors.width, recipe.rooms.aspect.unwrap_or(USUAL_ASPECT));
        let low = if is_crowded { 2 } else { 4 } + width;
        let longest = libm::ceil(aspect.low * f64::from(low + 2)) as u32;
        let size = recipe.rooms.size.unwrap_or(Span::new(low, longest.clamp(12 + width, *limits::ROOM_SIDE.end())));
        Self { size, saved: recipe.rooms.size, aspect, width: width as i32, walls, has_start: recipe.start.is_some() }
    }

    /// Finds a `rooms.size` to save for a graph that never varies. If a node's size lies outside a given one, that is
    /// widened, and the other nodes of the `saved` graph get the old one as their own.
    pub fn widen(&mut self, saved: &mut Graph, named: &NamedGraph) {
        let (size, own) = (self.size, saved.node.iter().filter_map(|node| node.size));
        let all = own.fold(size, |all, own| Span::new(all.low.min(own.low), all.high.max(own.high)));
        if self.saved.is_none() {
            let grows = named.graph.rooms().any(|room| self.ample_size(self.doors(room, named)) > size.high);
            self.saved = (all == size && !grows).then_some(size);
        } else if all != size {
            let bare = named.graph.rooms().filter(|&room| named.node(room).is_none());
            saved.node.extend(bare.map(|room| Node { name: named.names[room].clone(), ..Node::default() }));
            saved.node.iter_mut().for_each(|node| node.size = node.size.or(Some(size)));
            (self.size, self.saved) = (all, Some(all));
        }
    }

    /// The doors that a room is sized for. A pinned start may have the use of only two walls.
    fn doors(&self, room: RoomId, named: &NamedGraph) -> usize {
        named.door_count(room) + if room == START && self.has_start { 2 } else { 0 }
    }

    /// The longest side that a room with this many links may need.
    pub fn ample_size(&self, links: usize) -> u32 {
        let side = libm::ceil(f64::from(ample_side(links, self.width, self.walls)) * self.aspect.low);
        (side as u32).min(*limits::ROOM_SIDE.end())
    }

    /// For a hidden room that is added to the graph.
    pub fn usual(&self) -> Result<SizeRule, Error> {
        self.rule(self.size, false)
    }

    /// A room has its node's size, or else the usual one. `common` is a size that sets no room apart.
    pub fn of(&self, room: RoomId, named: &NamedGraph, common: Option<Span<u32>>) -> Result<SizeRule, Error> {
        let Some(own) = named.node(room).and_then(|node| node.size) else {
            let grown = Span::new(self.size.low, self.size.high.max(self.ample_size(self.doors(room, named))));
            return self.rule(self.saved.unwrap_or(grown), false);
        };
        self.rule(own, Some(own) != common).map(|rule| SizeRule { least_side: own.low, ..rule }).map_err(|error| {
            Error::no_fit([size_key(room, named)], format!("for {:?}, {}", named.names[room], error.reason()))
                .with_keys(error.keys().iter().filter(|key| *key != "rooms.size"))
                .with_help("give it a larger size, or a wider range")
        })
    }

    fn rule(&self, size: Span<u32>, is_own: bool) -> Result<SizeRule, Error> {
        Ok(self.rule_of(RoomSizes::new(size, self.aspect, self.width)?, is_own))
    }

    pub fn rule_of(&self, sizes: RoomSizes, is_own: bool) -> SizeRule {
        let most_links =
            rectangle_rays(sizes.snap(Point::new(sizes.longest, sizes.longest), ANY_SPACE), self.width, self.walls);
        SizeRule { sizes, most_links, is_own, least_side: 0 }
    }
}

/// The sizes of one room.
pub(super) struct SizeRule {
    pub sizes: RoomSizes,
    /// The most links that its largest floor can have.
    pub most_links: usize,
    /// Whether its node sets it apart by size, which keeps the pool's prefabs off it.
    pub is_own: bool,
    /// The low end of its node's size, or 0.
    pub least_side: u32,
}

impl SizeRule {
    /// Where between its least size and its greatest the sides of a room with this many links lie, from 0 to 1.
    pub fn scale(&self, links: usize, width: i32, walls: Walls) -> (f64, f64) {
        let (low, high) = (self.sizes.smallest.y, self.sizes.longest);
        let least = f64::from(ample_side(links, width, walls).clamp(low, high) - low) / f64::from((high - low).max(1));
        (least, if links == 1 && !self.is_own { 2.0 / 3.0 } else { 1.0 })
    }

    /// Dead ends are on the small side, and rooms with many links on the large.
    pub fn draw(&self, links: usize, &Rules { width, walls, .. }: &Rules, shrink: f64, dice: &mut Dice) -> Point {
        let (low, high) = (self.sizes.smallest.y, self.sizes.longest);
        let shrunk = |side: i32| low + (f64::from(side.clamp(low, high) - low) * (1.0 - shrink)) as i32;
        let most = if links == 1 && !self.is_own { high - (high - low) / 3 } else { high };
        let mut side = || dice.between(shrunk(ample_side(links, width, walls)), shrunk(most));
        let mut wish = Point::new(side(), side());
        loop {
            let size = self.sizes.snap(wish, ANY_SPACE);
            if rectangle_rays(size, width, walls) >= links || wish.x.min(wish.y) >= high {
                return size;
            }
            wish = wish + Point::new(1, 1);
        }
    }
}

/// The key that sets a room's size.
pub(super) fn size_key(room: RoomId, named: &NamedGraph) -> String {
    named.node(room).and_then(|node| node.size).map_or("rooms.size".into(), |_| named.node_key(room, "size"))
}

/// Where every room has a size in its node, the one that most have. It stands in for `rooms.size`.
pub(super) fn common_size(named: &NamedGraph) -> Option<Span<u32>> {
    let sizes: Vec<Span<u32>> = named.graph.rooms().map(|room| named.node(room)?.size).collect::<Option<_>>()?;
    sizes.iter().copied().max_by_key(|size| sizes.iter().filter(|&other| other == size).count())
}

/// The side at which a room has space for this many neighbours around it.
fn ample_side(links: usize, width: i32, walls: Walls) -> i32 {
    match links as i32 {
        ..=2 => 0,
        links @ (3 | 4) => links + 2 + width,
        // Each neighbour needs a stretch of wall about as long as a small room and its gap, on one of four sides.
        links => links * (width + 5 + 2 * walls.most()) / 4,
    }
}
