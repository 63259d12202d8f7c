use serde::{Deserialize, Serialize};
use tostadas_rules::{Move, Rules, Side};

use crate::{
    At, Boards, BotLevel, Character, Following, GameId, GuestId, Hand, OfferKind, Plan, Reaction,
    Seat, Terms, TimeControl, Token,
};

/// What a client sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum ClientMessage {
    /// The first message on a socket. Its answer is `welcome` or `bye`. In protocol 2 its JSON may
    /// also have `follow`, a `Following`.
    Hello {
        /// The version that the client speaks.
        protocol: u32,
        /// The secret that the client made for this room. A screen needs none.
        #[cfg_attr(feature = "ts", ts(optional))]
        token: Option<Token>,
        /// The secret that came with the room.
        #[cfg_attr(feature = "ts", ts(optional))]
        host_key: Option<Token>,
    },
    /// Asks for a change. It gets exactly one `answer`.
    Command {
        /// Any number, which the answer repeats. In JSON it need not fit this type.
        id: u32,
        /// The change.
        command: Command,
    },
    /// Asks for a `pong`.
    Ping,
    /// Protocol 2: asks for more tables than the sender's own, in place of those asked for before.
    Follow(Following),
    /// Protocol 2: asks for a fresh `welcome`.
    Refresh,
}

