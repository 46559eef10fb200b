//! Saved games in and out as files.

use std::sync::Arc;

use super::exports::choose_format;
use super::{LONGEST_NAME, Names, Saves, ShownPosition, ShownSave};
use crate::app::Idempotency;
use crate::formats::import::{self, Fault, Imported};
use crate::formats::{Export, Tags};
use crate::games::{Kind, Setup};
use crate::limits::{Pool, Spender};
use crate::model::{Caller, Error, Result, Save, SaveContent, SaveId, search};
use crate::table::{Snapshot, Table};

#[derive(derive_new::new)]
pub struct Files {
    pool: Arc<Pool>,
    saves: Arc<Saves>,
    max_import_games: u32,
}

pub struct File {
    pub kind: Kind,
    pub format: &'static str,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Import {
    pub saves: Vec<ShownSave>,
    /// Each with its number in the file, from 1.
    pub rejected: Vec<(usize, Fault)>,
}

impl Files {
    pub async fn export_saved_game(
        &self,
        caller: Caller,
        id: SaveId,
        format: Option<&str>,
    ) -> Result<File> {
        let save = self.saves.find(caller, id).await?;
        let format = choose_format(save.content.snapshot.setup.kind(), format)?;
        let names = self.saves.player_names(&save).await?;
        let write = move |save: Save, table: Table| {
            let names: Vec<&str> =
                names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
            let first_outcome = save.content.result(&table);
            let SaveContent { mut tags, export_tags, .. } = save.content;
            export_tags.0.iter().for_each(|(name, value)| tags.set(name, value));
            let game = Export { first_outcome, ..table.to_export(None, &names, tags)? };
            Ok(File { kind: table.kind(), format, text: table.terms().setup.export(format, &game) })
        };
        self.saves.replay(caller, save, None, write).await
    }

    /// Saves the good games of a file. If it fails, nothing is stored.
    pub async fn import(
        &self,
        caller: Caller,
        kind: Kind,
        bytes: Vec<u8>,
        idempotency: &Idempotency<Import>,
    ) -> Result<Import> {
        let limit = self.max_import_games as usize;
        let games = self
            .pool
            .run(Spender::User(caller.user_id), move || read_all(kind, bytes, limit))
            .await??;
        let (mut import, mut words) = (Import::default(), Vec::new());
        for (number, game) in (1..).zip(games) {
            match game {
                Ok(Draft { name, content, position, tag_words }) => {
                    let save = self.saves.new_save(name, content);
                    import.saves.push(ShownSave::new(save, position, &Names::new()));
                    words.push(tag_words);
                }
                Err(fault) => import.rejected.push((number, fault)),
            }
        }
        let saves: Vec<_> = import.saves.iter().map(|shown| &shown.save).zip(words).collect();
        self.saves.insert(caller, &saves, idempotency, &import).await?;
        Ok(import)
    }
}

/// A game of a file, with all that is costly to work out of it.
struct Draft {
    name: String,
    content: SaveContent,
    position: ShownPosition,
    tag_words: String,
}

impl Draft {
    fn new(game: Imported<Setup>, number: usize) -> Result<Self> {
        let (name, content) = (name_of(&game, number), content_of(game));
        let position = ShownPosition::new(&content, content.snapshot.table(0)?, None)?;
        Ok(Self { name, position, tag_words: search::words_of_tags(&content.tags), content })
    }
}

type Read = std::result::Result<Draft, Fault>;

fn read_all(kind: Kind, bytes: Vec<u8>, limit: usize) -> Result<Vec<Read>> {
    let text = import::decode(&bytes).map_err(|cause| Error::invalid("body", cause))?;
    drop(bytes);
    let no_import = || Error::invalid("kind", format!("{kind} can't be imported"));
    let mut games = Vec::new();
    for game in kind.import(&text).ok_or_else(no_import)? {
        if games.len() == limit {
            let detail = format!("an import may hold {limit} games (--max-import-games)");
            return Err(Error::TooLarge(detail));
        }
        games.push(match game {
            Ok(game) => Ok(Draft::new(game, games.len() + 1)?),
            Err(fault) => Err(fault),
        });
    }
    if games.is_empty() {
        return Err(Error::invalid("body", "the file holds no game"));
    }
    Ok(games)
}

fn name_of(game: &Imported<Setup>, number: usize) -> String {
    let roles = game.setup.roles().into_iter();
    let known = |name: &&str| !["", "?"].contains(&name.trim());
    let players: Vec<&str> = roles.filter_map(|role| game.tags.get(role)).filter(known).collect();
    if players.is_empty() {
        return format!("Imported game {number}");
    }
    players.join(" – ").chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

fn content_of(game: Imported<Setup>) -> SaveContent {
    let snapshot = Snapshot::imported(&game);
    let Imported { tags, result, .. } = game;
    let mut export_tags = Tags::default();
    if let Some(result) = result.filter(|result| result != "*") {
        export_tags.set("Result", result);
    }
    SaveContent {
        snapshot,
        players: Vec::new(),
        visibility: None,
        tags,
        export_tags,
        first_outcome: None,
    }
}
