//! Draws the whole screen.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use tostadas_rules::{BySide, SquareSet};

use super::board::Board;
use super::buttons::Button;
use super::layout::Layout;
use super::panel;
use super::state::{Page, State};
use super::theme::{self, Theme};

pub fn draw(frame: &mut Frame, state: &mut State, theme: Theme) {
    let screen = frame.area();
    state.size = screen.as_size();
    frame.buffer_mut().set_style(screen, theme.text_on(theme::CREAM, theme::INK));
    let Some(layout) = Layout::of(state.size) else { return too_small(frame) };
    board(state).draw(frame.buffer_mut(), &layout, theme);

    let mut lines = panel::lines(state, layout.panel.width.into(), theme);
    let rows = usize::from(layout.panel.height);
    state.scroll = state.scroll.min(lines.len().saturating_sub(rows));
    lines.drain(..state.scroll);
    if lines.len() > rows {
        lines[rows - 1] = Line::styled("↓ more (Page Down)", theme.text(theme::FADED));
    }
    frame.render_widget(Paragraph::new(lines), layout.panel);

    prompt(frame, state, layout.prompt, theme);
    for (button, place) in Button::placed(state.buttons(), layout.buttons) {
        let (key, label) = button.text();
        let key = Span::styled(key, theme.text(theme::CHILI).bold());
        frame.render_widget(Line::from(vec![key, " ".into(), label.into()]), place);
    }
}

fn board(state: &State) -> Board {
    let (series, game) = (&state.series, state.series.game());
    let pieces = BySide::from_fn(|side| series.piece(side));
    if let Page::Review { review, at } = &state.page {
        let judged = &review.moves[*at];
        let better = judged.why.iter().flat_map(|why| [why.better.from(), Some(why.better.to())]);
        return Board {
            position: game.positions().nth(at + 1).unwrap_or(game.position()),
            pieces,
            last: Some(judged.play),
            cursor: None,
            held: None,
            pointed_out: better.flatten().collect(),
        };
    }
    Board {
        position: game.position(),
        pieces,
        last: game.moves().last().copied(),
        cursor: Some(state.cursor).filter(|_| series.outcome().is_none()),
        held: state.held,
        pointed_out: series.advice().map_or(SquareSet::EMPTY, |advice| advice.squares),
    }
}

fn prompt(frame: &mut Frame, state: &State, row: Rect, theme: Theme) {
    let faded = theme.text(theme::FADED);
    if !state.typed.is_empty() {
        let typed = Line::styled(format!("Move: {}", state.typed), theme.text(theme::CREAM).bold());
        frame.set_cursor_position(((row.x + typed.width() as u16).min(row.right() - 1), row.y));
        frame.render_widget(Line::styled("Enter plays it", faded).right_aligned(), row);
        frame.render_widget(typed, Rect { width: row.width - 15, ..row });
    } else if state.is_on_board() && state.series.outcome().is_none() {
        let example = if state.series.position().is_dropping() { "c3" } else { "c3-d2" };
        let ways = format!("Click, use the arrows and Enter, or type a move like {example}.");
        frame.render_widget(Line::styled(ways, faded), row);
    }
}

fn too_small(frame: &mut Frame) {
    let (screen, Size { width, height }) = (frame.area(), Layout::LEAST);
    let text = format!(
        "Too small: the game needs {width}×{height}, and this is {}×{}. \
         Enlarge the window to play on, or press q to quit.",
        screen.width, screen.height
    );
    let top = screen.height.saturating_sub(4) / 2;
    let area = Rect { y: top, height: screen.height - top, ..screen };
    frame.render_widget(Paragraph::new(text).centered().wrap(Wrap { trim: true }), area);
}
