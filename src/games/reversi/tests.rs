use std::cmp::Ordering;

use super::*;
use crate::games::testing::*;
use crate::rules::Level;

fn from(position: &str) -> ReversiSetup {
    ReversiSetup { position: Some(position.to_owned()) }
}

#[test]
fn refusals_name_the_rule() {
    let position = play(Reversi::default(), "D3");
    assert_illegal(&position, "d3", "already taken");
    assert_illegal(&position, "a1", "must flip");
    assert_illegal(&position, "pass", "automatically");
    assert_malformed(&position, &["", "i1", "a9", "a0", "c3c4", "é3"]);
}

#[test]
fn a_setup_passes_over_a_player_with_no_move() {
    let position: Reversi = start(&from(&format!("xo{} o", "-".repeat(62))));
    assert_eq!((position.turn(), position.view(None).passed), (0, true));
    assert_eq!(legal(&position), ["c1"]);
}

#[test]
fn a_bad_setup_is_refused_with_the_reason() {
    let board = "-".repeat(63);
    for (text, reason) in [
        (format!("{board} X"), "64 squares"),
        (format!("{board}- B"), "side to move"),
        (format!("{board}? X"), "not '?'"),
    ] {
        assert!(Reversi::try_start(&from(&text)).unwrap_err().reason.contains(reason), "{text}");
    }
}

#[test]
fn empty_squares_are_shared_in_a_draw() {
    let position: Reversi = start(&from(&format!("X{}O X", "-".repeat(62))));
    assert_eq!(position.termination(), Some(Termination::Completed));
    assert_eq!(position.scores(&[Outcome::Draw; 2]), [Score::whole(32); 2]);
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs PARLOR_CORPUS"]
    fn endgame_problems_have_the_moves_that_their_solutions_list() {
        let problems = corpus_file("reversi/fforum-1-19.obf");
        let problems: Vec<&str> = problems.lines().filter(|line| line.contains(';')).collect();
        assert_eq!(problems.len(), 19);
        for problem in problems {
            let (position, solutions) = problem.split_once(';').unwrap();
            let solved = solutions.split(';').filter_map(|solution| solution.split_once(':'));
            let mut expected: Vec<_> =
                solved.map(|(square, _)| square.trim().to_lowercase()).collect();
            let mut listed = legal(&start::<Reversi>(&from(position)));
            expected.sort();
            listed.sort();
            assert_eq!(listed, expected, "{position}");
        }
    }

    #[test]
    #[ignore = "needs PARLOR_CORPUS"]
    fn the_strongest_bot_plays_the_last_fourteen_squares_perfectly() {
        let file = corpus_file("reversi/fforum-1-19.obf");
        let problems: Vec<&str> =
            file.lines().filter(|line| line[..64].matches('-').count() == 14).collect();
        assert_eq!(problems.len(), 7);
        for problem in problems {
            let (position, answers) = problem.split_once("; ").unwrap();
            let lead: i64 = answers.split([':', ';']).nth(1).unwrap().parse().unwrap();
            let (end, moves) = bot_game::<Reversi>(&from(position), Level::Strong);
            let first = moves[0].text.to_uppercase();
            assert!(answers.contains(&format!("{first}:{lead:+};")), "{first} for {problem}");
            let (totals, mover) = (end.totals(), usize::from(position.ends_with('O')));
            let outcome = |seat: Seat| match totals[seat].cmp(&totals[1 - seat]) {
                Ordering::Greater => Outcome::Win,
                Ordering::Equal => Outcome::Draw,
                Ordering::Less => Outcome::Loss,
            };
            let scores = end.scores(&[0, 1].map(outcome));
            assert_eq!(scores[mover].halves - scores[1 - mover].halves, 2 * lead, "{problem}");
        }
    }
}
