//! The designer's names for roles, kinds, keys and terrain: what they mean, and how they print.

/// What `find` says of the first spelling of `name` that it knows. Every format matches names this way.
pub(crate) fn first_match<T>(name: &str, find: impl FnMut(&str) -> Option<T>) -> Option<T> {
    spellings(name).iter().map(String::as_str).find_map(find)
}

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

/// `name` in lower case, then each of its words from the last, with and without a final s.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    let words = words.iter().rev().flat_map(|word| [Some(word.as_str()), word.strip_suffix('s')]).flatten();
    [name.to_lowercase()].into_iter().chain(words.map(String::from)).collect()
}

/// In lower case. A capital after a small letter starts a word too.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut was_lower = false;
    for letter in name.chars() {
        if was_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        was_lower = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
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
