//! Gives generated rooms a purpose, and furnishes each with that purpose's patterns.

mod arrange;
mod copies;
mod library;
mod pattern;
mod purposes;
mod themes;
mod window;

use std::collections::BTreeMap;

use self::arrange::Arranger;
use self::copies::Copier;
pub(crate) use self::library::add_from_library;
use self::pattern::{Pattern, legend_owner};
use self::purposes::Purposes;
use super::Editor;
use super::editor::COVERED;
use crate::dice::{Streams, mix};
use crate::dungeon::Glossary;
use crate::recipe::{Decor, DecorStep, Purpose, nearest};
use crate::rooms::add_legend_terrain;
use crate::{Dice, Error, Recipe};

/// A recipe's `[decor]`, prepared once.
#[derive(Clone, Debug, Default)]
pub(super) struct DecorRules {
    purposes: Purposes,
    /// For each purpose.
    contents: Vec<Contents>,
    patterns: Vec<Pattern>,
    density: f64,
}

/// What a purpose puts in a room.
#[derive(Clone, Debug)]
struct Contents {
    /// Each with the index of its pattern.
    steps: Vec<(usize, DecorStep)>,
    /// A code of the terrain layer.
    floor: Option<u8>,
}

/// The rooms that have a purpose, in order, each with its index.
pub(super) struct Decorated(Vec<(u32, usize)>);

impl DecorRules {
    /// The recipe must have what it needs from the library, and the glossary the recipe's own terrain.
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let decor = &recipe.decor;
        by_name("purpose", decor.purpose.iter().map(|purpose| &purpose.name))?;
        let pattern_ids = by_name("pattern", decor.pattern.iter().map(|pattern| &pattern.name))?;
        // Floors are entered first, as they cover most and should have first claim on their symbols.
        let contents = decor.purpose.iter().enumerate();
        let contents = contents.map(|(index, purpose)| Contents::new(index, purpose, &pattern_ids, glossary));
        let contents = contents.collect::<Result<_, _>>()?;
        let patterns = || decor.pattern.iter().enumerate();
        add_legend_terrain(patterns().map(|(index, pattern)| legend_owner(index, pattern)), glossary)?;
        let patterns = patterns().map(|(index, pattern)| Pattern::new(index, pattern, glossary));
        let patterns = patterns.collect::<Result<_, _>>()?;
        Ok(Self { purposes: Purposes::new(recipe, glossary)?, contents, patterns, density: decor.density })
    }

    pub fn is_empty(&self) -> bool {
        self.contents.is_empty()
    }

    pub fn choose_purposes(&self, editor: &mut Editor<'_>, streams: Streams) -> Decorated {
        Decorated(if self.is_empty() {
            Vec::new()
        } else {
            self.purposes.choose(editor, &mut streams.dice("purposes"))
        })
    }

    /// Its furniture is not among the dungeon's entities until [`finish`](Self::finish).
    pub fn arrange(&self, editor: &mut Editor<'_>, rooms: &Decorated, streams: Streams) {
        if rooms.0.is_empty() {
            return;
        }
        editor.furniture.reserve(24 * rooms.0.len());
        let (key, mut copier, mut places) = (streams.key("decor"), Copier::new(editor), Vec::with_capacity(256));
        for &(room, purpose) in &rooms.0 {
            copier.enter(room, self.density, Dice::new(mix(key, room.into())));
            let mut has_placed = false;
            for (pattern, step) in &self.contents[purpose].steps {
                if !(step.fallback && has_placed) {
                    has_placed = Arranger::run(&mut copier, &self.patterns[*pattern], step, &mut places);
                }
            }
        }
    }

    /// Floors come after the spawns, as a lake that gives way to one leaves bare tiles.
    pub fn finish(&self, editor: &mut Editor<'_>, rooms: &Decorated) {
        editor.fix_furniture();
        for &(room, purpose) in &rooms.0 {
            let Some(floor) = self.contents[purpose].floor else { continue };
            for index in editor.span(room) {
                let tile = editor.tiles[index];
                if !editor.has(tile, COVERED) {
                    editor.pave(tile, floor);
                }
            }
        }
    }
}

impl Contents {
    fn new(
        index: usize,
        purpose: &Purpose,
        patterns: &BTreeMap<&str, usize>,
        glossary: &mut Glossary,
    ) -> Result<Self, Error> {
        let key = |field: &str| format!("decor.purpose[{index}].{field}");
        let mut steps = Vec::new();
        for (number, step) in purpose.steps.iter().enumerate() {
            let Some(&pattern) = patterns.get(step.pattern.as_str()) else {
                let built_in = Decor::library().pattern.iter().map(|pattern| pattern.name.as_str());
                let help = match nearest(&step.pattern, &Vec::from_iter(patterns.keys().copied().chain(built_in))) {
                    Some(meant) => format!("did you mean {meant:?}?"),
                    None => "name a [[decor.pattern]] or a built-in pattern".into(),
                };
                let message = format!("no pattern is named {:?}", step.pattern);
                return Err(Error::invalid(key(&format!("steps[{number}].pattern")), message).with_help(help));
            };
            steps.push((pattern, step.clone()));
        }
        let Some(name) = &purpose.floor else { return Ok(Self { steps, floor: None }) };
        let floor = glossary.add_terrain(name, false).map_err(|error| error.with_keys([key("floor")]))?;
        if glossary.terrain_blocks(floor) {
            let message = format!("{name:?} blocks, so it cannot be the floor of {:?}", purpose.name);
            return Err(Error::invalid(key("floor"), message).with_help("give the terrain that blocks another name"));
        }
        Ok(Self { steps, floor: Some(floor) })
    }
}

/// The index of each table of a list, whose names must all be given and differ.
fn by_name<'a>(list: &str, names: impl Iterator<Item = &'a String>) -> Result<BTreeMap<&'a str, usize>, Error> {
    let mut indices = BTreeMap::new();
    for (index, name) in names.enumerate() {
        let key = |index: usize| format!("decor.{list}[{index}].name");
        if name.is_empty() {
            return Err(Error::invalid(key(index), "this key is missing"));
        }
        if let Some(earlier) = indices.insert(name.as_str(), index) {
            let error = Error::invalid(key(index), format!("two of these are named {name:?}"));
            return Err(error.with_keys([key(earlier)]).with_help("rename one"));
        }
    }
    Ok(indices)
}
