//! Copies the images of a room's tilesets into its recipe.

use std::io::Cursor;
use std::path::Path;

use base64::Engine;
use delvegen::Rect;

use crate::art::model::Image;
use crate::load::{has_extension, read_bytes};

/// The most bytes of pixels in an image that a tile is cut from.
const MAX_PIXEL_BYTES: usize = 256 << 20;

/// Why the art cannot have this image, whether or not its file is there.
pub(super) fn fault(image: &Image) -> Option<String> {
    (!has_extension(image.file.as_ref(), "png")).then(|| format!("the image {:?} is not a PNG", image.file))
}

/// Reads the file of an image, or the part `crop` of it. One that cannot be read is left for painting to report.
pub(super) fn embed(image: &mut Image, base: &Path, crop: Option<Rect>) -> Option<()> {
    let mut bytes = read_bytes(&base.join(&image.file)).ok()?;
    let mut size: [u32; 2] = png::Decoder::new(Cursor::new(&bytes)).read_info().ok()?.info().size().into();
    if let Some(crop @ Rect { x, y, width, height }) = crop {
        bytes = cropped(&bytes, crop)?;
        size = [width, height].map(i32::unsigned_abs);
        image.file = format!("{}-{x}-{y}-{width}x{height}.png", image.file.rsplit_once('.')?.0);
    }
    (image.size, image.png) = (size, Some(base64::engine::general_purpose::STANDARD.encode(bytes)));
    Some(())
}

fn cropped(bytes: &[u8], crop: Rect) -> Option<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size().filter(|&size| size <= MAX_PIXEL_BYTES)?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    let [x, y, width, height] = [crop.x, crop.y, crop.width, crop.height].map(|number| number.max(0) as usize);
    let samples = frame.color_type.samples();
    let rows = pixels.chunks_exact(frame.line_size).skip(y).take(height);
    let rows: Option<Vec<_>> = rows.map(|row| row.get(x * samples..(x + width) * samples)).collect();

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(frame.color_type);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&rows?.concat()).ok()?;
    writer.finish().ok()?;
    Some(png)
}
