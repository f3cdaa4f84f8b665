//! A level's mission in Graphviz's DOT language.
//!
//! Each node and edge has two sets of attributes: a graph recipe's, which Graphviz ignores, and then Graphviz's own,
//! which the reader of recipes ignores.

use std::collections::BTreeSet;

use delvegen::{DoorKind, Found, Way};

use crate::key_colours::KeyColours;
use crate::keys::Sort;
use crate::mission::{Link, Mission, Node};
use crate::names::{LONGEST_IN_LEGEND, printable};
use crate::palette::{FLOOR, INK, SECRET, WARP, role_colour};
use crate::shown::Shown;

/// Graphviz reads no string of over 16 kB.
const LONGEST_NAME: usize = 1000;

type Attributes = Vec<(&'static str, String)>;

pub(crate) fn write(shown: &Shown<'_>) -> String {
    let (dungeon, mission) = (shown.dungeon, Mission::of(shown.dungeon));
    let (ids, colours) = (ids(&mission), KeyColours::of([dungeon]));
    let mut lines = vec![
        r#"graph [fontname="Helvetica", nodesep=0.5, ranksep=0.4]"#.to_owned(),
        format!(
            r#"node [fontname="Helvetica", shape=box, style="rounded,filled", color="{INK}", fillcolor="{FLOOR}"]"#
        ),
        format!(r#"edge [fontname="Helvetica", fontsize=11, dir=none, color="{INK}"]"#),
    ];
    lines.extend(settings(shown, &mission).iter().map(|(key, value)| format!("{} = {}", quoted(key), quoted(value))));
    // Graphviz ranks from the first node.
    let mut nodes: Vec<_> = mission.nodes.iter().zip(&ids).collect();
    nodes.sort_by_key(|(node, _)| node.room.depth().unwrap_or(u32::MAX));
    lines.extend(nodes.into_iter().map(|(node, id)| statement(id, &room(shown, node))));
    for link in &mission.links {
        let attributes = [door(link), line(shown, &mission, link, &colours)].concat();
        lines.push(statement(&link.ends.map(|end| ids[end].as_str()).join(" -> "), &attributes));
    }
    format!("digraph mission {{\n  {};\n}}\n", lines.join(";\n  "))
}

/// Each room's name, or else its number, quoted. No two are the same.
fn ids(mission: &Mission<'_>) -> Vec<String> {
    let names: BTreeSet<_> = mission.nodes.iter().filter_map(|node| node.room.name()).collect();
    let mut taken = BTreeSet::new();
    let id = |node: &Node<'_>| {
        let mut id = node.room.name().map_or_else(|| format!("room {}", node.number), text);
        let is_anothers = |id: &str| node.room.name() != Some(id) && names.contains(id);
        while is_anothers(&id) || !taken.insert(id.clone()) {
            id += &format!(" ({})", node.number);
        }
        quoted(&id)
    };
    mission.nodes.iter().map(id).collect()
}

/// The recipe's `[[key]]` and `[[terrain]]` tables, by dotted names.
fn settings(shown: &Shown<'_>, mission: &Mission<'_>) -> Vec<(String, String)> {
    let mut settings = Vec::new();
    // The table of a key that nothing names would ask for a lock.
    let held = mission.nodes.iter().flat_map(|node| node.holds.iter().copied());
    let needed = mission.links.iter().flat_map(|link| link.keys.iter().copied().chain(link.crossing.map(|it| it.key)));
    let named: BTreeSet<_> = held.chain(needed).collect();
    for key in shown.dungeon.keys().filter(|key| named.contains(key.name())) {
        let entity = match shown.key(key.name()).sort {
            Sort::Item(kind) | Sort::Switch(kind) => Some(text(kind)),
            _ => None,
        };
        let fields = [
            ("kind", Some(key.kind().name().into())),
            ("found", (key.found() != Found::Here).then(|| key.found().name().into())),
            ("count", key.count().map(|count| count.to_string())),
            ("entity", entity),
        ];
        let name = text(key.name());
        settings.extend(fields.into_iter().filter_map(|(field, value)| Some((format!("key.{name}.{field}"), value?))));
    }
    let crossings = mission.links.iter().filter_map(|link| link.crossing);
    let crossings: BTreeSet<_> = crossings.map(|it| (text(it.terrain), text(it.key))).collect();
    settings.extend(crossings.into_iter().map(|(terrain, key)| (format!("terrain.{terrain}.crossed_with"), key)));
    settings
}

fn room<'a>(shown: &Shown<'a>, node: &Node<'a>) -> Attributes {
    let room = node.room;
    let (is_start, is_exit) = (room == shown.dungeon.start_room(), room == shown.dungeon.exit_room());
    let role = Some(room.role()).filter(|role| !["normal", "start"].contains(role));
    let holds: Vec<_> = node.holds.iter().map(|key| escaped(&text(key)).replace(',', "\\,")).collect();

    let short = |name| printable(name, LONGEST_IN_LEGEND);
    let mut label = vec![room.name().map_or_else(|| node.number.to_string(), short)];
    let marks = [is_start.then_some("start"), role, is_exit.then_some("exit")].into_iter().flatten();
    let marks: Vec<_> = marks.filter(|&mark| room.name() != Some(mark)).map(short).collect();
    if !marks.is_empty() {
        label[0] += &format!(" ({})", marks.join(", "));
    }
    label.extend(node.counted_keys().into_iter().map(|(key, count)| match count {
        1 => format!("+ {}", shown.key(key).title()),
        _ => format!("+ {} x{count}", shown.key(key).title()),
    }));
    let colour = (room.role() != "normal").then(|| role_colour(room.role()));
    let colour = if room.is_hidden() { Some(SECRET) } else { colour };
    present([
        ("start", is_start.then(|| "true".into())),
        ("exit", is_exit.then(|| "true".into())),
        ("role", role.map(|role| quoted(&text(role)))),
        ("holds", (!holds.is_empty()).then(|| format!("\"{}\"", holds.join(", ")))),
        ("theme", room.theme().map(|theme| quoted(&text(theme)))),
        ("intensity", Some(room.intensity().to_string())),
        ("label", Some(lettering(&label))),
        ("fillcolor", colour.map(|colour| format!("\"{}\"", colour.mix(FLOOR, 65)))),
        ("peripheries", (is_start || is_exit).then(|| "2".into())),
    ])
}

