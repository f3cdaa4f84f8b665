//! Turns the names in a pattern's tables into parts, links and keys.

use crate::recipe::{FlowPattern, LinkDoor, LockSort, Node, Span, limits, nearest};
use crate::{DoorKind, Error, Recipe, Way};

/// The part that the player enters by.
pub(in crate::layout::flow) const ENTRANCE: usize = 0;

/// A pattern with each of its optional nodes either kept or left out.
#[derive(Clone, Debug)]
pub(in crate::layout::flow) struct PatternGraph {
    /// A node for each name, with the defaults where it has no table. Each stands for one room or a run of them.
    pub parts: Vec<Node>,
    pub links: Vec<PartLink>,
    pub keys: Vec<PatternKey>,
}

#[derive(Clone, Debug)]
pub(in crate::layout::flow) struct PartLink {
    pub parts: [usize; 2],
    pub door: Option<LinkDoor>,
    /// Which of the pattern's keys locks it.
    pub key: Option<usize>,
}

#[derive(Clone, Debug)]
pub(in crate::layout::flow) struct PatternKey {
    pub name: String,
    /// The index of its `[[key]]` table. Without one, it stands for any of the level's keys.
    pub table: Option<usize>,
    pub sort: Option<LockSort>,
    /// The parts where it lies.
    pub holders: Vec<usize>,
}

impl PartLink {
    pub fn way(&self) -> Way {
        self.door.as_ref().map_or(Way::Both, |door| door.way)
    }

    pub fn is_secret(&self) -> bool {
        self.door.as_ref().is_some_and(|door| door.kind == DoorKind::Secret)
    }
}

impl PatternGraph {
    /// Errors name keys that are relative to the pattern's table.
    pub fn read(pattern: &FlowPattern, recipe: &Recipe) -> Result<Self, Error> {
        let mut graph = Self { parts: Vec::new(), links: Vec::new(), keys: Vec::new() };
        if pattern.links.is_empty() {
            return Err(Error::invalid("links", "it has no rooms")
                .with_help("list them in pairs, as in links = [[\"gate\", \"hall\"], [\"hall\", \"crypt\"]]"));
        }
        for (index, pair) in pattern.links.iter().enumerate() {
            let (key, count) = (format!("links[{index}]"), graph.links.len());
            if graph.link(pair, &key)? < count {
                return Err(Error::invalid(key, format!("{:?} and {:?} are linked twice", pair[0], pair[1]))
                    .with_help("remove one, since a link leads both ways"));
            }
        }
        for (index, door) in pattern.door.iter().enumerate() {
            graph.add_door(door, pattern, recipe, &format!("door[{index}]"))?;
        }
        for (index, node) in pattern.node.iter().enumerate() {
            graph.add_node(node, &pattern.node[..index], recipe, &format!("node[{index}]"))?;
        }
        for (index, link) in graph.links.clone().iter().enumerate() {
            if let Some((key, name)) = link.key.zip(link.door.as_ref().and_then(|door| door.key_in.as_ref())) {
                let holder = graph.find(name, &graph.door_key(pattern, index, "key_in"))?;
                graph.keys[key].holders.push(holder);
            }
        }
        for (name, &sort) in &pattern.needs {
            let Some(key) = graph.keys.iter_mut().find(|key| key.name == *name && key.table.is_none()) else {
                return Err(Error::invalid("needs", format!("none of its own keys is named {name:?}"))
                    .with_help("name the key of one of its doors that has no [[key]] table"));
            };
            key.sort = Some(sort);
        }
        graph.check_limits()?;
        Ok(graph)
    }

    fn door_key(&self, pattern: &FlowPattern, link: usize, field: &str) -> String {
        let index = pattern.door.iter().position(|door| Some(door) == self.links[link].door.as_ref());
        format!("door[{}].{field}", index.unwrap_or(0))
    }

    pub fn exit(&self) -> Option<usize> {
        self.parts.iter().position(|part| part.exit)
    }

    pub fn repeat(&self, part: usize) -> Span<u32> {
        self.parts[part].repeat.unwrap_or(1.into())
    }

    pub fn locks_of(&self, key: usize) -> usize {
        self.links.iter().filter(|link| link.key == Some(key)).count()
    }

