//! A party from the first hello to the podium, on phones that never ask which format it is.

use fastrand::Rng;
use tostadas_party::*;
use tostadas_rules::{Move, Position, Side, Termination, View};

use super::driver::Driver;
use crate::support::{Client, join};

const PHONES: u8 = 4;

/// Wins if it can.
fn choose(view: &View, rng: &mut Rng) -> Move {
    let position = Position::new(view.position, view.rules).unwrap();
    let win = position.successors().find(|(_, next)| next.winner().is_some());
    win.map_or(*rng.choice(&view.legal).unwrap(), |(played, _)| played)
}

fn next_command(phone: &Client, rng: &mut Rng) -> Option<Command> {
    let me = phone.room.guests.iter().find(|guest| Some(guest.id) == phone.you.guest)?;
    match me.now? {
        Activity::Play { table } => {
            let table = phone.tables.iter().find(|it| it.id == table).unwrap();
            let side = Side::ALL.into_iter().find(|&it| table.players[it] == me.id)?;
            match table.pace.filter(|pace| pace.call.is_some()) {
                Some(pace) => (!pace.ready[side]).then_some(Command::Ready { game: table.at.game }),
                None => (table.view.chooser == side)
                    .then(|| Command::Move { at: table.at, played: choose(&table.view, rng) }),
            }
        }
        Activity::Vote => {
            let table = phone.tables.first()?;
            let has_voted = table.poll.as_ref()?.votes.iter().any(|it| it.guests.contains(&me.id));
            let played = choose(&table.view, rng);
            (!has_voted).then_some(Command::Vote { at: table.at, played })
        }
        Activity::Rematch { asked: false, .. } => {
            Some(Command::Rematch { game: phone.tables[0].at.game })
        }
        _ => None,
    }
}

/// Plays four phones and a bot through a restart, until the party ends or has had `most` games.
fn play_party(plan: Plan, most: usize) -> Driver {
    let (mut driver, mut rng) = (Driver::new(), Rng::with_seed(11));
    let mut phones: Vec<_> = (1..=PHONES).map(|number| driver.hello(number)).collect();
    for (&phone, name) in phones.iter().zip(["Ana", "Ben", "Cleo", "Dev"]) {
        driver.send(phone, join(name));
    }
    driver.send(phones[0], Command::AddGuest { name: "Mild".into(), bot: Some(BotLevel::Mild) });
    driver.send(phones[0], Command::Start { party: 1, plan, keep_rules: false });

    for step in 0..20_000 {
        if step == 9 {
            driver.restart();
            phones = (1..=PHONES).map(|number| driver.hello(number)).collect();
            driver.flush();
        }
        for phone in &phones {
            if let Some(command) = next_command(&driver.phones[phone], &mut rng) {
                driver.send(*phone, command);
            }
        }
        for turn in std::mem::take(&mut driver.bot_turns) {
            driver.session.bot_chose(turn.at, choose(&View::of(&turn.game), &mut rng), 700);
        }
        driver.wait(500);
        if driver.shown().room.party.phase == Phase::Over {
            assert!(step > 9 && driver.phones.values().all(|it| it.room == driver.shown().room));
            return driver;
        }
        if driver.disk.history.len() >= most {
            driver.send(phones[0], Command::End { party: 2 });
        }
    }
    panic!("{plan:?} does not end");
}

/// The games that were won on the board or drawn by the limit, and not by a phone's silence.
fn games_played_out(driver: &Driver) -> usize {
    driver
        .disk
        .history
        .iter()
        .filter(|it| matches!(it.ending.termination, Termination::Goal | Termination::Limit))
        .count()
}

#[test]
fn a_whole_round_robin_is_played_with_no_socket() {
    let driver = play_party(Plan::RoundRobin, usize::MAX);
    let party = &driver.shown().room.party;
    assert_eq!((driver.disk.history.len(), games_played_out(&driver)), (10, 10));
    assert_eq!(party.standings.len(), 5);
    for standing in &party.standings {
        let is_theirs = |game: &&FinishedGame| {
            game.ending.outcome.winner().is_some_and(|it| game.players[it].guest == standing.guest)
        };
        assert_eq!(standing.wins as usize, driver.disk.history.iter().filter(is_theirs).count());
        assert_eq!(standing.wins + standing.draws + standing.losses, 4);
    }
    assert_eq!(party.podium[0], party.standings[0].guest);
}

#[test]
fn the_same_phones_play_every_other_format() {
    for (plan, most, games) in [
        (Plan::Series, 3, 3),
        (Plan::WinnerStays, 8, 8),
        (Plan::Swiss { rounds: Some(3) }, usize::MAX, 6),
        (Plan::Knockout, usize::MAX, 4),
        (Plan::Crowd { level: BotLevel::Hot, games: Some(2) }, usize::MAX, 2),
    ] {
        let driver = play_party(plan, most);
        assert_eq!(games_played_out(&driver), games, "{plan:?}");
        assert!(!driver.shown().room.party.podium.is_empty(), "{plan:?}");
    }
}
