//! The designer's names for roles, kinds, keys and terrain: what they mean, and how they print.

/// The first of `known` that a word of `name` stands for. The last word counts most, so
/// `goblin_statue` is a statue. Each entry lists its words with spaces between.
pub(crate) fn look_up<'k, T>(name: &str, known: &'k [T], words: impl Fn(&T) -> &str) -> Option<&'k T> {
    let mut spaced = String::new();
    let mut was_lower = false;
    for letter in name.chars() {
        if was_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        was_lower = letter.is_lowercase();
        spaced.push(letter.to_ascii_lowercase());
    }
    spaced.rsplit(|letter: char| !letter.is_alphabetic()).find_map(|word| {
        let is_meant = |known: &str| word == known || word.strip_suffix('s') == Some(known);
        known.iter().find(|entry| words(entry).split(' ').any(is_meant))
    })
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
