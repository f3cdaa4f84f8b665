//! The patterns that a recipe uses, checked once and made ready to be laid.

mod check;
mod graph;
mod reach;
mod shapes;

use std::sync::{Arc, OnceLock};

use self::graph::{PartLink, PatternGraph};
use self::reach::{Reach, has};
pub(super) use self::shapes::Shape;
use super::doors::{DoorSets, PrefabDoors};
use super::stock::{Slot, Sorts};
use crate::dungeon::{Glossary, Name};
use crate::recipe::{Flow, FlowPattern, LockSort, Node, nearest};
use crate::rooms::PrefabList;
use crate::rooms::RoomSizes;
use crate::rules::Rules;
use crate::{DoorKind, Error, Recipe, Way};

/// The shapes that a pattern is given, shared among its variants, and the fewest that a variant gets.
const SHAPES: usize = 32;
const FEWEST_SHAPES: usize = 8;
/// The built-in patterns that make up the numbers of shortcuts and of one-way doors.
const MAKESHIFTS: [&str; 2] = ["back_door", "balcony"];
pub(super) const WAYS: [Way; 2] = [Way::Shortcut, Way::OneWay];

/// What is known of one variant of a pattern, whatever the rest of the recipe says.
struct Variant {
    graph: PatternGraph,
    reach: Reach,
    shapes: Arc<[Shape]>,
    chance: f64,
}

/// One variant of a pattern, with its names resolved.
pub(super) struct Pattern {
    pub weight: f64,
    /// The index of the table that it came from, and how many times a level may have that.
    pub table: usize,
    pub max: u32,
    pub parts: Vec<Part>,
    pub links: Vec<PatternLink>,
    pub slots: Vec<Slot>,
    /// The smallest first.
    pub shapes: Arc<[Shape]>,
    /// How many shortcuts and one-way doors it has.
    pub ways: [u32; 2],
    pub has_exit: bool,
    pub has_prefabs: bool,
    /// Whether a level that has it needs the solver to place other keys.
    pub is_tangled: bool,
    /// The slot whose one lock is the only way into the exit, if the exit could be a locked special room.
    pub exit_slot: Option<usize>,
}

/// One room of a pattern, or a run of them.
pub(super) struct Part {
    pub name: Name,
    pub role: Option<Name>,
    pub intensity: Option<u8>,
    pub theme: Option<Name>,
    pub sizes: Option<RoomSizes>,
    pub prefabs: PrefabList,
    pub door_sets: DoorSets,
    /// The slots whose keys lie here.
    pub holds: Vec<usize>,
    /// Whether it has no settings, so that any room can play its part.
    pub is_plain: bool,
    pub is_hidden: bool,
    /// Whether nothing may be added to it, as a player might not get there, or not get back.
    pub is_closed: bool,
    pub is_run: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct PatternLink {
    pub has_table: bool,
    pub kind: Option<DoorKind>,
    pub way: Way,
    pub style: Option<Name>,
    pub slot: Option<usize>,
    pub terrain: Option<u8>,
}

/// All that a recipe's levels may be grown from.
pub(super) struct Patterns {
    pub weighted: Vec<Pattern>,
    /// One for shortcuts and one for one-way doors.
    pub makeshifts: Vec<Pattern>,
    /// The number of tables that they came from.
    pub tables: usize,
}

/// What a pattern's names are resolved with.
pub(super) struct Resolver<'a> {
    pub recipe: &'a Recipe,
    pub rules: &'a Rules,
    pub glossary: &'a mut Glossary,
    pub doors: &'a PrefabDoors,
    /// Gives the sizes that a node's `size` allows, unless rooms fill cells.
    pub sizes: &'a dyn Fn(&Node) -> Result<Option<RoomSizes>, Error>,
}

