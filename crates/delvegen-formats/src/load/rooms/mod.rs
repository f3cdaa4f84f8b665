//! Reads the rooms that a recipe's prefabs name by `file`.
//!
//! A format's reader makes a [`Drawn`] room, `meaning` works out its `map` and `legend`, and `keeping` its `art`.

mod contents;
mod drawn;
mod files;
mod images;
mod keeping;
mod ldtk;
mod meaning;
mod picture;
mod room;
mod settings;
#[cfg(test)]
mod tests;
mod tiled;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvegen::recipe::{Prefab, Reading, limits};
use delvegen::{Error, Recipe, Warning};

pub use self::contents::Contents;
use self::drawn::Drawn;
use self::files::Found;
use self::keeping::Keeper;
use self::meaning::{Extent, Table};
pub use self::room::Room;
use super::{has_extension, read_text, unreadable};
use crate::art::model::{SharedArt, from_table};
use crate::invalid;

/// The rooms of a recipe's files, those that are refused included.
pub struct Rooms {
    /// In the order of their `[[prefab]]` tables.
    pub rooms: Vec<Room>,
    /// What the user should hear of, though it refuses no room.
    pub warnings: Vec<Warning>,
    /// Every file that they are made of.
    pub files: Vec<PathBuf>,
    pub(super) shared: SharedArt,
}

struct Reader<'a> {
    recipe: &'a Recipe,
    base: &'a Path,
    tiled: tiled::Reader,
    keeper: Keeper,
    rooms: Vec<Room>,
    warnings: Vec<Warning>,
    sources: BTreeSet<PathBuf>,
    names: BTreeSet<String>,
    /// Of maps and art, which must fit in a saved dungeon.
    bytes: usize,
}

/// Reads and checks every room that `recipe` names by a `file` under `base`. A faulty room is no error, but has its own.
pub fn read_rooms(recipe: &Recipe, base: &Path) -> Result<Rooms, Error> {
    let written = recipe.prefab.iter().filter(|prefab| prefab.file.is_none());
    let mut reader = Reader {
        recipe,
        base,
        tiled: tiled::Reader::new(base),
        keeper: Keeper::new(base, from_table(&recipe.art, "art")?),
        rooms: Vec::new(),
        warnings: Vec::new(),
        sources: BTreeSet::new(),
        names: written.map(|prefab| prefab.name.clone()).collect(),
        bytes: 0,
    };
    for (index, table) in recipe.prefab.iter().enumerate() {
        if let Some(file) = &table.file {
            let keyed = |error: Error| if error.keys().is_empty() { error.with_keys([file_key(index)]) } else { error };
            reader.read_table(index, table, file).map_err(keyed)?;
        }
    }
    let Reader { rooms, mut warnings, mut sources, mut keeper, .. } = reader;
    for image in &keeper.missing {
        warnings.push(Warning::new(format!("cannot read the image {image:?}, so its tiles cannot be painted")));
    }
    sources.append(&mut keeper.files);
    Ok(Rooms { rooms, warnings, files: sources.into_iter().collect(), shared: keeper.shared })
}

fn file_key(table: usize) -> String {
    format!("prefab[{table}].file")
}

