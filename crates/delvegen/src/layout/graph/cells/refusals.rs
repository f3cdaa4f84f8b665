//! What cannot be drawn on cells.

use index_vec::IndexVec;

use super::footprint::is_within_limit;
use super::frame::cells_on;
use super::{Cellular, Need};
use crate::ids::RoomId;
use crate::layout::graph::named::NamedGraph;
use crate::recipe::limits;
use crate::room_graph::RoomGraph;
use crate::rules::Area;
use crate::{Error, Point};

impl Cellular {
    /// Refuses a room whose least `sides` take too many cells, or whose prefabs have fewer `slots` than it has links.
    pub fn check_room(&self, named: &NamedGraph, room: RoomId, sides: u32, slots: usize) -> Result<(), Error> {
        let (name, links, size) = (&named.names[room], named.door_count(room), self.least_cells(sides));
        let keys = |field: &str| [named.node_key(room, field), "layout.cell_size".into()];
        if !is_within_limit(size) {
            let message =
                format!("{name:?} takes {} x {} cells, and the limit is {} in all", size.x, size.y, limits::ROOM_CELLS);
            return Err(Error::no_fit(keys("size"), message).with_help("use a smaller room, or larger cells"));
        }
        if slots >= links {
            return Ok(());
        }
        let Point { x, y } = self.cell_size;
        let message = format!(
            "{name:?} has {links} links, and its prefabs have at most {slots} door marks that line up with door slots"
        );
        Err(Error::no_fit(keys("prefabs"), message).with_help(format!(
            "put a D in the middle of a cell's side: over or under column {} of a cell's {x} columns of floor, or \
             beside row {} of its {y} rows",
            x / 2 + 1,
            y / 2 + 1
        )))
    }

    /// Refuses a room that is to come from the pool, and has more links than any prefab of that has slots.
    pub fn check_pool(&self, graph: &RoomGraph, needs: &IndexVec<RoomId, Need>) -> Result<(), Error> {
        let from_pool = graph.rooms().filter(|&room| matches!(needs[room], Need::Pool));
        let slots = self.of_pool.iter().map(|footprint| footprint.slots.len()).max();
        let Some(links) = from_pool.map(|room| graph.links(room).len()).max().filter(|&links| Some(links) > slots)
        else {
            return Ok(());
        };
        let message = format!(
            "a room has {links} links, and the pool's prefabs have at most {} door marks that line up with door slots",
            slots.unwrap_or(0)
        );
        Err(Error::no_fit(["rooms.prefabs", "rooms.only_prefabs", "layout.cell_size"], message)
            .with_help("add a prefab with a D in the middle of each side of its cells; a larger one has more slots"))
    }

    /// Refuses an area with fewer cells than there are rooms.
    pub fn check_space(&self, rooms: usize, area: Area) -> Result<(), Error> {
        let cells = cells_on(area.limit(), self.pitch(), self.walls);
        if (cells.x * cells.y) as usize >= rooms { Ok(()) } else { Err(self.no_fit(rooms, area)) }
    }

    /// Says that no drawing of this many rooms fits the area.
    pub fn no_fit(&self, rooms: usize, area: Area) -> Error {
        let Area { width, height, start, .. } = area;
        let given = [width.map(|_| "width"), height.map(|_| "height"), start.map(|_| "start")];
        let given: Vec<&str> = given.into_iter().flatten().collect();
        let help = match &given[..] {
            [] => "use smaller cells".into(),
            keys => format!("leave out {}, and the map will fit the rooms", keys.join(" and ")),
        };
        let around = start.map_or(String::new(), |start| format!(" with the start at {start}"));
        let Point { x, y } = self.cell_size;
        let message = format!("no drawing of the graph's {rooms} rooms on cells of {x} x {y} fits the map{around}");
        Error::no_fit(given.into_iter().chain(["layout.cell_size"]), message)
            .with_keys(self.walls.keys())
            .with_help(help)
    }
}
