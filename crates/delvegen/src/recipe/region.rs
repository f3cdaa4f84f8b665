//! The `[[region]]` tables.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Corridors, Doors, Layout, Recipe, Rooms, Shapes, Span, is_default, limits, nearest, schema};
use crate::Error;

/// A part of the map with a layout and a look of its own. Whatever it leaves out is the recipe's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Region {
    /// Any name, such as `grotto`. Special rooms, terrain and spawns choose regions by it.
    #[schemars(transform = schema::name_or_nothing)]
    pub name: String,
    /// Its share of the rooms. Regions that leave it out divide the rest evenly.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub share: Option<f64>,
    /// The look of its rooms and corridors, such as `keep`, `cave` or `crypt`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub theme: Option<String>,
    /// How its rooms are arranged: any layout but graph and flow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// How its rooms look.
    #[serde(skip_serializing_if = "is_default")]
    pub rooms: RegionRooms,
    /// The passages between its rooms.
    #[serde(skip_serializing_if = "is_default")]
    pub corridors: RegionCorridors,
    /// Its doors that are neither locked nor secret.
    #[serde(skip_serializing_if = "is_default")]
    pub doors: Doors,
}

/// The keys of `[rooms]` that a region can set for itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionRooms {
    /// The number of its rooms, in place of a `share`. Hidden ones do not count.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_COUNT, 1, 30))]
    pub count: Option<Span<u32>>,
    /// Each side of a room's floor in tiles, walls left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ROOM_SIDE, 3, 30), extend("x-unused-in" = ["grid", "caves"]))]
    pub size: Option<Span<u32>>,
    /// A room's long side over its short side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::ASPECT, 1.0, 4.0), extend("x-unused-in" = ["grid", "caves"]))]
    pub aspect: Option<Span<f64>>,
    /// How likely each outline is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-unused-in" = ["caves"]))]
    pub shapes: Option<Shapes>,
    /// How deeply Perlin noise eats into the edges of rooms, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share, extend("x-unused-in" = ["caves"]))]
    pub roughness: Option<f64>,
    /// The pool of prefabs that its ordinary rooms are drawn from. An empty list turns the recipe's pool off here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::names)]
    pub prefabs: Option<Vec<String>>,
    /// The share of its ordinary rooms that come from the pool, where one fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share)]
    pub prefab_share: Option<f64>,
}

/// The keys of `[corridors]` that a region can set for itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionCorridors {
    /// The width of its corridors and doors, from 1 to 5 tiles. A passage between two regions has the lesser.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::CORRIDOR_WIDTH, 1, 5))]
    pub width: Option<u32>,
    /// Passages beyond the spanning tree of its rooms, as a share of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOOPS, 0.0, 1.0))]
    pub loops: Option<f64>,
    /// The fewest rooms around a loop.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::LOOP_ROOMS, 3, 12))]
    pub min_loop: Option<u32>,
    /// The share of its passages that join three rooms or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::share, extend("x-unused-in" = ["grid"]))]
    pub junctions: Option<f64>,
    /// How many of its corridors branch off and lead nowhere, on top of the level's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = schema::within(limits::DEAD_ENDS, 0, 20), extend("x-unused-in" = ["grid"]))]
    pub dead_ends: Option<Span<u32>>,
}

impl RegionCorridors {
    /// These keys, and the `level`'s for those that are left out. A count is not inherited.
    fn over(&self, level: &Corridors) -> Corridors {
        Corridors {
            width: self.width.unwrap_or(level.width),
            loops: self.loops.unwrap_or(level.loops),
            min_loop: self.min_loop.or(level.min_loop),
            junctions: self.junctions.unwrap_or(level.junctions),
            dead_ends: self.dead_ends.unwrap_or_default(),
            length: level.length,
        }
    }
}

/// The order in which a player comes to the regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RegionOrder {
    /// The start is in the first, and each leads to the next.
    #[default]
    Listed,
    /// Each seed has its own order, and any two regions that touch may be joined.
    Any,
}

/// Whether a `regions` list selects this region, as an empty one does any.
pub(crate) fn is_among(regions: &[String], region: Option<&str>) -> bool {
    regions.is_empty() || regions.iter().any(|name| Some(name.as_str()) == region)
}

impl Recipe {
    /// The settings that shape one region, as if it were a level by itself. Its count and its map are left out.
    pub(crate) fn of_region(&self, region: &Region) -> Recipe {
        let (rooms, doors) = (&region.rooms, &region.doors);
        Recipe {
            theme: region.theme.as_ref().or(self.theme.as_ref()).cloned(),
            layout: region.layout.as_ref().unwrap_or(&self.layout).clone(),
            rooms: Rooms {
                count: None,
                size: rooms.size.or(self.rooms.size),
                aspect: rooms.aspect.or(self.rooms.aspect),
                shapes: rooms.shapes.unwrap_or(self.rooms.shapes),
                roughness: rooms.roughness.unwrap_or(self.rooms.roughness),
                prefabs: rooms.prefabs.as_ref().unwrap_or(&self.rooms.prefabs).clone(),
                prefab_share: rooms.prefab_share.unwrap_or(self.rooms.prefab_share),
                only_prefabs: false,
            },
            corridors: region.corridors.over(&self.corridors),
            doors: Doors {
                closed: doors.closed.or(self.doors.closed),
                styles: if doors.styles.is_empty() { &self.doors.styles } else { &doors.styles }.clone(),
            },
            walls: self.walls.clone(),
            movement: self.movement,
            ..Recipe::default()
        }
    }

