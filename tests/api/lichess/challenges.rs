//! Challenges and seeks.

use super::*;

#[test]
fn the_speed_goes_by_forty_moves_and_a_clock_for_each_move_is_correspondence() {
    let server = Server::start();
    let [north, south] = server.users();
    let mut events = Stream::events(&south);
    let bank =
        |initial: u32, increment: u32| json!({"initial_s": initial, "increment_s": increment});
    for (clock, speed, control) in [
        (bank(29, 0), "ultraBullet", json!({"type": "clock", "limit": 29, "increment": 0})),
        (bank(30, 0), "bullet", json!({"show": "0.5+0"})),
        (bank(139, 1), "bullet", json!({})),
        (bank(140, 1), "blitz", json!({})),
        (bank(480, 0), "rapid", json!({"show": "8+0"})),
        (bank(900, 15), "classical", json!({})),
        (json!({"per_move_s": 60}), "correspondence", json!({"daysPerTurn": 0})),
        (json!({"per_move_s": 259_200}), "correspondence", json!({"daysPerTurn": 3})),
        (Value::Null, "correspondence", json!({"type": "unlimited"})),
    ] {
        north.challenge(chess(json!({"clock": clock, "opponents": ["south"]})));
        let challenge = json!({"speed": speed, "timeControl": control, "direction": "in"});
        events.gives(json!({"type": "challenge", "challenge": challenge}));
    }
}

#[test]
fn what_is_not_offered_is_refused_by_its_name_in_lichess() {
    let server = Server::start();
    let [north, _] = server.users();
    for (path, fields, cause) in [
        ("challenge/south", "variant=atomic", "variant: this server offers only"),
        ("challenge/south", "rules=noAbort", "rules: this server does not offer"),
        ("challenge/south", "clock.limit=60", "both a time and an increment"),
        ("challenge/south", "clock.limit=0&clock.increment=0", "clock.limit: must be"),
        ("challenge/south", "days=4000000000", "days: must be 1 to 14"),
        ("challenge/south", "fen=8/8/8/8/8/8/8/8", "fen: impossible position"),
        ("challenge/south", "rated=perhaps", "rated: "),
        ("challenge/south", "fen=%00", "NUL"),
        ("challenge/south", "variant=chess960&rated=true", "rated: "),
        ("challenge/nobody", "", "username: \"nobody\" is not a user"),
        ("challenge/ai", "level=9", "level: must be 1 to 8"),
        ("board/seek", "time=5&increment=0&color=white", "color: this server does not offer"),
        ("board/seek", "time=5&increment=0&ratingRange=1600-1800", "own rating of 1500"),
        ("board/seek", "time=NaN&increment=0", "must be"),
    ] {
        let text = error(form(&north, &format!("/api/{path}"), fields), 400);
        assert!(text.contains(cause), "{fields}: {text}");
    }
    for path in ["challenge/open", "board/game/x/berserk", "puzzle/daily", "account"] {
        assert!(error(north.poke(&format!("/api/{path}")), 404).contains("does not offer"));
    }
    assert_eq!(north.all("/v1/challenges"), json!([]));
}

#[test]
fn both_sides_hear_how_a_challenge_ends_and_a_late_answer_finds_none() {
    let server = Server::start();
    let [north, south] = server.users();
    let mut streams = [&north, &south].map(Stream::events);
    let mut hear = |event: &str, id: &str| {
        for stream in &mut streams {
            stream.gives(json!({"type": event, "challenge": {"id": id}}));
        }
    };
    let challenge = || north.poke("/api/challenge/south").ok()["id"].text();
    for (client, answer, event) in
        [(&south, "decline", "challengeDeclined"), (&north, "cancel", "challengeCanceled")]
    {
        let id = challenge();
        hear("challenge", &id);
        client.poke(&format!("/api/challenge/{id}/{answer}")).ok();
        hear(event, &id);
        error(south.poke(&format!("/api/challenge/{id}/accept")), 404);
    }
    let id = challenge();
    hear("challenge", &id);
    server.advance(24 * 3_600);
    hear("challengeCanceled", &id);
}

#[test]
fn one_that_was_accepted_is_not_accepted_again_and_cancelling_it_aborts_its_game() {
    let server = Server::start();
    let board = Board::between(&server.users(), BLITZ);
    error(board.game.seats[1].poke(&format!("/api/challenge/{}/accept", board.id)), 404);
    let cancel =
        |seat: usize| board.game.seats[seat].poke(&format!("/api/challenge/{}/cancel", board.id));
    error(cancel(1), 403);
    cancel(0).ok();
    assert_eq!(board.game.seen_by(0)["status"], "aborted");
}

#[test]
fn a_kept_challenge_tells_how_it_ended() {
    let server = Server::start();
    let [north, south] = server.users();
    let mut kept = Stream::open(&north, "POST", "/api/challenge/south?keepAliveStream=true");
    let id = kept.gives(json!({"status": "created", "direction": "out"}))["id"].text();
    south.poke(&format!("/api/challenge/{id}/accept")).ok();
    assert_eq!(kept.collect::<Vec<_>>(), [json!({"done": "accepted"})]);
}

#[test]
fn a_seek_lasts_as_long_as_its_request_unless_it_is_by_days() {
    let server = Server::start();
    let north = server.user("north");
    let open = || north.all("/v1/challenges");
    let seek = || {
        Stream::open(&north, "POST", "/api/board/seek?time=2.5&increment=1&ratingRange=1400-1800")
    };
    let (first, held) = (seek(), seek());
    assert_eq!(first.count(), 0);
    has(&open(), json!([{"clock": {"initial_s": 150, "increment_s": 1}, "rating_range": 100}]));
    drop(held);
    eventually(|| open() == json!([]));
    let id = &form(&north, "/api/board/seek", "days=3").ok()["id"];
    has(&open(), json!([{"id": id, "clock": {"per_move_s": 259_200}}]));
}

#[test]
fn the_levels_of_the_ai_are_our_bots() {
    let server = Server::start();
    let north = server.user("north");
    let opponent = |level| {
        let id = form(&north, "/api/challenge/ai", &format!("color=white&level={level}")).created()
            ["id"]
            .text();
        north.get(&format!("/v1/challenges/{id}")).ok()["seats"][1]["username"]
            .text()
            .replace("bot:", "")
    };
    assert_eq!((1..=8).map(opponent).collect::<String>(), "11223344");
}

#[test]
fn chess960_shows_the_start_that_was_drawn() {
    let server = Server::start();
    let board = Board::between(&server.users(), "variant=chess960");
    let first = &board.game.seen_by(0)["state"]["fen"];
    board.stream(0).gives(json!({"variant": {"name": "Chess960"}, "initialFen": first}));
}
