//! A room that waits for "Everybody's in", and the formats that it offers.

use serde_json::json;
use tostadas_party::*;

use crate::support::*;

fn gathered(count: u8) -> (Party, ConnectionId) {
    let mut party = Party::gathering();
    let host = party.open_as_host(None);
    (1..=count).for_each(|number| _ = party.join(number, "Guest"));
    (party, host)
}

fn choose(plan: Plan) -> Command {
    Command::SetPlan { plan, keep_rules: false }
}

fn planned(party: &Party) -> Option<Plan> {
    party.check().room.party.gathering.map(|it| it.plan)
}

#[test]
fn nobody_plays_until_the_host_begins_and_a_second_tap_changes_nothing() {
    let (mut party, host) = gathered(4);
    party.send(host, choose(Plan::Knockout)).unwrap();
    party.wait(HOUR);
    party.restart();
    let (host, phone) = (party.open_as_host(None), party.open(Some(1)));
    let Client { room, tables, .. } = party.check();
    assert!(tables.is_empty() && room.guests.iter().all(|it| it.now == Some(Activity::Gather)));
    assert_eq!(party.send(phone, Command::Begin), Err(Refusal::NotHost));

    party.send(host, Command::Begin).unwrap();
    assert_eq!((planned(&party), party.look().room.party.number), (None, 1));
    assert_eq!((party.tournament().system, party.seats().len()), (System::Knockout, 2));
    assert_eq!(party.send(host, Command::Begin), Err(Refusal::Unchanged));
    assert_eq!(party.send(host, choose(Plan::RoundRobin)), Err(Refusal::Stale));
}

#[test]
fn a_host_of_protocol_1_starts_or_ends_a_gathering_as_ever() {
    let (mut party, host) = gathered(3);
    party.start(host, Plan::WinnerStays).unwrap();
    assert_eq!((planned(&party), party.seats().len()), (None, 1));

    let (mut party, host) = gathered(3);
    party.send(host, Command::End { party: 1 }).unwrap();
    assert_eq!((planned(&party), party.phase()), (None, Phase::Over));
}

#[test]
fn a_plan_follows_the_number_of_guests() {
    let (mut party, host) = gathered(8);
    party.send(host, choose(Plan::RoundRobin)).unwrap();
    party.join(9, "Ninth");
    assert_eq!(planned(&party), Some(Plan::Swiss { rounds: None }));
    (3..=9).for_each(|guest| party.tell(guest, Command::Leave).unwrap());
    assert_eq!(
        (planned(&party), party.look().room.settings.clock),
        (Some(Plan::WinnerStays), None)
    );
    party.join(10, "Third");
    assert_eq!(planned(&party), Some(Plan::RoundRobin));
    assert_eq!(party.look().room.settings.clock.map(|it| it.seconds), Some(60));

    party.send(host, choose(Plan::Champion { guest: Some(GuestId(3)), games: Some(1) })).unwrap();
    assert_eq!(planned(&party), Some(Plan::Champion { guest: None, games: Some(1) }));
    let endless = choose(Plan::Teams { games: Some(13) });
    assert_eq!(party.send(host, endless), Err(Refusal::BadRounds { limit: 12 }));
}

#[test]
fn only_formats_that_suit_are_offered_and_each_of_them_begins() {
    for (guests, expected) in [
        (0, "winner_stays"),
        (1, "winner_stays crowd"),
        (2, "winner_stays crowd series"),
        (3, "winner_stays round_robin knockout crowd champion"),
        (4, "winner_stays round_robin knockout crowd teams champion"),
        (9, "winner_stays swiss knockout crowd teams champion"),
    ] {
        let (party, host) = gathered(guests);
        let plans = Vec::from_iter(party.look().room.party.formats.iter().map(|it| it.plan));
        let kinds = plans.iter().map(|plan| json!(plan)["kind"].clone());
        assert_eq!(Vec::from_iter(kinds), Vec::from_iter(expected.split(' ')));
        for plan in plans.into_iter().filter(|_| guests >= 2) {
            let mut party = party.clone();
            _ = party.send(host, choose(plan));
            assert_eq!(planned(&party), Some(plan));
            party.send(host, Command::Begin).unwrap();
            assert!(!party.check().tables.is_empty(), "{plan:?} for {guests}");
        }
    }
}

#[test]
fn protocol_1_is_offered_no_format_that_it_does_not_know() {
    let (party, _) = gathered(4);
    let estimates = party.look().room.party.estimates;
    let kinds = Vec::from_iter(estimates.iter().map(|it| json!(it.plan)["kind"].clone()));
    assert_eq!(kinds, ["winner_stays", "round_robin", "knockout", "crowd", "series"]);
}
