use serde::{Deserialize, Deserializer, Serialize};

use crate::{Analysis, AnalyzeSpec, awards, bot, coach, commentary, progress, puzzle, reading};
use crate::{Error, ErrorCode, GameAnswer, GameSpec, PlayedSpec, RecordSpec, ReplayAnswer, game};

/// A question. Its [`Response`] is the variant of the same name.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(remote = "Self")]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Request {
    /// How does this game stand?
    Game(GameSpec),
    /// How did it stand after each move?
    Replay(GameSpec),
    /// What is its record?
    #[serde(skip)]
    WriteRecord(RecordSpec),
    /// What is this position worth, and each of its moves?
    Analyze(AnalyzeSpec),
    /// What does this bot play?
    BotMove(bot::MoveSpec),
    /// Does this bot agree to a draw?
    BotDraw(bot::DrawSpec),
    /// What is the chooser's opponent about to complete?
    Threats(GameSpec),
    /// What should the chooser play?
    Hint(GameSpec),
    /// How does this game go on with best play?
    BestLine(GameSpec),
    /// Where did this game turn, and why?
    Review(coach::ReviewSpec),
    /// What position or games does this text hold?
    Read(reading::ReadSpec),
    /// What is this day's puzzle, or this practice one?
    Puzzle(puzzle::PuzzleSpec),
    /// Does this move meet a puzzle's task?
    PuzzleAnswer(puzzle::AnswerSpec),
    /// What is its record, with the players' pieces? In JSON this is `write_record` with a
    /// `starter`, and the answer is [`Response::WriteRecord`].
    #[serde(rename = "write_record")]
    WritePlayed(PlayedSpec),
    /// What may be said of this game, without spoiling it?
    Commentary(commentary::CommentarySpec),
    /// What does each guest of this party take home?
    Awards(awards::AwardsSpec),
    /// What does Padrón play, at this strength?
    PeerMove(bot::PeerSpec),
    /// What are this day's three puzzles?
    Ramp(puzzle::RampSpec),
    /// What is a player's rating after each of these results?
    Rate(progress::RateSpec),
    /// How well did one side play this game?
    Appraise(progress::AppraiseSpec),
    /// Which shape does a player overlook?
    BlindSpot(progress::BlindSpotSpec),
    /// When is each of these drills due?
    Schedule(progress::ScheduleSpec),
    /// How is this drill set next?
    Drill(progress::Drill),
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Request, D::Error> {
        Ok(match Request::deserialize(json)? {
            Request::WritePlayed(PlayedSpec { record, starter: None }) => {
                Request::WriteRecord(record)
            }
            request => request,
        })
    }
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[non_exhaustive]
pub enum Response {
    /// The game after its last move.
    Game(GameAnswer),
    /// The game at every move.
    Replay(ReplayAnswer),
    /// The record's text.
    WriteRecord(String),
    /// The values of the position and its moves.
    Analyze(Analysis),
    /// The bot's move.
    BotMove(bot::Choice),
    /// The bot's reply.
    BotDraw(bot::DrawReply),
    /// The opponent's threats.
    Threats(coach::Threats),
    /// A nudge and a move, unless the game is won.
    Hint(Option<coach::Hint>),
    /// The moves from the game's last position on.
    BestLine(coach::BestLine),
    /// The verdict on the game and on each move.
    Review(coach::Review),
    /// The position, or each game in order.
    Read(Vec<reading::Found>),
    /// The puzzle.
    Puzzle(puzzle::Puzzle),
    /// The verdict, and the opponent's reply.
    PuzzleAnswer(puzzle::Judgement),
    /// Remarks and moods, and a recap once the game is over.
    Commentary(commentary::Commentary),
    /// The game of the night, and an award for each guest.
    Awards(awards::Awards),
    /// Padrón's move.
    PeerMove(bot::Choice),
    /// The puzzles, from the easiest.
    Ramp(puzzle::Ramp),
    /// The ratings, and the bots' own.
    Rate(progress::Rated),
    /// The player's slips and blocks, and what to practice.
    Appraise(progress::Appraisal),
    /// The blocks by shape, and the worst.
    BlindSpot(progress::BlindSpot),
    /// The drills to keep.
    Schedule(Vec<progress::Drill>),
    /// The drill's position, turned or mirrored.
    Drill(puzzle::Puzzle),
}

/// Answers a request. The answer depends on nothing else.
///
/// # Errors
///
/// If a part of the request is unreadable or against the rules.
pub fn respond(request: &Request) -> Result<Response, Error> {
    Ok(match request {
        Request::Game(spec) => Response::Game(game::view(spec)?),
        Request::Replay(spec) => Response::Replay(game::replay(spec)?),
        Request::WriteRecord(spec) => Response::WriteRecord(game::write_record(spec, None)?),
        Request::WritePlayed(PlayedSpec { record, starter }) => {
            Response::WriteRecord(game::write_record(record, *starter)?)
        }
        Request::Analyze(spec) => Response::Analyze(spec.analyze()?),
        Request::BotMove(spec) => Response::BotMove(spec.answer()?),
        Request::BotDraw(spec) => Response::BotDraw(spec.answer()?),
        Request::Threats(spec) => Response::Threats(coach::Threats::of(&spec.play()?.position())),
        Request::Hint(spec) => Response::Hint(coach::Hint::of(&spec.play()?.position())),
        Request::BestLine(spec) => {
            Response::BestLine(coach::BestLine::of(&spec.play()?.position()))
        }
        Request::Review(spec) => Response::Review(spec.review()?),
        Request::Read(spec) => Response::Read(spec.read()?),
        Request::Puzzle(spec) => Response::Puzzle(spec.find()?),
        Request::PuzzleAnswer(spec) => Response::PuzzleAnswer(spec.judge()?),
        Request::Commentary(spec) => Response::Commentary(spec.comment()?),
        Request::Awards(spec) => Response::Awards(spec.decide()?),
        Request::PeerMove(spec) => Response::PeerMove(spec.answer()?),
        Request::Ramp(spec) => Response::Ramp(puzzle::Ramp::of(spec.date.parse()?)),
        Request::Rate(spec) => Response::Rate(spec.rate()),
        Request::Appraise(spec) => {
            Response::Appraise(progress::Appraisal::of(&spec.game.play()?, spec.side))
        }
        Request::BlindSpot(spec) => Response::BlindSpot(progress::BlindSpot::among(&spec.threats)),
        Request::Schedule(spec) => Response::Schedule(spec.schedule()),
        Request::Drill(drill) => Response::Drill(drill.puzzle()?),
    })
}

/// [`respond`], from JSON to JSON.
///
/// # Errors
///
/// As `respond`, and if the JSON is not a request.
// So that the WebAssembly build compiles the JSON code for size, and not for speed as this crate.
#[inline]
pub fn respond_json(request: &str) -> Result<String, Error> {
    let bad_request = |error| Error::new(ErrorCode::BadRequest, error);
    let response = respond(&serde_json::from_str(request).map_err(bad_request)?)?;
    serde_json::to_string(&response).map_err(bad_request)
}
