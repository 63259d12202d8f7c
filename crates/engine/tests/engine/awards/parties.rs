//! Seeded parties of weak and strong guests, with all that can happen to a game.

use fastrand::Rng;
use tostadas_engine::Solution;
use tostadas_engine::awards::{AwardsSpec, PartyGame, PartyGuest, PartyPlayer, PartySummary};
use tostadas_engine::commentary::Ending;
use tostadas_rules::{BySide, Game, Outcome, Rules, Side, Termination};

const RULES: [&str; 4] = ["tostadas", "classic", "tilted", "tostadas,alternate"];
/// The players of a party of teams.
pub const TEAMS: [u32; 2] = [0, u32::MAX - 1];

/// Guest 1 is the weakest. The last two play no game, and one player more has been removed.
pub fn party(seed: u64, guests: u32, games: u32) -> AwardsSpec {
    let mut random = Rng::with_seed(seed);
    let rules: Rules = RULES[seed as usize % RULES.len()].parse().unwrap();
    let (is_teams, on_paper) = (seed % 7 == 5, seed % 7 == 6);
    let mut players: Vec<u32> = (1..guests.max(4) - 1).chain([guests + 1]).collect();
    if is_teams {
        players = TEAMS.to_vec();
    }
    let skill = |player: u32| 0.2 + 0.75 * f64::from(player.min(guests)) / f64::from(guests);
    let games = (1..=if is_teams { 3 } else { games }).map(|number| {
        random.shuffle(&mut players);
        let seats = BySide { x: players[0], o: players[1] };
        let on_paper = on_paper && (seed.is_multiple_of(2) || random.bool());
        let (game, ending) = play(rules, BySide::from_fn(|it| skill(seats[it])), &mut random);
        PartyGame {
            game: number,
            party: 1,
            players: BySide::from_fn(|side| PartyPlayer { guest: seats[side] }),
            gold: Side::X,
            rules,
            moves: if on_paper { Vec::new() } else { game.moves().to_vec() },
            ending,
            ended: 1000 * u64::from(number),
            on_paper,
        }
    });
    let games: Vec<_> = games.collect();
    let winners = games.iter().filter_map(|it| Some(it.players[it.ending.outcome.winner()?].guest));
    let winners: Vec<_> = winners.collect();
    let wins = |guest| winners.iter().filter(|&&winner| winner == guest).count();
    let guests = (1..=guests).map(|guest| PartyGuest {
        guest,
        plays_as: if is_teams { TEAMS[guest as usize % 2] } else { guest },
        rank: Some(1 + (1..=guests).filter(|&other| wins(other) > wins(guest)).count() as u32),
        right_picks: if is_teams || on_paper { 0 } else { random.u32(..9).saturating_sub(4) },
        votes_played: if is_teams { random.u32(..12) } else { 0 },
    });
    AwardsSpec { summary: PartySummary { party: 1, guests: guests.collect() }, games }
}

fn play(rules: Rules, skills: BySide<f64>, random: &mut Rng) -> (Game, Ending) {
    let mut game = Game::new(rules);
    let limit = if random.u8(..6) == 0 { random.usize(..30) } else { 80 };
    while game.outcome().is_none() && game.moves().len() < limit {
        let moves = Solution::of(rules).moves(&game.position());
        let is_careful = random.f64() < skills[game.position().chooser()];
        game.play(moves[if is_careful { 0 } else { random.usize(..moves.len()) }].play).unwrap();
    }
    let win = Outcome::Win { winner: !game.position().chooser() };
    let early = [
        (win, Termination::Resignation),
        (win, Termination::Time),
        (win, Termination::Abandoned),
        (Outcome::Draw, Termination::Agreement),
        (Outcome::Draw, Termination::Abandoned),
    ];
    let (outcome, termination) = game.ending().unwrap_or(early[random.usize(..early.len())]);
    (game, Ending { outcome, termination })
}
