//! A contact sheet in the tiles style.

use delvegen::{Error, Rect};
use tiny_skia::Pixmap;

use super::atlas::Pixel;
use super::{paint, picture};
use crate::art::images::colour;
use crate::palette::Rgb;
use crate::scene::Scene;
use crate::sheet::SheetLayout;
use crate::shown::Shown;
use crate::{Export, Format, Options, raster};

const CAPTION: Rgb = Rgb::hex(0xc4c6d6);

/// Each map has the art of its own recipe's rooms. There must be at least one map.
pub fn png(maps: &mut [Shown<'_>], options: &Options) -> Result<Export, Error> {
    maps.iter_mut().for_each(Shown::trim);
    let sizes = Vec::from_iter(maps.iter().map(|shown| [shown.area.width, shown.area.height].map(|it| it as u32 + 2)));
    let layout = SheetLayout::new(maps, &sizes);
    let mut options = options.with_art(maps[0].dungeon.recipe(), Format::Png)?.into_owned();
    let first = options.tileset.clone().unwrap_or_default();
    let [columns, rows] = layout.size;
    let scale = raster::scale(columns, rows, options.scale, layout.usual_scale(first.tile_size()))?;
    let [red, green, blue, _] = colour(first.background()).unwrap_or_default();
    let scene = Scene { columns, rows, ground: Rgb([red, green, blue]), marks: layout.captions(CAPTION).collect() };

    let mut warnings = Vec::new();
    let bytes = scene.to_png_over(scale, |canvas| {
        for (shown, [left, top]) in maps.iter().zip(layout.corners()) {
            options = options.with_art(shown.dungeon.recipe(), Format::Png)?.into_owned();
            let tileset = options.tileset.clone().unwrap_or_default();
            let (layers, more) = paint::layers_and_warnings(&tileset, shown);
            let new = Vec::from_iter(more.into_iter().filter(|warning| !warnings.contains(warning)));
            warnings.extend(new);
            let pixels = picture::pixels(&tileset, &layers, shown.area, scale);
            let [x, y, width, height] =
                [left as i32 + 1, top as i32 + 1, shown.area.width, shown.area.height].map(|it| it * scale as i32);
            lay(canvas, &pixels, Rect::new(x, y, width, height));
        }
        Ok(())
    })?;
    Ok(Export { warnings, ..Export::alone(bytes) })
}

/// Draws premultiplied `pixels` over this `area` of the canvas.
fn lay(canvas: &mut Pixmap, pixels: &[Pixel], area: Rect) {
    let width = canvas.width() as usize;
    let lines = canvas.data_mut().as_chunks_mut().0.chunks_exact_mut(width).skip(area.y as usize);
    for (line, row) in lines.zip(pixels.chunks_exact(area.width as usize)) {
        picture::blend(row, &mut line[area.x as usize..]);
    }
}
