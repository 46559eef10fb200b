//! Games in and out as files.

use tokio::sync::OwnedSemaphorePermit;

use super::saves::LONGEST_NAME;
use super::{Caller, Error, Idempotency, Result, Service};
use crate::formats::import::{self, Fault, Imported};
use crate::formats::{Export, Tags};
use crate::rules::{Kind, State};
use crate::store::{Save, SaveContent};

/// Each holds a whole file in memory, several times over.
pub(super) const UPLOADS_AT_ONCE: usize = 4;
pub(super) const UPLOADS_WAITING: usize = 32;

pub struct File {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Import {
    pub saves: Vec<Save>,
    /// The last position of each.
    pub states: Vec<State>,
    /// Each with its number in the file, from 1.
    pub rejected: Vec<(usize, Fault)>,
}

impl Service {
    pub async fn export_game(&self, caller: Option<&Caller>, id: &str) -> Result<File> {
        let head = self.head(caller, id).await?;
        let log = self.store.read().await?.log_range(id, 1, head.version).await?;
        let viewer = head.seat(caller);
        // A card game's whole log can be long.
        let write = move || {
            let table = log.replay()?;
            let mut tags = Tags::describing(&table);
            let is_rated_chess = head.rated && head.kind == Kind::Chess;
            for (tag, player) in
                ["WhiteElo", "BlackElo"].iter().zip(&head.players).filter(|_| is_rated_chess)
            {
                tags.set(tag, player.rating);
            }
            let text = Export::new(&table, viewer, &head.names(), tags)?.to_string();
            Ok(File { kind: head.kind, text })
        };
        self.file_pool.run(write).await?
    }

    pub async fn export_saved_game(&self, caller: &Caller, id: &str) -> Result<File> {
        let save = self.saved_game(caller, id).await?;
        let (table, names) = (save.table(None)?, self.players_of(&save).await?);
        let names: Vec<&str> = names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
        let SaveContent { mut tags, export_tags, .. } = save.content;
        export_tags.0.iter().for_each(|(name, value)| tags.set(name, value));
        Ok(File { kind: table.kind(), text: Export::new(&table, None, &names, tags)?.to_string() })
    }

    /// Room for one upload, to be taken before its body is read.
    pub async fn admit_upload(&self) -> Result<OwnedSemaphorePermit> {
        self.uploads.pass().await
    }

    /// Saves the good games of a file. If it fails, nothing is stored.
    pub async fn import(
        &self,
        caller: &Caller,
        kind: Kind,
        bytes: Vec<u8>,
        once: &Idempotency<Import>,
    ) -> Result<Import> {
        let limit = self.config.max_import_games as usize;
        let games = self.file_pool.run(move || read_all(kind, bytes, limit)).await??;
        let mut import = Import::default();
        for (number, game) in (1..).zip(games) {
            match game {
                Ok((game, state)) => {
                    import.saves.push(self.new_save(name_of(&game, number), content_of(game)));
                    import.states.push(state);
                }
                Err(fault) => import.rejected.push((number, fault)),
            }
        }
        self.store_saves(caller, &import.saves, self.receipt(once, &import)?).await?;
        Ok(import)
    }
}

type Read = std::result::Result<(Imported, State), Fault>;

fn read_all(kind: Kind, bytes: Vec<u8>, limit: usize) -> Result<Vec<Read>> {
    let text = import::decode(&bytes).map_err(|cause| Error::invalid("body", cause))?;
    drop(bytes);
    let no_import = || Error::invalid("kind", format!("{kind} can't be imported"));
    let mut games = Vec::new();
    for game in import::read(kind, &text).ok_or_else(no_import)? {
        if games.len() == limit {
            let detail = format!("an import may hold {limit} games (--max-import-games)");
            return Err(Error::TooLarge(detail));
        }
        games.push(match game {
            Ok(game) => {
                let state = game.snapshot.table(0)?.state(None);
                Ok((game, state))
            }
            Err(fault) => Err(fault),
        });
    }
    if games.is_empty() {
        return Err(Error::invalid("body", "the file holds no game"));
    }
    Ok(games)
}

fn name_of(game: &Imported, number: usize) -> String {
    let roles = game.snapshot.setup.kind().roles().iter();
    let known = |name: &&str| !["", "?"].contains(&name.trim());
    let players: Vec<&str> = roles.filter_map(|role| game.tags.get(role)).filter(known).collect();
    if players.is_empty() {
        return format!("Imported game {number}");
    }
    players.join(" – ").chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

fn content_of(Imported { snapshot, tags, result }: Imported) -> SaveContent {
    let mut export_tags = Tags::default();
    if let Some(result) = result.filter(|result| result != "*") {
        export_tags.set("Result", result);
    }
    SaveContent { snapshot, players: Vec::new(), visibility: None, tags, export_tags }
}
