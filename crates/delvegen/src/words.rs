//! Matches a designer's name word by word, so that `ice cave` is a `cave`. The formats crate uses it too.

/// What `find` says of the first spelling of `name` that it knows.
pub fn first_match<T>(name: &str, find: impl FnMut(&str) -> Option<T>) -> Option<T> {
    spellings(name).iter().map(String::as_str).find_map(find)
}

/// `name` in lower case, then each of its words from the last, with and without a final s.
fn spellings(name: &str) -> Vec<String> {
    let words = words(name);
    let words = words.iter().rev().flat_map(|word| [Some(word.as_str()), word.strip_suffix('s')]).flatten();
    [name.to_lowercase()].into_iter().chain(words.map(String::from)).collect()
}

/// In lower case. A capital after a small letter starts a word too.
pub fn words(name: &str) -> Vec<String> {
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
