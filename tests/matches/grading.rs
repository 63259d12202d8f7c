//! The score, the rating, the accuracy and the mistakes.

use std::collections::HashSet;

use serde_json::json;
use tostadas_engine::bot::Level;
use tostadas_engine::progress::Appraisal;
use tostadas_rules::{Reader, Side};

use super::*;

#[test]
fn a_bots_rating_is_found_from_either_seat() {
    let (_, summary) = Arena::new().json("hot", "medium", "--games 200");
    for (seat, level) in [("first", Level::Hot), ("second", Level::Medium)] {
        let [low, high] = ["low", "high"].map(|end| summary[seat]["rating"][end].as_u64().unwrap());
        assert!((low..=high).contains(&level.rating().into()) && high - low < 250, "{summary}");
    }
}

#[test]
fn repetition_neither_narrows_the_error_bar_nor_passes_for_skill() {
    let (arena, player) = (Arena::new(), unruly("plain"));
    let report = arena.report(&player, &player, "--games 6");
    // Wilson's interval for two games.
    assert_has(&report, "Score: 50% (9.5% to 90.5%");
    assert_has(&report, "Only 2 of the 6 games count toward the error bar");
    assert_has(&report, "Accuracy: 99.9%");
    assert_has(&report, "Not counting repeated positions, ");
    assert_has(&report, "Rating: none, since that takes a match against a bot.");
}

#[test]
fn every_forfeit_and_every_game_against_a_bot_narrows_the_error_bar() {
    for opponent in ["wasabi", &sample()] {
        let report = Arena::new().report(&format!("{PYTHON} -c pass"), opponent, "--games 20");
        assert_has(&report, "Score: 0% (0% to 16.1%");
        assert!(!report.contains("repeats"), "{report}");
    }
    let (games, summary) = Arena::new().json(&unruly("plain"), "wasabi", "--games 100");
    let distinct = HashSet::<_>::from_iter(games.iter().map(|game| game["moves"].to_string()));
    assert!(distinct.len() < 100);
    assert_eq!(summary["samples"], 100);
}

#[test]
fn winning_or_losing_every_game_gives_only_a_bound() {
    let report = Arena::new().report("wasabi", "mild", "--games 10");
    assert_has(&report, "Score: 100% (72.2% to 100%");
    assert_has(&report, "wasabi Rating: at least 910.");
    assert_has(&report, "mild Rating: at most 2040.");
}

#[test]
fn accuracy_is_the_progress_pages_and_the_mistakes_are_the_reviews() {
    let arena = Arena::new();
    let (_, summary) = arena.json(&sample(), "habanero", "--games 6 --records games.txt");
    let (mut choices, mut slips) = (0, 0);
    let records = arena.read("games.txt");
    for (record, side) in Reader::new(records.as_bytes()).zip(Side::ALL.into_iter().cycle()) {
        let appraisal = Appraisal::of(record.unwrap().game(), side);
        choices += appraisal.choices;
        slips += appraisal.slips.len();
    }
    let graded = &summary["first"];
    assert_eq!([&graded["choices"], &graded["kept"]], [choices, choices - slips]);

    let (reviews, mistakes) = (arena.reviews("games.txt"), graded["mistakes"].as_array().unwrap());
    let report = arena.report(&sample(), "habanero", "--games 6");
    let foresights = mistakes.iter().map(|mistake| {
        let [game, number] = ["game", "number"].map(|it| mistake[it].as_u64().unwrap() as usize);
        let judged = &reviews[game - 1]["moves"][2 * number - 1 - game % 2];
        assert_eq!([&judged["move"], &judged["mistake"]], [&mistake["move"], &json!(true)]);
        assert_has(&report, mistake["reasons"][0].as_str().unwrap());
        judged["why"]["foresight"].as_u64().unwrap()
    });
    let foresights: Vec<_> = foresights.collect();
    assert!(foresights.len() == 3 && foresights.is_sorted(), "{foresights:?}");
}

#[test]
fn moves_in_a_lost_game_earn_no_accuracy() {
    let report = Arena::new().report("wasabi", &sample(), "--games 1");
    assert_has(&report, "Accuracy: none");
}

#[test]
fn the_sample_beats_mild() {
    let (_, summary) = Arena::new().json(&sample(), "mild", "--games 40");
    assert!(summary["score"]["low"].as_f64().unwrap() > 0.5, "{summary}");
}
