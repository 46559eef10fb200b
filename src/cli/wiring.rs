//! Builds every part of a server, hands each what it needs, and starts the background tasks.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use prometheus_client::registry::Registry;

use super::settings::Settings;
use crate::app::{
    Accounts, App, Audit, Authenticator, Blocks, Challenges, Chat, Deadlines, Departures, Director,
    Entries, Exports, Feed, Files, Games, History, Inboxes, Invitations, Links, Lobby, Openings,
    Organising, Outbox, OwnData, Passwords, Play, Rankings, Receipts, Rematches, Reports, Reviews,
    Roles, Sanctions, Sandbox, Saves, Seeks, Sessions, SharedControls, Starter, Tournaments,
    Uploads, Users, Visits, Waiting, set_clock_at_start,
};
use crate::engine::{
    BOT_GAMES_AT_ONCE, BatchReader, Batched, BotCalls, Clock, Engine, Heartbeat, Lane, Logs,
    Scripts, Writer,
};
use crate::limits::{Activity, FairGate, Pool, Rates, Shares, cores};
use crate::live::{Hub, Presence, Relay};
use crate::model::random_text;
use crate::model::sandbox::Controls;
use crate::runtime::Need::{CanWait, Vital};
use crate::runtime::{
    Bots, Chores, Directing, Evaluator, GameFolder, Housekeeping, MailServer, Mailer, Reviewer,
    Supervisor, Thinking, UciEngine,
};
use crate::store::{self, Store, Transaction};

