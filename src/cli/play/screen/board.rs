//! Draws the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use tostadas_rules::{BySide, Goal, Move, Piece, Position, Shape, Square, SquareSet};

use super::canvas::{self, Point};
use super::layout::Layout;
use super::theme::{self, Theme};

/// A position with all that is marked on it.
pub struct Board {
    pub position: Position,
    pub pieces: BySide<Piece>,
    pub last: Option<Move>,
    pub cursor: Option<Square>,
    pub held: Option<Square>,
    /// The squares of a hint, or of a better move.
    pub pointed_out: SquareSet,
}

impl Board {
    pub fn draw(&self, buffer: &mut Buffer, layout: &Layout, theme: Theme) {
        frame(buffer, layout, theme);
        for square in SquareSet::ALL.iter() {
            buffer
                .set_style(layout.square(square), theme.text_on(theme::FADED, self.ground(square)));
        }
        if let Some(goal) = self.position.goal() {
            join(buffer, layout, theme, &goal);
        }
        for square in SquareSet::ALL.iter() {
            let area = layout.square(square);
            match self.position.setup().side_at(square) {
                Some(side) => piece(buffer, area, theme, self.pieces[side]),
                None => self.empty(buffer, area, theme, square),
            }
            self.marks(buffer, area, theme, square);
        }
    }

    fn ground(&self, square: Square) -> theme::Paint {
        if self.pointed_out.contains(square) {
            theme::POINTED_OUT
        } else if self.last.is_some_and(|last| last.to() == square || last.from() == Some(square)) {
            theme::LAST_MOVE
        } else {
            theme::SQUARES[square.index() % 2]
        }
    }

    fn empty(&self, buffer: &mut Buffer, area: Rect, theme: Theme, square: Square) {
        let (x, y) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
        if self.held.is_some_and(|held| self.position.destinations(held).contains(square)) {
            let (middle, reach) = (canvas::middle(area), f32::from(area.height.max(4)) / 4.0);
            canvas::fill(buffer, area, theme, theme::LIME, |(x, y)| {
                (x - middle.0).hypot(2.0 * (y - middle.1)) < reach
            });
        } else if theme == Theme::Plain && buffer.cell((x, y)).is_some_and(|at| at.symbol() == " ")
        {
            let is_vacated = self.last.and_then(Move::from) == Some(square);
            buffer.set_string(x, y, if is_vacated { "*" } else { "·" }, Style::new());
        }
    }

    /// Marks go along a square's sides, which no piece reaches.
    fn marks(&self, buffer: &mut Buffer, area: Rect, theme: Theme, square: Square) {
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        let mut mark =
            |x, y, symbol, paint| buffer.set_string(x, y, symbol, theme.text(paint).bold());
        if self.pointed_out.contains(square) {
            mark(left + 1, top, "?", theme::LIME);
        }
        if theme == Theme::Plain && self.last.map(Move::to) == Some(square) {
            mark(right - 1, top, "*", theme::CREAM);
        }
        if self.held == Some(square) {
            for y in top..=bottom {
                mark(left, y, "┃", theme::LIME);
                mark(right, y, "┃", theme::LIME);
            }
        }
        if self.cursor == Some(square) {
            for (x, y, corner) in
                [(left, top, "┏"), (right, top, "┓"), (left, bottom, "┗"), (right, bottom, "┛")]
            {
                mark(x, y, corner, theme::CREAM);
            }
        }
    }
}

fn frame(buffer: &mut Buffer, layout: &Layout, theme: Theme) {
    let (area, style) = (layout.frame, theme.text_on(theme::CREAM, theme::TERRACOTTA).bold());
    if theme == Theme::Plain {
        Block::bordered().border_type(BorderType::Rounded).render(area, buffer);
    }
    buffer.set_style(area, theme.text_on(theme::CREAM, theme::TERRACOTTA));
    let title = " T O S T A D A S ";
    buffer.set_string(area.x + (area.width - title.len() as u16) / 2, area.y, title, style);
    for (square, file) in (0..5).filter_map(|at| Square::new(at, at)).zip('a'..) {
        let (at, rank) = (layout.square(square), square.rank() + 1);
        buffer.set_string(at.x + at.width / 2 - 1, area.bottom() - 1, format!(" {file} "), style);
        buffer.set_string(area.x, at.y + (at.height - 1) / 2, rank.to_string(), style);
    }
}

/// Draws a winning line or square through its pieces.
fn join(buffer: &mut Buffer, layout: &Layout, theme: Theme, goal: &Goal) {
    // A square's middle lies between two rows of quarters, and a stroke keeps to the upper one.
    let middles = goal.squares.map(|square| canvas::middle(layout.square(square)));
    let corners = middles.map(|(x, y)| (x, y - 0.25));
    let strokes = if matches!(goal.shape, Shape::Square { .. } | Shape::Tilted) { 4 } else { 3 };
    canvas::fill(buffer, layout.squares(), theme, theme::CREAM, |point| {
        (0..strokes).any(|at| canvas::distance(point, corners[at], corners[(at + 1) % 4]) < 0.6)
    });
}

fn piece(buffer: &mut Buffer, area: Rect, theme: Theme, piece: Piece) {
    let (middle, rows) = (canvas::middle(area), f32::from(area.height));
    // Whole quarters of a character, so that the shape is as tall above its middle as below.
    let tall = (rows * 0.75).floor() / 2.0;
    let wide = 2.0 * tall + 0.4;
    let inside = |(x, y): Point| {
        let (across, down) = ((x - middle.0) / wide, (y - middle.1) / tall);
        match piece {
            Piece::Gold => down < 1.0 && across.abs() < (down + 1.05) / 1.9,
            Piece::Blue => across.hypot(down) < 1.0,
        }
    };
    canvas::fill(buffer, area, theme, theme::corn(piece), inside);
    if theme == Theme::Plain {
        return;
    }
    // Painted backgrounds leave no seams between rows, as blocks do in some fonts.
    for at in area.positions() {
        if let Some(cell) = buffer.cell_mut(at).filter(|cell| cell.symbol() == "█")
            && cell.fg == theme.color(theme::corn(piece))
        {
            let is_toasted = (at.x - area.x + 2 * (at.y - area.y)).is_multiple_of(3);
            cell.set_char(if is_toasted { '·' } else { ' ' });
            cell.set_style(theme.text_on(theme::toasted(piece), theme::corn(piece)));
        }
    }
}
