//! A module with a bug fails the one request that meets it, and nothing else.

use super::*;

/// Statements, and what the log says of each.
const CRASHES: [(&str, &str); 8] = [
    ("throw new Error(`it is ${SECRET}`);", "Error: it is swordfish"),
    ("null.length;", "TypeError"),
    ("for (;;);", "does a loop never end?"),
    ("for (;;) try { for (;;); } catch {}", "does a loop never end?"),
    ("const down = () => 1 + down(); down();", "nested too deeply"),
    ("new Uint8Array(2 ** 30);", "more than 16 MiB of memory"),
    ("for (const all = []; ; ) all.push(new Uint8Array(1e5));", "more than 16 MiB of memory"),
    ("try { 'x'.repeat(1e8); } catch {}", "more than 16 MiB of memory"),
];

/// These are slow, or the same wherever they are, so they are tried only in `play`.
const OTHER_CRASHES: [(&str, &str); 17] = [
    ("const all = Array(2e4).fill(0); for (;;) all.includes(1);", "does a loop never end?"),
    ("/(a+)+$/.test('a'.repeat(50) + 'b');", "does a loop never end?"),
    ("JSON.parse('['.repeat(1e6));", ""),
    ("let all = []; for (let n = 0; n < 3e4; n++) all = [all]; String(all);", "nested too deeply"),
    (
        "let all = [1].values(); for (let n = 0; n < 2e4; n++) all = all.filter(Boolean); all.next();",
        "nested too deeply",
    ),
    ("for (;;) new Promise(() => { for (;;); });", "does a loop never end?"),
    ("random.int(1, 6);", "one whole number of 1 or more"),
    ("Math.random();", "TypeError"),
    ("Date.now();", "Date is not defined"),
    ("performance.now();", "performance is not defined"),
    ("setTimeout(() => {});", "setTimeout is not defined"),
    ("console.log(1);", "console is not defined"),
    ("require('fs');", "require is not defined"),
    ("new WeakRef({});", "WeakRef is not defined"),
    ("random.int(0);", "one whole number of 1 or more"),
    ("random.shuffle('abc');", "random.shuffle needs an array"),
    ("for (;;) random.int(2);", "5000 random numbers"),
];

const GAVE_UP: &str = "buggy.js has not answered";

/// The option `place` names the function in which the move with a bug's number sets it off.
const BUGGY: &str = r#"
const SECRET = "swordfish";
function trip(place, { place: wanted, bug }, random) {
  if (place === wanted && BUGS[bug]) BUGS[bug](random);
}
export default {
  title: "Buggy",
  seats: { min: 2, max: 2 },
  start({ options }) { trip("start", options); return { place: options.place, bug: null, turn: 0 }; },
  toMove(state) { trip("toMove", state); return state.place === "scores" && BUGS[state.bug] ? [] : [state.turn]; },
  moves(state) { trip("moves", state); return ["fine", ...BUGS.keys()].map(String); },
  play(state, seat, bug, { random }) { Object.assign(state, { bug, turn: 1 - seat }); trip("play", state, random); },
  view(state, seat) { trip(seat === null ? "view" : "", state); return state; },
  scores(state) { trip("scores", state); return [0, 0]; },
  mask({ place }, _, bug) { trip("mask", { place, bug }); return null; },
  explain({ place }, _, typed) { trip("explain", { place, bug: typed.slice(1) }); return null; },
  draw(view) { trip("draw", view); return "a board"; },
};"#;

/// Bug 0 is on line 2, and so on.
fn buggy(bugs: &[(&str, &str)]) -> Host {
    let lines: Vec<String> =
        bugs.iter().map(|bug| format!("(random) => {{ {} }},", bug.0)).collect();
    Host::of(&[("buggy", &format!("const BUGS = [\n{}\n];{BUGGY}", lines.join("\n")))])
}

/// New ones for each case, since one whose request took long is then served at the lowest priority.
fn newcomers(server: &Server) -> [Client; 2] {
    [(); 2]
        .map(|()| server.nobody.logged_in(&server.nobody.post("/v1/guests", json!({})).created()))
}

