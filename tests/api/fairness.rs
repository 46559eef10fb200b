//! What one user does, however much of it, leaves the others their share.

use crate::harness::*;

/// A game in which `bot:3` has to find the first move.
fn against_the_strongest(user: &Client, mut terms: Value) -> Game {
    terms["setup"] = json!({"kind": "chess"});
    (terms["seat"], terms["opponents"]) = (json!(1), json!(["bot:3"]));
    Game::of(&user.try_challenge(terms).created(), std::slice::from_ref(user))
}

/// The bot's first move. It thinks at the lowest priority, and so after the other tests.
fn answer_in(game: &Game) -> Value {
    at_long_last(|| game.get(0, "?wait=60&until=my_turn").ok()["ply"] == 1);
    game.seen_by(0)["last_move"]["move"].take()
}

fn first_moves(server: &Server) -> usize {
    server.database.query("SELECT game_id FROM moves WHERE entry LIKE 'move 0 %'").len()
}

#[test]
fn bots_think_for_each_user_in_turn_and_not_for_games_that_are_over() {
    let server = Server::start();
    let [north, south] = server.users();
    let many = 40 * std::thread::available_parallelism().unwrap().get().min(4);
    let games = at_once(0..many, |_| against_the_strongest(&north, json!({})));
    answer_in(&against_the_strongest(&south, json!({})));
    assert!(first_moves(&server) < many * 3 / 4, "south's bot waited for north's");

    at_once(&games, |game| game.poke(0, "/abort").ok());
    answer_in(&against_the_strongest(&north, json!({})));
    let (searches, moves) = (server.metric("parlor_bot_searches_total"), first_moves(&server));
    assert!(searches < (moves + (many - moves) / 2) as f64, "{searches} for {moves} moves");
}

#[test]
fn bots_that_are_short_of_time_think_less_and_do_not_run_out() {
    let server = Server::on(Database::new().into(), &["--sandbox"]);
    let [north] = server.users();
    let games = at_once(0..10, |_| {
        [(); 10].map(|()| against_the_strongest(&north, json!({"clock": {"per_move_s": 8}})))
    });
    for game in games.iter().flatten() {
        assert_eq!(game.get(0, "?wait=60&after_version=0").ok()["ply"], 1);
    }
}

#[test]
fn a_bot_with_a_seed_thinks_the_same_however_little_time_it_has() {
    let server = Server::start();
    let [north] = server.users();
    // A lower level would misjudge the moves of the opening by other amounts.
    let first_move = |seed: u64, clock: &Value| {
        answer_in(&against_the_strongest(&north, json!({"seed": seed, "clock": clock})))
    };
    let [untimed, hurried] = [Value::Null, json!({"initial_s": 1})]
        .map(|clock| [1, 2, 3].map(|seed| first_move(seed, &clock)));
    assert_eq!(untimed, hurried);
}
