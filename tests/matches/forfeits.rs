//! Programs that misbehave. `Arena::run` checks that none of them leaves a process behind.

use super::*;

/// Has a program with stubborn descendants misbehave in the second of three games.
fn forfeits_one_game(habit: &str, options: &str, kind: &str, reason: &str) -> Value {
    let arena = Arena::new();
    let options = format!("--games 3 --records games.txt {options}");
    let (games, summary) = arena.json(&unruly(&format!("{habit} family")), "wasabi", &options);
    let kinds: Vec<_> = games.iter().map(|game| game["forfeit"]["kind"].as_str()).collect();
    assert_eq!(kinds, [None, Some(kind), None], "{habit}: {games:?}");
    assert_has(games[1]["forfeit"]["reason"].as_str().unwrap(), reason);
    assert_eq!(arena.read("starts").lines().count(), 2, "{habit}");
    assert_eq!(arena.reviews("games.txt")[1]["winner"], "x");
    let forfeits = &summary["first"]["forfeits"][0];
    assert_eq!([&summary["losses"], &forfeits["count"], &forfeits["game"]], [3, 1, 2]);
    forfeits.clone()
}

#[test]
fn a_bad_answer_loses_that_game() {
    forfeits_one_game("illegal", "", "illegal", "but that square is occupied");
    let quoted = "answered \"\u{fffd}]0;title\u{fffd}thinking\", which is not a move";
    forfeits_one_game("chatty", "", "unreadable", quoted);
}

#[test]
fn a_flood_loses_that_game() {
    for habit in ["extra-line", "endless-lines"] {
        forfeits_one_game(habit, "", "flood", "unasked");
    }
    for habit in ["endless-line", "endless-blanks"] {
        forfeits_one_game(habit, "", "flood", "4096 bytes");
    }
}

#[test]
fn a_crash_loses_that_game_and_shows_its_last_words() {
    let forfeit = forfeits_one_game("crash", "", "crash", "ended without answering (exit ");
    assert_eq!(forfeit["stderr"].as_array().unwrap().last().unwrap(), "ValueError: out of ideas");
    let report = Arena::new().report(&unruly("close"), "mild", "--games 2");
    assert_has(&report, "Forfeits: 1, which count as losses. Game 2: it closed its output.");
}

#[test]
fn silence_loses_that_game() {
    forfeits_one_game("hang", "--move-time 3s", "timeout", "did not answer within 3s");
    forfeits_one_game("no-newline", "--move-time 3s", "timeout", "but no newline");
}

#[test]
fn forgetting_to_flush_gets_a_hint_and_less_patience_the_next_time() {
    let report = Arena::new().report(&unruly("unflushed"), "mild", "--games 2 --move-time 100ms");
    assert_has(&report, "within 10s 100ms. Does it flush its output?");
    assert_has(&report, "within 2s 100ms.");
    assert_has(&report, "Forfeits: 2, which count as losses. Game 1, and 1 more like it:");
}

#[test]
fn a_program_that_never_reads_loses() {
    let (_, summary) =
        Arena::new().json(&unruly("deaf family"), "mild", "--games 1 --move-time 1ms");
    assert_eq!(summary["first"]["forfeits"][0]["kind"], "timeout");
}

#[test]
fn standard_error_is_shown_but_cannot_block_flood_or_command_the_terminal() {
    let output = Arena::new().run(&unruly("noisy"), "mild", "--games 4");
    assert!(!words(&output.stdout).contains("forfeit"), "{output:?}");
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_has(&stderr, "noisy] red ");
    assert_eq!(stderr.lines().count(), 51);
    assert!(!stderr.contains(|c: char| c.is_control() && c != '\n'), "{stderr:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn descendants_that_leave_the_session_are_ended_too() {
    let (games, _) = Arena::new().json(&unruly("illegal daemons"), "mild", "--games 3");
    assert_eq!(games[1]["forfeit"]["kind"], "illegal");
}
