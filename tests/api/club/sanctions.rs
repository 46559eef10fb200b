//! Imposing and lifting mutes and bans, and what their user is told.

use super::*;

#[test]
fn only_a_higher_role_imposes_or_lifts_a_sanction() {
    let server = Server::start();
    let roles = ["member", "moderator", "admin"];
    let actors = roles.map(|role| server.staff(&format!("one-{role}"), role));
    let others = roles.map(|role| server.staff(&format!("other-{role}"), role));
    let allowed = [(1, 0), (2, 0), (2, 1)];
    for (rank, actor) in actors.iter().enumerate() {
        for of_type in ["mute", "ban"] {
            impose(actor, of_type, &actor.name).refused(403, "forbidden");
            for (other_rank, Client { name, .. }) in others.iter().enumerate() {
                let replies = [impose(actor, of_type, name), lift(actor, of_type, name)];
                let expected =
                    if allowed.contains(&(rank, other_rank)) { [201, 204] } else { [403; 2] };
                assert_eq!(replies.map(|it| it.status), expected, "{} on {name}", actor.name);
            }
        }
    }
    let [member, moderator, admin] = &actors;
    impose(admin, "mute", &moderator.name).created();
    lift(moderator, "mute", &moderator.name).refused(403, "forbidden");
    member.get("/v1/sanctions").refused(403, "forbidden");

    impose(admin, "ban", "nobody").refused(404, "not_found");
    impose(admin, "ban", "bot:1").refused(404, "not_found");
    impose(admin, "fine", &member.name).invalid("type");
    impose_for(admin, "ban", &member.name, Some(0)).invalid("for_s");
    impose_for(admin, "ban", &member.name, Some(u32::MAX)).invalid("for_s");
    for reason in [json!(null), json!(" "), json!("\u{1b}[2J"), json!("x".repeat(5_000))] {
        let sanction = json!({"type": "ban", "reason": reason});
        admin.post("/v1/users/one-member/sanctions", sanction).invalid("reason");
    }
    assert_eq!(each(&admin.all("/v1/sanctions"), "username"), json!([moderator.name]));
}

#[test]
fn a_muted_user_plays_on_and_is_told_why_and_until_when() {
    let servers = Server::as_many_as_two(NEW_YEAR);
    let (server, far) = (&servers[0], servers.last().unwrap());
    let (east, game) = (server.staff("east", "moderator"), server.game_of("tictactoe").at(far));
    let north = &game.seats[0];
    say(north, &game, "before");
    let mute = impose_for(&east, "mute", "north", Some(3_600)).created();
    let until = "2030-01-01T01:00:00.000Z";
    has(&mute, json!({"username": "north", "type": "mute", "reason": REASON, "until": until}));

    let refused = try_say(north, &game, "during");
    let detail = refused.refused(403, "muted");
    assert!(detail.contains(REASON) && detail.contains("2030-01-01T01:00:00Z"), "{detail}");
    assert_eq!(refused.expect(403)["sanction"], mute);
    assert_eq!(north.get("/v1/users/me").ok()["sanctions"], json!([mute]));
    assert!(!game.seats[1].get("/v1/users/north").text.contains(REASON));
    game.play("5 1");
    north.challenge(json!({}));

    server.advance(3_599.999);
    try_say(north, &game, "during").refused(403, "muted");
    server.advance(0.001);
    eventually(|| try_say(north, &game, "after").status == 201);
    assert_eq!(chat(&east, &game), json!(["before", "after"]));
    assert_eq!(north.get("/v1/users/me").ok()["sanctions"], json!([]));
    assert_eq!(east.all("/v1/sanctions"), json!([]));
}

#[test]
fn a_ban_refuses_every_token_and_login_until_it_lapses() {
    let server = Server::with(NEW_YEAR);
    let (north, east) = (server.user("north"), server.staff("east", "moderator"));
    let log_in = |password| {
        server.nobody.post("/v1/auth/login", json!({"username": "north", "password": password}))
    };
    let refresh = json!({"refresh_token": log_in(PASSWORD).ok()["refresh_token"]});
    let token = north.post("/v1/users/me/tokens", json!({"name": "script"})).created();
    let script = north.bearing(&token["token"].text());
    let ways_in = || {
        [
            north.get("/v1/users/me"),
            script.get("/v1/games"),
            north.get("/v1/users/me/export"),
            log_in(PASSWORD),
            server.nobody.post("/v1/auth/refresh", refresh.clone()),
        ]
    };
    script.get("/v1/games").ok();
    let ban = impose_for(&east, "ban", "north", Some(86_400)).created();
    assert_eq!(ban["until"], "2030-01-02T00:00:00.000Z");
    server.advance(86_399);
    for refused in ways_in().into_iter().chain([delete_account(&north)]) {
        assert!(refused.refused(403, "banned").contains("until 2030-01-02T00:00:00Z: Insults"));
        assert_eq!(refused.expect(403)["sanction"], ban);
    }
    // Whoever lacks the password learns nothing of it.
    assert_eq!(log_in("a wrong one").status, 401);
    east.try_challenge(json!({"opponents": ["north"]})).refused(403, "forbidden");
    server.advance(1);
    assert_eq!(ways_in().map(|reply| reply.status), [200; 5]);
    east.challenge(json!({"opponents": ["north"]}));
}

#[test]
fn a_sanction_replaces_one_of_its_type_and_is_lifted_alone() {
    let server = Server::start();
    let (east, game) = (server.staff("east", "moderator"), server.game_of("tictactoe"));
    let north = &game.seats[0];
    let types = |query: &str| each(&east.all(&format!("/v1/sanctions{query}")), "type");
    impose_for(&east, "mute", "north", Some(60)).created();
    assert_eq!(impose(&east, "mute", "north").created()["until"], Value::Null);
    impose(&east, "ban", "north").created();
    impose(&east, "ban", "south").created();
    impose_for(&east, "ban", "south", Some(60)).created();
    assert_eq!(types(""), json!(["ban", "ban", "mute"]));
    assert_eq!(types("?username=NORTH"), json!(["ban", "mute"]));
    assert_eq!(types("?username=nobody"), json!([]));

    server.advance(60);
    say(&game.seats[1], &game, "I am back");
    assert!(try_say(north, &game, "Hi").refused(403, "banned").contains("until a moderator lifts"));
    lift(&east, "ban", "north").expect(204);
    lift(&east, "ban", "north").expect(204);
    try_say(north, &game, "Hi").refused(403, "muted");
    lift(&east, "mute", "north").expect(204);
    say(north, &game, "Hi");
    assert_eq!(types(""), json!([]));
}
