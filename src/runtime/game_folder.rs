//! The folder of `--games`, whose files are the custom games on offer.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::formats::text::one_line;
use crate::games::custom::{self, Finding, Module};
use crate::limits::locked;
use crate::model::{Error, Result};
use crate::store::{self, Store};

const MOST_BYTES: u64 = 1 << 20;

/// What is wrong with a file, beginning with its name.
type Complaint = String;

/// A game's file, as text.
#[derive(Clone, PartialEq)]
pub struct GameFile {
    pub name: String,
    pub source: String,
}

impl GameFile {
    pub fn read(path: &Path) -> std::result::Result<Self, Complaint> {
        let file_name = one_line(&path.file_name().unwrap_or_default().to_string_lossy());
        let complain = |line: usize, cause: &str| format!("{file_name}:{line}: {cause}");
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        read.map_err(|error| format!("can't read {}: {error}", path.display()))?;
        let name = file_name.strip_suffix(".js");
        let name = name.ok_or_else(|| complain(1, "a game's file must be called NAME.js"))?;
        custom::check_name(name).map_err(|cause| complain(1, &cause))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(complain(1, "a game's file may have 1 MiB"));
        }
        let (source, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        let is_bad =
            |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
        if let Some(index) = source.lines().position(|line| line.contains(is_bad)) {
            return Err(complain(index + 1, "this is not text in UTF-8; save the file as that"));
        }
        // So that a checkout on Windows has the same hash.
        Ok(Self { name: name.into(), source: source.replace("\r\n", "\n") })
    }

    fn load(&self) -> std::result::Result<Module, Complaint> {
        let loaded = Module::load_new(&self.name, self.source.clone());
        loaded.map_err(|fault| Finding::new(fault, &self.source).to_string())
    }
}

type Files = BTreeMap<PathBuf, std::result::Result<GameFile, Complaint>>;

pub struct GameFolder {
    path: PathBuf,
    /// As they were when last looked at.
    seen: Mutex<Files>,
    /// Loaded, but not yet stored and on offer.
    waiting: Mutex<Vec<Arc<Module>>>,
}

impl GameFolder {
    /// Fails unless every file loads.
    pub fn open(path: &Path) -> std::result::Result<Self, Complaint> {
        let files = read_all(path)?;
        if files.is_empty() {
            tracing::warn!(folder = %path.display(), "--games names a folder without any NAME.js");
        }
        let modules = files.values().map(|file| file.clone()?.load().map(Arc::new));
        let waiting = modules.collect::<std::result::Result<Vec<_>, _>>()?.into();
        Ok(Self { path: path.into(), seen: files.into(), waiting })
    }

    /// A module is stored before it is offered, so that any server can replay its games.
    pub async fn offer(&self, store: &Store) -> store::Result<()> {
        let modules = locked(&self.waiting).clone();
        if modules.is_empty() {
            return Ok(());
        }
        let mut db = store.write().await?;
        for module in &modules {
            store::modules::insert(&mut db, module).await?;
        }
        db.commit().await?;
        for module in std::mem::take(&mut *locked(&self.waiting)) {
            tracing::info!(game = module.name, hash = module.hash.0, "a custom game is on offer");
            custom::offer(module).map_err(store::Error::Unfit)?;
        }
        Ok(())
    }

    /// Takes up the files that have changed. One that does not load leaves its game as it was.
    pub async fn reload(self: &Arc<Self>, store: &Store) -> Result<()> {
        let folder = self.clone();
        tokio::task::spawn_blocking(move || folder.look()).await.map_err(Error::internal)?;
        Ok(self.offer(store).await?)
    }

    fn look(&self) {
        // The folder may be gone for a moment, as when a branch is checked out.
        let Ok(files) = read_all(&self.path) else { return };
        let before = std::mem::replace(&mut *locked(&self.seen), files.clone());
        for gone in before.keys().filter(|&path| !files.contains_key(path)) {
            custom::withdraw(&gone.file_stem().unwrap_or_default().to_string_lossy());
        }
        for (_, file) in files.into_iter().filter(|(path, file)| before.get(path) != Some(file)) {
            match file.and_then(|file| file.load()) {
                Ok(module) => locked(&self.waiting).push(module.into()),
                Err(complaint) => {
                    let cause = complaint.lines().next();
                    tracing::error!(cause, "a custom game's file does not load");
                }
            }
        }
    }
}

/// Editors keep files of their own beside those that are open, and begin their names with a dot.
fn read_all(folder: &Path) -> std::result::Result<Files, Complaint> {
    let is_game = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("js"))
            && !is_hidden
            && !path.is_dir()
    };
    let paths = folder.read_dir().and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let paths: Vec<PathBuf> =
        paths.map_err(|error| format!("can't read the folder {}: {error}", folder.display()))?;
    Ok(paths
        .into_iter()
        .filter(is_game)
        .map(|path| (path.clone(), GameFile::read(&path)))
        .collect())
}
