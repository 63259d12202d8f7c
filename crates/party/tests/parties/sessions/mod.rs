//! Rooms run through their session, as JSON in and out.

mod driver;
mod mirrored;
mod whole_party;

use driver::Driver;
use tostadas_party::*;

use crate::support::{join, play};

const PING: &str = r#"{"type":"ping"}"#;
const JOIN: &str = r#"{"type":"command","id":7,"command":{"type":"join","name":"Ana"}}"#;

#[test]
fn a_stranger_may_ping_but_must_say_hello_before_anything_else() {
    let mut driver = Driver::new();
    for (text, receipt, reply) in [
        (PING, Receipt::Done, "9 pong"),
        (JOIN, Receipt::Dismissed(Farewell::BadMessage), "9 bye"),
        ("hi", Receipt::Dismissed(Farewell::BadMessage), "9 bye"),
        (
            r#"{"type":"hello","protocol":1,"token":7}"#,
            Receipt::Dismissed(Farewell::BadMessage),
            "9 bye",
        ),
        (
            r#"{"type":"hello","protocol":99}"#,
            Receipt::Dismissed(Farewell::UnsupportedProtocol),
            "9 bye",
        ),
        (
            r#"{"type":"hello","protocol":99,"token":7}"#,
            Receipt::Dismissed(Farewell::UnsupportedProtocol),
            "9 bye",
        ),
    ] {
        assert_eq!(driver.say(ConnectionId(9), text), receipt, "{text}");
        assert_eq!(driver.flush(), [reply]);
        assert_eq!(driver.session.room().connections().count(), 0);
    }
}

#[test]
fn an_answer_follows_the_welcome_and_what_its_command_caused() {
    let mut driver = Driver::new();
    let ana = driver.hello(1);
    assert_eq!(driver.say(ana, JOIN), Receipt::Done);
    assert_eq!(driver.say(ana, JOIN), Receipt::Refused(Refusal::AlreadyJoined));
    assert_eq!(driver.flush(), ["1 welcome", "1 update", "1 you", "1 answer", "1 answer"]);
}

#[test]
fn a_command_that_is_unknown_or_too_fast_is_refused_and_nonsense_ends_the_connection() {
    let mut driver = Driver::new();
    let ana = driver.hello(1);
    let unknown = r#"{"type":"command","id":7,"command":{"type":"dance"}}"#;
    assert_eq!(driver.say(ana, unknown), Receipt::Refused(Refusal::BadCommand));
    let hasty = driver.session.receive(ana, Request::read(JOIN).too_fast(true), 0);
    assert_eq!(hasty, Receipt::Refused(Refusal::TooFast));
    assert_eq!(driver.session.room().info().guests, 0);

    let again = r#"{"type":"hello","protocol":1}"#;
    assert_eq!(driver.say(ana, again), Receipt::Dismissed(Farewell::BadMessage));
    assert_eq!(driver.flush(), ["1 welcome", "1 answer", "1 answer", "1 bye"]);
    assert_eq!(driver.session.room().connections().count(), 0);
}

