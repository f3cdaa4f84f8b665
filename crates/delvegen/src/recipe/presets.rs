//! The recipes that ship inside the library.

use super::Recipe;
use crate::{Error, ErrorKind};

/// A recipe that ships inside the library.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// Its name, such as `bsp`.
    pub name: &'static str,
    /// Its commented TOML text.
    pub toml: &'static str,
}

impl Preset {
    /// One line on what it makes.
    pub fn summary(&self) -> &'static str {
        self.toml.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The preset of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Preset, Error> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
            Error::new(ErrorKind::Invalid, format!("there is no preset named {name:?}"))
                .with_help(format!("the presets are {}", names.join(", ")))
        })
    }
}

macro_rules! presets {
    ($($name:literal),*) => {
        &[$(Preset { name: $name, toml: include_str!(concat!("../../recipes/", $name, ".toml")) }),*]
    };
}

/// Every preset.
pub const PRESETS: &[Preset] =
    presets!["bsp", "grid", "scatter", "caves", "accretion", "maze", "regions", "graph", "flow", "temple"];

impl Recipe {
    /// The preset of this name: one of [`PRESETS`].
    pub fn preset(name: &str) -> Result<Self, Error> {
        Self::from_toml(Preset::named(name)?.toml)
    }
}
