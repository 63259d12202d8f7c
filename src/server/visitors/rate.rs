//! Rates that allow a burst.

use std::collections::HashMap;

use tostadas_party::Millis;

use super::ClientAddress;

/// Up to `burst` at once, and then that many again in each `period`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: usize,
    pub period: Millis,
}

/// How much of a rate somebody has used lately.
#[derive(Clone, Copy, Default)]
pub struct RateLimit {
    used: f64,
    as_of: Millis,
}

impl RateLimit {
    /// What is still counted against them. Part of a use counts as a whole one.
    pub fn used(&self, rate: Rate, now: Millis) -> usize {
        self.remainder(rate, now).ceil() as usize
    }

    pub fn spend(&mut self, uses: usize, rate: Rate, now: Millis) {
        *self = RateLimit { used: self.remainder(rate, now) + uses as f64, as_of: now };
    }

    fn remainder(&self, rate: Rate, now: Millis) -> f64 {
        let periods = now.saturating_sub(self.as_of) as f64 / rate.period as f64;
        (self.used - periods * rate.burst as f64).max(0.0)
    }
}

/// Holds each address to the same rate.
pub struct RateLimitByAddress {
    rate: Rate,
    limits: HashMap<ClientAddress, RateLimit>,
}

impl RateLimitByAddress {
    pub fn new(burst: usize, period: Millis) -> RateLimitByAddress {
        RateLimitByAddress { rate: Rate { burst, period }, limits: HashMap::new() }
    }

    pub fn is_spent(&self, from: ClientAddress, now: Millis) -> bool {
        self.limits.get(&from).is_some_and(|it| it.used(self.rate, now) >= self.rate.burst)
    }

    pub fn spend(&mut self, from: ClientAddress, now: Millis) {
        self.limits.entry(from).or_default().spend(1, self.rate, now);
    }

    /// Forgets the addresses against which nothing is counted any more.
    pub fn prune(&mut self, now: Millis) {
        self.limits.retain(|_, limit| limit.used(self.rate, now) > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uses_are_forgiven_at_the_rate_and_are_not_saved_up() {
        let rate = Rate { burst: 10, period: 1000 };
        let mut rate_limit = RateLimit::default();
        rate_limit.spend(10, rate, 50_000);
        let used = [50_000, 50_099, 50_100, 51_000, 99_000].map(|now| rate_limit.used(rate, now));
        assert_eq!(used, [10, 10, 9, 0, 0]);
    }
}
