//! A save holds the whole game, so it must not show more than its saver saw.

use super::*;

#[test]
fn a_game_that_hid_nothing_is_resumed_with_the_dice_that_it_had() {
    let server = with_examples();
    let players = server.users::<2>();
    for (name, moves) in [("connect-four", "4 4 5"), ("pig", "roll roll roll")] {
        let game = start(name, &players, json!({}));
        let state = game.play(moves)["state"].take();
        let saved = save(&players[0], &game);
        has(&players[0].get(&saved).ok(), json!({"kind": name, "ply": 3, "state": state}));
        for rest in ["/drawing", "/drawing?ply=1", "/export"] {
            assert_eq!(players[0].get(&format!("{saved}{rest}")).text, game.get(0, rest).text);
        }
        for ply in [3, 1] {
            let state = game.get(0, &format!("?ply={ply}")).ok()["state"].take();
            let challenge = players[0].post(&format!("{saved}/resume"), json!({"ply": ply}));
            assert_eq!(challenge.created()["resumes"], state);
            let path = format!("/v1/challenges/{}", challenge.created()["id"].text());
            let resumed = Game::of(&players[1].accept(&path).ok(), &players);
            has(&resumed.seen_by(0), json!({"ply": ply, "state": state}));
            resumed.play(moves.split(' ').next().unwrap());
        }
    }
    verify(&server);
}

#[test]
fn a_game_that_hid_something_is_shown_as_its_saver_saw_it_and_is_not_resumed() {
    let server = with_examples();
    let game = start("liars-dice", &server.users::<2>(), json!({}));
    game.play("1x2 liar 1x3");
    for client in game.seats.iter().chain([&server.guest("east")]) {
        let saved = save(client, &game);
        for query in ["", "?ply=0", "?ply=2"] {
            let [save, game] = [&saved, &game.path].map(|path| {
                let drawing = client.get(&format!("{path}/drawing{query}")).ok();
                (client.get(&format!("{path}{query}")).ok()["state"].take(), drawing)
            });
            assert_eq!(save, game);
            assert_eq!(save.0["view"]["mine"].is_null(), client.name == "east");
        }
        for terms in [json!({}), json!({"ply": 0}), json!({"ply": 2, "opponents": ["bot:1"]})] {
            says(
                &client.post(&format!("{saved}/resume"), terms).refused(403, "forbidden"),
                "hidden",
            );
        }
    }
    verify(&server);
}

#[test]
fn a_secret_of_the_past_also_bars_resuming() {
    let host = Host::counting("view: (state) => (state.sum === 1 ? {} : state),");
    let game = start("counting", &host.server.users::<2>(), json!({}));
    let north = &game.seats[0];
    let early = save(north, &game);
    game.play("1 1");
    north.post(&format!("{}/resume", save(north, &game)), json!({})).refused(403, "forbidden");
    north.post(&format!("{early}/resume"), json!({})).created();
}

#[test]
fn a_move_may_hold_any_sign_that_a_log_or_a_save_uses_itself() {
    let moves = ["a,b", " c  d ", "?", "\"é\\🂡'", "1 2"];
    let host = Host::counting(&format!(
        "moves: () => {}, play(state, seat, move) {{ state.last = move; state.turn = 1 - seat; }},",
        json!(moves)
    ));
    let game = start("counting", &host.server.users::<2>(), json!({}));
    for (ply, text) in moves.iter().enumerate() {
        assert_eq!(game.try_move(ply % 2, text).ok()["state"]["view"]["last"], *text);
    }
    assert_eq!(game.moves(), json!(moves));
    let saved = game.seats[0].all(&format!("{}/moves", save(&game.seats[0], &game)));
    assert_eq!(each(&saved, "move"), json!(moves));
    verify(&host.server);
}

#[test]
fn a_custom_game_has_no_import() {
    with_examples().guest("north").import("pig", "roll").invalid("kind");
}
