//! A block keeps two users from one table.

use super::*;

fn for_three(opponents: &[&str]) -> Value {
    json!({"setup": {"kind": "ulti"}, "opponents": opponents})
}

fn blocked_by(user: &Client) -> Value {
    each(&user.all("/v1/users/me/blocks"), "username")
}

#[test]
fn neither_can_invite_join_or_meet_the_other_until_the_block_ends() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    let [north, south] = &game.seats[..] else { unreachable!() };
    block(north, "south");
    // A running game goes on.
    game.play("1 4 2 5 3");
    let resume = |user: &Client| {
        let save = user.post("/v1/saved-games", json!({"game_id": game.id})).created();
        user.post(&format!("/v1/saved-games/{}/resume", save["id"].text()), json!({"ply": 2}))
    };
    let seek = |user: &Client| user.post("/v1/seeks", json!({"setup": {"kind": "tictactoe"}}));
    for (one, other) in [(north, south), (south, north)] {
        one.try_challenge(json!({"opponents": [other.name]})).refused(403, "blocked");
        one.poke(&game.url("/rematch")).refused(403, "blocked");
        resume(one).refused(403, "blocked");
        let open = other.challenge(json!({}));
        one.accept(&open).refused(403, "blocked");
        let own = format!("/v1/challenges/{}", seek(one).created()["id"].text());
        // Both are still open.
        other.delete(&open).expect(204);
        one.delete(&own).expect(204);
    }

    // Each ends only its own block.
    block(south, "north");
    unblock(north, "south");
    north.try_challenge(json!({"opponents": ["south"]})).refused(403, "blocked");
    unblock(south, "north");
    north.poke(&game.url("/rematch")).created();
    resume(south).created();
    seek(north).created();
    assert_eq!(seek(south).ok()["status"], "accepted");
}

#[test]
fn a_block_holds_against_everyone_who_has_a_seat_at_a_larger_table() {
    let server = Server::start();
    let [north, south, east, west] = server.users();
    block(&north, "south");
    north.try_challenge(for_three(&["east", "south"])).refused(403, "blocked");
    for (first, second) in [(&north, &south), (&south, &north)] {
        let (table, later) = (east.challenge(for_three(&[])), west.challenge(for_three(&[])));
        first.accept(&table).ok();
        second.accept(&table).refused(403, "blocked");
        let found = second.post("/v1/seeks", json!({"setup": {"kind": "ulti"}})).ok();
        assert_eq!(format!("/v1/challenges/{}", found["id"].text()), later);
        assert_eq!(west.accept(&table).ok()["status"], "accepted");
        assert_eq!(east.accept(&later).ok()["status"], "accepted");
    }
    // A third user can't bring them together, and is not told of the block.
    let invitation = east.challenge(for_three(&["north", "south"]));
    for user in [&north, &south] {
        user.accept(&invitation).refused(403, "blocked");
    }
}

#[test]
fn a_new_block_parts_the_two_in_their_open_challenges() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let table = json!({"setup": {"kind": "holdem", "stacks": [1000, 1000, 1000, 1000]}});
    let tables = [&north, &south, &east].map(|user| user.challenge(table.clone()));
    for (user, table) in [(&south, 0), (&north, 1), (&north, 2), (&south, 2)] {
        user.accept(&tables[table]).ok();
    }
    let invitations = [(&north, "south"), (&south, "north"), (&north, "east")]
        .map(|(user, name)| user.challenge(json!({"opponents": [name]})));
    block(&north, "south");
    let statuses = invitations.map(|path| east.get(&path).ok()["status"].text());
    assert_eq!(statuses, ["declined", "declined", "open"]);
    let seated = tables.map(|path| {
        let names = each(&east.get(&path).ok()["seats"], "username");
        ["north", "south"].map(|name| names.as_array().unwrap().contains(&json!(name)))
    });
    assert_eq!(seated, [[true, false], [false, true], [false, true]]);
}

#[test]
fn a_terminal_cannot_join_one_who_has_blocked_it() {
    let server = Server::with(TELNET);
    let (north, mut south) = (server.user("north"), Terminal::named(&server, "south"));
    north.challenge(json!({"seat": 0}));
    block(&north, "south");
    south.ask("join north", "blocked");
    unblock(&north, "south");
    south.ask("join north", "north is to move");
}

#[test]
fn a_list_of_blocks_is_its_owners_alone_and_holds_a_thousand() {
    let server = Server::start();
    let [north, south, _, _] = server.users();
    let unaware = south.get("/v1/users/north").text;
    for name in ["south", "EAST", "west", "south"] {
        block(&north, name);
    }
    assert_eq!(blocked_by(&north), json!(["west", "east", "south"]));
    assert_eq!((blocked_by(&south), south.get("/v1/users/north").text), (json!([]), unaware));
    try_block(&north, "north").invalid("username");
    try_block(&north, "nobody").refused(404, "not_found");
    try_block(&north, "bot:1").refused(404, "not_found");
    unblock(&north, "east");
    unblock(&north, "east");
    assert_eq!(blocked_by(&north), json!(["west", "south"]));

    server.database.load(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 997)
        INSERT INTO users (id, created_at) SELECT 'filler' || n, 0 FROM numbers;
        INSERT INTO blocks SELECT north.id, filler.id, 1, 0 FROM users north, users filler
            WHERE north.username = 'north' AND filler.id LIKE 'filler%'",
    );
    block(&north, "east");
    block(&north, "east");
    server.guest("another");
    try_block(&north, "another").refused(409, "limit_reached");
    unblock(&north, "east");
    block(&north, "another");
}
