use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::formats::deck;
use crate::games::holdem::{Betting, Card, deck_size};
use crate::games::testing::*;
use crate::rules::{Chance, Dealing, PlayedMove, Rules, Seats};

/// A game with its moves.
pub struct Game {
    pub setup: HoldemSetup,
    pub rules: Holdem,
    history: Vec<PlayedMove>,
}

impl Game {
    pub fn new(setup: HoldemSetup) -> Self {
        Self { rules: start(&setup), setup, history: Vec::new() }
    }

    /// After some moves of a first hand, at whose end the player on turn holds `own`.
    pub fn at(setup: HoldemSetup, own: &str, board: &str, moves: &str) -> Self {
        let played = |cards: &[Card]| {
            let mut game = Self::new(setup.clone());
            game.rules.deal(&deck::write(cards)).unwrap();
            moves.split_terminator(',').for_each(|text| game.make(text));
            game
        };
        let (own, board): (Vec<Card>, Vec<Card>) =
            (deck::read(own, 2).unwrap(), deck::read(board, 5).unwrap());
        let rest = Card::all().into_iter().filter(|it| !own.contains(it) && !board.contains(it));
        let mut cards: Vec<Card> = rest.take(deck_size(setup.stacks.len()) - 5).collect();
        cards.extend(&board);
        let seat = played(&cards).rules.turn();
        cards[2 * seat..][..2].copy_from_slice(&own);
        played(&cards)
    }

    pub fn make(&mut self, text: &str) {
        let play = self.rules.read(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        self.history.push(PlayedMove {
            ply: 0,
            version: 0,
            deal: Some(self.rules.finished_deals() + 1),
            seat: self.rules.turn(),
            text: play.to_string(),
            notation: self.rules.notation(play),
            at: 0,
            remaining: None,
        });
        self.rules.make(play);
    }

    pub fn seen(&self) -> BotView<HoldemSetup, HoldemState> {
        let seat = self.rules.turn();
        BotView {
            setup: self.setup.clone(),
            state: self.rules.view(Some(seat)),
            seat,
            totals: self.rules.totals(),
            legal_moves: legal(&self.rules),
            history: self.history.clone(),
        }
    }

    pub fn ask(&self, level: Level, rng: &mut Rng) -> String {
        Holdem::choose(level, &self.seen(), rng).expect("a move")
    }

    #[track_caller]
    fn assert_every_level(&self, folds: bool) {
        for (seed, &level) in
            (0..3).flat_map(|seed| Level::VARIANTS.iter().map(move |it| (seed, it)))
        {
            let chosen = self.ask(level, &mut Rng::seed_from_u64(seed));
            assert_eq!(chosen == "fold", folds, "{level} chose {chosen}");
        }
    }
}

const BOARD: &str = "Kd 9s 4h 2c Jd";

fn at_nine_seats(own: &str, moves: &str) -> Game {
    Game::at(HoldemSetup::with_seats(9), own, BOARD, moves)
}

#[test]
fn a_fair_hand_is_folded_first_to_act_and_played_on_the_button() {
    at_nine_seats("Qh 9d", "").assert_every_level(true);
    at_nine_seats("Qh 9d", &"fold,".repeat(6)).assert_every_level(false);
}

#[test]
fn only_a_great_hand_goes_on_against_three_raises() {
    at_nine_seats("Ah 9d", "pot,pot,pot").assert_every_level(true);
    at_nine_seats("Ah Ad", "pot,pot,pot").assert_every_level(false);
}

#[test]
fn a_small_pair_calls_one_opponent_and_folds_to_eight() {
    let one = format!("{}call,check,bet 10", "fold,".repeat(7));
    at_nine_seats("9h 5d", &one).assert_every_level(false);
    let eight = format!("{}check,pot,pot", "call,".repeat(8));
    at_nine_seats("9h 5d", &eight).assert_every_level(true);
}

#[test]
fn a_short_stack_counts_only_the_chips_that_it_can_win() {
    // The call is 50 to win 130, although 1,830 lie on the table.
    let stacks = vec![60, 1_000, 1_000];
    let setup = HoldemSetup { stacks, betting: Betting::NoLimit, ..HoldemSetup::default() };
    Game::at(setup, "7h 6d", BOARD, "call,call,check,bet 900,call").assert_every_level(true);
}

#[test]
fn every_level_finds_a_legal_move_whenever_players_leave() {
    let mut moves_after_leavings = 0;
    for seed in 0..42 {
        let rng = &mut Rng::seed_from_u64(seed);
        let seats = 3 + seed as usize % 7;
        let mut game = Game::new(HoldemSetup {
            stacks: (0..seats).map(|_| 10 + rng.random_range(0..20_i64).pow(2)).collect(),
            ante: [0, 3, 10][seed as usize % 3],
            betting: [Betting::PotLimit, Betting::NoLimit][seed as usize % 2],
            deals: Some(3),
            ..HoldemSetup::default()
        });
        let mut has_left = false;
        while game.rules.termination().is_none() {
            if game.rules.next_deal().is_some() {
                game.rules.deal(&game.rules.shuffle(rng)).unwrap();
            } else if rng.random_ratio(1, 8) {
                let leaver = (Seats::all(seats) - game.rules.knocked_out()).iter().choose(rng);
                has_left = game.rules.leave(leaver.into_iter().collect(), &mut Chance::none());
            } else if rng.random_ratio(2, 3) {
                // Bots fold too often to reach many flops and side pots.
                let plays = legal(&game.rules).into_iter().filter(|text| text != "fold");
                game.make(&plays.take(2).choose(rng).unwrap());
            } else {
                game.make(&game.ask(Level::VARIANTS[rng.random_range(0..3)], rng));
                moves_after_leavings += u32::from(has_left);
            }
        }
    }
    assert!(moves_after_leavings > 100, "{moves_after_leavings}");
}
