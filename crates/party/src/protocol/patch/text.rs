//! Compares two texts of compact JSON, as `serde_json` writes it.
//!
//! Most parts of a view stay as they were, and text shows that without being parsed: building trees
//! of values took half of a party's time.

/// The patch from one value to another. An empty `old` stands for nothing.
pub fn between(old: &str, new: &str) -> String {
    let kind = new.chars().next();
    let old = if old.chars().next() == kind { members(old) } else { Vec::new() };
    match kind {
        Some('{') => fields(&old, &members(new)),
        Some('[') => {
            // A few numbers or squares are no longer than the runs that would stand for them.
            let old = if new.len() <= 24 { &[][..] } else { &old };
            let change = |old: Option<&&str>, new: &&str| {
                (old != Some(new)).then(|| between(old.unwrap_or(&""), new))
            };
            runs(old, &members(new), |old, new| key(old) == key(new), change)
        }
        _ => new.into(),
    }
}

/// Adds a field to an object's patch.
pub fn add_field(patch: &mut String, name: &str, value: &str) {
    patch.pop();
    patch.extend([if patch.len() > 1 { "," } else { "" }, "\"", name, "\":", value, "}"]);
}

fn fields(old: &[&str], new: &[&str]) -> String {
    let mut patch = String::from("{}");
    for &member in new.iter().filter(|member| !old.contains(member)) {
        let (name, value) = field(member);
        add_field(&mut patch, name, &between(value_of(name, old).unwrap_or(""), value));
    }
    let gone = old.iter().filter(|it| !new.contains(it)).map(|it| field(it).0);
    let gone: Vec<&str> = gone.filter(|name| value_of(name, new).is_none()).collect();
    if !gone.is_empty() {
        add_field(&mut patch, "-", &format!("[\"{}\"]", gone.join("\",\"")));
    }
    patch
}

/// Takes each item from the old one that stands for the same thing, or else from a neighbor.
/// `change` gives nothing for an item that stays as it is.
pub fn runs<T>(
    old: &[T],
    new: &[T],
    is_same: impl Fn(&T, &T) -> bool,
    mut change: impl FnMut(Option<&T>, &T) -> Option<String>,
) -> String {
    let mut runs: Vec<Run> = Vec::new();
    // Where the next item is likeliest to be found.
    let mut next = 0;
    for (index, item) in new.iter().enumerate() {
        let same = (next..old.len()).chain(0..next).find(|&at| is_same(&old[at], item));
        next = same.map_or(next, |at| at + 1);
        let from = same.or(old.len().checked_sub(1).map(|last| last.min(index)));
        let patch = change(from.map(|at| &old[at]), item);
        // A new number or text is written as it is, with no item to start from.
        let from = from.filter(|_| patch.as_ref().is_none_or(|it| it.starts_with(['{', '['])));
        match runs.last_mut() {
            Some(run) if from.is_some() && run.end() == from && run.patch == patch => {
                run.count += 1
            }
            _ => runs.push(Run { from, count: 1, patch }),
        }
    }
    format!("[{}]", runs.into_iter().map(Run::into_json).collect::<Vec<_>>().join(","))
}

struct Run {
    from: Option<usize>,
    count: usize,
    patch: Option<String>,
}

impl Run {
    fn end(&self) -> Option<usize> {
        Some(self.from? + self.count)
    }

    fn into_json(self) -> String {
        match (self.from, self.count, self.patch) {
            (Some(from), count, Some(patch)) => format!("[{from},{count},{patch}]"),
            (Some(from), count, None) => format!("[{from},{count}]"),
            (None, _, Some(list)) if list.starts_with('[') => format!("[{list}]"),
            (None, _, item) => item.unwrap_or_default(),
        }
    }
}

/// What an item stands for. An object in a list begins with the field that tells it from the others.
fn key(item: &str) -> &str {
    match item.split_once(',') {
        Some((first, _)) if item.starts_with('{') => first,
        _ => item,
    }
}

/// The items of a list, or the fields of an object.
fn members(json: &str) -> Vec<&str> {
    let mut members = Vec::with_capacity(16);
    let (mut start, mut depth, mut is_text, mut is_escaped) = (1, 0, false, false);
    for (at, byte) in json.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_text = !is_text,
            _ if is_text => {}
            b'{' | b'[' => depth += 1,
            b',' | b'}' | b']' if depth == 1 && at > start => {
                members.push(&json[start..at]);
                start = at + 1;
            }
            b'}' | b']' => depth -= 1,
            _ => {}
        }
    }
    members
}

fn field(member: &str) -> (&str, &str) {
    let (name, value) = member.split_once(':').unwrap_or_default();
    (name.trim_matches('"'), value)
}

fn value_of<'a>(name: &str, members: &[&'a str]) -> Option<&'a str> {
    let value = |member: &&'a str| member[1..].strip_prefix(name)?.strip_prefix("\":");
    members.iter().find_map(value)
}
