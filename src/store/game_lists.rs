//! Lists of games and of results. In their conditions, `$4` is the viewer and `$5` the player.

use strum::VariantArray;

use super::args::args;
use super::listing::{Choices, IndexRanges, one_or_all};
use super::{Reader, Result, games};
use crate::games::Kind;
use crate::model::{
    GameFilter, GameStatus, GameSummary, Page, Paging, ResultFilter, ResultOrder, UserId, Whose,
};

const PLAYERS: (&str, &str) = ("players p", "game_id");

/// Who asks, and for whose games.
#[derive(Clone, Copy)]
struct Users {
    viewer: Option<UserId>,
    player: Whose,
}

pub async fn list_games(
    db: &mut Reader,
    filter: &GameFilter,
    paging: &Paging,
) -> Result<Page<GameSummary>> {
    let users = Users { viewer: filter.viewer, player: filter.player };
    let mut statuses = one_or_all(filter.status, GameStatus::VARIANTS);
    if filter.my_turn {
        statuses.retain(|&status| status == <&str>::from(GameStatus::Active));
    }
    let choices = [("status", &*statuses), ("kind", &*one_or_all(filter.kind, Kind::all()))];
    let ranges = if filter.my_turn {
        on_turn(&choices)
    } else {
        visible(users, ("games", "id"), "", &choices)
    };
    page(db, &ranges, ("ordinal", None), paging, users).await
}

/// Finished games, in the order of their results.
pub async fn list_results(
    db: &mut Reader,
    filter: &ResultFilter,
    paging: &Paging,
) -> Result<Page<GameSummary>> {
    let users = Users { viewer: filter.viewer, player: filter.player };
    let order = match filter.order {
        ResultOrder::Recent => ("finished_ordinal", None),
        ResultOrder::Score => ("high_score", Some("finished_ordinal")),
    };
    let listed = format!("AND {} IS NOT NULL", order.0);
    let choices = [("kind", &*one_or_all(filter.kind, Kind::all()))];
    let ranges = visible(users, ("results", "game_id"), &listed, &choices);
    page(db, &ranges, order, paging, users).await
}

fn on_turn(choices: &[Choices]) -> IndexRanges {
    let condition = "user_id = $4
        AND (SELECT turn = p.seat OR other_turns LIKE '% ' || p.seat || ':%'
            FROM games WHERE id = p.game_id)
        AND (SELECT count(*) FROM players
            WHERE game_id = p.game_id AND user_id = coalesce($5, user_id)) > 0";
    let mut ranges = IndexRanges::default();
    ranges.add(PLAYERS, condition, choices);
    ranges
}

/// The public games, and the private ones that the viewer plays in. `everyones` is the table that
/// lists them all.
fn visible(
    users: Users,
    everyones: (&'static str, &'static str),
    condition: &str,
    choices: &[Choices],
) -> IndexRanges {
    let mut ranges = IndexRanges::default();
    let private = if users.player == Whose::Anyone {
        ranges.add(everyones, &format!("visibility = 'public' {condition}"), choices);
        "user_id = $4"
    } else {
        ranges.add(
            PLAYERS,
            &format!("user_id = $5 AND visibility = 'public' {condition}"),
            choices,
        );
        "user_id = $5 AND (SELECT count(*) FROM players WHERE game_id = p.game_id
            AND user_id || '' = $4) > 0"
    };
    if users.viewer.is_some() {
        ranges.add(PLAYERS, &format!("{private} AND visibility = 'private' {condition}"), choices);
    }
    ranges
}

async fn page(
    db: &mut Reader,
    ranges: &IndexRanges,
    order: (&str, Option<&str>),
    paging: &Paging,
    Users { viewer, player }: Users,
) -> Result<Page<GameSummary>> {
    if player == Whose::Nobody {
        return Ok(Page::empty());
    }
    let ids = ranges.page(db, order, paging, args![viewer, player.user_id()]).await?;
    let summaries = games::find_all(db, &ids.items).await?;
    Ok(ids.with(summaries))
}
