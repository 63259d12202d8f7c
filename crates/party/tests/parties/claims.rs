//! Getting a seat back.

use tostadas_party::*;

use crate::support::*;

#[test]
fn the_host_gives_a_seat_back_to_one_who_joined_anew() {
    let (mut party, ana, ben) = Party::of_two();
    party.play("c3");
    let (seat, again) = (party.guest(ben), party.join(3, "Ben"));
    let give = Command::GiveSeat { seat, to: party.guest(again) };
    assert_eq!(party.send(ana, give.clone()), Err(Refusal::SeatInUse));
    party.close(ben);
    assert_eq!(party.send(again, give.clone()), Err(Refusal::NotHost));
    party.send(ana, give).unwrap();
    party.send(again, play(party.at_now(), "b2")).unwrap();
    let lost = party.open(Some(2));
    assert_eq!((party.you(lost).guest, party.room.info().guests), (None, 2));
}

#[test]
fn a_seat_can_be_claimed_through_a_locked_door() {
    let (mut party, ana, ben) = Party::of_two();
    party.send(ana, Command::SetLocked { locked: true }).unwrap();
    let seat = party.guest(ben);
    party.close(ben);
    let phones = [3, 4, 5].map(|number| party.open(Some(number)));
    phones.into_iter().for_each(|id| party.send(id, Command::Claim { seat }).unwrap());
    let claims = party.clients[&ana].room.claims.clone();
    party.send(ana, Command::AnswerClaim { claim: claims[0].id, grant: false }).unwrap();
    assert_eq!(party.you(phones[0]).claim, None);
    party.send(ana, Command::AnswerClaim { claim: claims[1].id, grant: true }).unwrap();
    assert_eq!(phones.map(|id| party.you(id).guest), [None, Some(seat), None]);
    assert_eq!(party.look().room.claims, []);
}

#[test]
fn a_claim_outlasts_its_connection_the_owners_return_and_a_restart() {
    let (mut party, _, ben) = Party::of_two();
    party.close(ben);
    let phone = party.open(Some(3));
    party.send(phone, Command::Claim { seat: GuestId(2) }).unwrap();
    let claim = party.you(phone).claim.unwrap();
    party.close(phone);
    party.open(Some(2));
    party.restart();
    let (ana, phone) = (party.open_as_host(Some(1)), party.open(Some(3)));
    assert_eq!((party.you(phone).claim, party.you(phone).denied), (Some(claim), false));

    party.close(phone);
    party.send(ana, Command::AnswerClaim { claim: claim.id, grant: false }).unwrap();
    let phone = party.open(Some(3));
    assert_eq!((party.you(phone).claim, party.you(phone).denied), (None, true));
    party.send(phone, Command::Claim { seat: GuestId(2) }).unwrap();
    assert!(!party.you(phone).denied);
    party.send(phone, join("Cleo")).unwrap();
    assert_eq!(party.look().room.claims, []);
}

#[test]
fn a_seat_in_use_and_the_hosts_own_can_be_asked_for() {
    let (mut party, ana, ben) = Party::of_two();
    assert!(party.look().room.guests.iter().all(|guest| guest.claimable));
    for (seat, old, new) in [(2, ben, party.open(Some(3))), (1, ana, party.open_as_host(Some(4)))] {
        party.send(new, Command::Claim { seat: GuestId(seat) }).unwrap();
        let claim = party.you(new).claim.unwrap().id;
        party.send(ana, Command::AnswerClaim { claim, grant: true }).unwrap();
        assert_eq!([old, new].map(|id| party.you(id).guest), [None, Some(GuestId(seat))]);
    }
}

#[test]
fn a_bots_seat_is_nobodys() {
    let (mut party, host) = Party::of(1);
    party
        .send(host, Command::AddGuest { name: "Salsa".into(), bot: Some(BotLevel::Mild) })
        .unwrap();
    assert_eq!(party.tell(1, Command::Claim { seat: GuestId(2) }), Err(Refusal::SeatInUse));
    let give = Command::GiveSeat { seat: GuestId(2), to: GuestId(1) };
    assert_eq!(party.send(host, give), Err(Refusal::SeatInUse));
}

#[test]
fn a_guest_with_results_is_never_merged_into_another() {
    let (mut party, host) = Party::of(3);
    party.close(party.phone(3));
    party.tell(1, Command::Claim { seat: GuestId(3) }).unwrap();
    party.win(1);
    let guests = party.look().room.guests;
    assert_eq!(Vec::from_iter(guests.iter().map(|it| it.has_results)), [true, true, false]);
    let give = Command::GiveSeat { seat: GuestId(3), to: GuestId(1) };
    for command in [give, Command::AnswerClaim { claim: 1, grant: true }] {
        assert_eq!(party.send(host, command), Err(Refusal::HasResults));
    }
    assert_eq!(party.tell(2, Command::Claim { seat: GuestId(3) }), Err(Refusal::HasResults));
}

#[test]
fn claims_that_nobody_waits_for_do_not_pile_up() {
    let (mut party, ..) = Party::of_two();
    for number in 3..40 {
        let phone = party.open(Some(number));
        party.send(phone, Command::Claim { seat: GuestId(2) }).unwrap();
        if number > 3 {
            party.close(phone);
        }
    }
    let claims = party.look().room.claims;
    assert_eq!((claims.len(), claims[0].id), (17, 1));
}
