//! Guests' names: any script, any emoji, and nothing that disturbs the text around them.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::Refusal;
use crate::unicode::Form;

/// The longest emoji take 35 bytes. More than this in one character is a tower of accents.
const CHARACTER_BYTES: usize = 40;

/// What is wrong with a name that a host gives to somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum NameFault {
    /// It shows nothing.
    Empty,
    /// It is longer than `limits.name_length`.
    TooLong,
    /// Another guest has it, or one that reads the same.
    Taken,
}

/// The names as they are shown, if each is fit for one and unlike the others and the `taken`.
pub(crate) fn tidy_distinct<'a>(
    typed: &[String],
    taken: impl Iterator<Item = &'a str>,
    limit: usize,
) -> Result<Vec<String>, Refusal> {
    let mut taken: Vec<String> = taken.map(likeness).collect();
    let judge = |(index, typed): (usize, &String)| {
        let fault = match tidy(typed, limit) {
            Ok(name) if !taken.contains(&likeness(&name)) => {
                taken.push(likeness(&name));
                return Ok(name);
            }
            Ok(_) => NameFault::Taken,
            Err(Refusal::NameEmpty) => NameFault::Empty,
            Err(_) => NameFault::TooLong,
        };
        Err(Refusal::BadName { index, fault })
    };
    typed.iter().enumerate().map(judge).collect()
}

/// The name as it is shown, of at most `limit` characters as a reader counts them.
pub(crate) fn tidy(typed: &str, limit: usize) -> Result<String, Refusal> {
    let kept: String = typed.chars().filter(|&c| c.is_whitespace() || !disturbs(c)).collect();
    let name = Form::Composed.of(&kept).split_whitespace().collect::<Vec<_>>().join(" ");
    if likeness(&name).is_empty() {
        return Err(Refusal::NameEmpty);
    }
    let is_tower = |character: &str| character.len() > CHARACTER_BYTES;
    if name.graphemes(true).count() > limit || name.graphemes(true).any(is_tower) {
        return Err(Refusal::NameTooLong { limit });
    }
    Ok(name)
}

/// Equal for names that a reader would take for the same.
pub(crate) fn likeness(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase().replace(char::is_whitespace, "");
    }
    let shown: String = name.chars().filter(|&c| !c.is_whitespace() && !is_invisible(c)).collect();
    Form::Lowercase.of(&Form::Plain.of(&shown))
}

/// Controls, changes of direction, and blanks that pose as letters.
fn disturbs(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
        || "\u{ad}\u{61c}\u{115f}\u{1160}\u{200b}\u{200e}\u{200f}\u{2800}\u{3164}\u{feff}\u{ffa0}"
            .contains(c)
}

/// Joiners, selectors and tags, which emoji and some scripts need but which show nothing alone.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}')
}
