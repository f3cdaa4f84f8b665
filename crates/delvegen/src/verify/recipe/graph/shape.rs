//! Matches a dungeon's rooms and links to those of a graph, with its runs and its optional rooms.

use std::collections::{BTreeMap, BTreeSet};

use crate::recipe::{Alternative, Graph, LinkDoor, Node, Span};
use crate::verify::digraph::{Dominators, Lists};
use crate::verify::recipe::links::Link;
use crate::verify::{Verdict, Violation, need};
use crate::{DoorKind, Dungeon, Room, Way};

/// The top-level graph together with one alternative.
pub(in super::super) struct Variant<'a> {
    start: Option<&'a str>,
    nodes: BTreeMap<&'a str, &'a Node>,
    /// By their two names in order.
    links: BTreeMap<[&'a str; 2], Option<&'a LinkDoor>>,
    /// The rooms of the links, and the start.
    names: BTreeSet<&'a str>,
}

/// The graphs that a dungeon may have been made from.
pub(in super::super) fn variants(graph: &Graph, level: u32) -> impl Iterator<Item = Variant<'_>> {
    let is_possible =
        move |other: &&Alternative| other.weight > 0.0 && other.levels.is_none_or(|levels| levels.contains(level));
    let alternatives = graph.alternative.iter().filter(is_possible).map(Some);
    alternatives.chain(graph.alternative.is_empty().then_some(None)).map(|other| Variant::new(graph, other))
}

fn sorted([a, b]: [&str; 2]) -> [&str; 2] {
    [a.min(b), a.max(b)]
}

impl<'a> Variant<'a> {
    fn new(graph: &'a Graph, other: Option<&'a Alternative>) -> Self {
        let nodes = graph.node.iter().chain(other.into_iter().flat_map(|other| &other.node));
        let plain = graph.links.iter().chain(other.into_iter().flat_map(|other| &other.links));
        let doors = graph.door.iter().chain(other.into_iter().flat_map(|other| &other.door));
        let links = plain.map(|pair| (pair, None)).chain(doors.map(|door| (&door.between, Some(door))));
        let start = links.clone().map(|([first, _], _)| first).chain(nodes.clone().map(|node| &node.name)).next();
        Self {
            start: start.map(String::as_str),
            nodes: nodes.map(|node| (node.name.as_str(), node)).collect(),
            names: links.clone().flat_map(|(pair, _)| pair).chain(start).map(String::as_str).collect(),
            links: links.map(|([a, b], door)| (sorted([a, b]), door)).collect(),
        }
    }

    /// The node that a room's name stands for, and the room's number in that node's run.
    fn locate(&self, name: &str) -> Option<(&'a str, u32)> {
        self.names.get(name).map(|&node| (node, 1)).or_else(|| {
            let (node, digits) = name.rsplit_once(' ')?;
            let number = digits.parse().ok().filter(|&number: &u32| number > 1 && number.to_string() == digits)?;
            Some((*self.names.get(node)?, number))
        })
    }

    fn chance(&self, name: &str) -> f64 {
        self.nodes.get(name).and_then(|node| node.chance).unwrap_or(1.0)
    }
}

/// What a graph says of each room and link. Both lists are empty in other layouts.
#[derive(Default)]
pub(in super::super) struct Shape<'a> {
    pub nodes: Vec<Option<&'a Node>>,
    pub doors: Vec<Option<&'a LinkDoor>>,
}

/// The numbers of the rooms that each node has in the dungeon.
type Runs<'a> = BTreeMap<&'a str, BTreeSet<u32>>;