const OFTEN: Duration = Duration::from_millis(250);
const EVERY_SECOND: Duration = Duration::from_secs(1);
const HOURLY: Duration = Duration::from_secs(3_600);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("its signing key is unusable: {0}")]
    Key(#[from] jsonwebtoken::errors::Error),
    #[error("no thread can be started for it: {0}")]
    Thread(#[from] std::io::Error),
    #[error("a sandbox made it, so it opens only with --sandbox")]
    SandboxDatabase,
    #[error("it holds real games, so it does not open with --sandbox")]
    RealDatabase,
    #[error("it has users, and had another --start-time; leave that flag out, or reset it first")]
    StartTime,
}

type Result<T> = std::result::Result<T, StartError>;

/// The parts that the use cases share.
pub struct Parts {
    pub store: Store,
    pub clock: Arc<Clock>,
    pub heartbeat: Arc<Heartbeat>,
    pub hub: Arc<Hub>,
    pub rates: Arc<Rates>,
    pub supervisor: Arc<Supervisor>,
    presence: Arc<Presence>,
    logs: Arc<Logs>,
    scripts: Arc<Scripts>,
    engine: Arc<Engine>,
    bot_calls: Arc<BotCalls>,
    /// Those of the bots.
    searches: Activity,
    authenticator: Arc<Authenticator>,
    /// A sandbox's, as they were at the start.
    controls: Option<Controls>,
}

impl Parts {
    pub async fn start(store: Store, settings: &Settings, metrics: &mut Registry) -> Result<Self> {
        let mut db = store.write().await?;
        check_mode(&mut db, settings.sandbox).await?;
        let secret = match &settings.jwt_secret {
            Some(secret) => secret.clone(),
            None => store::settings::get_or_set(&mut db, "signing_key", &random_text(64)).await?,
        };
        let clock = Arc::new(Clock::start(&mut db, settings.frozen_clock).await?);
        let mut controls = None;
        if settings.sandbox {
            let stored = set_clock_at_start(&mut db, &clock, settings.start_time).await?;
            controls = Some(stored.ok_or(StartError::StartTime)?);
        }
        db.commit().await?;

        let supervisor = Arc::new(Supervisor::default());
        let heartbeat = Arc::new(Heartbeat::start(store.clone(), clock.clone()).await?);
        supervisor.keep_running("heartbeat", Vital, &heartbeat, Heartbeat::run);
        let hub = Arc::new(Hub::new(store.is_shared(), metrics));
        supervisor.repeat("sweep", CanWait, (&hub, EVERY_SECOND), |it| {
            it.sweep();
            async { Ok(()) }.boxed()
        });
        if let Some(relay) = Relay::connect(&store, &hub).await?.map(Arc::new) {
            supervisor.keep_running("relay", CanWait, &relay, Relay::run);
            supervisor
                .repeat("silence", CanWait, (&relay, OFTEN), |it| it.make_up_for_silence().boxed());
        }

        let bot_calls = Arc::new(BotCalls::new(BOT_GAMES_AT_ONCE));
        let writer =
            Writer::new(store.clone(), clock.clone(), hub.clone(), bot_calls.clone(), metrics);
        let writer = Arc::new(writer);
        let start_lane = |_| {
            let lane = Arc::new(Lane::new(store.clone(), writer.clone()));
            supervisor.keep_running("lane", Vital, &lane, Lane::run);
            lane
        };
        let lanes = (0..store.lanes()).map(start_lane).collect();
        let reader = start_reader("logs", &store, &supervisor);
        let scripts = Arc::new(Scripts::new(store.clone(), settings.max_queued));
        supervisor.repeat("stuck scripts", CanWait, (&scripts, OFTEN), |it| {
            async { it.relieve() }.boxed()
        });
        let logs =
            Arc::new(Logs::start(store.clone(), reader, scripts.clone(), settings.max_queued)?);
        let engine = Arc::new(Engine::new(lanes, logs.clone(), heartbeat.clone()));

        let presence =
            Arc::new(Presence::new(store.clone(), clock.clone(), settings.max_held, metrics));
        let tokens = start_reader("tokens", &store, &supervisor);
        let authenticator = Authenticator::new(&secret, tokens, clock.clone(), presence.clone())?;
        let authenticator = Arc::new(authenticator);
        let rates = Arc::new(Rates::new(settings.rates()));
        Ok(Self {
            store,
            clock,
            heartbeat,
            hub,
            rates,
            supervisor,
            presence,
            logs,
            scripts,
            engine,
            bot_calls,
            searches: Activity::default(),
            authenticator,
            controls,
        })
    }

    /// Offers the folder's games. A sandbox goes on looking at the files.
    pub async fn start_custom_games(
        &self,
        folder: Option<GameFolder>,
        sandbox: bool,
    ) -> Result<()> {
        store::modules::learn_kinds(&mut self.store.read().await?).await?;
        let Some(folder) = folder.map(Arc::new) else { return Ok(()) };
        folder.offer(&self.store).await?;
        if sandbox {
            let both = Arc::new((folder, self.store.clone()));
            self.supervisor.repeat("game files", CanWait, (&both, OFTEN), |(folder, store)| {
                folder.reload(store).boxed()
            });
        }
        Ok(())
    }

    pub fn start_mailer(&self, server: MailServer) {
        let mailer = Arc::new(Mailer::new(self.store.clone(), self.clock.clone(), server.into()));
        self.supervisor.repeat("mail", CanWait, (&mailer, OFTEN), |it| it.send_due().boxed());
    }

    pub fn start_reviewer(&self, engine: Option<UciEngine>) -> Result<()> {
        let (store, clock, hub) = (self.store.clone(), self.clock.clone(), self.hub.clone());
        let evaluator = Evaluator::start(self.searches.clone(), engine)?;
        let reviewer = Arc::new(Reviewer::new(store, clock, hub, evaluator));
        self.supervisor.keep_running("reviews", CanWait, &reviewer, Reviewer::run);
        Ok(())
    }

    /// Builds the use cases, and starts the tasks that call them.
    pub async fn start_app(&self, settings: &Settings, metrics: &mut Registry) -> Result<App> {
        let Self {
            store,
            clock,
            heartbeat,
            hub,
            rates,
            supervisor,
            presence,
            logs,
            scripts,
            engine,
            bot_calls,
            searches,
            authenticator,
            controls,
        } = self;
        // Each part gets a handle of its own on what it shares with others.
        macro_rules! new {
            ($part:ident($($shared:ident),*) $(, $own:expr)*) => {
                Arc::new($part::new($($shared.clone(),)* $($own),*))
            };
        }
        let Settings { sandbox, max_games, access_token_s, .. } = *settings;

        let waiting = new!(Waiting(hub, presence, authenticator), store.readers());
        let digests = start_reader("digests", store, supervisor);
        let summaries = start_reader("summaries", store, supervisor);
        let games = new!(Games(store, digests, summaries, logs, presence, waiting));
        let history = new!(History(store, logs, games));
        let one_each = (settings.max_connections as usize, 1);
        let over_limit =
            Shares::of("moves beyond --writes-per-minute", one_each, settings.max_queued);
        let play = new!(Play(engine, rates, waiting, games, history), FairGate::new(over_limit));
        let blockers = start_reader("blockers", store, supervisor);
        let chat = new!(Chat(store, clock, hub, blockers, waiting, games), settings.max_messages);
        let openings =
            new!(Openings(store, clock, logs), settings.abandon_s, settings.max_resumed_plies);
        let inboxes = new!(Inboxes(store, hub, openings), max_games);
        let lobby = new!(Lobby(store, openings, waiting));
        let large_looks = Shares::of("large answers of the feed", one_each, settings.max_queued);
        let feed = new!(
            Feed(
                store,
                hub,
                presence,
                authenticator,
                waiting,
                games,
                history,
                openings,
                lobby,
                chat
            ),
            FairGate::new(large_looks),
            max_games
        );

        let challenges =
            new!(Challenges(store, clock, hub, bot_calls, openings), sandbox, max_games);
        let rematches = new!(Rematches(store, clock, games, challenges));
        let deadlines = new!(Deadlines(store, clock, heartbeat, engine, presence, challenges));

        let threads = (cores().div_ceil(2) + 1, cores().div_ceil(2));
        let shares =
            Shares::of("imports, exports and lists of saves", threads, settings.max_queued);
        let pool = Arc::new(Pool::start("files", shares)?);
        let Settings { max_saved_games, max_receipt_bytes, .. } = *settings;
        let saves = new!(
            Saves(store, clock, pool, logs, games, history, challenges),
            max_saved_games,
            max_receipt_bytes
        );
        let files = new!(Files(pool, saves), settings.max_import_games);
        let exports = new!(Exports(store, pool, logs, games), settings.max_queued);

        let shares = Shares::of("standings and pairings", threads, settings.max_queued);
        let pool = Arc::new(Pool::start("tournaments", shares)?);
        let starter = new!(Starter(store, clock, hub, logs, bot_calls), settings.abandon_s);
        let director = new!(Director(store, clock, hub, pool, starter));
        let organising =
            new!(Organising(store, clock, hub, openings, director), settings.max_tournaments);
        let entries = new!(Entries(store, clock, hub));
        let directing = new!(Directing(hub, director));
        supervisor.keep_running("tournaments", CanWait, &directing, Directing::run);

        let passwords = Arc::new(Passwords::new(sandbox));
        let users = new!(Users(store, clock, presence));
        let sessions = new!(
            Sessions(store, clock, rates, presence, passwords, authenticator, users),
            access_token_s,
            settings.max_tokens
        );
        let departures =
            new!(Departures(store, engine, challenges, chat, inboxes, organising, entries));
        let club = settings.club();
        let outbox = new!(Outbox(clock), club.sends_mail);
        let links = new!(Links(store, clock, passwords, authenticator, sessions, outbox));
        let accounts = new!(
            Accounts(
                store,
                clock,
                rates,
                passwords,
                authenticator,
                sessions,
                inboxes,
                departures,
                outbox
            ),
            club
        );

        let visits = new!(Visits(store, clock, accounts, sessions, departures));

        let sanctions = new!(Sanctions(store, clock, authenticator, departures));
        supervisor.repeat("new bans", CanWait, (&sanctions, OFTEN), |it| it.tell_of_bans().boxed());
        supervisor.repeat("unfinished bans", CanWait, (&sanctions, EVERY_SECOND), |it| {
            it.finish_bans().boxed()
        });

        self.start_deadlines(&deadlines).await;
        supervisor.repeat("lapsed visits", CanWait, (&visits, EVERY_SECOND), |it| {
            it.end_lapsed().boxed()
        });
        if store.is_shared() {
            supervisor.repeat("visits", CanWait, (&visits, EVERY_SECOND), |it| it.renew().boxed());
        }
        let thinking = Thinking::start(
            store.clone(),
            clock.clone(),
            scripts.clone(),
            searches.clone(),
            sandbox,
            metrics,
        )?;
        self.start_bots(&new!(Bots(store, hub, logs, engine, bot_calls), thinking));
        let chores = new!(Chores(store, clock, rates, presence, authenticator, departures));
        supervisor.repeat("chores", CanWait, (&chores, EVERY_SECOND), |it| it.do_all().boxed());
        let housekeeping = new!(Housekeeping(store, clock), access_token_s);
        supervisor
            .repeat("housekeeping", CanWait, (&housekeeping, HOURLY), |it| it.clean_up().boxed());

        supervisor
            .repeat("rebuild", CanWait, (&housekeeping, OFTEN), |it| it.rebuild_file().boxed());

        let rankings = new!(Rankings(store, clock));
        supervisor.repeat("rankings", CanWait, (&rankings, HOURLY), |it| it.rank_lapsed().boxed());

        let controls = controls.clone().map(|known| {
            new!(
                SharedControls(store, clock, heartbeat, hub, rates, presence, authenticator),
                known.into()
            )
        });
        if let Some(controls) = &controls {
            supervisor.keep_running("sandbox", CanWait, controls, SharedControls::run);
        }

        Ok(App {
            authenticator: authenticator.clone(),
            receipts: new!(Receipts(store, clock)),
            reviews: new!(Reviews(store, clock, hub, games, saves, waiting)),
            sandbox: new!(Sandbox(clock, hub, presence, deadlines, director), controls),
            seeks: new!(Seeks(store, clock, challenges)),
            uploads: Uploads::new(settings.max_import_bytes, settings.max_queued),
            audit: new!(Audit(store)),
            roles: new!(Roles(store, clock, inboxes)),
            sanctions,
            reports: new!(Reports(store, clock)),
            blocks: new!(Blocks(store, clock, hub, challenges)),
            invitations: new!(Invitations(store, clock)),
            links,
            own_data: new!(OwnData(store)),
            tournaments: new!(Tournaments(store, pool)),
            organising,
            entries,
            accounts,
            challenges,
            chat,
            club,
            exports,
            feed,
            files,
            games,
            history,
            inboxes,
            lobby,
            play,
            rankings,
            rematches,
            saves,
            sessions,
            users,
            visits,
            waiting,
        })
    }

    async fn start_deadlines(&self, deadlines: &Arc<Deadlines>) {
        // So that the first answers have the true deadlines. Clocks are running, so it is brief.
        tokio::time::timeout(EVERY_SECOND, deadlines.give_time_back()).await.ok();
        let often = (deadlines, OFTEN);
        self.supervisor.repeat("outages", CanWait, often, |it| it.give_time_back().boxed());
        self.supervisor
            .repeat("deadlines", Vital, often, |it| it.time_out_players(Duration::ZERO).boxed());
        self.supervisor.repeat("custom deadlines", Vital, often, |it| {
            it.time_out_custom_players(Duration::ZERO).boxed()
        });
        self.supervisor.repeat("expiry", CanWait, often, |it| it.expire_challenges().boxed());
    }

    fn start_bots(&self, bots: &Arc<Bots>) {
        self.supervisor.keep_running("bots", CanWait, bots, Bots::run);
        self.supervisor.repeat("idle bots", CanWait, (bots, OFTEN), |it| it.adopt_idle().boxed());
    }
}

/// A sandbox's cheap passwords and fixed cards must never mix with real games.
async fn check_mode(db: &mut Transaction, sandbox: bool) -> Result<()> {
    let mode = if sandbox { "sandbox" } else { "real" };
    if store::settings::get_or_set(db, "mode", mode).await? == mode {
        return Ok(());
    }
    Err(if sandbox { StartError::RealDatabase } else { StartError::SandboxDatabase })
}

fn start_reader<T: Batched>(
    name: &'static str,
    store: &Store,
    supervisor: &Supervisor,
) -> Arc<BatchReader<T>> {
    let reader = BatchReader::new(store);
    for _ in 0..store.lanes().div_ceil(2) {
        supervisor.keep_running(name, Vital, &reader, BatchReader::run);
    }
    reader
}
