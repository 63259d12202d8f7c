//! Colors, as far as the terminal has them. Nothing is told by color alone.

use std::env;

use ratatui::style::{Color, Style};
use tostadas_rules::Piece;

/// A color, and the nearest to it of the 256 that most terminals have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Paint(u32, u8);

pub const INK: Paint = Paint(0x2b1a12, 234);
pub const CREAM: Paint = Paint(0xfff8ea, 230);
pub const FADED: Paint = Paint(0xc9ab8f, 180);
pub const TERRACOTTA: Paint = Paint(0xb8482a, 130);
pub const LIME: Paint = Paint(0x9bdc6a, 149);
pub const CHILI: Paint = Paint(0xff9478, 209);
pub const SQUARES: [Paint; 2] = [Paint(0x45291b, 236), Paint(0x553423, 238)];
pub const LAST_MOVE: Paint = Paint(0x80482a, 94);
pub const POINTED_OUT: Paint = Paint(0x35591f, 22);

pub fn corn(piece: Piece) -> Paint {
    match piece {
        Piece::Gold => Paint(0xffc233, 220),
        Piece::Blue => Paint(0x958ef7, 105),
    }
}

/// The color of the toasted spots on a piece.
pub fn toasted(piece: Piece) -> Paint {
    match piece {
        Piece::Gold => Paint(0xc47a12, 172),
        Piece::Blue => Paint(0x5b54c7, 61),
    }
}

/// A piece as one character.
pub fn symbol(piece: Piece) -> &'static str {
    match piece {
        Piece::Gold => "▲",
        Piece::Blue => "●",
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Plain,
    Indexed,
    Full,
}

impl Theme {
    pub fn detect() -> Theme {
        match env::var("COLORTERM").as_deref() {
            _ if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Theme::Plain,
            Ok("truecolor" | "24bit") => Theme::Full,
            _ => Theme::Indexed,
        }
    }

    pub fn color(self, Paint(full, indexed): Paint) -> Color {
        match self {
            Theme::Plain => Color::Reset,
            Theme::Indexed => Color::Indexed(indexed),
            Theme::Full => Color::from_u32(full),
        }
    }

    pub fn text(self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint))
    }

    pub fn text_on(self, paint: Paint, ground: Paint) -> Style {
        self.text(paint).bg(self.color(ground))
    }

    /// Text that stands out as a solid block, with or without color.
    pub fn banner(self, paint: Paint) -> Style {
        self.text_on(paint, INK).reversed().bold()
    }
}
