//! The prefabs that are laid so far, and whether another fits among them.

use index_vec::{IndexVec, index_vec};
use smallvec::SmallVec;

use super::marks::{Doors, Joins, Matching};
use super::{Chosen, Lie, Setting};
use crate::Dice;
use crate::ids::{PrefabId, RoomId};
use crate::rooms::Vacancies;
use crate::rules::Rules;

/// How much less likely an orientation is for each gate that it leaves in a plain mark.
const PLAIN_GATE_APPEAL: f64 = 0.001;

pub(super) struct Rooms<'a, S> {
    rules: &'a Rules,
    pub setting: S,
    pub lies: IndexVec<RoomId, Option<Lie>>,
    /// None if no mark is typed.
    pub joins: Option<Joins>,
}

impl<'a, S: Setting> Rooms<'a, S> {
    pub fn new(rules: &'a Rules, setting: S, count: usize, doors: Option<Doors>) -> Self {
        Self { rules, setting, lies: index_vec![None; count], joins: doors.map(Joins::new) }
    }

    pub fn prefab(&self, room: RoomId) -> Option<PrefabId> {
        self.lies[room].map(|(stamp, _)| self.rules.stamp(stamp).prefab)
    }

    /// The rooms whose marks those of `room` must meet.
    pub fn neighbours(&self, room: RoomId) -> impl Iterator<Item = RoomId> {
        self.joins.iter().flat_map(move |joins| joins.neighbours(room))
    }

    /// Each way that a prefab can lie in a room, whatever the types of its marks.
    pub fn ways(&self, room: RoomId, prefab: PrefabId) -> impl Iterator<Item = Lie> {
        self.rules.prefabs.orientations(prefab).filter_map(move |(id, _)| Some((id, self.setting.origin(room, id)?)))
    }

    /// Whether a prefab would fit if the room had no neighbours yet.
    pub fn fits_alone(&self, room: RoomId, prefab: PrefabId) -> bool {
        self.ways(room, prefab).any(|lie| self.matching(room, lie, true).is_some())
    }

    fn matching(&self, room: RoomId, lie: Lie, is_alone: bool) -> Option<Matching> {
        let Some(joins) = &self.joins else { return Some(Matching::default()) };
        joins.matching(room, lie, is_alone, &self.setting, self.rules)
    }

    /// Lays a stamp just so, if its marks suit the room's doors.
    pub fn lay_as(&mut self, room: RoomId, lie: Lie) -> bool {
        let Some(matching) = self.matching(room, lie, false) else { return false };
        self.lies[room] = Some(lie);
        self.joins.iter_mut().for_each(|joins| joins.set(room, &matching));
        true
    }

    /// Empties a room, and gives the prefab that it had.
    pub fn lift(&mut self, room: RoomId) -> Option<PrefabId> {
        let prefab = self.prefab(room);
        self.lies[room] = None;
        self.joins.iter_mut().for_each(|joins| joins.clear(room));
        prefab
    }

    pub fn finish(self) -> Chosen {
        Chosen { lies: self.lies, doors: self.joins.map(Joins::into_planned).unwrap_or_default() }
    }
}

impl<S: Setting> Vacancies for Rooms<'_, S> {
    fn fits(&self, room: RoomId, prefab: PrefabId) -> bool {
        self.ways(room, prefab).any(|lie| self.joins.is_none() || self.matching(room, lie, false).is_some())
    }

    /// It is turned one of the ways that fit.
    fn lay(&mut self, room: RoomId, prefab: PrefabId, dice: &mut Dice) {
        let with_appeal = |lie: Lie| {
            let plain_gates = self.matching(room, lie, false)?.plain_gates;
            let appeal = self.setting.appeal(room, self.rules.stamp(lie.0));
            Some((lie, (0..plain_gates).fold(appeal, |appeal, _| appeal * PLAIN_GATE_APPEAL)))
        };
        let choices: SmallVec<[(Lie, f64); 8]> = self.ways(room, prefab).filter_map(with_appeal).collect();
        if let Some(index) = dice.weighted(choices.iter().map(|&(_, appeal)| appeal)) {
            self.lay_as(room, choices[index].0);
        }
    }
}
