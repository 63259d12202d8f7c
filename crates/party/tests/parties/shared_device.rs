//! A device that guests with no phone share is given one game at a time.

use fastrand::Rng;
use tostadas_party::*;
use tostadas_rules::{Side, Termination};

use crate::support::*;

/// Guests 1 to `phones` have one, and the first of them is the host. There is no screen.
fn hosted_by_phone(phones: u8, phoneless: usize, plan: Plan) -> (Party, ConnectionId) {
    let mut party = Party::new();
    let host = party.open_as_host(Some(1));
    party.send(host, join("Host")).unwrap();
    (2..=phones).for_each(|number| _ = party.join(number, &format!("Guest {number}")));
    party.add_phoneless(host, phoneless);
    party.start(host, plan).unwrap();
    (party, host)
}

/// Plays to the podium, and gives the most games that were on at once.
fn play_out(party: &mut Party, device: ConnectionId, games: usize) -> usize {
    let owner = party.you(device).guest;
    let mut most = 0;
    while party.check().room.party.phase == Phase::Playing {
        let (live, guests) = (party.live(), party.look().room.guests);
        let is_on_it = |id| {
            Some(id) == owner || guests.iter().any(|it| it.id == id && it.kind != GuestKind::Phone)
        };
        let needs_it = |it: &&TableView| {
            let players = [it.players.x, it.players.o];
            players.into_iter().all(is_on_it) || players.map(Some).contains(&owner)
        };
        assert!(!live.is_empty() && live.iter().filter(needs_it).count() <= 1, "{live:?}");
        most = most.max(live.len());
        live.iter().for_each(|table| party.finish_on(device, table));
        party.wait(REST);
    }
    assert_eq!(party.disk.history.len(), games);
    most
}

#[test]
fn the_hosts_screen_takes_a_knockout_game_by_game() {
    let (mut party, host) = Party::phoneless(8);
    party.start(host, Plan::Knockout).unwrap();
    let (first, waiting) = (party.table(), party.look().room.party.waiting);
    assert_eq!((party.seats().len(), waiting.len()), (1, 3));
    party.finish_on(host, &first);
    assert!(party.seats().is_empty(), "the result is still being looked at");
    party.wait(REST);
    let next = party.live()[0].players;
    assert!(waiting[0].contains(&next.x) && waiting[0].contains(&next.o));
    assert_eq!(play_out(&mut party, host, 7), 1);
}

#[test]
fn games_on_phones_do_not_wait_for_the_screen() {
    let (mut party, host) = Party::of(2);
    party.add_phoneless(host, 6);
    party.start(host, Plan::RoundRobin).unwrap();
    assert_eq!(play_out(&mut party, host, 28), 3);
}

#[test]
fn the_hosts_own_game_and_the_shared_one_wait_for_each_other() {
    let (mut party, host) = hosted_by_phone(2, 4, Plan::RoundRobin);
    assert_eq!(play_out(&mut party, host, 15), 2);
}

#[test]
fn winner_stays_on_gives_everybody_a_turn_on_the_hosts_phone() {
    let (mut party, host) = hosted_by_phone(1, 5, Plan::WinnerStays);
    for _ in 0..5 {
        let [table] = &party.live()[..] else { panic!("{:?}", party.seats()) };
        party.finish_on(host, table);
        party.wait(REST);
    }
    assert!(party.look().room.guests.iter().all(|guest| guest.has_results));
}

#[test]
fn winner_stays_on_passes_nobody_over_for_having_no_phone_or_lending_it() {
    let mut rng = Rng::with_seed(1);
    for (phones, phoneless) in (1..=5).flat_map(|phones| (2..=7).map(move |it| (phones, it))) {
        let (mut party, host) = hosted_by_phone(phones, phoneless, Plan::WinnerStays);
        let mut waits = vec![0; usize::from(phones) + phoneless];
        for _ in 0..30 {
            waits.iter_mut().for_each(|games| *games += 1);
            for table in party.live() {
                party.ready_on(host, &table);
                let loser = table.players[Side::ALL[rng.usize(..2)]];
                party.act(host, loser, Command::Resign { at: table.at });
                Side::ALL.into_iter().for_each(|it| waits[table.players[it].0 as usize - 1] = 0);
            }
            party.wait(REST);
            // At worst there is one board, all but its two players are ahead in line, and the last
            // opponent holds the table for two more games.
            assert!(waits.iter().all(|&games| games <= waits.len()), "{phones}: {waits:?}");
        }
    }
}

#[test]
fn a_stand_ins_phone_takes_over_from_the_screen() {
    let (mut party, host) = Party::of(1);
    party.add_phoneless(host, 5);
    party.start(host, Plan::RoundRobin).unwrap();
    party.live().iter().for_each(|table| party.finish_on(host, table));
    party.send(host, Command::SetPaused { paused: true }).unwrap();
    party.close(host);
    party.wait(15_000);
    let phone = party.phone(1);
    party.send(phone, Command::SetPaused { paused: false }).unwrap();
    party.wait(REST);
    assert_eq!(play_out(&mut party, phone, 15), 1);
}

#[test]
fn with_no_device_at_all_the_shared_game_stands_still() {
    let (mut party, host) = Party::phoneless(4);
    party.send(host, clock(60, 3)).unwrap();
    party.start(host, Plan::Knockout).unwrap();
    party.ready_on(host, &party.table());
    party.wait(10_000);
    let before = party.table().clock.unwrap().left;
    party.open(None);
    party.close(host);
    party.wait(HOUR);
    assert_eq!((party.table().clock.unwrap().left, party.seats().len()), (before, 1));
    party.open_as_host(None);
    assert!(party.table().clock.unwrap().running.is_some());
}

#[test]
fn the_shared_game_stands_still_while_the_host_finishes_their_own() {
    let (mut party, phone) = hosted_by_phone(1, 3, Plan::Knockout);
    let screen = party.open_as_host(None);
    party.send(screen, clock(60, 3)).unwrap();
    party.live().iter().for_each(|table| party.ready_on(screen, table));
    party.close(screen);
    let is_own = |table: &TableView| [table.players.x, table.players.o].contains(&GuestId(1));
    let is_running = |table: &TableView| table.clock.unwrap().running.is_some();
    assert_eq!(party.live().len(), 2);
    assert!(party.live().iter().all(|table| is_running(table) == is_own(table)));
    let at = party.live().into_iter().find(is_own).unwrap().at;
    party.send(phone, Command::Resign { at }).unwrap();
    assert!(is_running(&party.live()[0]));
}

#[test]
fn a_restart_keeps_the_queue_for_the_hosts_phone() {
    let (mut party, _) = hosted_by_phone(1, 5, Plan::RoundRobin);
    let before = (party.seats(), party.look().room.party.waiting);
    party.restart();
    party.open(None);
    assert_eq!((party.seats(), party.look().room.party.waiting), before);
    let host = party.open_as_host(Some(1));
    assert_eq!(play_out(&mut party, host, 15), 1);
}

#[test]
fn a_game_that_is_put_down_is_not_lost_on_time_unless_the_host_set_clocks() {
    let (mut party, host) = Party::phoneless(4);
    party.start(host, Plan::Knockout).unwrap();
    let table = party.table();
    party.ready_on(host, &table);
    party.wait(4 * 60_000);
    assert_eq!((party.table().at, party.table().ending), (table.at, None));

    party.send(host, clock(60, 3)).unwrap();
    party.start(host, Plan::Knockout).unwrap();
    party.ready_on(host, &party.table());
    party.wait(63_000);
    assert_eq!(party.table().ending.map(|it| it.termination), Some(Termination::Time));
}
