//! Replays everything that is stored, and compares it with what was derived from it.

use super::Game;
use crate::store::{self, GameResult, GameToVerify, Store};

/// Told of each game and saved game, with what is wrong with it, if anything.
pub async fn verify(
    store: &Store,
    mut report: impl FnMut(&str, &str, Option<String>),
) -> store::Result<()> {
    let mut last = String::new();
    while let games = store.read().await?.whole_games(&last).await?
        && !games.is_empty()
    {
        for (id, whole) in games {
            let fault = match whole.and_then(differences) {
                Ok(names) if names.is_empty() => None,
                Ok(names) => Some(format!("a replay gives another {}", names.join(", "))),
                Err(error) => Some(error.to_string()),
            };
            report("game", &id, fault);
            last = id;
        }
    }
    last.clear();
    while let saves = store.read().await?.all_saves(&last).await?
        && !saves.is_empty()
    {
        for (id, save) in saves {
            let replayed =
                save.and_then(|save| Ok(save.content.snapshot.table(save.created_at)?));
            report("saved game", &id, replayed.err().map(|error| error.to_string()));
            last = id;
        }
    }
    Ok(())
}

fn differences(whole: GameToVerify) -> store::Result<Vec<&'static str>> {
    let (stored, table) = (whole.stored.head, whole.stored.log.replay()?);
    let mut game = Game { head: stored.clone(), table };
    game.head.follow(&game.table);
    game.lease_to_bot();
    let Game { head, table } = &game;
    let users = head.players.iter().map(|player| &player.user.id);
    let takebacks = |head: &store::GameSummary| -> Vec<u32> {
        head.players.iter().map(|player| player.takebacks_left).collect()
    };
    let plies: i64 = table.rows_after(-1).iter().map(|&(_, ply, ..)| i64::from(ply)).sum();
    // Rows that were taken back keep a ply that no replay shows, and that nothing reads.
    let plies_agree = whole.plies == plies || table.has_takeback_after(0);
    let result = game.summary();
    let checks = [
        ("kind", stored.kind == table.kind()),
        ("status", stored.status == head.status),
        ("version", stored.version == head.version),
        ("ply", stored.ply == head.ply && plies_agree),
        ("turn", stored.turn == head.turn),
        ("deadline", (stored.deadline, stored.wake_at) == (head.deadline, head.wake_at)),
        ("time of the last change", stored.updated_at == head.updated_at),
        ("start of replay", stored.replay_from == head.replay_from),
        ("bot's turn", stored.bot_at.is_some() == head.bot_at.is_some()),
        ("rated flag", stored.rated == table.terms().rated),
        ("set of players", users.eq(table.players()) && whole.players_out_of_step == 0),
        ("count of takebacks", takebacks(&stored) == takebacks(head)),
        ("count of results", whole.results == i64::from(result.is_some())),
        ("result", stored.result.map(without_rankings) == result),
    ];
    Ok(checks.into_iter().filter(|&(_, same)| !same).map(|(name, _)| name).collect())
}

/// Points and ratings depend on more than the game.
fn without_rankings(mut summary: GameResult) -> GameResult {
    for seat in &mut summary.seats {
        (seat.points, seat.rating_before, seat.rating_after) = (0, None, None);
    }
    summary
}
