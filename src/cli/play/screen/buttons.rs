//! The commands on offer, each with its key. No key is one that starts a typed move.

use ratatui::layout::Rect;

use super::state::{Page, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Hint,
    Undo,
    Draw,
    GiveUp,
    Rematch,
    Review,
    Save,
    Help,
    Quit,
    Yes,
    No,
    Earlier,
    Later,
    Turn,
    Back,
}

use Button::*;

impl Button {
    /// The key as it is shown, and the label.
    pub fn text(self) -> (&'static str, &'static str) {
        match self {
            Hint => ("h", "Hint"),
            Undo => ("u", "Undo"),
            Draw => ("=", "Draw"),
            GiveUp => ("g", "Give up"),
            Rematch => ("n", "Next game"),
            Review => ("r", "Review"),
            Save => ("s", "Save"),
            Help => ("?", "Help"),
            Quit => ("q", "Quit"),
            Yes => ("y", "Yes"),
            No => ("n", "No"),
            Earlier => ("←", "Earlier"),
            Later => ("→", "Later"),
            Turn => ("t", "Turning point"),
            Back => ("Esc", "Back"),
        }
    }

    /// The button that a key presses. In play that may be one not shown, which then says why.
    pub fn for_key(state: &State, key: char) -> Option<Button> {
        let hidden: &[Button] = match state.page {
            Page::Game if !state.is_asking() => &[Hint, Draw, GiveUp, Rematch, Review],
            _ => &[],
        };
        let key = key.to_ascii_lowercase().to_string();
        Button::shown(state).iter().chain(hidden).copied().find(|button| button.text().0 == key)
    }

    /// The buttons on show, each with its place in a row.
    pub fn placed(state: &State, row: Rect) -> impl Iterator<Item = (Button, Rect)> {
        Button::shown(state).iter().scan(row.x, move |x, &button| {
            let (key, label) = button.text();
            let width = (key.chars().count() + 1 + label.len()) as u16;
            let place = Rect::new(*x, row.y, width, 1).intersection(row);
            *x += width + 2;
            Some((button, place))
        })
    }

    fn shown(state: &State) -> &'static [Button] {
        match &state.page {
            _ if state.is_asking() => &[Yes, No],
            Page::Help => &[Back, Quit],
            Page::Review { review, .. } if review.deciding.is_some() => {
                &[Earlier, Later, Turn, Save, Back, Quit]
            }
            Page::Review { .. } => &[Earlier, Later, Save, Back, Quit],
            _ if state.series.outcome().is_some() => &[Rematch, Review, Save, Undo, Help, Quit],
            _ => &[Hint, Undo, Draw, GiveUp, Save, Help, Quit],
        }
    }
}
