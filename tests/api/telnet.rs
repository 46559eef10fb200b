use std::io::Write;
use std::time::Duration;

use crate::custom::{Folder, counting};
use crate::harness::*;

fn server(flags: &[&str]) -> Server {
    Server::with(&[&["--telnet", "127.0.0.1:0"], flags].concat())
}

#[test]
fn two_terminals_play_in_english_and_german_and_return_to_the_waiting_room() {
    let server = server(&[]);
    let (mut north, mut south) = (Terminal::named(&server, "north"), Terminal::connect(&server));
    south.ask("w:spiel", "name NICK first");
    south.ask("hilfe", "w:join:NICK");
    south.ask("name:NORTH", "taken");
    south.ask("name:süd", "Hello, süd");
    south.ask("join north", "open table");
    north.ask("new", "waiting for others");
    assert!(south.ask("w:liste", "waiting\r\n").contains("north"));
    south.ask("w:join:north", "north is to move");
    north.until("Your move");
    south.ask("5", "not your turn");
    for (cross, nought) in [(1, 4), (2, 5)] {
        north.ask(&cross.to_string(), "süd is to move");
        south.until("Your move");
        south.ask(&format!("ttt:marke:{cross}"), "already taken");
        south.ask(&format!("ttt:marke:{nought}"), "north is to move");
        north.until("Your move");
    }
    north.ask("3", "north wins");
    assert!(south.until("waiting room").contains(" X | X | X\r\n"));
    north.ask("list", " 100  idle");
}

#[test]
fn a_terminal_plays_someone_on_the_api_and_leaving_scores_nothing() {
    let server = server(&[]);
    let (mut north, south) = (Terminal::named(&server, "north"), server.guest("south"));
    north.ask("new chess", "waiting for others");
    let challenge = format!("/v1/challenges/{}", south.all("/v1/challenges")[0]["id"].text());
    let game = Game::of(&south.accept(&challenge).ok(), &[south.clone(), south]);
    north.ask("e4", "south is to move");
    game.post(1, "/moves", json!({"move": "e5", "offer_draw": true})).ok();
    north.until("south proposes a draw");
    north.ask("decline", "Your move");
    north.ask("ttt:verlassen", "waiting room");
    has(&game.seen_by(1), json!({"status": "aborted", "ply": 2}));
}

#[test]
fn a_disconnect_frees_the_name_and_tells_the_opponent() {
    let server = server(&[]);
    let (mut north, mut south) =
        (Terminal::named(&server, "north"), Terminal::named(&server, "south"));
    north.ask("new holdem", "waiting for others");
    assert!(south.ask("join north", "north is to move").contains("?? ??  north"));
    drop(north);
    south.until("aborted");
    eventually(|| server.nobody.get("/v1/users/north").status == 404);
    south.ask("verlassen", "Goodbye");
    Terminal::named(&server, "south").ask("new ulti bot:1", "You may: discard");
}

#[test]
fn line_ends_editing_and_negotiation_are_understood() {
    let server = server(&[]);
    let mut terminal = Terminal::connect(&server);
    let typed = b"\xFF\xFD\x01\xFF\xFB\x18\xFF\xFA\x18\x00xterm\r\xFF\xF0na\x1B[Ame z\xC3\xA9\x08ox\x7F\xC3\xAB\r\0hello\nhello\r";
    terminal.stream.write_all(typed).unwrap();
    terminal.until(b"\xFF\xFC\x01\xFF\xFE\x18Hello, zo\xC3\xAB.");
    terminal.until("Hello again.\r\nHello again.\r\n");
    terminal.ask(&"x".repeat(100_000), "256 bytes");
    terminal.ask("", "help");
    terminal.ask("new ulti bot:1", "discard CARD CARD");
    let echoed = terminal.ask("discard \u{9B}2J \x07Ah", "is not a card");
    assert!(!echoed.replace("\r\n", "").contains(char::is_control), "{echoed:?}");
}

#[test]
fn connections_and_idle_time_are_bounded() {
    let server = server(&["--telnet-connections", "1", "--telnet-idle-s", "2"]);
    let mut first = Terminal::named(&server, "north");
    Terminal::connect(&server).until("full");
    first.until("idle for too long");
    server.guest("north");
}

#[test]
fn refused_moves_count_toward_the_rate_limit() {
    let server = server(&["--writes-per-minute=2"]);
    let mut north = Terminal::named(&server, "north");
    north.ask("new bot:1", "Your move");
    north.ask("0", "Sorry");
    north.ask("0", "--writes-per-minute");
}

#[test]
fn a_crash_frees_the_names_of_its_visitors_and_of_no_others() {
    let doomed = server(&[]);
    let mut north = Terminal::named(&doomed, "north");
    north.ask("new chess bot:1", "Your move");
    north.ask("e4", "Your move");
    doomed.guest("east");
    let server = doomed.crash_and_restart(&[SANDBOX, &["--telnet", "127.0.0.1:0"]].concat());
    let mut south = Terminal::named(&server, "south");
    let _other = server.database.is_postgres().then(|| server.twin(&[]));
    let taken = |name| server.nobody.get(&format!("/v1/users/{name}")).status == 200;
    eventually(|| !taken("north"));
    assert_eq!(server.database.query("SELECT status FROM games"), ["aborted"]);
    Terminal::named(&server, "north");
    std::thread::sleep(Duration::from_secs(3));
    assert!(taken("east") && taken("south"));
    south.ask("new", "waiting for others");
}

