//! What keeps order in a club: roles, sanctions, reports, blocks and the audit list.

mod audit;
mod badges;
mod bans;
mod blocks;
mod deletion;
mod hidden_messages;
mod messages;
mod reports;
mod roles;
mod sanctions;

use std::time::{Duration, Instant};

use crate::harness::*;

/// Why the tests impose a sanction or file a report.
pub const REASON: &str = "Insults";
const TELNET: &[&str] = &["--telnet", "127.0.0.1:0"];
/// A sandbox whose times can be written out.
const NEW_YEAR: &[&str] = &["--start-time", "2030-01-01T00:00:00Z"];

fn set_role(admin: &Client, name: &str, role: &str) -> Reply {
    let body = json!({"role": role}).to_string();
    admin.send("PUT", &format!("/v1/users/{name}/role"), |request| request.body(body))
}

/// It lasts until it is lifted.
pub fn impose(staff: &Client, of_type: &str, name: &str) -> Reply {
    impose_for(staff, of_type, name, None)
}

fn impose_for(staff: &Client, of_type: &str, name: &str, for_s: Option<u32>) -> Reply {
    let sanction = json!({"type": of_type, "reason": REASON, "for_s": for_s});
    staff.post(&format!("/v1/users/{name}/sanctions"), sanction)
}

fn lift(staff: &Client, of_type: &str, name: &str) -> Reply {
    staff.delete(&format!("/v1/users/{name}/sanctions/{of_type}"))
}

fn try_block(user: &Client, name: &str) -> Reply {
    user.send("PUT", &format!("/v1/users/me/blocks/{name}"), |request| request)
}

#[track_caller]
pub fn block(user: &Client, name: &str) {
    try_block(user, name).expect(204);
}

#[track_caller]
fn unblock(user: &Client, name: &str) {
    user.delete(&format!("/v1/users/me/blocks/{name}")).expect(204);
}

fn try_say(user: &Client, game: &Game, text: &str) -> Reply {
    user.post(&game.url("/messages"), json!({"text": text}))
}

/// Gives the message's id.
#[track_caller]
pub fn say(user: &Client, game: &Game, text: &str) -> String {
    try_say(user, game, text).created()["id"].text()
}

fn unsay(user: &Client, game: &Game, id: &str) -> Reply {
    user.delete(&game.url(&format!("/messages/{id}")))
}

#[track_caller]
fn chat(user: &Client, game: &Game) -> Value {
    each(&user.all(&game.url("/messages")), "text")
}

/// The messages that an inbox counts in its only game.
#[track_caller]
fn counted(user: &Client) -> Value {
    user.get("/v1/users/me/inbox").ok()["games"][0]["messages"].take()
}

fn report_message(reporter: &Client, name: &str, game: &Game, id: &str) -> Reply {
    let report = json!({"username": name, "reason": REASON, "game_id": game.id, "message_id": id});
    reporter.post("/v1/reports", report)
}

pub fn report(reporter: &Client, name: &str, reason: &str) -> Reply {
    reporter.post("/v1/reports", json!({"username": name, "reason": reason}))
}

pub fn close(staff: &Client, report: &Value) -> Reply {
    staff.post(&format!("/v1/reports/{}/close", report["id"].text()), json!({"reason": "Seen to"}))
}

pub fn set_bot_account(user: &Client, is_bot: bool) -> Reply {
    user.patch("/v1/users/me", json!({"bot_account": is_bot, "current_password": PASSWORD}))
}

pub fn delete_account(user: &Client) -> Reply {
    user.post("/v1/users/me/deletion", json!({"password": PASSWORD}))
}

/// The path that waits for what comes after the feed's present state.
#[track_caller]
fn next_update(user: &Client, query: &str) -> String {
    let cursor = user.get(&format!("/v1/updates?{query}")).ok()["cursor"].text();
    format!("/v1/updates?{query}&wait=60&after={cursor}")
}

/// Does `meanwhile` once a server holds a request for each item, and checks that this ends them
/// long before their 60 seconds.
#[track_caller]
fn all_woken<T: Sync, R>(
    server: &Server,
    items: &[T],
    hold: impl Fn(&T) -> Reply + Sync,
    meanwhile: impl FnOnce() -> R,
) -> Vec<Reply> {
    let expected = server.metric("parlor_held_requests") + items.len() as f64;
    std::thread::scope(|scope| {
        let held: Vec<_> = items.iter().map(|item| scope.spawn(|| hold(item))).collect();
        eventually(|| {
            let early = held.iter().position(|thread| thread.is_finished());
            assert_eq!(early, None, "the request of this item did not wait");
            server.metric("parlor_held_requests") == expected
        });
        let started = Instant::now();
        meanwhile();
        let replies = held.into_iter().map(|thread| thread.join().unwrap()).collect();
        assert!(started.elapsed() < Duration::from_secs(30), "not all were woken");
        replies
    })
}
