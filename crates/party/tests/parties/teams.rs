//! Two teams, and everybody against the champion.

use tostadas_party::*;

use crate::support::*;

const TEAMS: Plan = Plan::Teams { games: Some(2) };
const CHAMPION: Plan = Plan::Champion { guest: None, games: Some(1) };

fn teams(party: &Party) -> [Vec<u32>; 2] {
    party.check();
    let mut session = Session::new(party.room.clone());
    session.receive(ConnectionId(0), Request::read(r#"{"type":"hello","protocol":2}"#), party.now);
    let welcome = session.take_output(party.now).deliveries.pop().unwrap().message;
    let ServerMessage::Welcome(welcome) = welcome else { panic!("no welcome") };
    let FormatView::Teams(view) = welcome.room.format else { panic!("no teams") };
    [view.team, view.rivals].map(|team| team.iter().map(|guest| guest.0).collect())
}

fn vote(party: &mut Party, guest: u32, text: &str) -> Result<(), Refusal> {
    party.tell(guest, Command::Vote { at: party.at_now(), played: text.parse().unwrap() })
}

/// The first of each team votes for its moves.
fn vote_through(party: &mut Party, [x, o]: [u32; 2], moves: &str) {
    for (text, guest) in moves.split(' ').zip([x, o].into_iter().cycle()) {
        let ply = party.at_now().ply;
        vote(party, guest, text).unwrap();
        while party.at_now().ply == ply {
            party.wait(1_000);
        }
    }
}

#[test]
fn teams_take_turns_to_start_and_the_winners_rank_first() {
    let (mut party, _) = Party::playing(5, TEAMS);
    let [team, rivals] = teams(&party);
    assert_eq!((team.len(), rivals.len()), (3, 2));
    assert_eq!(vote(&mut party, rivals[0], "c3"), Err(Refusal::NotYourTurn));
    vote_through(&mut party, [team[0], rivals[0]], "a1 b2 a2 d2 e5 b4 e1 d4");
    party.wait(REST);
    vote_through(&mut party, [rivals[1], team[0]], X_WINS);
    party.wait(REST);
    assert_eq!(party.phase(), Phase::Over);
    assert_eq!(party.look().room.party.score.unwrap().wins, [0, 2]);
    let mut winners = [party.standings()[0], party.standings()[1]];
    winners.sort_by_key(|&(guest, ..)| guest != rivals[0]);
    assert_eq!(winners, [(rivals[0], 1, 2), (rivals[1], 1, 2)]);
    assert_eq!(party.standings()[2], (team[0], 3, 0));

    let last = &party.disk.history[1].players;
    assert_eq!([&last.x.name, &last.o.name], ["Team Guac", "Team Salsa"]);
    for attendee in party.room.summary().unwrap().guests {
        let side = if rivals.contains(&attendee.guest.0) { &last.x } else { &last.o };
        assert_eq!(attendee.plays_as, side.guest);
    }
}

#[test]
fn nobody_but_a_team_is_sent_anything_that_depends_on_its_votes() {
    for plan in [TEAMS, CHAMPION] {
        let (party, _) = Party::playing(5, plan);
        let [team, _] = teams(&party);
        let [one, other] = ["c3", "a1"].map(|text| {
            let mut party = party.clone();
            vote(&mut party, team[0], text).unwrap();
            party.open(None);
            party
        });
        for (id, client) in &one.clients {
            let is_member = client.you.guest.is_some_and(|guest| team.contains(&guest.0));
            assert_eq!(*client == other.clients[id], !is_member);
            assert_eq!(client.you.votes.len(), usize::from(is_member));
            assert_eq!(client.tables[0].poll.as_ref().map(|poll| poll.cast), Some(1));
        }
    }
}

#[test]
fn nobody_changes_teams_by_leaving_or_sitting_out() {
    let (mut party, _) = Party::playing(4, TEAMS);
    let [team, rivals] = teams(&party);
    let (spy, phone) = (GuestId(rivals[0]), party.phone(rivals[0]));
    party.tell(team[1], Command::Leave).unwrap();
    vote(&mut party, team[0], "c3").unwrap();
    party.send(phone, Command::SetWatching { guest: spy, watching: true }).unwrap();
    assert_eq!(party.you(phone).votes, []);
    party.send(phone, Command::Leave).unwrap();
    party.send(phone, join("Somebody else")).unwrap();
    assert_eq!((teams(&party), &party.you(phone).votes), ([vec![team[0]], rivals], &vec![]));
}

#[test]
fn latecomers_join_the_smaller_team_and_an_empty_team_is_refilled() {
    let (mut party, host) = Party::playing(3, TEAMS);
    party.join(4, "Late");
    let [team, rivals] = teams(&party);
    assert_eq!((team[1], rivals.len()), (4, 2));
    let mut put = |guest, seat| party.send(host, Command::SetTeam { guest: GuestId(guest), seat });
    put(4, Seat::Rivals).unwrap();
    assert_eq!(put(team[0], Seat::Rivals), Err(Refusal::TooFewGuests { least: 1 }));
    assert_eq!(put(4, Seat::Guest(GuestId(1))), Err(Refusal::WrongFormat));
    party.tell(team[0], Command::Leave).unwrap();
    assert_eq!(teams(&party), [vec![4], rivals]);
}

#[test]
fn a_team_whose_phones_have_all_gone_home_is_lent_a_voter_for_the_next_game() {
    let (mut party, _) = Party::playing(4, TEAMS);
    let [team, rivals] = teams(&party);
    rivals.iter().for_each(|&guest| party.close(party.phone(guest)));
    assert_eq!(teams(&party), [team.clone(), rivals.clone()]);
    party.wait(300_000 + REST);
    assert_eq!(teams(&party), [vec![team[0]], vec![rivals[0], rivals[1], team[1]]]);
}

#[test]
fn protocol_1_sees_only_a_format_and_tie_breaks_that_its_first_clients_know() {
    let (party, _) = Party::playing(4, TEAMS);
    let Client { room, tables, .. } = party.check();
    let FormatView::Crowd(view) = room.format else { panic!("{:?}", room.format) };
    assert_eq!((view.crowd, view.bot, view.games), (tables[0].players.x, tables[0].players.o, 2));
    assert!(room.party.tie_breaks.is_empty() && room.party.standings[0].tie_breaks.is_empty());
}

#[test]
fn a_stand_in_can_neither_end_a_match_nor_change_its_terms() {
    let (mut party, host) = Party::playing(4, TEAMS);
    party.close(host);
    party.wait(15_000);
    let move_guest = Command::SetTeam { guest: GuestId(2), seat: Seat::Team };
    for command in [Command::End { party: 2 }, move_guest, Command::SetEvenOut { even_out: true }] {
        assert_eq!(party.tell(1, command), Err(Refusal::StandingIn));
    }
}

#[test]
fn a_game_counts_for_whoever_was_on_the_team_at_its_end() {
    let (mut party, host) = Party::playing(4, TEAMS);
    let [team, rivals] = teams(&party);
    vote_through(&mut party, [team[0], rivals[0]], X_WINS);
    party.send(host, Command::SetTeam { guest: GuestId(team[0]), seat: Seat::Rivals }).unwrap();
    party.join(5, "Late");
    party.send(host, Command::End { party: 2 }).unwrap();
    let (standings, guests) =
        (party.check().room.party.standings, party.room.summary().unwrap().guests);
    let line = |guest: u32| {
        let standing = standings.iter().find(|it| it.guest.0 == guest).unwrap();
        let attendee = guests.iter().find(|it| it.guest.0 == guest).unwrap();
        (standing.points, standing.wins, standing.losses, attendee.plays_as.0)
    };
    let expected = [(1, 1, 0, team[0]), (1, 1, 0, 0), (0, 0, 1, u32::MAX - 1), (0, 0, 0, 5)];
    assert_eq!([team[0], team[1], rivals[0], 5].map(line), expected);
}

#[test]
fn a_vote_does_not_go_along_to_the_other_team() {
    let (mut party, host) = Party::playing(6, TEAMS);
    let [team, _] = teams(&party);
    vote(&mut party, team[0], "c3").unwrap();
    party.send(host, Command::SetTeam { guest: GuestId(team[0]), seat: Seat::Rivals }).unwrap();
    assert_eq!(party.table().poll.map(|poll| (poll.cast, poll.voters)), Some((0, 2)));
}

#[test]
fn the_two_best_of_the_last_party_are_on_different_teams() {
    let (mut party, host) = Party::playing(4, Plan::Knockout);
    (0..2).for_each(|_| party.play_round(u32::max));
    let [first, second] = [0, 1].map(|place| party.standings()[place].0);
    party.start(host, TEAMS).unwrap();
    assert_eq!(teams(&party).map(|team| team[0]), [first, second]);
}

#[test]
fn the_last_partys_winner_plays_the_room_and_can_top_the_podium() {
    let (mut party, host) = Party::playing(4, Plan::Knockout);
    (0..2).for_each(|_| party.play_round(u32::max));
    let offered = party.look().room.party.formats.pop().unwrap().plan;
    assert_eq!(offered, Plan::Champion { guest: Some(GuestId(4)), games: None });
    party.start(host, CHAMPION).unwrap();
    assert_eq!(teams(&party), [vec![1, 2, 3], vec![]]);
    assert_eq!(vote(&mut party, 4, "c3"), Err(Refusal::NotYourTurn));
    for (theirs, own) in [("a1", "b2"), ("a2", "d2"), ("e5", "b4"), ("e1", "d4")] {
        vote_through(&mut party, [1, 1], theirs);
        party.tell(4, Command::Offer { at: party.at_now(), kind: OfferKind::Draw }).unwrap();
        assert_eq!((party.table().offer, party.table().clock), (None, None));
        party.tell(4, play(party.at_now(), own)).unwrap();
    }
    party.wait(REST);
    assert_eq!((party.phase(), party.standings()[0]), (Phase::Over, (4, 1, 1)));
}

#[test]
fn a_champion_needs_something_to_play_on_and_ends_the_party_by_leaving() {
    let (mut party, host) = Party::of(3);
    party.send(host, add(&["Gran"])).unwrap();
    let against = |guest| Plan::Champion { guest: Some(GuestId(guest)), games: None };
    assert_eq!(party.start(host, against(4)), Err(Refusal::NoSuchGuest));
    party.start(host, against(2)).unwrap();
    party.tell(2, Command::Leave).unwrap();
    party.wait(REST);
    assert_eq!(party.phase(), Phase::Over);
    assert_eq!(party.look().room.party.score.unwrap().wins, [1, 0]);
}

#[test]
fn the_summary_has_whoever_played_or_picked_but_not_the_removed() {
    let (mut party, host) = Party::playing(4, Plan::RoundRobin);
    let picker = party.open(Some(5));
    party.send(picker, Command::Join { name: "Eli".into(), watching: true }).unwrap();
    let idler = party.open(Some(6));
    party.send(idler, Command::Join { name: "Gus".into(), watching: true }).unwrap();
    let [winner, loser] = party.seats()[0];
    party
        .send(picker, Command::Pick { game: party.at_now().game, side: tostadas_rules::Side::X })
        .unwrap();
    party.win(winner);
    assert_eq!(party.room.summary(), None);
    party.send(host, Command::Remove { guest: GuestId(loser) }).unwrap();
    party.send(host, Command::End { party: 2 }).unwrap();
    let guests = party.room.summary().unwrap().guests;
    let lines =
        guests.iter().map(|it| (it.guest.0, it.rank == Some(1), it.right_picks, it.rank.is_some()));
    let expected = (1..=5).filter(|&it| it != loser);
    let expected = expected.map(|it| (it, it == winner, u32::from(it == 5), it < 5));
    assert_eq!(Vec::from_iter(lines), Vec::from_iter(expected));
}
