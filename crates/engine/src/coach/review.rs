//! Judges every move of a game, and finds the one that decided it.

use serde::{Deserialize, Serialize};
use tostadas_rules::{Move, Outcome, Position, Record, Rules, Setup, Side};

use super::{Mistake, favored};
use crate::{Error, ErrorCode, GameSpec, Solution, Value};

/// A game to review.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts", optional_fields))]
pub struct ReviewSpec {
    /// The game.
    pub game: GameSpec,
    /// The result, if people decided it.
    pub outcome: Option<Outcome>,
}

impl ReviewSpec {
    /// Reads the game and reviews it.
    ///
    /// # Errors
    ///
    /// If the game is unreadable or against the rules, or the result contradicts the board.
    pub fn review(&self) -> Result<Review, Error> {
        let mut record = Record::new(self.game.play()?);
        record.end(self.outcome, None).map_err(|error| Error::new(ErrorCode::BadRecord, error))?;
        Ok(Review::of(&record))
    }
}

/// The verdict on a game and on each of its moves.
///
/// ```
/// use tostadas_engine::coach::Review;
///
/// let review = Review::of(&"1. a1 c3 2. a5 c2 3. e5 c4 4. e1".parse()?);
/// let deciding = &review.moves[review.deciding.ok_or("nobody erred")?];
/// assert_eq!(deciding.play.to_string(), "c4");
/// assert!(deciding.mistake);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct Review {
    /// The rules in force.
    pub rules: Rules,
    /// The last position.
    pub position: Setup,
    /// The board's winner, or else the record's.
    pub winner: Option<Side>,
    /// Who stood to win before the first move.
    pub favored: Option<Side>,
    /// What decided the game.
    pub story: Story,
    /// The deciding move's index in `moves`, if the story is [`Story::Turned`].
    pub deciding: Option<usize>,
    /// The moves played.
    pub moves: Vec<ReviewedMove>,
}

/// What decided a game, or has decided it so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Story {
    /// The last mistake did: the result with best play never changed again.
    Turned,
    /// One side stood to win from the start, and never let go.
    WonFromStart,
    /// The game was level from the start, and nobody made a mistake.
    Level,
    /// No move did: the result is not the one that the last position leads to, as when a player
    /// resigns a drawn game.
    CutShort,
}

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The value of the position before it, for `side`.
    pub before: Value,
    /// The move's value, for `side`.
    pub value: Value,
    /// Whether it changed the result with best play. It is then the chooser's mistake.
    pub mistake: bool,
    /// Every move that keeps the value `before`, to the ply.
    pub best: Vec<Move>,
    /// The side whose piece moved.
    pub side: Side,
    /// The player who picked the move.
    pub chooser: Side,
    /// Who stood to win after it.
    pub favored: Option<Side>,
    /// The moves that the favored side then still needs, which is 0 once it has won.
    pub wins_in: Option<u8>,
    /// Why it is a mistake. A move that is none has this too if it passed over a win in one, or
    /// hastened a loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub why: Option<Mistake>,
}

impl Review {
    /// Reviews a game, after solving its rules if nobody has yet.
    pub fn of(record: &Record) -> Review {
        let game = record.game();
        let solution = Solution::of(game.rules());
        let played = game.positions().zip(game.moves());
        let moves: Vec<_> = played.filter_map(|(at, &play)| judge(solution, &at, play)).collect();
        let at_start = favored(&game.start(), solution.value(&game.start()));
        let at_end = moves.last().map_or(at_start, |last| last.favored);
        let last_mistake = moves.iter().rposition(|judged| judged.mistake);
        let story = match (last_mistake, at_start) {
            _ if record.outcome().is_some_and(|outcome| outcome.winner() != at_end) => {
                Story::CutShort
            }
            (Some(_), _) => Story::Turned,
            (None, Some(_)) => Story::WonFromStart,
            (None, None) => Story::Level,
        };
        Review {
            rules: game.rules(),
            position: game.position().setup(),
            winner: record.outcome().and_then(Outcome::winner),
            favored: at_start,
            story,
            deciding: last_mistake.filter(|_| story == Story::Turned),
            moves,
        }
    }
}

/// Judges a move, unless it is illegal.
fn judge(solution: &Solution, position: &Position, play: Move) -> Option<ReviewedMove> {
    let moves = solution.moves(position);
    let (before, value) = (moves.first()?.value, moves.iter().find(|m| m.play == play)?.value);
    let mistake = favored(position, before) != favored(position, value);
    let is_lost = favored(position, before) == Some(!position.chooser());
    let pace_matters = is_lost || before.moves() == Some(1);
    let has_better = mistake || (pace_matters && before.moves() != value.moves());
    let why = has_better.then(|| Mistake::of(position, play)).flatten();
    Some(ReviewedMove {
        play,
        before,
        value,
        mistake,
        best: moves.iter().take_while(|m| m.value == before).map(|m| m.play).collect(),
        side: position.turn(),
        chooser: position.chooser(),
        favored: favored(position, value),
        wins_in: solution.value(&position.play(play).ok()?).moves(),
        why,
    })
}
