use rand::SeedableRng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::standings::{place, standings};
use super::*;
use crate::formats::deck;
use crate::games::holdem::bot::preflop::share_above;
use crate::games::holdem::bot::tests::Game;
use crate::games::holdem::{Betting, Card, HoldemSetup, Street};
use crate::games::testing::*;
use crate::rules::{Chance, Dealing, Level, Rules, Seats};

const BOARD: &str = "Kd 9s 4h 2c Jd";

fn cards(text: &str) -> Vec<Card> {
    deck::read(text, text.split(' ').count()).unwrap()
}

fn holding(text: &str) -> [Card; 2] {
    cards(text).try_into().unwrap()
}

/// The share that `own` beats of the other holdings that pass a test, comparing them one by one.
fn share_beaten(own: [Card; 2], board: &[Card], counts: impl Fn([Card; 2]) -> bool) -> f32 {
    let unseen = Deck::new(own, board).unseen;
    let strength = |hole: [Card; 2]| Strength::of(hole.iter().chain(board));
    let (ours, mut won, mut count) = (strength(own), 0.0, 0.0);
    for (place, &first) in unseen.iter().enumerate() {
        for other in unseen[..place].iter().map(|&it| [first, it]).filter(|&it| counts(it)) {
            won += f32::from(ours.cmp(&strength(other)) as i8 + 1) / 2.0;
            count += 1.0;
        }
    }
    won / count
}

fn no_limit(stacks: &[i64]) -> HoldemSetup {
    HoldemSetup { stacks: stacks.to_vec(), betting: Betting::NoLimit, ..HoldemSetup::default() }
}

/// Of five tries.
fn folds(game: &Game) -> usize {
    (0..5).filter(|&seed| game.ask(Level::Master, &mut Rng::seed_from_u64(seed)) == "fold").count()
}

#[test]
fn standings_agree_with_comparing_one_by_one() {
    for board in ["Kd 9d 4d", "7c 7s 8c 9h", "Ac Kc Qs Js Ts"].map(cards) {
        for own in ["Ad 2d", "7d 7h", "3s 2c", "Ks Jh"].map(holding) {
            let mut found = None;
            standings(&board, |at, standing| {
                found = found.or((at == place(own)).then_some(standing))
            });
            let against_good = share_beaten(own, &board, |other| share_above(other) < 0.2);
            assert_eq!(found, Some([share_beaten(own, &board, |_| true), against_good]));
        }
    }
}

#[test]
fn the_worth_of_a_draw_on_the_turn_is_its_mean_over_every_river() {
    let (own, board) = (holding("6d 5d"), cards("Kd 9d 4h 7c"));
    let on_river = |&river: &Card| share_beaten(own, &[&board[..], &[river]].concat(), |_| true);
    let mean = Deck::new(own, &board).unseen.iter().map(on_river).sum::<f32>() / 46.0;
    let worth = Outlooks::on(&board, &mut Rng::seed_from_u64(0)).of(own).worth;
    assert!((worth - mean).abs() < 1e-5, "{worth} is not {mean}");
}

#[test]
fn the_weights_fit_the_networks() {
    let (_, rows) = include_str!("weights.txt").split_once('\n').unwrap();
    assert!(NETWORKS.clone().write().lines().eq(rows.lines()));
}

#[test]
fn it_calls_an_all_in_of_ten_big_blinds_as_the_equilibrium_does() {
    for (own, expected) in [("Ah 4d", 0), ("3h 3d", 0), ("Kh Td", 0), ("7h 2d", 5), ("9h 4d", 5)] {
        assert_eq!(
            folds(&Game::at(no_limit(&[100, 100]), own, BOARD, "all-in")),
            expected,
            "{own}"
        );
    }
}

#[test]
fn it_never_folds_aces_before_the_flop() {
    for (seats, stack) in [(2, 30), (2, 100_000), (3, 1_000), (9, 100), (9, 100_000)] {
        let game = Game::at(no_limit(&vec![stack; seats]), "Ah Ad", BOARD, "all-in");
        assert_eq!(folds(&game), 0, "{seats} stacks of {stack}");
    }
}

