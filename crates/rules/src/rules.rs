use std::fmt;
use std::str::FromStr;

use crate::Goals;
use crate::text::{excerpt, normalize};

/// Who chooses where a piece drops: its owner or the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Drops {
    /// The owner drops every piece.
    #[default]
    Own,
    /// The opponent drops every piece.
    Alternate,
    /// The opponent drops each side's first piece.
    Alternate1,
    /// The opponent drops each side's first two pieces.
    Alternate2,
    /// The opponent drops each side's first three pieces.
    Alternate3,
    /// The owner drops only the first piece.
    Standard1,
    /// The owner drops only the first two pieces.
    Standard2,
    /// The owner drops only the first three pieces.
    Standard3,
}

impl Drops {
    /// The eight choices.
    pub const ALL: [Drops; 8] = [
        Drops::Own,
        Drops::Alternate,
        Drops::Alternate1,
        Drops::Alternate2,
        Drops::Alternate3,
        Drops::Standard1,
        Drops::Standard2,
        Drops::Standard3,
    ];

    /// The word for this choice in a rules string. The default has none.
    pub const fn name(self) -> Option<&'static str> {
        match self {
            Drops::Own => None,
            Drops::Alternate => Some("alternate"),
            Drops::Alternate1 => Some("alternate-1"),
            Drops::Alternate2 => Some("alternate-2"),
            Drops::Alternate3 => Some("alternate-3"),
            Drops::Standard1 => Some("standard-1"),
            Drops::Standard2 => Some("standard-2"),
            Drops::Standard3 => Some("standard-3"),
        }
    }

    /// Whether the opponent chooses the next move of a side that has `placed` pieces down.
    /// Slides are always the owner's.
    #[inline]
    pub const fn opponent_chooses(self, placed: usize) -> bool {
        let (from, until) = match self {
            Drops::Own => (0, 0),
            Drops::Alternate => (0, 4),
            Drops::Alternate1 => (0, 1),
            Drops::Alternate2 => (0, 2),
            Drops::Alternate3 => (0, 3),
            Drops::Standard1 => (1, 4),
            Drops::Standard2 => (2, 4),
            Drops::Standard3 => (3, 4),
        };
        from <= placed && placed < until
    }
}

/// One of the 48 rule sets, written `GOALS[,DROPS][,no-center]`.
///
/// ```
/// use tostadas_rules::{Drops, Goals, Rules};
///
/// let rules: Rules = "No Centre, Alternate 2".parse()?;
/// assert_eq!(rules, Rules { goals: Goals::Tostadas, drops: Drops::Alternate2, no_center: true });
/// assert_eq!(rules.to_string(), "tostadas,alternate-2,no-center");
/// # Ok::<(), tostadas_rules::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts", as = "String"))]
pub struct Rules {
    /// Which shapes win.
    pub goals: Goals,
    /// Who chooses where pieces drop.
    pub drops: Drops,
    /// Whether the game's first piece must stay off `c3`.
    pub no_center: bool,
}

impl Rules {
    /// All 48 rule sets, the default first.
    pub fn all() -> impl Iterator<Item = Rules> {
        Goals::ALL.into_iter().flat_map(|goals| {
            Drops::ALL.into_iter().flat_map(move |drops| {
                [false, true].map(|no_center| Rules { goals, drops, no_center })
            })
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.goals.name())?;
        if let Some(drops) = self.drops.name() {
            write!(f, ",{drops}")?;
        }
        if self.no_center {
            f.write_str(",no-center")?;
        }
        Ok(())
    }
}

/// Why text is not a rules string.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// A word is none of the rules.
    #[error(
        "unknown rule \"{0}\": rules are tostadas, classic or tilted, then optionally \
         alternate, alternate-1 to -3 or standard-1 to -3, then optionally no-center"
    )]
    Unknown(String),
    /// Two words make the same choice differently.
    #[error("the rules \"{0}\" and \"{1}\" cannot be combined: choose one")]
    Conflict(&'static str, &'static str),
}

/// What the game's inventor called two of the choices.
const SCARNES_NAMES: [(&str, Goals); 2] =
    [("standard", Goals::Classic), ("advanced", Goals::Tostadas)];

impl FromStr for Rules {
    type Err = ParseRulesError;

    /// Reads the parts in any order and with any separators. A part left out takes its default.
    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let text = normalize(text);
        let (mut goals, mut drops, mut no_center) = (None, None, false);
        let mut unnamed = Goals::default();
        for part in parts(&text) {
            let is = |name: &str| name.split('-').collect::<String>() == part.replace('-', "");
            let mut names = Goals::ALL.map(|it| (it.name(), it)).into_iter().chain(SCARNES_NAMES);
            if let Some((_, named)) = names.find(|(name, _)| is(name)) {
                choose(&mut goals, named, named.name())?;
            } else if is("teeko") {
                // By itself this is the standard game, but it is also part of "Advanced Teeko".
                unnamed = Goals::Classic;
            } else if let Some((named, name)) = Drops::ALL
                .into_iter()
                .find_map(|drops| drops.name().filter(|name| is(name)).map(|name| (drops, name)))
            {
                choose(&mut drops, named, name)?;
            } else if is("no-center") || is("no-centre") {
                no_center = true;
            } else {
                return Err(ParseRulesError::Unknown(excerpt(&part)));
            }
        }
        Ok(Rules {
            goals: goals.map_or(unnamed, |(goals, _)| goals),
            drops: drops.map(|(drops, _)| drops).unwrap_or_default(),
            no_center,
        })
    }
}

/// Splits a rules string into its parts, keeping "no center" and "alternate 2" whole.
fn parts(text: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for word in text.split([' ', ',', ';', '+', '/', '-', '_']).filter(|word| !word.is_empty()) {
        match parts.last_mut() {
            Some(part) if part == "no" || word.bytes().all(|byte| byte.is_ascii_digit()) => {
                part.push('-');
                part.push_str(word);
            }
            _ => parts.push(word.to_owned()),
        }
    }
    parts
}

fn choose<T>(
    slot: &mut Option<(T, &'static str)>,
    choice: T,
    name: &'static str,
) -> Result<(), ParseRulesError> {
    match slot.replace((choice, name)) {
        Some((_, earlier)) if earlier != name => Err(ParseRulesError::Conflict(earlier, name)),
        _ => Ok(()),
    }
}
