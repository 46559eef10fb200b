//! A challenge's `moves`.

use super::against_bots;
use crate::harness::*;

fn chess(moves: &str) -> Value {
    json!({"setup": {"kind": "chess"}, "moves": moves.split(' ').collect::<Vec<_>>()})
}

#[test]
fn a_game_starts_with_its_moves_played_and_goes_on() {
    let server = Server::start();
    let game = server.game(chess("e4 c5 g1f3"));
    // The position from the FEN standard's own example.
    let fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    has(&game.seen_by(0), json!({"ply": 3, "turn": 1, "state": {"fen": fen}}));
    game.play("d6");
    assert_eq!(game.moves(), json!(["e2e4", "c7c5", "g1f3", "d7d6"]));
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn they_count_as_the_players_own_so_a_flag_can_fall() {
    let server = Server::start();
    let mut terms = chess("e4 e5");
    terms["clock"] = json!({"initial_s": 60});
    let game = server.game(terms);
    server.advance(59);
    assert_eq!(game.seen_by(0)["status"], "active");
    server.advance(1);
    has(&game.seen_by(0), json!({"result": {"termination": "timeout", "winner": 1}}));
}

#[test]
fn they_can_end_the_game() {
    let server = Server::start();
    let game = server.game(chess("f3 e5 g4 Qh4#"));
    has(&game.seen_by(0), json!({"result": {"termination": "checkmate", "winner": 1}}));
    assert_eq!(each(&game.seats[0].all("/v1/results"), "game_id"), json!([game.id]));
    tool(&["verify", "--database", &server.database.url]).unwrap();
}

#[test]
fn a_bot_answers_the_last_of_them() {
    let server = Server::start();
    let game = against_bots(&server.guest("north"), 1, chess("e4 e5 Nf3"));
    has(&game.get(0, "?wait=60&until=my_turn").ok(), json!({"ply": 4, "turn": 0}));
}

#[test]
fn in_a_card_game_they_run_through_the_deals() {
    let server = Server::start();
    let game = server.game(json!({
        "setup": {"kind": "holdem"},
        "decks": ["As Ah Ks Kh 2c 7d 9h Jc 3s", "2d 7c Qs Qh 3c 8d 9s Jd 4s"],
        "moves": ["fold", "call"],
    }));
    has(&game.seen_by(0), json!({"state": {"deal": 2}, "ply": 2, "turn": 0}));
    assert!(game.seen_by(0).to_string().contains("7c"));
    assert!(!game.seen_by(0).to_string().contains("Qs"));
}

#[test]
fn they_follow_a_saved_game_that_is_resumed() {
    let server = Server::start();
    let [north, south] = server.users();
    let id = north.import("chess", "1. e4 e5 *").ok()["imported"][0]["id"].text();
    let resume =
        |moves| north.post(&format!("/v1/saved-games/{id}/resume"), json!({"moves": moves}));
    resume(json!(["e4"])).invalid("moves[0]");
    let id = resume(json!(["Nf3"])).created()["id"].text();
    let game = Game::of(&south.accept(&format!("/v1/challenges/{id}")).ok(), &[north]);
    assert_eq!(game.moves(), json!(["e2e4", "e7e5", "g1f3"]));
}

#[test]
fn a_bad_one_is_refused_with_its_index_and_the_rule_and_makes_no_challenge() {
    let server = Server::start();
    let [north, south] = server.users();
    let played = Game::between(&[north.clone(), south], chess("e4 e5"));
    let rule = played.try_move(0, "Ke3").refused(422, "illegal_move");
    let before = north.all("/v1/challenges?role=sent");
    for opponents in [json!([]), json!(["bot:1"])] {
        let refusal = |moves, field| {
            let mut terms = chess(moves);
            terms["opponents"] = opponents.clone();
            north.try_challenge(terms).invalid(field)
        };
        assert_eq!(refusal("e4 e5 Ke3", "moves[2]"), format!("moves[2]: {rule}"));
        refusal("hello", "moves[0]");
        assert_eq!(refusal("f3 e5 g4 Qh4 a3", "moves[4]"), "moves[4]: the game is over");
    }
    north.try_challenge(json!({"moves": vec!["1"; 1_001]})).invalid("moves");
    assert_eq!(north.all("/v1/challenges?role=sent"), before);
    assert_eq!(each(&north.all("/v1/games"), "id"), json!([played.id]));
}

/// Without a seed, a move that was checked against one shuffle could meet another.
#[test]
fn what_was_checked_against_shuffled_cards_holds_when_the_game_starts() {
    let server = Server::start();
    let [north, south, east] = server.users();
    let terms = json!({"setup": {"kind": "ulti"}, "moves": ["discard Ah Ab"]});
    let mut started = 0;
    while started < 3 {
        let reply = north.try_challenge(terms.clone());
        if reply.status == 201 {
            let challenge = format!("/v1/challenges/{}", reply.created()["id"].text());
            south.accept(&challenge).ok();
            assert_eq!(east.accept(&challenge).ok()["status"], "accepted");
            started += 1;
        } else {
            assert!(reply.invalid("moves[0]").contains("hold"));
        }
    }
}
