//! Terrain that keeps away from other terrain.

use std::collections::BTreeMap;

use super::{Subject, Verdict, decor, need};
use crate::{Point, Rect};

pub(super) fn check(subject: &Subject<'_>) -> Verdict {
    let Subject { dungeon, recipe, .. } = subject;
    let kinds = dungeon.terrain_kinds();
    let code = |name: &String| (1..=u8::MAX).zip(kinds).find(|(_, kind)| kind.name == *name).map(|(code, _)| code);
    // For each code, the gap that it keeps from every other.
    let mut gaps = BTreeMap::<u8, [u8; 256]>::new();
    for table in recipe.terrain.iter().filter(|table| subject.is_on_this_level(table.levels)) {
        for (own, other) in table.away_from.iter().filter_map(|other| code(&table.name).zip(code(other))) {
            let gap = &mut gaps.entry(own).or_insert([0; 256])[usize::from(other)];
            *gap = (*gap).max(table.gap.unwrap_or(2) as u8);
        }
    }
    let name = |code: u8| &kinds[usize::from(code) - 1].name;
    let room_at = |at: Point| subject.plan.room_at(at).and_then(|id| dungeon.room(id));
    let purpose_at = |at: Point| decor::purpose_of(subject, room_at(at)?);
    // A crossing, and what a prefab or a pattern draws, lie where they must, so only the other of a pair can keep away.
    let may_be_fixed = |at: Point, code: u8| {
        let is_drawn = |room| subject.legend(room).any(|entry| entry.terrains().any(|it| it == name(code)));
        kinds[usize::from(code) - 1].crossed_with.is_some()
            || room_at(at).is_some_and(is_drawn)
            || purpose_at(at).is_some_and(|purpose| decor::lays(&recipe.decor, purpose, name(code)))
    };
    let is_floor =
        |at: Point, code: u8| purpose_at(at).is_some_and(|purpose| purpose.floor.as_ref() == Some(name(code)));
    for (&own, gaps) in &gaps {
        let widest = gaps.iter().copied().max().unwrap_or(0);
        for (at, _) in dungeon.bounds().points().zip(&dungeon.terrain).filter(|&(_, &code)| code == own) {
            for near in Rect::new(at.x, at.y, 1, 1).grown(widest.into()).points().filter(|&near| near != at) {
                let other = dungeon.index(near).map_or(0, |tile| dungeon.terrain[tile]);
                let gap = gaps[usize::from(other)];
                let is_far = (near.x - at.x).abs().max((near.y - at.y).abs()) > gap.into();
                let is_kept = is_far
                    || may_be_fixed(at, own) && may_be_fixed(near, other)
                    || is_floor(at, own)
                    || is_floor(near, other);
                need!(is_kept, Recipe, at, "fewer than {gap} tiles lie between {:?} and {:?}", name(own), name(other));
            }
        }
    }
    Ok(())
}
