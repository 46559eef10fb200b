//! What a player does in a game.

use serde::Deserialize;

use super::ok;
use crate::api::call::Mover;
use crate::api::problem::{Problem, Result};
use crate::lichess::call::{Call, named_game};
use crate::lichess::fields::Flag;
use crate::model::{self, Caller, Error};
use crate::table::{Act, Command, OfferKind, Refusal};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveOptions {
    #[serde(default)]
    offering_draw: Flag,
}

pub async fn make_move(call: Call<Mover, MoveOptions>) -> Result {
    let id = named_game(&call).await.map_err(|unknown| call.count(unknown))?;
    let play = async |offer_draw| {
        let act = Act::Move { text: call.path("move").into(), offer_draw };
        let command = Command { act, version: None, may_be_resent: true };
        call.app().play.make_move(call.who.0, id, command).await
    };
    match play(call.body.0.offering_draw.0).await {
        // A bot would not send the move again without its offer.
        Err(Error::Refused(Refusal::OfferNotAllowed(_))) => play(false).await?,
        played => played?,
    };
    ok()
}

async fn carry_out(call: &Call<Caller>, act: Act) -> model::Result<()> {
    let (id, command) = (named_game(call).await?, Command::new(act, None));
    call.app().play.command(call.who, id, command).await.map(drop)
}

/// A yes accepts the opponent's offer, or else makes one. A no needs none to be open.
async fn answer_offer(call: Call<Caller>, kind: OfferKind) -> Result {
    let answer = Flag::try_from(call.path("answer").to_owned());
    let Flag(is_yes) = answer.map_err(|why| Problem::invalid("accept", why))?;
    match carry_out(&call, if is_yes { Act::Accept(kind) } else { Act::Cancel(kind) }).await {
        Err(Error::Refused(Refusal::NoSuchOffer(_))) if is_yes => {
            carry_out(&call, Act::Offer(kind)).await?;
        }
        Err(Error::Refused(Refusal::NoSuchOffer(_))) => {}
        answered => answered?,
    }
    ok()
}

pub async fn draw(call: Call<Caller>) -> Result {
    answer_offer(call, OfferKind::Draw).await
}

pub async fn takeback(call: Call<Caller>) -> Result {
    answer_offer(call, OfferKind::Takeback).await
}

pub async fn resign(call: Call<Caller>) -> Result {
    carry_out(&call, Act::Resign).await?;
    ok()
}

pub async fn abort(call: Call<Caller>) -> Result {
    carry_out(&call, Act::Abort).await?;
    ok()
}
