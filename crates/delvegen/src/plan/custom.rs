//! The plans of planners from outside the crate: what they may ask for, and the checks that keep the guarantees.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{BoxIndex, Plan, PlannedLink, PlannedRoom, Planner, Routing};
use crate::dungeon::{Glossary, Name};
use crate::ids::RoomId;
use crate::mission::{Gate, MissionRoom, Pickup};
use crate::recipe::{Place, limits};
use crate::route::{Lane, lane_of};
use crate::rules::Lock;
use crate::{Brief, Dice, DoorKind, Error, ErrorKind, Found, Point, Rect, Way};

/// What a planner says about the passage between two rooms. End it with `..Default::default()`.
#[derive(Clone, Debug, Default)]
pub struct Link {
    /// Whether the level must have this passage. Otherwise it is only offered, unless it has a `door`, a `way` or a
    /// `style`, or is a warp.
    pub required: bool,
    /// How its corridor runs.
    pub corridor: Corridor,
    /// The kind of its doors.
    pub door: Option<DoorKind>,
    /// The name of a locked door's key, which it must have. A `[[key]]` table of that name says how it is used.
    pub key: Option<String>,
    /// The room that holds that key. Left out, the generator chooses one.
    pub key_in: Option<u32>,
    /// Which way it can be passed. A one-way door or a shortcut leads from the first room to the second.
    pub way: Way,
    /// The style of its doors.
    pub style: Option<String>,
    /// Whether it is a warp, which has no corridor and no door.
    pub warp: bool,
}

/// How a corridor runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Corridor {
    /// Straight where it can be, and bent where it must.
    #[default]
    Any,
    /// Like a tunnel of a cave.
    Winding,
    /// Straight through this tile, which lies between the two rooms, or not at all.
    Through(Point),
}

/// One call of a planner. They are checked together once it is done, so that none has to fail or panic.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Link([u32; 2], Link),
    Room(u32, Setting),
}

#[derive(Clone, Debug)]
pub(crate) enum Setting {
    Start,
    Exit,
    Hidden,
    Role(String),
    Name(String),
    Space(Rect),
    Outline(BTreeSet<Point>),
}

impl Plan {
    /// A map of this size, border included, with no rooms yet.
    pub fn new(width: i32, height: i32) -> Self {
        Self { size: Point::new(width, height), ..Self::default() }
    }

    /// Adds a room whose floor is this box, and gives its id. The recipe may still give it a
    /// shape, or put a prefab that fits the box in its place.
    pub fn add_room(&mut self, floor: Rect) -> u32 {
        self.push_room(PlannedRoom::new(floor, floor)).raw()
    }

    /// Offers a passage between two rooms. Earlier links are preferred, first for the spanning
    /// tree and then for loops, so offer more than are needed.
    pub fn link(&mut self, a: u32, b: u32) {
        self.link_as(a, b, Link::default());
    }

    /// Offers or requires a passage, with its own corridor and doors.
    pub fn link_as(&mut self, a: u32, b: u32, link: Link) {
        self.requests.push(Request::Link([a, b], link));
    }

    /// Makes this the start room, unless the recipe sets `start`.
    pub fn start_in(&mut self, room: u32) {
        self.requests.push(Request::Room(room, Setting::Start));
    }

    /// Puts the exit in this room.
    pub fn exit_in(&mut self, room: u32) {
        self.requests.push(Request::Room(room, Setting::Exit));
    }

    /// Makes every way into this room secret. It does not count toward the brief's rooms, unless it has the role of
    /// a hidden `[[special]]`.
    pub fn hide(&mut self, room: u32) {
        self.requests.push(Request::Room(room, Setting::Hidden));
    }

    /// Gives a room a role. If a `[[special]]` has that role, the room counts toward it and takes its prefabs.
    pub fn set_role(&mut self, room: u32, role: &str) {
        self.requests.push(Request::Room(room, Setting::Role(role.into())));
    }

    /// Gives a room a name, as the nodes of a graph have.
    pub fn set_name(&mut self, room: u32, name: &str) {
        self.requests.push(Request::Room(room, Setting::Name(name.into())));
    }

