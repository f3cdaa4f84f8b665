//! Chooses the floor of each room: a prefab, or a size and shape with wall enough for its doors.

use std::borrow::Cow;

use super::casting::Cast;
use super::chart::Chart;
use super::frame::Frame;
use super::gather::Gather;
use super::look::Look;
use super::outfit::{Outfit, ample_size, common_size, size_key};
use crate::brief::{Role, Rules};
use crate::recipe::Span;
use crate::{Brief, Dice, Error, Point, Recipe};

pub(super) struct Wardrobe {
    /// One for each room of the graph, and a last one for the hidden rooms that are added.
    outfits: Vec<Outfit>,
    /// One for each of the rules' stamps.
    stamps: Vec<Costume>,
}

struct Costume {
    look: Look,
    marks: usize,
    /// How many of its marks can surely have corridors at the same time.
    rays: usize,
}

impl Wardrobe {
    /// `size` is for the rooms that have none of their own. Refuses a room that cannot have all its doors.
    pub fn new(chart: &Chart, size: Span<u32>, recipe: &Recipe, rules: &Rules) -> Result<Self, Error> {
        let (stamps, width) = (&rules.prefabs.stamps, rules.width);
        let costume = |id: u32| {
            let look = Look::prefab(id, stamps, width);
            let marks = look.ports.chunk_by(|a, b| a.mark == b.mark).count();
            let counts = (1..=marks).gather();
            let rays = counts.partition_point(|&count| look.rays(count, [true; 4], stamps, width).is_some());
            Costume { look, marks, rays }
        };
        let mut wardrobe = Self { outfits: Vec::new(), stamps: (0..stamps.len() as u32).map(costume).gather() };
        let common = common_size(chart);
        for room in 0..chart.web.rooms() {
            let prefabs = chart.node(room).map_or(&[][..], |node| &node.prefabs);
            let stamps = rules.prefabs.stamps_of(prefabs, &chart.node_key(room, "prefabs"))?;
            let has_own_size = chart.node(room).is_some_and(|node| node.size.is_some() && node.size != common);
            wardrobe.outfits.push(Outfit { stamps, has_own_size, ..Outfit::of(room, chart, size, recipe)? });
            if wardrobe.most_links(room, None) < chart.links_at(room) {
                return Err(wardrobe.too_many_links(room, chart, recipe));
            }
        }
        wardrobe.outfits.push(Outfit::new(size, recipe)?);
        Ok(wardrobe)
    }

    fn too_many_links(&self, room: usize, chart: &Chart, recipe: &Recipe) -> Error {
        let (name, links, most) = (&chart.names[room], chart.links_at(room), self.most_links(room, None));
        let has = match chart.node(room).map_or(&[][..], |node| &node.prefabs) {
            [] => {
                let message = format!("{name:?} has {links} links, and at its largest it has wall for {most} doors");
                return Error::no_fit([size_key(room, chart), "corridors.width".into()], message)
                    .with_help(format!("a size of up to {} would work", ample_size(links.max(3), recipe)));
            }
            [prefab] => format!("prefab {prefab:?} has"),
            _ => "prefabs have at most".into(),
        };
        let message = format!("{name:?} has {links} links, and its {has} {most} door marks that a corridor can use");
        Error::no_fit([chart.node_key(room, "prefabs")], message)
            .with_help("add a D for each link, with wall between them: a run of Ds takes one door")
    }

    fn outfit(&self, room: usize) -> &Outfit {
        &self.outfits[room.min(self.outfits.len() - 1)]
    }

    /// The prefabs that a room must be drawn from, or none if it need not be a prefab.
    fn prefabs(&self, room: usize, role: Option<&Role>) -> Option<Vec<u32>> {
        match (&self.outfit(room).stamps[..], role.map_or(&[][..], |role| &role.stamps)) {
            ([], []) => None,
            (stamps, []) | ([], stamps) => Some(stamps.to_vec()),
            (own, role) => Some(own.iter().copied().filter(|stamp| role.contains(stamp)).gather()),
        }
    }

    /// The most links that a room can have in this role.
    pub fn most_links(&self, room: usize, role: Option<&Role>) -> usize {
        self.links(room, role)[0]
    }

    /// The most links that can surely all have corridors at once.
    pub fn sure_links(&self, room: usize, role: Option<&Role>) -> usize {
        self.links(room, role)[1]
    }

    fn links(&self, room: usize, role: Option<&Role>) -> [usize; 2] {
        let Some(stamps) = self.prefabs(room, role) else { return [self.outfit(room).most_links; 2] };
        let costumes = stamps.iter().map(|&stamp| &self.stamps[stamp as usize]);
        costumes.fold([0, 0], |[marks, rays], costume| [marks.max(costume.marks), rays.max(costume.rays)])
    }

