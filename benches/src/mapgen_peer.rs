//! The generators of the mapgen crate.

use std::hint::black_box;

use mapgen::filter::{
    AreaStartingPosition, BspInterior, BspRooms, CellularAutomata, CullUnreachable, NearestCorridors, NoiseGenerator,
    XStart, YStart,
};
use mapgen::{MapBuffer, MapBuilder};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::chart::{Carving, Chart};

pub struct Mapgen(MapBuilder);

impl Mapgen {
    fn new([width, height]: [usize; 2], add_filters: impl FnOnce(&mut MapBuilder) -> &mut MapBuilder) -> Self {
        let mut builder = MapBuilder::new(width, height);
        add_filters(&mut builder);
        Self(builder)
    }

    pub fn bsp_interior(size: [usize; 2]) -> Self {
        Self::new(size, |builder| builder.with(BspInterior::new()))
    }

    pub fn bsp_rooms(size: [usize; 2]) -> Self {
        Self::new(size, |builder| builder.with(BspRooms::new()).with(NearestCorridors::new()))
    }

    pub fn caves(size: [usize; 2]) -> Self {
        Self::new(size, |builder| {
            builder
                .with(NoiseGenerator::uniform())
                .with(CellularAutomata::new())
                .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
                .with(CullUnreachable::new())
        })
    }

    pub fn map(&mut self, seed: u64) -> MapBuffer {
        self.0.build_with_rng(&mut StdRng::seed_from_u64(seed))
    }

    pub fn chart(&mut self, seed: u64) -> Chart {
        let map = self.map(seed);
        Chart::from(Carving {
            width: map.width,
            open: map.walkables.iter().map(|&is_open| u8::from(is_open)).collect(),
            rooms: map.rooms.iter().map(|room| [room.x1, room.y1, room.width(), room.height()]).collect(),
            doors: Vec::new(),
        })
    }

    /// Builds and drops one map a seed.
    pub fn work(&mut self) -> impl FnMut(u64) {
        |seed| drop(black_box(self.map(seed)))
    }
}
