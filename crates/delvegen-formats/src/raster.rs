//! How large a PNG may be, its encoding and decoding, and the sums on its pixels.

use std::io::Cursor;

use delvegen::Error;

use crate::invalid;

/// Red, green, blue and alpha.
pub(crate) type Pixel = [u8; 4];

/// The longest side of an image that is read.
pub(crate) const LONGEST_IMAGE: u32 = 8192;
/// The most pixels in a picture: 400 MB while it is drawn.
const MOST_PIXELS: u64 = 100_000_000;
/// Browsers open nothing wider or taller.
const LONGEST_SIDE: u64 = 32_767;
/// A scale that nobody asked for shrinks until the picture has no more pixels than this.
const USUAL_PIXELS: u64 = 20_000_000;

/// Pixels a tile for a picture `columns` by `rows` tiles: what the user `asked` for, or else
/// `usual`, less for a big map. A picture too large to draw is refused.
pub(crate) fn scale(columns: u32, rows: u32, asked: Option<u32>, usual: u32) -> Result<u32, Error> {
    let (columns, rows) = (u64::from(columns.max(1)), u64::from(rows.max(1)));
    let largest = |pixels: u64| (pixels / (columns * rows)).isqrt().min(LONGEST_SIDE / columns.max(rows)) as u32;
    let scale = asked.unwrap_or_else(|| usual.min(largest(USUAL_PIXELS)).max(1));
    let refuse = |message: String| invalid(message).with_keys(["scale"]);
    if scale == 0 {
        return Err(refuse("a tile needs at least 1 pixel".into()));
    }
    let fits = largest(MOST_PIXELS);
    if scale <= fits {
        return Ok(scale);
    }
    let (width, height, millions) = (columns * u64::from(scale), rows * u64::from(scale), MOST_PIXELS / 1_000_000);
    let error = refuse(format!(
        "at {scale} pixels a tile the picture would be {width} x {height}, \
         and the limits are {millions} million pixels and {LONGEST_SIDE} a side"
    ));
    Err(error.with_help(if fits == 0 { "no scale fits, so use svg".into() } else { format!("a scale of {fits} fits") }))
}

/// A PNG of `rgba`, which has four bytes a pixel, row by row, not premultiplied.
pub(crate) fn encode(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    let pixels = rgba.len() / 4;
    if rgba.chunks_exact(4).all(|pixel| pixel[3] == u8::MAX) {
        for pixel in 0..pixels {
            rgba.copy_within(4 * pixel..4 * pixel + 3, 3 * pixel);
        }
        rgba.truncate(3 * pixels);
        encoder.set_color(png::ColorType::Rgb);
    } else {
        encoder.set_color(png::ColorType::Rgba);
    }
    // Flat colours and repeated tiles pack best unfiltered, and the low levels lose little.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(&rgba)?;
        writer.finish()
    });
    written.map_err(|error| invalid(format!("cannot write the PNG: {error}")))?;
    Ok(bytes)
}

/// The size of a PNG and its pixels, not premultiplied. A fault is worded to follow the image's name.
pub(crate) fn decode(png: &[u8]) -> Result<([u32; 2], Vec<Pixel>), String> {
    let unreadable = |error| format!("is not a PNG that can be read: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    if width.max(height) > LONGEST_IMAGE {
        return Err(format!("has {width} x {height} pixels, which is past the limit of {LONGEST_IMAGE} a side"));
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let samples = reader.next_frame(&mut bytes).map_err(unreadable)?.color_type.samples();
    let pixels = bytes.chunks_exact(samples).map(|pixel| match *pixel {
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => pixel.try_into().unwrap_or_default(),
    });
    Ok(([width, height], pixels.collect()))
}

/// Rounded as in Qt, which is now and then one too low, so that Tiled draws the same pixels.
pub(crate) fn premultiplied([red, green, blue, alpha]: Pixel) -> Pixel {
    let products = [red, green, blue, u8::MAX].map(|value| u32::from(value) * u32::from(alpha));
    products.map(|product| ((product + (product >> 8) + 0x80) >> 8) as u8)
}

#[inline]
pub(crate) fn unmultiplied(pixel @ [red, green, blue, alpha]: Pixel) -> Pixel {
    if alpha == 0 || alpha == u8::MAX {
        return pixel;
    }
    let whole = |value: u8| ((u32::from(value) * 255 + u32::from(alpha) / 2) / u32::from(alpha)) as u8;
    [whole(red), whole(green), whole(blue), alpha]
}

#[inline]
pub(crate) fn faded(value: u8, alpha: u8) -> u8 {
    ((u16::from(value) * u16::from(alpha) + 127) / 255) as u8
}
