//! Keys, the mouse and typed moves.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use tostadas_rules::{Move, ParseMoveError, Square};

use super::buttons::Button;
use super::layout::Layout;
use super::state::{Page, State};
use crate::cli::play::request::Request;
use crate::cli::text::sentence;

/// The most characters that can be typed: plenty for a move, and few enough to fit.
const TYPED_LIMIT: usize = 40;

pub fn handle(state: &mut State, event: &Event) {
    match (event, Layout::of(state.size)) {
        // Windows reports releases too.
        (Event::Key(key), _) if key.kind == KeyEventKind::Release => {}
        (Event::Key(key), _) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
            KeyCode::Char('c' | 'd') => state.has_quit = true,
            KeyCode::Char('l') => state.is_garbled = true,
            // A pasted line ends with a line feed, which is Ctrl+J.
            KeyCode::Char('j') => handle(state, &Event::Key(KeyCode::Enter.into())),
            KeyCode::Char('h') => handle(state, &Event::Key(KeyCode::Backspace.into())),
            _ => {}
        },
        (Event::Resize(..), _) => state.is_garbled = true,
        // Nothing is played on a board that cannot be seen.
        (Event::Key(key), None) => state.has_quit = key.code == KeyCode::Char('q'),
        (Event::Key(key), Some(_)) if state.is_on_board() => board_key(state, key),
        (Event::Key(key), Some(_)) => page_key(state, key),
        (Event::Mouse(event), Some(layout)) => mouse(state, event, &layout),
        _ => {}
    }
}

fn board_key(state: &mut State, key: &KeyEvent) {
    let is_typing = !state.typed.is_empty();
    match key.code {
        KeyCode::Left => nudge(state, -1, 0),
        KeyCode::Right => nudge(state, 1, 0),
        KeyCode::Up => nudge(state, 0, 1),
        KeyCode::Down => nudge(state, 0, -1),
        KeyCode::Enter if is_typing => submit(state),
        KeyCode::Char(c) if is_typing || matches!(c, 'a'..='e' | 'A'..='E') => {
            if state.typed.chars().count() < TYPED_LIMIT && !c.is_control() {
                state.typed.push(c);
            }
        }
        KeyCode::Enter | KeyCode::Char(' ') => state.choose(state.cursor),
        KeyCode::Backspace if is_typing => _ = state.typed.pop(),
        KeyCode::Esc | KeyCode::Backspace => {
            state.typed.clear();
            (state.held, state.message) = (None, None);
        }
        KeyCode::Char(c) if state.button_for(c).is_none() => {
            state.say(Err("A move starts with a letter from a to e, like c3.".to_owned()));
        }
        _ => page_key(state, key),
    }
}

fn page_key(state: &mut State, key: &KeyEvent) {
    match key.code {
        KeyCode::Char(c) => state.button_for(c).into_iter().for_each(|it| state.press(it)),
        KeyCode::Esc if state.is_asking() => state.press(Button::No),
        KeyCode::Esc => state.press(Button::Back),
        KeyCode::Enter if matches!(state.page, Page::Help) => state.press(Button::Back),
        KeyCode::Up | KeyCode::PageUp => state.scroll = state.scroll.saturating_sub(1),
        KeyCode::Down | KeyCode::PageDown => state.scroll += 1,
        KeyCode::Left => state.press(Button::Earlier),
        KeyCode::Right => state.press(Button::Later),
        KeyCode::Home => state.step(|_, _| 0),
        KeyCode::End => state.step(|_, _| usize::MAX),
        _ => {}
    }
}

fn nudge(state: &mut State, right: i8, up: i8) {
    let (file, rank) = (state.cursor.file(), state.cursor.rank());
    let next = Square::new(file.saturating_add_signed(right), rank.saturating_add_signed(up));
    state.cursor = next.unwrap_or(state.cursor);
    state.typed.clear();
}

fn submit(state: &mut State) {
    if let (Some(_), Err(wait)) = (state.series.bot_turn(), state.series.expect_person()) {
        // What was typed stays, to be entered when the bot has moved.
        return state.say(Err(wait));
    }
    let typed = std::mem::take(&mut state.typed);
    match Request::read(&typed, state.series.position().is_dropping()) {
        Ok(Request::Moves(moves)) => match moves[..] {
            [Move::Drop { to }] => state.choose(to),
            _ => _ = moves.iter().all(|&play| state.play(play)),
        },
        Ok(Request::Draw) => state.press(Button::Draw),
        Ok(Request::Quit) => state.press(Button::Quit),
        Ok(_) => state.say(Err(sentence(ParseMoveError::Syntax))),
        Err(error) => state.say(Err(sentence(error))),
    }
}

fn mouse(state: &mut State, event: &MouseEvent, layout: &Layout) {
    let point = Position::new(event.column, event.row);
    let square = layout.square_at(point).filter(|_| state.is_on_board());
    match (event.kind, square) {
        (MouseEventKind::Down(MouseButton::Left), Some(square)) => {
            state.typed.clear();
            state.choose(square);
        }
        // The end of a drag, which began where the cursor is.
        (MouseEventKind::Up(MouseButton::Left), Some(square))
            if state.held == Some(state.cursor) && square != state.cursor =>
        {
            state.choose(square);
        }
        // Buttons act on release, or quitting would leave the release for the shell to read.
        (MouseEventKind::Up(MouseButton::Left), None) => {
            let hit =
                Button::placed(state.buttons(), layout.buttons).find(|(_, at)| at.contains(point));
            if let Some((button, _)) = hit {
                state.typed.clear();
                state.press(button);
            }
        }
        (MouseEventKind::ScrollUp, _) => state.scroll = state.scroll.saturating_sub(1),
        (MouseEventKind::ScrollDown, _) => state.scroll += 1,
        _ => {}
    }
}
