//! Saves a tileset's image beside a map, and never over someone's work.
//!
//! Each copy is sealed with a hash of itself, in a private chunk of the PNG. While that still holds, nobody has
//! painted on the copy, and newer art may replace it.

use std::path::{Path, PathBuf};

use delvegen::Error;

use super::overwrite::{check_not_shared, check_not_source};
use super::{destination, read_bytes};
use crate::invalid;

/// By its letters' case, the chunk is optional, private, and not to be copied by an editor.
const CHUNK: &[u8; 4] = b"dvGN";
/// The chunk's length, name, hash and checksum.
const SEAL_BYTES: usize = 20;
/// The empty chunk that ends a PNG.
const END: &[u8; 12] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// What to save as `name` beside `map` for a [companion](crate::Companion)'s `bytes`, or none if that image is there already.
/// Refuses to replace a file that may have been repainted, as nobody named it, and any of `sources`. Without `force`, it
/// also refuses to change an image that another map uses.
pub fn companion_to_save(
    map: &Path,
    name: &str,
    bytes: &[u8],
    sources: &[PathBuf],
    force: bool,
) -> Result<Option<Vec<u8>>, Error> {
    let (path, image) = (&map.with_file_name(name), unsealed(bytes).unwrap_or_else(|| bytes.to_vec()));
    let copy = sealed(&image);
    let real = destination(path);
    match read_bytes(&real) {
        Ok(found) if found == image || found == copy => Ok(None),
        Ok(found) if unsealed(&found).is_some() => {
            check_not_source(path, sources)?;
            if !force {
                check_not_shared(path, map)?;
            }
            Ok(Some(copy))
        }
        Err(_) if !real.exists() => Ok(Some(copy)),
        _ => {
            let error = invalid(format!("{path:?} is not an image that an export wrote, and may be repainted"));
            Err(error.with_help("name the map differently, move the image away, or use it as the tileset (--tileset)"))
        }
    }
}

fn sealed(png: &[u8]) -> Vec<u8> {
    let Some(body) = png.strip_suffix(END) else { return png.to_vec() };
    let chunk = [&CHUNK[..], &xxhash_rust::xxh64::xxh64(png, 0).to_be_bytes()].concat();
    [body, &8u32.to_be_bytes(), &chunk, &crc32fast::hash(&chunk).to_be_bytes(), END].concat()
}

/// The image as it was before its seal, if it has one that still holds.
fn unsealed(png: &[u8]) -> Option<Vec<u8>> {
    let body = png.strip_suffix(END)?;
    let image = [body.get(..body.len().checked_sub(SEAL_BYTES)?)?, END].concat();
    (sealed(&image) == png).then_some(image)
}
