mod corpus;
mod tables;

use std::collections::BTreeMap;

use super::betting::Street;
use super::*;
use crate::games::testing::*;

const DECK: &str = "As Ah Ks Kh 2c 7d 9h Jc 3s";

fn dealt(setup: HoldemSetup, deck: &str) -> Holdem {
    let mut game: Holdem = start(&setup);
    game.deal(deck).unwrap();
    game
}

fn with_stacks(stacks: [i64; 2], moves: &str) -> Holdem {
    play(dealt(HoldemSetup { stacks: stacks.into(), ..HoldemSetup::default() }, DECK), moves)
}

fn after(moves: &str) -> Holdem {
    with_stacks([1_000; 2], moves)
}

fn range(game: &Holdem) -> Option<[i64; 2]> {
    game.view(None).raise_to.map(|range| [range.min, range.max])
}

fn showdown(deck: &str) -> HoldemDeal {
    let game = dealt(HoldemSetup::default(), deck);
    play(game, "call check check check check check check check").view(None).last_deal.unwrap()
}

#[test]
fn the_big_blind_has_its_option_and_acts_first_on_the_flop() {
    let called = after("call");
    assert_eq!(called.turn(), 1);
    assert_eq!(legal(&called), ["check", "raise-to 20", "raise-to 30"]);
    let flop = play(called, "check");
    assert_eq!(
        (flop.turn(), flop.view(None).street, flop.view(None).board.len()),
        (1, Street::Flop, 3)
    );
}

#[test]
fn a_pot_raise_calls_and_then_adds_the_pot() {
    let ranges = ["", "pot", "pot pot"].map(|moves| range(&after(moves)).unwrap());
    assert_eq!(ranges, [[20, 30], [50, 90], [150, 270]]);
    assert_eq!(range(&after("call check")), Some([10, 20]));
    assert_eq!(range(&after("call, check, bet 20")), Some([40, 80]));
}

#[test]
fn a_short_all_in_can_only_be_called() {
    let raised = with_stacks([1_000, 35], "raise-to 30,");
    assert_eq!(legal(&raised), ["fold", "call", "raise-to 35"]);
    let all_in = play(raised, "all-in");
    assert_eq!(
        (legal(&all_in), all_in.view(None).to_call),
        (vec!["fold".into(), "call".into()], 5)
    );
    assert_illegal(&all_in, "raise-to 70", "all-in");
    assert_illegal(&all_in, "all-in", "all-in");
    let end = play(all_in, "call");
    assert_eq!((end.totals(), end.termination()), (vec![1_035, 0], Some(Termination::Bust)));
    assert_eq!(end.view(None).board.len(), 5);
}

#[test]
fn the_limits_ignore_the_opponents_stack_and_unmatched_chips_go_back() {
    let setup = HoldemSetup {
        stacks: vec![40, 1_000],
        betting: Betting::NoLimit,
        ..HoldemSetup::default()
    };
    let called = play(dealt(setup, DECK), "call");
    assert_eq!(range(&called), Some([20, 1_000]));
    let last = play(called, "all-in all-in").view(None).last_deal.unwrap();
    assert_eq!((last.pot, last.stacks), (80, vec![80, 960]));
}

#[test]
fn blinds_that_put_a_player_all_in_leave_only_the_moves_that_matter() {
    assert_eq!(legal(&with_stacks([1_000, 10], "")), ["fold", "call"]);
    assert_eq!(with_stacks([10, 1_000], "call").totals(), [20, 990]);
    let even = HoldemSetup { stacks: vec![10, 50], blinds: [10, 10], ..HoldemSetup::default() };
    assert_eq!(
        (dealt(even.clone(), DECK).totals(), dealt(even, DECK).next_deal()),
        (vec![20, 40], Some(2))
    );
}

#[test]
fn the_button_alternates_and_less_than_a_big_blind_is_bust() {
    let mut game = after("fold");
    game.deal(DECK).unwrap();
    let state = game.view(None);
    assert_eq!((state.deal, state.button, game.turn()), (2, 1, 1));
    assert_eq!((state.stacks, state.bets, state.pot), (vec![985, 1_000], vec![10, 5], 15));
    assert_eq!(with_stacks([14, 100], "fold").termination(), Some(Termination::Bust));
    assert_eq!(with_stacks([15, 100], "fold").termination(), None);
}

