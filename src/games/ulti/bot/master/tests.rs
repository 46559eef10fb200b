use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::exact::Solver;
use super::policy::Playout;
use super::*;
use crate::formats::deck;
use crate::games::testing::{InTurn, legal, start};
use crate::games::ulti::bot::bidding::trumps_for;
use crate::games::ulti::bot::worlds::TALON;
use crate::games::ulti::tricks::next;
use crate::games::ulti::{
    Card, Cards, Contract, RuleSet, Suit, Tricks, Ulti, UltiSetup, UltiState,
};
use crate::rules::{BotView, Dealing, Level, PlayedMove, Rules};
use RuleSet::{Simple, Standard};

/// The example in `docs/games/ulti.md`.
const DECK: &str = "Ah Th Kh Oh Uh 7h Ab Tb Al Tl 7a 8a  9h Kb Ob Ub Kl Ol Ul Aa Ta Ka  \
    8h 9b 8b 7b 9l 8l 7l Oa Ua 9a";

/// One deal, and its moves.
struct Table {
    setup: UltiSetup,
    game: Ulti,
    history: Vec<PlayedMove>,
}

impl Table {
    fn new(rules: RuleSet, deck: &str, moves: &str) -> Self {
        let setup = UltiSetup { rules, deals: 1 };
        let mut table = Self { setup, game: start(&setup), history: Vec::new() };
        table.game.deal(deck).unwrap();
        moves.split_terminator(", ").for_each(|text| table.make(text));
        table
    }

    fn make(&mut self, text: &str) {
        let (seat, text, notation) = (self.game.turn(), text.to_owned(), String::new());
        self.game.make(self.game.read(&text).unwrap());
        let (ply, version, deal, at, remaining) = (0, 0, Some(1), 0, None);
        self.history.push(PlayedMove { ply, version, deal, seat, text, notation, at, remaining });
    }

    fn seen(&self) -> BotView<UltiSetup, UltiState> {
        let (seat, mut history) = (self.game.turn(), self.history.clone());
        history.retain(|made| made.seat == seat || !made.text.starts_with("discard"));
        let (state, legal_moves) = (self.game.view(Some(seat)), legal(&self.game));
        BotView { setup: self.setup, state, seat, totals: vec![0; 3], legal_moves, history }
    }

    fn ask(&self, effort: usize, rng: &mut Rng) -> String {
        choose(&Player::new(Level::Master, &self.seen()).unwrap(), effort, rng).unwrap().to_string()
    }

    /// In what percentage of its worlds something holds.
    fn believes(&self, holds: impl Fn(&World) -> bool) -> usize {
        let seen = self.seen();
        let player = &Player::new(Level::Master, &seen).unwrap();
        let master = Master { player, weights: &TUNED, effort: 1 };
        master.worlds(1000, &mut seeded()).into_iter().filter(holds).count() / 10
    }
}

fn seeded() -> Rng {
    Rng::seed_from_u64(0)
}

fn cards(text: &str) -> Cards {
    text.split(' ').map(|card| card.parse::<Card>().unwrap()).collect()
}

fn shuffled(rng: &mut Rng) -> Vec<Card> {
    let mut cards: Vec<Card> = Cards::ALL.iter().collect();
    cards.shuffle(rng);
    cards
}

fn every_contract() -> impl Iterator<Item = Contract> + Clone {
    [Simple, Standard].into_iter().flat_map(Contract::all).copied()
}

/// A random deal after some random cards, or fewer if they end it.
fn random_position(contract: Contract, plays: usize, rng: &mut Rng) -> Playout {
    let deck = shuffled(rng);
    let world =
        std::array::from_fn(|place| deck.iter().copied().skip(10 * place).take(10).collect());
    let mut position = Playout::new((contract, 0), trumps_for(contract)[0], world);
    for _ in 0..plays {
        if !position.deal.is_over() {
            position.play(position.deal.playable().iter().choose(rng).unwrap());
        }
    }
    position
}

#[test]
fn the_file_has_every_row_of_weights() {
    let (_, rows) = include_str!("weights.txt").split_once("weights.txt\n").unwrap();
    assert!(TUNED.to_string() == rows);
}

