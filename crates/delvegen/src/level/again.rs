//! Carves a complete mission a second time, where its doors or its rooms' prefabs were not known the first time.

use index_vec::IndexVec;

use super::carver::Carver;
use super::forecast::Forecast;
use super::{Builder, prefabs};
use crate::ids::LinkId;
use crate::mission::Mission;
use crate::plan::{Plan, PlannedDoors, PlannedLink, Routing};
use crate::rooms::Prefabs;
use crate::route::{Effort, Route};
use crate::{Brief, Dice, Error};

/// A mission that is complete, with how each of its links was planned, and its route if that can stay.
pub(super) struct Dug {
    pub mission: Mission,
    pub links: IndexVec<LinkId, (PlannedLink, Option<Route>)>,
}

impl<'a> Builder<'a> {
    /// Makes a complete mission the plan's own, lays the pool's prefabs if they have waited for that, and digs anew each
    /// link whose marks have changed or are `unsuited` to its doors.
    pub(super) fn carve_again<'p>(
        &mut self,
        plan: &'p mut Plan,
        Dug { mission, links }: Dug,
        unsuited: &[LinkId],
        dice: &mut Dice,
    ) -> Result<Carver<'p>, Error>
    where
        'a: 'p,
    {
        let (brief, (links, mut routes)) = (self.brief, links.into_iter().unzip::<_, _, _, IndexVec<LinkId, _>>());
        (plan.mission, plan.links, plan.doors) = (mission, links, IndexVec::new());
        unsuited.iter().for_each(|&link| routes[link] = None);
        if prefabs::is_pool_late(plan, brief.rules) {
            let forecast = Forecast::certain(plan);
            prefabs::choose(plan, &forecast, true, brief, dice)?;
            routes.raw.fill(None);
        }
        let carver = Carver::again(plan, brief, self.streams.key("corridors"), routes);
        let carver = carver.map_err(|link| unsuited_marks(plan, brief, link))?;
        *self.steps += carver.steps + 64 * plan.rooms.len() as u64;
        Ok(carver)
    }
}

impl<'a> Carver<'a> {
    pub(super) fn into_dug(self) -> Dug {
        Dug { mission: self.mission, links: self.dug }
    }

    /// Carves a plan whose mission is complete. Links that have no route yet are dug last, around the others. On
    /// failure, gives the link that has none.
    fn again(
        plan: &'a Plan,
        brief: &Brief<'a>,
        key: u64,
        mut routes: IndexVec<LinkId, Option<Route>>,
    ) -> Result<Self, LinkId> {
        let mut carver = Self::new(plan, brief, key);
        routes.iter().flatten().for_each(|route| route.dig(&mut carver.canvas));
        for (id, route) in routes.iter_mut_enumerated() {
            let (mut link, rule) = (plan.links[id], plan.mission.rule(id));
            if route.is_none() && !rule.is_warp {
                if link.routing == Routing::Drawn {
                    link.routing = carver.may_reroute(link.routing).then_some(Routing::Any).ok_or(id)?;
                }
                let doors = PlannedDoors { rule, ..plan.doors.get(id).copied().unwrap_or_default() };
                let found = carver.route(link, doors, Effort::Search, key ^ u64::from(id.raw())).ok_or(id)?;
                route.insert(found).dig(&mut carver.canvas);
            }
        }
        for (&link, route) in plan.links.iter().zip(routes) {
            carver.record_link(link, route);
        }
        Ok(carver)
    }
}

/// For a link of a complete mission that cannot be dug between marks that take its doors.
fn unsuited_marks(plan: &Plan, brief: &Brief<'_>, link: LinkId) -> Error {
    let stamps = plan.links[link].rooms.into_iter().filter_map(|room| plan.rooms[room].stamp());
    let prefabs: Vec<_> = stamps.map(|stamp| brief.rules.stamp(stamp).prefab).collect();
    let names: Vec<&String> = prefabs.iter().map(|&prefab| &brief.rules.prefabs[prefab].text).collect();
    let keys = prefabs.iter().map(|&prefab| Prefabs::key(prefab, "legend"));
    Error::no_fit(keys, format!("no corridor reaches door marks of {names:?} that take the doors of a link"))
        .with_help("give those prefabs more marks of each type, or give their marks more kinds")
}
