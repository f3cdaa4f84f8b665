//! Recipes, generators and the work that is done on many seeds. All slow work runs without the GIL.

use std::path::PathBuf;

use delvegen::Warning;
use delvegen::recipe::Override;
use delvegen::survey::{self, Conditions};
use delvegen_formats::RecipeSource;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::dungeon::Dungeon;
use crate::error::{Failure, Result, python_warnings};

#[pyclass(module = "delvegen._native")]
pub struct Recipe {
    recipe: delvegen::Recipe,
    /// The text for errors to point into. Empty once it no longer says what the recipe is.
    source: String,
    /// About the files that it named.
    warnings: Vec<Warning>,
}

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
        Ok(Some(Self { recipe: delvegen::Recipe::parse(text)?, source: text.into(), warnings: Vec::new() }))
    }

    /// Unlike `parse`, its errors have no line: the user never saw this text.
    #[staticmethod]
    fn from_value(json: &str) -> Result<Self> {
        Ok(Self {
            recipe: delvegen::Recipe::from_value(serde_json::from_str(json)?)?,
            source: String::new(),
            warnings: Vec::new(),
        })
    }

    #[staticmethod]
    fn load(path: PathBuf) -> Result<Self> {
        let (recipe, warnings) = delvegen_formats::load_recipe_with_warnings(&path)?;
        Ok(Self { recipe, source: delvegen_formats::decode_text(&std::fs::read(path).unwrap_or_default())?, warnings })
    }

    /// Each of `lines` is `key=value`, and each of `in_json` a key and its value.
    fn set_all(&mut self, lines: Vec<String>, in_json: Vec<(String, String)>) -> Result<()> {
        let mut changes = lines.iter().map(|line| Ok(line.parse()?)).collect::<Result<Vec<Override>>>()?;
        for (key, json) in in_json {
            changes.push(Override::new(key, serde_json::from_str::<serde_json::Value>(&json)?));
        }
        if !changes.is_empty() {
            self.source.clear();
        }
        Ok(self.recipe.set_all(changes)?)
    }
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
        Ok(Self(delvegen::seed_from_text(&text).map_err(Failure::from)?))
    }
}

#[pyclass(frozen, module = "delvegen._native")]
pub struct Generator {
    core: delvegen::Generator,
    /// The core's, with their lines.
    warnings: Vec<Warning>,
}

impl Generator {
    fn make(&self, seed: u64) -> Result<Dungeon> {
        self.core.generate(seed).map(|made| Dungeon(made.into())).map_err(|error| Failure { error, seed: Some(seed) })
    }
}

#[pymethods]
impl Generator {
    #[new]
    fn new(recipe: &Recipe, folder: PathBuf) -> Result<Self> {
        let Recipe { recipe, source, warnings } = recipe;
        let mut recipe = recipe.clone();
        let inlined = delvegen_formats::inline_prefab_files(&mut recipe, &folder)?;
        let core = delvegen::Generator::new(recipe).map_err(|error| error.locate(source))?;
        let warnings = [&warnings[..], &inlined.warnings, core.warnings()].concat();
        Ok(Self { warnings: Warning::locate_all(&warnings, source), core })
    }

    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        python_warnings(py, &self.warnings)
    }

    fn given_recipe(&self) -> String {
        self.core.given_recipe().to_json()
    }

    fn recipe(&self) -> String {
        self.core.recipe().to_json()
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
        let conditions = Conditions::parse(conditions, self.core.recipe())?;
        let holds = |&seed: &u64| self.core.generate(seed).is_ok_and(|dungeon| conditions.hold(&dungeon));
        Ok(py.detach(|| seeds.iter().map(|seed| seed.0).filter(holds).collect()))
    }

    fn survey(&self, py: Python<'_>, seeds: Vec<Seed>) -> Survey {
        py.detach(|| {
            let mut survey = survey::Survey::new(self.core.recipe());
            for seed in seeds {
                survey.add(survey.sample(&self.core, seed.0));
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