#[test]
fn a_commands_id_can_be_any_number() {
    let mut driver = Driver::new();
    let ana = driver.hello(1);
    let ids = ["0", "4294967296", "1798372800000", "-1", "1.5", "0.9856906946328695", "1e+21"];
    for (number, id) in ids.into_iter().enumerate() {
        driver.say(ana, &JOIN.replace('7', id));
        let answer = driver.session.take_output(0).deliveries.pop().unwrap().message;
        let refusal = if number == 0 { "null" } else { r#"{"code":"already_joined"}"# };
        let expected = format!(r#"{{"type":"answer","id":{id},"refusal":{refusal}}}"#);
        assert_eq!(serde_json::to_string(&answer).unwrap(), expected);
    }
}

#[test]
fn guests_who_come_back_together_are_announced_once_and_before_their_pongs() {
    let mut driver = Driver::new();
    for number in 1..=4 {
        let phone = driver.hello(number);
        driver.send(phone, join("Guest"));
    }
    driver.restart();
    driver.hello(1);
    driver.flush();
    for phone in [2, 3, 4].map(|number| driver.hello(number)) {
        driver.say(phone, PING);
    }
    assert_eq!(
        driver.flush(),
        ["5 update", "6 welcome", "7 welcome", "8 welcome", "6 pong", "7 pong", "8 pong"]
    );
}

#[test]
fn changes_that_come_together_are_stored_and_announced_once() {
    let mut driver = Driver::new();
    let [ana, _] = [1, 2].map(|number| driver.hello(number));
    driver.send(ana, join("Ana"));
    for name in ["Anna", "Anne", "Annie"] {
        driver.say(ana, &JOIN.replace("join", "rename").replace("Ana", name));
    }
    assert_eq!(driver.session.clone().take_output(0).writes.len(), 1);
    assert_eq!(driver.flush(), ["1 update", "2 update", "1 answer", "1 answer", "1 answer"]);
    assert_eq!(driver.shown().room.guests[0].name, "Annie");
}

#[test]
fn a_phone_that_is_behind_gets_one_update_and_then_its_answers() {
    let mut driver = Driver::new();
    let [ana, ben] = [1, 2].map(|number| driver.hello(number));
    driver.send(ana, join("Ana"));
    driver.session.set_behind(ben, true);
    driver.say(ben, JOIN);
    assert_eq!(driver.flush(), ["1 update"]);
    driver.send(ana, play(driver.shown().tables[0].at, "c3"));
    driver.session.set_behind(ben, false);
    assert_eq!(driver.flush(), ["2 update", "2 you", "2 answer"]);
    assert_eq!(driver.phones[&ben].tables, driver.phones[&ana].tables);
}

#[test]
fn a_phone_that_was_behind_gets_only_what_it_has_missed() {
    let (mut driver, ana, at) = against_a_bot();
    [true, false].into_iter().for_each(|is_behind| driver.session.set_behind(ana, is_behind));
    assert_eq!(driver.flush(), [""; 0]);

    driver.session.set_behind(ana, true);
    driver.session.bot_chose(at, "b2".parse().unwrap(), 0);
    driver.wait(1);
    driver.session.set_behind(ana, false);
    let missed = driver.session.take_output(1).deliveries.remove(0).message;
    let ServerMessage::Update(missed) = missed else { panic!("{missed:?}") };
    assert_eq!((missed.room.is_some(), missed.tables[0].at.ply), (false, 2));
}

#[test]
fn a_tab_gets_its_answer_before_it_is_replaced() {
    let mut driver = Driver::new();
    let tabs = [1; 4].map(|number| driver.hello(number));
    driver.flush();
    driver.say(tabs[0], JOIN);
    driver.hello(1);
    let to_first = driver.flush().into_iter().filter(|it| it.starts_with("1 "));
    assert_eq!(Vec::from_iter(to_first), ["1 update", "1 you", "1 answer", "1 bye"]);
}

#[test]
fn a_games_end_is_announced_even_if_its_table_goes_at_once() {
    let (mut driver, ana, at) = against_a_bot();
    for command in [Command::Resign { at }, Command::End { party: 1 }] {
        driver.session.receive(ana, ClientMessage::Command { id: 1, command }.into(), 0);
    }
    let first = driver.session.take_output(0).deliveries.remove(0).message;
    assert!(matches!(first, ServerMessage::Update(it) if it.tables[0].ending.is_some()));
}

/// Ana has played c3 against a bot, which has been asked for its answer.
fn against_a_bot() -> (Driver, ConnectionId, At) {
    let mut driver = Driver::new();
    let ana = driver.hello(1);
    driver.send(ana, join("Ana"));
    driver.send(ana, Command::AddGuest { name: "Hot".into(), bot: Some(BotLevel::Hot) });
    driver.send(ana, play(driver.shown().tables[0].at, "c3"));
    let turn = driver.bot_turns.pop().unwrap();
    assert_eq!((turn.level, turn.at.ply), (BotLevel::Hot, 1));
    (driver, ana, turn.at)
}

#[test]
fn a_bot_is_asked_once_and_its_pause_counts_from_the_asking() {
    let (mut driver, ana, at) = against_a_bot();
    driver.wait(300);
    driver.send(ana, Command::Rename { name: "Ann".into() });
    driver.session.bot_chose(at, "b2".parse().unwrap(), 1000);
    driver.wait(699);
    assert_eq!(driver.shown().tables[0].at.ply, 1);
    // An arrival that is not announced yet must not have the bot asked again.
    driver.hello(2);
    driver.wait(1);
    assert_eq!(driver.shown().tables[0].at.ply, 2);
    assert_eq!(driver.disk.games[&at.game].moves.len(), 2);
    assert!(driver.bot_turns.is_empty());
}

#[test]
fn a_bot_whose_move_falls_in_a_pause_is_asked_again_after_it() {
    let (mut driver, ana, at) = against_a_bot();
    driver.session.bot_chose(at, "b2".parse().unwrap(), 1000);
    driver.send(ana, Command::SetPaused { paused: true });
    driver.wait(5000);
    assert_eq!((driver.shown().tables[0].at, driver.bot_turns.len()), (at, 0));
    driver.send(ana, Command::SetPaused { paused: false });
    assert_eq!(driver.bot_turns.iter().map(|turn| turn.at).collect::<Vec<_>>(), [at]);
}

#[test]
fn a_bots_move_in_a_game_that_has_ended_is_dropped() {
    let (mut driver, ana, at) = against_a_bot();
    driver.send(ana, Command::Resign { at });
    driver.session.bot_chose(at, "b2".parse().unwrap(), 0);
    driver.wait(1000);
    assert_eq!(driver.shown().tables[0].at, at);
    assert_eq!(driver.session.next_deadline(), None);
}