    /// Keeps a box around a room's floor free for a larger prefab.
    pub fn set_space(&mut self, room: u32, space: Rect) {
        self.requests.push(Request::Room(room, Setting::Space(space)));
    }

    /// Makes these tiles of a room's box its floor, in place of the recipe's shapes. They must be one piece.
    /// Wall among them that is thinner than the [brief's](Brief::walls) becomes floor.
    pub fn set_outline(&mut self, room: u32, floor: impl IntoIterator<Item = Point>) {
        self.requests.push(Request::Room(room, Setting::Outline(floor.into_iter().collect())));
    }
}

/// A planner from outside the crate, whose plans are checked.
pub(crate) struct CustomPlanner<P>(pub P);

impl<P: Planner> Planner for CustomPlanner<P> {
    fn plan(&self, brief: &Brief<'_>, dice: &mut Dice) -> Result<Plan, Error> {
        let mut plan = self.0.plan(brief, dice)?;
        plan.settle(brief).map_err(|fault| Error::new(ErrorKind::Invalid, format!("the planner's plan {fault}")))?;
        Ok(plan)
    }
}

/// What is wrong with a plan, as the rest of a sentence.
type Fault = String;

impl Plan {
    /// Carries out the requests, and refuses a plan that could not keep the guarantees.
    fn settle(&mut self, brief: &Brief<'_>) -> Result<(), Fault> {
        self.check_size(brief)?;
        let mut links = Vec::new();
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Link(rooms, link) => links.push((rooms, link)),
                Request::Room(room, setting) => self.set(self.room_id(room)?, setting, brief)?,
            }
        }
        self.check_rooms(brief)?;
        self.settle_count(brief)?;
        if let Some(start) = brief.start() {
            let room = self.rooms.indices().find(|&room| self.floor(room, &brief.rules.prefabs).is_floor(start));
            let room = room.ok_or(format!("has no room at the start, {start}"))?;
            let has_prefabs = |name: Name| {
                name == Name::NORMAL
                    || brief.rules.roles.iter().any(|role| role.name == name && !role.prefabs.is_empty())
            };
            if self.mission.room(room).role.is_some_and(has_prefabs) {
                return Err(format!("gives room {} a role whose prefabs could cover the start, {start}", room.raw()));
            }
            self.mission.fix_start(room);
        }
        let start = self.mission.is_start_fixed.then_some(self.mission.start);
        if let Some(room) = start.into_iter().chain(self.mission.exit).find(|&room| self.mission.is_hidden(room)) {
            return Err(format!("has the start or the exit in room {}, which is hidden", room.raw()));
        }
        self.add_links(links, brief)
    }

    fn room_id(&self, room: u32) -> Result<RoomId, Fault> {
        Some(RoomId::from_raw(room)).filter(|&id| id < self.rooms.len_idx()).ok_or(format!("has no room {room}"))
    }

    fn check_size(&self, brief: &Brief<'_>) -> Result<(), Fault> {
        let Point { x: width, y: height } = self.size;
        let sides = 3..=*limits::MAP_SIDE.end() as i32;
        if !sides.contains(&width) || !sides.contains(&height) || (width * height) as u64 > limits::MAP_AREA {
            return Err(format!("is {width} x {height}, which is past the limits of a map"));
        }
        if brief.width().is_some_and(|asked| asked != width) || brief.height().is_some_and(|asked| asked != height) {
            return Err(format!("is {width} x {height}, which is not the brief's size"));
        }
        match self.rooms.iter().position(|room| !self.is_inside(room.bounds, brief)) {
            Some(room) => Err(format!("has room {room} empty or outside the border")),
            None => Ok(()),
        }
    }

    /// Rooms that the planner hides come on top of the brief's, unless they have the role of a hidden `[[special]]`.
    fn settle_count(&mut self, brief: &Brief<'_>) -> Result<(), Fault> {
        let (mut own, mut of_specials) = (0, 0);
        for room in self.rooms.indices() {
            let MissionRoom { role: name, is_hidden, .. } = self.mission.room(room);
            if brief.rules.roles.iter().any(|role| Some(role.name) == name && role.place == Place::Hidden) {
                of_specials += 1;
            } else if is_hidden {
                own += 1;
                self.mission.room_mut(room).role = name.or(Some(Name::NORMAL));
            }
        }
        let extra = own + u32::saturating_sub(of_specials, brief.counts.hidden);
        let (count, asked) = (self.rooms.len() as u32 - extra, brief.rooms().unwrap_or(brief.fewest_rooms()));
        if count < asked || (brief.rooms().is_some() && count > asked) {
            let besides = if extra > 0 { " besides those that it hides" } else { "" };
            return Err(format!("has {count} rooms{besides}, and the brief asks for {asked}"));
        }
        Ok(())
    }

    fn is_inside(&self, Rect { x, y, width, height }: Rect, brief: &Brief<'_>) -> bool {
        let (first, end) = (brief.border(), self.size - brief.border());
        x >= first.x && y >= first.y && (1..=end.x - x).contains(&width) && (1..=end.y - y).contains(&height)
    }

    fn check_rooms(&self, brief: &Brief<'_>) -> Result<(), Fault> {
        let mut index = BoxIndex::new(self.rooms.len(), 32);
        for (id, room) in self.rooms.iter().enumerate() {
            if index.overlaps(room.space.grown(1)) {
                return Err(format!("has room {id} touching an earlier one"));
            }
            if index.overlaps(room.space.grown_by(brief.walls())) {
                let Point { x, y } = brief.walls();
                return Err(format!(
                    "has room {id} too near an earlier one for walls.thickness = {x} and walls.height = {y}"
                ));
            }
            index.insert(room.space);
        }
        Ok(())
    }

    fn own_glossary(&mut self, brief: &Brief<'_>) -> &mut Glossary {
        Arc::make_mut(self.glossary.get_or_insert_with(|| Arc::clone(brief.glossary)))
    }

    fn set(&mut self, room: RoomId, setting: Setting, brief: &Brief<'_>) -> Result<(), Fault> {
        let (id, bounds) = (room.raw(), self.rooms[room].bounds);
        match setting {
            Setting::Start => self.mission.fix_start(room),
            Setting::Exit => self.mission.fix_exit(room),
            Setting::Hidden => self.mission.room_mut(room).is_hidden = true,
            Setting::Role(role) if role.trim().is_empty() || role == "start" => {
                return Err(format!("gives room {id} the role {role:?}, which is not a planner's to give"));
            }
            Setting::Role(role) => self.mission.room_mut(room).role = Some(self.own_glossary(brief).name(&role)),
            Setting::Name(name) => self.mission.room_mut(room).name = Some(self.own_glossary(brief).name(&name)),
            Setting::Space(space) if self.is_inside(space, brief) && space.encloses(bounds) => {
                self.rooms[room].space = space
            }
            Setting::Space(_) => {
                return Err(format!("gives room {id} a space that is not around it, inside the border"));
            }
            Setting::Outline(floor) => {
                if !floor.iter().all(|&at| bounds.contains(at)) || !is_one_piece(floor.clone()) {
                    return Err(format!("gives room {id} an outline that is not one piece inside its box"));
                }
                let tiles = floor.iter().map(|&at| Rect::at(at, Point::new(1, 1)));
                let bounds = tiles.reduce(Rect::union).unwrap_or(bounds);
                let anchor = floor.iter().copied().min_by_key(|at| at.distance(bounds.centre())).unwrap_or_default();
                let mut mask: Vec<u8> = bounds.points().map(|at| floor.contains(&at).into()).collect();
                brief.rules.walls.clear_spurs(bounds.size(), &mut mask);
                let outline = self.add_mask(mask);
                self.rooms[room] = PlannedRoom { bounds, anchor, outline, ..self.rooms[room] };
            }
        }
        Ok(())
    }

    fn add_links(&mut self, mut links: Vec<([u32; 2], Link)>, brief: &Brief<'_>) -> Result<(), Fault> {
        let is_required = |link: &Link| {
            link.required || link.door.is_some() || link.way != Way::Both || link.style.is_some() || link.warp
        };
        links.sort_by_key(|(_, link)| !is_required(link));
        let mut seen = BTreeSet::new();
        for ([a, b], link) in links {
            if a == b || a.max(b) as usize >= self.rooms.len() {
                return Err(format!("links {a} to {b}, which are not two of its rooms"));
            }
            if !seen.insert((a.min(b), a.max(b))) {
                if is_required(&link) {
                    return Err(format!("requires the link of {a} and {b} twice"));
                }
                continue;
            }
            let rooms = [a, b].map(RoomId::from_raw);
            self.links.push(PlannedLink { rooms, routing: self.routing(rooms, link.corridor, brief.rules.width) });
            if is_required(&link) {
                self.require(rooms, link, brief).map_err(|fault| format!("{fault} between rooms {a} and {b}"))?;
            }
        }
        match self.mission.excess(brief.recipe(), &brief.rules.keys) {
            Some(excess) => {
                Err(format!("has {} {}, and {} is {}", excess.count, excess.what, excess.key, excess.asked))
            }
            None => Ok(()),
        }
    }

    fn routing(&self, [a, b]: [RoomId; 2], corridor: Corridor, width: i32) -> Routing {
        match corridor {
            Corridor::Any => Routing::Any,
            Corridor::Winding => Routing::Winding,
            Corridor::Through(tile) => {
                let facing = self.rooms[a].bounds.side_toward(self.rooms[b].bounds);
                let at = lane_of(tile, facing).saturating_sub(width / 2).clamp(0, i16::MAX.into());
                Routing::Along(Lane { facing, at: at as i16 })
            }
        }
    }

    fn require(&mut self, rooms: [RoomId; 2], link: Link, brief: &Brief<'_>) -> Result<(), Fault> {
        let id = self.mission.links.push(rooms);
        let is_hidden = rooms.iter().any(|&room| self.mission.is_hidden(room));
        self.mission.hide_ways_in(id);
        self.mission.set_way(id, link.way, rooms[0]);
        let style = link.style.map(|style| self.own_glossary(brief).name(&style));
        (self.mission.rule_mut(id).style, self.mission.rule_mut(id).is_warp) = (style, link.warp);
        if link.warp && (is_hidden || link.door == Some(DoorKind::Secret)) {
            return Err("has a warp that is secret".into());
        }
        match (link.door, link.key) {
            (Some(DoorKind::Locked), Some(key)) if !is_hidden => {
                let name = self.own_glossary(brief).name(&key);
                let key = brief.rules.keys.record(name);
                self.mission.set_lock(id, rooms[0], Lock { key, terrain: None, is_needed: true });
                match link.key_in.map(|room| self.room_id(room)).transpose()? {
                    Some(_) if key.found == Found::Elsewhere => {
                        return Err("has a room for a key from elsewhere".into());
                    }
                    Some(room) => {
                        let key = self.mission.key_id(key);
                        self.mission.hold(Pickup { key, room });
                    }
                    None => self.mission.unkeyed.push(id),
                }
            }
            (Some(DoorKind::Locked), None) => return Err("has a lock with no key".into()),
            (Some(DoorKind::Secret), None) if is_hidden => {}
            (Some(DoorKind::Secret), None) => self.mission.rule_mut(id).gates = [Gate::Secret; 2],
            (Some(_), _) if is_hidden => return Err("has a door that is not secret at a hidden room".into()),
            (_, Some(_)) => return Err("has a key for a door that is not locked".into()),
            (door, None) => self.mission.rule_mut(id).door = door,
        }
        Ok(())
    }
}

fn is_one_piece(mut tiles: BTreeSet<Point>) -> bool {
    let Some(first) = tiles.pop_first() else { return false };
    let mut open = vec![first];
    while let Some(at) = open.pop() {
        open.extend(at.neighbours().into_iter().filter(|near| tiles.remove(near)));
    }
    tiles.is_empty()
}
