//! Each guest has a character of their own.

use serde_json::json;
use tostadas_party::*;

use crate::support::*;

fn choose(guest: u32, number: u8) -> Command {
    Command::SetCharacter { guest: GuestId(guest), character: number.try_into().unwrap() }
}

fn characters(party: &Party) -> Vec<u8> {
    let present = party.check().room.guests.into_iter().filter(|it| it.departure.is_none());
    present.map(|guest| guest.character.number()).collect()
}

#[test]
fn a_full_room_has_all_the_characters_however_people_come_and_go() {
    let mut party = Party::gathering();
    (1..=30).for_each(|number| _ = party.join(number, "Guest"));
    party.come_and_go(40);
    (31..=64).for_each(|number| _ = party.join(number, "Guest"));
    let mut all = characters(&party);
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(0..64));
}

#[test]
fn a_guest_changes_to_a_free_character_and_keeps_it() {
    let (mut party, _) = Party::of(2);
    assert_eq!(party.tell(1, choose(1, 1)), Err(Refusal::CharacterTaken));
    assert_eq!(party.tell(1, choose(1, 0)), Err(Refusal::Unchanged));
    party.tell(1, choose(1, 2)).unwrap();
    party.join(3, "Chloé");
    party.tell(1, Command::Leave).unwrap();
    party.restart();
    party.join(1, "Ana");
    assert_eq!(characters(&party), [1, 3, 2]);
}

#[test]
fn whoever_comes_back_to_find_their_character_taken_gets_another() {
    let (mut party, host) = Party::of(2);
    party.send(host, add(&["Gran"])).unwrap();
    party.send(host, Command::Remove { guest: GuestId(3) }).unwrap();
    party.tell(1, choose(1, 2)).unwrap();
    party.send(host, add(&["Gran"])).unwrap();
    assert_eq!(characters(&party), [2, 1, 3]);
}

#[test]
fn only_a_guest_with_no_phone_has_their_character_chosen_by_the_host() {
    let (mut party, host) = Party::of(2);
    party.send(host, add(&["Gran"])).unwrap();
    assert_eq!(party.tell(1, choose(2, 9)), Err(Refusal::NotHost));
    assert_eq!(party.send(host, choose(2, 9)), Err(Refusal::SeatInUse));
    party.send(host, choose(3, 9)).unwrap();
    assert_eq!(characters(&party), [0, 1, 9]);
}

#[test]
fn there_is_no_sixty_fifth_character() {
    let read = |number| {
        serde_json::from_value::<Command>(
            json!({ "type": "set_character", "guest": 1, "character": number }),
        )
    };
    assert!(read(63).is_ok() && read(64).is_err() && read(-1).is_err());
}

#[test]
fn a_room_that_was_stored_without_characters_opens_with_them() {
    let mut party = Party::new();
    party.disk.state = include_str!("../states-2.jsonl").lines().next().unwrap().into();
    party.restart();
    party.open(None);
    assert_eq!(characters(&party), [0, 1, 2, 3, 4]);
}
