//! Helpers for the tests of every game.

use std::path::PathBuf;

use rand::SeedableRng;

use crate::rules::{BadMove, BadSetup, Bot, BotView, Chance, Level, PlayedMove, Rng, Rules, Seat};

/// Shorthands for a game without chance, in which one seat is on turn at a time.
pub trait InTurn: Rules {
    fn try_start(setup: &Self::Setup) -> Result<(Self::Setup, Self), BadSetup> {
        Self::start(setup, Self::REVISION, &mut Chance::none())
    }

    fn turn(&self) -> Seat {
        self.to_move().lowest().unwrap_or(0)
    }

    fn moves(&self) -> Vec<Self::Move> {
        self.legal_moves(self.turn())
    }

    fn read(&self, text: &str) -> Result<Self::Move, BadMove> {
        self.read_move(self.turn(), text)
    }

    fn make(&mut self, chosen: Self::Move) {
        self.apply(self.turn(), chosen, &mut Chance::none());
    }
}

impl<R: Rules> InTurn for R {}

pub fn start<R: Rules>(setup: &R::Setup) -> R {
    R::try_start(setup).unwrap().1
}

/// Plays moves that are separated by commas or, if there is none, by spaces.
#[track_caller]
pub fn play<R: Rules>(mut position: R, moves: &str) -> R {
    let separator = if moves.contains(',') { ',' } else { ' ' };
    for text in moves.split(separator).filter(|text| !text.trim().is_empty()) {
        assert_eq!(position.termination(), None, "the game ended before {text}");
        match position.read(text) {
            Ok(chosen) => position.make(chosen),
            Err(reason) => panic!("{text} was refused: {reason}"),
        }
    }
    position
}

pub fn legal<R: Rules>(position: &R) -> Vec<String> {
    position.moves().into_iter().map(|legal| position.write_move(legal)).collect()
}

#[track_caller]
pub fn assert_illegal<R: Rules>(position: &R, text: &str, rule: &str) {
    match position.read(text).map(|chosen| position.write_move(chosen)) {
        Err(BadMove::Illegal(reason)) if reason.contains(rule) => {}
        other => panic!("{text} should be illegal because {rule:?}, but gave {other:?}"),
    }
}

#[track_caller]
pub fn assert_malformed<R: Rules>(position: &R, texts: &[&str]) {
    for text in texts {
        let read = position.read(text).map(|chosen| position.write_move(chosen));
        assert!(matches!(read, Err(BadMove::Malformed(_))), "{text:?} gave {read:?}");
    }
}

/// Lets a bot play every seat of a game without cards. Gives the last position, and the moves.
pub fn bot_game<G: Bot>(setup: &G::Setup, level: Level) -> (G, Vec<PlayedMove>) {
    let (mut position, mut history) = (start::<G>(setup), Vec::new());
    let rng = &mut Rng::seed_from_u64(0);
    while position.termination().is_none() {
        let seat = position.turn();
        let seen = BotView {
            setup: setup.clone(),
            state: position.view(Some(seat)),
            seat,
            totals: Vec::new(),
            legal_moves: legal(&position),
            history: history.clone(),
        };
        let text = G::choose(level, &seen, rng).unwrap();
        position = play(position, &format!("{text},"));
        let (ply, notation) = (history.len() as u32 + 1, text.clone());
        let (version, deal, remaining) = (ply.into(), None, None);
        history.push(PlayedMove { ply, version, deal, seat, text, notation, at: 0, remaining });
    }
    (position, history)
}

/// A file of the corpus, whose folder `PARLOR_CORPUS` names.
pub fn corpus_file(name: &str) -> String {
    let folder =
        PathBuf::from(std::env::var_os("PARLOR_CORPUS").expect("PARLOR_CORPUS is not set"));
    std::fs::read_to_string(folder.join(name)).unwrap()
}
