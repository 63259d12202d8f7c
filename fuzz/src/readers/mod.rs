//! For each reader: what must hold of any input, and good inputs to start from.

mod links;
mod messages;
mod positions;
mod protocol_2;
mod records;
mod rules;
mod script;
#[path = "../../../crates/party/tests/parties/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the room's own tests use the rest")]
mod support;

use std::fmt::Display;

/// A reader to fuzz.
pub struct Target {
    pub name: &'static str,
    /// Panics at a fault, and otherwise says whether all of the input was accepted.
    pub check: fn(&[u8]) -> bool,
    #[cfg_attr(fuzzing, expect(dead_code))]
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Pieces of its language, with a space between them.
    words: &'static str,
}

static TARGETS: [Target; 6] = [
    records::TARGET,
    positions::TARGET,
    rules::TARGET,
    links::TARGET,
    messages::TARGET,
    protocol_2::TARGET,
];

/// Characters that readers fold, drop or must keep from a terminal, with a comma between them.
const AWKWARD: &str = " ,\n,\r,\t,\0,\u{1a},\u{1b}[2J,\u{85},\u{9b},\u{a0},\u{ad},\u{301},\u{61c},\
    \u{200b},\u{200d},\u{2028},\u{202e},\u{2067},\u{feff},–,→,…,“,”,‘,×,·,½,İ,ｘ,３,決,🌮";

impl Target {
    #[cfg_attr(fuzzing, expect(dead_code))]
    pub fn dictionary(&self) -> impl Iterator<Item = &'static str> {
        self.words.split(' ').chain(AWKWARD.split(','))
    }
}

pub fn named(name: &str) -> Result<&'static Target, String> {
    let names = || Vec::from_iter(TARGETS.iter().map(|target| target.name)).join(", ");
    let found = TARGETS.iter().find(|target| target.name == name);
    found.ok_or_else(|| format!("name a reader: {}", names()))
}

fn bytes_of(texts: &[&str]) -> Vec<Vec<u8>> {
    texts.iter().map(|text| text.as_bytes().to_vec()).collect()
}

/// Whether a terminal would obey the character, or break or reverse a line at it.
fn disturbs(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A refusal is one short line of words that is safe to print.
#[track_caller]
fn assert_printable(refusal: &impl Display) {
    let text = refusal.to_string();
    assert!(text.contains(' ') && text.chars().count() < 1000, "{text:?}");
    assert!(!text.contains(disturbs), "{text:?}");
}

/// The text as it comes out with caps lock on, and from an East Asian keyboard.
fn retyped(text: &str) -> [String; 2] {
    let widen = |c: char| match c {
        '0'..='9' | 'A'..='Z' | 'a'..='z' => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
        _ => c,
    };
    [text.to_ascii_uppercase(), text.chars().map(widen).collect()]
}
