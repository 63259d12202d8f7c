//! `tostadas match`: two players, each a bot or a program, play a run of games and are graded.

mod estimate;
mod forfeit;
mod grade;
mod player;
mod program;
mod records;
mod referee;
mod report;
mod signals;
mod tally;

use std::error::Error;
use std::fmt;
use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};
use tostadas_engine::bot::Level;

use self::player::Player;
use self::program::Strays;
use self::records::Records;
use self::referee::Referee;
use self::tally::Tally;
use super::arguments::{RulesOption, Suggested};

const LONGEST_MOVE_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// Once the match is over, programs have the move time to end by themselves, within these limits.
const SHORTEST_EXIT: Duration = Duration::from_secs(1);
const LONGEST_EXIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = r#"Example:
  tostadas match "python3 player.py" hot --games 100

A program is started once. For each choice it reads a line of JSON, and prints one of "legal":
  {"game":1,"rules":"tostadas","position":"...../...../..x../...../..... o","you":"o","moves":["c3"],"legal":["a1","b1",…]}
  b2
An illegal move, silence or a crash loses that game, and the program is started afresh."#)]
pub struct Options {
    /// A bot (mild, medium, hot, habanero or wasabi), or a command line in quotes. It starts the
    /// odd games
    #[arg(hide_possible_values = true, value_parser = Suggested::new(Level::ALL.map(Level::name)))]
    first: String,
    /// Its opponent, likewise
    #[arg(hide_possible_values = true, value_parser = Suggested::new(Level::ALL.map(Level::name)))]
    second: String,
    /// What is left over when a command line lacks its quotes.
    #[arg(hide = true)]
    unquoted: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    rules: RulesOption,
    /// A program's time for each answer. Its first has 10s more, for starting up
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = move_time)]
    move_time: Duration,
    /// Make the bots repeatable: the same number and moves get the same replies
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the games to a new file, for `tostadas review`
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    /// Print a line of JSON for each game, and then one for the match
    #[arg(long)]
    json: bool,
}

fn move_time(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim().to_lowercase();
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| humantime::parse_duration(&text).ok())
        .filter(|time| (Duration::from_millis(1)..=LONGEST_MOVE_TIME).contains(time))
        .ok_or("it must be a time from 1ms to 24h, like 5s or 200ms")
}

pub fn run(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    if !options.unquoted.is_empty() {
        return Err("a match has two players, so put a command line in quotes: \
                    tostadas match \"python3 player.py\" hot"
            .into());
    }
    let _strays = Strays::adopt();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let ended = runtime.block_on(play(options));
    // On Windows, threads wait on the programs' pipes.
    runtime.shutdown_background();
    ended
}

/// Plays the match, and reports on as much of it as was played.
async fn play(options: &Options) -> Result<ExitCode, Box<dyn Error>> {
    let rules = options.rules.read()?;
    let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default().into());
    let mut stop = pin!(signals::stop()?);
    let bar = progress_bar(options.games);
    let mut records = options.records.as_deref().map(Records::create).transpose()?;
    let players = Player::pair([&options.first, &options.second], options.move_time, &bar)?;
    let mut tally = Tally::new(&players, rules, seed);
    let mut referee = Referee { players, rules, seed };

    let games = async {
        bar.enable_steady_tick(Duration::from_millis(200));
        for number in 1..=options.games {
            let played = referee.play(number).await?;
            tally.add(&played);
            records.as_mut().map(|records| records.add(&played.record)).transpose()?;
            bar.suspend(|| report::game(&played, options.json))?;
            bar.set_message(tally.results.to_string());
            bar.inc(1);
        }
        Ok::<_, Box<dyn Error>>(ExitCode::SUCCESS)
    };
    let ended = tokio::select! {
        ended = games => ended,
        code = &mut stop => Ok(code),
    };
    bar.finish_and_clear();
    let played = tally.results.games;
    // The report comes first, so that no stubborn program holds it up.
    let reported = if ended.is_err() && played == 0 {
        Ok(())
    } else {
        report::summary(&tally.summary(options.games), options.json)
    };
    if played == options.games {
        tokio::select! {
            () = referee.dismiss(options.move_time.clamp(SHORTEST_EXIT, LONGEST_EXIT)) => {}
            _ = stop => {}
        }
    } else {
        referee.dismiss(SHORTEST_EXIT).await;
    }
    ended.and_then(|code| Ok(reported.map(|()| code)?))
}

/// It is drawn only if standard error is a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games{left}  {msg}");
    // Until a game has ended there is nothing to go by.
    let left = |state: &ProgressState, out: &mut dyn fmt::Write| {
        if state.pos() > 0 {
            _ = write!(out, ", {:#} left", HumanDuration(state.eta()));
        }
    };
    ProgressBar::new(games.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).with_key("left", left))
}