impl Resolver<'_> {
    pub fn patterns(&mut self, flow: &Flow) -> Result<Patterns, Error> {
        let library = FlowPattern::library();
        check_names(flow)?;
        let mut weighted = Vec::new();
        for (index, table) in flow.pattern.iter().enumerate() {
            let variants =
                self.own_pattern(table, library.len() + index).map_err(|error| within(&error, index, table))?;
            weighted.extend(variants.into_iter().filter(|_| self.recipe.selects(table.levels)));
        }
        for (index, table) in library.iter().enumerate() {
            let weight =
                flow.weights.get(&table.name).copied().unwrap_or(if flow.library { table.weight } else { 0.0 });
            if weight > 0.0 && flow.pattern.iter().all(|own| own.name != table.name) {
                weighted.extend(self.built_in(index, weight)?);
            }
        }
        weighted.retain(|pattern| pattern.weight > 0.0);
        self.keep_sorts_for_their_patterns(&mut weighted);
        let mut makeshifts = Vec::new();
        for index in MAKESHIFTS.into_iter().filter_map(|name| library.iter().position(|table| table.name == name)) {
            makeshifts.extend(self.built_in(index, 1.0)?);
        }
        Ok(Patterns { weighted, makeshifts, tables: library.len() + flow.pattern.len() })
    }

    fn built_in(&mut self, index: usize, weight: f64) -> Result<Vec<Pattern>, Error> {
        // They name none of a recipe's keys, so their shapes are found once for all recipes. The tests check their safety.
        type Variants = Result<Vec<Variant>, Error>;
        static VARIANTS: OnceLock<Vec<OnceLock<Variants>>> = OnceLock::new();
        let (library, table) = (FlowPattern::library(), &FlowPattern::library()[index]);
        let variants =
            VARIANTS.get_or_init(|| library.iter().map(|_| OnceLock::new()).collect())[index].get_or_init(|| {
                let graphs = PatternGraph::read(table, &Recipe::default())?.variants();
                let wanted = shapes_wanted(graphs.len());
                let variant = |(graph, chance): (PatternGraph, f64)| {
                    let reach = Reach::of(&graph, |_| false);
                    Ok(Variant { shapes: shapes::shapes(&graph, &reach, wanted)?.into(), graph, reach, chance })
                };
                graphs.into_iter().map(variant).collect()
            });
        let variants = variants.as_ref().map_err(Error::clone)?;
        variants.iter().map(|variant| self.resolve(variant, table, index, weight)).collect()
    }

    fn own_pattern(&mut self, table: &FlowPattern, index: usize) -> Result<Vec<Pattern>, Error> {
        self.check_roles(table)?;
        let graphs = PatternGraph::read(table, self.recipe)?.variants();
        let (wanted, mut patterns) = (shapes_wanted(graphs.len()), Vec::new());
        for (graph, chance) in graphs {
            let keys = &self.rules.keys;
            let is_optional =
                |key: usize| graph.keys[key].table.is_some_and(|table| keys.is_optional(keys.tables()[table].key.name));
            let reach = Reach::of(&graph, is_optional);
            check::check(&graph, &reach, self.rules, self.glossary)?;
            let variant = Variant { shapes: shapes::shapes(&graph, &reach, wanted)?.into(), graph, reach, chance };
            patterns.push(self.resolve(&variant, table, index, table.weight)?);
        }
        Ok(patterns)
    }

    fn has_special(&self, role: &str) -> bool {
        self.recipe.special.iter().any(|special| special.role == role)
    }

    fn check_roles(&self, table: &FlowPattern) -> Result<(), Error> {
        for (index, role) in
            table.node.iter().enumerate().filter_map(|(index, node)| Some((index, node.role.as_ref()?)))
        {
            if role == "start" || self.has_special(role) {
                let message = format!("the generator decides how many {role:?} rooms there are, and where");
                return Err(Error::invalid(format!("node[{index}].role"), message).with_help("choose another name"));
            }
        }
        Ok(())
    }

    /// The role of this name, unless a `[[special]]` has taken the name for its own rooms.
    pub fn role(&mut self, role: &str) -> Option<Name> {
        (!self.has_special(role)).then(|| self.glossary.name(role))
    }

    fn resolve(&mut self, variant: &Variant, table: &FlowPattern, index: usize, weight: f64) -> Result<Pattern, Error> {
        let Variant { graph, reach, shapes, chance } = variant;
        let parts =
            (0..graph.parts.len()).map(|part| self.part(variant, part, table)).collect::<Result<Vec<_>, _>>()?;
        let slots: Vec<Slot> = (0..graph.keys.len()).map(|key| self.slot(graph, reach, key)).collect();
        let exit_slot = graph.exit().filter(|&exit| parts[exit].is_plain && !parts[exit].is_run).and_then(|exit| {
            let mut links = graph.links.iter().filter(|link| link.parts.contains(&exit));
            let slot = links.next().filter(|_| links.next().is_none())?.key?;
            matches!(slots[slot], Slot::Any { locks: 1, sorts } if sorts.has(LockSort::Kept)).then_some(slot)
        });
        Ok(Pattern {
            weight: weight * chance,
            table: index,
            max: table.max.unwrap_or(u32::MAX),
            links: graph.links.iter().map(|link| self.link(link)).collect(),
            shapes: Arc::clone(shapes),
            ways: WAYS.map(|way| graph.links.iter().filter(|link| link.way() == way).count() as u32),
            has_exit: graph.exit().is_some(),
            has_prefabs: parts.iter().any(|part| !part.prefabs.is_empty()),
            is_tangled: reach.is_tangled,
            parts,
            slots,
            exit_slot,
        })
    }

    fn part(
        &mut self,
        Variant { graph, reach, .. }: &Variant,
        part: usize,
        table: &FlowPattern,
    ) -> Result<Part, Error> {
        let node = &graph.parts[part];
        let key = |field: &str| {
            format!("node[{}].{field}", table.node.iter().position(|own| own.name == node.name).unwrap_or(0))
        };
        let prefabs = if node.prefabs.is_empty() {
            PrefabList::default()
        } else if self.recipe.selects(table.levels) {
            self.rules.prefabs.named(&node.prefabs, &key("prefabs"))?
        } else {
            // Its prefabs may be for other levels too.
            self.rules.prefabs.listed(&node.prefabs, &key("prefabs"))?
        };
        let door_sets = self.doors.of_any(&prefabs);
        let is_open_end = part == graph::ENTRANCE || node.exit;
        let doors = graph.links.iter().filter(|link| link.parts.contains(&part)).count() + usize::from(is_open_end);
        if !prefabs.is_empty() && door_sets.most_doors() < doors as u32 {
            let message =
                format!("{:?} needs doors on {doors} sides, and none of its prefabs fits with those", node.name);
            return Err(Error::no_fit([key("prefabs")], message).with_help("add a D to each side of their maps"));
        }
        let held = graph.keys.iter().enumerate();
        let holds: Vec<usize> = held
            .flat_map(|(slot, key)| key.holders.iter().filter(|&&holder| holder == part).map(move |_| slot))
            .collect();
        let sizes = (self.sizes)(node)
            .map_err(|error| Error::no_fit([key("size")], error.reason()).with_help("allow longer sides"))?;
        Ok(Part {
            name: self.glossary.name(&format!("{}.{}", table.name, node.name)),
            role: node.role.as_ref().and_then(|role| self.role(role)),
            intensity: node.intensity.map(|intensity| intensity as u8),
            theme: node.theme.as_ref().map(|theme| self.glossary.name(theme)),
            is_plain: node.role.is_none()
                && node.intensity.is_none()
                && sizes.is_none()
                && prefabs.is_empty()
                && holds.is_empty(),
            is_hidden: has(reach.hidden, part),
            is_closed: has(reach.sealed | reach.optional, part),
            is_run: node.repeat.is_some(),
            sizes,
            prefabs,
            door_sets,
            holds,
        })
    }

    fn link(&mut self, link: &PartLink) -> PatternLink {
        let Some(door) = &link.door else { return PatternLink::default() };
        PatternLink {
            has_table: true,
            kind: Some(door.kind).filter(|&kind| kind != DoorKind::Locked),
            way: door.way,
            style: door.style.as_ref().map(|style| self.glossary.name(style)),
            slot: link.key,
            terrain: door.terrain.as_ref().and_then(|name| self.glossary.terrain_code(name)),
        }
    }

    fn slot(&self, graph: &PatternGraph, reach: &Reach, index: usize) -> Slot {
        let (key, locks) = (&graph.keys[index], graph.locks_of(index));
        if let Some(table) = key.table {
            return Slot::Named { key: self.rules.keys.tables()[table].key, is_held: !key.holders.is_empty() };
        }
        let mut sorts = key.sort.map_or(Sorts::ALL, Sorts::only);
        if !reach.is_spendable[index] || ![0, locks].contains(&key.holders.len()) {
            sorts = sorts.without(LockSort::Spent);
        }
        if graph.links.iter().any(|link| link.key == Some(index) && link.way() != Way::Both) {
            sorts = sorts.without(LockSort::Crossing);
        }
        if locks == 0 { Slot::Unused } else { Slot::Any { locks, sorts } }
    }

    /// Where a pattern is made for switches or for crossings, the others leave those to it.
    fn keep_sorts_for_their_patterns(&self, patterns: &mut [Pattern]) {
        let allowed = [self.recipe.locks.shortcuts, self.recipe.locks.one_way]
            .map(|count| count.map_or(u32::MAX, |count| count.high));
        for sort in [LockSort::Switch, LockSort::Crossing] {
            let is_for_it = |slot: &Slot| matches!(slot, Slot::Any { locks: 1, sorts } if *sorts == Sorts::only(sort));
            let may_be_laid = |pattern: &&Pattern| pattern.ways[0] <= allowed[0] && pattern.ways[1] <= allowed[1];
            if !patterns.iter().filter(may_be_laid).any(|pattern| pattern.slots.iter().any(is_for_it)) {
                continue;
            }
            for slot in patterns.iter_mut().flat_map(|pattern| &mut pattern.slots) {
                if let Slot::Any { sorts, .. } = slot
                    && *sorts != Sorts::only(sort)
                {
                    *sorts = sorts.without(sort);
                }
            }
        }
    }
}

