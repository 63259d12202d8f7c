//! What programs are sent, what they may answer, and what is printed and kept.

use serde_json::json;
use tostadas_rules::{Game, Rules};

use super::*;

#[test]
fn a_program_is_started_once_and_gets_the_contracts_line() {
    let arena = Arena::new();
    let (games, summary) = arena.json("wasabi", &unruly("plain"), "--games 3");
    let start = r#"{"game":1,"rules":"tostadas","position":"...../...../..x../...../..... o","you":"o","moves":["c3"],"legal":["a1","b1","#;
    assert!(arena.read("requests").starts_with(start), "{}", arena.read("requests"));
    assert_eq!(arena.read("starts").lines().count(), 1);
    assert!(arena.has("ended"), "it should get to end by itself");
    assert_eq!(games.iter().map(|game| &game["first"]).collect::<Vec<_>>(), ["x", "o", "x"]);
    assert_eq!(["games", "wins", "draws", "losses"].map(|field| &summary[field]), [3, 3, 0, 0]);
}

#[test]
fn under_every_rule_set_the_chooser_is_asked_and_the_sample_plays_legally() {
    for rules in Rules::all() {
        let arena = Arena::new();
        let options = format!("--games 2 --rules {rules}");
        let (games, _) = arena.json(&unruly("plain"), &sample(), &options);
        let mut expected = Vec::new();
        for line in games {
            let mut game = Game::new(rules);
            for play in line["moves"].as_array().unwrap() {
                let position = game.position();
                if json!(position.chooser()) == line["first"] {
                    expected.push(json!({
                        "game": line["game"], "rules": rules, "position": position.setup(),
                        "you": line["first"], "moves": game.moves(),
                        "legal": position.legal_moves().collect::<Vec<_>>(),
                    }));
                }
                game.play(play.as_str().unwrap().parse().unwrap()).unwrap();
            }
            assert!(game.outcome().is_some(), "{rules}: {line}");
        }
        assert_eq!(lines(arena.read("requests").as_bytes()), expected, "{rules}");
    }
}

#[test]
fn the_seed_decides_the_match() {
    let games = |seed| Arena::new().json(&sample(), "hot", &format!("--games 4 --seed {seed}"));
    assert_eq!(games(7), games(7));
    assert_ne!(games(7).0, games(8).0);
}

#[test]
fn untidy_answers_and_leaving_or_talking_between_games_cost_nothing() {
    let games = |habit| Arena::new().json(&unruly(habit), "wasabi", "--games 3").0;
    let plain = games("plain");
    for habit in ["untidy", "one-game", "late-remark"] {
        assert_eq!(games(habit), plain, "{habit}");
    }
}

#[test]
fn output_that_follows_a_games_last_move_does_not_lose_the_next() {
    let games = |habit: &str| Arena::new().json(&unruly(habit), "wasabi", "--games 2").0;
    let plain = games("plain");
    // Wasabi's move ends the game, so the program's last follows all but two.
    let before = plain[0]["moves"].as_array().unwrap().len() - 2;
    assert_eq!(games(&format!("last-word {before}")), plain);
}

#[test]
fn a_first_answer_may_take_longer_than_the_move_time() {
    let (games, _) = Arena::new().json(&unruly("slow-start"), "mild", "--games 1 --move-time 1ms");
    assert_eq!(games[0]["moves"][0], "a1");
}

#[test]
fn programs_that_will_not_end_are_not_given_a_long_move_time_for_it() {
    let (arena, player) = (Arena::new(), unruly("stubborn"));
    arena.run(&player, &player, "--games 1 --move-time 24h");
    assert!(arena.has("hanging"));
}

#[test]
fn a_game_that_nobody_wins_is_drawn_at_the_limit() {
    let arena = Arena::new();
    let (games, summary) = arena.json("wasabi", "wasabi", "--games 1 --rules no-center");
    assert_eq!(games[0]["moves"].as_array().unwrap().len(), Game::PLY_LIMIT);
    assert_eq!([&summary["draws"], &summary["score"]["value"]], [&json!(1), &json!(0.5)]);
}

#[test]
fn records_are_read_by_review_and_never_replace_a_file() {
    let arena = Arena::new();
    let (games, _) = arena.json(&unruly("illegal"), "mild", "--games 3 --records games.txt");
    let reviews = arena.reviews("games.txt");
    assert_eq!(reviews.len(), 3);
    for (review, game) in reviews.iter().zip(&games) {
        let moves = review["moves"].as_array().unwrap().iter().map(|judged| &judged["move"]);
        assert!(moves.eq(game["moves"].as_array().unwrap()));
        assert_eq!(review["winner"], game["winner"]);
    }
    assert_eq!([&reviews[0]["names"]["o"], &reviews[1]["names"]["x"]], ["mild", "mild"]);
    let written = arena.read("games.txt");
    assert_has(&written, "[Forfeit \"played ");

    // Had it tried to start the players first, it would complain of this one.
    let again = arena.command("no-such-player", "hot", "--records games.txt").output();
    assert_has(&words(&again.unwrap().stderr), "games.txt exists already");
    assert_eq!(arena.read("games.txt"), written);
}

#[cfg(unix)]
#[test]
fn only_a_terminal_gets_a_progress_bar() {
    use std::io::Read;

    let (mut pty, pts) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let mut child = pty_process::blocking::Command::new(env!("CARGO_BIN_EXE_tostadas"))
        .args(["match", "mild", "hot", "--games", "3", "--seed", "1"])
        .env("TERM", "xterm")
        .spawn(pts)
        .unwrap();
    let mut shown = Vec::new();
    // On Linux, a terminal's output ends with an error.
    _ = pty.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    let shown = words(&shown);
    // The bar is drawn anew under each game's line, however fast the games are.
    assert_has(&shown, "0/3 games");
    assert!(!shown.contains("0/3 games,"), "it cannot know the time that is left");
    assert_has(&shown, "1/3 games, ");
    assert_has(&shown, "s left");
    assert_eq!(Arena::new().run("mild", "hot", "--games 3").stderr, b"");
}
