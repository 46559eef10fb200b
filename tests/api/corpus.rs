//! Real games, played move by move by two users. `PARLOR_CORPUS` names their folder.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::path::Path;
use std::sync::Mutex;

use crate::harness::*;

pub type Row = HashMap<String, String>;

pub fn index(folder: &Path) -> Vec<Row> {
    let text = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    let mut lines =
        text.lines().map(|line| line.split('\t').map(str::to_owned).collect::<Vec<_>>());
    let names = lines.next().unwrap();
    lines.map(|values| names.iter().cloned().zip(values).collect()).collect()
}

/// Does `work` for each item, 32 at a time, and gives what it reports.
fn report<T: Send>(items: Vec<T>, work: impl Fn(T) -> Option<String> + Sync) -> Vec<String> {
    let queue = Mutex::new(items);
    let next = || queue.lock().unwrap().pop();
    let mut reports =
        at_once(0..32, |_| std::iter::from_fn(next).filter_map(&work).collect::<Vec<_>>()).concat();
    reports.sort();
    reports
}

/// Plays until a move is refused, and gives the last state with that refusal's code.
fn play_out(game: &Game, moves: &[String]) -> (Value, Option<String>) {
    let mut seen = game.seen_by(0);
    for text in moves {
        let seat = seen["turn"].as_u64().unwrap_or(0) as usize;
        let reply = game.post(seat, "/moves", json!({"move": text, "version": seen["version"]}));
        if reply.status != 200 {
            return (seen, Some(reply.expect(reply.status)["code"].text()));
        }
        seen = reply.ok();
    }
    (seen, None)
}

#[derive(Default)]
struct Pgn {
    tags: BTreeMap<String, String>,
    moves: Vec<String>,
}

/// The main lines of a file, with each move spelled as it is there.
fn main_lines(path: &Path) -> VecDeque<Pgn> {
    let file = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let mut games = VecDeque::from([Pgn::default()]);
    let (mut rest, mut depth, mut in_moves) = (file.as_str(), 0, false);
    while let Some(first) = rest.chars().next() {
        let through = |end| rest.find(end).map_or(rest.len(), |index| index + 1);
        let length = match first {
            '{' => through('}'),
            '[' | ';' | '%' => through('\n'),
            'a'..='z' | 'A'..='Z' | '0'..='9' => rest
                .find(|next: char| next.is_whitespace() || ".{()$".contains(next))
                .unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        if first == '[' && std::mem::take(&mut in_moves) {
            games.push_back(Pgn::default());
        }
        let game = games.back_mut().unwrap();
        match first {
            '(' => depth += 1,
            ')' => depth -= 1,
            '[' => {
                let parts: Vec<&str> = token[1..].split('"').collect();
                game.tags.insert(parts[0].trim().into(), parts[1].into());
            }
            _ if game.tags.is_empty() || depth > 0 => {}
            '*' | '0'..='9' if !token.starts_with("0-0") => in_moves = true,
            'a'..='z' | 'A'..='Z' | '0' => game.moves.push(token.into()),
            _ => {}
        }
    }
    games
}

/// A blank line in this game made the index take the rest of it for a fragment.
pub const CUT_SHORT_IN_THE_INDEX: &str = "chessdb-human_computer.pgn 21";

/// The games that can't be played to their recorded end, and why.
const UNPLAYABLE: [(&str, &str); 4] = [
    ("chessdb-ambiguous.pgn 2", "illegal_move after 24"), // Rd1 could be either rook.
    ("chesslib-err.pgn 1", "illegal_move after 91"),      // Another game's moves are pasted in.
    ("chesslib-nikolic_arsovic_1989.pgn 1", "game_over after 483"), // The 75-move rule is newer.
    ("chesslib-z0.pgn 1", "malformed_move after 57"),     // A null move.
];

#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn real_chess_games_end_in_their_recorded_positions() {
    let folder = corpus().join("chess");
    let server = Server::with(&["--max-games", "1000"]);
    let players = server.users::<2>();
    let mut files = HashMap::new();
    let mut games = Vec::new();
    // A fragment is the tail of the game before it, which is read whole here.
    for row in index(&folder).into_iter().filter(|row| row["oracle"] != "fragment") {
        let file = files
            .entry(row["file"].clone())
            .or_insert_with(|| main_lines(&folder.join(&row["file"])));
        games.push((file.pop_front().unwrap(), row));
    }
    println!("{} chess games", games.len());
    assert!(games.len() > 600);
    let unplayable = report(games, |(pgn, row)| {
        let name = format!("{} {}", row["file"], row["game"]);
        let chess960 = pgn.tags.get("Variant").is_some_and(|variant| variant == "Chess960");
        let terms =
            json!({"setup": {"kind": "chess", "fen": pgn.tags.get("FEN"), "chess960": chess960}});
        let game = Game::between(&players, terms);
        let (mut seen, refusal) = play_out(&game, &pgn.moves);
        if name == CUT_SHORT_IN_THE_INDEX {
            seen = game.get(0, &format!("?ply={}", row["plies"])).ok();
        }
        if let Some(code) = refusal {
            return Some(format!("{name}: {code} after {}", seen["ply"]));
        }
        let ending = seen["result"]["termination"].as_str().unwrap_or("-");
        let reached = [&seen["state"]["fen"].text(), &seen["ply"].to_string(), ending];
        let recorded = ["final_fen", "plies", "board_outcome"].map(|column| &row[column]);
        (recorded != reached).then(|| format!("{name}: reached {reached:?}"))
    });
    assert_eq!(unplayable, UNPLAYABLE.map(|(name, why)| format!("{name}: {why}")));
}

