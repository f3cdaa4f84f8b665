//! A dungeon and its layers.

use std::sync::Arc;

use delvegen::{Error, Point, WallRules};
use numpy::ndarray::{Array2, ArrayView2};
use numpy::{Element, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::error::Result;
use crate::records;
use crate::values::{Object, steps};

type Xy = (i32, i32);
pub type Layer<'py, T> = Bound<'py, PyArray2<T>>;

#[pyclass(frozen, module = "delvegen._native")]
pub struct Dungeon(pub Arc<delvegen::Dungeon>);

impl Dungeon {
    fn shape(&self) -> (usize, usize) {
        (self.0.height() as usize, self.0.width() as usize)
    }

    /// Hands a new layer to NumPy, with no copy.
    pub fn give<'py, T: Element>(&self, py: Python<'py>, layer: Vec<T>) -> Layer<'py, T> {
        PyArray2::from_owned_array(py, Array2::from_shape_vec(self.shape(), layer).expect("a layer fills its map"))
    }

    /// Shows NumPy one of the dungeon's own layers, read-only and with no copy.
    fn lend<'py, T: Element>(this: Bound<'py, Self>, layer: fn(&delvegen::Dungeon) -> &[T]) -> Layer<'py, T> {
        let view = ArrayView2::from_shape(this.get().shape(), layer(&this.get().0)).expect("a layer fills its map");
        // SAFETY: the array keeps the dungeon alive, and a frozen dungeon never moves or changes a layer.
        let array = unsafe { PyArray2::borrow_from_array(&view, this.clone().into_any()) };
        array.readwrite().make_nonwriteable();
        array
    }
}

#[pymethods]
impl Dungeon {
    #[staticmethod]
    fn from_json(py: Python<'_>, text: &str) -> Result<Self> {
        Ok(Self(py.detach(|| delvegen::Dungeon::from_json(text))?.into()))
    }

    fn to_json(&self, py: Python<'_>, pretty: bool) -> String {
        py.detach(|| if pretty { self.0.to_json_pretty() } else { self.0.to_json() })
    }

    fn verify(&self, py: Python<'_>) -> Result<()> {
        Ok(py.detach(|| self.0.verify()).map_err(Error::from)?)
    }

    fn metrics(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.metrics().to_json())
    }

    fn recipe(&self) -> String {
        self.0.recipe().to_json()
    }

    fn given_recipe(&self) -> String {
        self.0.given_recipe().to_json()
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn size(&self) -> Xy {
        (self.0.width(), self.0.height())
    }

    fn ends(&self) -> (Xy, Xy) {
        let (start, exit) = (self.0.start(), self.0.exit());
        ((start.x, start.y), (exit.x, exit.y))
    }

    fn tiles(this: Bound<'_, Self>) -> Layer<'_, u8> {
        Self::lend(this, delvegen::Dungeon::tiles)
    }

    fn terrain(this: Bound<'_, Self>) -> Layer<'_, u8> {
        Self::lend(this, delvegen::Dungeon::terrain)
    }

    fn room_ids(this: Bound<'_, Self>) -> Layer<'_, i32> {
        Self::lend(this, delvegen::Dungeon::room_ids)
    }

    fn walkable<'py>(&self, py: Python<'py>) -> Layer<'py, bool> {
        self.give(py, self.0.walkable().into_iter().map(|free| free != 0).collect())
    }

    fn wall_masks<'py>(
        &self,
        py: Python<'py>,
        numbering: &str,
        hide_secret_doors: bool,
        skip_rock: bool,
    ) -> Result<Layer<'py, u8>> {
        let numbering = serde_json::from_value(numbering.into())?;
        Ok(self.give(py, self.0.wall_masks(numbering, WallRules { hide_secret_doors, skip_rock })))
    }

    fn terrain_masks<'py>(&self, py: Python<'py>, numbering: &str) -> Result<Layer<'py, u8>> {
        Ok(self.give(py, self.0.terrain_masks(serde_json::from_value(numbering.into())?)))
    }

    fn wall_kinds<'py>(&self, py: Python<'py>, hide_secret_doors: bool) -> Layer<'py, u8> {
        self.give(py, self.0.wall_kinds(hide_secret_doors))
    }

    fn floor_variants<'py>(&self, py: Python<'py>, count: u8) -> Layer<'py, u8> {
        self.give(py, self.0.floor_variants(count))
    }

    fn records<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        records::list(py, &self.0, name)
    }

    fn main_path(&self) -> Vec<u32> {
        self.0.main_path().map(|room| room.id()).collect()
    }

    fn room_at(&self, at: Xy) -> Option<u32> {
        self.0.room_at(Point::from(at)).map(|room| room.id())
    }

    fn door_at(&self, at: Xy) -> Option<u32> {
        self.0.door_at(Point::from(at)).map(|door| door.id())
    }

    fn warp_at(&self, at: Xy) -> Option<u32> {
        self.0.warp_at(Point::from(at)).map(|warp| warp.id())
    }

    fn winning_steps<'py>(&self, py: Python<'py>) -> Object<'py> {
        steps(py, py.detach(|| self.0.winning_steps()))
    }

    fn entity_at(&self, at: Xy) -> Option<u32> {
        self.0.entity_at(Point::from(at)).map(|entity| entity.id())
    }
}
