//! Whether an award is true, by the conditions that [`AwardKind`] documents.

use std::collections::BTreeSet;

use tostadas_engine::awards::{Award, AwardKind, AwardsSpec, PartyGuest};
use tostadas_engine::{Solution, Value};
use tostadas_rules::Shape;

use super::replay::{self, Replay, is_block, is_only_move, is_threat, keeps_the_result};

fn games_of(party: &AwardsSpec, player: u32) -> Vec<Replay<'_>> {
    party.games.iter().filter_map(|game| Replay::of(game, player)).collect()
}

fn longest_run(flags: impl Iterator<Item = bool>) -> u32 {
    Vec::from_iter(flags).split(|flag| !flag).map(<[bool]>::len).max().unwrap_or(0) as u32
}

pub fn is_true(party: &AwardsSpec, guest: &PartyGuest, award: &Award) -> bool {
    use AwardKind::*;
    let (guests, count) = (&party.summary.guests, award.count);
    let own = games_of(party, guest.plays_as);
    let players = party.games.iter().flat_map(|it| [it.players.x.guest, it.players.o.guest]);
    let everybody = || BTreeSet::from_iter(players.clone()).into_iter();
    let all_games = || everybody().flat_map(|player| games_of(party, player));
    let total = |each: &dyn Fn(&Replay<'_>) -> u32| own.iter().map(each).sum::<u32>();
    let has_teams = guests.iter().any(|it| it.plays_as != it.guest);
    let firsts = Vec::from_iter(guests.iter().filter(|it| it.rank == Some(1) && !has_teams));
    let is_champion = |player| matches!(firsts[..], [only] if only.guest == player);
    // The game must be the one on the card, if it has moves.
    let shown = award.moment.as_ref().map(|moment| moment.game.game);
    let in_a_game = |holds: &dyn Fn(&Replay<'_>) -> bool| {
        let is_meant = |it: &Replay<'_>| it.game.moves.len() < 4 || Some(it.game.game) == shown;
        own.iter().any(|it| Some(it.rival()) == award.rival && is_meant(it) && holds(it))
    };
    let before = |it: &Replay<'_>, player| {
        Vec::from_iter(games_of(party, player).into_iter().filter(|e| e.game.game < it.game.game))
    };
    let holds = match award.kind {
        Champion => firsts.contains(&guest) && firsts.len() as u32 == count,
        GiantKiller => in_a_game(&|it| {
            let run = before(it, it.rival()).iter().rev().take_while(|it| it.won()).count();
            it.beat() && run as u32 == count && count >= 3
        }),
        ChampionBeater => in_a_game(&|it| it.beat() && is_champion(it.rival())),
        GreatEscape => {
            in_a_game(&|it| !it.lost() && it.is_played_out() && it.nearest_win(!it.side) == Some(1))
        }
        Comeback => {
            in_a_game(&|it| it.shape().is_some() && it.nearest_win(!it.side) == Some(count))
        }
        Lightning => {
            in_a_game(&|it| it.shape().is_some() && it.moves() == count)
                && all_games().all(|it| it.shape().is_none() || it.moves() >= count)
        }
        BigSquare => {
            count > 2 && in_a_game(&|it| it.shape() == Some(Shape::Square { size: count as u8 }))
        }
        TiltedSquare => in_a_game(&|it| it.shape() == Some(Shape::Tilted)),
        Unbeaten => own.len() as u32 == count && !own.iter().any(Replay::lost),
        Streak => longest_run(own.iter().map(Replay::won)) == count && count >= 3,
        BestPicker => guest.right_picks == count && guests.iter().all(|it| it.right_picks <= count),
        TeamVoice => {
            let mut team = guests.iter().filter(|it| it.plays_as == guest.plays_as);
            guest.votes_played == count && team.all(|it| it.votes_played <= count)
        }
        Marathon => {
            in_a_game(&|it| it.moves() == count) && all_games().all(|it| it.moves() <= count)
        }
        Flawless => in_a_game(&|it| {
            let mut steps = it.positions.iter().zip(&it.game.moves);
            let is_sound = steps.all(|(at, &m)| at.chooser() != it.side || keeps_the_result(at, m));
            it.shape().is_some() && it.moves() == count && is_sound
        }),
        OnlyMoves => count > 1 && in_a_game(&|it| it.count(is_only_move) == count),
        Payback => in_a_game(&|it| {
            let earlier = before(it, guest.plays_as);
            it.beat() && earlier.iter().any(|e| e.lost() && e.rival() == it.rival())
        }),
        DoubleThreat => in_a_game(&|it| {
            let open =
                it.turns(it.side).map(|(_, _, next)| next).filter(|next| next.winner().is_none());
            it.beat() && open.last().is_some_and(|next| replay::winning_squares(&next, it.side) > 1)
        }),
        PushedChampion => in_a_game(&|it| is_champion(it.rival()) && it.moves() == count),
        WithinReach => in_a_game(&|it| !it.won() && it.nearest_win(it.side) == Some(count)),
        StrongFinish => own[0].lost() && own[own.len() - 1].won(),
        Wall => total(&|it| it.count(is_block)) == count,
        Peacemaker => in_a_game(&|it| !it.won() && !it.lost()),
        Troublemaker => total(&|it| it.count(is_threat)) == count,
        Tireless => {
            own.len() as u32 == count
                && everybody().all(|player| games_of(party, player).len() <= own.len())
        }
        SteadyHand => in_a_game(&|it| {
            let holds = |at| Solution::of(it.game.rules).value(&at) >= Value::Draw;
            let sound = it.turns(it.side).map(|(at, m, _)| holds(at) && keeps_the_result(&at, m));
            longest_run(sound) == count
        }),
        Winner => total(&|it| it.won().into()) == count,
        GoodEye => guest.right_picks == count,
        TeamPlayer => guest.votes_played == count,
        Fearless => in_a_game(&|it| is_champion(it.rival())),
        Mingler => BTreeSet::from_iter(own.iter().map(Replay::rival)).len() as u32 == count,
        OldSchool => total(&|it| it.game.on_paper.into()) == count,
        GoodSport => own.len() as u32 == count,
        GoodCompany => guests.len() as u32 == count,
        kind => panic!("{kind:?} has no recount"),
    };
    let is_personal =
        [BestPicker, GoodEye, TeamVoice, TeamPlayer, GoodCompany].contains(&award.kind);
    let team = (guest.plays_as != guest.guest && !is_personal).then_some(guest.plays_as);
    let speaks_of_none = count == 0 && award.rival.is_none() && award.kind != StrongFinish;
    holds && award.team == team && !speaks_of_none
}