#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn real_reversi_games_end_with_their_recorded_scores() {
    let folder = corpus().join("reversi");
    let server = Server::start();
    let players = server.users::<2>();
    let mut files: HashMap<String, Vec<Vec<String>>> = HashMap::new();
    let mut games = Vec::new();
    for row in index(&folder) {
        let read = files.entry(row["file"].clone()).or_insert_with(|| {
            let bytes = std::fs::read(folder.join(&row["file"])).unwrap();
            String::from_utf8_lossy(&bytes).split("[Event ").skip(1).map(squares).collect()
        });
        games.push((read[row["game"].parse::<usize>().unwrap() - 1].clone(), row));
    }
    println!("{} reversi games", games.len());
    assert!(games.len() > 1_900);
    let wrong = report(games, |(moves, row)| {
        let game = Game::between(&players, json!({"setup": {"kind": "reversi"}}));
        let (seen, refusal) = play_out(&game, &moves);
        let (discs, players) = (&seen["state"]["discs"], &seen["result"]["players"]);
        let score =
            players.is_array().then(|| format!("{}-{}", players[0]["score"], players[1]["score"]));
        let counts = [&seen["ply"], &discs[0], &discs[1]].map(Value::to_string);
        let right = refusal.is_none()
            && counts == ["plies", "black", "white"].map(|column| row[column].as_str())
            && score.as_ref() == (row["finished"] == "yes").then_some(&row["result"]);
        (!right)
            .then(|| format!("{} {}: {refusal:?} {counts:?} {score:?}", row["file"], row["game"]))
    });
    assert_eq!(wrong, [""; 0]);
}

fn squares(game: &str) -> Vec<String> {
    let lines = game.lines().skip(1).filter(|line| !line.starts_with('['));
    let words = lines.flat_map(str::split_whitespace);
    words.filter(|word| word.starts_with(char::is_alphabetic)).map(str::to_owned).collect()
}

