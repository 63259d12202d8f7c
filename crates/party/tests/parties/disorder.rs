//! Throws every party command, from anybody and late, at a room whose host keeps changing the
//! format, and checks that screens and the disk keep up with the room.

use std::collections::BTreeSet;

use fastrand::Rng;
use tostadas_party::*;
use tostadas_rules::Side;

use crate::support::*;

const PLANS: [Plan; 8] = [
    Plan::WinnerStays,
    Plan::Series,
    Plan::RoundRobin,
    Plan::Swiss { rounds: None },
    Plan::Knockout,
    Plan::Crowd { level: BotLevel::Mild, games: None },
    Plan::Teams { games: None },
    Plan::Champion { guest: None, games: None },
];
const HANDS: [Hand; 4] = [Hand::Pressure, Hand::None, Hand::Hints, Hand::Hints];

pub fn invent(seen: &Client, rng: &mut Rng) -> Command {
    let (guest, party) = (rng.choice(&seen.room.guests).unwrap().id, seen.room.party.number);
    let table = rng.choice(&seen.tables).filter(|table| !table.view.legal.is_empty());
    let name = format!("Gran {}", rng.u8(..4));
    match (rng.u32(..130), table) {
        (0, _) => Command::End { party },
        (1..4, _) => Command::SetPaused { paused: rng.u32(..4) == 0 },
        (4, _) => {
            Command::AddGuest { name: "Gran".into(), bot: rng.bool().then_some(BotLevel::Mild) }
        }
        (5, _) => Command::Leave,
        (6..10, _) => join("Ana"),
        (10..13, _) => Command::SetWatching { guest, watching: rng.u32(..3) == 0 },
        (13..20, _) => Command::Back { guest },
        (20, _) => Command::SetLimit { seconds: rng.bool().then_some(20) },
        (21, _) => clock(5, 1),
        (22, _) => Command::SetClock { clock: None },
        (23..33, _) => Command::For { guest, command: invent(seen, rng).into() },
        (100..102, _) => add(&[&name, "Gramps"][..rng.usize(1..=2)]),
        (102..104, _) => Command::RenameGuest { guest, name },
        (104..106, _) => boards(rng.u32(..3), rng.bool()),
        (106..108, Some(it)) => Command::UsePaper { game: it.at.game },
        (108..112, Some(it)) => Command::ClearTable { game: it.at.game },
        (115..117, _) => {
            Command::SetCharacter { guest, character: rng.u8(..8).try_into().unwrap() }
        }
        (117..120, _) => Command::SetHand { guest, hand: rng.choice(HANDS).unwrap() },
        (120, _) => Command::SetEvenOut { even_out: rng.bool() },
        (121..124, _) => {
            Command::SetTeam { guest, seat: rng.choice([Seat::Team, Seat::Rivals]).unwrap() }
        }
        (124.., Some(it)) => Command::UseHint { at: it.at },
        (112..115, Some(it)) => {
            Command::Report { game: it.at.game, winner: rng.bool().then_some(Side::X) }
        }
        (33..35, _) | (_, None) => {
            Command::Start { party, plan: rng.choice(PLANS).unwrap(), keep_rules: false }
        }
        (35..39, Some(it)) => Command::Resign { at: it.at },
        (39..43, Some(it)) => Command::Pick { game: it.at.game, side: Side::ALL[rng.usize(..2)] },
        (43..46, Some(it)) => Command::Rematch { game: it.at.game },
        (_, Some(it)) if it.pace.is_some_and(|pace| pace.call.is_some()) => {
            Command::Ready { game: it.at.game }
        }
        (_, Some(it)) if it.poll.is_some() => {
            Command::Vote { at: it.at, played: *rng.choice(&it.view.legal).unwrap() }
        }
        (_, Some(it)) => Command::Move { at: it.at, played: *rng.choice(&it.view.legal).unwrap() },
    }
}

#[test]
fn no_order_of_party_commands_breaks_a_room() {
    let mut obeyed = BTreeSet::new();
    for seed in 0..8 {
        println!("seed {seed}");
        let (mut party, mut rng) = (Party::of(4).0, Rng::with_seed(seed));
        let host = *party.clients.keys().next().unwrap();
        party.send(host, Command::SetHand { guest: GuestId(1), hand: Hand::Hints }).unwrap();
        let mut seen = party.look();
        for _ in 0..1000 {
            party.wait(if rng.u32(..10) == 0 { rng.u64(..9_000) } else { 0 });
            let (from, command) =
                (*rng.choice(party.clients.keys()).unwrap(), invent(&seen, &mut rng));
            let kind = serde_json::to_value(&command).unwrap()["type"].to_string();
            match party.send(from, command) {
                Ok(()) => _ = obeyed.insert(kind),
                Err(refusal) => assert_eq!(party.last, Changes::default(), "{refusal:?}"),
            }
            if rng.u32(..100) == 0 {
                let number = rng.u8(1..=4);
                let phones = party
                    .clients
                    .iter()
                    .filter(|it| it.1.you.guest == Some(GuestId(number.into())));
                match phones.map(|it| *it.0).next() {
                    Some(phone) => party.close(phone),
                    None => _ = party.open(Some(number)),
                }
            }
            let truth = party.check();
            if rng.u32(..4) > 0 {
                seen = truth;
            }
        }
    }
    assert!(obeyed.len() >= 27, "the simulation is too tame: {obeyed:?}");
}
