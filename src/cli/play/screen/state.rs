//! What the screen knows beyond the series, and what each command does to it.

use ratatui::layout::Size;
use tostadas_engine::coach::Review;
use tostadas_rules::{Move, Square};

use super::buttons::Button;
use crate::cli::play::series::{Reply, Series};

pub enum Page {
    Game,
    /// The game, with a question before a step that would end it.
    Confirm(Button),
    Help,
    /// The board after the move at an index.
    Review {
        review: Review,
        at: usize,
    },
}

pub struct State {
    pub series: Series,
    pub page: Page,
    pub cursor: Square,
    /// The piece that has been picked up to slide.
    pub held: Option<Square>,
    pub typed: String,
    /// What has just happened.
    pub message: Option<Reply>,
    /// The lines of the panel that are scrolled out of sight.
    pub scroll: usize,
    /// The word on each file saved.
    pub saves: Vec<String>,
    /// The size of the screen as last drawn.
    pub size: Size,
    /// Whether the screen may no longer show what was drawn on it.
    pub is_garbled: bool,
    pub has_quit: bool,
}

impl State {
    pub fn new(series: Series) -> State {
        State {
            series,
            page: Page::Game,
            cursor: Square::CENTER,
            held: None,
            typed: String::new(),
            message: None,
            scroll: 0,
            saves: Vec::new(),
            size: Size::ZERO,
            is_garbled: false,
            has_quit: false,
        }
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.page, Page::Confirm(_)) || self.series.is_draw_offered()
    }

    /// Whether keys and clicks go to the board.
    pub fn is_on_board(&self) -> bool {
        matches!(self.page, Page::Game) && !self.is_asking()
    }

    /// The buttons on show.
    pub fn buttons(&self) -> &'static [Button] {
        use Button::*;
        match &self.page {
            _ if self.is_asking() => &[Yes, No],
            Page::Help => &[Back, Quit],
            Page::Review { review, .. } if review.deciding.is_some() => {
                &[Earlier, Later, Turn, Save, Back, Quit]
            }
            Page::Review { .. } => &[Earlier, Later, Save, Back, Quit],
            _ if self.series.outcome().is_some() => &[Rematch, Review, Save, Undo, Help, Quit],
            _ => &[Hint, Undo, Draw, GiveUp, Save, Help, Quit],
        }
    }

    /// The button that a key presses. In play that may be one not shown, which then says why.
    pub fn button_for(&self, key: char) -> Option<Button> {
        use Button::*;
        let hidden: &[Button] =
            if self.is_on_board() { &[Hint, Draw, GiveUp, Rematch, Review] } else { &[] };
        let key = key.to_ascii_lowercase().to_string();
        self.buttons().iter().chain(hidden).copied().find(|button| button.text().0 == key)
    }

    /// Drops on a square, picks up or puts down the piece on it, or slides the held piece to it.
    pub fn choose(&mut self, square: Square) {
        self.cursor = square;
        let position = self.series.position();
        if let Err(refusal) = self.series.expect_person() {
            self.say(Err(refusal));
        } else if position.is_dropping() {
            self.play(Move::Drop { to: square });
        } else if position.pieces(position.turn()).contains(square) {
            self.held = Some(square).filter(|_| self.held != Some(square));
            let is_stuck = position.boxed_in().contains(square);
            self.message = is_stuck.then(|| Err(format!("The piece on {square} is hemmed in.")));
        } else if let Some(from) = self.held {
            self.play(Move::Slide { from, to: square });
        } else {
            let name = self.series.names()[position.turn()];
            self.say(Err(format!("First pick one of the {name} pieces to slide.")));
        }
    }

    /// Plays a person's move, and says whether it stands.
    pub fn play(&mut self, play: Move) -> bool {
        let reply = self.series.expect_person().and_then(|()| self.series.play(play));
        let stands = reply.is_ok();
        if stands {
            (self.cursor, self.held) = (play.to(), None);
        }
        self.say(reply);
        stands
    }

    pub fn bot_plays(&mut self, play: Move) {
        self.message = Some(self.series.play(play));
        if self.series.outcome().is_some() && matches!(self.page, Page::Confirm(_)) {
            self.page = Page::Game;
        }
    }

    pub fn say(&mut self, reply: Reply) {
        (self.message, self.scroll) = (Some(reply), 0);
    }

    pub fn press(&mut self, button: Button) {
        let is_live = self.series.outcome().is_none();
        (self.message, self.scroll, self.held) = (None, 0, None);
        let reply = match button {
            Button::Hint => self.hint(),
            Button::Undo => self.series.undo(),
            Button::Draw => self.series.offer_draw(),
            Button::Rematch => self.series.rematch(),
            Button::Save => self.series.save("").inspect(|saved| self.saves.push(saved.clone())),
            Button::GiveUp if !is_live => self.series.resign(),
            Button::GiveUp => return self.page = Page::Confirm(button),
            Button::Quit if is_live && self.series.expect_moves().is_ok() => {
                return self.page = Page::Confirm(button);
            }
            Button::Quit => return self.has_quit = true,
            Button::Yes | Button::No => return self.answer(button == Button::Yes),
            Button::Help => return self.page = Page::Help,
            Button::Back => return self.page = Page::Game,
            Button::Review => return self.review(),
            Button::Earlier => return self.step(|_, at| at.saturating_sub(1)),
            Button::Later => return self.step(|_, at| at + 1),
            Button::Turn => return self.step(|review, at| review.deciding.unwrap_or(at)),
        };
        self.say(reply);
    }

    /// Goes to another move of the review, or to its last.
    pub fn step(&mut self, to: impl FnOnce(&Review, usize) -> usize) {
        if let Page::Review { review, at } = &mut self.page {
            *at = to(review, *at).min(review.moves.len().saturating_sub(1));
            self.scroll = 0;
        }
    }

    fn answer(&mut self, is_yes: bool) {
        match std::mem::replace(&mut self.page, Page::Game) {
            Page::Confirm(_) if !is_yes => {}
            Page::Confirm(Button::Quit) => self.has_quit = true,
            Page::Confirm(_) => self.message = Some(self.series.resign()),
            _ => self.message = Some(self.series.answer_draw(is_yes)),
        }
    }

    /// Once a hint shows its move, Enter plays it.
    fn hint(&mut self) -> Reply {
        let text = self.series.hint()?;
        if let Some(play) = self.series.advice().and_then(|advice| advice.play) {
            (self.held, self.cursor) = (play.from(), play.to());
        }
        Ok(text)
    }

    fn review(&mut self) {
        if let Err(refusal) = self.series.expect_moves() {
            return self.say(Err(refusal));
        }
        self.page = Page::Review { review: Review::of(&self.series.record()), at: 0 };
        self.step(|review, _| review.deciding.unwrap_or(usize::MAX));
    }
}
