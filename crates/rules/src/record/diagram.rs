//! A position that stands above a game without a tag.

use super::token::Source;
use super::{RecordError, RecordErrorKind};
use crate::text::normalize;
use crate::{BySide, Game, Line, Setup, SquareSet};

/// It may show how the game goes on, but if the game starts from it the moves would be misread.
#[derive(Debug, Default)]
pub(super) struct Diagram {
    found: Option<(BySide<SquareSet>, Source)>,
    /// The last lines, while each is one rank.
    ranks: Vec<Source>,
}

impl Diagram {
    /// Notes text that is skipped, if it is a position.
    pub(super) fn add_title(&mut self, source: Source) -> bool {
        let pieces = source.text.trim().trim_end_matches(':').parse::<Setup>().map(|it| it.pieces);
        let pieces = pieces.ok().filter(|&pieces| pieces != BySide::default());
        pieces.map(|pieces| self.found = Some((pieces, source))).is_some()
    }

    /// Notes a line, which may be a rank of a position that has one a line.
    pub(super) fn add_line(&mut self, line: &Line) {
        let rank = normalize(&line.text).replace('…', "...").replace(' ', "");
        if rank.len() != 5 || !rank.chars().all(|c| "xo.-_".contains(c)) {
            return self.ranks.clear();
        }
        self.ranks.push(Source::new(line.number, &rank));
        if self.ranks.len() == 5 {
            let first = self.ranks[0].line;
            let ranks = Vec::from_iter(self.ranks.drain(..).map(|rank| rank.text));
            // Any side to move will do, as only the pieces are compared.
            self.add_title(Source::new(first, &format!("{} x", ranks.join("/"))));
        }
    }

    /// Refuses a position that is neither in the game nor the end of the one before.
    pub(super) fn check(&self, game: &Game, before: BySide<SquareSet>) -> Result<(), RecordError> {
        let mut boards = game.positions().map(|position| position.setup().pieces).chain([before]);
        match &self.found {
            Some((pieces, source)) if !boards.any(|board| board == *pieces) => {
                Err(source.error(RecordErrorKind::StrayPosition))
            }
            _ => Ok(()),
        }
    }
}
