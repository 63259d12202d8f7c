//! Pasted and uploaded text, through the engine's request.

use serde_json::{Value, json};

fn read(content: Value) -> Vec<Value> {
    read_under("", content)
}

fn read_under(rules: &str, content: Value) -> Vec<Value> {
    let request = json!({"read": {"rules": rules, "content": content}}).to_string();
    let answer = tostadas_engine::respond_json(&request).unwrap();
    serde_json::from_str::<Value>(&answer).unwrap()["read"].as_array().unwrap().clone()
}

fn read_file(name: &str) -> Vec<Value> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/records");
    read(json!(std::fs::read(format!("{folder}/{name}.txt")).unwrap()))
}

#[test]
fn a_file_gives_the_same_game_however_it_was_saved() {
    for name in ["clean", "notepad", "pasted", "typed", "utf16"] {
        let found = read_file(&format!("same-{name}"));
        let moves = json!(["c3", "c2", "b2", "c4", "d4", "d3", "b4", "a5", "c3-d2"]);
        assert_eq!(
            (found.len(), &found[0]["moves"], &found[0]["start"]),
            (1, &moves, &Value::Null)
        );
        assert_eq!(found[0]["full_moves"], 5);
    }
    assert_eq!(read_file("same-from-position")[0]["start"], "o..../.xox./..xo./.xo../..... x");
}

#[test]
fn a_bad_game_is_one_item_among_the_good_ones() {
    let found = read(json!("[X \"Ana\"]\n1. c3 1-0\n1. c3 c3\n1. b2"));
    assert_eq!(found[0]["names"], json!({"x": "Ana", "o": ""}));
    assert_eq!(
        found[1],
        json!({"kind": "fault", "code": "illegal_move", "line": 3, "token": "c3", "reason": "occupied"})
    );
    assert_eq!((&found[2]["kind"], &found[2]["line"]), (&json!("game"), &json!(4)));
}

#[test]
fn a_record_keeps_who_had_which_piece() {
    for (x, o, starter, tags) in
        [("Ana", "Ben", "gold", 0), ("Ana", "Ben", "blue", 1), ("Blue", "Gold", "gold", 1)]
    {
        let (game, names) = (json!({"rules": "", "moves": ["c3"]}), json!({"x": x, "o": o}));
        let request = json!({"write_record": {"game": game, "names": names, "starter": starter}});
        let answer = tostadas_engine::respond_json(&request.to_string()).unwrap();
        assert_eq!(answer.matches("[Starter ").count(), tags, "{answer}");
        let found = read(serde_json::from_str::<Value>(&answer).unwrap()["write_record"].take());
        assert_eq!((&found[0]["names"], &found[0]["starter"]), (&names, &json!(starter)));
    }
}

#[test]
fn a_request_with_no_starter_is_a_plain_write_record() {
    let spec = json!({"game": {"rules": "", "moves": []}, "names": {"x": "", "o": ""}});
    let request = serde_json::from_value(json!({"write_record": spec})).unwrap();
    assert!(matches!(request, tostadas_engine::Request::WriteRecord(_)));
}

#[test]
fn without_a_starter_tag_the_pieces_names_in_any_language_tell_who_started() {
    let blue = ["Blue", "Blau", "Azul", "Bleu", "蓝方"].map(|name| (name, "Hot", "blue"));
    let gold = ["Gold", "Oro", "Or", "Ouro", "金方"].map(|name| ("Hot", name, "blue"));
    for (x, o, starter) in [("Gold", "Blue", "gold")].into_iter().chain(blue).chain(gold) {
        assert_eq!(read(json!(format!("[X \"{x}\"] [O \"{o}\"] c3")))[0]["starter"], starter);
    }
}

#[test]
fn a_game_that_names_no_rules_is_judged_under_those_asked_for() {
    let content = "b2 a1 d2 a2 b4 e5 d4 *\n[Rules \"tostadas\"] b2 a1 d2 a2 b4 e5 d4";
    let found = read_under("classic", json!(content));
    assert_eq!((&found[0]["rules"], &found[0]["outcome"]), (&json!("classic"), &Value::Null));
    assert_eq!(found[1]["outcome"], json!({"result": "win", "winner": "x"}));
}

#[test]
fn a_pasted_link_gives_its_whole_game() {
    let link =
        "gg (https://a.example/#/review?x=Hot&o=Zo%C3%AB&starter=blue&moves=c3.b2&end=0-1.time)";
    let game = json!({
        "kind": "game", "line": 1, "rules": "classic", "start": null, "moves": ["c3", "b2"],
        "full_moves": 1, "names": {"x": "Hot", "o": "Zoë"}, "starter": "blue",
        "outcome": {"result": "win", "winner": "o"}, "termination": "time",
    });
    assert_eq!(read_under("classic", json!(link)), [game]);
}

#[test]
fn a_position_is_told_from_a_record() {
    let position = "o..../.xox./..xo./.xo../..... x";
    let utf16: Vec<u8> = position.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [
        json!(position),
        json!("  “O…./.XOX./..XO./.XO../….. X”\r\n"),
        json!("Can you win this?\n\no....\n.xox.\n..xo.\n.xo..\n.....\nx to move"),
        json!(utf16),
        json!("25/12/25\no4/1xox1/2xo1/1xo2/5 x"),
    ] {
        assert_eq!(read(content), [json!({"kind": "position", "position": position})]);
    }
    for record in ["c3", "1.c3", "-----\n1. c3", "xoxo...\nc3"] {
        assert_eq!(read(json!(record))[0]["moves"], json!(["c3"]), "{record}");
    }
}

#[test]
fn each_fault_has_its_code() {
    for (text, code) in [
        ("", "no_game"),
        ("Dear all", "no_game"),
        ("1. c3 oops", "not_a_move"),
        ("1. c3 f4", "off_board"),
        ("[Rules \"chess\"] c3", "bad_rules"),
        ("[Result \"maybe\"] c3", "bad_tag"),
        ("a1 c3 a5 c2 e5 c4 e1 0-1", "wrong_result"),
        ("c3 {hm", "open_comment"),
        ("...../...../..q../...../..... o", "board_character"),
        ("...../..x../..... o", "board_size"),
        ("o..../.xox./..xo./.xo../.....", "no_turn"),
        ("5/5/2x3/5/5 o", "board_size"),
        ("c3 (hm", "open_comment"),
        ("A0 C2", "row_zero"),
        ("Ana c3\nc2", "title_or_moves"),
        ("3. c3", "missing_moves"),
        ("1 13 18 2 17", "numbers_or_squares"),
        ("5/5/2x2/5/5 o\n1. b2", "stray_position"),
        ("c3 Ana wins", "unknown_player"),
        ("[Rules tilted] [Variant teeko] c3", "tag_conflict"),
        ("#/replay?x=Ana", "cut_link"),
        ("...../...../.xxx./...../..... o", "piece_counts"),
        ("...../...../..x../...../..... x", "wrong_turn"),
        ("xxxx./...../oo.oo/...../..... x", "already_won"),
    ] {
        assert_eq!(read(json!(text))[0]["code"], code, "{text}");
    }
}
