//! Codes, names, and who may come in.

use tostadas_party::*;

use crate::support::*;

#[test]
fn codes_are_read_as_people_type_them() {
    for typed in ["KZRMT", "kzrmt", " k z r m t\n", "KZR-MT", "K2RMT", "ＫＺＲＭＴ", "kz\u{a0}rmt."]
    {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), "KZRMT", "{typed:?}");
    }
    let cyrillic_and_greek = [
        ("КZRМТ", "KZRMT"),
        ("вснрх", "BCHPX"),
        ("ЈЅВСН", "JSBCH"),
        ("ΒΗΚΜΝ", "BHKMN"),
        ("ρτχζκ", "PTXZK"),
    ];
    for (typed, code) in cyrillic_and_greek {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), code, "{typed:?}");
    }
    for typed in ["", "KZRM", "KZRMTT", "KZRMA", "KZRM0", "KZRMЖ", "KZRß"] {
        assert!(typed.parse::<Code>().is_err(), "{typed:?}");
    }
    for code in (0..1 << 20).step_by(97).filter_map(Code::from_random) {
        assert_eq!(code.to_string().parse(), Ok(code));
        assert!(!code.to_string().contains(['A', 'E', 'I', 'O', 'U', 'Y', 'G', 'L', 'Q', 'V']));
    }
}

#[test]
fn names_keep_any_script_and_lose_only_what_disturbs() {
    let family = "👨‍👩‍👧‍👦".repeat(24);
    let kept = ["李明", "می‌خواهم", "<b>&\"'</b>", "=1+1", "'; DROP TABLE rooms", &family];
    let tidied =
        [("  Ana \n María ", "Ana María"), ("\u{202e}Ben\u{1b}", "Ben"), ("e\u{301}", "é")];
    for (typed, shown) in kept.map(|name| (name, name)).into_iter().chain(tidied) {
        let mut party = Party::new();
        party.join(1, typed);
        assert_eq!(party.look().room.guests[0].name, shown);
    }
    let mut party = Party::new();
    let phone = party.open(Some(1));
    for blank in ["", "  ", "\u{200b}\u{3164}", "\u{200d}\u{fe0f}"] {
        assert_eq!(party.send(phone, join(blank)), Err(Refusal::NameEmpty));
    }
    for long in ["x".repeat(25), format!("x{}", "\u{35c}".repeat(30))] {
        assert_eq!(party.send(phone, join(&long)), Err(Refusal::NameTooLong { limit: 24 }));
    }
}

#[test]
fn namesakes_are_numbered_and_a_name_owns_no_seat() {
    let (mut party, ana, _) = Party::of_two();
    party.close(ana);
    let other = party.join(3, "ａna");
    let numbers: Vec<_> = party.look().room.guests.iter().map(|guest| guest.number).collect();
    assert_eq!(numbers, [1, 1, 2]);
    assert_eq!(party.send(other, play(party.at_now(), "c3")), Err(Refusal::NotYourGame));
    assert!(!party.clients[&other].room.guests[0].present);
    let ana = party.open(Some(1));
    assert!(party.clients[&other].room.guests[0].present);
    assert_eq!(party.send(ana, join("Ana")), Err(Refusal::AlreadyJoined));
    party.send(ana, play(party.at_now(), "c3")).unwrap();
}

#[test]
fn a_locked_or_full_room_admits_nobody_new_but_its_guests_return() {
    let mut party =
        Party::at(Venue { limits: Limits { guests: 2, ..Limits::default() }, ..Venue::default() });
    let (host, ana, late) =
        (party.open_as_host(Some(9)), party.join(1, "Ana"), party.open(Some(2)));
    assert_eq!(party.send(ana, Command::SetLocked { locked: true }), Err(Refusal::NotHost));
    party.send(host, Command::SetLocked { locked: true }).unwrap();
    assert_eq!(party.send(late, join("Ben")), Err(Refusal::Locked));
    party.close(ana);
    let ana = party.open(Some(1));
    assert_eq!(party.you(ana).guest, Some(GuestId(1)));
    party.send(host, join("Host")).unwrap();
    party.send(host, Command::SetLocked { locked: false }).unwrap();
    assert_eq!(party.send(late, join("Ben")), Err(Refusal::RoomFull { limit: 2 }));
}

#[test]
fn a_removed_guest_forfeits_and_stays_out() {
    let (mut party, ana, ben) = Party::of_two();
    party.play("c3");
    party.send(ana, Command::Remove { guest: party.guest(ben) }).unwrap();
    assert!(party.you(ben).removed && party.table().ending.is_some());
    party.start(ana, Plan::Series).unwrap();
    party.come_and_go(70);
    assert!(party.look().room.guests.iter().all(|guest| guest.name != "Ben"));
    party.restart();
    let ben = party.open(Some(2));
    assert_eq!(party.send(ben, join("Ben")), Err(Refusal::Removed));
    assert_eq!(party.send(ben, Command::Claim { seat: GuestId(1) }), Err(Refusal::Removed));
}

#[test]
fn only_a_host_at_the_machine_sees_and_picks_its_addresses() {
    let address = |url: &str, kind| Address { url: url.into(), kind, interface: "en0".into() };
    let wifi = address("http://192.168.1.9:5544", AddressKind::Wifi);
    let vpn = address("http://10.8.0.2:5544", AddressKind::Vpn);
    let mut party =
        Party::at(Venue { addresses: vec![wifi.clone(), vpn.clone()], ..Venue::default() });
    let (remote, pick) = (party.open_as_host(None), Command::SetAddress { url: vpn.url });
    assert_eq!((party.look().room.join_url, party.you(remote).addresses.len()), (None, 0));
    assert_eq!(party.send(remote, pick.clone()), Err(Refusal::NoSuchAddress));

    let local = Credentials { token: None, host_key: Some(host_key()), local: true };
    let laptop = party.connect(local).unwrap();
    assert_eq!(party.look().room.join_url.unwrap(), "http://192.168.1.9:5544/r/KZRMT");
    party.send(laptop, pick).unwrap();
    assert_eq!(party.look().room.join_url.unwrap(), "http://10.8.0.2:5544/r/KZRMT");
    party.room.set_venue(Venue { addresses: vec![wifi], ..Venue::default() }.into());
    assert_eq!(party.look().room.join_url.unwrap(), "http://192.168.1.9:5544/r/KZRMT");
}

#[test]
fn strangers_cannot_crowd_out_a_guest_and_old_tabs_make_way() {
    let (mut party, _, ben) = Party::of_two();
    (0..80).for_each(|_| _ = party.open(None));
    assert_eq!(party.connect(Credentials::default()), Err(Farewell::Crowded));
    (0..4).for_each(|_| _ = party.open(Some(2)));
    assert!(!party.clients.contains_key(&ben));
    assert_eq!(party.room.connections().count(), 85);
}

#[test]
fn a_room_does_not_grow_as_people_come_and_go() {
    let mut party = Party::new();
    party.come_and_go(100);
    assert_eq!(party.look().room.guests.len(), 64);
}
