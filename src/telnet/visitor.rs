//! One person at a terminal, and what each command does for it.

use std::fmt::Write;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::commands::{CUSTOM_HELP, Command, HELP};
use super::new_table::{self, kinds};
use crate::app::{App, Idempotency, Readiness, Visit};
use crate::limits::{Allowance, Rates, Spender};
use crate::live::Topic;
use crate::model::{
    Caller, Challenge, ChallengeFilter, ChallengeId, Error, Game, GameId, Paging, Result,
    UserFilter, Whereabouts,
};
use crate::rules::Version;
use crate::table::{self, Act, OfferKind, Refusal};

pub const GREETING: &str = "Welcome to Parlor. Type name NICK to enter, or help.";
const WAITING_ROOM: &str = "You are in the waiting room. Type list, new or join NICK.";
const WAIT: Duration = Duration::from_secs(60);
const TYPE_AHEAD: Duration = Duration::from_secs(10);
const FIRST_PAGE: Paging = Paging::first(200);
/// The most positions that are drawn to catch up.
const CATCH_UP: u32 = 12;

#[derive(Debug, Clone, Copy)]
enum Room {
    Waiting,
    Challenge(ChallengeId),
    /// With what has been drawn so far.
    Game {
        id: GameId,
        version: Version,
        ply: u32,
        is_custom: bool,
    },
}

/// A change that the visitor has to be told of.
pub enum News {
    None,
    Challenge(Box<Challenge>),
    Game(std::sync::Arc<Game>),
}

impl News {
    fn of_challenge(challenge: Challenge) -> Self {
        if challenge.is_open() { Self::None } else { Self::Challenge(challenge.into()) }
    }

    fn of_game(game: std::sync::Arc<Game>, drawn: Version) -> Self {
        if game.summary.version > drawn { Self::Game(game) } else { Self::None }
    }
}

pub struct Visitor<'a> {
    app: &'a App,
    rates: &'a Rates,
    address: IpAddr,
    caller: Option<Caller>,
    visit: Option<Visit<'a>>,
    room: Room,
}

impl<'a> Visitor<'a> {
    pub fn new(app: &'a App, rates: &'a Rates, address: IpAddr) -> Self {
        Self { app, rates, address, caller: None, visit: None, room: Room::Waiting }
    }

    /// Waits for news, which keeps the visitor online. It can be dropped at any time.
    pub async fn news(&self) -> Result<News> {
        let Some(caller) = self.caller else { return std::future::pending().await };
        let (app, who) = (self.app, Some(caller));
        match self.room {
            Room::Waiting => {
                let waiting = (Topic::Inbox(caller.user_id), WAIT);
                app.waiting.hold(who, waiting, async |_| Ok(News::None), |_| false).await
            }
            Room::Challenge(id) => {
                let challenge =
                    app.challenges.wait_until_closed(&app.waiting, who, (id, WAIT)).await?;
                Ok(News::of_challenge(challenge))
            }
            Room::Game { id, version, .. } => {
                let newer = Readiness { after_version: Some(version), my_turn: false };
                let game =
                    app.games.wait_for(who, id, (WAIT, newer), async |_| Ok(true)).await?.game;
                Ok(News::of_game(game, version))
            }
        }
    }

    pub async fn tell(&mut self, news: News) -> Result<String> {
        match news {
            News::None => Ok(String::new()),
            News::Challenge(challenge) => self.sit_down(&challenge).await,
            News::Game(game) => self.show(&game).await,
        }
    }

    /// `command` is what `line` says, unless the line is one of the visitor's legal moves.
    pub async fn obey(&mut self, line: &str, command: Command<'_>) -> Result<String> {
        self.app.authenticator.check_again(self.caller).await?;
        let is_shadowed = self.is_also_a_move(line, command).await?;
        let command = if is_shadowed { Command::Move(line) } else { command };
        self.count_toward_rate_limit(command)?;
        let news = self.catch_up(command).await?;
        let told = self.tell(news).await?;
        let answer = self.carry_out(command).await.unwrap_or_else(|error| refusal(&error));
        Ok(if told.is_empty() { answer } else { format!("{}\n{answer}", told.trim_end()) })
    }

    /// A custom game may call a move `draw`, or `new card`.
    async fn is_also_a_move(&self, line: &str, command: Command<'_>) -> Result<bool> {
        let Room::Game { id, is_custom: true, .. } = self.room else { return Ok(false) };
        if command == Command::Move(line) || line.is_empty() || line.starts_with('/') {
            return Ok(false);
        }
        let game = self.once_bots_have_moved(id).await?;
        let legal = game.table.legal_moves(game.summary.viewer(self.caller));
        Ok(legal.iter().any(|text| text.eq_ignore_ascii_case(line)))
    }