    /// The settings of the corridors in the region of this name, or with none those of the level.
    pub(crate) fn corridors_in(&self, region: Option<&str>) -> Corridors {
        let table = self.region.iter().find(|table| Some(table.name.as_str()) == region);
        table.map_or_else(|| self.corridors.clone(), |table| table.corridors.over(&self.corridors))
    }

    /// The layouts that plan its rooms: its own, or those of its regions.
    pub(crate) fn layouts(&self) -> impl Iterator<Item = &Layout> {
        let of_regions = self.region.iter().map(|region| region.layout.as_ref().unwrap_or(&self.layout));
        of_regions.chain(self.region.is_empty().then_some(&self.layout))
    }

    /// The width of the widest corridors in these `regions`, or with none in the whole level.
    pub(crate) fn widest_corridor(&self, regions: &[String]) -> u32 {
        let selected = self.region.iter().filter(|region| is_among(regions, Some(&region.name)));
        let widths = selected.map(|region| region.corridors.width.unwrap_or(self.corridors.width));
        widths.max().unwrap_or(self.corridors.width)
    }

    /// Each region's share of the rooms that no region's own count takes. They add up to 1, unless all have counts.
    pub(crate) fn region_shares(&self) -> Vec<f64> {
        let sharing = || self.region.iter().filter(|region| region.rooms.count.is_none());
        let given: f64 = sharing().filter_map(|region| region.share).sum();
        let others = sharing().filter(|region| region.share.is_none()).count();
        let share = |region: &Region| match region.share {
            _ if region.rooms.count.is_some() => 0.0,
            Some(share) if others == 0 => share / given,
            Some(share) => share,
            None => (1.0 - given) / others as f64,
        };
        self.region.iter().map(share).collect()
    }

    /// Refuses faulty regions, and a `regions` list that names none of them.
    pub(super) fn check_regions(&self) -> Result<(), Error> {
        for (index, (region, share)) in self.region.iter().zip(self.region_shares()).enumerate() {
            self.check_region(index, region, share)?;
        }
        if !self.region.is_empty() {
            self.check_keys_beside_regions()?;
        }
        let lists = [
            ("special", Vec::from_iter(self.special.iter().map(|table| &table.regions))),
            ("terrain", Vec::from_iter(self.terrain.iter().map(|table| &table.regions))),
            ("spawn", Vec::from_iter(self.spawn.iter().map(|table| &table.regions))),
        ];
        let known: Vec<&str> = self.region.iter().map(|region| region.name.as_str()).collect();
        for (table, lists) in lists {
            for (index, list) in lists.into_iter().enumerate() {
                let Some(name) = list.iter().find(|name| !known.contains(&name.as_str())) else { continue };
                let help = match nearest(name, &known) {
                    Some(nearest) => format!("did you mean {nearest:?}?"),
                    None if known.is_empty() => "add a [[region]] with this name".into(),
                    None => format!("the regions are {known:?}"),
                };
                let error =
                    Error::invalid(format!("{table}[{index}].regions"), format!("no region is called {name:?}"));
                return Err(error.with_help(help));
            }
        }
        Ok(())
    }

    fn check_region(&self, index: usize, region: &Region, share: f64) -> Result<(), Error> {
        let key = |field: &str| format!("region[{index}].{field}");
        if region.name.is_empty() {
            return Err(Error::invalid(key("name"), "this key is missing"));
        }
        if self.region[..index].iter().any(|other| other.name == region.name) {
            let message = format!("two regions are called {:?}", region.name);
            return Err(Error::invalid(key("name"), message).with_help("give each its own name"));
        }
        if region.share.is_some() && region.rooms.count.is_some() {
            return Err(Error::invalid(key("share"), "a region has a share of the rooms or a count of them, not both")
                .with_keys([key("rooms.count")])
                .with_help("remove one"));
        }
        // The shares may add up to a hair under 1.
        if region.rooms.count.is_none() && (share.is_nan() || share < 1e-6) {
            let message = format!("no share of the rooms is left for {:?}", region.name);
            let help = match region.share {
                Some(_) => "give it a share above 0, or remove it",
                None => "the other shares add up to 1 or more, so lower them, or give it one too",
            };
            return Err(Error::invalid(key("share"), message).with_help(help));
        }
        if region.rooms.shapes == Some(Shapes::default()) {
            return Err(Error::invalid(key("rooms.shapes"), "every weight is 0")
                .with_help("give at least one a weight above 0"));
        }
        let layout = region.layout.as_ref().unwrap_or(&self.layout);
        if !layout.adds_loops() {
            let message = format!("a region cannot have the {} layout, which plans a whole level", layout.kind());
            return Err(Error::invalid(key("layout"), message)
                .with_keys(region.layout.is_none().then_some("layout.kind"))
                .with_help("use bsp, grid, scatter, caves, accretion or maze"));
        }
        Ok(())
    }

    fn check_keys_beside_regions(&self) -> Result<(), Error> {
        let refusal = |key: &str, message: &str, help: &str| Err(Error::invalid(key, message).with_help(help));
        if !self.layout.adds_loops() {
            let message = format!("the {} layout plans a whole level, so it cannot have regions", self.layout.kind());
            return refusal("layout.kind", &message, "remove it, or remove the [[region]] tables");
        }
        if self.rooms.only_prefabs {
            let help = "rooms.prefab_share = 1 uses a prefab wherever one fits";
            return refusal("rooms.only_prefabs", "a level with regions cannot be all prefabs", help);
        }
        if self.corridors.length.is_some() {
            return refusal("corridors.length", "rooms do not snap together in a level with regions", "remove it");
        }
        if self.rooms.count.is_some() && self.region.iter().all(|region| region.rooms.count.is_some()) {
            return refusal("rooms.count", "each region has a count of its own already", "remove it");
        }
        Ok(())
    }
}
