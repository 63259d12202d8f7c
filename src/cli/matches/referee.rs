//! Plays a match's games, one at a time.

use std::error::Error;
use std::time::Duration;

use futures_util::future::join_all;
use tostadas_engine::bot;
use tostadas_rules::{Game, Outcome, Record, Rules, Side};

use super::forfeit::Forfeit;
use super::player::{Kind, Player};

pub struct Referee {
    /// FIRST and SECOND.
    pub players: [Player; 2],
    pub rules: Rules,
    pub seed: u64,
}

/// A finished game.
pub struct Played {
    pub number: u32,
    /// The sides of FIRST and SECOND.
    pub sides: [Side; 2],
    pub record: Record,
    /// The loser's, if the board did not decide the game.
    pub forfeit: Option<Forfeit>,
}

impl Played {
    pub fn winner(&self) -> Option<Side> {
        self.record.outcome().and_then(Outcome::winner)
    }
}

impl Referee {
    /// Plays the game of this number, from 1. It fails only if a program cannot be run at all.
    pub async fn play(&mut self, number: u32) -> Result<Played, Box<dyn Error>> {
        let sides = if number % 2 == 1 { [Side::X, Side::O] } else { [Side::O, Side::X] };
        // The odd factor keeps the matches of neighboring seeds from sharing games.
        let seed = self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number.into());
        let (mut game, mut forfeit) = (Game::new(self.rules), None);
        while game.outcome().is_none() && forfeit.is_none() {
            // Two bots never wait, so this is when a signal is noticed.
            tokio::task::yield_now().await;
            match &mut self.players[usize::from(game.position().chooser() == sides[1])].kind {
                Kind::Bot(level) => {
                    let choice = bot::choose(&game, *level, seed).ok_or("the bot has no move")?;
                    game.play(choice.play)?;
                }
                Kind::Program(program) => forfeit = program.play(number, &mut game).await?,
            }
        }

        let loser = game.position().chooser();
        let mut record = Record::new(game);
        record.set_tag("Round", &number.to_string())?;
        for (player, side) in self.players.iter().zip(sides) {
            record.set_tag(&side.to_string().to_uppercase(), &player.name)?;
        }
        if let Some(forfeit) = &forfeit {
            record.set_tag("Forfeit", &forfeit.reason)?;
            record.end(Some(Outcome::Win { winner: !loser }), Some(forfeit.kind.termination()))?;
        }
        Ok(Played { number, sides, record, forfeit })
    }

    /// Ends the programs, which share this time in which to end by themselves.
    pub async fn dismiss(self, patience: Duration) {
        let endings = self.players.into_iter().filter_map(|player| match player.kind {
            Kind::Program(program) => Some(program.dismiss(patience)),
            Kind::Bot(_) => None,
        });
        join_all(endings).await;
    }
}
