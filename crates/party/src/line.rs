//! The line in which strangers wait for an opponent.

use serde::{Deserialize, Serialize};

use crate::{Code, Millis, Token};

/// How far apart two ratings may be at once, and how much further after each second of waiting.
const NEAR: u64 = 100;
const WIDENING: u64 = 400;
/// A rating beyond these counts as the nearer of them. So anybody suits after 7.25 seconds.
const RATINGS: std::ops::RangeInclusive<i32> = 0..=3000;
/// The rating of a seeker who gives none.
const NEWCOMER: i32 = 1000;
/// A seeker must ask again after this long, so that a phone which falls asleep is soon out of line.
const STAY: Millis = 5000;

/// The body of `POST /api/line`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct Seek {
    /// A secret that all of a browser's tabs share.
    pub device: Token,
    /// The seeker's rating, if they have one.
    #[cfg_attr(feature = "ts", ts(optional = nullable))]
    pub rating: Option<i32>,
    /// The milliseconds that they had waited before this request.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(as = "Option<u32>", optional))]
    pub waited: u64,
}

/// The answer to `POST /api/line` once there is an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
pub struct Match {
    /// The room that has been made for the two.
    pub code: Code,
    /// The secret of the seeker's seat in it.
    pub token: Token,
}

/// How seekers come to be out of line. `T` is the driver's way to answer one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit<T> {
    /// They are to play each other. The first has waited longer.
    Paired([T; 2]),
    /// Nobody suited them in time, and they may ask again.
    Lapsed(T),
}

/// Pairs seekers of like ratings, and less alike as they wait. It does no I/O and reads no clock.
///
/// After [`Line::join`], and at [`Line::next_deadline`], call [`Line::take_exits`]. Those who are
/// left then have ratings over 100 apart, so there are at most 30, however many come.
#[derive(Clone, Debug)]
pub struct Line<T> {
    seekers: Vec<Seeker<T>>,
}

#[derive(Clone, Debug)]
struct Seeker<T> {
    who: T,
    device: Token,
    rating: i32,
    joined: Millis,
    waited_before: Millis,
}

impl<T> Default for Line<T> {
    fn default() -> Line<T> {
        Line { seekers: Vec::new() }
    }
}

impl<T> Line<T> {
    /// Adds a seeker, in place of any from the same device, whom it gives back.
    pub fn join(&mut self, who: T, seek: Seek, now: Millis) -> Option<T> {
        let Seek { device, rating, waited: waited_before } = seek;
        let replaced = self.seekers.extract_if(.., |it| it.device == device).last();
        let rating = rating.unwrap_or(NEWCOMER).clamp(*RATINGS.start(), *RATINGS.end());
        self.seekers.push(Seeker { who, device, rating, joined: now, waited_before });
        replaced.map(|seeker| seeker.who)
    }

    /// Drops the seekers who have gone.
    pub fn retain(&mut self, is_there: impl Fn(&T) -> bool) {
        self.seekers.retain(|seeker| is_there(&seeker.who));
    }

    /// When two seekers next come to suit each other, or one lapses.
    pub fn next_deadline(&self) -> Option<Millis> {
        let pairs = self.seekers.iter().enumerate().flat_map(|(index, seeker)| {
            self.seekers[..index].iter().map(|other| seeker.suits_from(other))
        });
        pairs.chain(self.seekers.iter().map(|seeker| seeker.joined + STAY)).min()
    }

    /// Pairs all who suit each other, the nearest in rating first, and then lets the others lapse.
    pub fn take_exits(&mut self, now: Millis) -> Vec<Exit<T>> {
        let mut exits = Vec::new();
        self.seekers.sort_by_key(|seeker| seeker.rating);
        while let Some(index) = self.nearest_who_suit(now) {
            let mut two = [self.seekers.remove(index), self.seekers.remove(index)];
            two.sort_by_key(|seeker| std::cmp::Reverse(seeker.waited(now)));
            exits.push(Exit::Paired(two.map(|seeker| seeker.who)));
        }
        let lapsed = self.seekers.extract_if(.., |seeker| seeker.joined + STAY <= now);
        exits.extend(lapsed.map(|seeker| Exit::Lapsed(seeker.who)));
        exits
    }

    /// Only neighbors need a look: whoever would take somebody far off would take one between.
    fn nearest_who_suit(&self, now: Millis) -> Option<usize> {
        let neighbors = self.seekers.windows(2).enumerate();
        let suited = neighbors.filter(|(_, two)| two[0].suits_from(&two[1]) <= now);
        suited.min_by_key(|(_, two)| two[1].rating - two[0].rating).map(|(index, _)| index)
    }
}

impl<T> Seeker<T> {
    fn waited(&self, now: Millis) -> Millis {
        self.waited_before.saturating_add(now.saturating_sub(self.joined))
    }

    /// When either of the two will have waited long enough to take the other.
    fn suits_from(&self, other: &Seeker<T>) -> Millis {
        let beyond = u64::from(self.rating.abs_diff(other.rating)).saturating_sub(NEAR);
        let wait = (beyond * 1000).div_ceil(WIDENING);
        let from = |it: &Seeker<T>| it.joined + wait.saturating_sub(it.waited_before);
        from(self).min(from(other))
    }
}
