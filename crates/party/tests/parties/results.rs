//! What counts, and who gets a place.

use tostadas_party::*;

use crate::recount::rows;
use crate::support::*;

/// These cells of a guest's row in `results.csv`.
fn cells<const N: usize>(party: &Party, guest: u32, columns: [&str; N]) -> [String; N] {
    let rows = rows(&party.room.results_csv());
    let row = rows.iter().find(|row| row["guest"] == guest.to_string()).unwrap();
    columns.map(|column| row[column].clone())
}

fn end(party: &mut Party, host: ConnectionId) -> PartyView {
    party.send(host, Command::End { party: party.clients[&host].room.party.number }).unwrap();
    party.look().room.party
}

fn lose_and_play_again(party: &mut Party, loser: u32) {
    let at = party.clients[&party.phone(1)].tables[0].at;
    party.tell(loser, Command::Resign { at }).unwrap();
    (1..=2).for_each(|guest| party.tell(guest, Command::Rematch { game: at.game }).unwrap());
}

#[test]
fn a_series_keeps_its_score_and_its_turns_when_a_third_guest_comes_and_goes() {
    let (mut party, _) = Party::of(2);
    for (loser, wins, starter) in [(1, [0, 1], 2), (2, [1, 1], 1)] {
        lose_and_play_again(&mut party, loser);
        let cleo = party.join(3, "Cleo");
        party.send(cleo, Command::Leave).unwrap();
        assert_eq!(Vec::from_iter(party.series().players.iter().map(|it| it.wins)), wins);
        assert_eq!(party.table().players.x, GuestId(starter));
    }
}

#[test]
fn a_series_goes_on_from_its_score_when_one_who_left_comes_back() {
    let (mut party, _, ben) = Party::of_two();
    party.play("c3");
    party.send(ben, Command::Leave).unwrap();
    assert_eq!(party.look().room.guests[0].table_wins, Some(1));
    party.send(ben, join("Ben")).unwrap();
    assert_eq!(party.look().room.party.score.unwrap().wins, [1, 0]);
}

#[test]
fn a_series_that_never_ends_keeps_its_count_in_a_state_that_stops_growing() {
    let (mut party, _) = Party::of(2);
    let mut sizes = Vec::new();
    for game in 0..700 {
        lose_and_play_again(&mut party, if game % 7 == 0 { 1 } else { 2 });
        sizes.push(party.disk.state.len());
    }
    party.restart();
    assert_eq!(party.look().room.party.score.unwrap().wins, [600, 100]);
    assert_eq!(party.standings(), [(1, 1, 600), (2, 2, 100)]);
    assert!(sizes[699] < sizes[549] + 200, "{} after {}", sizes[699], sizes[549]);
}

#[test]
fn a_walkover_has_its_column() {
    let (mut party, _) = Party::playing(2, Plan::RoundRobin);
    party.tell(1, Command::Ready { game: party.at_now().game }).unwrap();
    party.wait(30_000);
    assert_eq!(cells(&party, 1, ["rank", "points", "wins", "walkovers"]), ["1", "2", "0", "1"]);
}

#[test]
fn leaving_before_the_first_move_is_a_loss_in_both_sheets_or_in_neither() {
    let (mut series, _) = Party::of(2);
    series.tell(2, Command::Leave).unwrap();
    assert_eq!((series.disk.history.len(), series.standings()), (0, vec![(1, 1, 0)]));

    let (mut party, _) = Party::of(4);
    party.ready(1);
    party.tell(2, Command::Leave).unwrap();
    assert_eq!(rows(&games_csv(&party.disk.history))[0]["winner"], "Guest 1");
    assert_eq!(cells(&party, 1, ["points", "wins"]), ["1", "1"]);
    assert_eq!(cells(&party, 2, ["losses", "departure"]), ["1", "left"]);
}

#[test]
fn a_forfeited_game_says_who_went_and_how() {
    for reason in [ForfeitReason::Left, ForfeitReason::Removed, ForfeitReason::Disconnected] {
        let (mut party, host) = Party::of(3);
        party.send(host, Command::SetClock { clock: None }).unwrap();
        party.ready(1);
        party.play("c3");
        match reason {
            ForfeitReason::Left => party.tell(2, Command::Leave).unwrap(),
            ForfeitReason::Removed => {
                party.send(host, Command::Remove { guest: GuestId(2) }).unwrap()
            }
            _ => {
                party.close(party.phone(2));
                party.wait(90_000);
            }
        }
        assert_eq!(party.table().forfeit.map(|it| (it.guest.0, it.reason)), Some((2, reason)));
    }
}

