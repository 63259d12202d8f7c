//! How well one player has chosen its moves.

use std::collections::HashSet;

use serde::Serialize;
use tostadas_engine::coach::{Review, Sight};
use tostadas_engine::progress::Appraisal;
use tostadas_rules::{Game, Move, Setup, Side};

use super::referee::Played;
use crate::cli::review::words;

/// How many mistakes are kept.
const WORST: usize = 3;

#[derive(Default, Serialize)]
pub struct Grade {
    /// As on the progress page.
    #[serde(flatten)]
    pub accuracy: Accuracy,
    /// Without the moves that a game has seen before. Going in circles keeps a draw with no skill.
    pub unrepeated: Accuracy,
    /// The worst first, and each only once.
    pub mistakes: Vec<Mistake>,
}

#[derive(Default, Serialize)]
pub struct Accuracy {
    /// The real choices: those in which some move kept the result, and some did not.
    pub choices: usize,
    pub kept: usize,
    /// The share that was kept, if there were any.
    #[serde(rename = "accuracy")]
    pub share: Option<f64>,
}

impl Accuracy {
    fn add(&mut self, appraisal: &Appraisal) {
        self.choices += appraisal.choices;
        self.kept += appraisal.choices - appraisal.slips.len();
        self.share = (self.choices > 0).then(|| self.kept as f64 / self.choices as f64);
    }
}

#[derive(Serialize)]
pub struct Mistake {
    pub game: u32,
    /// The move's number in the game's record.
    pub number: usize,
    /// The position before it.
    pub position: Setup,
    pub you: Side,
    #[serde(rename = "move")]
    pub play: Move,
    pub better: Move,
    pub reasons: Vec<String>,
    /// The worst is the easiest to see, and among those one that turned a win into a loss.
    #[serde(skip)]
    sort_key: (Sight, u8, bool),
}

impl Grade {
    pub fn add(&mut self, played: &Played, review: &Review, you: Side) {
        let game = played.record.game();
        let (appraisal, positions) = (Appraisal::of(game, you), Vec::from_iter(game.positions()));
        self.accuracy.add(&appraisal);
        for (&position, &play) in HashSet::<_>::from_iter(positions.iter().zip(game.moves())) {
            let mut one_move = Game::from_position(position);
            if one_move.play(play).is_ok() {
                self.unrepeated.add(&Appraisal::of(&one_move, you));
            }
        }

        for at in appraisal.slips {
            let (judged, position) = (&review.moves[at], positions[at].setup());
            let is_known =
                self.mistakes.iter().any(|it| (it.position, it.play) == (position, judged.play));
            let Some(why) = judged.why.as_ref().filter(|_| !is_known) else { continue };
            self.mistakes.push(Mistake {
                game: played.number,
                number: words::move_number(review, at),
                position,
                you,
                play: judged.play,
                better: why.better,
                reasons: words::lesson(judged, why, words::SIDES),
                sort_key: (why.sight, why.foresight, why.reasons.len() < 2),
            });
        }
        self.mistakes.sort_by_key(|mistake| mistake.sort_key);
        self.mistakes.truncate(WORST);
    }
}