    /// Refuses a start that is pinned so near the map's edges that its room's other walls cannot hold its doors.
    pub fn check_start(&self, chart: &Chart, frame: Frame, role: Option<&Role>, width: i32) -> Result<(), Error> {
        let (Some(start), Some(margins), None) = (frame.start, frame.margins(), self.prefabs(0, role)) else {
            return Ok(());
        };
        let walls = margins.iter().filter(|&&margin| margin > width).count() as i32;
        let (name, links, most) =
            (&chart.names[0], chart.links_at(0), walls * ((self.outfit(0).sizes.longest + 1) / (width + 1)));
        if links <= most as usize {
            return Ok(());
        }
        let message = format!(
            "{name:?} has {links} links, but at {start} only {walls} of its walls face into the map, and they hold {most} doors"
        );
        Err(Error::no_fit(["start".into(), size_key(0, chart)], message)
            .with_help("move the start away from the map's edges, or allow that room a larger size"))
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
        frame: Frame,
        squeeze: f64,
        dice: &mut Dice,
    ) -> Vec<Vec<Cow<'_, Look>>> {
        let (rules, rooms) = (brief.rules, cast.web.rooms());
        let mut uses = vec![0; self.stamps.len()];
        let links = |room: usize| cast.web.around[room].len();
        let mut looks = vec![Vec::new(); rooms];
        for (room, looks) in looks.iter_mut().enumerate() {
            if let Some(stamps) = self.prefabs(room, cast.parts[room].map(|part| &rules.roles[part])) {
                let sure = self.pick(&stamps, &|costume| costume.rays >= links(room), rules, squeeze, &mut uses, dice);
                let any =
                    || self.pick(&stamps, &|costume| costume.marks >= links(room), rules, squeeze, &mut uses, dice);
                *looks = sure.or_else(any).unwrap_or_default();
            }
        }
        let is_open = |&room: &usize| is_ordinary(room) && looks[room].is_empty() && !self.outfit(room).has_own_size;
        let mut ordinary = (0..rooms).filter(is_open).gather();
        let mut wanted = (brief.recipe().rooms.prefab_share * ordinary.len() as f64 + dice.unit()) as usize;
        dice.shuffle(&mut ordinary);
        let pool = rules.pool.iter().copied().filter(|&stamp| rules.stamp(stamp).weight > 0.0).gather();
        for room in ordinary {
            if wanted > 0
                && let Some(picked) =
                    self.pick(&pool, &|costume| costume.rays >= links(room), rules, squeeze, &mut uses, dice)
            {
                (looks[room], wanted) = (picked, wanted - 1);
            }
        }
        let near = self.outfit(0).sizes.longest + 2 * rules.width;
        let is_cornered = frame.margins().is_some_and(|margins| margins.iter().any(|&margin| margin < near));
        for (room, looks) in looks.iter_mut().enumerate().filter(|(_, looks)| looks.is_empty()) {
            let is_pinned = room == 0 && brief.recipe().start.is_some();
            // In a corner of the map, two walls must hold all the doors.
            let doors = links(room) * if is_pinned && is_cornered { 2 } else { 1 };
            let size = self.outfit(room).draw_size(doors, rules.width, squeeze, dice);
            // Both turns get the same shape, or the drawing would favour the shapes that are easiest to join.
            let shaping = Dice::new(dice.bits());
            for &size in &[size, size.transposed()][..if size.x == size.y { 1 } else { 2 }] {
                looks.push(Cow::Owned(shaped(size, links(room), !is_pinned, rules, &mut shaping.clone())));
            }
        }
        looks
    }

    /// Every orientation of one of the prefabs that `fits`, by weight. One already used is less likely.
    fn pick(
        &self,
        stamps: &[u32],
        fits: &dyn Fn(&Costume) -> bool,
        rules: &Rules,
        squeeze: f64,
        uses: &mut [u32],
        dice: &mut Dice,
    ) -> Option<Vec<Cow<'_, Look>>> {
        let stamps = stamps.iter().copied().filter(|&stamp| fits(&self.stamps[stamp as usize])).gather();
        let weight = |&stamp: &u32| {
            let (stamp, used) = (rules.stamp(stamp), uses[stamp as usize]);
            // The tighter the map, the more its size counts against it.
            let tiles = f64::from(stamp.size.x * stamp.size.y);
            (0..(4.0 * squeeze + 0.5) as u32).fold(stamp.weight / f64::from(1 + used), |weight, _| weight / tiles)
        };
        let name = rules.stamp(*stamps.get(dice.weighted(stamps.iter().map(weight)).unwrap_or(0))?).name;

        let turns = stamps.into_iter().filter(|&stamp| rules.stamp(stamp).name == name);
        turns.clone().for_each(|stamp| uses[stamp as usize] += 1);
        Some(turns.map(|stamp| Cow::Borrowed(&self.stamps[stamp as usize].look)).gather())
    }
}

/// A floor of one of the recipe's shapes, or the whole box if that leaves too little wall for the doors.
fn shaped(size: Point, links: usize, may_shape: bool, rules: &Rules, dice: &mut Dice) -> Look {
    let mut mask = Vec::new();
    let is_shaped = may_shape && rules.shaper.as_ref().is_some_and(|shaper| shaper.draw(size, &mut mask, dice));
    let look = is_shaped.then(|| Look::generated(size, Some(mask), rules.width));
    look.filter(|look| links <= 2 || look.rays(links, [true; 4], &[], rules.width).is_some())
        .unwrap_or_else(|| Look::generated(size, None, rules.width))
}