    fn find(&self, name: &str, key: &str) -> Result<usize, Error> {
        self.parts.iter().position(|part| part.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.parts.iter().map(|part| part.name.as_str()).collect();
            let help =
                nearest(name, &names).map_or("add it to links".into(), |meant| format!("did you mean {meant:?}?"));
            Error::invalid(key, format!("no link has a room named {name:?}")).with_help(help)
        })
    }

    /// The link between two rooms. It and they are added if they are new.
    fn link(&mut self, names: &[String; 2], key: &str) -> Result<usize, Error> {
        if names[0] == names[1] {
            let message = format!("{:?} is linked to itself", names[0]);
            return Err(Error::invalid(key, message).with_help("link two different rooms"));
        }
        let [a, b] = names.each_ref().map(|name| {
            self.parts.iter().position(|part| part.name == *name).unwrap_or_else(|| {
                self.parts.push(Node { name: name.clone(), ..Node::default() });
                self.parts.len() - 1
            })
        });
        if self.parts.len() > limits::PATTERN_ROOMS {
            return Err(too_large(key));
        }
        Ok(self.links.iter().position(|link| link.parts == [a, b] || link.parts == [b, a]).unwrap_or_else(|| {
            self.links.push(PartLink { parts: [a, b], door: None, key: None });
            self.links.len() - 1
        }))
    }

    fn key(&mut self, name: &str, recipe: &Recipe) -> usize {
        self.keys.iter().position(|key| key.name == name).unwrap_or_else(|| {
            let table = recipe.key.iter().position(|key| key.name == name);
            self.keys.push(PatternKey { name: name.into(), table, sort: None, holders: Vec::new() });
            self.keys.len() - 1
        })
    }

    fn add_door(&mut self, door: &LinkDoor, pattern: &FlowPattern, recipe: &Recipe, at: &str) -> Result<(), Error> {
        let (key, [a, b]) = (|field: &str| format!("{at}.{field}"), &door.between);
        // A door may bring a new room, but only one with a node table, so that a slip does not.
        for name in [a, b].into_iter().filter(|name| pattern.node.iter().all(|node| node.name != **name)) {
            self.find(name, &key("between"))?;
        }
        let link = self.link(&door.between, &key("between"))?;
        if self.links[link].door.is_some() {
            let message = format!("the link between {a:?} and {b:?} has two door tables");
            return Err(Error::invalid(key("between"), message).with_help("merge them"));
        }
        if door.warp {
            return Err(Error::invalid(key("warp"), "a pattern's rooms lie side by side, so it has no warps")
                .with_help("remove it, or use layout.kind = \"graph\""));
        }
        let (is_locked, has_key) = (door.kind == DoorKind::Locked, door.key.is_some() || door.key_in.is_some());
        if door.terrain.is_some() && (is_locked || has_key) {
            let name = door.key.as_deref().unwrap_or("k");
            let help = format!(
                "for any of the level's crossings, remove terrain, write kind = \"locked\", key = {name:?}, and give the \
                 pattern needs = {{ {name:?} = \"crossing\" }}; for this terrain alone, remove kind, key and key_in, and \
                 let a node hold its crossed_with key"
            );
            let message = "a link that names its terrain has that terrain's key, and no lock or key of its own";
            return Err(Error::invalid(key("terrain"), message).with_help(help));
        }
        if !is_locked && has_key {
            return Err(Error::invalid(key("kind"), "only a locked door has a key").with_help("add kind = \"locked\""));
        }
        let name = match &door.terrain {
            Some(_) if door.kind == DoorKind::Secret => {
                let message = "a link that terrain bars cannot be secret as well";
                return Err(Error::invalid(key("terrain"), message).with_help("remove one of the two"));
            }
            Some(terrain) => Some(crossing_key(terrain, recipe, &key("terrain"))?),
            None => is_locked.then(|| door.key.clone().unwrap_or_else(|| format!("{a} to {b}"))),
        };
        let parts = [self.find(a, at)?, self.find(b, at)?];
        self.links[link] = PartLink { parts, door: Some(door.clone()), key: name.map(|name| self.key(&name, recipe)) };
        Ok(())
    }

    fn add_node(&mut self, node: &Node, earlier: &[Node], recipe: &Recipe, at: &str) -> Result<(), Error> {
        let key = |field: &str| format!("{at}.{field}");
        let part = self.find(&node.name, &key("name"))?;
        if earlier.iter().any(|other| other.name == node.name) {
            return Err(
                Error::invalid(key("name"), format!("{:?} has two node tables", node.name)).with_help("merge them")
            );
        }
        if let Some(other) = earlier.iter().find(|other| other.exit && node.exit) {
            let message = format!("the level cannot go on from both {:?} and {:?}", other.name, node.name);
            return Err(Error::invalid(key("exit"), message).with_help("keep one exit"));
        }
        if part == ENTRANCE && (node.repeat.is_some() || node.chance.is_some() || node.exit) {
            let message = format!("{:?} is its entrance, which cannot have repeat, chance or exit", node.name);
            return Err(Error::invalid(at, message).with_help("begin links with another room that leads to this one"));
        }
        for name in &node.holds {
            let held = self.key(name, recipe);
            if self.keys[held].table.is_none() && self.locks_of(held) == 0 {
                return Err(Error::invalid(key("holds"), format!("{name:?} opens none of its doors"))
                    .with_help("give a door this key, or add a [[key]] table with this name"));
            }
            self.keys[held].holders.push(part);
        }
        self.parts[part] = node.clone();
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Error> {
        if (0..self.parts.len()).map(|part| self.repeat(part).high as usize).sum::<usize>() > limits::PATTERN_ROOMS {
            return Err(too_large("node"));
        }
        let locks = self.links.iter().filter(|link| link.key.is_some()).count();
        let optional = self.parts.iter().filter(|part| part.chance.is_some()).count();
        for (key, what, count, most) in [
            ("door", "locks", locks.max(self.keys.len()), limits::PATTERN_LOCKS),
            ("node", "nodes with a chance", optional, limits::PATTERN_CHANCES),
        ] {
            if count > most {
                let message = format!("it has {count} {what}, and the limit is {most}");
                return Err(Error::invalid(key, message).with_help("split it into two patterns"));
            }
        }
        Ok(())
    }

    /// The graph with each choice of its optional nodes, and the chance of that choice.
    pub fn variants(&self) -> Vec<(Self, f64)> {
        let mut choices = vec![(vec![true; self.parts.len()], 1.0)];
        for (part, chance) in self.parts.iter().enumerate().filter_map(|(part, node)| Some((part, node.chance?))) {
            for index in 0..choices.len() {
                let (mut is_kept, share) = choices[index].clone();
                is_kept[part] = false;
                choices[index].1 *= chance;
                choices.push((is_kept, share * (1.0 - chance)));
            }
        }
        choices.retain(|&(_, chance)| chance > 0.0);
        choices.into_iter().map(|(is_kept, chance)| (self.keeping(&is_kept), chance)).collect()
    }

    /// The graph less some parts, and less those that only they lead to.
    fn keeping(&self, is_kept: &[bool]) -> Self {
        if !is_kept.contains(&false) {
            return self.clone();
        }
        let mut kept = vec![ENTRANCE];
        for next in 0..self.parts.len() {
            let Some(&part) = kept.get(next) else { break };
            for link in self.links.iter().filter(|link| link.parts.contains(&part)) {
                kept.extend(link.parts.into_iter().find(|other| is_kept[*other] && !kept.contains(other)));
            }
        }
        let moved = |part: usize| kept.iter().position(|&other| other == part);
        let links = self.links.iter().filter_map(|link| {
            Some(PartLink { parts: [moved(link.parts[0])?, moved(link.parts[1])?], ..link.clone() })
        });
        let keys = self
            .keys
            .iter()
            .map(|key| PatternKey { holders: key.holders.iter().copied().filter_map(moved).collect(), ..key.clone() });
        let parts = kept.iter().map(|&part| self.parts[part].clone()).collect();
        Self { parts, links: links.collect(), keys: keys.collect() }
    }
}

fn too_large(key: &str) -> Error {
    Error::invalid(key, format!("it is past the limit of {} rooms in a pattern", limits::PATTERN_ROOMS))
        .with_help("split it into two patterns")
}

/// The name of the key with which this terrain is crossed.
fn crossing_key(terrain: &str, recipe: &Recipe, key: &str) -> Result<String, Error> {
    let table = recipe.terrain.iter().find(|table| table.name == terrain);
    table.and_then(|table| table.crossed_with.clone()).ok_or_else(|| {
        Error::invalid(key, format!("no [[terrain]] named {terrain:?} has crossed_with"))
            .with_help("add one, with blocks = true and the name of a kept [[key]]")
    })
}
