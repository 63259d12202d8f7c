//! What a match prints.

use std::io::{self, Write};

use serde_json::json;
use tostadas_engine::bot::Level;
use tostadas_rules::Rules;

use super::estimate::{Rating, Score};
use super::grade::{Accuracy, Grade, Mistake};
use super::referee::Played;
use super::tally::{Forfeits, PlayerResults, Summary};
use crate::cli::output::{self, BOLD};
use crate::cli::review::report::wrapped;
use crate::cli::review::words;
use crate::cli::text::list;

/// A line on a game that has just ended.
pub fn game(played: &Played, as_json: bool) -> io::Result<()> {
    let Played { number, sides: [first, _], record, forfeit } = played;
    if as_json {
        let line = json!({
            "game": number,
            "first": first,
            "winner": played.winner(),
            "moves": record.game().moves(),
            "forfeit": forfeit,
        });
        return output::json_line(&mut io::stdout(), &line);
    }
    let name = |side| format!("{} ({side})", record.name(side).unwrap_or_default());
    let ending = match (played.winner(), forfeit) {
        (Some(winner), Some(forfeit)) => {
            format!("{} forfeits: it {}.", name(!winner), forfeit.reason)
        }
        (Some(winner), None) => {
            format!("{} won in {} moves.", name(winner), record.game().full_moves())
        }
        (None, _) => words::result(record, words::SIDES),
    };
    writeln!(io::stdout(), "Game {number}: {ending}")
}

pub fn summary(summary: &Summary, as_json: bool) -> io::Result<()> {
    if as_json {
        return output::json_line(&mut io::stdout(), summary);
    }
    let Summary { results, planned, samples, rules, seed, first, second, .. } = summary;
    let (out, games) = (&mut output::for_people(), results.games);
    let title = format!("{} against {}", first.name, second.name);
    writeln!(out, "\n{BOLD}{title}{BOLD:#}, rules {rules}, seed {seed}")?;
    if games < *planned {
        writeln!(out, "Interrupted after {games} of {planned} games.")?;
    }
    let Some(Score { value, low, high }) = summary.score else { return Ok(()) };
    let [value, low, high] = [value, low, high].map(percent);
    writeln!(out, "{} {results}.", first.name)?;
    writeln!(out, "Score: {BOLD}{value}{BOLD:#} ({low} to {high}, with 95% confidence)")?;
    if *samples < games as usize {
        let repeats = format!(
            "Only {samples} of the {games} games count toward the error bar, since the others were repeats. \
             Programs that always choose alike repeat their games."
        );
        wrapped(out, "", &repeats)?;
    }
    let is_bots_only = first.bot.is_some() && second.bot.is_some();
    for one in [first, second].into_iter().filter(|it| it.bot.is_none() || is_bots_only) {
        player(out, one, games, *rules)?;
    }
    if first.bot.is_some() || second.bot.is_some() {
        let bots = Level::ALL.map(|level| format!("{level} {}", level.rating()));
        writeln!(out, "\nBots: {}.", list(bots))?;
    }
    Ok(())
}

fn player(
    out: &mut impl Write,
    results: &PlayerResults,
    games: u32,
    rules: Rules,
) -> io::Result<()> {
    let PlayerResults { name, grade, forfeits, .. } = results;
    writeln!(out, "\n{BOLD}{name}{BOLD:#}")?;
    wrapped(out, "", &format!("Rating: {}", rating(results, results.forfeited() == games, rules)))?;
    wrapped(out, "", &format!("Accuracy: {}", accuracy(grade)))?;
    if !forfeits.is_empty() {
        writeln!(out, "Games lost by forfeit: {}.", results.forfeited())?;
        forfeits.iter().try_for_each(|like| forfeit(out, like))?;
    }
    if !grade.mistakes.is_empty() {
        writeln!(out, "Worst mistakes:")?;
    }
    grade.mistakes.iter().try_for_each(|worst| mistake(out, worst))
}

fn rating(results: &PlayerResults, is_all_forfeits: bool, rules: Rules) -> String {
    let estimate = match results.rating {
        Some(Rating { value: Some(value), low: Some(low), high: Some(high) }) => {
            format!("{value} ({low} to {high}).")
        }
        Some(Rating { low: Some(low), .. }) => {
            format!("at least {low}. It won every game, so try a stronger bot or more games.")
        }
        Some(Rating { high: Some(high), .. }) => {
            format!("at most {high}. It lost every game, so there is no telling how much lower.")
        }
        _ if is_all_forfeits => return "none, since it forfeited every game.".to_owned(),
        _ => return "none, since that takes a match against a bot.".to_owned(),
    };
    let caveat = " It is rough, since the bots were rated under the default rules.";
    estimate + if rules == Rules::default() { "" } else { caveat }
}

fn accuracy(grade: &Grade) -> String {
    let Accuracy { choices, kept, share: Some(share) } = grade.accuracy else {
        return "none, as it had no choice that could change the result.".to_owned();
    };
    let all =
        format!("{}. It kept the result in {kept} of {choices} real choices.", percent(share));
    match grade.unrepeated.share.filter(|unrepeated| share - unrepeated >= 0.01) {
        Some(unrepeated) => {
            format!("{all} Not counting repeated positions, {}.", percent(unrepeated))
        }
        None => all,
    }
}

fn forfeit(out: &mut impl Write, Forfeits { count, game, first }: &Forfeits) -> io::Result<()> {
    let more = if *count > 1 { format!(", and {} more like it", count - 1) } else { String::new() };
    wrapped(out, "  ", &format!("Game {game}{more}: it {}.", first.reason))?;
    first.stderr.iter().try_for_each(|line| writeln!(out, "    | {line}"))
}

fn mistake(out: &mut impl Write, mistake: &Mistake) -> io::Result<()> {
    let Mistake { game, number, position, you, play, reasons, .. } = mistake;
    writeln!(out, "  Game {game}, move {number}: {you} chose {play} in \"{position}\"")?;
    wrapped(out, "    ", &reasons.join(" "))
}

/// It is 0% or 100% only if it is exactly so.
fn percent(share: f64) -> String {
    let shown = if share > 0.0 && share < 1.0 { share.clamp(0.001, 0.999) } else { share };
    format!("{}%", (1000.0 * shown).round() / 10.0)
}
