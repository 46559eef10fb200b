//! Lists of games and of results. In their conditions, `$4` is the viewer and `$5` the player.

use strum::VariantArray;

use super::args::{Arg, args};
use super::listing::{Choices, IndexRanges, one_or_all};
use super::{Reader, Result, games};
use crate::games::Kind;
use crate::model::{
    GameFilter, GameStatus, GameSummary, Page, Paging, ResultDetails, ResultFilter, ResultOrder,
    UserId, Whose,
};

const PLAYERS: (&str, &str) = ("players p", "game_id");
const ON_TURN: &str = "AND (SELECT turn = p.seat OR other_turns LIKE '% ' || p.seat || ':%'
    FROM games WHERE id = p.game_id)";
/// The games against `$6`: those for two, which an index holds, and the larger ones.
const AGAINST: [&str; 2] = [
    "AND opponent_id = $6",
    "AND opponent_id = '' AND (SELECT count(*) FROM players
        WHERE game_id = p.game_id AND seat <> p.seat AND user_id || '' = $6) > 0",
];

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
    let choices = [("status", &*statuses), ("kind", &*one_or_all(filter.kind, &Kind::all()))];
    let of_seat = company(filter, "p.game_id", "(SELECT has_bot FROM games WHERE id = p.game_id)");
    let ranges = if filter.my_turn {
        own(&format!("{ON_TURN} {of_seat}"), &choices)
    } else if filter.mine == Some(true) {
        own(&of_seat, &choices)
    } else {
        let of_game = company(filter, "games.id", "has_bot");
        visible(users, (("games", "id"), &of_game), &of_seat, &choices)
    };
    page(db, &ranges, ("ordinal", None), paging, (users, args![])).await
}

/// The conditions on who plays in a game, given the SQL for its id and for whether it has a bot.
fn company(filter: &GameFilter, game_id: &str, has_bot: &str) -> String {
    let mut conditions = String::new();
    if let Some(wanted) = filter.bots {
        conditions += &format!(" AND {has_bot} = {wanted}");
    }
    if filter.mine == Some(false) {
        conditions += &format!(
            " AND (SELECT count(*) FROM players WHERE game_id = {game_id} AND user_id || '' = $4) = 0"
        );
    }
    conditions
}

/// Finished games, in the order of their results.
pub async fn list_results(
    db: &mut Reader,
    filter: &ResultFilter,
    paging: &Paging,
) -> Result<Page<GameSummary>> {
    let ResultDetails { opponent, outcome, rated, since, before } = filter.details;
    if opponent == Whose::Nobody {
        return Ok(Page::empty());
    }
    let users = Users { viewer: filter.viewer, player: filter.player };
    let order = match filter.order {
        ResultOrder::Recent => ("finished_ordinal", None),
        ResultOrder::Score => ("high_score", Some("finished_ordinal")),
    };
    let listed = format!("AND {} IS NOT NULL", order.0);
    let of_seat = format!("{listed} {}", detail_conditions(db, &filter.details));
    let choices = [("kind", &*one_or_all(filter.kind, &Kind::all()))];
    let mut ranges = IndexRanges::default();
    for against in if opponent == Whose::Anyone { &[""][..] } else { &AGAINST } {
        let of_seat = format!("{of_seat} {against}");
        ranges.extend(visible(users, (("results", "game_id"), &listed), &of_seat, &choices));
    }
    let (opponent, outcome) = (opponent.user_id(), outcome.map(<&str>::from));
    let (since, before) = (since.unwrap_or(i64::MIN), before.unwrap_or(i64::MAX));
    page(db, &ranges, order, paging, (users, args![opponent, outcome, rated, since, before])).await
}

/// A user's rated games that have a result, the private ones too.
pub async fn list_rated(
    db: &mut Reader,
    user_id: UserId,
    kind: Option<Kind>,
    paging: &Paging,
) -> Result<Page<GameSummary>> {
    let mut ranges = IndexRanges::default();
    let rated = "user_id = $5 AND rated AND finished_ordinal IS NOT NULL";
    ranges.add(PLAYERS, rated, &[("kind", &one_or_all(kind, &Kind::all()))]);
    let users = Users { viewer: None, player: Whose::User(user_id) };
    page(db, &ranges, ("finished_ordinal", None), paging, (users, args![])).await
}

/// They use `$7` to `$10`. Each is a lookup by key, so a list reads at most its player's results.
fn detail_conditions(db: &Reader, details: &ResultDetails) -> String {
    let outcome = if db.is_postgres() {
        "AND (SELECT summary::json -> 'seats' -> p.seat::int ->> 'outcome' FROM results
            WHERE game_id = p.game_id) = $7"
    } else {
        "AND (SELECT summary -> 'seats' -> p.seat ->> 'outcome' FROM results
            WHERE game_id = p.game_id) = $7"
    };
    let rated = "AND (SELECT rated FROM games WHERE id = p.game_id) = $8";
    let time = "AND (SELECT updated_at >= $9 AND updated_at < $10 FROM games WHERE id = p.game_id)";
    let wanted = [
        details.rated.map(|_| rated),
        details.since.or(details.before).map(|_| time),
        details.outcome.map(|_| outcome),
    ];
    wanted.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The viewer's games. `condition` is on its seat `p`.
fn own(condition: &str, choices: &[Choices]) -> IndexRanges {
    let with_player = "(SELECT count(*) FROM players
        WHERE game_id = p.game_id AND user_id = coalesce($5, user_id)) > 0";
    let mut ranges = IndexRanges::default();
    ranges.add(PLAYERS, &format!("user_id = $4 {condition} AND {with_player}"), choices);
    ranges
}

/// The public games, and the private ones that the viewer plays in. `everyones` is the table that
/// lists them all, and `of_game` a condition on it. `of_seat` says the same of a seat `p`.
fn visible(
    users: Users,
    (everyones, of_game): ((&'static str, &'static str), &str),
    of_seat: &str,
    choices: &[Choices],
) -> IndexRanges {
    let mut ranges = IndexRanges::default();
    let private = if users.player == Whose::Anyone {
        ranges.add(everyones, &format!("visibility = 'public' {of_game}"), choices);
        "user_id = $4"
    } else {
        ranges.add(PLAYERS, &format!("user_id = $5 AND visibility = 'public' {of_seat}"), choices);
        "user_id = $5 AND (SELECT count(*) FROM players WHERE game_id = p.game_id
            AND user_id || '' = $4) > 0"
    };
    if users.viewer.is_some() {
        ranges.add(PLAYERS, &format!("{private} AND visibility = 'private' {of_seat}"), choices);
    }
    ranges
}

/// `more` are the values of `$6` and up.
async fn page(
    db: &mut Reader,
    ranges: &IndexRanges,
    order: (&str, Option<&str>),
    paging: &Paging,
    (Users { viewer, player }, more): (Users, &[Arg<'_>]),
) -> Result<Page<GameSummary>> {
    if player == Whose::Nobody {
        return Ok(Page::empty());
    }
    let player = player.user_id();
    let ids = ranges.page(db, order, paging, &[args![viewer, player], more].concat()).await?;
    let summaries = games::find_all(db, &ids.items).await?;
    Ok(ids.with(summaries))
}
