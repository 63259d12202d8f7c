/// What the player who picks the next move has to do.
///
/// ```
/// use tostadas_rules::{Position, TurnKind};
///
/// assert_eq!(Position::start("no-center".parse()?).turn_kind(), TurnKind::DropOffCenter);
/// # Ok::<(), tostadas_rules::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts"))]
#[non_exhaustive]
pub enum TurnKind {
    /// Drop a piece of their own on any empty square.
    Drop,
    /// Drop a piece of their own anywhere but on `c3`.
    DropOffCenter,
    /// Choose where the opponent's piece drops.
    DropTheirs,
    /// Slide a piece one step.
    #[default]
    Slide,
}
