use serde_json::{Value, json};
use tostadas_engine::bot::Level;
use tostadas_engine::progress::{Encounter, Opponent, Rating, Score};
use tostadas_engine::respond_json;
use tostadas_rules::Side;

fn against(level: Level, score: Score) -> Encounter {
    Encounter { opponent: Opponent::Bot { level }, side: None, score, day: 0 }
}

fn after(results: impl IntoIterator<Item = Encounter>) -> Rating {
    results.into_iter().fold(Rating::NEWCOMER, |rating, result| rating.after(&result))
}

fn even_with_hot(games: usize) -> Rating {
    let scores = [Score::Win, Score::Loss].into_iter().cycle().take(games);
    after(scores.map(|score| against(Level::Hot, score)))
}

fn rate(from: &Value, results: &[Value]) -> Vec<Value> {
    let request = json!({"rate": {"from": from, "results": results}}).to_string();
    let answer: Value = serde_json::from_str(&respond_json(&request).unwrap()).unwrap();
    answer["rate"]["ratings"].as_array().unwrap().clone()
}

/// By Glickman's formulas, with g = 0.988 and an expected score of one half.
#[test]
fn a_newcomers_even_game_moves_the_rating_by_175() {
    let even = |score| Encounter {
        opponent: Opponent::Peer { strength: None },
        ..against(Level::Hot, score)
    };
    let values = [Score::Win, Score::Draw, Score::Loss].map(|score| after([even(score)]).value);
    assert_eq!(values, [1175, 1000, 825]);
}

#[test]
fn splitting_games_with_a_bot_settles_at_its_rating() {
    assert!(!even_with_hot(2).settled && even_with_hot(8).settled);
    let Rating { value, peer, .. } = even_with_hot(200);
    assert!(
        value.abs_diff(Level::Hot.rating()) < 15 && value.abs_diff(peer) < 60,
        "{value} {peer}"
    );
}

#[test]
fn a_win_is_worth_more_against_a_hotter_bot_as_the_second_player_or_after_months_away() {
    let (known, win) = (even_with_hot(50), against(Level::Hot, Score::Win));
    let value = |result| known.after(&result).value;
    assert!(Level::ALL.map(|level| value(against(level, Score::Win))).is_sorted());
    assert!(value(Encounter { side: Some(Side::X), ..win }) < value(win));
    assert!(value(Encounter { side: Some(Side::O), ..win }) > value(win));
    assert!(value(Encounter { day: 180, ..win }) > value(win) + 20);
    assert_eq!(value(Encounter { day: -180, ..win }), value(win));
}

#[test]
fn padron_plays_above_the_rating_after_wins_against_itself_and_not_after_wins_against_mild() {
    let over_mild = against(Level::Mild, Score::Win);
    let over_padron = Encounter { opponent: Opponent::Peer { strength: None }, ..over_mild };
    let [easy, even] = [over_mild, over_padron].map(|win| after([win; 3]));
    assert_eq!(easy.peer, easy.value);
    assert!(even.peer > even.value + 300, "{even:?}");
}

#[test]
fn rating_in_one_request_or_in_many_gives_the_same() {
    let result = |day: usize| {
        let score = ["win", "loss", "win", "draw"][day % 4];
        json!({"opponent": {"kind": "bot", "level": Level::ALL[day % 5]}, "score": score, "day": 2 * day})
    };
    let results: Vec<Value> = (0..300).map(result).collect();
    let mut last = Value::Null;
    for (result, expected) in results.iter().zip(rate(&Value::Null, &results)) {
        last = rate(&last, std::slice::from_ref(result)).remove(0);
        assert_eq!(last, expected);
    }
}

#[test]
fn endless_runs_and_absurd_stored_numbers_keep_a_rating_within_bounds() {
    let losing = after([against(Level::Mild, Score::Loss); 3000]);
    let winning = after([against(Level::Wasabi, Score::Win); 3000]);
    assert_eq!([losing.value, losing.peer, winning.peer], [100, 590, Level::Wasabi.rating()]);
    for (value, number, day) in [(0, -1e300, i32::MIN), (65535, 1e300, i32::MAX), (0, 1e300, 0)] {
        let from = json!({"value": value, "deviation": number, "volatility": number,
            "streak": 127, "day": day, "peer": 0, "settled": true});
        for (strength, score) in [(0, "win"), (0, "loss"), (65535, "win"), (65535, "loss")] {
            let result = json!({"opponent": {"kind": "peer", "strength": strength}, "score": score, "day": 5});
            let rating: Rating = serde_json::from_value(rate(&from, &[result]).remove(0)).unwrap();
            assert!((100..=3000).contains(&rating.value) && rating.deviation < 400.0, "{rating:?}");
        }
    }
}
