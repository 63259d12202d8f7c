//! The same checks on seeded mutations of the seeds, quick enough for every test run.

use std::panic::catch_unwind;

use fastrand::Rng;

use crate::readers::named;

fn mutate(input: &mut Vec<u8>, seeds: &[Vec<u8>], words: &[&str], rng: &mut Rng) {
    let start = rng.usize(..=input.len());
    let end = (start + rng.usize(..4) * rng.usize(..3)).min(input.len());
    let new = match rng.u32(..8) {
        0 => Vec::new(),
        1 => vec![rng.u8(..)],
        2 => vec![rng.u8(b' '..=b'~')],
        3 => {
            let other = rng.choice(seeds).unwrap();
            other[rng.usize(..other.len())..].iter().copied().take(rng.usize(..200)).collect()
        }
        4 => {
            let (a, b) = (rng.usize(..=input.len()), start);
            return input[a.min(b)..a.max(b)].rotate_left(usize::from(a != b));
        }
        _ => rng.choice(words).unwrap().as_bytes().to_vec(),
    };
    input.splice(start..end, new);
}

fn fuzz(name: &str, runs: usize) {
    let (target, mut rng) = (named(name).unwrap(), Rng::with_seed(1937));
    let (seeds, words) = ((target.seeds)(), Vec::from_iter(target.dictionary()));
    let check = |input: &[u8]| {
        catch_unwind(|| (target.check)(input))
            .unwrap_or_else(|_| panic!("the input was b\"{}\"", input.escape_ascii()))
    };
    for seed in &seeds {
        assert!(check(seed), "a seed is refused: {}", seed.escape_ascii());
    }
    let mut accepted = 0;
    for _ in 0..runs {
        let mut input = rng.choice(&seeds).unwrap().clone();
        (0..rng.usize(1..4)).for_each(|_| mutate(&mut input, &seeds, &words, &mut rng));
        accepted += usize::from(check(&input));
    }
    let fair_share = runs / 50..runs - runs / 50;
    assert!(fair_share.contains(&accepted), "one-sided: {accepted} of {runs} were accepted");
}

#[test]
fn records_survive_damage() {
    fuzz("records", 8_000);
}

#[test]
fn positions_survive_damage() {
    fuzz("positions", 10_000);
}

#[test]
fn rules_survive_damage() {
    fuzz("rules", 10_000);
}

#[test]
fn links_survive_damage() {
    fuzz("links", 3_000);
}

#[test]
fn messages_survive_damage() {
    fuzz("messages", 2_000);
}

#[test]
fn protocol_2_survives_damage() {
    fuzz("protocol-2", 500);
}
