//! Pictures, files for other programs, and tilesets.

use std::collections::BTreeMap;
use std::path::PathBuf;

use delvegen_formats::{Export, Format, Options};
use pyo3::exceptions::PyFileExistsError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::dungeon::{Dungeon, Layer};
use crate::error::{Failure, Result, python_warnings};

/// The bytes, their media type, the companion files, the warnings, and the files that it was made from.
type Files<'py> = (Vec<u8>, &'static str, BTreeMap<String, Vec<u8>>, Bound<'py, PyTuple>, Vec<PathBuf>);

fn files(py: Python<'_>, export: Export, format: Format) -> PyResult<Files<'_>> {
    let companions = export.companions.into_iter().map(|file| (file.name, file.bytes)).collect();
    Ok((export.bytes, format.media_type(), companions, python_warnings(py, &export.warnings)?, export.sources))
}

fn read_options(json: &str, tileset: Option<&Tileset>) -> Result<Options> {
    Ok(Options { tileset: tileset.map(|tileset| tileset.0.clone()), ..Options::from_json(json)? })
}

#[pyfunction]
pub fn export<'py>(
    py: Python<'py>,
    dungeon: &Dungeon,
    format: &str,
    options: &str,
    tileset: Option<&Tileset>,
) -> PyResult<Files<'py>> {
    let (format, options) = (format.parse().map_err(Failure::from)?, read_options(options, tileset)?);
    files(py, py.detach(|| delvegen_formats::export(&dungeon.0, format, &options)).map_err(Failure::from)?, format)
}

#[pyfunction]
pub fn contact_sheet<'py>(
    py: Python<'py>,
    dungeons: Vec<Py<Dungeon>>,
    format: &str,
    options: &str,
    tileset: Option<&Tileset>,
) -> PyResult<Files<'py>> {
    let (format, options) = (format.parse().map_err(Failure::from)?, read_options(options, tileset)?);
    let dungeons: Vec<_> = dungeons.iter().map(|dungeon| dungeon.get().0.as_ref().clone()).collect();
    files(
        py,
        py.detach(|| delvegen_formats::contact_sheet(&dungeons, format, &options)).map_err(Failure::from)?,
        format,
    )
}

#[pyfunction]
pub fn format_of(path: PathBuf) -> Result<&'static str> {
    Ok(Format::from_path(path)?.name())
}

#[pyfunction]
pub fn check_replaceable(path: PathBuf, data: &[u8], sources: Vec<PathBuf>, force: bool) -> PyResult<()> {
    delvegen_formats::check_replaceable(&path, data, &sources, force).map_err(file_exists)
}

#[pyfunction]
pub fn companion_to_save(
    map: PathBuf,
    name: &str,
    data: &[u8],
    sources: Vec<PathBuf>,
    force: bool,
) -> PyResult<Option<Vec<u8>>> {
    delvegen_formats::companion_to_save(&map, name, data, &sources, force).map_err(file_exists)
}

fn file_exists(error: delvegen::Error) -> PyErr {
    PyFileExistsError::new_err(error.to_string())
}

#[pyclass(frozen, module = "delvegen._native")]
pub struct Tileset(delvegen_formats::Tileset);

#[pymethods]
impl Tileset {
    #[new]
    fn new(path: Option<PathBuf>) -> Result<Self> {
        Ok(Self(path.map(delvegen_formats::Tileset::load).transpose()?.unwrap_or_default()))
    }

    fn with_art(&self, py: Python<'_>, dungeon: &Dungeon) -> Result<Self> {
        Ok(Self(py.detach(|| self.0.with_art(dungeon.0.recipe()))?))
    }

    fn animations(&self) -> BTreeMap<i16, Vec<(i16, u32)>> {
        self.0.animations().iter().map(|animation| (animation.tile, animation.frames.clone())).collect()
    }

    fn png(&self) -> &[u8] {
        self.0.png()
    }

    fn grid(&self) -> (u32, u32, u32, u32, u32) {
        (self.0.tile_size(), self.0.columns(), self.0.rows(), self.0.margin(), self.0.spacing())
    }

    fn warnings<'py>(&self, py: Python<'py>, dungeon: &Dungeon) -> PyResult<Bound<'py, PyTuple>> {
        python_warnings(py, &self.0.warnings(&dungeon.0))
    }

    fn paint<'py>(&self, py: Python<'py>, dungeon: &Dungeon, players: bool) -> Vec<(String, Layer<'py, i16>)> {
        let layers =
            py.detach(|| if players { self.0.paint_for_players(&dungeon.0) } else { self.0.paint(&dungeon.0) });
        layers.into_iter().map(|layer| (layer.full_name, dungeon.give(py, layer.tiles))).collect()
    }
}