impl Reader<'_> {
    fn read_table(&mut self, index: usize, table: &Prefab, file: &str) -> Result<(), Error> {
        if !table.map.trim().is_empty() {
            return Err(invalid("this prefab has both a file and a map").with_help("remove one of them"));
        }
        let meanings = Table::new(&table.read, &format!("prefab[{index}].read"))?;
        let (files, is_pattern) = files::find(self.base, file)?;
        let (first, mut levels) = (self.rooms.len(), ldtk::Levels::new(&table.read.levels.0));
        for found in files {
            self.sources.insert(found.path.clone());
            let mut blank = Room { table: index, path: found.path.clone(), ..Room::default() };
            blank.prefab = Prefab { file: None, read: Reading::default(), ..table.clone() };
            let is_one_of_many = is_pattern || has_extension(&found.path, "ldtk");
            let room = |reader: &mut Self, level: &str| reader.named(&blank, &found, level, is_one_of_many);
            if has_extension(&found.path, "ldtk") {
                match ldtk::Project::open(self.base, &found.path, &mut self.sources) {
                    Ok(mut project) => {
                        for (name, level) in project.take_levels(&mut levels) {
                            let (room, drawn) = (room(self, &name), project.room(level, &mut self.sources));
                            self.add_drawn(room, drawn, table, &meanings)?;
                        }
                    }
                    Err(error) => {
                        let room = room(self, "");
                        self.add(room, Err(error))?;
                    }
                }
            } else if ["tmx", "tmj", "json"].iter().any(|extension| has_extension(&found.path, extension)) {
                let (room, drawn) = (room(self, ""), self.tiled.read(&found.path, &mut self.sources));
                self.add_drawn(room, drawn, table, &meanings)?;
            } else {
                let mut room = room(self, "");
                let read =
                    text_map(&found.path).map(|map| room.prefab.map = map).and_then(|()| room.check(self.recipe));
                self.add(room, read)?;
            }
        }
        levels.check().map_err(|error| error.with_keys([format!("prefab[{index}].read.levels")]))?;
        if self.rooms.len() == first {
            return Err(invalid(format!("{file:?} has no levels")));
        }
        let names = self.rooms[first..].iter().flat_map(|room| &room.contents).flat_map(Contents::names).collect();
        self.warnings.extend(meanings.unmatched(&names));
        Ok(())
    }

    /// A copy of `blank`, named after its file and level unless its table names just this room.
    fn named(&mut self, blank: &Room, found: &Found, level: &str, is_one_of_many: bool) -> Room {
        let mut prefab = blank.prefab.clone();
        if is_one_of_many || prefab.name.is_empty() {
            let with_level = |file: String| if level.is_empty() { file } else { format!("{file}/{level}") };
            let from_base = files::relative(self.base, &found.path);
            let names = [found.name.clone(), files::relative(self.base, &found.path.with_extension("")), from_base];
            let names = names.map(with_level);
            let name = names.iter().find(|name| !self.names.contains(*name)).unwrap_or(&names[0]);
            let tag = std::mem::replace(&mut prefab.name, name.clone());
            prefab.tags.extend(Some(tag).filter(|tag| !tag.is_empty() && !blank.prefab.tags.contains(tag)));
        }
        let is_new = self.names.insert(prefab.name.clone());
        let fault = (!is_new).then(|| {
            invalid(format!("two prefabs are named {:?}", prefab.name)).with_help("read each file in one [[prefab]]")
        });
        Room { table: blank.table, path: blank.path.clone(), prefab, fault, ..Room::default() }
    }

    fn add_drawn(
        &mut self,
        mut room: Room,
        drawn: Result<Drawn, Error>,
        table: &Prefab,
        meanings: &Table,
    ) -> Result<(), Error> {
        let read = drawn.and_then(|drawn| self.interpret(&mut room, &drawn, &table.read, meanings));
        self.add(room, read)
    }

    fn interpret(&mut self, room: &mut Room, drawn: &Drawn, reading: &Reading, meanings: &Table) -> Result<(), Error> {
        room.contents = Some(Contents::of(drawn));
        room.notes = settings::apply(&drawn.properties, &mut room.prefab);
        let legend = room.prefab.legend.clone();
        let mut attempt = |extent| {
            let read = meaning::interpret(drawn, meanings, extent).map_err(|error| room.blame(&error))?;
            (room.corner, room.prefab.legend) = (read.area.corner(), legend.clone());
            let checked = read.write(&mut room.prefab).map_err(|error| room.blame(&error));
            Ok::<_, Error>((read, checked.and_then(|()| room.check(self.recipe))))
        };
        let (mut read, mut checked) = attempt(Extent::Whole)?;
        // An entity's size must not be what refuses the room, as when it cuts the floor.
        if checked.is_err() && read.has_large_entity {
            (read, checked) = attempt(Extent::Middle)?;
            let note = "each entity takes one tile, as the large ones would be in the way";
            read.notes.extend(checked.is_ok().then(|| note.into()));
        }
        // With no floor, every entity would have a note.
        read.notes.retain(|_| room.inspection.is_some());
        room.notes.append(&mut read.notes);
        room.note_walled_doors(read.doors());

        let kept = (reading.art != Some(false)).then(|| self.keeper.keep(drawn, &read)).transpose();
        let Err(why_not) = kept.map(|art| room.art = art) else { return checked };
        let error = room.blame(&invalid(format!("the art cannot be kept: {why_not}")));
        let help = "to read only the shape, set read.art = false";
        // With no table, nothing says that the art is wanted.
        if *reading != Reading::default() {
            return checked.and(Err(error.with_help(help)));
        }
        self.warnings.push(Warning::new(error.reason()).with_keys([file_key(room.table)]).with_help(help));
        checked
    }

    fn add(&mut self, mut room: Room, read: Result<(), Error>) -> Result<(), Error> {
        room.fault = read.err().or(room.fault).map(|error| error.with_keys([file_key(room.table)]));
        let art = room.art.as_ref().and_then(|art| serde_json::to_string(art).ok());
        self.bytes += room.prefab.map.len() + art.map_or(0, |art| art.len());
        self.rooms.push(room);
        if self.bytes + self.keeper.bytes > limits::SAVED_BYTES {
            let limit = limits::SAVED_BYTES >> 20;
            return Err(invalid(format!("the rooms' maps, art and images are larger than the limit of {limit} MiB")));
        }
        if self.rooms.len() > limits::LIST_ITEMS {
            return Err(invalid(format!("the files have more than the limit of {} rooms", limits::LIST_ITEMS)));
        }
        Ok(())
    }
}

/// The map is saved in each dungeon, which must not depend on the editor or the checkout.
fn text_map(path: &Path) -> Result<String, Error> {
    let text = read_text(path).map_err(|error| unreadable(path, error))?.replace("\r\n", "\n");
    Ok(text.trim_end().split(['\n', '\r']).flat_map(|line| [line.trim_end(), "\n"]).collect())
}

/// The same error, said to be in the file at `path`.
fn within(path: &Path, error: &Error) -> Error {
    reworded(error, format!("in {path:?}, {}", error.reason()))
}

fn reworded(error: &Error, reason: String) -> Error {
    error.help().into_iter().fold(invalid(reason), Error::with_help)
}