    fn count_toward_rate_limit(&self, command: Command<'_>) -> Result<()> {
        let allowance = match command {
            Command::Name(_) => Allowance::Logins,
            Command::New(_) | Command::Join(_) => Allowance::Writes,
            Command::Move(_) if matches!(self.room, Room::Game { .. }) => return Ok(()),
            _ => Allowance::Reads,
        };
        let user = self.caller.map(|caller| Spender::User(caller.user_id));
        self.rates.spend(allowance, user.unwrap_or(Spender::at(self.address)))
    }

    /// The news that a command has overtaken. Typing a move ahead of a bot is no mistake.
    async fn catch_up(&self, command: Command<'_>) -> Result<News> {
        let (app, who) = (self.app, self.caller);
        match self.room {
            Room::Waiting => Ok(News::None),
            Room::Challenge(id) => app.challenges.find(id).await.map(News::of_challenge),
            Room::Game { id, version, .. } => {
                let game = match command {
                    Command::Move(_) => self.once_bots_have_moved(id).await?,
                    _ => app.games.watch(who, id).await?,
                };
                Ok(News::of_game(game, version))
            }
        }
    }

    async fn once_bots_have_moved(&self, id: GameId) -> Result<Arc<Game>> {
        let (games, who) = (&self.app.games, self.caller);
        let game = games.watch(who, id).await?;
        let on_turn = game.summary.turn_for(game.summary.viewer(who));
        let on_turn = on_turn.and_then(|turn| game.summary.players.get(turn.seat));
        if !on_turn.is_some_and(|one| one.user.is_bot()) {
            return Ok(game);
        }
        let my_turn = Readiness { after_version: None, my_turn: true };
        Ok(games.wait_for(who, id, (TYPE_AHEAD, my_turn), async |_| Ok(true)).await?.game)
    }

    async fn carry_out(&mut self, command: Command<'_>) -> Result<String> {
        let text = match (command, self.caller, self.room) {
            (Command::Nothing, ..) => "Type help to see the commands.",
            (Command::Hello, None, _) => GREETING,
            (Command::Hello, Some(_), _) => "Hello again.",
            (Command::Help, _, Room::Game { is_custom: true, .. }) => {
                return Ok(format!("{HELP}\n{CUSTOM_HELP}\n{}", kinds()));
            }
            (Command::Help, ..) => return Ok(format!("{HELP}\n{}", kinds())),
            (Command::Quit, ..) => "Goodbye.",
            (Command::List, ..) => return self.list().await,
            (Command::Name(name), None, _) => return self.enter(name).await,
            (Command::Name(_), Some(_), _) => "You have a name already.",
            (_, None, _) => "Type name NICK first, or help.",
            (Command::Leave, ..) => return self.leave().await.map(|()| WAITING_ROOM.into()),
            (Command::New(words), Some(caller), Room::Waiting) => {
                return self.open(caller, words).await;
            }
            (Command::Join(name), Some(caller), Room::Waiting) => {
                return self.join(caller, name).await;
            }
            (Command::New(_) | Command::Join(_), ..) => {
                "You are at a table already. Type leave first."
            }
            (_, _, Room::Waiting) => "You are not in a game. Type list, new, join NICK or help.",
            (_, _, Room::Challenge(_)) => {
                "The game has not started. Wait for players, or type leave."
            }
            (_, Some(caller), Room::Game { id, .. }) => {
                return self.play(caller, id, command).await;
            }
        };
        Ok(text.into())
    }

    async fn enter(&mut self, name: &str) -> Result<String> {
        let (visit, login) = match self.app.visits.begin(name).await {
            Ok(begun) => begun,
            Err(closed @ Error::Forbidden(_)) => return Err(closed),
            Err(error) => return Ok(format!("{}\nType name NICK again.", refusal(&error))),
        };
        self.caller = Some(self.app.authenticator.authenticate(&login.access_token).await?);
        self.visit = Some(visit);
        Ok(format!("Hello, {}. {WAITING_ROOM}", login.me.user.account.username))
    }

    async fn list(&self) -> Result<String> {
        let page = self.app.users.list(&UserFilter::at(Whereabouts::Online), &FIRST_PAGE).await?;
        let mut text = format!("{:<24} {:>7}  status\n", "name", "points");
        for user in page.items {
            let (points, name) =
                (user.points(), user.account.badges.beside(&user.account.username));
            writeln!(text, "{name:<24} {points:>7}  {}", user.status).ok();
        }
        Ok(text + if page.next.is_some() { "and more" } else { "" })
    }

    async fn open(&mut self, caller: Caller, words: &str) -> Result<String> {
        let (setup, proposal) = match new_table::read(words) {
            Ok(wanted) => wanted,
            Err(advice) => return Ok(advice),
        };
        self.sit_down(
            &self.app.challenges.create(caller, &setup, proposal, &Idempotency::NONE).await?,
        )
        .await
    }