#[test]
fn the_solver_agrees_with_trying_every_card() {
    fn minimax(deal: Tricks) -> i64 {
        if deal.is_over() {
            return deal.payments(&[])[0];
        }
        let results = deal.playable().iter().map(|card| {
            let mut after = deal;
            after.play(card);
            minimax(after)
        });
        if deal.turn() == 0 { results.max() } else { results.min() }.unwrap()
    }
    let rng = &mut seeded();
    // Random play loses most high contracts early, which leaves nothing to solve.
    let low = every_contract().filter(|contract| contract.value() <= 5).collect::<Vec<_>>();
    for contract in every_contract().chain(low.repeat(20)) {
        let deal = random_position(contract, rng.random_range(18..22), rng).deal;
        let solved = Solver { kontras: &[], positions: 100_000 }.solve(&deal);
        assert_eq!(solved, Some(minimax(deal)), "{deal:?}");
    }
}

#[test]
fn the_policy_knows_only_what_the_play_has_shown() {
    let rng = &mut seeded();
    for contract in every_contract().filter(|contract| !contract.open).cycle().take(300) {
        let position = random_position(contract, rng.random_range(0..24), rng);
        let Tricks { hands, declarer, talon, .. } = position.deal;
        assert!((0..3).all(|seat| (position.lacks(seat) & hands[seat]).is_empty()));
        let (mut other, seat) = (position, position.deal.turn());
        other.deal.hands.swap(next(seat), next(next(seat)));
        other.deal.dealt.swap(next(seat), next(next(seat)));
        if seat != declarer {
            (other.deal.talon, other.deal.hands[declarer]) = (other.deal.hands[declarer], talon);
        }
        assert_eq!(position.chances(&TUNED), other.chances(&TUNED));
    }
}

#[test]
fn it_plays_a_whole_deal_under_both_rules() {
    let rng = &mut seeded();
    for rules in [Simple, Standard] {
        let mut table = Table::new(rules, &deck::write(shuffled(rng)), "");
        while table.game.termination().is_none() {
            table.make(&table.ask(1, rng));
        }
    }
}

#[test]
fn it_has_a_legal_move_in_every_contract() {
    let rng = &mut seeded();
    for contract in every_contract() {
        let deck = shuffled(rng);
        let moves = format!("discard {} {}, bid {contract}, pass, pass, pass", deck[0], deck[1]);
        let mut table = Table::new(contract.rules, &deck::write(deck), &moves);
        // An open deal is searched to its end, which is slow in a debug build if it is early.
        for _ in 0..rng.random_range(if contract.open { 20..30 } else { 0..25 }) {
            legal(&table.game).choose(rng).inspect(|text| table.make(text));
        }
        if table.game.termination().is_none() {
            table.make(&table.ask(1, rng));
        }
    }
}

#[test]
fn having_taken_it_outbids_even_the_second_highest_bid() {
    let moves = "discard 7a 8a, bid red open 40-100 ulti durchmars, take";
    let (mut table, rng) = (Table::new(Simple, DECK, moves), &mut seeded());
    table.make(&table.ask(1, rng));
    assert_eq!(table.ask(1, rng), "bid red open 20-100 ulti durchmars");
}

#[test]
fn it_bids_all_that_a_hand_is_sure_of() {
    let deck = deck::write(Cards::ALL.iter());
    // All the hearts, and the ace and ten of bells, can't lose a trick.
    let table = Table::new(Simple, &deck, "discard Kb Ob");
    assert_eq!(table.ask(1, &mut seeded()), "bid red open 40-100 ulti durchmars");
}

#[test]
fn it_doubles_an_ulti_whose_seven_it_holds() {
    let moves = "discard 7a 8a, bid ulti, pass, pass, pass, trump b, play Ab, play Ub";
    assert_eq!(Table::new(Standard, DECK, moves).ask(1, &mut seeded()), "kontra ulti");
}

#[test]
fn it_believes_a_bid() {
    let table = Table::new(Simple, DECK, "discard 7a 8a, bid red 40-100 ulti");
    // By chance it would be 8%.
    let belief = table.believes(|world| world[0].holds(cards("Kh Oh 7h")));
    assert!(belief > 75, "{belief}");
}

#[test]
fn it_believes_the_marriages_that_were_announced() {
    let table =
        Table::new(Standard, DECK, "discard 7a 8a, bid game, pass, pass, pass, trump a, play Ab");
    assert!(table.believes(|world| world[0].holds(Suit::Hearts.marriage())) > 90);
}

#[test]
fn it_remembers_who_took_its_discard() {
    let table = Table::new(
        Simple,
        DECK,
        "discard 7a 8a, bid game, take, discard 9h Ub, bid red game, pass",
    );
    assert_eq!(table.believes(|world| (world[1] | world[TALON]).holds(cards("7a 8a"))), 100);
}
