//! The words beside the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tostadas_engine::coach::Review;
use tostadas_rules::{Outcome, Piece};

use super::buttons::Button;
use super::state::{Page, State};
use super::theme::{self, Paint, Theme};
use crate::cli::play::series::Series;
use crate::cli::review::words;
use crate::cli::text::wrap;

/// The moves of each side that are listed.
const RECENT: usize = 4;

const CONTROLS: &str = "Click a square, or go there with the arrows and press Enter. To slide, \
    pick the piece and then its square, or drag it. Or type c3 or c3-d2, and Enter.";

struct Panel {
    lines: Vec<Line<'static>>,
    width: usize,
    theme: Theme,
}

pub fn lines(state: &State, width: usize, theme: Theme) -> Vec<Line<'static>> {
    let (mut panel, series) = (Panel { lines: Vec::new(), width, theme }, &state.series);
    match &state.page {
        Page::Game => panel.game(state),
        Page::Confirm(button) => {
            panel.players(series);
            let verb = if *button == Button::Quit { "Quit" } else { "Give up" };
            panel.banner(&format!("{verb} this game?"), theme::CHILI);
            panel.paragraph("Answer yes or no.", theme::CREAM);
        }
        Page::Help => {
            panel.banner("How to play", theme::CREAM);
            panel.paragraph(&series.how_to_play(), theme::CREAM);
            panel.paragraph(CONTROLS, theme::FADED);
            panel.paragraph(&format!("Rules: {}", series.game().rules()), theme::FADED);
        }
        Page::Review { review, at } => panel.review(state, review, *at),
    }
    panel.lines.pop_if(|line| line.width() == 0);
    panel.lines
}

impl Panel {
    fn game(&mut self, state: &State) {
        let series = &state.series;
        self.players(series);
        let chooser = series.position().chooser();
        let side = match series.outcome() {
            None if series.is_draw_offered() => Some(!chooser),
            outcome => outcome.map_or(Some(chooser), Outcome::winner),
        };
        match side.map(|side| series.piece(side)) {
            Some(piece) => {
                let headline = format!("{} {}", theme::symbol(piece), series.headline());
                self.banner(&headline, theme::corn(piece));
            }
            None => self.banner(&series.headline(), theme::CREAM),
        }
        let task = match state.held {
            Some(from) => format!("Slide {from} to a dot, or pick another piece."),
            None => series.task(),
        };
        // Two rows, so that what follows does not jump from turn to turn.
        let end = self.lines.len() + 3;
        self.paragraph(&task, theme::CREAM);
        self.lines.resize(end.max(self.lines.len()), Line::default());
        self.message(state);
        if series.game().moves().len() < 2 {
            self.paragraph(series.goals(), theme::FADED);
        } else if series.advice().is_none() {
            self.recent_moves(series);
        }
    }

    /// Each player's pieces in hand, and the score.
    fn players(&mut self, series: &Series) {
        let (width, faded) = (self.width, self.theme.text(theme::FADED));
        let game = match series.wins(None) {
            0 => format!("Game {}", series.number()),
            draws => format!("Game {}, {draws} drawn", series.number()),
        };
        self.lines.push(Line::styled(format!("{game:<0$}Wins", width - 4), faded));
        for piece in Piece::ALL {
            let (side, symbol) = (series.side(piece), theme::symbol(piece));
            let corn = self.theme.text(theme::corn(piece));
            let hand = format!("{symbol} ").repeat(series.position().in_hand()[side]);
            self.lines.push(Line::from(vec![
                Span::styled(format!("{symbol} {:<10}", series.player(side)), corn.bold()),
                Span::styled(format!("{hand:<0$}", width - 16), corn),
                Span::styled(format!("{:>4}", series.wins(Some(piece))), Style::new().bold()),
            ]));
        }
        self.lines.push(Line::default());
    }

    fn recent_moves(&mut self, series: &Series) {
        let turns = series.game().moves().chunks(2);
        let hidden = turns.len().saturating_sub(RECENT);
        for (at, turn) in turns.enumerate().skip(hidden) {
            let moves: String = turn.iter().map(|play| format!("  {play:<5}")).collect();
            let style = self.theme.text(theme::FADED);
            self.lines.push(Line::styled(format!("{:>2}.{moves}", at + 1), style));
        }
    }

    fn review(&mut self, state: &State, review: &Review, at: usize) {
        let (series, judged) = (&state.series, &review.moves[at]);
        let (names, piece) = (series.names(), series.piece(judged.chooser));
        let (title, paint) = match (review.deciding == Some(at), judged.mistake) {
            (true, _) => ("The deciding move", theme::CHILI),
            (_, true) => ("A mistake", theme::CHILI),
            _ => ("Review", theme::CREAM),
        };
        self.banner(title, paint);
        let (number, play) = (words::move_number(review, at), judged.play);
        let played = format!("{number}. {} {} played {play}", theme::symbol(piece), piece.name());
        self.lines.push(Line::styled(played, self.theme.text(theme::corn(piece)).bold()));
        self.paragraph(&format!("After it: {}", words::outlook(judged, names)), theme::CREAM);
        self.message(state);
        for lesson in judged.why.iter().flat_map(|why| words::lesson(judged, why, names)) {
            self.paragraph(&lesson, theme::CREAM);
        }
        self.paragraph(&words::story(review, names), theme::FADED);
    }

    fn message(&mut self, state: &State) {
        match &state.message {
            Some(Ok(text)) => self.paragraph(text, theme::LIME),
            Some(Err(refusal)) => self.paragraph(refusal, theme::CHILI),
            None => {}
        }
    }

    fn banner(&mut self, text: &str, paint: Paint) {
        let text = format!(" {:<1$}", text.trim_end_matches('.'), self.width - 1);
        self.lines.push(Line::styled(text, self.theme.banner(paint)));
    }

    fn paragraph(&mut self, text: &str, paint: Paint) {
        let style = self.theme.text(paint);
        self.lines.extend(wrap(text, self.width).into_iter().map(|it| Line::styled(it, style)));
        self.lines.push(Line::default());
    }
}
