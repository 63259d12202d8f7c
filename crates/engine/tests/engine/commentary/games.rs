//! Seeded games, with their endings and their players' form.

use std::fmt;

use fastrand::Rng;
use tostadas_engine::bot::{self, Level};
use tostadas_engine::commentary::{Commentary, CommentarySpec, Ending, Form};
use tostadas_engine::{GameSpec, Solution};
use tostadas_rules::{BySide, Game, Move, Outcome, Rules, Side, Termination};

/// Each kind of goal, and each way for the chooser to change during the drops.
const RULES: [&str; 10] = [
    "tostadas",
    "tostadas,no-center",
    "tostadas,alternate",
    "tostadas,alternate-2",
    "tostadas,standard-3",
    "classic",
    "classic,standard-1",
    "tilted",
    "tilted,no-center",
    "tilted,alternate-3",
];

pub struct Played {
    pub game: Game,
    pub ending: Ending,
    pub form: Option<BySide<Form>>,
}

impl Played {
    /// Its players range from aimless to perfect, and some games are cut short.
    pub fn seeded(seed: u64) -> Played {
        let mut random = Rng::with_seed(seed);
        let rules: Rules = RULES[seed as usize % RULES.len()].parse().unwrap();
        let care = BySide::from_fn(|_| random.f64().powf(0.3));
        let length = random.usize(..70);
        let mut game = Game::new(rules);
        while game.outcome().is_none() && game.moves().len() < length {
            let mut moves = Solution::of(rules).moves(&game.position());
            if random.f64() < care[game.position().chooser()] {
                let best = moves[0].value;
                moves.retain(|it| it.value == best);
            }
            game.play(moves[random.usize(..moves.len())].play).unwrap();
        }
        let win = Outcome::Win { winner: Side::ALL[random.usize(..2)] };
        let (outcome, termination) = game.ending().unwrap_or(match random.u8(..6) {
            0 => (win, Termination::Resignation),
            1 => (win, Termination::Time),
            2 => (win, Termination::Abandoned),
            3 => (Outcome::Draw, Termination::Abandoned),
            4 => (Outcome::Draw, Termination::Limit),
            _ => (Outcome::Draw, Termination::Agreement),
        });
        let form = BySide::from_fn(|_| {
            let wins = random.u32(..7);
            Form { wins, losses: random.u32(..7), streak: random.u32(..=wins) }
        });
        Played {
            game,
            ending: Ending { outcome, termination },
            form: random.bool().then_some(form),
        }
    }

    pub fn commentary(&self) -> Commentary {
        self.ask(self.game.moves(), Some(self.ending))
    }

    /// What the engine says of these moves by the same players under the same rules.
    pub fn ask(&self, moves: &[Move], ending: Option<Ending>) -> Commentary {
        let moves = moves.iter().map(Move::to_string).collect();
        let game = GameSpec { rules: self.game.rules().to_string(), start: None, moves };
        CommentarySpec { game, ending, form: self.form }.comment().unwrap()
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?} {:?} {:?}", self.game.rules(), self.game.moves(), self.ending, self.form)
    }
}

/// Parties of 50 games among twelve bots from Mild to Habanero, under a party's usual rules.
pub fn parties(games: u32) -> impl Iterator<Item = Played> {
    let mut random = Rng::with_seed(1);
    let mut forms = [Form::default(); 12];
    (0..games).map(move |number| {
        if number % 50 == 0 {
            forms = [Form::default(); 12];
        }
        let x = random.usize(..12);
        let guests = BySide { x, o: (x + random.usize(1..12)) % 12 };
        let mut game = Game::new("tostadas,no-center".parse().unwrap());
        while game.outcome().is_none() && game.moves().len() < 80 {
            let level = Level::ALL[guests[game.position().chooser()] % 4];
            game.play(bot::choose(&game, level, number.into()).unwrap().play).unwrap();
        }
        let (outcome, termination) = game.ending().unwrap_or((Outcome::Draw, Termination::Limit));
        let form = Some(BySide::from_fn(|side| forms[guests[side]]));
        for side in Side::ALL {
            let (form, won) = (&mut forms[guests[side]], outcome.winner() == Some(side));
            form.wins += u32::from(won);
            form.losses += u32::from(outcome.winner() == Some(!side));
            form.streak = if won { form.streak + 1 } else { 0 };
        }
        Played { game, ending: Ending { outcome, termination }, form }
    })
}
