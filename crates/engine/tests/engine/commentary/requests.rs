//! The request as a client sends it.

use serde_json::{Value, json};
use tostadas_engine::{Error, ErrorCode, respond_json};

/// O overlooks the corners of the board.
const CORNERS: [&str; 7] = ["a1", "b2", "a5", "c2", "e5", "c4", "e1"];

fn ask(spec: &Value) -> Result<Value, Error> {
    let answer = respond_json(&json!({ "commentary": spec }).to_string())?;
    Ok(serde_json::from_str::<Value>(&answer).unwrap()["commentary"].take())
}

fn win(winner: &str, termination: &str) -> Value {
    json!({ "outcome": { "result": "win", "winner": winner }, "termination": termination })
}

#[test]
fn a_result_gets_the_news_of_the_evening_and_then_that_of_the_game() {
    let form = json!({
        "x": { "wins": 0, "losses": 3, "streak": 0 },
        "o": { "wins": 4, "losses": 0, "streak": 4 },
    });
    let told = ask(&json!({ "game": { "rules": "", "moves": CORNERS }, "form": form })).unwrap();
    let closing = json!([
        { "kind": "streak_ended", "ply": 7, "side": "x", "count": 4 },
        { "kind": "big_square", "ply": 7, "side": "x", "count": 5 },
    ]);
    assert_eq!(told["closing"], closing);
    assert_eq!(told["moods"], json!({ "x": "joy", "o": "wow" }));
    assert_eq!(told["recap"]["turning"], 6);
    assert_eq!(told["recap"]["forces"][6], json!({ "side": "x", "moves": 1 }));
}

#[test]
fn an_ending_that_the_board_contradicts_is_refused() {
    for (moves, ending) in [(&CORNERS[..], win("o", "goal")), (&CORNERS[..6], win("x", "goal"))] {
        let error = ask(&json!({ "game": { "rules": "", "moves": moves }, "ending": ending }));
        assert_eq!(error.unwrap_err().code, ErrorCode::BadRecord);
    }
}

#[test]
fn a_game_without_moves_and_the_largest_form_are_answered() {
    let most = json!({ "wins": u32::MAX, "losses": u32::MAX, "streak": u32::MAX });
    let told = ask(&json!({
        "game": { "rules": "", "moves": [] },
        "ending": win("o", "resignation"),
        "form": { "x": { "wins": u32::MAX, "losses": 0, "streak": 0 }, "o": most },
    }));
    assert_eq!(told.unwrap()["closing"][0]["kind"], "upset");
}
