//! Anybody can send a server a party, so no damage to one may panic or hang.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};
use tostadas_party::*;
use tostadas_rules::Side;

use super::page::*;
use crate::support::{acting_for, add, clock, play};

const NUMBERS: [u64; 12] =
    [0, 1, 2, 3, 4, 13, 33, 500, 1 << 24, u32::MAX as u64, u64::MAX - 1, u64::MAX];

/// A party with results, a latecomer, and games on paper and on the clock.
fn under_way(plan: Plan) -> Page {
    let mut page = Page::begin(11, phone_and(1), plan);
    page.send(clock(30, 1)).unwrap();
    page.finish_first();
    page.send(add(&["Ana"])).unwrap();
    page.play("a1 b2");
    page.finish(&page.on_paper(1), None);
    page
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, it)| pointers(it, format!("{at}/{index}"), all));
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(name, it)| pointers(it, format!("{at}/{name}"), all));
        }
        _ => {}
    }
    if !value.is_object() && !value.is_string() {
        all.push(at);
    }
}

/// Changes a few values, mostly to ones of the same type, which get past the reader.
fn mutate(value: &mut Value, rng: &mut Rng) {
    for _ in 0..rng.u32(1..=3) {
        let mut all = Vec::new();
        pointers(value, String::new(), &mut all);
        match value.pointer_mut(rng.choice(&all).unwrap()).unwrap() {
            Value::Bool(it) => *it = !*it,
            Value::Array(items) => match rng.u32(..4) {
                0 => items.truncate(rng.usize(..=items.len() / 2)),
                1 => rng.shuffle(items),
                2 => items.extend(rng.choice(items.clone())),
                _ => *items = items.iter().cycle().take(rng.usize(..100)).cloned().collect(),
            },
            it @ Value::Null if rng.bool() => *it = json!(["hot", "left"][rng.usize(..2)]),
            it => *it = json!(rng.choice(NUMBERS)),
        }
    }
}

fn mutate_text(text: &mut Value, rng: &mut Rng) {
    let whole = text.as_str().unwrap();
    *text = if rng.u32(..30) == 0 {
        json!(whole[..rng.usize(..whole.len())])
    } else {
        let mut value = serde_json::from_str(whole).unwrap();
        mutate(&mut value, rng);
        json!(value.to_string())
    };
}

fn wishes(page: &Page) -> Vec<Value> {
    let (table, game) = (page.table(), page.on_paper(1).at.game);
    let commands = [
        acting_for(table.players.x, play(table.at, "c4")),
        acting_for(table.players.x, Command::Resign { at: table.at }),
        acting_for(table.players.o, Command::Offer { at: table.at, kind: OfferKind::TakeBack }),
        Command::Report { game, winner: Some(Side::X) },
        Command::Remove { guest: table.players.o },
        Command::End { party: 1 },
        add(&["Ben"]),
    ];
    let begin = json!({ "names": names(3), "boards": PHONE, "plan": SWISS, "seed": 1 });
    let others = [json!("look"), json!({ "results": { "party": 1 } }), json!({ "begin": begin })];
    commands.into_iter().map(|command| json!({ "command": command })).chain(others).collect()
}

/// Gives how many replies of each kind there were.
fn answer_damaged(seeds: std::ops::Range<u64>) -> BTreeMap<String, usize> {
    let (pages, mut replies) = (PLANS.map(under_way), BTreeMap::new());
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let page = rng.choice(&pages).unwrap();
        let mut request = request(&page.kept.saved, &rng.choice(wishes(page)).unwrap());
        match rng.u32(..10) {
            0 => mutate(&mut request["saved"], &mut rng),
            1 => request[["now", "elapsed"][rng.usize(..2)]] = json!(rng.choice(NUMBERS)),
            2..5 => {
                let checkpoint = &rng.choice(&page.kept.checkpoints).unwrap().text;
                request["wish"] = json!({ "undo": { "checkpoint": checkpoint, "force": true } });
                mutate_text(&mut request["wish"]["undo"]["checkpoint"], &mut rng);
            }
            _ => mutate_text(&mut request["saved"]["state"], &mut rng),
        }
        let reply = std::panic::catch_unwind(|| respond_on_one_device(&request.to_string()));
        let reply = reply.unwrap_or_else(|_| panic!("seed {seed}: {request}"));
        // Whatever is accepted must not have grown out of all proportion.
        assert!(reply.len() < 200_000, "seed {seed}");
        *replies.entry(reply.split('"').nth(1).unwrap().to_owned()).or_default() += 1;
    }
    replies
}

#[test]
fn a_damaged_party_or_checkpoint_is_answered() {
    let replies = answer_damaged(0..2_000);
    assert!(replies["party"] > 400 && replies["fault"] > 400, "too tame: {replies:?}");
}

#[test]
#[ignore = "takes minutes"]
fn many_more_damaged_parties_are_answered() {
    let replies = answer_damaged(2_000..40_000);
    assert!(replies["party"] > 8_000, "too tame: {replies:?}");
}

#[test]
fn a_party_that_would_keep_a_server_busy_is_called_damaged() {
    let page = under_way(Plan::WinnerStays);
    let state: Value = serde_json::from_str(page.kept.saved["state"].as_str().unwrap()).unwrap();
    let result = &state["floor"]["results"]["list"][0];
    for (pointer, value, fault) in [
        ("/version", json!(99), "other_release"),
        ("/version", json!(3), "damaged"),
        ("/floor/one_device", json!(false), "damaged"),
        ("/floor/last_game", json!(u32::MAX), "damaged"),
        ("/floor/guests/list/1/id", json!(1), "damaged"),
        ("/floor/guests/list/1/bot", json!("hot"), "damaged"),
        ("/floor/settings/boards/paper", json!(1_000_000), "damaged"),
        ("/floor/results/list", json!(vec![result; 2_000]), "damaged"),
        ("/format/line", json!(vec![1; 2_000]), "damaged"),
    ] {
        let (mut saved, mut state) = (page.kept.saved.clone(), state.clone());
        *state.pointer_mut(pointer).unwrap() = value;
        saved["state"] = json!(state.to_string());
        assert_eq!(ask(&saved, json!("look")), json!({ "fault": fault }), "{pointer}");
    }
}
