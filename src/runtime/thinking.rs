//! Working out a bot's move, in its opponent's share of the cores and within its clock.

use std::sync::Arc;
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::registry::Registry;
use rand::SeedableRng;
use tokio::time::{Instant, sleep_until, timeout};

use crate::engine::{BOT_GAMES_AT_ONCE, Clock, Scripts};
use crate::limits::{Activity, Pool, Shares, Spender, cores};
use crate::model::{Error, Game, GameSummary, Result};
use crate::rules::{Level, Millis, Rng, Seat, TimeControl};
use crate::store::Store;
use crate::store::log::{self, Log};

/// In a game with secrets a bot always takes this long, so that its timing tells nothing.
const POKER_FACE: Duration = Duration::from_millis(700);
/// How many deals back a bot remembers.
const DEALS_RECALLED: usize = 40;
/// A bank of time is spread as if this many moves were always left.
const MOVES_AHEAD: Millis = 30;
/// With less time than this, a full search would only be thrown away.
const FULL_SEARCH: Duration = Duration::from_millis(150);
const MASTERS_SEARCH: Duration = Duration::from_millis(600);
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub struct Thinking {
    store: Store,
    clock: Arc<Clock>,
    careful: Pool,
    /// So that a bot that is short of time does not wait for those that aren't.
    hurried: Pool,
    /// In place of both, for custom games.
    scripts: Arc<Scripts>,
    sandbox: bool,
    searches: Counter,
    /// Reviews give way to it.
    activity: Activity,
}

impl Thinking {
    pub fn start(
        store: Store,
        clock: Arc<Clock>,
        scripts: Arc<Scripts>,
        activity: Activity,
        sandbox: bool,
        metrics: &mut Registry,
    ) -> std::io::Result<Self> {
        let searches = Counter::default();
        metrics.register(
            "bot_searches",
            "Searches for a bot's move that were begun",
            searches.clone(),
        );
        // With more threads than one user gets, another's bot starts at once.
        let threads = (cores() + 2, cores().div_ceil(2));
        let shares =
            Shares { patience: LONGEST_WAIT, ..Shares::of("bots", threads, BOT_GAMES_AT_ONCE) };
        let (careful, hurried) =
            (Pool::start("bots", shares)?, Pool::start("hurried bots", shares)?);
        Ok(Self { store, clock, careful, hurried, scripts, sandbox, searches, activity })
    }

    pub(super) async fn choose(&self, game: Game, seat: Seat, level: Level) -> Result<String> {
        let has_secrets = game.table.kind().has_secrets() && !self.sandbox;
        let pause = if has_secrets { POKER_FACE } else { Duration::ZERO };
        let not_before = Instant::now() + self.time_for(&game, seat).unwrap_or(pause).min(pause);
        let has_cards = game.table.deal().is_some();
        let recalled = if has_cards { Some(self.recent_deals(&game.summary).await?) } else { None };
        let chosen = self.search(Arc::new(Question { game, recalled, seat }), level).await?;
        sleep_until(not_before).await;
        Ok(chosen)
    }

    /// A search that is not done in its time gives way to that of a lower level.
    async fn search(&self, question: Arc<Question>, level: Level) -> Result<String> {
        let _active = self.activity.begin();
        let (careful, hurried) = (&self.careful, &self.hurried);
        let quick = (hurried, level.min(Level::Club), Duration::ZERO);
        let attempts: &[_] = match level {
            Level::Master => {
                &[(careful, level, MASTERS_SEARCH), (hurried, Level::Strong, FULL_SEARCH), quick]
            }
            _ => &[(careful, level, FULL_SEARCH), quick],
        };
        for &(pool, level, least_time) in attempts {
            let Some(time) = self.time_for(&question.game, question.seat) else {
                return self.ask(pool, &question, level).await?;
            };
            if time >= least_time
                && let Ok(Ok(chosen)) = timeout(time, self.ask(pool, &question, level)).await
            {
                return chosen;
            }
        }
        self.ask(&self.hurried, &question, Level::Beginner).await?
    }

    /// The outer error is the pool's.
    async fn ask(
        &self,
        pool: &Pool,
        question: &Arc<Question>,
        level: Level,
    ) -> Result<Result<String>> {
        let game = &question.game.summary;
        let (question, searches) = (question.clone(), self.searches.clone());
        let search = move || {
            searches.inc();
            question.answer(level)
        };
        match game.module {
            Some(_) => self.scripts.search(Spender::host_of(game), game.kind, search).await,
            None => pool.run(Spender::host_of(game), search).await,
        }
    }

    /// None if there is no hurry. A game with a seed has none, since it must repeat.
    fn time_for(&self, game: &Game, seat: Seat) -> Option<Duration> {
        let clock = game.table.terms().clock.filter(|_| game.summary.staging.seed.is_none())?;
        let left = game.summary.turn_of(seat)?.deadline - self.clock.now();
        let share = match clock {
            TimeControl::Bank { increment_s, .. } => {
                left / MOVES_AHEAD + Millis::from(increment_s) * 500
            }
            TimeControl::PerMove { .. } => left,
        };
        Some(Duration::from_millis(share.min(left / 3).try_into().unwrap_or(0)))
    }

    async fn recent_deals(&self, game: &GameSummary) -> Result<Log> {
        let mut db = self.store.read().await?;
        let from = log::deal_before(&mut db, game.id, game.version, DEALS_RECALLED).await?;
        Ok(log::range(&mut db, game.id, from, game.version).await?)
    }
}

struct Question {
    game: Game,
    /// More of a card game's log than its table has.
    recalled: Option<Log>,
    seat: Seat,
}

impl Question {
    fn answer(&self, level: Level) -> Result<String> {
        let Game { summary, table } = &self.game;
        let seeded = summary.staging.seeded(table.bot_purpose(self.seat));
        let mut rng = seeded.unwrap_or_else(|| Rng::from_rng(&mut rand::rng()));
        let recalled = self.recalled.as_ref().map(Log::replay).transpose()?;
        let seen = recalled.as_ref().unwrap_or(table).bot_view(self.seat)?;
        let chosen = table.kind().bot_move(level, seen, &mut rng);
        chosen.ok_or_else(|| Error::internal("a bot found no move"))
    }
}
