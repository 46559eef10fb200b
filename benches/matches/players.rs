//! The bots, and what they are measured against.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

use parlor::games::holdem::{Category, Holdem, HoldemState, Strength};
use parlor::games::{Setup, State};
use parlor::rules::{BotView, Level};

pub enum Player {
    Bot(Level),
    Random,
    AlwaysCall,
    AlwaysRaise,
    Tight,
    Stockfish(Program),
    OpenSpiel(Program),
}

/// Another process, spoken to a line at a time.
pub struct Program(Child, BufReader<ChildStdout>);

impl Program {
    fn start(command: &mut Command) -> Self {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// The word after `bestmove` in its answer.
    fn ask(&mut self, question: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{question}").unwrap();
        let answer =
            (&mut self.1).lines().map(Result::unwrap).find(|line| line.starts_with("bestmove"));
        answer.expect("it ended").split(' ').nth(1).unwrap().to_owned()
    }
}

impl Player {
    pub fn named(name: &str) -> Self {
        match name {
            "random" => Self::Random,
            "call" => Self::AlwaysCall,
            "raise" => Self::AlwaysRaise,
            "tight" => Self::Tight,
            "stockfish" => {
                let mut engine = Program::start(&mut Command::new("stockfish"));
                engine.ask("uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1800\ngo depth 1");
                Self::Stockfish(engine)
            }
            "openspiel" => Self::OpenSpiel(Program::start(
                Command::new("python3").args(["-c", include_str!("mcts.py")]),
            )),
            _ => Self::Bot(name.parse().expect("a player")),
        }
    }

    pub fn choose(&mut self, sight: BotView<Setup, State>, rng: &mut ChaCha12Rng) -> String {
        let legal = &sight.legal_moves;
        let moves = || sight.history.iter().map(|made| &*made.text).collect::<Vec<_>>().join(" ");
        let stay = || if legal[0] == "check" { "check" } else { "call" }.to_owned();
        match (self, sight.state.of::<Holdem>()) {
            (Self::Bot(level), _) => {
                sight.setup.kind().bot_move(*level, sight.clone(), rng).unwrap()
            }
            (Self::Stockfish(engine), _) => {
                engine.ask(&format!("position startpos moves {}\ngo movetime 100", moves()))
            }
            (Self::OpenSpiel(script), _) => script.ask(&moves()),
            (Self::AlwaysCall, _) => stay(),
            (Self::AlwaysRaise, _) => legal[legal.len() - 1].clone(),
            (Self::Tight, Some(state)) => match tight_liking(state, sight.seat) {
                0 => legal[0].clone(),
                2 if state.bets[sight.seat] <= 10 => legal[legal.len() - 1].clone(),
                _ => stay(),
            },
            _ => legal.choose(rng).unwrap().clone(),
        }
    }
}

/// 0 gives up, 1 stays, 2 raises. It plays a third of its hands, and bets top pair or better.
fn tight_liking(state: &HoldemState, seat: usize) -> u8 {
    let hole = state.hole_cards[seat].unwrap();
    let (high, low) = (hole[0].rank().max(hole[1].rank()), hole[0].rank().min(hole[1].rank()));
    let Some(top) = state.board.iter().map(|card| card.rank()).max() else {
        let premium = (high == low && low >= 5) || (high >= 11 && low >= 8);
        return u8::from(premium) + u8::from(high == low || high == 12 || low >= 7);
    };
    let on_board = |rank| state.board.iter().any(|card| card.rank() == rank);
    let made = Strength::of(hole.iter().chain(&state.board)).category() >= Category::Straight;
    let paired = high == low || on_board(high) || on_board(low);
    let strong = high == top
        || low == top
        || (on_board(high) && on_board(low))
        || (high == low && high > top);
    if made || strong { 2 } else { u8::from(paired) }
}
