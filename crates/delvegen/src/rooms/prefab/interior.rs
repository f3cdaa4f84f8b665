//! What is within one room that is drawn from a prefab, once its chances are rolled.

use std::borrow::Cow;

use super::doors::{self, InnerDoor};
use super::drawing::{Cell, Drawing};
use super::grid::{Grid, Pieces, around, box_of};
use crate::{Dice, Direction, DoorKind, Point, Rect};

/// Makes the interiors of a prefab's rooms.
#[derive(Debug, PartialEq)]
pub(crate) struct Contents {
    drawing: Drawing,
    /// A tile that the room's marks lead to.
    origin: Point,
    /// The one interior of a prefab that leaves nothing to chance.
    fixed: Option<Interior>,
}

/// Points count from the top left of the prefab's map, the way it was drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Interior {
    /// The box of the floor.
    pub bounds: Rect,
    pub entities: Vec<DrawnEntity>,
    /// Each with its code in the terrain layer.
    pub terrain: Vec<(Point, u8)>,
    /// The tiles that chance made wall.
    pub walls: Vec<Point>,
    pub doors: Vec<InnerDoor>,
    /// A tile of each piece of floor, if there are several.
    pub parts: Vec<Point>,
    /// A tile of each piece of free ground that cannot be walked to.
    pub pockets: Vec<Point>,
    /// The free floor in pockets and behind secret doors, which gets nothing but what is drawn there.
    pub apart: Vec<Point>,
    /// Floor that must stay clear, as it is beside an inner door or is the way past a corner.
    pub kept: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawnEntity {
    pub area: Rect,
    /// An index into the glossary's entities.
    pub kind: u32,
    pub facing: Option<Direction>,
    pub blocks: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ground {
    #[default]
    Wall,
    Open,
    Blocked,
    Door(DoorKind),
}

impl Ground {
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Open | Self::Blocked)
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door(_))
    }

    fn is_walkable(self) -> bool {
        self == Self::Open || self.is_door()
    }
}

impl Contents {
    pub(super) fn new(drawing: Drawing, origin: Point) -> Self {
        let is_sure = drawing.floor().all(|(_, floor)| drawing.fillings[floor.filling as usize].is_sure());
        let mut contents = Self { drawing, origin, fixed: None };
        contents.fixed = is_sure.then(|| contents.roll(&mut Dice::new(0)).into_owned());
        contents
    }

    pub(super) fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// That of the prefab's map.
    pub fn size(&self) -> Point {
        self.drawing.size
    }

    pub fn roll(&self, dice: &mut Dice) -> Cow<'_, Interior> {
        if let Some(fixed) = &self.fixed {
            return Cow::Borrowed(fixed);
        }
        let mut interior = Interior::default();
        let mut ground = self.fill(&mut interior, dice);
        interior.doors = doors::hang(&mut ground);
        let floor = Pieces::of(ground.bounds, false, |at| ground.get(at).is_floor());
        interior.bounds = box_of(floor.list.iter().flatten().copied());
        interior.parts = floor.firsts().filter(|_| floor.list.len() > 1).collect();
        self.trace_ways(&mut interior, &ground);
        Cow::Owned(interior)
    }

    /// Chooses what is on each tile.
    fn fill(&self, interior: &mut Interior, dice: &mut Dice) -> Grid<Ground> {
        let drawing = &self.drawing;
        let mut ground = Grid::from_fn(drawing.bounds(), |at| match drawing.cell(at) {
            Cell::Floor(_) => Ground::Open,
            Cell::InnerDoor(kind) => Ground::Door(kind),
            _ => Ground::Wall,
        });
        let mut chosen_together = vec![None; drawing.fillings.len()];
        for (at, floor) in drawing.floor() {
            let filling = &drawing.fillings[floor.filling as usize];
            let mut choose = || dice.weighted(filling.outcomes.iter().map(|&(_, weight)| weight)).unwrap_or(0);
            let choice = match &mut chosen_together[floor.filling as usize] {
                _ if filling.is_sure() => 0,
                chosen if filling.is_together => *chosen.get_or_insert_with(choose),
                _ => choose(),
            };
            let (outcome, _) = filling.outcomes[choice];
            interior.terrain.extend((outcome.terrain != 0).then_some((at, outcome.terrain)));
            match outcome.entity {
                _ if floor.is_covered => {}
                Some(kind) => {
                    let (area, blocks) = (Rect::at(at, filling.size), outcome.blocks);
                    area.points().filter(|_| blocks).for_each(|at| ground.set(at, Ground::Blocked));
                    interior.entities.push(DrawnEntity { area, kind, facing: outcome.facing, blocks });
                }
                None if outcome.is_wall => {
                    ground.set(at, Ground::Wall);
                    interior.walls.push(at);
                }
                None if outcome.blocks => ground.set(at, Ground::Blocked),
                None => {}
            }
        }
        ground
    }

    /// Finds the pockets, and what furnishing must leave alone. It keeps each piece of open floor joined side to side,
    /// so only the ways from piece to piece need keeping.
    fn trace_ways(&self, interior: &mut Interior, ground: &Grid<Ground>) {
        let (bounds, has_diagonals) = (ground.bounds, self.drawing.has_diagonals);
        let all = Pieces::of(bounds, has_diagonals, |at| ground.get(at).is_walkable());
        interior.pockets = all.firsts().filter(|&at| !all.join(self.origin, at)).collect();
        let is_plain = |ground: Ground| ground.is_walkable() && ground != Ground::Door(DoorKind::Secret);
        let plain = Pieces::of(bounds, has_diagonals, |at| is_plain(ground.get(at)));
        let pieces = Pieces::of(bounds, false, |at| ground.get(at) == Ground::Open && plain.join(self.origin, at));
        for at in ground.find(|ground| ground == Ground::Open) {
            let leads_on = |near: Point| ground.get(near).is_walkable() && !pieces.join(at, near);
            if pieces.at(at).is_none() {
                interior.apart.push(at);
            } else if around(at, has_diagonals).any(leads_on) {
                interior.kept.push(at);
            }
        }
        // An entity may have no way to it but from a corner.
        for entity in interior.entities.iter().filter(|entity| entity.blocks && has_diagonals) {
            let side = |has_diagonals| {
                entity.area.points().flat_map(|at| around(at, has_diagonals)).find(|&at| pieces.at(at).is_some())
            };
            interior.kept.extend(side(true).filter(|_| side(false).is_none()));
        }
    }
}
