//! The difference between two views, as `docs/protocol.md` defines it.
//!
//! It is taken from their JSON, so a view's new field needs no code here. The long lists are
//! compared first as they are, and only the items that differ are turned into JSON.

mod text;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json;
use crate::{Outline, PartyView, RoomView, TableView};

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

    fn new(json: String) -> Patch {
        Patch(RawValue::from_string(json).expect("a patch is JSON").into())
    }

    pub(crate) fn between<T: PartialEq + Serialize>(old: &T, new: &T) -> Option<Patch> {
        change(Some(old), new).map(Patch::new)
    }

    pub(crate) fn of_room(old: &RoomView, new: &RoomView) -> Option<Patch> {
        let [old_rest, mut new_rest] = [old, new].map(without_lists);
        let mut party = change(Some(&old_rest.party), &new_rest.party);
        new_rest.party.clone_from(&old_rest.party);
        let mut room = change(Some(&old_rest), &new_rest);
        let standings = list(&old.party.standings, &new.party.standings, |it| it.guest.0);
        add_field(&mut party, "standings", standings);
        add_field(&mut room, "party", party);
        add_field(&mut room, "guests", list(&old.guests, &new.guests, |it| it.id.0));
        room.map(Patch::new)
    }

    pub(crate) fn of_outlines(old: &[Outline], new: &[Outline]) -> Option<Patch> {
        list(old, new, |it| it.id.0).map(Patch::new)
    }

    /// `each` gives the patch for a table that does not keep its view.
    pub(crate) fn of_tables(
        old: &[Arc<TableView>],
        new: &[Arc<TableView>],
        mut each: impl FnMut(Option<&Arc<TableView>>, &Arc<TableView>) -> String,
    ) -> Patch {
        let change = |old: Option<&Arc<TableView>>, new: &Arc<TableView>| {
            old.is_none_or(|old| !Arc::ptr_eq(old, new)).then(|| each(old, new))
        };
        Patch::new(text::runs(old, new, |old, new| old.id == new.id, change))
    }

    /// There is one even if the table reads the same, as its times now count from another moment.
    pub(crate) fn of_table(old: Option<&TableView>, new: &TableView) -> String {
        let patch = old.map_or_else(|| change(None, new), |old| table(old.clone(), new));
        patch.unwrap_or_else(|| "{}".into())
    }

    pub(super) fn after_move(made: TableView, new: &TableView) -> Option<Patch> {
        table(made, new).map(Patch::new)
    }
}

/// Most changes are to one of a few parts, and then the others are not written out.
fn table(mut old: TableView, new: &TableView) -> Option<String> {
    fn take_over<T: Clone + PartialEq + Serialize>(old: &mut T, new: &T) -> Option<String> {
        change(Some(&*old), new).inspect(|_| old.clone_from(new))
    }
    let parts = [
        ("clock", take_over(&mut old.clock, &new.clock)),
        ("pace", take_over(&mut old.pace, &new.pace)),
        ("poll", take_over(&mut old.poll, &new.poll)),
        ("view", take_over(&mut old.view, &new.view)),
        ("at", take_over(&mut old.at, &new.at)),
        ("ending", take_over(&mut old.ending, &new.ending)),
        ("tension", take_over(&mut old.tension, &new.tension)),
        ("plies", take_over(&mut old.plies, &new.plies)),
    ];
    let mut patch = change(Some(&old), new);
    parts.into_iter().for_each(|(name, part)| add_field(&mut patch, name, part));
    patch
}

fn without_lists(room: &RoomView) -> RoomView {
    let party = &room.party;
    RoomView {
        guests: Vec::new(),
        join_url: room.join_url.clone(),
        claims: room.claims.clone(),
        format: room.format.clone(),
        party: PartyView {
            standings: Vec::new(),
            tie_breaks: party.tie_breaks.clone(),
            podium: party.podium.clone(),
            pickers: party.pickers.clone(),
            estimates: party.estimates.clone(),
            formats: party.formats.clone(),
            earlier: party.earlier.clone(),
            waiting: party.waiting.clone(),
            ..*party
        },
        ..*room
    }
}

fn change<T: PartialEq + Serialize>(old: Option<&T>, new: &T) -> Option<String> {
    (old != Some(new)).then(|| text::between(&old.map(json).unwrap_or_default(), &json(new)))
}

fn list<T: PartialEq + Serialize>(old: &[T], new: &[T], key: fn(&T) -> u32) -> Option<String> {
    (old != new).then(|| text::runs(old, new, |old, new| key(old) == key(new), change))
}

fn add_field(patch: &mut Option<String>, name: &str, value: Option<String>) {
    if let Some(value) = value {
        text::add_field(patch.get_or_insert_with(|| "{}".into()), name, &value);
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
        Value::deserialize(deserializer).map(|patch| Patch::new(patch.to_string()))
    }
}
