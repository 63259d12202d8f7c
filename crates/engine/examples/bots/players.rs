//! The bots, the two scripted players that they are measured against, and matches between them.

use fastrand::Rng;
use tostadas_engine::bot::{self, Level};
use tostadas_rules::{BySide, Game, Move, Position, Rules, Side, SquareSet};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Bot(Level),
    /// Padrón, at a strength.
    Peer(u16),
    /// Plays any legal move.
    Random,
    /// Takes a win in one, blocks a win in one, and otherwise keeps its pieces together.
    Novice,
}

impl Player {
    pub fn choose(self, game: &Game, seed: u64, rng: &mut Rng) -> Option<Move> {
        let position = game.position();
        match self {
            Player::Bot(level) => bot::choose(game, level, seed).map(|choice| choice.play),
            Player::Peer(strength) => bot::choose_at(game, strength, seed).map(|it| it.play),
            Player::Random => position.legal_moves().max_by_key(|_| rng.u32(..)),
            Player::Novice => {
                let side = position.chooser();
                let wins = |next: &Position, side| next.winner() == Some(side);
                let merit = |(_, next): &(Move, Position)| {
                    let is_safe = !next.successors().any(|(_, reply)| wins(&reply, !side));
                    (wins(next, side), is_safe, -spread(next.pieces(side)), rng.u32(..))
                };
                position.successors().max_by_key(merit).map(|(play, _)| play)
            }
        }
    }
}

/// The steps between every two pieces, added up.
fn spread(pieces: SquareSet) -> i32 {
    let pairs = pieces.iter().flat_map(|a| pieces.iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| a.steps_to(b) as i32).sum()
}

/// Plays on until the game is over or has `plies` moves.
pub fn play_on(mut game: Game, players: BySide<Player>, seed: u64, plies: usize) -> Game {
    let mut rng = Rng::with_seed(seed);
    while game.outcome().is_none() && game.moves().len() < plies {
        let play = players[game.position().chooser()].choose(&game, seed, &mut rng);
        assert!(play.is_some_and(|play| game.play(play).is_ok()), "{play:?} in {game:?}");
    }
    game
}

/// The seats of the game with this number: `player` starts the even ones.
pub fn seats(player: Player, opponent: Player, number: u64) -> (Side, BySide<Player>) {
    let side = Side::ALL[(number % 2) as usize];
    (side, BySide::from_fn(|seat| if seat == side { player } else { opponent }))
}

/// A match as its first player sees it.
#[derive(Debug, Default)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The length of each game, in plies.
    pub lengths: Vec<usize>,
}

impl Score {
    pub const GAMES: u32 = 400;

    /// Plays whole games, seeded by their numbers, with sides swapped after each.
    pub fn of(player: Player, opponent: Player, rules: Rules) -> Score {
        let mut score = Score::default();
        for number in 0..u64::from(Score::GAMES) {
            let (side, players) = seats(player, opponent, number);
            let game = play_on(Game::new(rules), players, number, Game::PLY_LIMIT);
            match game.position().winner() {
                Some(winner) if winner == side => score.wins += 1,
                Some(_) => score.losses += 1,
                None => score.draws += 1,
            }
            score.lengths.push(game.moves().len());
        }
        score
    }

    /// The share of the points in percent, with a draw as half a win.
    pub fn percent(&self) -> f64 {
        f64::from(100 * self.wins + 50 * self.draws) / f64::from(Score::GAMES)
    }
}
