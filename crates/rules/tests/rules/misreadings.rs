//! However a record is set out or damaged, it gives its own game or an error.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tostadas_rules::{Game, Move, Ply, Setup, Side};

use crate::random::{config, games};
use crate::records::read;

#[derive(Clone, Debug)]
struct Layout {
    heading: &'static str,
    bullet: &'static str,
    is_numbered: bool,
    in_numerals: bool,
    separator: &'static str,
    per_line: usize,
    remark: &'static str,
}

fn layouts() -> impl Strategy<Value = Layout> {
    let heading = select(&["", "Friday\n", "Table B2\n", "Game 1: ", "Ana v Ben: ", "# Final\n\n"]);
    let remark = select(&["", "!", " {b2?}", " (2... a1 (e5) 3. b1)", " ; a quiet move"]);
    let style = (any::<bool>(), prop::bool::weighted(0.2), select(&[" ", ", ", "; ", "\t"]));
    (heading, select(&["", "* ", "- "]), style, select(&[1, 2, 4, 100]), remark).prop_map(
        |(heading, bullet, (is_numbered, in_numerals, separator), per_line, remark)| Layout {
            heading,
            bullet,
            is_numbered,
            in_numerals,
            separator,
            per_line,
            remark,
        },
    )
}

impl Layout {
    fn words(&self, game: &Game) -> Vec<String> {
        let numeral = |it: tostadas_rules::Square| (21 - 5 * it.rank() + it.file()).to_string();
        let word = |m: &Move| match m.from() {
            _ if !self.in_numerals => m.to_string(),
            Some(from) => format!("{}-{}", numeral(from), numeral(m.to())),
            None => numeral(m.to()),
        };
        game.moves().iter().map(word).collect()
    }

    fn write(&self, game: &Game, words: &[String]) -> String {
        let start = game.start();
        let numbered =
            Ply::list(game).into_iter().zip(words).enumerate().map(|(at, (ply, word))| {
                match (self.is_numbered, ply.side, Ply::number(start.turn(), at)) {
                    (true, Side::X, number) => format!("{number}. {word}"),
                    (true, Side::O, number) if at == 0 => format!("{number}... {word}"),
                    _ => word.clone(),
                }
            });
        let mut text = format!("[Rules \"{}\"]\n", game.rules());
        if start.setup() != Setup::default() {
            text += &format!("[FEN \"{start}\"]\n");
        }
        text += self.heading;
        for (at, line) in Vec::from_iter(numbered).chunks(self.per_line).enumerate() {
            let bullet = if at == 0 && self.heading.ends_with(' ') { "" } else { self.bullet };
            text += &format!("{bullet}{}{}\n", line.join(self.separator), self.remark);
        }
        text
    }
}

fn games_read(text: &str) -> Option<Vec<Game>> {
    read(text).into_iter().map(|record| Some(record.ok()?.game().clone())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, ..config() })]

    #[test]
    fn a_record_gives_its_game_however_it_is_set_out(game in games(), layout in layouts()) {
        prop_assume!(!game.moves().is_empty());
        let text = layout.write(&game, &layout.words(&game));
        let read = games_read(&text);
        // Bare numbers, or one square after a label, can mean something else and may be refused.
        let is_plain = layout.is_numbered && game.start().turn() == Side::X
            || !layout.in_numerals && layout.per_line > 1 && game.moves().len() > 1;
        if is_plain || read.is_some() {
            prop_assert_eq!(read, Some(vec![game]), "{}", text);
        }
    }

    #[test]
    fn a_mistyped_move_never_gives_another_game(
        game in games(),
        layout in layouts(),
        // Most are the first move, which is the one that could pass for a title.
        which in prop::option::of(any::<Index>()),
        place in any::<Index>(),
        (cut, typed) in (0..2usize, "[a-z0-9\u{446}é/_=@%&~-]?"),
    ) {
        prop_assume!(game.moves().len() > 1);
        let layout = Layout { in_numerals: false, ..layout };
        let mut words = layout.words(&game);
        let word = &mut words[which.map_or(0, |which| which.index(game.moves().len()))];
        let at = place.index(word.len() + 1 - cut);
        word.replace_range(at..at + cut, &typed);
        // No reader can tell that another move was meant, or that a number was not a label's.
        if word.parse::<Move>().is_ok() || word.parse::<u8>().is_ok() {
            return Ok(());
        }
        let text = layout.write(&game, &words);
        prop_assert!(games_read(&text).is_none_or(|read| read == [game]), "{}", text);
    }
}
