//! Gives each generated room its purpose.

use std::collections::BTreeMap;

use super::themes::PurposeThemes;
use crate::dungeon::{Glossary, Name, RoomRecord};
use crate::furnish::Editor;
use crate::recipe::{Decor, Span, nearest, purpose_called, unnumbered};
use crate::{Dice, Error, Recipe};

/// Indices of the recipe's purposes, with only those of this level.
type List = Vec<usize>;

#[derive(Clone, Debug, Default)]
pub(super) struct Purposes {
    all: Vec<Terms>,
    /// Of `decor.purposes`, those for ordinary rooms.
    ordinary: List,
    /// Of the same, those for each role.
    by_role: BTreeMap<String, List>,
    /// `decor.rooms`.
    asked: BTreeMap<String, List>,
    /// Each by its own name.
    called: BTreeMap<String, List>,
    /// None if there are no purposes.
    themes: Option<PurposeThemes>,
}

/// What decides whether a room takes a purpose.
#[derive(Clone, Debug)]
struct Terms {
    name: Name,
    weight: f64,
    area: Option<Span<u32>>,
    /// The codes of the terrain that it keeps out.
    unsuited: Vec<u8>,
}

impl Purposes {
    pub fn new(recipe: &Recipe, glossary: &mut Glossary) -> Result<Self, Error> {
        let decor = &recipe.decor;
        let mut purposes = Self::default();
        for (index, purpose) in decor.purpose.iter().enumerate() {
            let unsuited = purpose.keep_out.iter().filter_map(|name| glossary.terrain_code(name)).collect();
            let (name, weight, area) = (glossary.name(&purpose.name), purpose.weight, purpose.area);
            purposes.all.push(Terms { name, weight, area, unsuited });
            if !decor.purposes.is_empty() && recipe.selects(purpose.levels) {
                purposes.called.insert(purpose.name.clone(), vec![index]);
            }
        }
        let listed = list(recipe, &decor.purposes, "decor.purposes")?;
        purposes.themes = (!decor.purpose.is_empty()).then(|| PurposeThemes::new(recipe, &listed, glossary));
        for index in listed {
            let roles = &decor.purpose[index].roles;
            if roles.is_empty() || roles.iter().any(|role| role == "normal") {
                purposes.ordinary.push(index);
            }
            for role in roles.iter().filter(|role| *role != "normal") {
                purposes.by_role.entry(role.clone()).or_default().push(index);
            }
        }
        for (room, names) in &decor.rooms {
            purposes.asked.insert(room.clone(), list(recipe, names, &format!("decor.rooms.{room}"))?);
        }
        Ok(purposes)
    }

    /// Sets each room's purpose, and returns the rooms that have one, in order, each with its index.
    pub fn choose(&self, editor: &mut Editor<'_>, dice: &mut Dice) -> Vec<(u32, usize)> {
        let Some(themes) = &self.themes else { return Vec::new() };
        let themes = themes.on_level(&editor.dungeon.rooms, &editor.dungeon.glossary);
        let generated = (0..).zip(&editor.dungeon.rooms).filter(|(_, room)| room.prefab.is_none());
        let mut rooms = Vec::from_iter(generated.map(|(room, _)| (room, self.asked_by(editor, room))));
        // A room that asks for a purpose has it first, so that no other takes it as unused.
        rooms.sort_by_key(|(_, asked)| asked.is_none());
        let (mut uses, mut chosen) = (vec![0; self.all.len()], Vec::with_capacity(rooms.len()));
        for (room, asked) in rooms {
            let (record, tiles) = (editor.dungeon.rooms[room as usize], editor.site(room));
            let theme = themes.of(&record);
            let fits = |index: usize| self.all[index].area.is_none_or(|span| span.contains(tiles.len() as u32));
            let belongs = |index: usize| fits(index) && themes.suits(index, theme);
            let terrain = terrain_on(editor, tiles);
            let suits =
                |index: usize| belongs(index) && !terrain.iter().any(|it| self.all[index].unsuited.contains(it));
            let mut draw = |list: &List, allows: &dyn Fn(usize) -> bool| self.draw(list, allows, &uses, dice);
            let purpose = match asked {
                Some(list) => {
                    let tests: [&dyn Fn(usize) -> bool; 3] = [&belongs, &fits, &|_| true];
                    tests.into_iter().find_map(|allows| draw(list, allows)).or(list.first().copied())
                }
                None => {
                    let lists = || self.lists_for(&record, &editor.dungeon.glossary);
                    let own = lists().find_map(|list| draw(list, &suits).or_else(|| draw(list, &belongs)));
                    let may_borrow = !themes.has_own(theme);
                    own.or_else(|| lists().filter(|_| may_borrow).find_map(|list| draw(list, &fits)))
                }
            };
            if let Some(purpose) = purpose {
                uses[purpose] += 1;
                editor.dungeon.rooms[room as usize].purpose = Some(self.all[purpose].name);
                chosen.push((room, purpose));
            }
        }
        chosen.sort_unstable();
        chosen
    }

