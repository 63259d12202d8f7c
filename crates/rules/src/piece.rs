use crate::Side;

/// How a player's pieces look. A player keeps them through a series, while x and o alternate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "rules.ts"))]
pub enum Piece {
    /// A triangular chip.
    #[default]
    Gold,
    /// A round blue-corn tostada.
    Blue,
}

impl Piece {
    /// Both pieces.
    pub const ALL: [Piece; 2] = [Piece::Gold, Piece::Blue];

    /// The piece's name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Piece::Gold => "Gold",
            Piece::Blue => "Blue",
        }
    }

    /// The piece on a side, when this one starts.
    pub const fn on(self, side: Side) -> Piece {
        match (self, side) {
            (_, Side::X) => self,
            (Piece::Gold, Side::O) => Piece::Blue,
            (Piece::Blue, Side::O) => Piece::Gold,
        }
    }

    /// The piece that a word names, in any language that saved records name players in.
    pub(crate) fn named(word: &str) -> Option<Piece> {
        match crate::text::normalize(word).as_str() {
            "gold" | "oro" | "or" | "ouro" | "金方" => Some(Piece::Gold),
            "blue" | "blau" | "azul" | "bleu" | "蓝方" => Some(Piece::Blue),
            _ => None,
        }
    }
}
