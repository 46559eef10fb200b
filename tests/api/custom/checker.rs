//! `parlor check-game`.

use super::*;

fn check(source: &str, flags: &[&str]) -> Result<String, String> {
    let folder = Folder::of(&[("counting", source)]);
    tool(&[&["check-game", folder.file("counting").to_str().unwrap()], flags].concat())
}

/// Checks what is said of these members, in a game whose only move is "1". It must name their line,
/// quote it, and list the moves up to the one that failed.
#[track_caller]
fn finds(members: &str, cause: &str, plies: usize) -> String {
    let source = counting(members).replace(r#"["1", "2"]"#, r#"["1"]"#) + "let calls = 0;\n";
    let finding = check(&source, &[]).unwrap_err();
    says(&finding, &format!("counting.js:{OWN_LINE}: {cause}"));
    says(&finding, &format!("{OWN_LINE} | {}", members.chars().take(80).collect::<String>()));
    let moves = (0..plies).map(|ply| format!("\n{:>5}. seat {}: 1", ply + 1, ply % 2));
    let end = match plies {
        0 => "at the start of a game of 2 seats.".into(),
        _ => format!("in a game of 2 seats, after these moves:{}", moves.collect::<String>()),
    };
    assert!(finding.trim_end().ends_with(&end), "no {end:?} in {finding}");
    finding
}

#[test]
fn the_examples_pass_and_are_told_what_they_get() {
    for (name, title, verdict) in [
        ("connect-four", "Connect Four", "its bots search, and it has takebacks"),
        ("pig", "Pig", "Once it has used chance, it has no takebacks"),
        ("liars-dice", "Liar's Dice", "its bots move at random"),
        ("goofspiel", "Goofspiel", "its bots move at random"),
    ] {
        let file = format!("{EXAMPLE_GAMES}/{name}.js");
        let options = r#"{"goal": 15, "dice": 2}"#;
        let report = tool(&["check-game", &file, "--rounds", "3", "--options", options]).unwrap();
        says(&report, &format!("{title}: nothing is wrong in 3 random games"));
        says(&report, verdict);
    }
}

#[test]
fn a_throw() {
    finds("view: (state) => (state.sum === 3 ? state.no.more : state),", "in view: TypeError", 3);
}

#[test]
fn an_endless_loop() {
    finds("mask(state) { while (state.sum === 1); },", "in mask: it took more than", 2);
}

#[test]
fn what_there_is_not_comes_with_a_hint() {
    for (call, hint) in [
        ("Math.random()", "Use the random that start and play are given"),
        ("Date.now()", "There is no clock"),
        ("console.log(1)", "put it in the view"),
        ("structuredClone({})", "JSON.parse(JSON.stringify(value))"),
    ] {
        says(&finds(&format!("play() {{ {call}; }},"), "in play: ", 1), hint);
    }
}

#[test]
fn a_change_to_the_state_outside_play() {
    finds("moves(state) { state.seen = 1; return ['1']; },", "in moves: it changes the state", 0);
    finds("view(state) { state.sum = 0; return state; },", "in view: it changes the state", 1);
}

#[test]
fn a_new_state_that_is_returned() {
    finds("play: (state) => ({ ...state, sum: 1 }),", "in play: it returns a new state", 1);
    finds(
        "play(state) { state.sum++; return { ...state, turn: 1 }; },",
        "in play: it returns a new",
        1,
    );
    finds("async play(state) { state.sum++; },", "in play: it must not be async", 1);
}

#[test]
fn a_state_that_is_not_json() {
    finds("play(state) { state.seen = new Set(); },", "in play: state.seen is an object of", 1);
    finds("play(state) { state.last = state.lats; },", "in play: state.last is undefined", 1);
    finds("start() {},", "in start: it must give an object", 0);
}

#[test]
fn a_variable_outside_the_state() {
    finds("view: (state, _) => (state.sum === 2 ? calls++ : 0),", "in view: a replay differs", 2);
}

#[test]
fn a_seat_on_turn_without_a_move() {
    finds("moves: ({ sum }) => (sum < 3 ? ['1'] : []),", "in moves: seat 1 is on turn, but", 3);
}

#[test]
fn a_game_that_is_over_at_once() {
    finds("toMove: () => [],", "in toMove: nobody is on turn at the start", 0);
}

#[test]
fn scores_that_fail_before_the_end() {
    finds("scores: ({ sum }) => (sum === 2 ? null : [0, 0]),", "in scores: it must give an", 2);
}

#[test]
fn a_bad_drawing_or_explanation() {
    finds("draw: ({ sum }) => (sum < 5 ? '' : 5),", "in draw: it must give a string", 5);
    finds("explain: () => 5,", "in explain: it must give a line of text", 0);
}

#[test]
fn a_game_that_never_ends() {
    let finding = check(&counting("toMove: () => [0],"), &[]).unwrap_err();
    says(&finding, &format!("counting.js:{OWN_LINE}: in toMove: the game did not end in 2000"));
    says(&finding, "(1940 earlier ones)\n 1941. seat 0: ");
}

#[test]
fn a_leave_that_fails_is_found_again_with_the_same_seed() {
    let source = counting("leave() { throw new Error('stay'); },");
    let finding = check(&source, &["--seed", "3"]).unwrap_err();
    says(&finding, &format!("counting.js:{OWN_LINE}: in leave: Error: stay"));
    assert!(finding.trim_end().ends_with(" leaves"), "{finding}");
    assert_eq!(check(&source, &["--seed", "3"]), Err(finding));
}

#[test]
fn a_member_that_may_be_misspelt() {
    says(&check(&counting("drew: () => '',"), &[]).unwrap(), "check their spelling: drew.");
}

#[test]
fn a_file_or_options_that_cannot_be_used() {
    let syntax = check(&counting("view: (state) => state state,"), &[]).unwrap_err();
    says(&syntax, &format!("counting.js:{OWN_LINE}: SyntaxError"));
    let common_js = counting("").replace("export default", "module.exports =");
    says(&check(&common_js, &[]).unwrap_err(), "Write `export default { … }` instead");
    says(&tool(&["check-game", "missing.js"]).unwrap_err(), "can't read missing.js");
    let pig = format!("{EXAMPLE_GAMES}/pig.js");
    let with = |options| tool(&["check-game", &pig, "--options", options]).unwrap_err();
    says(&with(r#"{"goal": 0}"#), "in start: Error: goal must be");
    says(&with("[]"), "--options");
}
