//! Lines, sentences and lists.

use std::fmt::Display;

use crate::printable::printable;

/// Breaks text between words into lines of at most `width` characters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Somebody's text, made safe to print, and without its middle if it is long.
pub fn excerpt(text: &str) -> String {
    const END: usize = 30;
    let mut characters: Vec<char> = printable(text).chars().collect();
    if characters.len() > 2 * END {
        characters.splice(END..characters.len() - END, ['…']);
    }
    characters.into_iter().collect()
}

/// An error's message as a sentence.
pub fn sentence(error: impl Display) -> String {
    capitalized(&format!("{error}."))
}

pub fn capitalized(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// "a", "a and b", or "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
