//! Recipes, generators and the work that is done on many seeds. All slow work runs without the GIL.

use std::path::PathBuf;

use delvegen::survey::{self, Conditions};
use delvegen::{Error, ErrorKind};
use delvegen_formats::RecipeSource;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::dungeon::Dungeon;
use crate::error::{Failure, Result};

#[pyclass(module = "delvegen._native")]
pub struct Recipe(delvegen::Recipe);

#[pymethods]
impl Recipe {
    /// The recipe that the text names or is. None if the text is a path.
    #[staticmethod]
    fn parse(text: &str) -> Result<Option<Self>> {
        let text = match RecipeSource::of(text)? {
            RecipeSource::Preset(preset) => preset.toml,
            RecipeSource::Text => text,
            RecipeSource::File => return Ok(None),
        };
        Ok(Some(Self(delvegen::Recipe::parse(text)?)))
    }

    /// Unlike `parse`, its errors have no line: the user never saw this text.
    #[staticmethod]
    fn from_value(json: &str) -> Result<Self> {
        Ok(Self(delvegen::Recipe::from_value(serde_json::from_str(json)?)?))
    }

    #[staticmethod]
    fn load(path: PathBuf) -> Result<Self> {
        Ok(Self(delvegen_formats::load_recipe(path)?))
    }

    /// Each is a key and its value, which the first list has in TOML and the second in JSON.
    fn set_all(&mut self, in_toml: Vec<(String, String)>, in_json: Vec<(String, String)>) -> Result<()> {
        let mut changes = Vec::from_iter(in_toml.into_iter().map(|(key, toml)| (key, Setting::Toml(toml))));
        for (key, json) in in_json {
            changes.push((key, Setting::Value(serde_json::from_str(&json)?)));
        }
        Ok(self.0.set_all(changes, |recipe, key, setting| match setting {
            Setting::Toml(text) => recipe.set(key, &text),
            Setting::Value(value) => recipe.set_value(key, value),
        })?)
    }
}

enum Setting {
    Toml(String),
    Value(serde_json::Value),
}

/// A whole number or text, read as the command line reads it.
struct Seed(u64);

impl<'py> FromPyObject<'_, 'py> for Seed {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let text = match value.cast::<PyString>() {
            Ok(text) => text.to_cow()?.into_owned(),
            Err(_) => match value.extract() {
                Ok(number) => return Ok(Self(number)),
                Err(_) => value.py().import("operator")?.call_method1("index", (value,))?.str()?.to_string(),
            },
        };
        if text.trim().is_empty() {
            return Err(Failure::from(Error::new(ErrorKind::Invalid, "a seed is a number or some text")).into());
        }
        Ok(Self(delvegen::seed_from_text(&text)))
    }
}

#[pyclass(frozen, module = "delvegen._native")]
pub struct Generator(delvegen::Generator);

impl Generator {
    fn make(&self, seed: u64) -> Result<Dungeon> {
        self.0.generate(seed).map(Dungeon).map_err(|error| Failure { error, seed: Some(seed) })
    }
}

#[pymethods]
impl Generator {
    #[new]
    fn new(recipe: &Recipe, folder: PathBuf) -> Result<Self> {
        let mut recipe = recipe.0.clone();
        delvegen_formats::inline_prefabs(&mut recipe, folder)?;
        Ok(Self(delvegen::Generator::new(recipe)?))
    }

    fn recipe(&self) -> String {
        self.0.recipe().to_json()
    }

    fn generate(&self, py: Python<'_>, seed: Seed) -> Result<Dungeon> {
        py.detach(|| self.make(seed.0))
    }

    /// The dungeons up to the first failure, and that failure.
    fn generate_many(&self, py: Python<'_>, seeds: Vec<Seed>) -> (Vec<Dungeon>, Option<PyErr>) {
        let mut made = Vec::with_capacity(seeds.len());
        let outcome = py.detach(|| seeds.iter().try_for_each(|seed| self.make(seed.0).map(|one| made.push(one))));
        (made, outcome.err().map(PyErr::from))
    }

    fn search(&self, py: Python<'_>, conditions: Vec<String>, seeds: Vec<Seed>) -> Result<Vec<u64>> {
        let conditions = Conditions::parse(conditions, self.0.recipe())?;
        let holds = |&seed: &u64| self.0.generate(seed).is_ok_and(|dungeon| conditions.hold(&dungeon));
        Ok(py.detach(|| seeds.iter().map(|seed| seed.0).filter(holds).collect()))
    }

    fn survey(&self, py: Python<'_>, seeds: Vec<Seed>) -> Survey {
        py.detach(|| {
            let mut survey = survey::Survey::new(self.0.recipe());
            for seed in seeds {
                survey.add(survey.sample(&self.0, seed.0));
            }
            Survey(survey)
        })
    }
}

#[pyclass(module = "delvegen._native")]
pub struct Survey(survey::Survey);

#[pymethods]
impl Survey {
    fn merge(&mut self, other: &Self) -> Result<()> {
        Ok(self.0.merge(&other.0)?)
    }

    fn report(&self) -> String {
        self.0.report().to_json()
    }
}
