//! What a run of games says about a player's strength, with 95% confidence.

use serde::Serialize;
use tostadas_engine::bot::Level;
use tostadas_engine::progress::Encounter;

/// The standard deviations that hold 95%.
const Z: f64 = 1.96;

/// A share of the points, from 0 to 1, and its error bar.
#[derive(Clone, Copy, Serialize)]
pub struct Score {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Score {
    /// Wilson's interval, which keeps a width at 0% and 100%. Draws make it wider than it need be.
    pub fn of(value: f64, samples: usize) -> Score {
        let doubt = Z * Z / samples as f64;
        let low = |share: f64| {
            let spread = (doubt * share * (1.0 - share) + doubt * doubt / 4.0).sqrt();
            ((share + doubt / 2.0 - spread) / (1.0 + doubt)).clamp(0.0, share)
        };
        Score { value, low: low(value), high: 1.0 - low(1.0 - value) }
    }

    /// The opponent's.
    pub fn opposite(self) -> Score {
        Score { value: 1.0 - self.value, low: 1.0 - self.high, high: 1.0 - self.low }
    }
}

/// A rating on the bots' scale. A score of 0% or 100% fits no number, and leaves only one bound.
#[derive(Clone, Copy, Serialize)]
pub struct Rating {
    pub value: Option<i32>,
    pub low: Option<i32>,
    pub high: Option<i32>,
}

impl Rating {
    /// The rating that would be expected to make this score, when it starts this share of the games.
    pub fn of(score: Score, opponent: Level, started: f64) -> Rating {
        let expected = |rating: i32| {
            let lead = f64::from(rating - i32::from(opponent.rating()));
            let chance = |lead: f64| 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
            started * chance(lead + Encounter::START)
                + (1.0 - started) * chance(lead - Encounter::START)
        };
        // To the nearest ten, since the bots' own are known no better.
        let fit = |share: f64| {
            let mut ratings = (-5000..8000).step_by(10);
            ratings.find(|rating| expected(rating + 5) > share).filter(|_| share > 0.0)
        };
        Rating { value: fit(score.value), low: fit(score.low), high: fit(score.high) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_bar_is_wilsons() {
        let percents = |share, games| {
            let Score { low, high, .. } = Score::of(share, games);
            format!("{:.1} {:.1}", 100.0 * low, 100.0 * high)
        };
        assert_eq!(percents(0.5, 100), "40.4 59.6");
        assert_eq!(percents(0.8, 10), "49.0 94.3");
        assert_eq!(percents(0.0, 20), "0.0 16.1");
    }

    #[test]
    fn an_even_score_is_the_bots_rating_less_the_worth_of_any_extra_starts() {
        let rating = |started| Rating::of(Score::of(0.5, 10), Level::Hot, started).value;
        assert_eq!([0.5, 1.0, 0.0].map(rating), [1530, 1530 - 180, 1530 + 180].map(Some));
    }

    #[test]
    fn all_or_nothing_gives_one_bound_and_no_rating() {
        for games in (1..300).chain([1_000_000]) {
            let all = Score::of(1.0, games);
            let none = Score::of(0.0, games);
            for (score, has_low) in [(all, true), (none, false), (none.opposite(), true)] {
                let Rating { value, low, high } = Rating::of(score, Level::Mild, 0.5);
                assert_eq!((value, low.is_some(), high.is_none()), (None, has_low, has_low));
            }
        }
    }
}
