//! Conditions on metrics, such as `rooms >= 14`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use crate::order::OrderBy;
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
    pub fn parse(texts: impl IntoIterator<Item: AsRef<str>>, recipe: &Recipe) -> Result<Self, Error> {
        let known = Metric::of_recipe(recipe);
        let mut comparisons = Vec::new();
        for text in texts {
            parse_chain(text.as_ref(), &known, &mut comparisons)?;
        }
        let is_costly = |side: &Operand| matches!(side, Operand::Metric(metric) if metric.is_costly());
        comparisons.order_by(|comparison: &Comparison| comparison.sides.iter().any(is_costly));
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

fn parse_chain(text: &str, known: &[Metric], comparisons: &mut Vec<Comparison>) -> Result<(), Error> {
    if text.chars().nth(MOST_CHARS).is_some() {
        return Err(Error::new(ErrorKind::Invalid, format!("a condition has at most {MOST_CHARS} characters")));
    }
    let fault = |what: &str| {
        Error::new(ErrorKind::Invalid, format!("the condition {:?} {what}", text.trim()))
            .with_help("write one comparison, in quotes, as in 'rooms >= 14'; the signs are <, <=, ==, !=, >= and >")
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
    let (first, mut rest) = text.split_at(text.find(SIGNS).ok_or_else(|| fault("compares nothing"))?);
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
        let (word, after) = after.split_at(after.find(SIGNS).unwrap_or(after.len()));
        let right = operand(word)?;
        let sides = [std::mem::replace(&mut left, right.clone()), right];
        if matches!(sides, [Operand::Number(_), Operand::Number(_)]) {
            return Err(fault("compares two numbers"));
        }
        comparisons.push(Comparison { sides, accepts });
        rest = after;
    }
    Ok(())
}

fn number(word: &str) -> Option<f64> {
    // An exponent, unlike a division, gives the very number that `0.307` does for `30.7%`.
    let digits = word.strip_suffix('%').map_or_else(|| word.into(), |percent| format!("{}e-2", percent.trim_end()));
    digits.replace('_', "").parse().ok().filter(|number: &f64| number.is_finite())
}
