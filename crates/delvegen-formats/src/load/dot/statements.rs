//! Follows a DOT file's statements, to the rooms and links that it has and the attributes of each.

use std::collections::BTreeMap;

use delvegen::recipe::limits;

use super::Fault;
use super::attributes::{Attributes, Subject};
use super::tokens::{self, Token, unescaped};

/// The most edges that a file may write, those that it repeats included.
const MOST_EDGES: usize = 100_000;

pub(super) struct Room {
    pub name: String,
    /// Where it is first named.
    pub line: usize,
    pub attributes: Attributes,
}

pub(super) struct Link {
    /// From the tail to the head of its first edge.
    pub rooms: [usize; 2],
    pub attributes: Attributes,
    /// The line of an edge that runs the other way.
    pub reversed_at: Option<usize>,
}

#[derive(Default)]
pub(super) struct Dot {
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    pub attributes: Attributes,
}

/// A graph or a subgraph: its rooms, and the defaults that new nodes and edges take.
#[derive(Clone, Default)]
struct Scope {
    rooms: Vec<usize>,
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct Reader {
    /// The last first.
    tokens: Vec<(Token, usize)>,
    /// The line of the token that was last taken.
    line: usize,
    edge_sign: &'static str,
    dot: Dot,
    rooms: BTreeMap<String, usize>,
    links: BTreeMap<[usize; 2], usize>,
    subgraphs: BTreeMap<String, Scope>,
    edges: usize,
}

pub(super) fn read(text: &str) -> Result<Dot, Fault> {
    let mut reader = Reader { tokens: tokens::read(text)?, line: 1, ..Reader::default() };
    reader.tokens.reverse();
    reader.take(&Token::Keyword("strict"));
    reader.edge_sign = if reader.take(&Token::Keyword("digraph")) { "->" } else { "--" };
    if reader.edge_sign == "--" && !reader.take(&Token::Keyword("graph")) {
        return Err(reader.expected("graph or digraph"));
    }
    reader.take_id()?;
    reader.body(&mut Scope::default(), 0)?;
    if reader.tokens.is_empty() {
        Ok(reader.dot)
    } else {
        Err(reader.expected("the end of the file, which holds one graph"))
    }
}

impl Reader {
    fn peek(&self) -> Option<&Token> {
        self.tokens.last().map(|(token, _)| token)
    }

    fn take_if(&mut self, wanted: impl Fn(&Token) -> bool) -> Option<Token> {
        let (token, line) = self.tokens.pop_if(|(token, _)| wanted(token))?;
        self.line = line;
        Some(token)
    }

    fn take(&mut self, wanted: &Token) -> bool {
        self.take_if(|token| token == wanted).is_some()
    }

    fn take_sign(&mut self, sign: char) -> bool {
        self.take(&Token::Sign(sign))
    }

    /// An id, with those that `+` joins to it.
    fn take_id(&mut self) -> Result<Option<String>, Fault> {
        let is_id = |token: &Token| matches!(token, Token::Id(_));
        let Some(Token::Id(mut id)) = self.take_if(is_id) else { return Ok(None) };
        while self.take_sign('+') {
            let Some(Token::Id(more)) = self.take_if(is_id) else { return Err(self.expected("more text after +")) };
            id += &more;
        }
        Ok(Some(id))
    }

    fn id(&mut self, what: &str) -> Result<String, Fault> {
        self.take_id()?.ok_or_else(|| self.expected(what))
    }

    fn expected(&self, what: &str) -> Fault {
        let found = match self.peek() {
            None => "the end of the file".into(),
            Some(Token::Id(id)) => format!("{:?}", id.chars().take(40).collect::<String>()),
            Some(Token::Keyword(word)) => format!("the keyword {word}, which as a name needs quotes"),
            Some(Token::Edge(sign)) => (*sign).into(),
            Some(Token::Sign(sign)) => sign.to_string(),
        };
        Fault::new(
            self.tokens.last().map_or(self.line, |&(_, line)| line),
            format!("expected {what}, and found {found}"),
        )
    }

    fn body(&mut self, scope: &mut Scope, depth: usize) -> Result<(), Fault> {
        if !self.take_sign('{') {
            return Err(self.expected("{"));
        }
        if depth > limits::NESTING {
            return Err(Fault::new(self.line, format!("subgraphs are nested past the limit of {}", limits::NESTING)));
        }
        while !self.take_sign('}') {
            if !self.take_sign(';') {
                self.statement(scope, depth)?;
            }
        }
        scope.rooms.sort_unstable();
        scope.rooms.dedup();
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope, depth: usize) -> Result<(), Fault> {
        if let Some(Token::Keyword(word)) =
            self.take_if(|token| matches!(token, Token::Keyword("graph" | "node" | "edge")))
        {
            if self.peek() != Some(&Token::Sign('[')) {
                return Err(self.expected(&format!("[ after the keyword {word}, which as a name needs quotes")));
            }
            match word {
                "node" => scope.node.extend(self.attribute_lists(Subject::Node)?),
                "edge" => scope.edge.extend(self.attribute_lists(Subject::Edge)?),
                _ => {
                    let attributes = self.attribute_lists(Subject::Graph)?;
                    self.dot.attributes.extend(attributes);
                }
            }
            return Ok(());
        }
        let id = self.take_id()?;
        if let Some(name) = id.as_ref().filter(|_| self.take_sign('=')) {
            let value = self.id("a value")?;
            self.dot.attributes.extend(Subject::Graph.attribute(name, &value, self.line)?);
            return Ok(());
        }
        let is_node = id.is_some();
        let mut chain = vec![(self.end(id, scope, depth)?, self.line)];
        while let Some(Token::Edge(sign)) = self.take_if(|token| matches!(token, Token::Edge(_))) {
            if sign != self.edge_sign {
                let kind = if sign == "->" { "graph" } else { "digraph" };
                return Err(Fault::new(
                    self.line,
                    format!("the edges of a {kind} are written {}, not {sign}", self.edge_sign),
                ));
            }
            let id = self.take_id()?;
            chain.push((self.end(id, scope, depth)?, self.line));
        }
        if let [(rooms, _)] = &chain[..] {
            let attributes = self.attribute_lists(Subject::Node)?;
            rooms
                .iter()
                .filter(|_| is_node)
                .for_each(|&room| self.dot.rooms[room].attributes.extend(attributes.clone()));
            return Ok(());
        }
        let mut attributes = scope.edge.clone();
        attributes.extend(self.attribute_lists(Subject::Edge)?);
        for ((tails, _), (heads, line)) in chain.iter().zip(&chain[1..]) {
            tails
                .iter()
                .try_for_each(|&tail| heads.iter().try_for_each(|&head| self.link([tail, head], &attributes, *line)))?;
        }
        Ok(())
    }

