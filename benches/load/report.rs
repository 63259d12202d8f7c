//! Prints each figure, and its target as met or missed.

use std::time::Duration;

#[derive(Default)]
pub struct Report {
    figures: usize,
    misses: usize,
}

impl Report {
    pub fn figure(
        &mut self,
        what: &str,
        value: impl Into<Option<f64>>,
        digits: usize,
        most: Option<f64>,
    ) {
        self.figures += 1;
        let Some(value) = value.into() else {
            return println!("  {what:<46} measured on Linux only");
        };
        self.misses += usize::from(most.is_some_and(|most| value > most));
        let verdict =
            |most| format!("  at most {most}: {}", if value > most { "MISSED" } else { "met" });
        println!("  {what:<46} {value:>9.digits$}{}", most.map(verdict).unwrap_or_default());
    }

    pub fn finish(self) {
        assert!(self.figures > 0, "the parts are pairs, parties, floods and seekers");
        println!("targets missed: {}", self.misses);
    }
}

/// The milliseconds within which this share of the delays lie.
pub fn percentile(delays: &mut [Duration], share: f64) -> f64 {
    delays.sort_unstable();
    let rank = ((delays.len() as f64 * share).ceil() as usize).saturating_sub(1);
    delays.get(rank).unwrap_or(&Duration::MAX).as_secs_f64() * 1000.0
}
