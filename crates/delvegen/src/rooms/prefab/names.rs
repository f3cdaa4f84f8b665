//! What the names in a `prefabs` list stand for: the prefab of that name, and all that have it as a tag.

use super::Prefabs;
use super::library;
use crate::Error;
use crate::recipe::{Prefab, nearest};
use crate::rooms::PrefabList;

impl Prefabs {
    /// The prefabs that `names`, which is the value of `key`, stands for on this level. There may be none.
    pub fn listed(&self, names: &[String], key: &str) -> Result<PrefabList, Error> {
        let mut listed = Vec::new();
        for name in names {
            let (own, tagged) = (self.by_name.get(name), self.by_tag.get(name));
            if own.is_none() && tagged.is_none() {
                return Err(self.unknown(name, key));
            }
            listed.extend(own.into_iter().chain(tagged.into_iter().flatten()).copied());
        }
        listed.retain(|&prefab| self[prefab].max > 0);
        Ok(PrefabList::new(listed.into_iter().map(|prefab| (prefab, self[prefab].weight))))
    }

    /// The same for a room that must have one of them, if there are any `names`.
    pub fn named(&self, names: &[String], key: &str) -> Result<PrefabList, Error> {
        let list = self.listed(names, key)?;
        let Some(name) = names.first().filter(|_| list.is_empty()) else { return Ok(list) };
        let first = self.by_name.get(name).copied().unwrap_or_else(|| self.by_tag[name][0]);
        let (cause, help) = if self[first].is_on_level {
            ("max", "raise the max of one of them, or name another")
        } else {
            ("levels", "widen the levels of one of them, or name another")
        };
        let message = format!("none of these prefabs may be on level {}", self.level);
        Err(Error::no_fit([key.into(), Self::key(first, cause)], message).with_help(help))
    }

    fn unknown(&self, name: &str, key: &str) -> Error {
        let tags: Vec<&str> = self.by_tag.keys().map(String::as_str).collect();
        let names = self.by_name.keys().chain(Prefab::library().iter().map(|prefab| &prefab.name));
        let own: Vec<&str> = self.by_name.keys().map(String::as_str).chain(tags.iter().copied()).collect();
        let all: Vec<&str> = names.map(String::as_str).chain(library::tags()).collect();
        let stem = name.rsplit(['/', '\\']).next().and_then(|file| file.rsplit_once('.')).map(|(stem, _)| stem);
        let help = match (stem.filter(|stem| own.contains(stem)), nearest(name, &own).or_else(|| nearest(name, &all))) {
            (Some(stem), _) => format!("a list names a prefab, not its file: did you mean {stem:?}?"),
            (None, Some(tag)) if tags.contains(&tag) => format!("did you mean the tag {tag:?}?"),
            (None, Some(nearest)) => format!("did you mean {nearest:?}?"),
            _ if name.contains('*') => "a list takes no pattern: give those prefabs a tag, and name that".into(),
            _ if tags.is_empty() => "add a [[prefab]] with this name or tag, or use one of the built-in library".into(),
            _ => {
                format!("add a [[prefab]] with this name or tag, or use a tag such as {:?}", &tags[..tags.len().min(8)])
            }
        };
        Error::invalid(key, format!("there is no prefab named {name:?}, and none has that tag")).with_help(help)
    }
}
