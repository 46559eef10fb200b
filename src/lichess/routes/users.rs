//! Looking up others.

use actix_web::HttpResponse;
use serde::Deserialize;

use super::reply;
use crate::api::problem::{Problem, Result};
use crate::lichess::call::Call;
use crate::lichess::shapes::user;
use crate::lichess::stream::{NDJSON, as_lines};
use crate::limits::{Allowance, surcharge};
use crate::model::{Caller, Paging, UserFilter, Whereabouts};

const USUAL_BOTS: usize = 100;
const MOST_BOTS: usize = 512;
const MOST_NAMES: usize = 100;

pub async fn profile(call: Call<Option<Caller>>) -> Result {
    let found = call.app().users.with_id(call.named_user().await?).await?;
    reply(user::profile(&found, user::games_of(&found), &call.site()))
}

#[derive(Deserialize)]
pub struct Names {
    ids: String,
}

pub async fn statuses(call: Call<Option<Caller>, Names>) -> Result {
    let names: Vec<&str> = call.body.0.ids.split(',').map(str::trim).collect();
    if names.len() > MOST_NAMES {
        return Err(Problem::invalid("ids", format!("may have {MOST_NAMES} names")));
    }
    call.charge(Allowance::Reads, surcharge(names.len()));
    reply(call.app().users.named(&names).await?.iter().map(user::status).collect())
}

#[derive(Deserialize)]
pub struct Bots {
    nb: Option<usize>,
}

pub async fn online_bots(call: Call<Option<Caller>, Bots>) -> Result {
    let filter = UserFilter { only_bot_accounts: true, ..UserFilter::at(Whereabouts::Online) };
    let paging = Paging::first(call.body.0.nb.unwrap_or(USUAL_BOTS).min(MOST_BOTS));
    let (bots, site) = (call.app().users.list(&filter, &paging).await?.items, call.site());
    call.charge(Allowance::Reads, (bots.len() / 100) as u32);
    // Bots challenge only those that have played, so on a new server none would ever begin.
    let profiles = bots.iter().map(|bot| user::profile(bot, user::games_of(bot).max(1), &site));
    Ok(HttpResponse::Ok().content_type(NDJSON).body(as_lines(profiles)))
}
