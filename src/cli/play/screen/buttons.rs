//! The commands on offer, each with its key. No key is one that starts a typed move.

use ratatui::layout::Rect;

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

    /// Each of the buttons with its place in a row.
    pub fn placed(buttons: &[Button], row: Rect) -> impl Iterator<Item = (Button, Rect)> {
        buttons.iter().scan(row.x, move |x, &button| {
            let (key, label) = button.text();
            let width = (key.chars().count() + 1 + label.len()) as u16;
            let place = Rect::new(*x, row.y, width, 1).intersection(row);
            *x += width + 2;
            Some((button, place))
        })
    }
}