    /// The lists that a room draws from, in order. A hidden room counts as a secret, and with no role is not ordinary.
    fn lists_for(&self, room: &RoomRecord, glossary: &Glossary) -> impl Iterator<Item = &List> {
        let of_role = self.by_role.get(glossary.text(room.role));
        let of_secrets = self.by_role.get("secret").filter(|_| room.hidden);
        let ordinary = (!room.hidden || room.role != Name::NORMAL).then_some(&self.ordinary);
        [of_role, of_secrets, ordinary].into_iter().flatten()
    }

    /// A room's name counts before its role, and `decor.rooms` before the purposes' own names.
    fn asked_by(&self, editor: &Editor<'_>, room: u32) -> Option<&List> {
        let (record, glossary) = (&editor.dungeon.rooms[room as usize], &editor.dungeon.glossary);
        let of_name = |name: Name| {
            let text = glossary.text(name);
            let called = || (text != "normal").then(|| self.called.get(&purpose_called(text))).flatten();
            self.asked.get(text).or_else(|| self.asked.get(unnumbered(text))).or_else(called)
        };
        record.name.and_then(of_name).or_else(|| of_name(record.role))
    }

    /// By weight among the unused. Once all are used, the less used are likelier.
    fn draw(&self, list: &List, allows: &dyn Fn(usize) -> bool, uses: &[u32], dice: &mut Dice) -> Option<usize> {
        let allowed = list.iter().copied().filter(|&index| self.all[index].weight > 0.0 && allows(index));
        let mut allowed: smallvec::SmallVec<[usize; 32]> = allowed.collect();
        if allowed.iter().any(|&index| uses[index] == 0) {
            allowed.retain(|index| uses[*index] == 0);
        }
        let weights = allowed.iter().map(|&index| self.all[index].weight / f64::from(uses[index].max(1)));
        dice.weighted(weights).map(|drawn| allowed[drawn])
    }
}

/// The codes of the terrain that already lies on some tiles, such as a crossing.
fn terrain_on(editor: &Editor<'_>, tiles: &[u32]) -> Vec<u8> {
    let (layer, mut codes) = (&editor.dungeon.terrain, Vec::new());
    for code in tiles.iter().map_while(|&tile| layer.get(tile as usize)) {
        if *code != 0 && !codes.contains(code) {
            codes.push(*code);
        }
    }
    codes
}

fn list(recipe: &Recipe, names: &[String], key: &str) -> Result<List, Error> {
    let purposes = &recipe.decor.purpose;
    if let Some(name) = names.iter().find(|name| !purposes.iter().any(|purpose| purpose.names().any(|it| it == *name)))
    {
        let known = purposes.iter().chain(&Decor::library().purpose).flat_map(|purpose| purpose.names());
        let help = match nearest(name, &Vec::from_iter(known.map(String::as_str))) {
            Some(meant) => format!("did you mean {meant:?}?"),
            None => "add a [[decor.purpose]] with this name, or use \"keep\", \"crypt\" or \"cave\"".into(),
        };
        return Err(Error::invalid(key, format!("no purpose has the name or the tag {name:?}")).with_help(help));
    }
    let is_listed = |&index: &usize| {
        recipe.selects(purposes[index].levels) && purposes[index].names().any(|name| names.contains(name))
    };
    Ok((0..purposes.len()).filter(is_listed).collect())
}