/// A change to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, export_to = "party.ts"))]
#[non_exhaustive]
pub enum Command {
    /// Makes the connection's token a guest.
    Join {
        /// As typed.
        name: String,
        /// Whether to watch only.
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
        watching: bool,
    },
    /// Changes the sender's name.
    Rename {
        /// As typed.
        name: String,
    },
    /// Leaves the room, and forfeits a game in progress.
    Leave,
    /// Sits out or comes back. The host may send it for anybody.
    SetWatching {
        /// Who.
        guest: GuestId,
        /// Whether to watch only.
        watching: bool,
    },
    /// Asks the host for a guest's seat, as one who has lost their token.
    Claim {
        /// The seat.
        seat: GuestId,
    },
    /// Plays a move.
    Move {
        /// The moment that the sender saw.
        at: At,
        /// The move.
        #[serde(rename = "move")]
        played: Move,
    },
    /// Gives up the game.
    Resign {
        /// The moment that the sender saw.
        at: At,
    },
    /// Asks the opponent for a draw or a take-back.
    Offer {
        /// The moment that the sender saw.
        at: At,
        /// Which.
        kind: OfferKind,
    },
    /// Agrees to the opponent's offer.
    Accept {
        /// The moment that the sender saw.
        at: At,
        /// The offer that the sender saw.
        kind: OfferKind,
    },
    /// Turns down the opponent's offer.
    Decline {
        /// The moment that the sender saw.
        at: At,
        /// The offer that the sender saw.
        kind: OfferKind,
    },
    /// Asks for the next game of a series. It starts once both have asked.
    Rematch {
        /// The game that is over.
        game: GameId,
    },
    /// Answers the call to a party's table.
    Ready {
        /// The game.
        game: GameId,
    },
    /// Ends being `away`. The host may send it for anybody, and any guest for one with no phone.
    Back {
        /// Who.
        guest: GuestId,
    },
    /// Casts or changes a vote on the room's move.
    Vote {
        /// The moment that the sender saw.
        at: At,
        /// The move.
        #[serde(rename = "move")]
        played: Move,
    },
    /// Picks the winner of a game that others play, or changes the pick.
    Pick {
        /// The game.
        game: GameId,
        /// The side that will win.
        side: Side,
    },
    /// Floats an emoji over the screens.
    React {
        /// Which.
        reaction: Reaction,
    },
    /// Acts at a table for a guest with no phone, as their opponent or the host.
    For {
        /// For whom.
        guest: GuestId,
        /// A `ready`, `move`, `resign`, `offer`, `accept`, `decline`, `rematch`, `vote` or
        /// `use_hint`.
        command: Box<Command>,
    },
    /// Host: starts a new party with the same guests. Games in progress are called off.
    Start {
        /// The `number` of the party that the sender saw.
        party: u32,
        /// Its format.
        plan: Plan,
        /// Whether a tournament is to do without switching `no-center` on.
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
        keep_rules: bool,
    },
    /// Host: stops or restarts all time in the room.
    SetPaused {
        /// Whether to stop it.
        paused: bool,
    },
    /// Host: ends the party and shows its podium. Games in progress are called off.
    End {
        /// The `number` of the party that the sender saw.
        party: u32,
    },
    /// Host: adds a guest with no phone, or a bot.
    AddGuest {
        /// As typed.
        name: String,
        /// The level, for a bot.
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        bot: Option<BotLevel>,
    },
    /// Host: sets or removes the time after which a party's game is drawn.
    SetLimit {
        /// 10 to 7,200.
        seconds: Option<u32>,
    },
    /// Host: sets the rules of games that have not begun.
    SetRules {
        /// The rules.
        rules: Rules,
    },
    /// Host: sets or removes the clocks of games that have not begun.
    SetClock {
        /// The clocks.
        clock: Option<TimeControl>,
    },
    /// Host: allows or forbids warnings and hints.
    SetHelp {
        /// Whether they are allowed.
        help: bool,
    },
    /// Host: keeps new guests out, or lets them in.
    SetLocked {
        /// Whether to keep them out.
        locked: bool,
    },
    /// Host: picks the address that every screen shows.
    SetAddress {
        /// The `url` of one of the sender's `addresses`.
        url: String,
    },
    /// Host: removes a guest, who forfeits a game in progress.
    Remove {
        /// Who.
        guest: GuestId,
    },
    /// Host: gives a seat back to a guest who lost their token and has joined anew.
    GiveSeat {
        /// Who they were.
        seat: GuestId,
        /// Who they are now. This guest ceases to be.
        to: GuestId,
    },
    /// Host, or either of a pair: grants or denies a claim.
    AnswerClaim {
        /// The claim's `id`.
        claim: u32,
        /// Whether the claimant gets the seat.
        grant: bool,
    },
    /// Host: adds several guests with no phone, all or none. One who had gone comes back.
    AddGuests {
        /// As typed. None may be that of a guest who is here.
        names: Vec<String>,
    },
    /// Host: changes the name of a guest with no phone.
    RenameGuest {
        /// Who.
        guest: GuestId,
        /// As typed. It may not be that of another guest who is here.
        name: String,
    },
    /// Host: says where guests with no phone play each other.
    SetBoards {
        /// The boards.
        boards: Boards,
    },
    /// Host: moves a party's game that has no move yet to paper, under a new number.
    UsePaper {
        /// The game.
        game: GameId,
    },
    /// Host: enters the result of a game on paper.
    Report {
        /// The game.
        game: GameId,
        /// Null for a draw.
        #[serde(deserialize_with = "Option::deserialize")]
        #[cfg_attr(feature = "ts", ts(as = "Option<Side>"))]
        winner: Option<Side>,
    },
    /// Host: takes a party's finished game off its table, without waiting out its rest.
    ClearTable {
        /// The game.
        game: GameId,
    },
    /// Changes the sender's character. The host may send it for a guest with no phone or a bot.
    SetCharacter {
        /// Whose.
        guest: GuestId,
        /// One that nobody else has.
        character: Character,
    },
    /// Spends one of the sender's hints on the move in hand.
    UseHint {
        /// The moment that the sender saw.
        at: At,
    },
    /// Host: chooses the format while the room gathers.
    SetPlan {
        /// The format.
        plan: Plan,
        /// As in `start`.
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
        keep_rules: bool,
    },
    /// Host: ends the gathering, and starts the party that `party.gathering` shows.
    Begin,
    /// Host, and no stand-in: gives a guest a hand, from their next game that has not begun.
    SetHand {
        /// Who. A bot can have none.
        guest: GuestId,
        /// Which.
        hand: Hand,
    },
    /// Host, and no stand-in: lets results move the guests' hands, or puts those back as the host chose them.
    SetEvenOut {
        /// Whether results move them.
        even_out: bool,
    },
    /// Host, and no stand-in: moves a guest to one of two teams.
    SetTeam {
        /// Who.
        guest: GuestId,
        /// `team` or `rivals`.
        seat: Seat,
    },
    /// In a room for two friends, asks for other terms. The opponent agrees by sending the same,
    /// and either calls the proposal off by sending the present ones.
    Propose {
        /// The rules and clocks.
        terms: Terms,
    },
    /// Takes back the sender's request for a seat.
    WithdrawClaim,
}

impl Command {
    /// The command itself, or the one that it sends for somebody else.
    pub(crate) fn acted(&self) -> &Command {
        if let Command::For { command, .. } = self { command } else { self }
    }

    /// Whether it names a game, or a moment in one.
    pub(crate) fn is_about_a_game(&self) -> bool {
        matches!(
            self,
            Command::Move { .. }
                | Command::Resign { .. }
                | Command::Offer { .. }
                | Command::Accept { .. }
                | Command::Decline { .. }
                | Command::Ready { .. }
                | Command::Rematch { .. }
                | Command::Vote { .. }
                | Command::Pick { .. }
                | Command::UseHint { .. }
        )
    }
}
