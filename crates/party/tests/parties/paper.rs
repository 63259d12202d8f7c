//! Paper boards, and the results that the host enters.

use tostadas_party::*;
use tostadas_rules::{Reader, Side};

use crate::recount::{recount, rows};
use crate::support::*;

fn on_boards(guests: usize, paper: u32, device: bool, plan: Plan) -> (Party, ConnectionId) {
    let (mut party, host) = Party::phoneless(guests);
    party.send(host, boards(paper, device)).unwrap();
    party.start(host, plan).unwrap();
    (party, host)
}

fn papers(party: &Party) -> Vec<Option<u32>> {
    party.check();
    party.live().iter().map(|table| table.paper).collect()
}

fn report(table: &TableView, winner: Option<Side>) -> Command {
    Command::Report { game: table.at.game, winner }
}

fn use_paper(table: &TableView) -> Command {
    Command::UsePaper { game: table.at.game }
}

#[test]
fn more_boards_are_used_at_once_and_fewer_are_played_out() {
    let (mut party, host) = on_boards(12, 1, true, Plan::Swiss { rounds: None });
    assert_eq!(papers(&party), [None, Some(1)]);
    assert_eq!(party.send(host, boards(1, true)), Err(Refusal::Unchanged));
    for bad in [boards(0, false), boards(17, true)] {
        assert_eq!(party.send(host, bad), Err(Refusal::BadBoards { limit: 16 }));
    }
    party.send(host, boards(3, false)).unwrap();
    assert_eq!(papers(&party), [Some(2), Some(1), Some(3)]);
    party.send(host, boards(1, false)).unwrap();
    party.send(host, report(&party.table(), None)).unwrap();
    assert_eq!(papers(&party), [Some(1), Some(3)]);
}

#[test]
fn a_game_moves_to_paper_only_before_its_first_move() {
    let (mut party, host) = Party::playing(4, Plan::Knockout);
    let [first, second] = &party.live()[..] else { panic!() };
    assert_eq!(party.send(host, report(first, None)), Err(Refusal::NotOnPaper));
    assert_eq!(party.tell(1, use_paper(first)), Err(Refusal::NotHost));
    party.send(host, use_paper(first)).unwrap();
    assert_eq!(party.send(host, use_paper(first)), Err(Refusal::Stale));
    assert_eq!(party.send(host, use_paper(&party.table())), Err(Refusal::Unchanged));
    party.ready(2);
    party.play_at(2, "a1");
    assert_eq!(party.send(host, use_paper(second)), Err(Refusal::Playing));
    assert_eq!((papers(&party), party.table().players), (vec![Some(1), None], first.players));
}

#[test]
fn a_series_and_a_bot_do_not_play_on_paper() {
    let (mut party, host) = Party::of(2);
    assert_eq!(party.send(host, use_paper(&party.table())), Err(Refusal::WrongFormat));
    party.start(host, Plan::Crowd { level: BotLevel::Mild, games: None }).unwrap();
    assert_eq!(party.send(host, use_paper(&party.table())), Err(Refusal::WrongFormat));
}

#[test]
fn a_game_on_paper_takes_no_moves_and_outlasts_time_settings_and_a_restart() {
    let (mut party, host) = Party::playing(2, Plan::Knockout);
    party.send(host, use_paper(&party.table())).unwrap();
    let table = party.table();
    for command in [Command::Ready { game: table.at.game }, play(table.at, "a1")] {
        assert_eq!(party.tell(table.players.x.0, command), Err(Refusal::OnPaper));
    }
    party.send(host, clock(5, 0)).unwrap();
    party.restart();
    party.open_as_host(None);
    party.wait(HOUR);
    assert_eq!((party.table(), table.clock, party.away()), (table.clone(), None, vec![]));
}

#[test]
fn a_game_on_paper_is_played_out_when_the_third_guest_goes() {
    let (mut party, host) = on_boards(3, 1, false, Plan::WinnerStays);
    let (table, guest) = (party.table(), GuestId(party.line()[0]));
    party.send(host, Command::Remove { guest }).unwrap();
    party.send(host, report(&table, Some(Side::O))).unwrap();
    assert_eq!(party.standings()[0], (table.players.o.0, 1, 1));
}

#[test]
fn reported_results_count_and_are_in_the_downloads() {
    let (mut party, host) = on_boards(3, 1, false, Plan::RoundRobin);
    let winners = [Some(Side::X), None, Some(Side::O)];
    for winner in winners {
        let command = report(&party.table(), winner);
        party.send(host, command.clone()).unwrap();
        assert_eq!(party.send(host, command), Err(Refusal::Stale));
    }
    assert_eq!(party.phase(), Phase::Over);
    let history = &party.disk.history;
    recount(&party.room.results_csv(), history, &party.check().room);
    let games = rows(&games_csv(history));
    let cells = games.iter().map(|row| ["result", "plies", "board"].map(|column| &*row[column]));
    let expected = ["x won", "draw", "o won"].map(|result| [result, "0", "paper"]);
    assert_eq!(Vec::from_iter(cells), expected);
    let text = game_records(party.room.code(), history);
    let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let read = records.iter().map(|it| (it.outcome().unwrap().winner(), it.tag("Board")));
    assert_eq!(Vec::from_iter(read), winners.map(|winner| (winner, Some("paper"))));
}

#[test]
fn clearing_a_finished_table_calls_the_next_pair_at_once() {
    let (mut party, host) = Party::phoneless(4);
    let table = party.table();
    let clear = Command::ClearTable { game: table.at.game };
    assert_eq!(party.send(host, clear.clone()), Err(Refusal::Playing));
    party.finish_on(host, &table);
    party.send(host, clear.clone()).unwrap();
    assert_eq!((papers(&party), party.send(host, clear)), (vec![None], Err(Refusal::Stale)));
}

#[test]
fn a_stand_in_can_only_lose_their_own_game_on_paper() {
    let (mut party, host) = Party::playing(6, Plan::Swiss { rounds: None });
    let is_own = |table: &TableView| [table.players.x.0, table.players.o.0].contains(&1);
    let own = |party: &Party| party.live().into_iter().find(is_own).unwrap();
    let other = |party: &Party| party.live().into_iter().find(|it| !is_own(it)).unwrap();
    party.close(host);
    party.wait(15_000);
    assert_eq!(party.tell(1, use_paper(&own(&party))), Err(Refusal::StandingIn));
    party.tell(1, boards(2, true)).unwrap();
    party.tell(1, use_paper(&other(&party))).unwrap();
    party.tell(1, report(&other(&party), Some(Side::X))).unwrap();
    let resting = other(&party);
    party.win(resting.players.x.0);
    party.tell(1, Command::ClearTable { game: resting.at.game }).unwrap();

    let host = party.open_as_host(None);
    party.send(host, use_paper(&own(&party))).unwrap();
    party.close(host);
    party.wait(15_000);
    let table = own(&party);
    let side = if table.players.x.0 == 1 { Side::X } else { Side::O };
    for winner in [Some(side), None] {
        assert_eq!(party.tell(1, report(&table, winner)), Err(Refusal::StandingIn));
    }
    party.tell(1, report(&table, Some(!side))).unwrap();
}
