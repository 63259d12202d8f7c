//! What the view tells each guest to do, and who it says is playing.

use tostadas_party::*;
use tostadas_rules::BySide;

use crate::support::*;

const CROWD: Plan = Plan::Crowd { level: BotLevel::Hot, games: Some(2) };

fn now(party: &Party, guest: u32) -> Option<Activity> {
    party.check().room.guests.iter().find(|it| it.id.0 == guest).unwrap().now
}

fn table_wins(party: &Party) -> Vec<Option<u32>> {
    party.look().room.guests.iter().map(|guest| guest.table_wins).collect()
}

#[test]
fn a_series_finds_an_opponent_plays_and_asks_for_a_rematch() {
    let (mut party, _) = Party::playing(1, Plan::Series);
    assert_eq!(now(&party, 1), Some(Activity::NeedOpponent));
    let view = party.look().room.party;
    assert_eq!(
        (view.paced, view.one_table, view.players_needed, view.score),
        (false, true, 1, None)
    );

    party.join(2, "Ben");
    party.join(3, "Cleo");
    assert_eq!(now(&party, 2), Some(Activity::Play { table: TableId(1) }));
    assert_eq!(now(&party, 3), Some(Activity::WaitForSeat));
    assert_eq!((party.table().seats, table_wins(&party)), (None, vec![None; 3]));

    party.play(X_WINS);
    party.tell(2, Command::Rematch { game: party.at_now().game }).unwrap();
    let (ana, ben) = (GuestId(1), GuestId(2));
    assert_eq!(
        now(&party, 1),
        Some(Activity::Rematch { opponent: ben, starter: ben, asked: false })
    );
    assert_eq!(
        now(&party, 2),
        Some(Activity::Rematch { opponent: ana, starter: ben, asked: true })
    );
    let score = party.look().room.party.score.unwrap();
    assert_eq!((score.seats, score.wins, score.games), ([ana.into(), ben.into()], [1, 0], None));
    assert_eq!(table_wins(&party), [Some(1), Some(0), None]);
}

#[test]
fn winner_stays_on_gives_each_guest_their_place() {
    let (mut party, host) = Party::of(3);
    assert_eq!(now(&party, 3), Some(Activity::InLine { place: 1 }));
    party.win(1);
    assert_eq!(now(&party, 1), Some(Activity::StayOn));
    assert_eq!(now(&party, 2), Some(Activity::InLine { place: 2 }));
    assert_eq!(table_wins(&party), [Some(1), None, None]);

    party.send(host, Command::SetPaused { paused: true }).unwrap();
    party.join(4, "Dev");
    party.join(5, "Eve");
    assert_eq!(now(&party, 4), Some(Activity::InLine { place: 3 }));
    assert_eq!(now(&party, 5), Some(Activity::InLine { place: 4 }));
    party.tell(5, Command::Leave).unwrap();
    party.tell(4, Command::Leave).unwrap();
    assert_eq!(now(&party, 4), None);
    party.send(host, Command::SetPaused { paused: false }).unwrap();

    party.wait(REST);
    party.tell(1, Command::Ready { game: party.at_now().game }).unwrap();
    party.wait(30_000);
    assert_eq!(now(&party, 3), Some(Activity::Away));
}

#[test]
fn a_round_robin_names_the_next_opponent_until_there_is_none() {
    let (mut party, _) = Party::playing(3, Plan::RoundRobin);
    let [x, o] = party.seats()[0];
    let idle = 6 - x - o;
    assert_eq!(now(&party, idle), Some(Activity::Bye));
    party.win(x);
    assert_eq!(now(&party, x), Some(Activity::WaitFor { opponent: GuestId(idle) }));
    party.wait(REST);
    party.play_round(u32::min);
    party.win(idle);
    assert_eq!(now(&party, idle), Some(Activity::Done));
    party.wait(REST);
    assert_eq!((party.phase(), now(&party, idle)), (Phase::Over, None));
}

#[test]
fn latecomers_and_losers_learn_where_they_stand() {
    let (mut party, _) = Party::playing(4, Plan::Knockout);
    let [x, o] = party.seats()[0];
    party.win(x);
    party.join(5, "Eve");
    let all = [x, o, 5].map(|guest| now(&party, guest).unwrap());
    assert_eq!(all, [Activity::WaitForRound, Activity::Out, Activity::TooLate]);

    let (mut party, _) = Party::playing(4, Plan::Swiss { rounds: None });
    party.join(5, "Eve");
    assert_eq!(now(&party, 5), Some(Activity::JoinNextRound));
}

#[test]
fn the_rules_as_chosen_lack_what_a_tournament_added() {
    let (mut party, host) = Party::playing(2, Plan::Knockout);
    let room = party.look().room;
    assert_eq!((room.settings.rules.no_center, room.chosen_rules.no_center), (true, false));
    party.start(host, Plan::Series).unwrap();
    party.send(host, Command::SetRules { rules: room.settings.rules }).unwrap();
    party.start(host, Plan::Knockout).unwrap();
    assert_eq!(party.look().room.chosen_rules, room.settings.rules);
}

#[test]
fn the_team_and_its_bot_have_seats_and_keep_their_ids_in_protocol_1() {
    let (mut party, host) = Party::playing(2, CROWD);
    party.tell(2, Command::SetWatching { guest: GuestId(2), watching: true }).unwrap();
    assert_eq!([now(&party, 1), now(&party, 2)], [Some(Activity::Vote), Some(Activity::Watch)]);
    let table = serde_json::to_value(party.table()).unwrap();
    assert_eq!(table["seats"].to_string(), r#"{"o":{"bot":"hot"},"x":"team"}"#);
    assert_eq!(table["players"].to_string(), r#"{"o":4294967295,"x":0}"#);
    assert!(!party.disk.state.contains("4294967295"));

    party.tell(1, Command::Vote { at: party.at_now(), played: "c3".parse().unwrap() }).unwrap();
    party.wait(1_000);
    party.send(host, Command::End { party: 2 }).unwrap();
    let BySide { x, o } = &party.disk.history[0].players;
    assert_eq!(
        [(x.guest.0, &*x.name), (o.guest.0, &*o.name)],
        [(0, "The room"), (u32::MAX, "Hot")]
    );
}