impl<'a> Shape<'a> {
    /// Checks that the named rooms and their links are those of the variant.
    pub fn of(dungeon: &Dungeon, links: &[Link<'_>], variant: &Variant<'a>) -> Result<Self, Violation> {
        if let Some(first) = variant.start {
            need!(dungeon.start_room().name() == Some(first), Recipe, dungeon.start, "the start is not in {first:?}");
        }
        let specials = dungeon.recipe().special.iter().filter(|special| !special.beside.is_empty());
        let added_roles = BTreeSet::from_iter(specials.map(|special| special.role.as_str()));
        let places = Vec::from_iter(dungeon.rooms().map(|room| variant.locate(room.name()?)));
        let mut runs = Runs::new();
        for (room, place) in dungeon.rooms().zip(&places) {
            let is_expected = match place {
                Some((node, number)) => variant.chance(node) > 0.0 && runs.entry(node).or_default().insert(*number),
                None => room.name().is_none() && (room.is_hidden() || added_roles.contains(room.role())),
            };
            need!(is_expected, Recipe, room.anchor(), "room {} is not in the graph", room.id());
        }
        check_rooms(variant, &runs, &dungeon.rooms().filter(|room| room.is_hidden()).filter_map(Room::name).collect())?;
        let doors = match_links(variant, &runs, links, |room| places[room.id() as usize])?;
        check_directions(dungeon, links, &places)?;
        Ok(Self { nodes: places.iter().map(|&place| variant.nodes.get(place?.0).copied()).collect(), doors })
    }
}

fn check_rooms(variant: &Variant<'_>, runs: &Runs<'_>, hidden: &BTreeSet<&str>) -> Verdict {
    for (name, numbers) in runs {
        let wanted = variant.nodes.get(name).and_then(|node| node.repeat).unwrap_or(Span::from(1));
        let length = numbers.len() as u32;
        need!(numbers.last() == Some(&length), Recipe, None, "the rooms of {name:?} are not numbered in a row");
        need!(wanted.contains(length), Recipe, None, "the run of {name:?} has {length} rooms, not {wanted}");
    }
    // A room may be missing by its own chance, or because another is and only secret ways to it are left.
    let is_whole = variant.names.iter().all(|name| variant.chance(name) >= 1.0 || runs.contains_key(name));
    for (&[a, b], door) in &variant.links {
        for (from, to) in [(a, b), (b, a)] {
            let leads = door.is_none_or(|door| door.way == Way::Both || door.between[0] == from);
            let is_plain = door.is_none_or(|door| door.kind != DoorKind::Secret) && !hidden.contains(from);
            let is_due = (is_whole || leads && is_plain) && runs.contains_key(from) && variant.chance(to) >= 1.0;
            need!(!is_due || runs.contains_key(to), Recipe, None, "no room is named {to:?}");
        }
    }
    Ok(())
}

/// Checks that no run has its first room behind its second.
fn check_directions(dungeon: &Dungeon, links: &[Link<'_>], places: &[Option<(&str, u32)>]) -> Verdict {
    let pairs = links.iter().map(|link| [0, 1].map(|end| link.rooms()[end].id() as usize));
    let graph = Lists::new(places.len(), pairs.flat_map(|[a, b]| [[a, b], [b, a]]));
    let dominators = Dominators::of(&graph, dungeon.start_room as usize);
    for (room, parent) in dominators.parents.into_iter().enumerate() {
        if let (Some((name, 1)), Some((other, _))) = (places[room], parent.and_then(|parent| places[parent])) {
            need!(name != other, Recipe, dungeon.rooms[room].anchor, "the run of {name:?} leads backward");
        }
    }
    Ok(())
}

/// The door table of each link.
fn match_links<'a>(
    variant: &Variant<'a>,
    runs: &Runs<'a>,
    links: &[Link<'_>],
    place: impl Fn(Room<'_>) -> Option<(&'a str, u32)>,
) -> Result<Vec<Option<&'a LinkDoor>>, Violation> {
    let is_present = |pair: &&[&str; 2]| pair.iter().all(|name| runs.contains_key(name));
    let mut missing = BTreeSet::from_iter(variant.links.keys().filter(is_present));
    // Each room of a run that is not yet joined to the next, and each run that no link has arrived at yet.
    let mut unjoined = BTreeSet::new();
    for (&name, run) in runs {
        unjoined.extend((1..run.len() as u32).map(|number| (name, number)));
    }
    let mut unentered = BTreeSet::from_iter(runs.keys().copied().filter(|&name| Some(name) != variant.start));
    let mut doors = vec![None; links.len()];
    for (link, door) in links.iter().zip(&mut doors) {
        // A special room that is added beside the graph has no name.
        let Some(ends) = link.rooms().into_iter().map(&place).collect::<Option<Vec<_>>>() else { continue };
        let is_link = match ends[..] {
            [(a, first), (b, second)] if a == b => {
                first.abs_diff(second) == 1 && unjoined.remove(&(a, first.min(second)))
            }
            [(a, _), (b, _)] => {
                *door = variant.links.get(&sorted([a, b])).copied().flatten();
                let is_at_an_end = |&(name, number): &(&str, u32)| {
                    number as usize == runs[name].len() || number == 1 && unentered.remove(name)
                };
                missing.remove(&sorted([a, b])) && ends.iter().all(is_at_an_end)
            }
            _ => false,
        };
        need!(is_link, Recipe, link.place(), "{link} is not one of the links");
    }
    if let Some([a, b]) = missing.first() {
        need!(false, Recipe, None, "no passage joins {a:?} and {b:?}");
    }
    if let Some((name, number)) = unjoined.first() {
        need!(false, Recipe, None, "no passage joins rooms {number} and {} of {name:?}", number + 1);
    }
    let backward = unentered.into_iter().find(|name| runs[name].len() > 1);
    need!(backward.is_none(), Recipe, None, "no link arrives at the first room of {:?}", backward.unwrap_or_default());
    Ok(doors)
}
