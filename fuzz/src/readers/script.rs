//! What is said to a room that has a host (0) and three guests (1 to 3).
//!
//! An input is a script. Each line is a digit, for who acts, and then one of these:
//!
//! | Line | Does |
//! | --- | --- |
//! | a message | sends it, once `@`, `#`, `$` and `%` are the sender's moment, game, move and party |
//! | `+` | lets that digit times five seconds pass |
//! | `-` | hangs up |
//! | `!` | depends on the reader |
//!
//! Without those four stand-ins, nearly every mutation would only be refused as out of date.

use serde_json::json;
use tostadas_party::{At, GameId, TableView};
use tostadas_rules::{Move, Square};

use super::support::Client;

pub const WORDS: &str = "@ # $ % null true false 0 -1 1e9 4294967295 18446744073709551616 [] {} \\u001b \\ud800 \
        \\u202e \n1+\n \n9+\n \n1-\n \n0!\n series knockout round_robin winner_stays take_back \
 follow refresh tables screen";

/// A line that begins with `"` is short for a command of that type.
const SCRIPTS: [&str; 11] = [
    r#"1"ready","game":#|2"ready","game":#|3"pick","game":#,"side":"x"|1"move","at":@,"move":$
        |2"move","at":@,"move":$|1"offer","at":@,"kind":"take_back"|2"accept","at":@,"kind":"take_back"
        |2"offer","at":@,"kind":"draw"|1"decline","at":@,"kind":"draw"|1"resign","at":@|2+"#,
    r#"0"start","party":%,"plan":{"kind":"series"}|1"resign","at":@|1"rematch","game":#
        |2"rematch","game":#|0"set_clock","clock":{"seconds":5,"free_seconds":1}|2"leave"|0!"#,
    r#"0"add_guest","name":"Bo","bot":"hot"|0"start","party":%,"plan":{"kind":"swiss","rounds":2}
        |1"ready","game":#|9+|0"set_paused","paused":true|2"back","guest":2|0"end","party":%"#,
    r#"0"start","party":%,"plan":{"kind":"crowd","level":"mild","games":1}|1"vote","at":@,"move":$
        |2+|2"react","reaction":"clap"|3"set_watching","guest":3,"watching":true"#,
    r#"1-|4{"type":"hello","protocol":1,"token":"abcdefghijklmnopqrstuv"}|4"claim","seat":1
        |0"answer_claim","claim":1,"grant":true|4"rename","name":"Zoë"|4{"type":"ping"}"#,
    r#"5{"type":"hello","protocol":1,"token":"0123456789-_0123456789"}|5"join","name":"Ana"|2-
        |0"give_seat","seat":2,"to":4|0"remove","guest":3|0"set_locked","locked":true"#,
    r#"0"add_guest","name":"Gran"|0"set_rules","rules":"alternate"|0"set_limit","seconds":10
        |0"start","party":%,"plan":{"kind":"knockout"},"keep_rules":true|0"set_help","help":true
        |0"for","guest":4,"command":{"type":"ready","game":#}|0"set_address","url":"x""#,
    r#"0"add_guests","names":["Gran","Bo","Cy"]|0"rename_guest","guest":4,"name":"Di"
        |0"set_boards","boards":{"paper":1,"device":false}|0"start","party":%,"plan":{"kind":"round_robin"}
        |0"use_paper","game":#|0"report","game":#,"winner":"x"|0!|0"report","game":#,"winner":null"#,
    r#"1"ready","game":#|2"ready","game":#|1"resign","at":@|0"clear_table","game":#"#,
    r#"0"set_hand","guest":2,"hand":"hints"|0"set_even_out","even_out":true|1"ready","game":#
        |2"ready","game":#|2"use_hint","at":@|2"move","at":@,"move":$|3"set_character","guest":3,"character":9"#,
    r#"0"start","party":%,"plan":{"kind":"teams"}|0"set_team","guest":3,"seat":"team"|3"vote","at":@,"move":$
        |2+|0!|0"start","party":%,"plan":{"kind":"champion","guest":1}|2"vote","at":@,"move":$|1"leave""#,
];

/// The usual scripts, and then these.
pub fn seeds(more: &[&str]) -> Vec<Vec<u8>> {
    let line = |short: &str| match short.trim().split_at(1) {
        (who, rest) if rest.starts_with('"') => {
            format!(r#"{who}{{"type":"command","id":1,"command":{{"type":{rest}}}}}"#)
        }
        _ => short.trim().to_owned(),
    };
    let whole = |script: &&str| Vec::from_iter(script.split('|').map(line)).join("\n").into_bytes();
    SCRIPTS.iter().chain(more).map(whole).collect()
}

/// Who acts, and how.
pub fn lines(script: &str) -> impl Iterator<Item = (u8, &str)> + Clone {
    let lines = script.split('\n').filter_map(|line| line.split_at_checked(1));
    lines.map(|(who, action)| (who.parse().unwrap_or(0), action))
}

/// A message, with its stand-ins filled in from what its sender sees.
pub fn filled_in(text: &str, sender: Option<&Client>) -> String {
    let table = sender.and_then(|client| {
        let is_theirs =
            |it: &&TableView| [it.players.x, it.players.o].map(Some).contains(&client.you.guest);
        client.tables.iter().find(is_theirs).or(client.tables.first())
    });
    let at = table.map_or(At { game: GameId(0), ply: 0, take_backs: 0 }, |table| table.at);
    let played = table.and_then(|table| table.view.legal.first().copied());
    text.replace('%', &sender.map_or(0, |client| client.room.party.number).to_string())
        .replace('@', &json!(at).to_string())
        .replace('#', &at.game.0.to_string())
        .replace('$', &format!("\"{}\"", played.unwrap_or(Move::Drop { to: Square::CENTER })))
}
