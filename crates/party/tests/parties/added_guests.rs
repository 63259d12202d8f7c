//! Guests with no phone are added several at a time, and renamed by the host.

use tostadas_party::*;

use crate::support::*;

fn names(party: &Party) -> Vec<String> {
    let guests = party.look().room.guests.into_iter();
    guests.filter(|guest| guest.departure.is_none()).map(|guest| guest.name).collect()
}

fn rename(guest: u32, name: &str) -> Command {
    Command::RenameGuest { guest: GuestId(guest), name: name.into() }
}

#[test]
fn they_are_added_all_or_none() {
    let (mut party, host) = Party::of(1);
    let long = "x".repeat(25);
    for (typed, index, fault) in [
        (["Ana", " \u{200b}", "Cy"], 1, NameFault::Empty),
        (["Ana", "Ben", &long], 2, NameFault::TooLong),
        (["Ana", "Ben", "a NA"], 2, NameFault::Taken),
        (["guest 1", "", "Cy"], 0, NameFault::Taken),
    ] {
        assert_eq!(party.send(host, add(&typed)), Err(Refusal::BadName { index, fault }));
        assert_eq!(names(&party), ["Guest 1"]);
    }
    assert_eq!(party.tell(1, add(&["Ana"])), Err(Refusal::NotHost));
    party.send(host, add(&[" Ana ", "Ben  Lee"])).unwrap();
    assert_eq!(names(&party), ["Guest 1", "Ana", "Ben Lee"]);
    assert!(party.check().room.guests[1..].iter().all(|it| it.kind == GuestKind::NoPhone));
}

#[test]
fn more_than_the_room_holds_are_refused() {
    let limits = Limits { guests: 3, ..Limits::default() };
    let mut party = Party::at(Venue { limits, ..Venue::default() });
    let host = party.open_as_host(None);
    party.join(1, "Ana");
    assert_eq!(party.send(host, add(&["Ben", "Cy", "Dee"])), Err(Refusal::RoomFull { limit: 3 }));
    party.send(host, add(&["Ben", "Cy"])).unwrap();
    assert!(party.room.info().full);
}

#[test]
fn one_who_was_removed_comes_back_with_their_results() {
    let (mut party, host) = Party::phoneless(4);
    let table = party.table();
    party.finish_on(host, &table);
    let (winner, before) = (table.players.x, party.standings());
    party.send(host, Command::Remove { guest: winner }).unwrap();
    assert_eq!(party.standings().len(), 3);
    party.send(host, add(&[&format!("GRAN {}", winner.0)])).unwrap();
    assert_eq!((party.standings(), party.check().room.guests.len()), (before, 4));
}

#[test]
fn the_name_of_a_removed_guest_with_a_phone_makes_a_new_guest() {
    let (mut party, host) = Party::of(1);
    party.send(host, Command::Remove { guest: GuestId(1) }).unwrap();
    party.send(host, add(&["Guest 1"])).unwrap();
    let guests = party.look().room.guests;
    assert_eq!((guests[0].departure, guests[1].number), (Some(Departure::Removed), 2));
}

#[test]
fn only_they_are_renamed_and_only_to_a_free_name() {
    let (mut party, host) = Party::of(1);
    party.send(host, add(&["Ana", "Ben"])).unwrap();
    let bad = |fault| Refusal::BadName { index: 0, fault };
    for (command, refusal) in [
        (rename(1, "Cy"), Refusal::SeatInUse),
        (rename(9, "Cy"), Refusal::NoSuchGuest),
        (rename(2, "ben"), bad(NameFault::Taken)),
        (rename(2, " "), bad(NameFault::Empty)),
        (rename(2, "Ana"), Refusal::Unchanged),
    ] {
        assert_eq!(party.send(host, command), Err(refusal));
    }
    assert_eq!(party.tell(1, rename(2, "Cy")), Err(Refusal::NotHost));
    party.send(host, rename(2, "ANA")).unwrap();
    assert_eq!(names(&party), ["Guest 1", "ANA", "Ben"]);
}

#[test]
fn a_stand_in_adds_nobody_during_their_game_and_does_not_rename_their_opponent() {
    let (mut party, host) = Party::of(1);
    party.send(host, add(&["Ana"])).unwrap();
    party.close(host);
    party.wait(15_000);
    party.tell(1, add(&["Ben"])).unwrap();
    party.tell(1, rename(3, "Cy")).unwrap();
    party.ready_on(party.phone(1), &party.table());
    assert_eq!(party.tell(1, add(&["Dee"])), Err(Refusal::StandingIn));
    assert_eq!(party.tell(1, rename(2, "Loser")), Err(Refusal::StandingIn));
}
