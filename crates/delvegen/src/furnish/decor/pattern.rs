//! Reads a pattern's map, and turns it every way that it may lie.

use std::collections::{BTreeMap, BTreeSet};

use super::window::Need;
use crate::dungeon::{EntityKind, Glossary};
use crate::recipe::{Decor, DecorPattern, LegendEntry, limits};
use crate::rooms::{Filling, LegendOwner};
use crate::{Direction, Error, Placement, Point, Rect};

const MATCHERS: &str = "#D._? ";

#[derive(Clone, Debug)]
pub(super) struct Pattern {
    /// No two look alike.
    pub poses: Vec<Pose>,
    pub fillings: Vec<Filling>,
    /// The code of its terrain, if it is one tile of that, which does not block and asks nothing of its surroundings.
    pub patch: Option<u8>,
}

/// One way that a pattern may lie. Its places count from the corner of the box around what must match.
#[derive(Clone, Debug)]
pub(super) struct Pose {
    pub shape: Shape,
    /// How many of its needs are of walls, doors and floor.
    pub lasting_needs: usize,
    pub size: Point,
    /// The box around its items.
    pub extent: Rect,
    /// Whether a wall or a door fixes its column, and its row.
    pub is_pinned: [bool; 2],
    /// Whether it lies lengthwise in a wide room, and in a tall one.
    pub is_lengthwise: [bool; 2],
    /// The poses of its images from left to right, and from top to bottom. It is its own if it may not turn so.
    pub images: [usize; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    /// In order, which puts the rarest first, so that a search ends early.
    pub needs: Vec<(Need, Point)>,
    /// Those that must fit come first.
    pub items: Vec<Item>,
}

/// What one character of the legend puts in one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Item {
    pub area: Rect,
    pub filling: usize,
    pub is_optional: bool,
    /// What north, east, south and west in the map have become, for those that its entities face.
    pub facings: [Option<Direction>; 4],
    pub needs: &'static [Need],
}

pub(super) fn legend_owner(index: usize, pattern: &DecorPattern) -> LegendOwner<'_> {
    LegendOwner { table: "decor.pattern", index, name: &pattern.name, legend: &pattern.legend }
}

impl Pattern {
    /// Checks the recipe's pattern at `index`, and enters its kinds into the glossary.
    pub fn new(index: usize, pattern: &DecorPattern, glossary: &mut Glossary) -> Result<Self, Error> {
        let mut legend = legend_owner(index, pattern).fillings(MATCHERS, glossary)?;
        for (outcome, _) in legend.values_mut().flat_map(|filling| &mut filling.outcomes) {
            outcome.entity = outcome.entity.map(|kind| {
                let mut kind: EntityKind = glossary.entities[kind as usize].clone();
                kind.properties.insert(Decor::PROPERTY.into(), pattern.name.clone().into());
                glossary.add_entity(kind)
            });
        }
        let drawn = read(pattern, &legend, glossary).map_err(|(fault, help)| {
            Error::invalid(format!("decor.pattern[{index}].map"), format!("in pattern {:?}, {fault}", pattern.name))
                .with_help(help)
        })?;
        let fillings = Vec::from_iter(legend.into_values());
        let patch = match (&drawn.needs[..], &drawn.items[..], &fillings[drawn.items[0].filling].outcomes[..]) {
            ([(Need::Bare, _)], [_], [(outcome, _)]) if outcome.terrain != 0 => Some(outcome.terrain),
            _ => None,
        };
        Ok(Self { poses: poses(pattern, &drawn), fillings, patch })
    }
}

/// What is wrong, and what to do about it.
type Fault = (String, &'static str);

fn read(pattern: &DecorPattern, legend: &BTreeMap<char, Filling>, glossary: &Glossary) -> Result<Shape, Fault> {
    let rows = pattern.map.lines().map(str::trim_end).skip_while(|row| row.is_empty());
    let cells = rows.zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |(symbol, x)| ((y, x), symbol)));
    // By row and then column, so that an entity's top left tile is met first.
    let mut cells: BTreeMap<(i32, i32), char> = cells.filter(|(_, symbol)| !"? ".contains(*symbol)).collect();
    if cells.keys().any(|&(y, x)| x.max(y) >= limits::DECOR_SIDE) {
        return Err((format!("the map has over {} rows or columns", limits::DECOR_SIDE), "make it a prefab"));
    }
    let mut shape = Shape { needs: Vec::new(), items: Vec::new() };
    while let Some(((y, x), symbol)) = cells.pop_first() {
        let place = || format!("{symbol:?} in row {}, column {}", y + 1, x + 1);
        let matchers = [('#', Need::Wall), ('D', Need::Door), ('.', Need::Free), ('_', Need::Floor)];
        if let Some((_, need)) = matchers.into_iter().find(|&(known, _)| known == symbol) {
            shape.needs.push((need, Point::new(x, y)));
            continue;
        }
        let Some((number, (_, filling))) = legend.iter().enumerate().find(|(_, (known, _))| **known == symbol) else {
            return Err((format!("{} means nothing", place()), "add it to the legend, or use #, D, ., _ or ?"));
        };
        let area = Rect::at(Point::new(x, y), filling.size);
        if !area.points().skip(1).all(|at| cells.remove(&(at.y, at.x)) == Some(symbol)) {
            let fault = format!("{} does not fill its size of {} x {}", place(), area.width, area.height);
            return Err((fault, "draw its character on every tile that it covers"));
        }
        let is_optional = matches!(&pattern.legend[&symbol], LegendEntry::Detailed(tile) if tile.chance.is_some());
        let is_faced = |way| filling.outcomes.iter().any(|(outcome, _)| outcome.facing == Some(way));
        let facings = Direction::ALL.map(|way| is_faced(way).then_some(way));
        let item = Item { area, filling: number, is_optional, facings, needs: needs_of(filling, glossary) };
        if !is_optional {
            shape.needs.extend(area.points().flat_map(|at| item.needs.iter().map(move |&need| (need, at))));
        }
        shape.items.push(item);
    }
    check(&shape).map(|()| shape)
}

