//! The difference between two views, as `docs/protocol.md` defines it.
//!
//! It is taken from their JSON, so a view's new field needs no code here. The long lists are
//! compared first as they are, and only the items that differ are turned into JSON.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

use crate::{Outline, RoomView, TableView};

/// JSON that turns one view into the next. It is written once, however many connections get it.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[cfg_attr(
    feature = "ts",
    ts(type = "null | boolean | number | string | Patch[] | { [field: string]: Patch }")
)]
pub struct Patch(Arc<RawValue>);

impl Patch {
    /// Its JSON.
    pub fn as_str(&self) -> &str {
        self.0.get()
    }

    fn new(patch: &Value) -> Patch {
        Patch(to_raw_value(patch).expect("a value is JSON").into())
    }

    pub(crate) fn between<T: PartialEq + Serialize>(old: &T, new: &T) -> Option<Patch> {
        (old != new).then(|| Patch::new(&typed(Some(old), new)))
    }

    pub(crate) fn of_room(old: &RoomView, new: &RoomView) -> Option<Patch> {
        if old == new {
            return None;
        }
        let [old_rest, new_rest] = [old, new].map(|room| {
            let mut rest = room.clone();
            (rest.guests, rest.party.standings) = Default::default();
            rest
        });
        let mut patch =
            if old_rest == new_rest { json!({}) } else { typed(Some(&old_rest), &new_rest) };
        if old.guests != new.guests {
            patch["guests"] = typed_list(&old.guests, &new.guests, |it| it.id.0);
        }
        let (old, new) = (&old.party.standings, &new.party.standings);
        if old != new {
            patch["party"]["standings"] = typed_list(old, new, |it| it.guest.0);
        }
        Some(Patch::new(&patch))
    }

    pub(crate) fn of_outlines(old: &[Outline], new: &[Outline]) -> Option<Patch> {
        (old != new).then(|| Patch::new(&typed_list(old, new, |it| it.id.0)))
    }

    pub(crate) fn of_table(old: &TableView, new: &TableView) -> Option<Patch> {
        (old != new).then(|| Patch::new(&table(old, new)))
    }

    /// A table that has been looked at again gets a patch even if it reads the same, as its times
    /// now count from another moment.
    pub(crate) fn of_tables(old: &[Arc<TableView>], new: &[Arc<TableView>]) -> Patch {
        let change = |old: Option<&Arc<TableView>>, new: &Arc<TableView>| match old {
            Some(old) => (!Arc::ptr_eq(old, new)).then(|| table(old, new)),
            None => Some(typed(None, &**new)),
        };
        Patch::new(&runs(old, new, |old, new| old.id == new.id, change))
    }
}

fn table(old: &TableView, new: &TableView) -> Value {
    let (mut old, mut new) = (old.clone(), new.clone());
    if (&old.plies, &old.view.legal) == (&new.plies, &new.view.legal) {
        (old.plies, old.view.legal, new.plies, new.view.legal) = Default::default();
    }
    typed(Some(&old), &new)
}

fn typed<T: Serialize>(old: Option<&T>, new: &T) -> Value {
    let value = |view| serde_json::to_value(view).expect("a view holds only what JSON can");
    any(&old.map_or(Value::Null, value), &value(new))
}

fn typed_list<T: PartialEq + Serialize>(old: &[T], new: &[T], key: fn(&T) -> u32) -> Value {
    let change = |old: Option<&T>, new: &T| (old != Some(new)).then(|| typed(old, new));
    runs(old, new, |old, new| key(old) == key(new), change)
}

fn any(old: &Value, new: &Value) -> Value {
    let change = |old: Option<&Value>, new: &Value| {
        (old != Some(new)).then(|| any(old.unwrap_or(&Value::Null), new))
    };
    match new {
        Value::Object(new) => {
            let changed =
                |(name, new): (&String, _)| Some((change(old.get(name), new)?, name.clone()));
            let mut patch: Map<_, _> =
                new.iter().filter_map(changed).map(|(to, name)| (name, to)).collect();
            let names = old.as_object().into_iter().flat_map(Map::keys);
            let gone: Vec<&str> =
                names.filter(|it| !new.contains_key(*it)).map(|it| &**it).collect();
            if !gone.is_empty() {
                patch.insert("-".into(), gone.into());
            }
            patch.into()
        }
        Value::Array(new) => {
            // A few numbers or squares are no longer than the runs that would stand for them.
            let is_brief = new.len() <= 4 && !new.iter().any(|it| it.is_object() || it.is_array());
            let old = old.as_array().filter(|_| !is_brief).map_or(&[][..], Vec::as_slice);
            runs(old, new, is_same_thing, change)
        }
        _ => new.clone(),
    }
}

fn is_same_thing(old: &Value, new: &Value) -> bool {
    match ["id", "guest", "move"].into_iter().find(|&key| new.get(key).is_some()) {
        Some(key) => old.get(key) == new.get(key),
        None => old == new,
    }
}

/// Takes each item from the old one that stands for the same thing, or else from a neighbor.
/// `change` gives nothing for an item that stays as it is.
fn runs<T>(
    old: &[T],
    new: &[T],
    is_same: impl Fn(&T, &T) -> bool,
    change: impl Fn(Option<&T>, &T) -> Option<Value>,
) -> Value {
    let mut runs: Vec<Run> = Vec::new();
    let mut next = 0;
    for (index, item) in new.iter().enumerate() {
        let same = (next..old.len()).chain(0..next).find(|&at| is_same(&old[at], item));
        next = same.map_or(next, |at| at + 1);
        let from = same.or(old.len().checked_sub(1).map(|last| last.min(index)));
        let patch = change(from.map(|at| &old[at]), item);
        let is_plain = patch.as_ref().is_some_and(|it| !it.is_object() && !it.is_array());
        match (from.filter(|_| !is_plain), runs.last_mut()) {
            (Some(at), Some(Run { from: Some(from), count, patch: last }))
                if *from + *count == at && *last == patch =>
            {
                *count += 1;
            }
            (from, _) => runs.push(Run { from, count: 1, patch }),
        }
    }
    runs.into_iter().map(Run::into_json).collect()
}

struct Run {
    from: Option<usize>,
    count: usize,
    patch: Option<Value>,
}

impl Run {
    fn into_json(self) -> Value {
        match (self.from, self.patch) {
            (Some(from), patch) => {
                [from.into(), self.count.into()].into_iter().chain(patch).collect()
            }
            (None, Some(list @ Value::Array(_))) => vec![list].into(),
            (None, item) => item.into(),
        }
    }
}

impl PartialEq for Patch {
    fn eq(&self, other: &Patch) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Patch {}

impl Serialize for Patch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Patch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Patch, D::Error> {
        Value::deserialize(deserializer).map(|patch| Patch::new(&patch))
    }
}
