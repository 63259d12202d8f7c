//! A client of protocol 2 as `docs/protocol.md` describes one. It knows only JSON, and no rules.

use serde_json::{Value, json};

const PARTS: [&str; 4] = ["you", "room", "outlines", "tables"];

/// The four parts that a connection knows, as its messages so far have them.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    pub view: Value,
    seq: u64,
}

impl Mirror {
    pub fn hear(&mut self, message: &Value) {
        if let Some(seq) = message["seq"].as_u64() {
            self.seq += 1;
            assert_eq!(seq, self.seq, "a gap");
        }
        match message["type"].as_str().unwrap() {
            "welcome" => {
                self.view = PARTS.into_iter().map(|part| (part, message[part].clone())).collect();
                self.seq = 0;
            }
            "changes" => {
                for (part, change) in PARTS.iter().filter_map(|it| Some((it, message.get(it)?))) {
                    patch(&mut self.view[part], change);
                }
            }
            "played" => {
                let mut tables = self.view["tables"].as_array_mut().unwrap().iter_mut();
                play(tables.find(|it| it["id"] == message["table"]).unwrap(), message);
            }
            _ => {}
        }
    }
}

fn patch(value: &mut Value, change: &Value) {
    match change {
        Value::Array(entries) => *value = entries.iter().flat_map(|it| items(value, it)).collect(),
        Value::Object(fields) => {
            if !value.is_object() {
                *value = json!({});
            }
            for (name, change) in fields {
                match change.as_array().filter(|_| name == "-") {
                    Some(gone) => {
                        value.as_object_mut().unwrap().retain(|it, _| !gone.contains(&json!(it)))
                    }
                    None => patch(&mut value[name], change),
                }
            }
        }
        _ => *value = change.clone(),
    }
}

/// What one entry of a list's patch stands for.
fn items(old: &Value, entry: &Value) -> Vec<Value> {
    let run = entry.as_array().map_or(std::slice::from_ref(entry), Vec::as_slice);
    let (mut items, change) = match run {
        [change] => (vec![Value::Null], Some(change)),
        _ => (old.as_array().unwrap()[number(&run[0])..][..number(&run[1])].to_vec(), run.get(2)),
    };
    change.inspect(|change| items.iter_mut().for_each(|item| patch(item, change)));
    items
}

fn play(table: &mut Value, played: &Value) {
    let (text, view) = (played["move"].as_str().unwrap(), &table["view"]);
    let [side, chooser] = ["turn", "chooser"].map(|it| view[it].as_str().unwrap().to_owned());
    let ply = json!({ "move": text, "side": side, "chooser": chooser });
    table["plies"].as_array_mut().unwrap().push(ply);
    table["at"]["ply"] = json!(number(&table["at"]["ply"]) + 1);
    table["tension"] = played["tension"].clone();

    let view = &mut table["view"];
    let other = |side: &str| if side == "x" { "o" } else { "x" };
    let (from, to) = text.split_once('-').unwrap_or(("", text));
    let has = |view: &Value, side: &str, square: &str| {
        view["pieces"][side].as_array().unwrap().iter().any(|it| it == square)
    };
    view["pieces"][&side] =
        squares(!0).filter(|it| it == to || (it != from && has(view, &side, it))).collect();
    view["in_hand"][&side] = json!(number(&view["in_hand"][&side]) - usize::from(from.is_empty()));
    (view["ply"], view["last"]) = (json!(number(&view["ply"]) + 1), json!(text));
    let turn = other(&side);
    (view["turn"], view["chooser"]) = (json!(turn), json!(other(&chooser)));
    let sign =
        |square: String| ["x", "o"].into_iter().find(|it| has(view, it, &square)).unwrap_or(".");
    let ranks = [4, 3, 2, 1, 0].map(|rank| squares(31 << (5 * rank)).map(sign).collect::<String>());
    view["position"] = json!(format!("{} {turn}", ranks.join("/")));

    let start = |index: usize| match number(&view["in_hand"][turn]) {
        0 => format!("{}-", view["pieces"][turn][index].as_str().unwrap()),
        _ => String::new(),
    };
    let sets = played["to"].as_array().unwrap().iter().enumerate();
    view["legal"] =
        sets.flat_map(|(at, set)| squares(number(set)).map(move |to| start(at) + &to)).collect();
    played.get("patch").inspect(|change| patch(table, change));
}

fn squares(set: usize) -> impl Iterator<Item = String> {
    let name = |index: u8| format!("{}{}", char::from(b'a' + index % 5), index / 5 + 1);
    (0..25).filter(move |index| set >> index & 1 == 1).map(name)
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}