/// Checks that a request fails, tells nothing and stores nothing, and gives what it has logged.
#[track_caller]
fn fault_of(host: &Host, request: impl FnOnce() -> Reply) -> String {
    let stored = || {
        let count = |table| format!("SELECT CAST(count(*) AS TEXT) FROM {table}");
        host.server
            .database
            .query(&["moves", "challenges", "results"].map(count).join(" UNION ALL "))
    };
    let (before, logged) = (stored(), host.log().len());
    let detail = request().refused(500, "game_fault");
    assert!(!detail.contains("swordfish") && !detail.contains(".js"), "{detail}");
    // A long call goes on at the lowest priority, so on a busy machine its request gives up first.
    let log = || host.log().split_off(logged);
    at_long_last(|| log().lines().any(|line| line.contains("a fault") && !line.contains(GAVE_UP)));
    assert_eq!(stored(), before);
    log()
}

fn check_crashes(bugs: &[(&str, &str)], places: &[&str]) {
    let host = buggy(bugs);
    let chess = host.server.game_of("chess");
    for (place, (number, (bug, cause))) in
        places.iter().flat_map(|&place| bugs.iter().enumerate().map(move |bug| (place, bug)))
    {
        println!("{bug} in {place}");
        let game = start("buggy", &newcomers(&host.server), json!({"options": {"place": place}}));
        let mut before = game.seen_by(1);
        let log = match place {
            "explain" => fault_of(&host, || game.try_move(0, &format!("#{number}"))),
            "draw" => {
                game.play(&number.to_string());
                before = game.seen_by(1);
                fault_of(&host, || game.get(0, "/drawing"))
            }
            _ => fault_of(&host, || game.try_move(0, &number.to_string())),
        };
        says(&log, &format!(" in {place}: "));
        says(&log, cause);
        says(&log, "buggy.js:");
        // Without memory, or deep in built-ins, the stack may not reach the module.
        if !cause.contains("memory")
            && !["String(all)", "all.next()", "new Promise"].iter().any(|deep| bug.contains(deep))
        {
            says(&log, &format!("buggy.js:{}: in {place}", number + 2));
        }
        assert_eq!(game.seen_by(1), before);
        assert_eq!(game.play("fine")["state"]["view"]["bug"], "fine");
    }
    assert_eq!(chess.play("f3 e5 g4 Qh4")["result"]["termination"], "checkmate");
    verify(&host.server);
}

#[test]
fn a_crash_in_any_call_after_a_move_refuses_that_move_and_the_game_goes_on() {
    check_crashes(&CRASHES, &["play", "mask", "toMove", "moves", "view", "scores"]);
}

#[test]
fn a_crash_in_explain_or_draw_fails_only_that_request() {
    check_crashes(&CRASHES, &["explain", "draw"]);
}

#[test]
fn costly_built_ins_are_stopped_and_there_is_no_clock_or_other_chance() {
    check_crashes(&OTHER_CRASHES, &["play"]);
}

#[test]
fn a_throw_in_start_refuses_the_options_and_any_other_crash_is_a_fault() {
    let host = buggy(&CRASHES);
    for (number, (_, cause)) in CRASHES.iter().enumerate() {
        let [north, _] = newcomers(&host.server);
        let mut setup = setup("buggy", 2);
        setup["options"] = json!({"place": "start", "bug": number});
        let challenge = || north.try_challenge(json!({"setup": setup}));
        if cause.contains("Error") {
            challenge().invalid("setup.options");
        } else {
            says(&fault_of(&host, challenge), cause);
        }
    }
}

