//! The designer's names for roles, kinds, keys and terrain: what they mean, and how they print.

pub(crate) use delvegen::words::first_match;
use delvegen::words::words;

/// The first of `known` that a word of `name` stands for. The last word counts most, so
/// `goblin_statue` is a statue. Each entry lists its words with spaces between.
pub(crate) fn look_up<'k, T>(name: &str, known: &'k [T], words: impl Fn(&T) -> &str) -> Option<&'k T> {
    first_match(name, |word| known.iter().find(|entry| words(entry).split(' ').any(|it| it == word)))
}

/// Whether a word of `name` is one of `words`, which have spaces between.
pub(crate) fn has_word(name: &str, words: &str) -> bool {
    look_up(name, &[words], |words| words).is_some()
}

/// The word that says what a thing is, in lower case: `statue` in `GoblinStatue` and in `statue of a king`.
pub(crate) fn main_word(name: &str) -> String {
    words(name).into_iter().take_while(|word| word != "of").last().unwrap_or_default()
}

/// `name` with at most `longest` characters, and none that would steer a terminal, reorder the
/// text around it or be illegal in XML.
pub(crate) fn printable(name: &str, longest: usize) -> String {
    let mut text: String = (name.chars().take(longest))
        .map(|letter| match letter {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
            _ if letter.is_control() => '\u{fffd}',
            _ => letter,
        })
        .collect();
    if name.chars().nth(longest).is_some() {
        text.pop();
        text.push('…');
    }
    text
}

/// The most characters of a name in a legend.
pub(crate) const LONGEST_IN_LEGEND: usize = 60;