fn needs_of(filling: &Filling, glossary: &Glossary) -> &'static [Need] {
    let outcomes = || filling.outcomes.iter().map(|(outcome, _)| outcome);
    let stands = outcomes().any(|outcome| outcome.entity.is_some() || glossary.terrain_blocks(outcome.terrain));
    match (stands, outcomes().any(|outcome| outcome.terrain != 0)) {
        (true, true) => &[Need::Vacant, Need::Bare],
        (true, false) => &[Need::Vacant],
        (false, _) => &[Need::Bare],
    }
}

fn check(shape: &Shape) -> Result<(), Fault> {
    let floor: BTreeSet<Point> = shape.needs.iter().filter(|(need, _)| need.is_floor()).map(|&(_, at)| at).collect();
    if shape.items.is_empty() {
        return Err(("the map places nothing".into(), "draw a character of the legend in it"));
    }
    if floor.is_empty() {
        return Err(("no floor has to match".into(), "draw . or _, or something that has no chance"));
    }
    // Only the wall that a room shows is searched.
    let touches_floor = |at: Point| Rect::new(at.x - 1, at.y - 1, 3, 3).points().any(|near| floor.contains(&near));
    match shape.needs.iter().find(|&&(_, at)| !touches_floor(at)) {
        Some((_, at)) => Err((
            format!("the wall or door in row {}, column {} touches no floor that has to match", at.y + 1, at.x + 1),
            "draw ? in its place, or _ beside it",
        )),
        None => Ok(()),
    }
}

fn poses(pattern: &DecorPattern, drawn: &Shape) -> Vec<Pose> {
    let placement = |turns: u8, mirrored| Placement { x: 0, y: 0, turns: turns % 4, mirrored };
    let sides = [false, true].into_iter().filter(|&mirrored| pattern.mirror || !mirrored);
    let turns = if pattern.rotate { 0..4 } else { 0..1 };
    let (mut poses, mut placements) = (Vec::<Pose>::new(), Vec::new());
    for placement in sides.flat_map(|mirrored| turns.clone().map(move |turns| placement(turns, mirrored))) {
        let shape = drawn.laid(placement);
        let index = poses.iter().position(|pose| pose.shape == shape).unwrap_or_else(|| {
            poses.push(Pose::new(shape, !pattern.rotate));
            placements.push(placement);
            poses.len() - 1
        });
        poses[index].is_lengthwise[usize::from(placement.turns % 2)] = true;
    }
    for (index, Placement { turns, mirrored, .. }) in placements.into_iter().enumerate() {
        poses[index].images = [4, 6].map(|whole| {
            let image = drawn.laid(placement(whole - turns, !mirrored));
            poses.iter().position(|pose| pose.shape == image).unwrap_or(index)
        });
    }
    poses
}

fn box_around(areas: impl Iterator<Item = Rect>) -> Rect {
    areas.reduce(Rect::union).unwrap_or_default()
}

impl Shape {
    fn bounds(&self) -> Rect {
        box_around(self.needs.iter().map(|&(_, at)| Rect::new(at.x, at.y, 1, 1)))
    }

    /// Turned, and in an order that does not depend on how.
    fn laid(&self, placement: Placement) -> Self {
        let size = Point::new(1, 1);
        let placement = placement.moved(placement.area(self.bounds(), size).corner() * -1);
        let mut needs = Vec::from_iter(self.needs.iter().map(|&(need, at)| (need, placement.tile(at, size))));
        needs.sort();
        let mut items = Vec::from_iter(self.items.iter().map(|item| Item {
            area: placement.area(item.area, size),
            facings: item.facings.map(|way| Some(placement.direction(way?))),
            ..*item
        }));
        items.sort_by_key(|item| (item.is_optional, item.area.y, item.area.x));
        Self { needs, items }
    }
}

impl Pose {
    fn new(shape: Shape, is_always_lengthwise: bool) -> Self {
        let is_at = |at: Point, is_floor| shape.needs.iter().any(|it| it.1 == at && it.0.is_floor() == is_floor);
        let is_pinned = [Point::new(1, 0), Point::new(0, 1)]
            .map(|step| shape.needs.iter().any(|&(need, at)| is_at(at + step, !need.is_floor())));
        let (size, extent) = (shape.bounds().size(), box_around(shape.items.iter().map(|item| item.area)));
        let lasting_needs = shape.needs.partition_point(|&(need, _)| need <= Need::Floor);
        Self { shape, lasting_needs, size, extent, is_pinned, is_lengthwise: [is_always_lengthwise; 2], images: [0; 2] }
    }
}