    /// The rooms at one end of an edge: the nodes that begin with `id`, or else those of a subgraph.
    fn end(&mut self, id: Option<String>, scope: &mut Scope, depth: usize) -> Result<Vec<usize>, Fault> {
        let mut rooms = Vec::new();
        if let Some(id) = id {
            rooms.push(self.room(&id, scope)?);
            while self.take_sign(',') {
                let id = self.id("a room's name")?;
                rooms.push(self.room(&id, scope)?);
            }
        } else if matches!(self.peek(), Some(Token::Keyword("subgraph") | Token::Sign('{'))) {
            let name = if self.take(&Token::Keyword("subgraph")) { self.take_id()? } else { None };
            let known = name.as_ref().and_then(|name| self.subgraphs.remove(name));
            let mut inner = known.unwrap_or_else(|| Scope {
                rooms: Vec::new(),
                node: scope.node.clone(),
                edge: scope.edge.clone(),
            });
            self.body(&mut inner, depth + 1)?;
            rooms.clone_from(&inner.rooms);
            self.subgraphs.extend(name.map(|name| (name, inner)));
        } else {
            return Err(self.expected("a room's name, a subgraph or }"));
        }
        scope.rooms.extend(&rooms);
        if scope.rooms.len() > 2 * limits::GRAPH_ROOMS {
            scope.rooms.sort_unstable();
            scope.rooms.dedup();
        }
        Ok(rooms)
    }

    fn room(&mut self, id: &str, scope: &Scope) -> Result<usize, Fault> {
        let (name, line) = (unescaped(id), self.line);
        // A port says where on a node Graphviz draws the edge.
        while self.take_sign(':') {
            self.id("a port")?;
        }
        if let Some(&room) = self.rooms.get(&name) {
            return Ok(room);
        }
        if self.rooms.len() == limits::GRAPH_ROOMS {
            return Err(Fault::new(line, format!("this room is past the limit of {} in a graph", limits::GRAPH_ROOMS)));
        }
        Subject::Node.check("name", name.as_str().into(), line)?;
        self.rooms.insert(name.clone(), self.dot.rooms.len());
        self.dot.rooms.push(Room { name, line, attributes: scope.node.clone() });
        Ok(self.dot.rooms.len() - 1)
    }

    /// Adds an edge. All the edges between two rooms are one link, and must agree.
    fn link(&mut self, [tail, head]: [usize; 2], attributes: &Attributes, line: usize) -> Result<(), Fault> {
        let Dot { rooms, links, .. } = &mut self.dot;
        self.edges += 1;
        if tail == head {
            return Err(Fault::new(line, format!("{:?} is linked to itself", rooms[tail].name)));
        }
        if self.edges > MOST_EDGES || links.len() > limits::LIST_ITEMS {
            return Err(Fault::new(
                line,
                format!("this is past the limit of {} links, or {MOST_EDGES} edges", limits::LIST_ITEMS),
            ));
        }
        let index = *self.links.entry([tail.min(head), tail.max(head)]).or_insert_with(|| {
            links.push(Link { rooms: [tail, head], attributes: Attributes::new(), reversed_at: None });
            links.len() - 1
        });
        let link = &mut links[index];
        link.reversed_at = link.reversed_at.or((link.rooms[0] != tail).then_some(line));
        for (name, (value, line)) in attributes {
            let (first, first_line) = link.attributes.entry(name.clone()).or_insert_with(|| (value.clone(), *line));
            if first != value {
                let (a, b) = (&rooms[tail].name, &rooms[head].name);
                return Err(Fault::new(
                    *line,
                    format!(
                        "the link between {a:?} and {b:?} has {name} {value} here, and {first} in line {first_line}"
                    ),
                ));
            }
        }
        Ok(())
    }

    fn attribute_lists(&mut self, subject: Subject) -> Result<Attributes, Fault> {
        let mut attributes = Attributes::new();
        while self.take_sign('[') {
            while !self.take_sign(']') {
                let name = self.id("an attribute or ]")?;
                if !self.take_sign('=') {
                    return Err(self.expected("= and the attribute's value"));
                }
                let value = self.id("a value")?;
                attributes.extend(subject.attribute(&name, &value, self.line)?);
                self.take_if(|token| matches!(token, Token::Sign(',' | ';')));
            }
        }
        Ok(attributes)
    }
}
