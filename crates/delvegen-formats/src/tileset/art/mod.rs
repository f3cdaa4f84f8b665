//! The built-in tileset, drawn when it is first asked for.

mod canvas;
mod cave;
mod covers;
mod crypt;
mod doors;
mod floors;
mod furniture;
mod masonry;
mod missions;
mod shores;
mod sprites;
mod terrain;
mod themes;

use delvegen::Autotile;

use self::canvas::{Blob, CLEAR, SIDE, Sprite, rgb};
use self::doors::Leaf;
use self::masonry::Wear;
use super::atlas::{Atlas, Grid, Pixel};
use super::brush::{Brush, Brushes};
use super::names::{AXES, KEY_COLOURS, PIECES, under};

/// A blob set fills two rows.
const COLUMNS: usize = 24;

/// The rows above the tiles of missions.
pub const ROWS_WITHOUT_MISSIONS: u32 = 36;

/// The colours of [`KEY_COLOURS`].
const TINTS: [u32; 8] = [0xe04040, 0x4888f0, 0x48c050, 0xf4d038, 0xac60e0, 0xf48828, 0x48d8e0, 0xe4e4ec];

/// More names for terrains.
const SYNONYMS: [(&str, &str); 8] = [
    ("water", "pool pond lake river puddle"),
    ("acid", "poison slime"),
    ("lava", "magma"),
    ("rubble", "gravel debris scree"),
    ("pit", "chasm abyss hole"),
    ("ice", "snow"),
    ("carpet", "rug"),
    ("mud", "dirt swamp"),
];

/// What these are drawn as in a repainted image that stops before their own tiles.
pub const STAND_INS: &[(&str, &str)] = &[
    ("entity.brazier", "entity.torch"),
    ("entity.campfire", "entity.torch"),
    ("entity.well", "entity.fountain"),
    ("entity.stalagmite", "entity.rock"),
    ("entity.menhir", "entity.rock"),
    ("terrain.moss", "terrain.grass"),
    ("terrain.sand", "terrain.other3"),
    ("terrain.frost", "terrain.ice"),
];

#[derive(Default)]
struct Sheet {
    sprites: Vec<Sprite>,
    brushes: Brushes,
}

/// Users' saved maps point at these tiles by number, so new ones go last.
pub fn draw() -> (Atlas, Brushes) {
    let mut sheet = Sheet::default();
    sheet.blobs();
    sheet.variants();
    sheet.doors();
    sheet.drawings();
    for (name, synonyms) in SYNONYMS {
        synonyms
            .split(' ')
            .for_each(|synonym| sheet.synonym(&format!("terrain.{synonym}"), &format!("terrain.{name}")));
    }
    sheet.end_row();
    sheet.missions();
    sheet.end_row();
    sheet.decoration();
    sheet.end_row();
    sheet.themes();
    sheet.end_row();
    sheet.shores();

    let lines = sheet.sprites.chunks(COLUMNS).flat_map(|row| {
        (0..SIDE as usize).flat_map(move |y| row.iter().flat_map(move |sprite| sprite.0.chunks(SIDE as usize).nth(y)))
    });
    let size = [COLUMNS, sheet.sprites.len() / COLUMNS].map(|tiles| tiles as u32 * SIDE as u32);
    let grid = Grid::tight(SIDE as u32);
    (Atlas::new(lines.flatten().copied().collect(), size, grid), sheet.brushes)
}

impl Sheet {
    fn add(&mut self, sprite: Sprite) -> i16 {
        self.sprites.push(sprite);
        self.sprites.len() as i16 - 1
    }

    fn name(&mut self, name: String, sprite: Sprite) {
        let tile = self.add(sprite);
        self.brushes.insert(name, Brush::plain(vec![tile]));
    }

    fn synonym(&mut self, synonym: &str, name: &str) {
        let aliases = under(&self.brushes, name).map(|(rest, brush)| (format!("{synonym}{rest}"), brush.alias()));
        self.brushes.extend(aliases.collect::<Vec<_>>());
    }

    /// Adds pictures to choose from, each as often as its weight.
    fn weighted(&mut self, sprites: impl IntoIterator<Item = (usize, Sprite)>) -> Vec<i16> {
        sprites.into_iter().flat_map(|(weight, sprite)| vec![self.add(sprite); weight]).collect()
    }

    fn end_row(&mut self) {
        self.sprites.resize(self.sprites.len().next_multiple_of(COLUMNS), Sprite::draw(|_, _| CLEAR));
    }

