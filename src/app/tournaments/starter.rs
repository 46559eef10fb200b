//! Making the games of a tournament's pairings.

use std::sync::Arc;

use super::lock;
use crate::app::challenges::draft;
use crate::crosstable::Outcome;
use crate::engine::{self, BotCalls, Clock, Logs, Replay};
use crate::limits::Spender;
use crate::live::{Hub, Topic};
use crate::model::tournament::{Pairing, Scoresheet, Tournament};
use crate::model::{
    Challenge, ChallengeStatus, Error, GameId, Participant, Result, UserId, UserRef,
};
use crate::store::{self, Store, Transaction};
use crate::table::{Conditions, Randomness, Staging, Table, Terms};

/// In one transaction. On SQLite, all moves wait for it.
const GAMES_AT_ONCE_ON_SQLITE: usize = 2;
const GAMES_AT_ONCE_ON_POSTGRES: usize = 8;
/// A script may fail only on some of its random numbers.
const TRIES_TO_OPEN: usize = 3;

#[derive(derive_new::new)]
pub struct Starter {
    store: Store,
    clock: Arc<Clock>,
    hub: Arc<Hub>,
    logs: Arc<Logs>,
    bot_calls: Arc<BotCalls>,
    abandon_s: u32,
}

/// A pairing with all that can be worked out ahead of its transaction.
struct Ready<'a> {
    pairing: &'a Pairing,
    players: Vec<UserRef>,
    terms: Terms,
    /// None if the game's script has a fault.
    table: Option<Table>,
}

impl Starter {
    /// Gives each pairing that awaits its game one, or a forfeit, and says whether any forfeited.
    pub(super) async fn start_games(&self, sheet: &Scoresheet) -> Result<bool> {
        let awaits_game =
            |pairing: &&Pairing| sheet.tournament.is_running() && pairing.awaits_game();
        let awaiting: Vec<_> = sheet.pairings.iter().filter(awaits_game).collect();
        let mut has_forfeits = false;
        let at_once = if self.store.is_shared() {
            GAMES_AT_ONCE_ON_POSTGRES
        } else {
            GAMES_AT_ONCE_ON_SQLITE
        };
        for some in awaiting.chunks(at_once) {
            let mut ready = Vec::new();
            for pairing in some {
                ready.push(self.prepare(sheet, pairing).await?);
            }
            let round = some.first().map_or(0, |pairing| pairing.round);
            has_forfeits |= self.start_some(&sheet.tournament, round, ready).await?;
        }
        Ok(has_forfeits)
    }

