//! The address that Lichess gives a game, which bots print for people to follow.

use actix_web::HttpResponse;
use actix_web::http::header;

use crate::api::problem::Result;
use crate::lichess::call::{Call, named_game};
use crate::model::Caller;

pub async fn to_game(call: Call<Option<Caller>>) -> Result {
    let page = format!("/#/games/{}", named_game(&call).await?);
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, page)).finish())
}
