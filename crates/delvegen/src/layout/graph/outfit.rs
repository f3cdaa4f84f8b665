//! The sizes that each room of a graph may have.

use super::chart::Chart;
use super::gather::{Both, Gather};
use super::look::rectangle_rays;
use crate::recipe::{Graph, Node, Span, limits};
use crate::rooms::RoomSizes;
use crate::{Dice, Error, Point, Recipe};

const ANY_SPACE: Point = Point::new(i32::MAX, i32::MAX);
const USUAL_ASPECT: Span<f64> = Span { low: 1.0, high: 2.0 };

/// What one room's floor is chosen from.
pub(super) struct Outfit {
    pub sizes: RoomSizes,
    /// The most links that its largest floor can have.
    pub most_links: usize,
    /// Those of its node.
    pub stamps: Vec<u32>,
    /// Whether its node sets it apart by size, which keeps the pool's prefabs off it.
    pub has_own_size: bool,
}

impl Outfit {
    pub fn new(size: Span<u32>, recipe: &Recipe) -> Result<Self, Error> {
        let width = recipe.corridors.width as i32;
        let sizes = RoomSizes::new(size, recipe.rooms.aspect.unwrap_or(USUAL_ASPECT), width)?;
        let most_links = rectangle_rays(sizes.snap(Point::new(sizes.longest, sizes.longest), ANY_SPACE), width);
        Ok(Self { sizes, most_links, stamps: Vec::new(), has_own_size: false })
    }

    /// A room has its node's size, or else `size`. If the recipe left that open, it grows with the room's links.
    pub fn of(room: usize, chart: &Chart, size: Span<u32>, recipe: &Recipe) -> Result<Self, Error> {
        let Some(own) = chart.node(room).and_then(|node| node.size) else {
            let grown = Span::new(size.low, size.high.max(ample_size(doors(room, chart, recipe), recipe)));
            return Self::new(recipe.rooms.size.unwrap_or(grown), recipe);
        };
        Self::new(own, recipe).map_err(|error| {
            Error::no_fit([size_key(room, chart)], format!("for {:?}, {}", chart.names[room], error.reason()))
                .with_keys(error.keys().iter().filter(|key| *key != "rooms.size"))
                .with_help("give it a larger size, or a wider range")
        })
    }

    /// Dead ends are on the small side, and rooms with many links on the large.
    pub fn draw_size(&self, links: usize, width: i32, squeeze: f64, dice: &mut Dice) -> Point {
        let (low, high) = (self.sizes.smallest.y, self.sizes.longest);
        let shrunk = |side: i32| low + (f64::from(side.clamp(low, high) - low) * (1.0 - squeeze)) as i32;
        let most = if links == 1 && !self.has_own_size { high - (high - low) / 3 } else { high };
        let mut wish = Point::from([(); 2].both(|()| dice.between(shrunk(ample_side(links, width)), shrunk(most))));
        loop {
            let size = self.sizes.snap(wish, ANY_SPACE);
            if rectangle_rays(size, width) >= links || wish.x.min(wish.y) >= high {
                return size;
            }
            wish = wish + Point::new(1, 1);
        }
    }
}

/// The doors that a room is sized for. A pinned start may have the use of only two walls.
fn doors(room: usize, chart: &Chart, recipe: &Recipe) -> usize {
    chart.links_at(room) + if room == 0 && recipe.start.is_some() { 2 } else { 0 }
}

/// The key that sets a room's size.
pub(super) fn size_key(room: usize, chart: &Chart) -> String {
    chart.node(room).and_then(|node| node.size).map_or("rooms.size".into(), |_| chart.node_key(room, "size"))
}

/// Where every room has a size in its node, the one that most have. It stands in for `rooms.size`.
pub(super) fn common_size(chart: &Chart) -> Option<Span<u32>> {
    let sizes = (0..chart.web.rooms()).filter_map(|room| chart.node(room)?.size).gather();
    let commonest = sizes.iter().max_by_key(|&size| sizes.iter().filter(|&other| other == size).count());
    commonest.copied().filter(|_| sizes.len() == chart.web.rooms())
}

/// The longest side that a room with this many links may need.
pub(super) fn ample_size(links: usize, recipe: &Recipe) -> u32 {
    let aspect = recipe.rooms.aspect.unwrap_or(USUAL_ASPECT);
    let side = libm::ceil(f64::from(ample_side(links, recipe.corridors.width as i32)) * aspect.low);
    (side as u32).min(*limits::ROOM_SIDE.end())
}

/// The side at which a room has space for this many neighbours around it.
fn ample_side(links: usize, width: i32) -> i32 {
    match links as i32 {
        ..=2 => 0,
        links @ (3 | 4) => links + 2 + width,
        links => links * (width + 7) / 4,
    }
}

/// Fills in `rooms.size` and `rooms.aspect` where every room obeys them. If a node's size lies outside
/// a given `rooms.size`, that is widened, and the other nodes get the old one as their own.
pub(super) fn settle_sizes(recipe: &mut Recipe, graph: &mut Graph, chart: &Chart, is_crowded: bool) -> Span<u32> {
    let width = recipe.corridors.width;
    let aspect = *recipe.rooms.aspect.get_or_insert(USUAL_ASPECT);
    let low = if is_crowded { 2 } else { 4 } + width;
    let longest = libm::ceil(aspect.low * f64::from(low + 2)) as u32;
    let usual = Span::new(low, longest.clamp(12 + width, *limits::ROOM_SIDE.end()));
    let size = recipe.rooms.size.unwrap_or(usual);
    let own = graph.node.iter().filter_map(|node| node.size);
    let all = own.fold(size, |all, own| Span::new(all.low.min(own.low), all.high.max(own.high)));
    if recipe.rooms.size.is_none() {
        let grows = (0..chart.web.rooms()).any(|room| ample_size(doors(room, chart, recipe), recipe) > size.high);
        recipe.rooms.size = (all == size && !grows).then_some(size);
    } else if all != size {
        let bare = (0..chart.web.rooms()).filter(|&room| chart.node(room).is_none());
        bare.map(|room| Node { name: chart.names[room].clone(), ..Node::default() }).add_to(&mut graph.node);
        graph.node.iter_mut().for_each(|node| node.size = node.size.or(Some(size)));
        recipe.rooms.size = Some(all);
    }
    recipe.rooms.size.unwrap_or(size)
}
