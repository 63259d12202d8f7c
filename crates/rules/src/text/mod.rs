//! Text as people type, paste and save it.

mod lines;

pub use lines::{Line, LineError, Lines};

/// The plain lowercase character that a typed or pasted one stands for, or `None` if it is
/// invisible. Any space becomes `' '`, any dash or arrow `'-'`, any double quote `'"'`.
pub(crate) fn fold(c: char) -> Option<char> {
    Some(match c {
        '\t'..='\r' => ' ',
        '\u{1a}' => return None, // The end-of-file mark of DOS.
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        _ if c.is_whitespace() => ' ',
        '‐'..='―' | '−' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➝' | '➞' | '➡' => {
            '-'
        }
        '“'..='‟' | '«' | '»' | '″' => '"',
        '‘'..='‛' | '′' => '\'',
        '⁉' | '‼' | '⁇' | '⁈' => '!',
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        // Full-width forms, which East Asian keyboards type, mirror ASCII.
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ => c,
    })
}

/// The letter of the notation that a Cyrillic or Greek one looks like, or else the same character.
pub(crate) fn latin(c: char) -> char {
    match c {
        '\u{410}' | '\u{430}' | '\u{391}' | '\u{3b1}' => 'a',
        '\u{412}' | '\u{392}' => 'b',
        '\u{421}' | '\u{441}' | '\u{3f9}' | '\u{3f2}' => 'c',
        '\u{501}' => 'd',
        '\u{415}' | '\u{435}' | '\u{395}' => 'e',
        '\u{41e}' | '\u{43e}' | '\u{39f}' | '\u{3bf}' => 'o',
        '\u{425}' | '\u{445}' | '\u{3a7}' | '\u{3c7}' => 'x',
        _ => c,
    }
}

/// Folds every character, and drops spaces and quotes from both ends.
pub(crate) fn normalize(text: &str) -> String {
    let is_wrapping = |c| matches!(c, ' ' | '"' | '\'' | '`');
    let mut folded: String =
        text.chars().filter_map(fold).map(latin).skip_while(|&c| is_wrapping(c)).collect();
    folded.truncate(folded.trim_end_matches(is_wrapping).len());
    folded
}

/// Text made fit to quote in an error: short, and with no character that a terminal would obey.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for c in text.chars().take(LONGEST) {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || fold(c).is_none() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