fn shapes_wanted(variants: usize) -> usize {
    (SHAPES / variants.max(1)).max(FEWEST_SHAPES)
}

/// An error about a pattern, with its keys made whole.
fn within(error: &Error, index: usize, table: &FlowPattern) -> Error {
    Error::new(error.kind(), format!("in the pattern {:?}, {}", table.name, error.reason()))
        .with_keys(error.keys().iter().map(|key| format!("layout.pattern[{index}].{key}")))
        .with_help(error.help().unwrap_or("change it, or remove it"))
}

fn check_names(flow: &Flow) -> Result<(), Error> {
    let built_in: Vec<&str> = FlowPattern::library().iter().map(|table| table.name.as_str()).collect();
    for name in flow.weights.keys() {
        let help = match (flow.pattern.iter().any(|own| own.name == *name), nearest(name, &built_in)) {
            (false, _) if built_in.contains(&name.as_str()) => continue,
            (true, _) => "set the weight in its own table".into(),
            (false, Some(meant)) => format!("did you mean {meant:?}?"),
            (false, None) => format!("they are {}", built_in.join(", ")),
        };
        return Err(
            Error::invalid("layout.weights", format!("{name:?} is not one of the built-in patterns")).with_help(help)
        );
    }
    for (index, table) in flow.pattern.iter().enumerate() {
        if flow.pattern[..index].iter().any(|other| other.name == table.name) {
            let message = format!("two patterns are named {:?}", table.name);
            return Err(Error::invalid(format!("layout.pattern[{index}].name"), message).with_help("rename one"));
        }
    }
    Ok(())
}
