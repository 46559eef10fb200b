//! Saved games in and out as files.

use std::sync::Arc;

use super::exports::choose_format;
use super::{LONGEST_NAME, Names, Saves, ShownPosition, ShownSave};
use crate::app::Idempotency;
use crate::formats::import::{
    self, Charset, Imported, Note, Pieces, Rejection, Source, Undecodable,
};
use crate::formats::{Export, Tags};
use crate::games::{ImportedGames, Kind, Setup};
use crate::limits::{Pool, Spender};
use crate::model::{Caller, Error, Result, Save, SaveContent, SaveId, search};
use crate::rules::Remark;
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

/// A file to import, with what its sender has said of it.
pub struct SentFile {
    pub kind: Kind,
    pub bytes: Vec<u8>,
    pub charset: Option<Charset>,
    pub pieces: Option<Pieces>,
}

#[derive(Clone, Default)]
pub struct Import {
    pub saves: Vec<ShownSave>,
    /// Each with its number in the file, from 1.
    pub rejected: Vec<(usize, Rejection)>,
    /// Each with its game's number.
    pub notes: Vec<(usize, Note)>,
    /// None if the file is not text.
    pub charset: Option<&'static str>,
}

impl Files {
    pub async fn export_saved_game(
        &self,
        caller: Caller,
        id: SaveId,
        format: Option<&str>,
        remarks: Vec<Remark>,
    ) -> Result<File> {
        let save = self.saves.find(caller, id).await?;
        let format = choose_format(save.content.snapshot.setup.kind(), format)?;
        let names = self.saves.player_names(&save).await?;
        let write = move |save: Save, table: Table| {
            let names: Vec<&str> =
                names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
            let (first_outcome, viewer) = (save.content.result(&table), save.content.viewer());
            let SaveContent { mut tags, export_tags, .. } = save.content;
            export_tags.0.iter().for_each(|(name, value)| tags.set(name, value));
            let written = table.kind().dialect().zip(tags.get("Result"));
            if let Some(standard) = written.and_then(|(dialect, it)| dialect.standard_result(it)) {
                tags.set("Result", standard);
            }
            let game = Export { remarks, first_outcome, ..table.to_export(viewer, &names, tags)? };
            Ok(File { kind: table.kind(), format, text: table.terms().setup.export(format, &game) })
        };
        self.saves.replay(caller, save, None, write).await
    }

    /// Saves the good games of a file. If it fails, nothing is stored.
    pub async fn import(
        &self,
        caller: Caller,
        file: SentFile,
        idempotency: &Idempotency<Import>,
    ) -> Result<Import> {
        let limit = self.max_import_games as usize;
        let (games, charset) =
            self.pool.run(Spender::User(caller.user_id), move || read_file(file, limit)).await??;
        let (mut import, mut words) = (Import { charset, ..Import::default() }, Vec::new());
        for (number, game) in (1..).zip(games) {
            match game {
                Ok(Draft { name, content, position, tag_words, notes }) => {
                    import.notes.extend(notes.into_iter().map(|note| (number, note)));
                    let save = self.saves.new_save(name, content);
                    import.saves.push(ShownSave::new(save, position, &Names::new()));
                    words.push(tag_words);
                }
                Err(rejection) => import.rejected.push((number, rejection)),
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
    notes: Vec<Note>,
}

impl Draft {
    fn new(mut game: Imported<Setup>, number: usize) -> Result<Self> {
        let notes = std::mem::take(&mut game.notes);
        let (name, content) = (name_of(&game, number), content_of(game));
        let position = ShownPosition::new(&content, content.snapshot.table(0)?, None)?;
        Ok(Self { name, position, tag_words: search::words_of_tags(&content.tags), content, notes })
    }
}

type Read = std::result::Result<Draft, Rejection>;

/// Its games, and the encoding that it was read in.
fn read_file(file: SentFile, limit: usize) -> Result<(Vec<Read>, Option<&'static str>)> {
    let SentFile { kind, bytes, charset, pieces } = file;
    if let Some(games) = kind.import(Source::Bytes(&bytes)) {
        return Ok((read_all(games, limit)?, None));
    }
    let decoded = import::decode(&bytes, charset).map_err(|error| match error {
        Undecodable::NotText(cause) => Error::invalid("body", cause),
        Undecodable::NotIn(name) => Error::invalid(
            if charset.is_some() { "charset" } else { "body" },
            format!("the file is not valid {name}; name its encoding in `charset`"),
        ),
    })?;
    drop(bytes);
    let no_import = || Error::invalid("kind", format!("{kind} can't be imported"));
    let games = kind.import(Source::Text(&decoded.text, pieces.as_ref())).ok_or_else(no_import)?;
    Ok((read_all(games, limit)?, Some(decoded.charset)))
}

fn read_all(file: ImportedGames, limit: usize) -> Result<Vec<Read>> {
    let mut games = Vec::new();
    for game in file {
        if games.len() == limit {
            let detail = format!("an import may hold {limit} games (--max-import-games)");
            return Err(Error::TooLarge(detail));
        }
        games.push(match game {
            Ok(game) => Ok(Draft::new(game, games.len() + 1)?),
            Err(rejection) => Err(rejection),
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
    let players: Vec<&str> = roles.filter_map(|role| game.tags.get(&role)).filter(known).collect();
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
        partly_seen: None,
    }
}
