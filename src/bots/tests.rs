use rand::SeedableRng;

use super::*;
use crate::games::testing::corpus_file;
use crate::rules::{Kind, Outcome, Termination};
use crate::table::{
    Act, Command, Ending, FixedChance, Randomness, Snapshot, Start, Table, Terms, Verdict,
};

fn open(setup: &str, rng: &mut Rng) -> Table {
    let setup: Setup = serde_json::from_str(setup).unwrap();
    let terms = Terms { setup, clock: None, rated: false, takebacks: 0, abortable: false };
    let start = Start { revision: 1, terms, abandon_s: 1, inherited: None };
    Table::open(start, None, 0, &mut Randomness { fixed: &FixedChance::default(), rng }).unwrap()
}

fn choice(level: Level, table: &Table, rng: &mut Rng) -> String {
    choose(level, &table.bot_view(table.turn().unwrap()).unwrap(), rng).unwrap()
}

fn play_out(setup: &str, levels: &[Level], seed: u64) -> Verdict {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut table = open(setup, rng);
    while let Some(seat) = table.turn() {
        let act = Act::Move { text: choice(levels[seat], &table, rng), offer_draw: false };
        let randomness = &mut Randomness { fixed: &FixedChance::default(), rng };
        let played =
            table.decide(seat, &Command { act: act.clone(), version: None }, 0, randomness);
        assert_eq!(played, Ok(()), "{act:?} with seed {seed} of {setup}");
    }
    let Some(Ending::Finished(verdict)) = table.ending() else { panic!("it has no verdict") };
    verdict.clone()
}

#[test]
fn every_level_plays_only_legal_moves_to_the_end() {
    use Level::{Beginner, Club, Strongest};
    for (setup, levels, games) in [
        (r#"{"kind": "chess"}"#, &[Beginner, Club][..], 1),
        (r#"{"kind": "reversi"}"#, &[Club, Beginner], 2),
        (r#"{"kind": "holdem", "deals": 10}"#, &[Beginner, Club], 1),
        (
            r#"{"kind": "holdem", "deals": 8, "stacks": [35, 300], "betting": "no_limit"}"#,
            &[Strongest; 2],
            4,
        ),
        (r#"{"kind": "ulti"}"#, &[Beginner, Club, Club], 3),
        (r#"{"kind": "ulti", "rules": "standard", "deals": 1}"#, &[Club, Strongest, Beginner], 2),
    ] {
        (0..games).for_each(|seed| assert!(play_out(setup, levels, seed).was_played_out()));
    }
}

#[test]
fn the_strongest_level_never_loses_at_tictactoe() {
    fn explore(moves: &str, bot: usize, games: &mut u32) {
        let setup = Kind::Tictactoe.default_setup();
        let table =
            Snapshot { revision: 1, setup, moves: moves.into(), carry: None }.table(0).unwrap();
        if let Some(Ending::Finished(verdict)) = table.ending() {
            *games += 1;
            return assert_ne!(verdict.outcomes[bot], Outcome::Loss, "{moves}");
        }
        // The bot draws lots only among the moves that it rates best, so all of those are tried.
        let next = match table.state(None) {
            State::Tictactoe(state) if table.turn() == Some(bot) => {
                tictactoe::bot::best_cells(Level::Strongest, &state, bot)
                    .iter()
                    .map(usize::to_string)
                    .collect()
            }
            _ => table.legal_moves(table.turn()),
        };
        next.iter().for_each(|cell| explore(&format!("{moves}{cell},"), bot, games));
    }
    let mut games = 0;
    (0..2).for_each(|bot| explore("", bot, &mut games));
    assert!(games > 10_000, "{games}");
}

#[test]
#[ignore = "slow without --release"]
fn the_strongest_level_mates_a_bare_king_with_a_queen_or_a_rook() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/3k4/8/8/8/8/R6K w", "7k/8/8/8/3K4/8/8/r7 b"] {
        let setup = format!(r#"{{"kind": "chess", "fen": "{fen} - -"}}"#);
        assert_eq!(
            play_out(&setup, &[Level::Strongest; 2], 0).termination,
            Termination::Checkmate,
            "{fen}"
        );
    }
}

#[test]
#[ignore = "slow without --release"]
fn the_strongest_level_plays_the_last_fourteen_squares_of_reversi_perfectly() {
    let Some(file) = corpus_file("reversi/fforum-1-19.obf") else { return };
    let problems: Vec<&str> =
        file.lines().filter(|line| line[..64].matches('-').count() == 14).collect();
    assert_eq!(problems.len(), 7);
    for problem in problems {
        let (position, answers) = problem.split_once("; ").unwrap();
        let lead: i64 = answers.split([':', ';']).nth(1).unwrap().parse().unwrap();
        let setup = format!(r#"{{"kind": "reversi", "position": "{position}"}}"#);
        let rng = &mut Rng::seed_from_u64(0);
        let first = choice(Level::Strongest, &open(&setup, rng), rng).to_uppercase();
        assert!(answers.contains(&format!("{first}:{lead:+};")), "{first} for {problem}");
        let scores = play_out(&setup, &[Level::Strongest; 2], 0).scores;
        let mover = usize::from(position.ends_with('O'));
        assert_eq!(scores[mover].halves - scores[1 - mover].halves, 2 * lead, "{problem}");
    }
}
