//! The bots, and what they are measured against.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;

use parlor::games::holdem::{Holdem, HoldemSetup, HoldemState};
use parlor::games::{Setup, State};
use parlor::rules::{Bot, BotView, Level};

use crate::scripts::Script;

pub enum Player {
    Bot(Level),
    Random,
    Scripted(Script),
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
            "call" => Self::Scripted(Script::Call),
            "raise" => Self::Scripted(Script::Raise),
            "tight" => Self::Scripted(Script::Tight),
            "stockfish" => Self::named("stockfish:1800"),
            _ if let Some(elo) = name.strip_prefix("stockfish:") => {
                // Stockfish 15 ignores any other number without a word.
                assert!(matches!(elo.parse(), Ok(1350..=2850)), "give an Elo of 1350 to 2850");
                let mut engine = Program::start(&mut Command::new("stockfish"));
                engine.ask(&format!("uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {elo}\ngo depth 1"));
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
        match (self, sight.state.of::<Holdem>()) {
            (Self::Bot(level), _) => {
                sight.setup.kind().bot_move(*level, sight.clone(), rng).unwrap()
            }
            (Self::Stockfish(engine), _) => {
                engine.ask(&format!("position startpos moves {}\ngo movetime 100", moves()))
            }
            (Self::OpenSpiel(script), _) => script.ask(&moves()),
            (Self::Scripted(script), Some(state)) => script.choose(state, sight.seat, legal),
            _ => legal.choose(rng).unwrap().clone(),
        }
    }

    /// For a hand that is played without a `Table`.
    pub fn bet(&self, sight: &BotView<HoldemSetup, HoldemState>, rng: &mut ChaCha12Rng) -> String {
        match (self, &sight.legal_moves[..]) {
            (_, [only]) => only.clone(),
            (Self::Bot(level), _) => Holdem::choose(*level, sight, rng).unwrap(),
            (Self::Scripted(script), legal) => script.choose(&sight.state, sight.seat, legal),
            (_, legal) => legal.choose(rng).unwrap().clone(),
        }
    }
}
