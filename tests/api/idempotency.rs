use crate::harness::*;

const CHESS: &str = r#"{"setup": {"kind": "chess"}}"#;

#[test]
fn a_repeat_gets_the_first_answer_and_makes_nothing() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    game.play("1 4 2 5 3");
    let (north, to_save) = (&game.seats[0], json!({"game_id": game.id, "ply": 1}));
    let save = format!(
        "/v1/saved-games/{}",
        north.post("/v1/saved-games", to_save.clone()).created()["id"].text()
    );
    let requests = [
        ("/v1/challenges".into(), CHESS.into()),
        (game.url("/rematch"), String::new()),
        (game.url("/messages"), r#"{"text": "Hello"}"#.into()),
        ("/v1/saved-games".into(), to_save.to_string()),
        ("/v1/saved-games/import?kind=tictactoe".into(), "5 1".into()),
        (format!("{save}/resume"), String::new()),
    ];
    let send_all = |client: &Client| {
        requests.each_ref().map(|(path, body): &(String, String)| {
            let reply = client.post_once(path, path, body);
            assert!(reply.status < 300, "{reply:?}");
            (reply.status, reply.headers.get("location").cloned(), reply.text)
        })
    };
    let first = send_all(north);
    north.delete(&save).expect(204);
    game.poke(1, "/rematch").ok();
    let server = server.crash_and_restart(SANDBOX);
    let north = north.at(&server);
    assert_eq!(send_all(&north), first);
    let count = |path: &str| north.all(path).as_array().unwrap().len();
    let counts = ["/v1/challenges", "/v1/saved-games", &game.url("/messages")].map(count);
    assert_eq!(counts, [2, 2, 1]);
}

#[test]
fn a_key_belongs_to_one_request_of_one_user_for_a_day() {
    let server = Server::start();
    let [north, south] = server.users();
    let create =
        |user: &Client| user.post_once("/v1/challenges", "k", CHESS).created()["id"].text();
    north.post_once("/v1/challenges", "k", "{}").invalid("setup");
    let first = create(&north);
    let other = r#"{"setup": {"kind": "ulti"}}"#;
    north.post_once("/v1/challenges", "k", other).invalid("Idempotency-Key");
    north.post_once("/v1/challenges", &"k".repeat(256), CHESS).invalid("Idempotency-Key");
    let respaced = north.post_once("/v1/challenges", "k", r#"{"setup":{"kind":"chess"}} "#);
    assert_eq!(respaced.created()["id"], first);
    assert_ne!(create(&south), first);
    server.advance(86_399);
    assert_eq!(create(&north), first);
    server.advance(1);
    assert_ne!(create(&north), first);
}

#[test]
fn repeats_that_arrive_together_make_one_thing() {
    let servers = Server::as_many_as_two(&["--max-games", "5"]);
    let [north] = servers[0].users();
    for key in ["a", "b", "c", "d", "e"] {
        let repeat = |index: usize| {
            north.at(&servers[index % servers.len()]).post_once("/v1/challenges", key, CHESS)
        };
        let replies = at_once(0..6, repeat);
        assert!(replies.iter().all(|reply| reply.created() == replies[0].created()));
    }
    assert_eq!(north.all("/v1/challenges").as_array().unwrap().len(), 5);
}

#[test]
fn the_answers_that_are_kept_for_imports_have_a_limit() {
    let server = Server::with(&["--max-receipt-bytes", "1000"]);
    let [north] = server.users();
    let file = "1. e5 *\n\n".repeat(20);
    let import = |key| north.post_once("/v1/saved-games/import?kind=chess", key, &file);
    let first = import("a").ok();
    assert!(import("b").refused(409, "limit_reached").contains("--max-receipt-bytes"));
    assert_eq!(import("a").ok(), first);
    assert_eq!(north.import("chess", file.clone()).ok(), first);
    server.advance(86_400);
    import("b").ok();
}

#[test]
fn joining_a_rematch_is_remembered_too() {
    let server = Server::start();
    let game = server.game_of("tictactoe");
    game.play("1 4 2 5 3");
    let offered = game.poke(0, "/rematch").created();
    let join = |body| game.seats[0].post_once(&game.url("/rematch"), "k", body).ok();
    assert_eq!(join(""), offered);
    game.seats[1].poke(&format!("/v1/challenges/{}/decline", offered["id"].text())).ok();
    assert_eq!(join("{}"), offered);
}
