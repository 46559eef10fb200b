//! The files of custom games. A row is never changed or removed.

use super::args::args;
use super::{Error, Reader, Result, Transaction};
use crate::games::Kind;
use crate::games::custom::{Module, ModuleHash};

pub async fn insert(db: &mut Transaction, module: &Module) -> Result<()> {
    let sql = "INSERT INTO modules (hash, kind, source) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    db.run(sql, args![module.hash, module.name, module.source()]).await.map(drop)
}

/// A module that has been read, but not yet run.
pub struct StoredModule {
    hash: ModuleHash,
    kind: Kind,
    source: String,
}

impl StoredModule {
    pub fn load(self) -> Result<Module> {
        let Self { hash, kind, source } = self;
        let unreadable = |why| Error::Unreadable(format!("the module {} of {kind}: {why}", hash.0));
        let module = Module::load(kind.id(), source).map_err(|it| unreadable(it.to_string()))?;
        if module.hash == hash { Ok(module) } else { Err(unreadable("it has been changed".into())) }
    }
}

pub async fn find(db: &mut Reader, hash: &ModuleHash) -> Result<StoredModule> {
    let sql = "SELECT kind, source FROM modules WHERE hash = $1";
    let found =
        db.first(sql, args![*hash], |row| Ok((row.get("kind")?, row.get("source")?))).await?;
    let (kind, source) =
        found.ok_or_else(|| Error::Unreadable(format!("the module {} is missing", hash.0)))?;
    Ok(StoredModule { hash: hash.clone(), kind, source })
}

/// Makes their kinds known to this process, so that its lists hold their games.
pub async fn learn_kinds(db: &mut Reader) -> Result<()> {
    db.all("SELECT DISTINCT kind FROM modules", &[], |row| row.get::<Kind>("kind")).await.map(drop)
}