#[test]
fn a_sandboxs_reset_ends_every_visit() {
    let server = server(&[]);
    let [mut waiting, mut playing] = ["north", "south"].map(|name| Terminal::named(&server, name));
    playing.ask("new tictactoe bot:1", "starts");
    eventually(|| server.metric("parlor_held_requests") == 2.0);
    server.nobody.poke("/v1/sandbox/reset").ok();
    waiting.until("Goodbye.");
    playing.until("Goodbye.");
    Terminal::named(&server, "north");
}

#[test]
fn a_table_of_any_size_is_opened_and_goes_on_when_a_terminal_hangs_up() {
    let server = server(&[]);
    let [mut north, mut south, mut east] =
        ["north", "south", "east"].map(|name| Terminal::named(&server, name));
    north.ask("new holdem 10", "has 2 to 9 seats");
    north.ask("new chess 3", "has 2 seats");
    north.ask("new holdem 3", "waiting for others");
    south.ask("join north", "waiting for others");
    east.ask("join north", "north is to move");
    drop(north);
    let screen = south.until("Your move");
    assert!(screen.contains("-- --  ") && screen.contains("button, out"), "{screen}");
    south.ask("fold", "east won 15 by a fold");
    south.ask("leave", "waiting room");
    east.until("east wins");
    assert!(east.ask("new holdem 9 bot:1", "seat 8, player: bot:1").contains("starts"));
}

#[test]
fn a_custom_game_is_opened_by_its_name() {
    let server = server(&["--games", EXAMPLE_GAMES]);
    let [mut north, mut south] = ["north", "south"].map(|name| Terminal::named(&server, name));
    north.ask("help", "connect-four, goofspiel, liars-dice, pig.");
    north.ask("new connect-four", "a table for Connect Four");
    south.ask("join north", "north is to move");
    north.ask("8", "name a column from 1 to 7");
    north.ask("4", " . . . R . . .\r\n");
    south.until("Moves: 1, 2, 3, 4, 5, 6, 7");
    south.ask("draw", "south proposes a draw");
    north.ask("draw", "waiting room");
    north.ask("new pig 7", "Pig has 2 to 6 seats");
    north.ask("new pig 3 bot:1", "seat 2, player 3: bot:1");
    north.ask("roll", "Last move: roll by north");
}

/// A game in which each of these is always a legal move.
fn with_moves(moves: &[&str]) -> Folder {
    let members = format!(
        "moves: () => {}, play(state, seat) {{ state.turn = 1 - seat; }}, draw: () => '',",
        json!(moves)
    );
    Folder::of(&[("words", &counting(&members))])
}

#[test]
fn a_legal_move_that_reads_like_a_command_is_played_but_quit_always_quits() {
    let moves = [
        "draw",
        "list",
        "board",
        "decline",
        "takeback",
        "resign",
        "leave",
        "help",
        "?",
        "hello",
        "new card",
        "join 3",
        "name it",
        "ttt:marke:1",
        "Draw two",
        "/",
    ];
    let folder = with_moves(&[&moves[..], &["quit"]].concat());
    let server = server(&["--games", folder.path()]);
    let mut terminals = ["north", "south"].map(|name| Terminal::named(&server, name));
    terminals[0].ask("new words", "waiting for others");
    terminals[1].ask("join north", "north is to move");
    terminals[1].ask("list", "points  status");
    for (ply, text) in moves.iter().enumerate() {
        let played = format!("Last move: {text} by {}.", ["north", "south"][ply % 2]);
        terminals[ply % 2].ask(&text.to_uppercase(), &played);
    }
    let [mut north, mut south] = terminals;
    north.ask("/help", "move:quit");
    north.ask("/draw", "north proposes a draw");
    north.ask("move:quit", "Last move: quit by north.");
    south.ask("quit", "Goodbye.");
    north.until("aborted");
}

#[test]
fn such_a_move_can_be_typed_ahead_of_a_bot() {
    let folder = with_moves(&["draw"]);
    let server = server(&["--games", folder.path()]);
    let mut north = Terminal::named(&server, "north");
    let shown = north.ask("new words bot:1\r\ndraw\r\ndraw\r\ndraw\r\n/resign", "resignation");
    assert!(shown.matches("Last move: draw by north.").count() >= 3, "{shown}");
    assert!(!shown.contains("proposes") && !shown.contains("Sorry"), "{shown}");
}

#[test]
fn no_text_of_a_custom_game_can_steer_a_terminal() {
    let text = r"const text = 'A\x1b[2J\x9b2J\x07\r\x08\0\xffZ';";
    let game = |members: &str| counting(members) + text;
    let folder = Folder::of(&[
        ("drawn", &game("draw: () => text, explain: () => text,")),
        ("viewed", &game("view: () => text,")),
        ("labelled", &game("draw: () => [[text]], view: () => text,")),
        ("moved", &game("moves: () => [text],")),
        ("thrown", &game("start() { throw new Error(text); },")),
    ]);
    let server = server(&["--games", folder.path()]);
    let mut north = Terminal::named(&server, "north");
    let mut shown = north.ask("new drawn bot:1", "ÿZ") + &north.ask("0", "ÿZ");
    for name in ["viewed", "labelled", "thrown"] {
        shown += &north.ask(&format!("leave\r\nnew {name} bot:1"), "ÿZ");
    }
    shown += &north.ask("new moved bot:1", "Sorry");
    assert!(!shown.replace("\r\n", "").contains(char::is_control), "{shown:?}");
}
