//! What the server will take, and for how long it keeps it.

use std::time::Duration;

use clap::builder::RangedU64ValueParser;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Guests in a room
    #[arg(long, env = "TOSTADAS_MAX_GUESTS", value_name = "N", default_value_t = 64)]
    #[arg(value_parser = between(2, 256))]
    pub max_guests: usize,
    /// Characters in a name
    #[arg(long, env = "TOSTADAS_MAX_NAME_LENGTH", value_name = "N", default_value_t = 24)]
    #[arg(value_parser = between(1, 100))]
    pub max_name_length: usize,
    /// Bytes in a message from a client
    #[arg(long, env = "TOSTADAS_MAX_MESSAGE_BYTES", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = between(256, 1 << 20))]
    pub max_message_bytes: usize,
    /// Messages a second from one socket
    #[arg(long, env = "TOSTADAS_MAX_MESSAGE_RATE", value_name = "N", default_value_t = 20)]
    #[arg(value_parser = between(1, MANY))]
    pub max_message_rate: usize,
    /// Bytes that may wait for a socket that does not read
    #[arg(long, env = "TOSTADAS_MAX_BACKLOG_BYTES", value_name = "N", default_value_t = 1 << 20)]
    #[arg(value_parser = between(1 << 16, MANY))]
    pub max_backlog_bytes: usize,
    /// Rooms, in memory or stored
    #[arg(long, env = "TOSTADAS_MAX_ROOMS", value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = between(1, 500_000))]
    pub max_rooms: usize,
    /// New rooms an hour from one address
    #[arg(long, env = "TOSTADAS_MAX_ROOM_RATE", value_name = "N", default_value_t = 120)]
    #[arg(value_parser = between(1, MANY))]
    pub max_room_rate: usize,
    /// Wrong codes from one address in ten minutes
    #[arg(long, env = "TOSTADAS_MAX_GUESSES", value_name = "N", default_value_t = 100)]
    #[arg(value_parser = between(1, MANY))]
    pub max_guesses: usize,
    /// Sockets, and as many HTTP connections
    #[arg(long, env = "TOSTADAS_MAX_CONNECTIONS", value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = between(1, MANY))]
    pub max_connections: usize,
    /// The same, from one address
    #[arg(
        long,
        env = "TOSTADAS_MAX_ADDRESS_CONNECTIONS",
        value_name = "N",
        default_value_t = 1024
    )]
    #[arg(value_parser = between(1, MANY))]
    pub max_address_connections: usize,
    /// The silence after which a socket counts as dead
    #[arg(long, env = "TOSTADAS_DROP_AFTER", value_name = "TIME", default_value = "25s")]
    #[arg(value_parser = time)]
    pub drop_after: Duration,
    /// How long an empty room stays in memory
    #[arg(long, env = "TOSTADAS_UNLOAD_AFTER", value_name = "TIME", default_value = "10m")]
    #[arg(value_parser = time)]
    pub unload_after: Duration,
    /// How long an empty room is kept at all
    #[arg(long, env = "TOSTADAS_EXPIRE_AFTER", value_name = "TIME", default_value = "30d")]
    #[arg(value_parser = time)]
    pub expire_after: Duration,
}

const MANY: u64 = 1_000_000_000;

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn time(text: &str) -> Result<Duration, &'static str> {
    let century = Duration::from_secs(36_525 * 86_400);
    let is_sane = |time: &Duration| (Duration::from_secs(1)..=century).contains(time);
    let time = humantime::parse_duration(text.trim()).ok().filter(is_sane);
    time.ok_or("give a time from a second to a century, such as 90s, 10m, 12h or 30d")
}
