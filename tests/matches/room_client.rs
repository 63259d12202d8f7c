//! `samples/room_client.py`, in a real room.

use std::process::{Child, Stdio};

use serde_json::json;
use tostadas_engine::bot::{self, Level};
use tostadas_rules::Game;

use super::support::Server;
use super::support::phone::Phone;
use super::*;

struct Client(Child);

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn client(arguments: &[&str]) -> Command {
    let import = Command::new(PYTHON).args(["-c", "import websockets"]).output().unwrap();
    assert!(import.status.success(), "run: {PYTHON} -m pip install -r samples/requirements.txt");
    let mut command = Command::new(PYTHON);
    command.args(["-B", &format!("{ROOT}/samples/room_client.py")]).args(arguments);
    command.env("no_proxy", "*").stdin(Stdio::null());
    command
}

/// A host who only watches, once the sample has joined.
fn host_with_sample(server: &Server, link: impl Fn(&str) -> String) -> (Phone, Client) {
    let (code, key) = server.create_room();
    let mut host = Phone::open(server, &code, "Ana", Some(&key));
    let client = Client(client(&[&link(&code), "--server", &server.url]).spawn().unwrap());
    host.until(|host| host.room["guests"][0]["name"] == "Python");
    (host, client)
}

#[test]
fn it_joins_by_link_or_code_and_plays_a_game_and_a_rematch() {
    // Ana answers faster than any person.
    let server = Server::start_with("--max-message-rate 1000");
    for before_code in [format!("{}/r/", server.url), format!("{}/#/room/", server.url), "".into()]
    {
        let (mut ana, _client) = host_with_sample(&server, |code| format!("{before_code}{code}"));
        ana.must(json!({ "type": "join", "name": "Ana" }));
        for game in 1..=2 {
            ana.until(|ana| ana.table["at"]["game"] == game);
            play_out(&mut ana);
            assert_eq!(ana.table["ending"]["termination"], "goal", "{:?}", ana.moves());
            ana.must(json!({ "type": "rematch", "game": game }));
        }
    }
}

#[test]
fn it_answers_a_tournaments_call_and_votes_in_a_team() {
    let server = Server::start();
    for plan in [json!({ "kind": "knockout" }), json!({ "kind": "crowd", "level": "mild" })] {
        let (mut host, _client) = host_with_sample(&server, str::to_owned);
        if plan["kind"] == "knockout" {
            host.must(json!({ "type": "add_guest", "name": "Mild", "bot": "mild" }));
        }
        host.must(json!({ "type": "start", "party": host.room["party"]["number"], "plan": plan }));
        host.until(|host| host.table["plies"].as_array().is_some_and(|plies| plies.len() >= 3));
        assert_eq!(host.table["forfeit"], Value::Null);
    }
}

#[test]
fn it_says_why_it_cannot_join() {
    let server = Server::start();
    let output = client(&["bcd fh", "--server", &server.url]).output().unwrap();
    assert!(!output.status.success());
    assert_has(&words(&output.stderr), "no_such_room");
}

/// Plays a game to its end as Wasabi would.
fn play_out(phone: &mut Phone) {
    let own = if phone.table["players"]["x"] == phone.you["guest"] { "x" } else { "o" };
    // The winning move comes a message before the ending.
    let is_to_move = |view: &Value| view["chooser"] == own && view["outcome"].is_null();
    loop {
        phone.until(|it| !it.table["ending"].is_null() || is_to_move(&it.table["view"]));
        if !phone.table["ending"].is_null() {
            return;
        }
        let mut game = Game::new(Default::default());
        phone.moves().iter().for_each(|play| game.play(play.parse().unwrap()).unwrap());
        let choice = bot::choose(&game, Level::Wasabi, 1).unwrap();
        assert_eq!(phone.play(&choice.play.to_string()), "ok");
    }
}