#[test]
fn refusals_name_the_rule() {
    assert_illegal(&after(""), "check", "5 to call");
    assert_illegal(&after(""), "raise-to 19", "smallest raise is to 20");
    assert_illegal(&after(""), "all-in", "pot limits a raise to 30");
    assert_illegal(&after(""), "raise-to 99999999999999999999999", "pot limits");
    assert_illegal(&after(""), "bet 20", "bet already");
    assert_illegal(&after("call"), "fold", "checking is free");
    assert_illegal(&after("call"), "call", "no bet to call");
    assert_malformed(
        &after(""),
        &["", "raise 20", "raise-to", "raise-to -20", "raise-to 2.5", "raise-to 2 0", "call 5"],
    );
}

#[test]
fn moves_are_read_leniently_and_noted_with_their_cost() {
    let read = |game: &Holdem, text| {
        let chosen = game.read(text).unwrap();
        format!("{chosen} / {}", game.notation(chosen))
    };
    assert_eq!(read(&after(""), " Raise to  25 "), "raise-to 25 / preflop: raises to 25 for 20");
    assert_eq!(read(&after("call check"), "BET 20"), "raise-to 20 / flop: bets 20");
    assert_eq!(read(&after("call check pot"), "call"), "call / flop: calls 20");
    assert_eq!(read(&with_stacks([99, 20], "pot"), "all in"), "call / preflop: calls 10, all-in");
}

#[test]
fn close_showdowns_go_to_the_better_hand() {
    assert_eq!(showdown("Ah 5c Kh Kd 2c 3d 4h Ks 9d").winner, Some(0));
    assert_eq!(showdown("Ah 9c 6h 9d 2c 3d 4h 5s Kd").winner, Some(1));
    assert_eq!(showdown("8h Ks 4d Qs 9c 7s 5h 5s 3c").winner, Some(0));
    let split = showdown("Qc 5h 5d Jd 9c Kh Kd 9s Ah");
    assert_eq!((split.winner, split.stacks), (None, vec![1_000; 2]));
    let categories = showdown("Ah Kh 9h 8h Qh Jh Th 2c 2d").categories;
    assert_eq!(categories, Some(vec![Category::RoyalFlush, Category::StraightFlush]));
}

#[test]
fn all_five_card_hands_have_the_known_frequencies() {
    fn choose(rest: &[Card], hand: &mut Vec<Card>, counts: &mut BTreeMap<Strength, u32>) {
        if hand.len() == 5 {
            return *counts.entry(Strength::of(&*hand)).or_default() += 1;
        }
        for (index, &card) in rest.iter().enumerate() {
            hand.push(card);
            choose(&rest[index + 1..], hand, counts);
            hand.pop();
        }
    }
    let mut by_strength = BTreeMap::new();
    choose(&Card::all(), &mut Vec::new(), &mut by_strength);
    assert_eq!(by_strength.len(), 7_462);
    let rising: Vec<(Category, u32)> =
        by_strength.iter().map(|(hand, &n)| (hand.category(), n)).collect();
    let runs = rising.chunk_by(|one, other| one.0 == other.0);
    let counts: Vec<u32> = runs.map(|run| run.iter().map(|one| one.1).sum()).collect();
    assert_eq!(counts, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]);
    assert!(rising.is_sorted_by_key(|one| one.0));
}

#[test]
fn bad_setups_and_decks_are_refused() {
    let usual = HoldemSetup::default();
    for (setup, field) in [
        (HoldemSetup { blinds: [0, 10], ..usual.clone() }, "blinds"),
        (HoldemSetup { blinds: [10, 5], ..usual.clone() }, "blinds"),
        (HoldemSetup { blinds: [1, i64::MAX], ..usual.clone() }, "blinds"),
        (HoldemSetup { stacks: vec![9, 10], ..usual.clone() }, "stacks"),
        (HoldemSetup { stacks: vec![10, 100_001], ..usual.clone() }, "stacks"),
        (HoldemSetup::with_seats(1), "stacks"),
        (HoldemSetup::with_seats(10), "stacks"),
        (HoldemSetup { ante: -1, ..usual.clone() }, "ante"),
        (HoldemSetup { ante: 11, ..usual.clone() }, "ante"),
        (HoldemSetup { deals: Some(0), ..usual.clone() }, "deals"),
        (HoldemSetup { deals: Some(10_001), ..usual.clone() }, "deals"),
    ] {
        assert_eq!(Holdem::try_start(&setup).unwrap_err().field, field);
    }
    for (deck, reason) in [("As Ah", "9 cards"), ("As as", "twice"), ("Ax", "not a card")] {
        assert!(start::<Holdem>(&usual).deal(deck).unwrap_err().contains(reason));
    }
}
