//! A series of games between two players, whatever shows it. What it is asked to do, it answers
//! with a sentence for them.

mod advice;
mod saving;
mod telling;

use tostadas_engine::bot::{self, Choice, DrawReply, Level};
use tostadas_rules::{Game, Move, Outcome, Piece, Position, Record, Rules, Side, Termination};

pub use self::advice::Advice;
use crate::cli::text::list;

/// What was done, or why it was not.
pub type Reply = Result<String, String>;

pub struct Series {
    game: Game,
    /// An ending that the players decided.
    settled: Option<(Outcome, Termination)>,
    /// Who plays x in this game.
    starter: Piece,
    bot: Option<(Level, Piece)>,
    seed: u64,
    /// Who won each game before this one.
    earlier: Vec<Option<Piece>>,
    advice: Option<Advice>,
    is_draw_offered: bool,
}

/// All that a bot needs to choose, so that it can think on another thread.
#[derive(Clone, PartialEq, Eq)]
pub struct BotTurn {
    game: Game,
    level: Level,
    seed: u64,
}

impl BotTurn {
    pub fn choose(&self) -> Option<Choice> {
        bot::choose(&self.game, self.level, self.seed)
    }
}

impl Series {
    pub fn new(rules: Rules, bot: Option<(Level, Side)>, seed: u64) -> Series {
        let starter = Piece::Gold;
        Series {
            game: Game::new(rules),
            settled: None,
            starter,
            bot: bot.map(|(level, side)| (level, starter.on(side))),
            seed,
            earlier: Vec::new(),
            advice: None,
            is_draw_offered: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.settled.map(|(outcome, _)| outcome))
    }

    pub fn piece(&self, side: Side) -> Piece {
        self.starter.on(side)
    }

    /// The game's number in the series, from 1.
    pub fn number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The games that a player has won, or that nobody has. Undoing a result takes it off.
    pub fn wins(&self, winner: Option<Piece>) -> usize {
        self.earlier.iter().copied().chain(self.result()).filter(|&won| won == winner).count()
    }

    pub fn is_draw_offered(&self) -> bool {
        self.is_draw_offered
    }

    pub fn bot_turn(&self) -> Option<BotTurn> {
        let level = self.level(self.position().chooser()).filter(|_| self.outcome().is_none())?;
        let seed = self.seed.wrapping_add(self.earlier.len() as u64);
        Some(BotTurn { game: self.game.clone(), level, seed })
    }

    /// Refuses unless a person is to choose a move.
    pub fn expect_person(&self) -> Result<(), String> {
        self.expect_unfinished()?;
        match self.level(self.position().chooser()) {
            Some(level) => Err(format!("Wait for {} to move.", telling::bot_name(level))),
            None => Ok(()),
        }
    }

    pub fn expect_unfinished(&self) -> Result<(), String> {
        self.outcome().map_or(Ok(()), |_| Err("The game is over.".to_owned()))
    }

    pub fn expect_moves(&self) -> Result<(), String> {
        self.game.moves().first().map(drop).ok_or_else(|| "No move has been played yet.".to_owned())
    }

    /// Plays a move for the chooser, who may be the bot.
    pub fn play(&mut self, play: Move) -> Reply {
        self.expect_unfinished()?;
        let before = self.position();
        self.game.play(play).map_err(|reason| self.refusal(play, reason))?;
        self.forget_turn();
        Ok(self.report(&before, play))
    }

    /// Takes back what a person last did, and the bot's moves since.
    pub fn undo(&mut self) -> Reply {
        if self.settled.take().is_some() {
            return Ok("The game goes on.".to_owned());
        }
        let choosers: Vec<Side> = self.game.positions().map(|at| at.chooser()).collect();
        let played = self.game.moves().len();
        let last = choosers[..played].iter().rposition(|&side| self.level(side).is_none());
        let last = last.ok_or("There is no move to take back.")?;
        let undone = list(&self.game.moves()[last..]);
        for _ in last..played {
            self.game.undo();
        }
        self.forget_turn();
        Ok(format!("Took back {undone}."))
    }

    /// A bot answers at once. A person does so through [`Series::answer_draw`].
    pub fn offer_draw(&mut self) -> Reply {
        self.expect_unfinished()?;
        let other = !self.person();
        let Some(level) = self.level(other) else {
            self.is_draw_offered = true;
            return Ok(format!("{} offers a draw.", self.piece(!other).name()));
        };
        let name = telling::bot_name(level);
        match bot::consider_draw(&self.game, level, other) {
            DrawReply::Accept => {
                self.settle(Outcome::Draw, Termination::Agreement);
                Ok(format!("{name} agrees to a draw."))
            }
            DrawReply::TooSoon => Ok(format!("{name} says that it is too soon for a draw.")),
            _ => Ok(format!("{name} wants to play on.")),
        }
    }

    pub fn answer_draw(&mut self, is_accepted: bool) -> Reply {
        if !std::mem::take(&mut self.is_draw_offered) {
            return Err("No draw is on offer.".to_owned());
        }
        if is_accepted {
            self.settle(Outcome::Draw, Termination::Agreement);
        }
        let answer = if is_accepted { "accepts" } else { "declines" };
        Ok(format!("{} {answer} the draw.", self.piece(!self.person()).name()))
    }

    pub fn resign(&mut self) -> Reply {
        self.expect_unfinished()?;
        let loser = self.person();
        self.settle(Outcome::Win { winner: !loser }, Termination::Resignation);
        Ok(format!("{} gave up.", self.player(loser)))
    }

    pub fn rematch(&mut self) -> Reply {
        let result = self.result().ok_or("Finish this game first, or give it up.")?;
        self.earlier.push(result);
        self.starter = self.piece(Side::O);
        (self.game, self.settled) = (Game::new(self.game.rules()), None);
        Ok(self.opening())
    }

    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        let (outcome, termination) = self.settled.unzip();
        // None of these can fail: only unfinished games are settled, and the tags are our own.
        _ = record.end(outcome, termination);
        for (tag, side) in [("X", Side::X), ("O", Side::O)] {
            let name = self.level(side).map(telling::bot_name);
            _ = record.set_tag(tag, name.as_deref().unwrap_or(self.piece(side).name()));
        }
        _ = record.set_starter(self.starter);
        record
    }

    /// Who won this game, if it is over.
    fn result(&self) -> Option<Option<Piece>> {
        self.outcome().map(|outcome| outcome.winner().map(|side| self.piece(side)))
    }

    fn level(&self, side: Side) -> Option<Level> {
        self.bot.filter(|&(_, piece)| piece == self.piece(side)).map(|(level, _)| level)
    }

    /// The person at the keyboard: the only one, or else the chooser.
    fn person(&self) -> Side {
        let chooser = self.position().chooser();
        if self.level(chooser).is_some() { !chooser } else { chooser }
    }

    fn settle(&mut self, outcome: Outcome, termination: Termination) {
        self.settled = Some((outcome, termination));
        self.forget_turn();
    }

    fn forget_turn(&mut self) {
        (self.advice, self.is_draw_offered) = (None, false);
    }
}
