//! The room that two strangers are given.

use std::collections::BTreeSet;

use tostadas_party::*;
use tostadas_rules::{IllegalMove, Side};

use super::strangers_room;
use crate::support::*;

const CALL: Millis = 12_000;

fn met() -> (Party, [ConnectionId; 2]) {
    let mut party = strangers_room(1);
    let phones = [1, 2].map(|number| party.open(Some(number)));
    party.ready(1);
    (party, phones)
}

fn gone(party: &Party) -> Vec<u32> {
    let guests = party.look().room.guests.into_iter();
    guests.filter(|it| it.departure.is_some()).map(|it| it.id.0).collect()
}

#[test]
fn they_play_the_fair_rules_on_clocks_and_again_only_by_consent() {
    let (mut party, [first, second]) = met();
    let refusal = Refusal::IllegalMove { reason: IllegalMove::Center };
    assert_eq!(party.send(first, play(party.at_now(), "c3")), Err(refusal));
    assert_eq!(party.table().clock.unwrap().running, Some(Side::X));
    party.play(X_WINS);

    let rematch = Command::Rematch { game: GameId(1) };
    party.send(first, rematch.clone()).unwrap();
    party.wait(HOUR);
    assert_eq!((party.seats().len(), party.you(first).role), (0, None));
    party.close(first);
    party.send(second, rematch).unwrap();
    assert_eq!(party.seats().len(), 0);
    party.open(Some(1));
    assert_eq!((party.seats(), party.pace().call.unwrap().left), (vec![[2, 1]], CALL));
    party.check();
}

#[test]
fn no_text_of_theirs_gets_in() {
    let (mut party, [first, _]) = met();
    let (names, outsider) = (party.names(), party.open(Some(3)));
    let rename = Command::Rename { name: "Rude".into() };
    for command in [rename, Command::Propose { terms: Terms::default() }] {
        assert_eq!(party.send(first, command), Err(Refusal::WrongFormat));
    }
    assert_eq!(party.send(outsider, Command::Claim { seat: GuestId(1) }), Err(Refusal::SeatInUse));
    party.send(first, Command::React { reaction: Reaction::Clap }).unwrap();
    party.send(first, Command::Leave).unwrap();
    for phone in [first, outsider] {
        assert_eq!(party.send(phone, join("Rude")), Err(Refusal::RoomFull { limit: 2 }));
    }
    assert_eq!(party.names(), names);
}

#[test]
fn their_names_vary_and_go_with_faces_that_differ() {
    let mut seen = BTreeSet::new();
    for seed in 0..500 {
        let guests = strangers_room(seed).look().room.guests;
        let snack = |it: &GuestView| {
            (it.character.number() % 16, it.name.split_once(' ').unwrap().1.to_owned())
        };
        assert_ne!(snack(&guests[0]), snack(&guests[1]));
        seen.extend(guests.iter().map(snack));
    }
    assert_eq!(seen.len(), 16);
    assert!(seen.contains(&(3, "Taco".into())) && seen.contains(&(15, "Popcorn".into())));
}

#[test]
fn whoever_never_comes_never_answers_or_goes_at_once_is_given_up_within_the_call() {
    for steps in 0..4 {
        let mut party = strangers_room(1);
        party.open(Some(1));
        party.tell(1, Command::Ready { game: GameId(1) }).unwrap();
        if steps >= 1 {
            party.open(Some(2));
        }
        party.wait(2000);
        if steps >= 2 {
            party.tell(2, Command::Ready { game: GameId(1) }).unwrap();
            party.play(if steps == 3 { "b2" } else { "" });
            party.close(party.phone(2));
        }
        party.wait(CALL - 2001);
        assert_eq!((gone(&party), party.seats().len()), (vec![], 1), "{steps}");
        party.wait(1);
        assert_eq!((gone(&party), party.check().tables.len()), (vec![2], 0), "{steps}");
        assert!(party.disk.history.is_empty());
    }
}

#[test]
fn a_reload_or_a_restart_costs_nothing_but_staying_away_forfeits() {
    let (mut party, [first, _]) = met();
    party.close(first);
    party.wait(3000);
    party.open(Some(1));
    party.tell(1, Command::Ready { game: GameId(1) }).unwrap();
    party.play("b2 a1");

    party.restart();
    party.wait(HOUR);
    party.open(Some(2));
    party.wait(29_999);
    assert_eq!(party.table().ending, None);
    party.wait(1);
    let forfeit = party.check().tables[0].forfeit.unwrap();
    assert_eq!((forfeit.guest, forfeit.reason), (GuestId(1), ForfeitReason::Disconnected));
}
