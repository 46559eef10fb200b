//! Asking another engine about a position, in the words of the Universal Chess Interface.

use shakmaty::Position;
use shakmaty::uci::UciMove;

use super::analysis::Score;
use super::line::Line;
use super::{Chess, review, uci_of};
use crate::games::Setup;
use crate::rules::Evaluation;

/// By time alone, an engine on a busy server would hardly search at all.
const LIMITS: &str = "nodes 50000 movetime 3000";

/// One position's question, and what has been heard of the answer.
pub struct Question {
    pub text: String,
    pub is_chess960: bool,
    line: Line,
    score: Option<Score>,
}

/// The option by which an engine is told of that variant.
pub const CHESS960: &str = "UCI_Chess960";

impl Question {
    /// None for another kind of game, and for a position that needs no search.
    pub fn about(setup: &Setup, moves: &[String]) -> Option<Self> {
        let setup = setup.of::<Chess>()?;
        let line = Line::after(setup, moves.iter().map(String::as_str))?;
        let start = setup.first_fen().map_or("startpos".into(), |fen| format!("fen {fen}"));
        let played =
            if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        let text = format!("position {start}{played}\ngo {LIMITS}");
        let is_chess960 = setup.chess960;
        (!line.position.is_game_over()).then_some(Self { text, is_chess960, line, score: None })
    }

    /// Takes a line from the engine, and gives the answer once it is whole.
    pub fn hear(&mut self, line: &str) -> Result<Option<Evaluation>, &'static str> {
        let words: Vec<&str> = line.split_whitespace().take_while(|&it| it != "string").collect();
        match words[..] {
            ["info", ..] => self.score = read_score(&words).or(self.score),
            ["bestmove", text, ..] => {
                let best = text
                    .parse::<UciMove>()
                    .ok()
                    .and_then(|it| it.to_move(&self.line.position).ok());
                let best = uci_of(&self.line.position, best.ok_or("its move is not legal")?);
                return Ok(Some(review::found(
                    &self.line,
                    self.score.ok_or("it gave no score")?,
                    best,
                )));
            }
            _ => {}
        }
        Ok(None)
    }
}

/// Only that of the engine's first choice counts.
fn read_score(words: &[&str]) -> Option<Score> {
    let after = |word| words.iter().position(|&it| it == word).map(|at| &words[at + 1..]);
    if after("multipv").is_some_and(|rest| rest.first() != Some(&"1")) {
        return None;
    }
    let [unit, number, ..] = after("score")? else { return None };
    match (*unit, number.parse::<i16>().ok()?) {
        ("cp", lead) => Some(Score::Centipawns(lead.into())),
        ("mate", moves @ 1..) => Some(Score::Mates(moves.unsigned_abs().into())),
        ("mate", moves @ ..=-1) => Some(Score::IsMated(moves.unsigned_abs().into())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::ChessSetup;

    /// What is made of these lines after 1. e4.
    fn heard(lines: &str) -> Result<(f32, Option<i32>), &'static str> {
        let setup = Setup::new::<Chess>(ChessSetup::default());
        let mut question = Question::about(&setup, &["e2e4".into()]).unwrap();
        assert_eq!(question.text, "position startpos moves e2e4\ngo nodes 50000 movetime 3000");
        let answer = lines.split(';').find_map(|line| question.hear(line).transpose());
        answer.unwrap().map(|it| (it.score, it.mate))
    }

    #[test]
    fn the_last_score_of_the_first_choice_is_turned_to_whites_side() {
        let lines = "info depth 1 score cp 5;info depth 2 multipv 1 score cp -30 pv c7c5;\
            info multipv 2 score cp -90;info string score cp 7;info score cp;hello;bestmove c7c5 ponder g1f3";
        assert_eq!(heard(lines), Ok((30.0, None)));
        assert_eq!(heard("info score mate 3;bestmove e7e5"), Ok((-10_000.0, Some(-3))));
        assert_eq!(heard("info score mate -2;bestmove e7e5"), Ok((10_000.0, Some(2))));
        assert_eq!(heard("info score cp 32000;bestmove e7e5"), Ok((-9_999.0, None)));
    }

    #[test]
    fn an_answer_without_a_score_or_a_legal_move_is_refused() {
        assert_eq!(heard("bestmove e7e5"), Err("it gave no score"));
        for text in ["e2e4", "(none)", "0000"] {
            assert_eq!(
                heard(&format!("info score cp 0;bestmove {text}")),
                Err("its move is not legal")
            );
        }
    }
}
