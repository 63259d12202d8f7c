use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// A secret that owns a seat or the host's role: 22 to 64 ASCII letters, digits, `-` and `_`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts", as = "String"))]
pub struct Token(String);

impl Token {
    /// The token that these random bytes stand for.
    pub fn from_random(bytes: [u8; 16]) -> Token {
        Token(format!("{:032x}", u128::from_be_bytes(bytes)))
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let digest = Sha256::digest(&self.0);
        Fingerprint(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}

/// Leaves the secret out, so that it cannot reach a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// Text is not a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 22 to 64 ASCII letters, digits, - and _")]
#[non_exhaustive]
pub struct ParseTokenError;

impl TryFrom<String> for Token {
    type Error = ParseTokenError;

    fn try_from(text: String) -> Result<Token, ParseTokenError> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_token = (22..=64).contains(&text.len()) && text.bytes().all(is_allowed);
        is_token.then_some(Token(text)).ok_or(ParseTokenError)
    }
}

impl FromStr for Token {
    type Err = ParseTokenError;

    fn from_str(text: &str) -> Result<Token, ParseTokenError> {
        text.to_owned().try_into()
    }
}

/// All that a room keeps of a token, so that neither its storage nor its timing gives one away.
/// It is stored in hexadecimal, and kept as a number because a large room compares thousands.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Fingerprint(u128);

impl TryFrom<String> for Fingerprint {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Fingerprint, Self::Error> {
        u128::from_str_radix(&digits, 16).map(Fingerprint)
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", self.0))
    }
}
