//! Made-up names, for strangers.

use super::Character;

/// In the order of the characters, which go through the snacks once for each outfit.
const SNACKS: [&str; 16] = [
    "Avocado",
    "Chili",
    "Onion",
    "Taco",
    "Blueberry",
    "Corn",
    "Watermelon",
    "Mushroom",
    "Lime",
    "Cheese",
    "Ice Cream",
    "Cookie",
    "Tomato",
    "Egg",
    "Carrot",
    "Popcorn",
];
const MANNERS: [&str; 12] = [
    "Brave", "Calm", "Clever", "Crispy", "Dapper", "Jolly", "Lucky", "Mighty", "Nimble", "Sunny",
    "Witty", "Zesty",
];

impl Character {
    /// Two characters, each with a name that says its snack. They share neither word.
    pub(crate) fn disguises(seed: u64) -> [(String, Character); 2] {
        let mut lots = fastrand::Rng::with_seed(seed);
        let mut two_of = |count: usize| {
            let first = lots.usize(..count);
            [first, (first + lots.usize(1..count)) % count]
        };
        let (snacks, manners) = (two_of(SNACKS.len()), two_of(MANNERS.len()));
        let outfits = two_of(usize::from(Character::COUNT) / SNACKS.len());
        [0, 1].map(|it| {
            let name = format!("{} {}", MANNERS[manners[it]], SNACKS[snacks[it]]);
            (name, Character((outfits[it] * SNACKS.len() + snacks[it]) as u8))
        })
    }
}
