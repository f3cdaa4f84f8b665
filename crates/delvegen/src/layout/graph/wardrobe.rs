//! Chooses the floor of each room: a prefab, or a size and shape with wall enough for its doors.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::casting::Cast;
use super::chart::Chart;
use super::look::{Look, rectangle_rays};
use crate::brief::{Role, Rules};
use crate::dungeon::Name;
use crate::recipe::{Graph, Node, Span, limits};
use crate::rooms::RoomSizes;
use crate::{Brief, Dice, Direction, Error, Point, Recipe};

const ANY_SPACE: Point = Point::new(i32::MAX, i32::MAX);

pub(super) struct Wardrobe {
    /// One for each room of the graph, and a last one for the hidden rooms that are added.
    outfits: Vec<Outfit>,
    /// One for each of the rules' stamps.
    stamps: Vec<Costume>,
}

struct Outfit {
    sizes: RoomSizes,
    /// The most links that its largest floor can have.
    most_links: usize,
    stamps: Vec<u32>,
    has_own_size: bool,
}

struct Costume {
    look: Look,
    marks: usize,
    /// How many of its marks can surely have corridors at the same time.
    rays: usize,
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
    let aspect = *recipe.rooms.aspect.get_or_insert(Span::new(1.0, 2.0));
    let low = if is_crowded { 2 } else { 4 } + width;
    let usual = Span::new(low, (12 + width).max(libm::ceil(aspect.low * f64::from(low + 2)) as u32));
    let size = recipe.rooms.size.unwrap_or(usual);
    let own = graph.node.iter().filter_map(|node| node.size);
    let all = own.fold(size, |all, own| Span::new(all.low.min(own.low), all.high.max(own.high)));
    if recipe.rooms.size.is_none() {
        let grows =
            (0..chart.web.rooms()).any(|room| ample_side(chart.links_at(room), width as i32) > size.high as i32);
        recipe.rooms.size = (all == size && !grows && limits::ROOM_SIDE.contains(&size.high)).then_some(size);
    } else if all != size {
        let bare = (0..chart.web.rooms()).filter(|&room| chart.node(room).is_none());
        graph.node.extend(bare.map(|room| Node { name: chart.names[room].clone(), ..Node::default() }));
        graph.node.iter_mut().for_each(|node| node.size = node.size.or(Some(size)));
        recipe.rooms.size = Some(all);
    }
    recipe.rooms.size.unwrap_or(size)
}