    /// A custom game's first position takes its script, which no transaction may wait for.
    async fn prepare<'a>(&self, sheet: &Scoresheet, pairing: &'a Pairing) -> Result<Ready<'a>> {
        let unfit = || Error::internal("a pairing does not fit its tournament");
        let seated = |&player: &usize| sheet.entrants.get(player).map(|it| it.user.clone());
        let players: Vec<_> =
            pairing.players.iter().map(seated).collect::<Option<_>>().ok_or_else(unfit)?;
        let terms = sheet.tournament.settings.terms_for(players.len()).ok_or_else(unfit)?;
        for _ in 0..TRIES_TO_OPEN {
            match self.open_table(&sheet.tournament, &terms).await {
                Err(Error::GameFault) => {}
                table => return Ok(Ready { pairing, players, terms, table: Some(table?) }),
            }
        }
        Ok(Ready { pairing, players, terms, table: None })
    }

    async fn open_table(&self, tournament: &Tournament, terms: &Terms) -> Result<Table> {
        // The table is told of no bots, so that it plays on for places when only they remain.
        let conditions = Conditions::without_bots(terms.clone(), self.abandon_s);
        let clock = self.clock.clone();
        let open = move || {
            let randomness =
                &mut Randomness { staging: &Staging::default(), rng: &mut rand::rng() };
            Ok(Table::open(conditions, None, clock.now(), randomness)?)
        };
        let host = Spender::Host(tournament.organiser.id);
        self.logs.replaying(host, Replay::of_setup(&terms.setup, 0), open).await
    }

    /// The transaction that makes a round's last game also shows the round.
    async fn start_some(
        &self,
        read: &Tournament,
        round: u32,
        mut ready: Vec<Ready<'_>>,
    ) -> Result<bool> {
        let (mut db, mut tournament) = lock(&self.store, read.id).await?;
        // Another server may have been quicker, or the organiser may have cancelled.
        let awaiting = store::pairings::awaiting(&mut db, read.id, round).await?;
        ready.retain(|it| awaiting.contains(&it.pairing.id));
        if ready.is_empty() || !tournament.is_running() {
            return Ok(false);
        }
        let is_last = ready.len() == awaiting.len();
        let present = self.lock_present(&mut db, &tournament, &ready).await?;
        let (mut topics, mut with_bots, mut has_forfeits) = (Vec::new(), Vec::new(), false);
        for mut ready in ready {
            let is_absent = |it: &UserRef| ready.table.is_none() || !present.contains(&it.id);
            let absent: Vec<bool> = ready.players.iter().map(is_absent).collect();
            if let Some(table) = ready.table.take().filter(|_| !absent.contains(&true)) {
                let challenge = self.start_game(&mut db, &tournament, ready, table).await?;
                topics.extend(Topic::showing_challenge(&challenge));
                with_bots.extend(challenge.game_id.filter(|_| challenge.has_bot()));
            } else {
                let (outcome, now) = (Outcome::forfeit(absent), self.clock.now());
                store::pairings::forfeit(&mut db, ready.pairing.id, &outcome, now).await?;
                has_forfeits = true;
            }
        }
        if is_last {
            (tournament.round, tournament.version) = (round, tournament.version + 1);
            store::tournaments::save(&mut db, &tournament).await?;
            topics.extend(Topic::showing_tournament(tournament.id));
        }
        self.hub.commit_and_wake(db, topics).await?;
        for game_id in with_bots {
            self.bot_calls.push(game_id);
        }
        Ok(has_forfeits)
    }

    /// Locks the players, and gives those who have not withdrawn, been banned or been deleted.
    async fn lock_present(
        &self,
        db: &mut Transaction,
        tournament: &Tournament,
        ready: &[Ready<'_>],
    ) -> Result<Vec<UserId>> {
        let ids: Vec<UserId> = ready.iter().flat_map(|it| &it.players).map(|it| it.id).collect();
        store::users::lock_all(db, &ids).await?;
        let bans = store::sanctions::bans_on(db, &ids, self.clock.now()).await?;
        let is_banned = |id| bans.iter().any(|ban| ban.user_id == id);
        let mut entrants = store::entrants::among(db, tournament.id, &ids).await?;
        entrants.retain(|it| !it.is_out() && !it.user.is_deleted() && !is_banned(it.user.id));
        Ok(entrants.iter().map(|entrant| entrant.user.id).collect())
    }

    /// Its challenge is as if the first seat had invited the others, who had all accepted.
    async fn start_game(
        &self,
        db: &mut Transaction,
        tournament: &Tournament,
        Ready { pairing, players, terms, .. }: Ready<'_>,
        table: Table,
    ) -> Result<Challenge> {
        let game_id = GameId::random();
        let ids: Vec<UserId> = players.iter().map(|user| user.id).collect();
        let seated = |(seat, user)| Some(Participant { user, invited: seat > 0, accepted: true });
        let seats = players.into_iter().enumerate().map(seated).collect();
        let creator_id = ids.first().copied().ok_or(Error::Internal)?;
        let plain =
            draft::plain(&self.clock, creator_id, terms, tournament.settings.visibility, seats);
        let challenge = Challenge {
            status: ChallengeStatus::Accepted,
            game_id: Some(game_id),
            expires_at: plain.created_at,
            ..plain
        };
        // First, since a game can be over as soon as it begins.
        store::pairings::set_game(db, pairing.id, game_id).await?;
        engine::start_game(db, &self.clock, (game_id, Some(tournament.id)), &challenge, table)
            .await?;
        store::challenges::save(db, &challenge).await?;
        store::joins::add(db, challenge.id, &ids).await?;
        Ok(challenge)
    }
}