#[test]
fn a_bye_is_no_round_won_and_costs_no_rank() {
    let (mut party, _) = Party::playing(3, Plan::Knockout);
    let [x, o] = party.seats()[0];
    let idle = 6 - x - o;
    assert_eq!(cells(&party, idle, ["points", "byes"]), ["0", "1"]);
    party.play_round(|_, _| x);
    party.play_round(|_, _| idle);
    assert_eq!(party.standings(), [(idle, 1, 1), (x, 2, 1), (o, 3, 0)]);
}

#[test]
fn a_final_that_is_not_played_goes_to_the_finalist_who_has_won_a_round() {
    for is_called_off in [false, true] {
        let (mut party, host) = Party::playing(3, Plan::Knockout);
        let [x, o] = party.seats()[0];
        let idle = 6 - x - o;
        party.play_round(|_, _| x);
        if is_called_off {
            end(&mut party, host);
        }
        party.wait(30_000);
        assert_eq!(party.standings(), [(x, 1, 1), (idle, 2, 0), (o, 3, 0)]);
        assert_eq!(party.look().room.party.podium, [x, idle, o].map(GuestId));
        assert_eq!(cells(&party, idle, ["byes"]), ["1"]);
        assert_eq!(party.tournament().rounds[1][0].winner, None);
    }
}

#[test]
fn going_through_because_nobody_came_is_no_round_won() {
    let (mut party, _) = Party::playing(2, Plan::Knockout);
    party.wait(30_000);
    let view = party.look().room.party;
    assert_eq!((view.phase, view.standings, view.podium), (Phase::Over, vec![], vec![]));
}

#[test]
fn a_removed_guest_has_a_row_but_no_place() {
    let (mut party, host) = Party::of(4);
    party.win(1);
    party.draw(2);
    party.send(host, Command::Remove { guest: GuestId(1) }).unwrap();
    assert_eq!(end(&mut party, host).podium, [3, 4, 2].map(GuestId));
    assert_eq!(cells(&party, 1, ["rank", "wins", "departure"]), ["", "1", "removed"]);
}

#[test]
fn nobody_gains_or_loses_a_place_by_coming_or_going_after_the_end() {
    let (mut party, host) = Party::of(3);
    party.win(1);
    let before = end(&mut party, host).standings;
    party.join(4, "Late");
    party.tell(3, Command::Leave).unwrap();
    assert_eq!((before.len(), party.look().room.party.standings), (3, before));
}

#[test]
fn a_party_in_which_nothing_was_played_gives_no_place() {
    let crowd = Plan::Crowd { level: BotLevel::Mild, games: None };
    for plan in
        [crowd, Plan::Series, Plan::WinnerStays, Plan::Swiss { rounds: None }, Plan::Knockout]
    {
        let (mut party, host) = Party::playing(3, plan);
        let view = end(&mut party, host);
        assert_eq!((view.standings, view.podium), (vec![], vec![]), "{plan:?}");
        assert!(rows(&party.room.results_csv()).iter().all(|row| row["rank"].is_empty()));
    }
}

#[test]
fn a_winner_who_has_left_keeps_their_line_however_many_come_and_go() {
    let (mut party, _) = Party::playing(2, Plan::Series);
    party.play(X_WINS);
    party.tell(1, Command::Leave).unwrap();
    party.come_and_go(70);
    assert_eq!(party.standings()[0], (1, 1, 1));
}

#[test]
fn the_standings_of_an_earlier_party_can_still_be_downloaded() {
    let (mut party, host) = Party::of(3);
    party.win(1);
    let results = party.room.results_csv();
    party.start(host, Plan::Knockout).unwrap();
    party.start(host, Plan::Series).unwrap();
    party.restart();
    assert_eq!(party.look().room.party.earlier, [1]);
    let kept = [1, 2, 3, 4].map(|number| party.room.results_csv_of(number));
    assert_eq!(kept, [Some(results), None, Some(party.room.results_csv()), None]);
}
