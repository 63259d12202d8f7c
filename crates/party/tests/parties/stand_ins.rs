//! What a guest may do in the place of an absent host.

use tostadas_party::*;

use crate::support::*;

const GRACE: Millis = 15_000;

/// Guest 1 stands in for the host's screen.
fn without_host(count: u8, plan: Plan) -> Party {
    let (mut party, host) = Party::playing(count, plan);
    party.close(host);
    party.wait(GRACE);
    party
}

fn against(guest: u32, bystander: u32) -> [Command; 5] {
    let (guest, other) = (GuestId(guest), GuestId(bystander));
    [
        Command::Remove { guest },
        Command::SetWatching { guest, watching: true },
        Command::Back { guest },
        Command::GiveSeat { seat: guest, to: other },
        Command::GiveSeat { seat: other, to: guest },
    ]
}

fn assert_withheld(party: &mut Party, stand_in: u32, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        assert_eq!(party.tell(stand_in, command.clone()), Err(Refusal::StandingIn), "{command:?}");
    }
}

#[test]
fn a_guest_stands_in_until_the_host_returns() {
    let (mut party, ana, ben) = Party::of_two();
    let cleo = party.join(3, "Cleo");
    party.close(ana);
    party.wait(14_999);
    assert_eq!((party.you(ben).role, party.you(cleo).role), (None, None));
    party.wait(1);
    party.send(cleo, Command::SetHelp { help: true }).unwrap();
    let phone = party.open_as_host(None);
    assert_eq!((party.you(phone).role, party.you(cleo).role), (Some(Role::Host), None));

    let guess = party.connect(Credentials { host_key: Some(token(1)), ..Default::default() });
    assert_eq!(party.you(guess.unwrap()).role, None);
}

#[test]
fn a_spectator_stands_in_only_while_no_player_is_there() {
    let mut party = Party::new();
    let gran = party.open(Some(1));
    party.send(gran, Command::Join { name: "Gran".into(), watching: true }).unwrap();
    let ben = party.join(2, "Ben");
    party.wait(GRACE);
    assert_eq!(party.look().room.acting_host, Some(GuestId(2)));
    party.close(ben);
    party.wait(GRACE);
    assert_eq!(party.look().room.acting_host, Some(GuestId(1)));
    party.open(Some(2));
    assert_eq!(party.look().room.acting_host, Some(GuestId(2)));
}

#[test]
fn a_host_is_out_of_reach_even_between_games_and_after_a_restart() {
    let (mut party, ..) = Party::of_two();
    party.join(3, "Cleo");
    party.play(X_WINS);
    party.restart();
    let (ben, stranger) = (party.open(Some(2)), party.open(Some(4)));
    party.send(stranger, Command::Claim { seat: GuestId(1) }).unwrap();
    party.wait(GRACE);
    assert_withheld(&mut party, 2, against(1, 3));
    assert_withheld(
        &mut party,
        2,
        [true, false].map(|grant| Command::AnswerClaim { claim: 1, grant }),
    );
    let Withheld { party: is_playing, guests, claims, .. } = party.you(ben).withheld.clone();
    assert_eq!((is_playing, guests, claims), (false, vec![GuestId(1)], vec![1]));
    assert!(party.you(stranger).claim_needs_host);
    party.tell(2, Command::Remove { guest: GuestId(3) }).unwrap();
}

#[test]
fn a_stand_in_cannot_touch_their_opponent_or_escape_their_game() {
    let mut party = without_host(3, Plan::WinnerStays);
    assert_withheld(&mut party, 1, against(2, 3));
    party.tell(1, Command::SetPaused { paused: true }).unwrap();
    party.ready(1);
    party.tell(1, Command::SetPaused { paused: false }).unwrap();
    let escapes = [
        Command::End { party: 2 },
        Command::Start { party: 2, plan: Plan::Series, keep_rules: false },
        Command::SetPaused { paused: true },
        Command::SetHelp { help: true },
        Command::AddGuest { name: "Gran".into(), bot: None },
    ];
    assert_withheld(&mut party, 1, against(2, 3).into_iter().chain(escapes));
    assert!(party.you(party.phone(1)).withheld.party);

    party.play(X_WINS);
    party.tell(1, Command::End { party: 2 }).unwrap();
}

