//! Conditions on metrics, such as `rooms >= 14`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use crate::{Dungeon, Error, ErrorKind, Metric, Recipe};

const MOST_CHARS: usize = 1000;
const SIGNS: [char; 7] = ['<', '>', '=', '!', '≤', '≥', '≠'];

/// Comparisons that must all hold.
#[derive(Clone, Debug, Default)]
pub struct Conditions(Vec<Comparison>);

#[derive(Clone, Debug)]
struct Comparison {
    sides: [Operand; 2],
    accepts: &'static [Ordering],
}

#[derive(Clone, Debug)]
enum Operand {
    Number(f64),
    Metric(Metric),
}

impl Conditions {
    /// Reads conditions on the metrics of [`Generator::recipe`](crate::Generator::recipe).
    ///
    /// Each compares metrics and numbers with `<`, `<=`, `==`, `!=`, `>=` or `>`, as in
    /// `entity.chest >= 3`, `floor_share < 30%`, `loops > dead_ends` or `100 <= walk <= 150`.
    /// One text may hold several, with commas between them.
    pub fn parse(texts: impl IntoIterator<Item: AsRef<str>>, recipe: &Recipe) -> Result<Self, Error> {
        let known = Metric::of_recipe(recipe);
        let mut comparisons = Vec::new();
        for text in texts {
            let mut rest = text.as_ref();
            if rest.chars().nth(MOST_CHARS).is_some() {
                return Err(Error::new(ErrorKind::Invalid, format!("a condition has at most {MOST_CHARS} characters")));
            }
            loop {
                let (chain, after) = split_chain(rest, &known);
                parse_chain(chain, &known, &mut comparisons)?;
                rest = after.trim_start_matches([',', ' ']);
                if rest.is_empty() {
                    break;
                }
            }
        }
        let is_costly = |side: &Operand| matches!(side, Operand::Metric(metric) if metric.is_costly());
        comparisons.sort_by_key(|comparison: &Comparison| comparison.sides.iter().any(is_costly));
        Ok(Self(comparisons))
    }

    /// Whether a dungeon meets them all. A costly metric is measured only if the others hold.
    pub fn hold(&self, dungeon: &Dungeon) -> bool {
        self.0.iter().all(|Comparison { sides, accepts }| {
            let [left, right] = sides.each_ref().map(|side| match side {
                Operand::Number(number) => *number,
                Operand::Metric(metric) => dungeon.metrics().value(metric),
            });
            left.partial_cmp(&right).is_some_and(|order| accepts.contains(&order))
        })
    }
}

/// Cuts off the first metric or number. A designer's name may hold signs and commas, so known names are kept whole.
fn split_operand<'a>(text: &'a str, known: &[Metric]) -> (&'a str, &'a str) {
    let text = text.trim_start();
    let ends_operand = |c: char| c == ',' || SIGNS.contains(&c);
    let is_whole = |rest: &str| rest.trim_start().chars().next().is_none_or(ends_operand);
    let names = known.iter().map(Metric::name).filter(|name| text.strip_prefix(name).is_some_and(is_whole));
    // The comma of `0,5` ends nothing, so that the message can name the whole of it.
    let is_in_number = |at: usize| {
        text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at..].strip_prefix(',').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let mut ends = text.match_indices(ends_operand).map(|(at, _)| at).filter(|&at| !is_in_number(at));
    text.split_at(names.map(str::len).max().or_else(|| ends.next()).unwrap_or(text.len()))
}

/// Cuts off the first condition, at the comma after it.
fn split_chain<'a>(text: &'a str, known: &[Metric]) -> (&'a str, &'a str) {
    let mut rest = text;
    while !rest.is_empty() && !rest.starts_with(',') {
        rest = split_operand(rest.trim_start_matches(SIGNS), known).1.trim_start();
    }
    text.split_at(text.len() - rest.len())
}

fn parse_chain(text: &str, known: &[Metric], comparisons: &mut Vec<Comparison>) -> Result<(), Error> {
    let fault = |what: &str| {
        Error::new(ErrorKind::Invalid, format!("the condition {:?} {what}", text.trim()))
            .with_help("write a comparison such as `rooms >= 14`; the signs are <, <=, ==, !=, >= and >")
    };
    let operand = |word: &str| match word.trim() {
        "" => Err(fault("lacks a side")),
        word => number(word).map(Operand::Number).map_or_else(
            || match Metric::find(word, known) {
                Ok(metric) => Ok(Operand::Metric(metric.clone())),
                Err(_) if word.starts_with(|c: char| c.is_ascii_digit()) => {
                    Err(fault(&format!("has {word:?}, which is no number")))
                }
                Err(error) => Err(error),
            },
            Ok,
        ),
    };
    let (first, after) = split_operand(text, known);
    let mut rest = after.trim_start();
    if rest.is_empty() {
        return Err(fault("compares nothing"));
    }
    let mut left = operand(first)?;
    while !rest.is_empty() {
        let (sign, after) = rest.split_at(rest.find(|c| !SIGNS.contains(&c)).unwrap_or(rest.len()));
        let accepts: &[Ordering] = match sign {
            "<" => &[Less],
            "<=" | "≤" => &[Less, Equal],
            "=" | "==" => &[Equal],
            "!=" | "≠" => &[Less, Greater],
            ">=" | "≥" => &[Greater, Equal],
            ">" => &[Greater],
            _ => return Err(fault(&format!("has the unknown sign {sign:?}"))),
        };
        let (word, after) = split_operand(after, known);
        let right = operand(word)?;
        let sides = [std::mem::replace(&mut left, right.clone()), right];
        if matches!(sides, [Operand::Number(_), Operand::Number(_)]) {
            return Err(fault("compares two numbers"));
        }
        comparisons.push(Comparison { sides, accepts });
        rest = after.trim_start();
    }
    Ok(())
}

fn number(word: &str) -> Option<f64> {
    // An exponent, unlike a division, gives the very number that `0.307` does for `30.7%`.
    let digits = word.strip_suffix('%').map_or_else(|| word.into(), |percent| format!("{}e-2", percent.trim_end()));
    digits.replace('_', "").parse().ok().filter(|number: &f64| number.is_finite())
}