    async fn join(&mut self, caller: Caller, name: &str) -> Result<String> {
        let creator = self.app.users.whose(Some(caller), Some(name)).await?;
        let filter =
            ChallengeFilter { viewer: Some(caller.user_id), creator, ..Default::default() };
        let tables = self.app.lobby.list(&filter, &FIRST_PAGE).await?.items;
        let has_room = |table: &&Challenge| {
            table.seat_of(caller.user_id).is_some() || table.free_seat().is_some()
        };
        let Some(table) = tables.iter().find(has_room) else {
            return Ok(
                "Nobody of that name has an open table. Type list to see who is waiting.".into()
            );
        };
        self.sit_down(&self.app.challenges.accept(caller, table.id).await?).await
    }

    async fn sit_down(&mut self, challenge: &Challenge) -> Result<String> {
        let kind = challenge.terms.setup.kind().name();
        if let Some(id) = challenge.game_id {
            let game = self.app.games.watch(self.caller, id).await?;
            let (ply, is_custom) = (game.summary.ply, game.summary.module.is_some());
            self.room = Room::Game { id, version: 0, ply, is_custom };
            Ok(format!("{kind} starts.\n{}", self.show(&game).await?))
        } else if challenge.is_open() {
            self.room = Room::Challenge(challenge.id);
            Ok(format!("You sit at a table for {kind}, waiting for others to join."))
        } else {
            self.room = Room::Waiting;
            Ok(format!("The table has closed: it is {}. {WAITING_ROOM}", challenge.status))
        }
    }

    async fn play(&mut self, caller: Caller, id: GameId, command: Command<'_>) -> Result<String> {
        let game = self.app.games.watch(Some(caller), id).await?;
        let seat = game.summary.viewer(Some(caller));
        let offered =
            game.table.offers().iter().find(|offer| Some(offer.by) != seat).map(|offer| offer.kind);
        let act = match command {
            Command::Move(text) => Act::Move { text: text.into(), offer_draw: false },
            Command::Draw => Act::Offer(OfferKind::Draw),
            Command::Takeback if offered == Some(OfferKind::Takeback) => {
                Act::Accept(OfferKind::Takeback)
            }
            Command::Takeback => Act::Offer(OfferKind::Takeback),
            Command::Decline => Act::Cancel(offered.unwrap_or(OfferKind::Draw)),
            Command::Resign => Act::Resign,
            _ => return self.show(&game).await,
        };
        let game = self.app.play.make_move(caller, id, table::Command::new(act, None)).await?;
        self.show(&game).await
    }

    /// Draws the game, after each position that has not been drawn yet.
    async fn show(&mut self, game: &Arc<Game>) -> Result<String> {
        let Room::Game { id, ply: drawn, is_custom, .. } = self.room else {
            return Ok(String::new());
        };
        let (app, caller, ply) = (self.app, self.caller, game.summary.ply);
        let draw = async |game| Result::Ok(format!("\n{}", app.games.screen(caller, &game).await?));
        let mut text = String::new();
        for skipped in (drawn + 1).max(ply.saturating_sub(CATCH_UP))..ply {
            text += &draw(app.history.game_at(caller, game, skipped).await?).await?;
        }
        text += &draw(game.clone()).await?;
        self.room = Room::Game { id, version: game.summary.version, ply, is_custom };
        if game.summary.is_over_for(game.summary.viewer(caller)) {
            self.room = Room::Waiting;
            text += WAITING_ROOM;
        }
        Ok(text)
    }

    /// Leaves a game without a result if its terms allow that, and else resigns.
    async fn leave(&mut self) -> Result<()> {
        let Some(caller) = self.caller else { return Ok(()) };
        let game_id = match self.room {
            Room::Waiting => None,
            Room::Game { id, .. } => Some(id),
            Room::Challenge(id) => {
                self.app.challenges.leave_if_open(id, caller.user_id).await?;
                self.app.challenges.find(id).await?.game_id
            }
        };
        for (id, act) in game_id.into_iter().flat_map(|id| [(id, Act::Abort), (id, Act::Resign)]) {
            match self.app.play.command(caller, id, table::Command::new(act, None)).await {
                Ok(_) | Err(Error::Refused(Refusal::GameOver | Refusal::Left)) => break,
                Err(Error::Refused(Refusal::NotAbortable(_))) => {}
                Err(error) => return Err(error),
            }
        }
        self.room = Room::Waiting;
        Ok(())
    }

    /// Frees the visitor's seat and name.
    pub async fn depart(mut self) -> Result<()> {
        self.leave().await?;
        let Some(caller) = self.caller else { return Ok(()) };
        self.app.accounts.delete(caller, None).await
    }
}

pub fn refusal(error: &Error) -> String {
    format!("Sorry: {error}.")
}