#[test]
fn a_stand_in_cannot_clear_their_way_through_a_tournament_or_up_the_podium() {
    let mut party = without_host(4, Plan::RoundRobin);
    let first =
        party.seats().into_iter().find(|it| it.contains(&1)).unwrap().iter().sum::<u32>() - 1;
    party.win(first);
    assert_eq!(party.you(party.phone(1)).withheld.guests, [2, 3, 4].map(GuestId));
    let next = Command::Start { party: 2, plan: Plan::Series, keep_rules: false };
    assert_withheld(&mut party, 1, [Command::End { party: 2 }, next.clone()]);
    (0..3).for_each(|_| party.play_round(u32::max));
    assert_withheld(&mut party, 1, [Command::Remove { guest: GuestId(4) }]);
    party.tell(1, next).unwrap();
}

#[test]
fn a_stand_in_gives_back_a_lost_seat_but_takes_none() {
    let mut party = without_host(4, Plan::Series);
    party.close(party.phone(3));
    party.tell(1, Command::Claim { seat: GuestId(3) }).unwrap();
    for (number, seat) in [(5, 4), (6, 3)] {
        let phone = party.open(Some(number));
        party.send(phone, Command::Claim { seat: GuestId(seat) }).unwrap();
    }
    let grant = |claim| Command::AnswerClaim { claim, grant: true };
    let take = Command::GiveSeat { seat: GuestId(3), to: GuestId(1) };
    assert_withheld(&mut party, 1, [take, grant(1), grant(2)]);
    let askers =
        party.clients.values().filter_map(|it| Some((it.you.claim?.id, it.you.claim_needs_host)));
    assert_eq!(Vec::from_iter(askers), [(1, true), (2, true), (3, false)]);
    party.tell(1, grant(3)).unwrap();
}

#[test]
fn a_stand_in_plays_for_a_guest_with_no_phone_only_where_no_opponent_can() {
    let (mut party, host) = Party::of(3);
    party.send(host, Command::AddGuest { name: "Gran".into(), bot: None }).unwrap();
    party.close(host);
    party.wait(GRACE);
    let ready = Command::Ready { game: party.table_at(2).at.game };
    let for_gran = acting_for(GuestId(4), ready);
    assert_eq!(party.tell(1, for_gran.clone()), Err(Refusal::NotYourGame));
    party.tell(3, for_gran).unwrap();
}

#[test]
fn a_stand_in_cannot_remove_the_leader_of_a_running_party() {
    for plan in [Plan::WinnerStays, Plan::Swiss { rounds: None }, Plan::Knockout] {
        let mut party = without_host(8, plan);
        let [leader, bystander] = party.seats().into_iter().find(|it| !it.contains(&1)).unwrap();
        let is_shielded =
            |party: &Party| party.you(party.phone(1)).withheld.guests.contains(&GuestId(leader));
        assert!(!is_shielded(&party), "{plan:?}");
        party.win(leader);
        assert_withheld(&mut party, 1, against(leader, bystander));
    }
}

#[test]
fn a_reload_does_not_hand_the_role_to_the_hosts_opponent() {
    let (mut party, ana, ben) = Party::of_two();
    let cleo = party.join(3, "Cleo");
    party.play("c3");
    party.send(ana, Command::SetPaused { paused: true }).unwrap();
    party.close(ana);
    party.wait(GRACE);
    party.close(cleo);
    party.wait(GRACE - 1);
    assert_eq!(party.send(ben, Command::SetPaused { paused: false }), Err(Refusal::NotHost));
    let cleo = party.open(Some(3));
    party.wait(GRACE);
    assert_eq!(party.you(cleo).role, Some(Role::ActingHost));

    party.close(cleo);
    party.wait(GRACE);
    assert_eq!(party.you(ben).role, Some(Role::ActingHost));
}

#[test]
fn a_stand_in_is_told_at_once_that_their_game_has_begun() {
    let (mut party, host) = Party::of(2);
    party.close(host);
    party.wait(15_000);
    let stand_in = party.phone(1);
    assert!(!party.you(stand_in).withheld.party);
    party.play("c3");
    assert!(party.you(stand_in).withheld.party);
}
