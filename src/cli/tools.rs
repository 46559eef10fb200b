//! The commands other than serving.

use std::io::{IsTerminal, Write};
use std::path::Path;

use super::Failure;
use crate::app;
use crate::games::custom::{self, Trial};
use crate::model::UserRole;
use crate::runtime::GameFile;
use crate::store::{self, Location, Progress, Store};

async fn open(url: &str) -> Result<Store, Failure> {
    let location: Location = url.parse()?;
    Store::open_existing(&location).await.map_err(|error| format!("can't open {location}: {error}"))
}

pub fn check_game(path: &Path, trial: Trial) -> Result<String, Failure> {
    let GameFile { name, source } = GameFile::read(path)?;
    let checked = custom::check(&name, &source, trial).map_err(|finding| finding.to_string())?;
    Ok(checked.to_string())
}

pub async fn back_up(url: &str, file: &Path) -> Result<String, Failure> {
    let (location, name): (Location, _) = (url.parse()?, file.display());
    let written = store::back_up(&location, file).await;
    written.map_err(|error| format!("can't back up {location} to {name}: {error}"))?;
    Ok(format!("Backed up {location} to {name}\n"))
}

pub async fn verify(url: &str) -> Result<String, Failure> {
    let (store, mut checked, mut faulty) = (open(url).await?, 0_usize, 0_usize);
    let report = |what: &str, id: &str, fault: Option<String>| {
        checked += 1;
        if let Some(fault) = fault {
            faulty += 1;
            progress(&format!("{what} {id}: {fault}"), true);
        } else if checked.is_multiple_of(1_000) {
            progress(&format!("{checked} checked"), false);
        }
    };
    app::verify(&store, report).await.map_err(|error| format!("can't verify: {error}"))?;
    store.close().await;
    match faulty {
        0 => Ok(format!("All {checked} games and saved games are sound\n")),
        _ => Err(format!("{faulty} of {checked} games and saved games are faulty")),
    }
}

pub async fn reset_password(url: &str, username: &str) -> Result<String, Failure> {
    let store = open(url).await?;
    let password = app::reset_password(&store, username).await;
    store.close().await;
    Ok(password.map_err(|error| format!("can't reset the password: {error}"))? + "\n")
}

pub async fn set_role(url: &str, username: &str, role: UserRole) -> Result<String, Failure> {
    let store = open(url).await?;
    let changed = app::set_role_from_shell(&store, username, role).await;
    store.close().await;
    changed.map_err(|error| format!("can't set the role: {error}"))?;
    Ok(format!("{username} has the role {role}\n"))
}

pub async fn invite(url: &str) -> Result<String, Failure> {
    let store = open(url).await?;
    let invitation = app::invite_from_shell(&store).await;
    store.close().await;
    Ok(invitation.map_err(|error| format!("can't make an invitation: {error}"))? + "\n")
}

pub async fn copy(from: &str, to: &str) -> Result<String, Failure> {
    let (from, to): (Location, Location) = (from.parse()?, to.parse()?);
    let report = |Progress { step, table, done, rows }: Progress| {
        progress(&format!("{table}: {step} {done} of {rows}"), done == rows);
    };
    let copied = store::copy(&from, &to, report).await;
    let rows =
        copied.map_err(|error| format!("nothing was copied from {from} to {to}: {error}"))?;
    Ok(format!("Copied and verified {rows} rows. Start the server on {to}\n"))
}

/// A terminal has its line rewritten. A log gets only the lines that are final.
fn progress(line: &str, is_final: bool) {
    let mut out = std::io::stderr();
    if is_final {
        writeln!(out, "{line}").ok();
    } else if out.is_terminal() {
        write!(out, "{line}\r").ok();
    }
}
