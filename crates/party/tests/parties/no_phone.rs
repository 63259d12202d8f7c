//! A guest with no phone never loses by a lapsed call or an absent opponent.

use tostadas_party::*;
use tostadas_rules::Termination;

use crate::support::*;

const ANA: GuestId = GuestId(1);
const GRAN: GuestId = GuestId(2);
const CLOCKS: [Option<TimeControl>; 2] = [None, Some(TimeControl { seconds: 20, free_seconds: 0 })];

/// Ana, who has a phone, against Gran.
fn pair(plan: Plan, clock: Option<TimeControl>) -> (Party, ConnectionId) {
    let (mut party, host) = Party::of(1);
    party.add_phoneless(host, 1);
    party.send(host, Command::SetClock { clock }).unwrap();
    party.start(host, plan).unwrap();
    (party, host)
}

/// Ana's phone drops out with Gran to move.
fn drop_out_on_grans_turn(party: &mut Party) {
    let phone = party.phone(1);
    for square in ["a1", "b3", "e5"] {
        let table = party.table();
        let chooser = table.players[table.view.chooser];
        if chooser == GRAN && table.at.ply > 0 {
            break;
        }
        party.act(phone, chooser, play(table.at, square));
    }
    party.close(phone);
}

#[test]
fn opponents_who_miss_their_calls_lose_and_cost_them_nothing() {
    let (mut party, host) = Party::of(3);
    party.add_phoneless(host, 1);
    party.start(host, Plan::RoundRobin).unwrap();
    party.wait(HOUR);
    assert_eq!((party.phase(), party.away()), (Phase::Over, vec![1, 2, 3]));
    assert_eq!(party.standings()[0], (4, 1, 6));
}

#[test]
fn a_bot_waits_for_them_while_the_host_plays() {
    let mut waited = 0;
    for redraws in 0..6 {
        let mut party = Party::new();
        let host = party.open_as_host(Some(1));
        party.send(host, join("Host")).unwrap();
        party.join(2, "Ben");
        party.add_phoneless(host, 1);
        party
            .send(host, Command::AddGuest { name: "Bo".into(), bot: Some(BotLevel::Hot) })
            .unwrap();
        party.send(host, Command::SetClock { clock: None }).unwrap();
        (0..=redraws).for_each(|_| party.start(host, Plan::Knockout).unwrap());
        let waiting = party.look().room.party.waiting;
        if !waiting.iter().any(|pair| pair.contains(&GuestId(3)) && pair.contains(&GuestId(4))) {
            continue;
        }
        waited += 1;
        party.win(1);
        party.wait(HOUR);
        assert!(matches!(party.seats()[..], [[3, 4] | [4, 3]]));
        assert!(party.away().is_empty() && party.room.bot_turns().is_empty());
    }
    assert!(waited > 0, "Gran was never drawn against the bot");
}

#[test]
fn a_call_to_two_of_them_never_lapses() {
    for plan in [Plan::WinnerStays, Plan::Knockout, Plan::RoundRobin] {
        let (mut party, host) = Party::phoneless(4);
        party.start(host, plan).unwrap();
        let before = party.look();
        party.wait(HOUR);
        assert_eq!(party.look(), before);
    }
}

#[test]
fn a_call_waits_for_them_once_their_opponent_has_answered() {
    let (mut party, _) = pair(Plan::Knockout, None);
    party.tell(1, Command::Ready { game: party.at_now().game }).unwrap();
    party.wait(HOUR);
    assert!(party.pace().call.is_some_and(|call| !call.running) && party.away().is_empty());
}

#[test]
fn an_opponent_who_answers_the_call_and_takes_the_phone_away_misses_it() {
    let (mut party, _) = pair(Plan::Knockout, None);
    party.tell(1, Command::Ready { game: party.at_now().game }).unwrap();
    party.close(party.phone(1));
    party.wait(30_000);
    assert_eq!((party.phase(), party.away()), (Phase::Over, vec![1]));
    assert_eq!(party.standings()[0], (GRAN.0, 1, 1));
}

#[test]
fn an_opponent_who_stays_gone_on_their_turn_forfeits_a_partys_game() {
    for clock in CLOCKS {
        let (mut party, host) = pair(Plan::Knockout, clock);
        party.ready_on(host, &party.table());
        drop_out_on_grans_turn(&mut party);
        party.wait(89_999);
        assert_eq!(party.table().ending, None);
        party.wait(1);
        let TableView { ending, forfeit, .. } = party.table();
        assert_eq!(ending.unwrap().termination, Termination::Abandoned);
        assert_eq!(
            forfeit.map(|it| (it.guest, it.reason)),
            Some((ANA, ForfeitReason::Disconnected))
        );
        assert_eq!((party.standings()[0], party.away()), ((GRAN.0, 1, 1), vec![1]));
    }
}

#[test]
fn an_opponent_who_drops_out_again_and_again_takes_none_of_their_time() {
    for clock in CLOCKS {
        let (mut party, host) = pair(Plan::Knockout, clock);
        party.ready_on(host, &party.table());
        drop_out_on_grans_turn(&mut party);
        let left = |party: &Party| party.table().clock.map(|clock| clock.left);
        let before = left(&party);
        for _ in 0..5 {
            party.wait(80_000);
            let phone = party.open(Some(1));
            party.close(phone);
        }
        assert_eq!((party.table().ending, left(&party)), (None, before));
    }
}

#[test]
fn a_series_waits_for_the_opponents_phone_with_their_clock_stopped() {
    for clock in CLOCKS {
        let (mut party, _) = pair(Plan::Series, clock);
        drop_out_on_grans_turn(&mut party);
        let before = party.table();
        party.wait(HOUR);
        assert_eq!(party.table(), before);
        party.open(Some(1));
        assert_eq!(party.table().clock.and_then(|it| it.running).is_some(), clock.is_some());
    }
}