impl Wardrobe {
    /// `size` is for the rooms that have none of their own. Refuses a room that cannot have all its doors.
    pub fn new(chart: &Chart, size: Span<u32>, recipe: &Recipe, rules: &Rules) -> Result<Self, Error> {
        let (stamps, width) = (&rules.prefabs.stamps, rules.width);
        let costume = |id: u32| {
            let look = Look::prefab(id, stamps, width);
            let marks = look.ports.chunk_by(|a, b| a.mark == b.mark).count();
            let counts = Vec::from_iter(1..=marks);
            let rays = counts.partition_point(|&count| look.rays(count, &Direction::ALL, stamps, width).is_some());
            Costume { look, marks, rays }
        };
        let mut wardrobe = Self { outfits: Vec::new(), stamps: (0..stamps.len() as u32).map(costume).collect() };
        let aspect = recipe.rooms.aspect.unwrap_or(Span::new(1.0, 2.0));
        let outfit = |size: Span<u32>, stamps: Vec<u32>, has_own_size: bool| {
            let sizes = RoomSizes::new(size, aspect, width)?;
            let most_links = rectangle_rays(sizes.snap(Point::new(sizes.longest, sizes.longest), ANY_SPACE), width);
            Ok::<_, Error>(Outfit { sizes, most_links, stamps, has_own_size })
        };
        for room in 0..chart.web.rooms() {
            let (node, links, name) = (chart.node(room), chart.links_at(room), &chart.names[room]);
            let (own, key) = (node.and_then(|node| node.size), chart.node_key(room, "prefabs"));
            let stamps = rules.prefabs.stamps_of(node.map_or(&[], |node| &node.prefabs), &key)?;
            for turns in stamps.chunk_by(|&a, &b| rules.stamp(a).name == rules.stamp(b).name).take(1) {
                let marks = stamps.iter().map(|&stamp| wardrobe.stamps[stamp as usize].marks).max().unwrap_or(0);
                if marks < links {
                    let prefab = node.map_or("", |node| &node.prefabs[0]);
                    let has = if turns.len() == stamps.len() {
                        format!("prefab {prefab:?} has")
                    } else {
                        "prefabs have at most".into()
                    };
                    let message = format!(
                        "{name:?} has {links} links, and its {has} {marks} door marks that corridors {width} wide can use"
                    );
                    return Err(
                        Error::no_fit([key], message).with_help("add a D for each link, with wall between them")
                    );
                }
            }
            let needed = (ample_side(links, width) as f64 * aspect.low) as u32;
            let grown =
                Span::new(size.low, if recipe.rooms.size.is_some() { size.high } else { size.high.max(needed) });
            let size_key = if own.is_some() { chart.node_key(room, "size") } else { "rooms.size".into() };
            let is_own = own.is_some()
                && !chart.nodes.iter().all(|node| node.as_ref().is_some_and(|(_, node)| node.size.is_some()));
            let outfit = outfit(own.unwrap_or(grown), stamps, is_own).map_err(|error| match own {
                Some(_) => Error::no_fit([size_key.clone()], format!("for {name:?}, {}", error.message()))
                    .with_keys(error.keys().iter().filter(|key| *key != "rooms.size"))
                    .with_help("give it a larger size, or a wider range"),
                None => error,
            })?;
            if outfit.stamps.is_empty() && outfit.most_links < links {
                let message = format!(
                    "{name:?} has {links} links, and at its largest it has wall for {} doors",
                    outfit.most_links
                );
                return Err(Error::no_fit([size_key, "corridors.width".into()], message)
                    .with_help(format!("a size of up to {} would work", needed.max(width as u32 + 2))));
            }
            wardrobe.outfits.push(outfit);
        }
        wardrobe.outfits.push(outfit(size, Vec::new(), false)?);
        Ok(wardrobe)
    }

    fn outfit(&self, room: usize) -> &Outfit {
        &self.outfits[room.min(self.outfits.len() - 1)]
    }

    /// The prefabs that a room must be drawn from, or none if it need not be a prefab.
    fn prefabs(&self, room: usize, role: Option<&Role>) -> Option<Vec<u32>> {
        match (&self.outfit(room).stamps[..], role.map_or(&[][..], |role| &role.stamps)) {
            ([], []) => None,
            (stamps, []) | ([], stamps) => Some(stamps.to_vec()),
            (own, role) => Some(own.iter().copied().filter(|stamp| role.contains(stamp)).collect()),
        }
    }

    /// The most links that a room can have in this role.
    pub fn most_links(&self, room: usize, role: Option<&Role>) -> usize {
        self.prefabs(room, role).map_or(self.outfit(room).most_links, |stamps| {
            stamps.iter().map(|&stamp| self.stamps[stamp as usize].marks).max().unwrap_or(0)
        })
    }

    /// The size of the smallest floor that each room of the graph can have.
    pub fn smallest(&self) -> impl Iterator<Item = Point> {
        self.outfits[..self.outfits.len() - 1].iter().map(|outfit| {
            let sizes = outfit.stamps.iter().map(|&stamp| self.stamps[stamp as usize].look.size);
            sizes.min_by_key(|size| size.x * size.y).unwrap_or(outfit.sizes.smallest)
        })
    }

