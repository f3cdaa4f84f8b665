//! The words and signs of DOT, as <https://graphviz.org/doc/info/lang.html> defines them.

use winnow::Parser;
use winnow::ascii::till_line_ending;
use winnow::combinator::{alt, delimited, opt, preceded, repeat};
use winnow::token::{any, none_of, one_of, take_until, take_while};

use super::Fault;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// A name or a value, with its backslashes as they were written.
    Id(String),
    Keyword(&'static str),
    /// `--` or `->`.
    Edge(&'static str),
    Sign(char),
}

/// Each token of a text whose lines end in `\n`, with its line.
pub(super) fn read(mut text: &str) -> Result<Vec<(Token, usize)>, Fault> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    while !text.is_empty() {
        let parsed = alt((blank.value(None), token.map(Some))).with_taken().parse_peek(text);
        let (rest, (token, taken)) = parsed.map_err(|_| Fault::new(line, unreadable(text)))?;
        tokens.extend(token.map(|token| (token, line)));
        (text, line) = (rest, line + taken.matches('\n').count());
    }
    Ok(tokens)
}

fn unreadable(text: &str) -> String {
    match text.chars().next().unwrap_or_default() {
        '"' => "this quote is never closed".into(),
        '<' => "this < has no >".into(),
        _ if text.starts_with("/*") => "this comment is never closed".into(),
        other => format!("{other:?} can only be part of a name that is in double quotes"),
    }
}

fn blank(input: &mut &str) -> winnow::Result<()> {
    let line_comment = (alt(("//", "#")), till_line_ending).void();
    alt((take_while(1.., char::is_whitespace).void(), line_comment, ("/*", take_until(0.., "*/"), "*/").void()))
        .parse_next(input)
}

fn token(input: &mut &str) -> winnow::Result<Token> {
    let edge = alt(("--".value(Token::Edge("--")), "->".value(Token::Edge("->"))));
    let sign = one_of(['{', '}', '[', ']', '=', ';', ',', ':', '+']).map(Token::Sign);
    alt((edge, sign, quoted.map(Token::Id), html.map(Token::Id), word)).parse_next(input)
}

fn word(input: &mut &str) -> winnow::Result<Token> {
    let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.' || !(c.is_ascii() || c.is_whitespace());
    let word: &str = (opt('-'), take_while(1.., is_letter)).take().parse_next(input)?;
    let keyword = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
    Ok(keyword.map_or_else(|| Token::Id(word.into()), Token::Keyword))
}

fn quoted(input: &mut &str) -> winnow::Result<String> {
    let piece = alt(("\\\n".value(""), ('\\', any).take(), none_of(['"', '\\']).take()));
    delimited('"', repeat(0.., piece).fold(String::new, |text, piece: &str| text + piece), '"').parse_next(input)
}

/// Text in angle brackets, which pair up inside it.
fn html(input: &mut &str) -> winnow::Result<String> {
    let mut depth = 1;
    let inside = take_while(0.., {
        let depth = std::cell::Cell::from_mut(&mut depth);
        move |c: char| {
            depth.set(depth.get() + i32::from(c == '<') - i32::from(c == '>'));
            depth.get() > 0
        }
    });
    let (text, _): (&str, char) = preceded('<', (inside, '>')).parse_next(input)?;
    Ok(text.replace('\\', "\\\\"))
}

/// What an id stands for. A backslash before a quote, a comma or another backslash is dropped.
pub(super) fn unescaped(id: &str) -> String {
    id.split("\\\\").map(|part| part.replace("\\\"", "\"").replace("\\,", ",")).collect::<Vec<_>>().join("\\")
}

/// The names in an id that lists them between commas.
pub(super) fn listed(id: &str) -> Vec<String> {
    let mut is_escaped = false;
    let parts = id.split(|c: char| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        c == ',' && !was_escaped
    });
    parts.map(str::trim).filter(|name| !name.is_empty()).map(unescaped).collect()
}
