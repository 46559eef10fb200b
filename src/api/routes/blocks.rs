//! Blocks.

use actix_web::{delete, get, put};

use super::ServiceConfig;
use crate::api::call::Call;
use crate::api::input::PageQuery;
use crate::api::problem::Result;
use crate::api::reply;
use crate::api::shapes::user::BlockList;
use crate::model::Caller;

pub fn register(app: &mut ServiceConfig) {
    app.service(list_blocks).service(block_user).service(unblock_user);
}

/// List my blocks
///
/// Newest first.
#[utoipa::path(tag = "users", security(("bearer" = [])), params(PageQuery), responses(
    (status = 200, body = BlockList, description = "A page of blocks."),
))]
#[get("/v1/users/me/blocks")]
async fn list_blocks(call: Call<Caller, PageQuery>) -> Result {
    let page = call.app().blocks.list(call.who, &call.paging()?).await?;
    reply::found(&call.request, &BlockList::from(page))
}

/// Block a user
///
/// Neither can then invite, join or be matched with the other, and the user's messages are hidden
/// from the caller. Games that they are playing go on.
#[utoipa::path(tag = "users", responses(
    (status = 204, description = "The user is blocked."),
    (status = 409, description = "`limit_reached`"),
))]
#[put("/v1/users/me/blocks/{username}")]
async fn block_user(call: Call<Caller>) -> Result {
    call.app().blocks.block(call.who, call.named_user().await?).await?;
    reply::no_content()
}

/// Unblock a user
///
/// Its messages are shown again, also those from while it was blocked.
#[utoipa::path(tag = "users", responses((status = 204, description = "The user is not blocked.")))]
#[delete("/v1/users/me/blocks/{username}")]
async fn unblock_user(call: Call<Caller>) -> Result {
    call.app().blocks.unblock(call.who, call.named_user().await?).await?;
    reply::no_content()
}