    /// The floors that each room may have. `squeeze`, from 0 to 1, makes them smaller.
    pub fn dress(
        &self,
        cast: &Cast,
        is_ordinary: impl Fn(usize) -> bool,
        brief: &Brief<'_>,
        squeeze: f64,
        dice: &mut Dice,
    ) -> Vec<Vec<Cow<'_, Look>>> {
        let (rules, rooms) = (brief.rules, cast.web.rooms());
        let mut uses = BTreeMap::new();
        let links = |room: usize| cast.web.around[room].len();
        let mut looks = vec![Vec::new(); rooms];
        for (room, looks) in looks.iter_mut().enumerate() {
            if let Some(stamps) = self.prefabs(room, cast.parts[room].map(|part| &rules.roles[part])) {
                let sure = self.pick(&stamps, |costume| costume.rays >= links(room), rules, squeeze, &mut uses, dice);
                let any =
                    || self.pick(&stamps, |costume| costume.marks >= links(room), rules, squeeze, &mut uses, dice);
                *looks = sure.or_else(any).unwrap_or_default();
            }
        }
        let is_open = |&room: &usize| is_ordinary(room) && looks[room].is_empty() && !self.outfit(room).has_own_size;
        let mut ordinary = Vec::from_iter((0..rooms).filter(is_open));
        let mut wanted = (brief.recipe().rooms.prefab_share * ordinary.len() as f64 + dice.unit()) as usize;
        dice.shuffle(&mut ordinary);
        for room in ordinary {
            if wanted > 0
                && let Some(picked) =
                    self.pick(&rules.pool, |costume| costume.rays >= links(room), rules, squeeze, &mut uses, dice)
            {
                (looks[room], wanted) = (picked, wanted - 1);
            }
        }
        for (room, looks) in looks.iter_mut().enumerate().filter(|(_, looks)| looks.is_empty()) {
            let is_pinned = room == 0 && brief.recipe().start.is_some();
            let size = self.outfit(room).draw_size(links(room), rules.width, squeeze, dice);
            let sizes = [size, size.transposed()].into_iter().take(if size.x == size.y { 1 } else { 2 });
            // Both turns get the same shape, or the drawing would favour the shapes that are easiest to join.
            let shaping = Dice::new(dice.bits());
            looks.extend(
                sizes.map(|size| Cow::Owned(shaped(size, links(room), !is_pinned, rules, &mut shaping.clone()))),
            );
        }
        looks
    }

    /// Every orientation of one of the prefabs that `fits`, by weight. One already used is less likely.
    fn pick(
        &self,
        stamps: &[u32],
        fits: impl Fn(&Costume) -> bool,
        rules: &Rules,
        squeeze: f64,
        uses: &mut BTreeMap<Name, u32>,
        dice: &mut Dice,
    ) -> Option<Vec<Cow<'_, Look>>> {
        let stamps = Vec::from_iter(stamps.iter().copied().filter(|&stamp| fits(&self.stamps[stamp as usize])));
        let weight = |&stamp: &u32| {
            let (stamp, used) = (rules.stamp(stamp), uses.get(&rules.stamp(stamp).name).unwrap_or(&0));
            stamp.weight / f64::from(1 + used) / libm::pow(f64::from(stamp.size.x * stamp.size.y), 4.0 * squeeze)
        };
        let name = rules.stamp(*stamps.get(dice.weighted(stamps.iter().map(weight)).unwrap_or(0))?).name;
        *uses.entry(name).or_default() += 1;
        let turns = stamps.into_iter().filter(|&stamp| rules.stamp(stamp).name == name);
        Some(turns.map(|stamp| Cow::Borrowed(&self.stamps[stamp as usize].look)).collect())
    }
}

impl Outfit {
    /// Dead ends are on the small side, and rooms with many links on the large.
    fn draw_size(&self, links: usize, width: i32, squeeze: f64, dice: &mut Dice) -> Point {
        let (low, high) = (self.sizes.smallest.y, self.sizes.longest);
        let shrunk = |side: i32| low + (f64::from(side.clamp(low, high) - low) * (1.0 - squeeze)) as i32;
        let most = if links == 1 && !self.has_own_size { high - (high - low) / 3 } else { high };
        let mut wish = Point::from([(); 2].map(|()| dice.between(shrunk(ample_side(links, width)), shrunk(most))));
        loop {
            let size = self.sizes.snap(wish, ANY_SPACE);
            if rectangle_rays(size, width) >= links || wish.x.min(wish.y) >= high {
                return size;
            }
            wish = wish + Point::new(1, 1);
        }
    }
}

/// A floor of one of the recipe's shapes, or the whole box if that leaves too little wall for the doors.
fn shaped(size: Point, links: usize, may_shape: bool, rules: &Rules, dice: &mut Dice) -> Look {
    let mut mask = Vec::new();
    let is_shaped = may_shape && rules.shaper.as_ref().is_some_and(|shaper| shaper.draw(size, &mut mask, dice));
    let look = is_shaped.then(|| Look::generated(size, Some(mask), rules.width));
    look.filter(|look| links <= 2 || look.rays(links, &Direction::ALL, &[], rules.width).is_some())
        .unwrap_or_else(|| Look::generated(size, None, rules.width))
}