#[test]
fn the_log_has_the_whole_stack_and_a_board_is_shown_without_a_drawing_that_fails() {
    let host = buggy(&CRASHES[..1]);
    let game = start("buggy", &newcomers(&host.server), json!({"options": {"place": "draw"}}));
    game.play("0");
    let log = fault_of(&host, || game.get(0, "/drawing"));
    for call in ["buggy.js:2:", "at trip (buggy.js:6:", "at draw (buggy.js:19:"] {
        says(&log, call);
    }
    says(&game.get(0, "/board.txt").text, r#"{"place":"draw","bug":"0","turn":1}"#);
}

/// Each case is a game of its own, whose member goes wrong with the move "2".
fn check_answers(cases: &[(String, &str)], request: fn(&Game) -> Reply) {
    let files = cases.iter().enumerate().map(|(n, case)| (format!("case-{n}"), counting(&case.0)));
    let files: Vec<(String, String)> = files.collect();
    let host = Host::of(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>());
    for ((name, _), (members, cause)) in files.iter().zip(cases) {
        println!("{members}");
        let game = start(name, &newcomers(&host.server), json!({}));
        let log = fault_of(&host, || request(&game));
        says(&log, &format!("{name}.js:{OWN_LINE}: in "));
        says(&log, cause);
        game.play("1");
    }
}

#[test]
fn an_answer_that_makes_no_sense_is_a_fault() {
    let (seats, moves, scores) = ("array of seats from 0 to 1", "array of strings", "2 numbers");
    let cases = [
        ("toMove", "undefined", seats),
        ("toMove", "1", seats),
        ("toMove", "[2]", seats),
        ("toMove", "[-1]", seats),
        ("toMove", "[0.5]", seats),
        ("toMove", "['1']", seats),
        ("moves", "[]", "has no move"),
        ("moves", "[1]", moves),
        ("moves", "['']", moves),
        ("moves", r"['a\tb']", moves),
        ("moves", r"['a\0']", moves),
        ("moves", "['x'.repeat(101)]", moves),
        ("moves", "new Set(['1'])", "class Set"),
        ("moves", "Array(2 ** 32 - 1)", ""),
        ("view", "undefined", "gave nothing"),
        ("view", "Promise.resolve(1)", "must not be async"),
        ("view", "'x'.repeat(300_000)", "more than 256 KiB"),
        ("scores", "[1]", scores),
        ("scores", "[1, '0']", scores),
        ("scores", "[1e300, 0]", scores),
        ("scores", "[NaN, 0]", "NaN"),
        ("mask", "7", "a line of text"),
        ("mask", r"'a\nb'", "a line of text"),
    ];
    let member = |(name, answer, cause)| {
        let text = match name {
            "toMove" => format!("toMove: (state) => (state.sum === 2 ? {answer} : [state.turn]),"),
            "moves" => format!("moves: (state) => (state.sum === 2 ? {answer} : ['1', '2']),"),
            "view" => format!("view: (state) => (state.sum === 2 ? {answer} : state),"),
            "mask" => format!("mask: (state, seat, move) => (move === '2' ? {answer} : null),"),
            _ => format!("scores: () => {answer}, toMove: ({{ sum }}) => (sum === 2 ? [] : [0]),"),
        };
        (text, cause)
    };
    check_answers(&cases.map(member), |game| game.try_move(0, "2"));
}

#[test]
fn a_state_that_is_not_json_is_a_fault() {
    let cases = [
        ("new Map()", "state.odd is an object of the class Map"),
        ("[new (class Card {})()]", "state.odd[0] is an object of the class Card"),
        ("{ a: 0 / 0 }", "state.odd.a is NaN"),
        ("1 / 0", "is infinite"),
        ("() => 1", "is a function"),
        ("1n", "is a BigInt"),
        ("Symbol()", "is a Symbol"),
        (r"'\ud800'", "half of a character"),
        (r"{ ['\ud800']: 1 }", ""),
        ("state", "contains itself"),
        ("Array(200_000).fill(0)", "more than 256 KiB"),
        ("Array(2 ** 31)", "more than 256 KiB"),
        ("{ get a() { for (;;); } }", "does a loop never end?"),
    ];
    let member = |(value, cause)| {
        (format!("play(state, seat, move) {{ if (move === '2') state.odd = {value}; }},"), cause)
    };
    check_answers(&cases.map(member), |game| game.try_move(0, "2"));
}

#[test]
fn a_drawing_that_makes_no_sense_is_a_fault() {
    let cases = [
        ("undefined", "a string, or an array"),
        ("['row']", "a string, or an array"),
        ("[[{ text: 'X' }]]", "a string, or an array"),
        ("Array(101).fill([])", "up to 100 rows"),
        ("[[{ color: 'url(a.png)' }]]", "a color must be"),
        (r"[['a\nb']]", "a label must be"),
    ];
    let cases = cases.map(|(drawing, cause)| (format!("draw: () => {drawing},"), cause));
    check_answers(&cases, |game| game.get(0, "/drawing"));
}

#[test]
fn what_a_function_that_only_looks_does_to_the_state_is_lost() {
    let host = Host::counting(
        "toMove(state) { state.sum += 10; return [state.turn]; },
        moves(state) { state.sum += 100; return ['1']; },
        view: (state) => state.sum++,
        mask(state) { state.sum = -1; return null; },
        explain(state) { state.sum = -2; return null; },",
    );
    let game = start("counting", &host.server.users::<2>(), json!({}));
    game.try_move(0, "no").refused(422, "illegal_move");
    game.play("1 1 1");
    for client in game.seats.iter().chain([&host.server.nobody]) {
        assert_eq!(client.get(&game.path).ok()["state"]["view"], 3);
    }
}

#[test]
fn nothing_passes_from_one_call_or_game_to_the_next() {
    let source = counting(
        "play(state, seat, move, { random }) {
          state.found = traces.call(this, random);
          state.turn = 1 - seat;
          kept.push(count++);
          globalThis.stray = Array.prototype.stray = Object.prototype.other = this.stray = move;
          random.stray = traces.stray = move;
          JSON.parse = JSON.stringify = Math.max = null;
          Object.freeze(Object.prototype);
          Promise.resolve().then(() => count++);
        },
        view(state) { return [state.found ?? [], traces.call(this, {}), count++]; },",
    ) + "let count = 0;
        const kept = [];
        function traces(random) {
          const all = [count, kept.length, globalThis.stray, [].stray, {}.other, this?.stray, random.stray,
            traces.stray, !Math.max, !JSON.parse, Object.isFrozen(Object.prototype)];
          return [...all.keys()].filter((index) => all[index]);
        }";
    let host = Host::of(&[("counting", &source)]);
    let players = host.server.users::<2>();
    let games = [(); 2].map(|()| start("counting", &players, json!({})));
    // More moves than a kind has threads.
    for game in games.iter().cycle().take(40) {
        assert_eq!(game.play("1")["state"]["view"], json!([[], [], 0]));
    }
}