#[test]
fn ace_king_goes_on_against_a_large_second_raise() {
    for (seats, moves) in [(2, "pot,raise-to 200"), (6, "fold,fold,fold,pot,fold,raise-to 200")] {
        assert_eq!(folds(&Game::at(no_limit(&vec![1_000; seats]), "Ah Kc", BOARD, moves)), 0);
    }
}

#[test]
fn a_short_stack_gives_up_a_hopeless_hand() {
    for checks in [2, 4] {
        let moves = format!("call,check,{}all-in", "check,".repeat(checks));
        let game = Game::at(no_limit(&[40, 1_000]), "7h 3s", BOARD, &moves);
        assert_eq!(folds(&game), 5, "{moves}");
    }
}

#[test]
fn it_does_not_fold_when_the_board_is_the_best_hand() {
    let moves = format!("call,{}all-in", "check,".repeat(5));
    let on = |board| folds(&Game::at(no_limit(&[1_000, 1_000]), "7h 3s", board, &moves));
    assert_eq!((on("Ac Kc Qs Js Td"), on("Ac Kc Qs Js 9d")), (0, 5));
}

#[test]
fn it_learns_to_call_someone_who_is_always_all_in() {
    let mut game = Game::new(no_limit(&[1_000, 1_000]));
    let mut folds_by_hand = Vec::new();
    while folds_by_hand.len() < 20 {
        game.rules.deal(&format!("3c 2d Ah 9d {BOARD}")).unwrap();
        game.make(if game.rules.turn() == 0 { "all-in" } else { "call" });
        if game.rules.turn() == 0 {
            game.make("all-in");
        }
        folds_by_hand.push(folds(&game));
        game.make("fold");
    }
    assert_eq!((folds_by_hand[0], folds_by_hand[19]), (5, 0), "{folds_by_hand:?}");
}

/// Calls `check` at every turn of random games, from the shortest stacks to the deepest.
fn at_random_turns(players_leave: bool, mut check: impl FnMut(&Game, &mut Rng)) {
    for seed in 0..48 {
        let rng = &mut Rng::seed_from_u64(seed);
        let (seats, big_blind) = (2 + seed as usize % 8, [1, 10, 1_000_000][seed as usize % 3]);
        let mut stack = || (big_blind as f64 * 10_000_f64.powf(rng.random())) as i64;
        let mut game = Game::new(HoldemSetup {
            stacks: (0..seats).map(|_| stack()).collect(),
            blinds: [rng.random_range(1..=big_blind), big_blind],
            ante: rng.random_range(0..=big_blind),
            betting: if rng.random() { Betting::PotLimit } else { Betting::NoLimit },
            deals: Some(2),
        });
        while game.rules.termination().is_none() {
            if game.rules.next_deal().is_some() {
                game.rules.deal(&game.rules.shuffle(rng)).unwrap();
            } else if players_leave && rng.random_ratio(1, 12) {
                let leaver = (Seats::all(seats) - game.rules.knocked_out()).iter().choose(rng);
                game.rules.leave(leaver.into_iter().collect(), &mut Chance::none());
            } else {
                check(&game, rng);
                let plays = legal(&game.rules).into_iter();
                let stays = plays.filter(|text| text != "fold" || rng.random_ratio(1, 3));
                let stays: Vec<_> = stays.take(2).collect();
                game.make(stays.iter().choose(rng).unwrap());
            }
        }
    }
}

#[test]
fn every_choice_is_a_legal_move() {
    at_random_turns(true, |game, rng| {
        let scene = Scene::of_spot(&Spot::new(&game.seen()).unwrap());
        let plays = Choice::VARIANTS.iter().map(|&choice| scene.play(choice, rng.random()));
        let mut moves: Vec<_> = plays.map(|play| play.to_string()).collect();
        // The flop and the turn take long in a debug build.
        if matches!(scene.street, Street::Preflop | Street::River) {
            moves.push(game.ask(Level::Master, rng));
        }
        for text in moves {
            assert!(game.rules.read(&text).is_ok(), "{text} in {scene:?}");
        }
    });
}

#[test]
fn the_tuner_sees_the_chips_as_the_bot_does() {
    at_random_turns(false, |game, _| {
        let tuned = Scene::of_chips(game.rules.betting().unwrap(), game.setup.stakes());
        let played = Scene::of_spot(&Spot::new(&game.seen()).unwrap());
        assert_eq!(format!("{tuned:?}"), format!("{played:?}"));
    });
}