/// A file as it is, and as other programs and people would have saved it.
fn resaved(bytes: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let text = String::from_utf8(bytes.to_vec())
        .unwrap_or_else(|_| bytes.iter().map(|&b| char::from(b)).collect());
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let tags_kept = |change: fn(&str) -> String| -> Vec<u8> {
        let line = |line: &str| {
            if line.starts_with('[') && !line.starts_with("[%") {
                line.to_owned()
            } else {
                change(line)
            }
        };
        text.split_inclusive('\n').map(line).collect::<String>().into()
    };
    vec![
        ("as it is", bytes.to_vec()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-16", format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("more blank lines", text.replace('\n', "\r\n\r\n").into()),
        ("no blank lines", text.replace("\n\n", "\n").into()),
        ("tags on one line", text.replace("\"]\n[", "\"] [").into()),
        ("a title", format!("Club games, 1. half of 2020 (draft)\n{text}").into()),
        ("lower case", tags_kept(str::to_lowercase)),
        ("upper case", tags_kept(str::to_uppercase)),
    ]
}

/// Imports every file of an index in every form, and gives what `fault` reports of each game.
fn import_all(
    kind: &str,
    fault: impl Fn(&Client, &Row, Result<&Value, &Value>) -> Option<String>,
) -> Vec<String> {
    let folder = corpus().join(kind);
    let server = Server::with(&["--max-saved-games", "100000"]);
    let [user] = server.users();
    let mut rows = index(&folder);
    rows.retain(|row| row["oracle"] != "fragment");
    let mut faults = Vec::new();
    for rows in rows.chunk_by(|one, other| one["file"] == other["file"]) {
        let mut first_tags = None;
        for (form, bytes) in resaved(&std::fs::read(folder.join(&rows[0]["file"])).unwrap()) {
            let report = user.import(kind, bytes).ok();
            let [imported, rejected] =
                ["imported", "rejected"].map(|list| report[list].as_array().unwrap());
            assert_eq!(
                imported.len() + rejected.len(),
                rows.len(),
                "{} {form}: {rejected:?}",
                rows[0]["file"]
            );
            let mut imported = imported.iter();
            for (number, row) in (1..).zip(rows) {
                let rejection = rejected.iter().find(|one| one["index"] == number);
                let found =
                    fault(&user, row, rejection.map_or_else(|| Ok(imported.next().unwrap()), Err));
                faults.extend(
                    found.map(|found| format!("{} {}, {form}: {found}", row["file"], row["game"])),
                );
            }
            let tags = each(&report["imported"], "tags");
            assert!(
                form.ends_with("case") || *first_tags.get_or_insert(tags.clone()) == tags,
                "{form}"
            );
        }
    }
    faults
}

#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn real_chess_files_import_however_they_are_saved() {
    let faults = import_all("chess", |user, row, read| {
        let explained = match row["notes"].as_str() {
            _ if row["oracle"] == "rejected" => "illegal_move",
            notes if notes.contains("null move") => "null_move",
            _ => "",
        };
        let mut saved = match read {
            Err(rejection) => {
                return (rejection["code"] != explained).then(|| rejection.to_string());
            }
            Ok(saved) => saved.clone(),
        };
        if format!("{} {}", row["file"], row["game"]) == CUT_SHORT_IN_THE_INDEX {
            assert_eq!(saved["ply"], 68);
            saved = user
                .get(&format!("/v1/saved-games/{}?ply={}", saved["id"].text(), row["plies"]))
                .ok();
        }
        let reached = [saved["state"]["fen"].text(), saved["ply"].to_string()];
        let right = explained.is_empty()
            && reached == ["final_fen", "plies"].map(|column| row[column].as_str());
        (!right).then(|| format!("{reached:?}"))
    });
    // Without letter case, a few games are legal to their end with either reading of a bxc4.
    let (ambiguous, wrong): (Vec<_>, Vec<_>) = faults
        .iter()
        .partition(|fault| fault.contains(" case: {") && fault.contains("a pawn or by a piece"));
    println!("{} rejected as ambiguous: {ambiguous:#?}", ambiguous.len());
    assert_eq!(wrong, [""; 0]);
}

#[test]
#[ignore = "needs PARLOR_CORPUS"]
fn real_reversi_files_import_however_they_are_saved() {
    let faults = import_all("reversi", |_, row, read| {
        let saved = read.unwrap_or_else(|rejection| rejection);
        let discs = &saved["state"]["discs"];
        let reached = [&saved["ply"], &discs[0], &discs[1]].map(Value::to_string);
        (reached != ["plies", "black", "white"].map(|column| row[column].as_str()))
            .then(|| saved.to_string())
    });
    assert_eq!(faults, [""; 0]);
}