#[test]
fn a_bot_whose_every_move_fails_resigns() {
    let host = Host::counting(
        "mask(state) { if (state.sum > 2) throw new Error('stuck'); return null; },",
    );
    let north = host.server.guest("north");
    let terms = json!({
        "setup": setup("counting", 2), "seat": 0, "opponents": ["bot:1"],
        "clock": {"per_move_s": 60}, "script": ["1"],
    });
    let game = Game::of(&north.try_challenge(terms).created(), &[north]);
    game.post(0, "/moves?wait=60", json!({"move": "1"})).ok();
    game.try_move(0, "1").ok();
    game.get(0, "?until=my_turn&wait=60").ok();
    says(&host.log(), "in mask: Error: stuck");
    has(&game.seen_by(0), json!({"ply": 3, "result": {"termination": "resignation", "winner": 0}}));
}

#[test]
fn a_built_in_that_cannot_be_stopped_fails_its_requests_and_holds_up_no_other_game() {
    let host = buggy(&[("[].reverse.call({ length: 2 ** 53 - 1 });", "")]);
    let start = || start("buggy", &newcomers(&host.server), json!({"options": {"place": "play"}}));
    let ([one, other], healthy) = ([start(), start()], start());
    std::thread::scope(|scope| {
        for game in [&one, &other] {
            scope.spawn(|| game.try_move(0, "0").refused(500, "game_fault"));
        }
    });
    says(&host.log(), GAVE_UP);
    // On two cores, those were all the threads that the kind began with.
    assert_eq!(healthy.play("fine fine")["ply"], 2);
    assert_eq!(one.seen_by(1)["ply"], 0);
}
