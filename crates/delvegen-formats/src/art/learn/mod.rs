//! Learns from the rooms which tiles the artist uses in which surroundings, and how often.
//!
//! Every tile of every room is an example. A tile of a level takes one of the examples whose surroundings are the most
//! like its own. Floor is learned in two halves: the ground, by material, and the shadows that lie on it. Ornaments are
//! learned apart, from fewer of the tiles around, since each is seen too seldom to tell more.
//!
//! Rooms whose walls have few tiles in common are of different styles, and each style is learned by itself.

mod context;
mod examples;
mod grouping;
mod habits;
mod materials;
mod ornaments;
mod patterns;
mod reading;
mod style;

pub(crate) use self::context::{Context, Kind, Kinds, Window};
pub(crate) use self::patterns::ONWARD;
pub(crate) use self::reading::{Reading, Surround};
pub(crate) use self::style::{Choices, Need, Style};
use super::artwork::{Artwork, Tile};

pub(crate) struct Lessons {
    pub reading: Reading,
    pub window: Window,
    /// That of the most rooms is first. It draws the corridors and generated rooms.
    pub styles: Vec<Style>,
    /// The index of each room's style.
    pub style_of: Vec<usize>,
}

impl Lessons {
    pub fn from(art: &Artwork) -> Self {
        let groups = grouping::by_walls(art);
        let reading = Reading::of(art, groups.first().map_or(&[], Vec::as_slice));
        let (window, mut style_of) = (Window::new(reading.depths), vec![0; art.rooms.len()]);
        for (style, rooms) in groups.iter().enumerate() {
            rooms.iter().for_each(|&room| style_of[room] = style);
        }
        let styles = groups.iter().map(|rooms| Style::of(art, &reading, &window, rooms)).collect();
        Self { reading, window, styles, style_of }
    }

    /// Every tile that may be chosen.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.styles.iter().flat_map(|style| style.stacks.tiles())
    }
}
