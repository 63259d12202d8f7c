use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::unicode::Form;

/// No vowels, so that a code spells nothing, and no G, L, Q or V, which pass for C, I, O and U.
const LETTERS: &[u8; 16] = b"BCDFHJKMNPRSTWXZ";

/// What passes for some of them: digits, and Cyrillic and Greek capitals.
const LOOK_ALIKES: [(u8, &str); 12] = [
    (b'B', "8ВΒ"),
    (b'C', "С"),
    (b'H', "НΗҺ"),
    (b'J', "Ј"),
    (b'K', "КΚ"),
    (b'M', "МΜ"),
    (b'N', "Ν"),
    (b'P', "РΡ"),
    (b'S', "5Ѕ"),
    (b'T', "ТΤ"),
    (b'X', "ХΧ"),
    (b'Z', "2Ζ"),
];

/// A room's five-letter code. It is read in any case and spacing, and through look-alikes.
///
/// ```
/// use tostadas_party::Code;
///
/// assert_eq!(" kzr-mt ".parse::<Code>()?.to_string(), "KZRMT");
/// # Ok::<(), tostadas_party::ParseCodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts", as = "String"))]
pub struct Code([u8; 5]);

impl Code {
    /// For a room that no server lists. `from_random` never gives it.
    pub(crate) const UNLISTED: Code = Code(*b"ZZZZZ");

    /// The code that these random bits stand for, unless it has a letter three times running,
    /// which is easy to miscount and can offend.
    pub fn from_random(bits: u32) -> Option<Code> {
        let letters: [u8; 5] = std::array::from_fn(|at| LETTERS[(bits >> (4 * at)) as usize % 16]);
        letters.windows(3).all(|run| run != [run[0]; 3]).then_some(Code(letters))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text is not a room's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is five of the letters B C D F H J K M N P R S T W X Z")]
#[non_exhaustive]
pub struct ParseCodeError;

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Code, ParseCodeError> {
        let letter = |typed: char| {
            let alike = LOOK_ALIKES.iter().find(|(_, others)| others.contains(typed));
            let plain = u8::try_from(typed).ok().filter(|it| LETTERS.contains(it));
            plain.or(alike.map(|&(letter, _)| letter))
        };
        let text = Form::Plain.of(text);
        let typed = text.chars().filter(|it| it.is_alphanumeric()).map(capital);
        let letters: Option<Vec<u8>> = typed.take(6).map(letter).collect();
        letters.and_then(|letters| letters.try_into().ok()).map(Code).ok_or(ParseCodeError)
    }
}

/// Keeps to one letter for one, so that `ß` is not read as two.
fn capital(typed: char) -> char {
    Form::Uppercase.of(&typed.to_string()).parse().unwrap_or(typed)
}

impl TryFrom<String> for Code {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Code, ParseCodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}