    fn blob(&mut self, name: &str, draw: impl Fn(Blob) -> Sprite) {
        let mut tile = |mask| {
            let sprite = draw(Blob(mask));
            let is_blank = sprite.0.iter().all(|&pixel| pixel == CLEAR);
            vec![self.add(sprite); usize::from(!is_blank)]
        };
        let choices = Autotile::BLOB_MASKS.map(&mut tile).into();
        self.brushes.insert(name.into(), Brush::joining(Autotile::Blob, choices));
        self.end_row();
    }

    fn blobs(&mut self) {
        self.blob("wall", |blob| masonry::wall(blob, Wear::None));
        self.blob("shadow", masonry::shadow);
        for (name, painter) in terrain::TERRAINS {
            self.blob(&format!("terrain.{name}"), |blob| Sprite::draw(|x, y| painter(blob, x, y, 0)));
        }
    }

    /// Adds rarer pictures for one mask of a blob set, whose first picture gets `weight`.
    fn vary(&mut self, name: &str, mask: u8, weight: usize, sprites: impl IntoIterator<Item = Sprite>) {
        let tiles = self.weighted(sprites.into_iter().map(|sprite| (1, sprite)));
        if let Some(brush) = self.brushes.get_mut(name) {
            let choices = &mut brush.choices[usize::from(Autotile::Blob.number(mask))];
            *choices = [choices.repeat(weight), tiles].concat();
        }
    }

    fn vary_middle(&mut self, terrain: &str, painter: terrain::Painter) {
        let middles = (1..4).map(|variant| Sprite::draw(|x, y| painter(Blob(u8::MAX), x, y, variant)));
        self.vary(&format!("terrain.{terrain}"), u8::MAX, 1, middles);
    }

    fn variants(&mut self) {
        let slabs = [(14, 0, 0), (14, 0, 0), (12, 0, 0), (4, 8, 8), (4, 0, 8), (4, 8, 0)];
        let sound = slabs.map(|(weight, across, down)| (weight, across, down, Wear::None));
        let floors = sound.into_iter().chain([(2, 0, 0, Wear::Cracks), (1, 8, 8, Wear::Moss)]).zip(20..);
        let floors =
            floors.map(|((weight, across, down, wear), seed)| (weight, masonry::floor(across, down, wear, seed)));
        let floors = self.weighted(floors);
        let corridors = self.weighted((0..3).map(|seed| (1, masonry::corridor(seed))));
        let rocks = self.weighted([10, 1, 1].into_iter().zip((0..).map(masonry::rock)));
        for (name, tiles) in [("floor", floors), ("corridor", corridors), ("rock", rocks)] {
            self.brushes.insert(name.into(), Brush::plain(tiles));
        }
        // The long runs of south face: with rock behind, and one tile thick.
        for mask in [199, 68] {
            self.vary("wall", mask, 9, [Wear::Moss, Wear::Cracks].map(|wear| masonry::wall(Blob(mask), wear)));
        }
        for (name, painter) in terrain::TERRAINS.into_iter().filter(|(name, _)| !["pit", "carpet"].contains(name)) {
            self.vary_middle(name, painter);
        }
        self.end_row();
    }

    fn doors(&mut self) {
        let plain = [("open", Leaf::None), ("closed", Leaf::Wood), ("locked", Leaf::Locked(rgb(0xa0a4b4)))];
        let plain = plain.map(|(kind, leaf)| (format!("door.{kind}"), leaf));
        let locks = KEY_COLOURS.iter().zip(TINTS).map(|(key, tint)| (format!("lock.{key}"), Leaf::Locked(rgb(tint))));
        plain.into_iter().chain(locks).for_each(|(name, leaf)| self.door(&name, leaf));
    }

    fn door(&mut self, name: &str, leaf: Leaf) {
        self.framed_door(name, leaf, masonry::CAP);
    }

    fn framed_door(&mut self, name: &str, leaf: Leaf, frame: Pixel) {
        for (axis, is_vertical) in AXES.into_iter().zip([false, true]) {
            for (piece, ends) in PIECES {
                self.name(format!("{name}.{axis}.{piece}"), doors::door(leaf, frame, is_vertical, ends));
            }
        }
    }

    fn drawings(&mut self) {
        let drawings = sprites::drawings(include_str!("sprites.txt"));
        for key in drawings.iter().filter(|drawing| drawing.names == ["entity.key"]) {
            for (name, tint) in KEY_COLOURS.iter().zip(TINTS) {
                self.name(format!("key.{name}"), key.sprite(rgb(tint)));
            }
        }
        for drawing in drawings {
            let brush = Brush::plain(vec![self.add(drawing.sprite(rgb(0xc8a060)))]);
            self.brushes.extend(drawing.names[1..].iter().map(|&name| (name.into(), brush.alias())));
            self.brushes.insert(drawing.names[0].into(), brush);
        }
    }
}
