//! The state of a series, in English.

use tostadas_engine::bot::Level;
use tostadas_rules::{BySide, Drops, Goals, IllegalMove, Move, Outcome, Piece, Position};
use tostadas_rules::{Side, TurnKind};

use super::Series;
use crate::cli::review::words::{self, Names};
use crate::cli::text::{capitalized, list};

impl Series {
    /// The sides, by their pieces.
    pub fn names(&self) -> Names {
        BySide::from_fn(|side| self.piece(side).name())
    }

    /// Who plays a side: "You" or the bot, or else the piece.
    pub fn player(&self, side: Side) -> String {
        match (self.bot, self.level(side)) {
            (_, Some(level)) => bot_name(level),
            (Some(_), None) => "You".to_owned(),
            (None, _) => self.piece(side).name().to_owned(),
        }
    }

    pub fn side(&self, piece: Piece) -> Side {
        if piece == self.starter { Side::X } else { Side::O }
    }

    /// A player with their piece, such as "Wasabi (Blue)".
    pub fn title(&self, piece: Piece) -> String {
        match self.bot {
            Some(_) => format!("{} ({})", self.player(self.side(piece)), piece.name()),
            None => piece.name().to_owned(),
        }
    }

    pub fn opening(&self) -> String {
        let [first, second] = Side::ALL.map(|side| self.title(self.piece(side)));
        format!("Game {}: {first} first, then {second}.", self.number())
    }

    /// Whose turn it is, or who has won.
    pub fn headline(&self) -> String {
        let chooser = self.position().chooser();
        match self.outcome() {
            Some(Outcome::Draw) => "A draw.".to_owned(),
            Some(Outcome::Win { winner }) if self.is_you(winner) => "You win!".to_owned(),
            Some(Outcome::Win { winner }) => format!("{} wins!", self.player(winner)),
            None if self.is_draw_offered => format!("{}, a draw?", self.player(!chooser)),
            None if self.is_you(chooser) => "Your turn.".to_owned(),
            None => format!("{}'s turn.", self.player(chooser)),
        }
    }

    /// What is to be done, or how the game ended.
    pub fn task(&self) -> String {
        let position = self.position();
        match position.turn_kind() {
            _ if self.outcome().is_some() => words::result(&self.record(), self.names()),
            _ if self.is_draw_offered => "Answer yes or no.".to_owned(),
            _ if self.level(position.chooser()).is_some() => "Thinking…".to_owned(),
            TurnKind::DropTheirs => {
                format!("Choose where {}'s piece drops.", self.names()[position.turn()])
            }
            TurnKind::Slide => "Slide one of your pieces one step.".to_owned(),
            _ => "Drop a piece on an empty square.".to_owned(),
        }
    }

    pub fn score(&self) -> String {
        let [gold, blue] = Piece::ALL
            .map(|piece| format!("{} {}", self.player(self.side(piece)), self.wins(Some(piece))));
        match self.wins(None) {
            0 => format!("Score: {gold}, {blue}."),
            draws => format!("Score: {gold}, {blue}, drawn {draws}."),
        }
    }

    pub fn goals(&self) -> &'static str {
        match self.game.rules().goals {
            Goals::Tostadas => "Get four in a line, or on the corners of a square of any size.",
            Goals::Classic => "Get four in a line, or in a 2×2 square.",
            Goals::Tilted => "Get four in a line, or on the corners of any square, tilted or not.",
        }
    }

    /// The rules in force, for somebody who has never played.
    pub fn how_to_play(&self) -> String {
        let rules = self.game.rules();
        let mut text = vec![
            self.goals().to_owned(),
            "Take turns to drop four pieces each.".to_owned(),
            "Then slide one a turn, one step in any direction.".to_owned(),
            "Pieces go to empty squares, and none is captured.".to_owned(),
        ];
        if rules.drops != Drops::default() {
            let theirs = (0..Position::PIECES).filter(|&at| rules.drops.opponent_chooses(at));
            let theirs = list(theirs.map(|at| ["first", "second", "third", "fourth"][at]));
            text.push(format!("Your opponent chooses the square for your {theirs} piece."));
        }
        if rules.no_center {
            text.push("The first piece may not go on c3.".to_owned());
        }
        text.join(" ")
    }

    /// Tells of a move that has just been played.
    pub(super) fn report(&self, before: &Position, play: Move) -> String {
        let player = self.player(before.chooser());
        let deed = match play {
            Move::Slide { from, to } => format!("{player} slid {from} to {to}."),
            Move::Drop { to } if before.chooser() == before.turn() => {
                format!("{player} dropped on {to}.")
            }
            Move::Drop { to } => {
                format!("{player} dropped {}'s piece on {to}.", self.names()[before.turn()])
            }
        };
        match self.position().near_miss() {
            Some(miss) => format!("{deed} Under these rules {} does not win.", words::goal(&miss)),
            None => deed,
        }
    }

    pub(super) fn refusal(&self, play: Move, reason: IllegalMove) -> String {
        match (reason, play.from()) {
            (IllegalMove::NotYourPiece, Some(from)) => {
                format!(
                    "Not {play}: {} has no piece on {from}.",
                    self.names()[self.position().turn()]
                )
            }
            _ => format!("Not {play}: {reason}."),
        }
    }

    fn is_you(&self, side: Side) -> bool {
        self.bot.is_some() && self.level(side).is_none()
    }
}

pub fn bot_name(level: Level) -> String {
    capitalized(level.name())
}