/// What a recipe says of a link.
fn door(link: &Link<'_>) -> Attributes {
    let name = |name| quoted(&text(name));
    present([
        ("kind", matches!(link.kind, DoorKind::Locked | DoorKind::Secret).then(|| link.kind.name().into())),
        ("key", link.keys.first().copied().map(name)),
        ("way", (link.way != Way::Both).then(|| link.way.name().into())),
        ("warp", link.warp.is_some().then(|| "true".into())),
        ("terrain", link.crossing.map(|crossing| name(crossing.terrain))),
        ("door_style", link.style.map(name)),
    ])
}

/// How Graphviz draws a link.
fn line<'a>(shown: &Shown<'a>, mission: &Mission<'a>, link: &Link<'a>, colours: &KeyColours<'_>) -> Attributes {
    let is_main = mission.is_on_main_path(link);
    // Rooms are ranked by depth, so a link that leads back must not push its end down the page.
    let [from, to] = link.ends.map(|end| mission.nodes[end].room.depth().unwrap_or(u32::MAX));
    let is_secret = link.kind == DoorKind::Secret;
    let words = [(is_secret, "secret"), (link.warp.is_some(), "warp"), (link.way == Way::Shortcut, "shortcut")];
    let mut label: Vec<String> = words.into_iter().filter(|word| word.0).map(|word| word.1.into()).collect();
    label.extend(link.keys.iter().map(|key| shown.key(key).lock_meaning()));
    label.extend(link.crossing.map(|crossing| shown.crossing_sign(crossing).meaning()));
    label.iter_mut().for_each(|line| line.insert(0, ' '));

    let key = link.keys.first().copied().or(link.crossing.map(|crossing| crossing.key));
    // Darkened, so that a white key's line shows on white.
    let colour = key.map(|key| colours.get(key).mix(INK, 20));
    let colour = colour.or(is_secret.then_some(SECRET)).or(link.warp.is_some().then_some(WARP));
    let dashes = is_secret.then_some("dashed").or(link.warp.is_some().then_some("dotted"));
    present([
        ("label", (!label.is_empty()).then(|| lettering(&label))),
        ("color", colour.map(|colour| format!("\"{colour}\""))),
        ("style", dashes.map(String::from)),
        ("penwidth", is_main.then_some("3").or(colour.map(|_| "2")).map(String::from)),
        ("dir", (link.way != Way::Both).then(|| "forward".into())),
        ("constraint", (from > to).then(|| "false".into())),
        ("sametail", link.fork.map(|passage| format!("\"passage {passage}\""))),
        ("arrowhead", (link.way == Way::Shortcut).then(|| "empty".into())),
    ])
}

fn present<const N: usize>(attributes: [(&'static str, Option<String>); N]) -> Attributes {
    attributes.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

fn statement(subject: &str, attributes: &Attributes) -> String {
    let list: Vec<_> = attributes.iter().map(|(name, value)| format!("{name}={value}")).collect();
    if list.is_empty() { subject.into() } else { format!("{subject} [{}]", list.join(", ")) }
}

fn text(name: &str) -> String {
    printable(name, LONGEST_NAME)
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

/// A label of several lines. Graphviz reads entities such as `&lt;` in one.
fn lettering(lines: &[String]) -> String {
    let lines: Vec<_> = lines.iter().map(|line| escaped(line).replace('&', "&amp;")).collect();
    format!("\"{}\"", lines.join("\\n"))
}
