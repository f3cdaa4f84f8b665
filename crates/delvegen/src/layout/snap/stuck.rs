//! Why rooms could not be laid, in words.

use crate::ids::RoomId;
use crate::{Brief, Error};

pub(in crate::layout) enum Stuck {
    /// None of a room's prefabs can have this many doors.
    Doors(RoomId, u32),
    /// The rooms of the cycle that most often failed to close.
    Cycle(Vec<RoomId>),
    /// The room that most often found no place.
    Room(RoomId),
    /// Only this many rooms were laid, of that many.
    Count(usize, usize),
}

impl Stuck {
    /// `list` names rooms.
    pub fn into_error(self, brief: &Brief<'_>, list: impl Fn(&[RoomId]) -> String) -> Error {
        let (recipe, has_prefabs) = (brief.recipe(), brief.rules.prefabs.len() > 0);
        let corridors = format!("with corridors of length {}", recipe.corridors.length.unwrap_or_default());
        let sides = [recipe.width.map(|_| "width"), recipe.height.map(|_| "height"), recipe.start.map(|_| "start")];
        let on_map = if sides.iter().any(Option::is_some) { " on this map" } else { "" };
        let rooms = if has_prefabs { "give the prefabs door marks on more sides" } else { "widen rooms.size" };
        let (message, key) = match self {
            Self::Doors(room, links) => {
                let message = format!("{} has {links} links, and none of its prefabs has as many doors", list(&[room]));
                return Error::no_fit(["rooms.prefabs"], message)
                    .with_help(format!("add a prefab with {links} door marks"));
            }
            Self::Cycle(cycle) => (format!("{corridors}, the rooms cannot close the cycle of {}", list(&cycle)), None),
            Self::Room(room) => (format!("{corridors}, no place is left for {}", list(&[room])), None),
            Self::Count(laid, all) => {
                (format!("{corridors}, only {laid} of {all} rooms could be joined"), Some("rooms.count"))
            }
        };
        let map = if on_map.is_empty() { "" } else { ", or make the map larger" };
        Error::no_fit(["corridors.length"], message + on_map)
            .with_keys(key.into_iter().chain(brief.rules.only_prefabs.then_some("rooms.prefabs")))
            .with_keys(sides.into_iter().flatten())
            .with_help(format!("{rooms}{map}"))
    }
}
