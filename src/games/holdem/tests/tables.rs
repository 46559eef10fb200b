//! Three players or more. Rules and examples are numbered as in the TDA's rules of 2024.

use super::*;

/// From the best to the worst on the board of [`DECK`].
const HOLES: [&str; 6] = ["As Ah", "Ks Kh", "Qs Qh", "Ts Th", "8s 8h", "6s 6h"];
const ROYAL_FLUSH: &str = "Ad Kd Qd Jd Td";

fn no_limit(stacks: &[i64]) -> HoldemSetup {
    HoldemSetup { stacks: stacks.to_vec(), betting: Betting::NoLimit, ..HoldemSetup::default() }
}

/// `ranks` are by seat, with 0 for the best cards.
fn deck(ranks: &[usize]) -> String {
    ranks.iter().map(|&rank| HOLES[rank]).chain(["2c 7d 9h Jc 3s"]).collect::<Vec<_>>().join(" ")
}

/// A lower seat has the better cards.
fn hand(setup: HoldemSetup, moves: &str) -> Holdem {
    let ranks: Vec<usize> = (0..setup.stacks.len()).collect();
    play(dealt(setup, &deck(&ranks)), moves)
}

fn all_tied(setup: HoldemSetup, moves: &str) -> Holdem {
    let deck = format!("{} {ROYAL_FLUSH}", HOLES[..setup.stacks.len()].join(" "));
    play(dealt(setup, &deck), moves)
}

fn next_hand(mut game: Holdem) -> Holdem {
    game.deal(&deck(&(0..game.seats).collect::<Vec<_>>())).unwrap();
    game
}

fn leaving(mut game: Holdem, seat: Seat) -> Holdem {
    assert!(game.leave(Seats::one(seat), &mut Chance::none()));
    game
}

fn last(game: &Holdem) -> HoldemDeal {
    game.view(None).last_deal.unwrap()
}

/// Each as `amount: seats > winners`.
fn pots(game: &Holdem) -> Vec<String> {
    let pots = last(game).pots.into_iter();
    pots.map(|pot| format!("{}: {} > {}", pot.amount, pot.seats, pot.winners)).collect()
}

#[test]
fn play_opens_after_the_big_blind_and_later_after_the_button() {
    let mut game = hand(no_limit(&[1_000; 6]), "");
    assert_eq!(game.view(None).bets, [0, 5, 10, 0, 0, 0]);
    let mut turns = Vec::new();
    for text in "call fold call call fold check check check check".split(' ') {
        turns.push(game.turn());
        game = play(game, text);
    }
    assert_eq!(turns, [3, 4, 5, 0, 1, 2, 2, 3, 5]);
    assert_eq!(game.view(None).folded, [false, true, false, false, true, false]);
}

#[test]
fn each_all_in_caps_a_pot_and_folded_chips_count_up_to_the_cap() {
    let game = dealt(no_limit(&[100, 300, 1_000, 50, 1_000]), &deck(&[1, 2, 3, 0, 4]));
    let game = play(game, "all-in call all-in all-in call fold");
    assert_eq!(pots(&game), ["250: 0,1,2,3 > 3", "150: 0,1,2 > 0", "400: 1,2 > 1"]);
    let last = last(&game);
    assert_eq!(
        (last.stacks, last.net),
        (vec![150, 400, 700, 250, 950], vec![50, 100, -300, 200, -50])
    );
    assert_eq!((last.winner, last.categories, last.hole_cards[4]), (None, None, None));
}

#[test]
fn the_others_bet_on_for_a_side_pot_and_an_uncalled_bet_goes_back() {
    let flop = hand(no_limit(&[40, 500, 500]), "all-in, raise-to 100, call");
    let state = flop.view(None);
    let pots_so_far: Vec<_> = state.pots.iter().map(|pot| (pot.amount, pot.seats.len())).collect();
    assert_eq!((pots_so_far, state.all_in), (vec![(120, 3), (120, 2)], vec![true, false, false]));
    assert_eq!(state.hole_cards, [None; 3]);
    let end = play(flop, "bet 300, fold");
    assert_eq!(pots(&end), ["120: 0,1 > 0", "120: 1 > 1"]);
    assert_eq!((end.totals(), last(&end).board.len()), (vec![120, 520, 400], 5));
}

#[test]
fn rule_20_odd_chips_go_one_each_to_the_first_winners_after_the_button() {
    let checked = all_tied(no_limit(&[100; 4]), &format!("call call fold{}", " check".repeat(10)));
    assert_eq!(last(&checked).net, [1, -5, 2, 2]);
    let two_pots = all_tied(no_limit(&[31, 100, 20, 31]), "all-in call fold call");
    assert_eq!(pots(&two_pots), ["65: 0,2,3 > 0,2,3", "22: 0,3 > 0,3"]);
    assert_eq!(two_pots.totals(), [32, 95, 22, 33]);
    let setup = HoldemSetup { blinds: [2, 4], ..no_limit(&[40, 100, 40, 6]) };
    let odd_side = all_tied(setup, "all-in, raise-to 15, call, all-in, call, fold");
    assert_eq!(pots(&odd_side), ["24: 0,2,3 > 0,2,3", "77: 0,2 > 0,2"]);
    assert_eq!(odd_side.totals(), [46, 85, 47, 8]);
}

#[test]
fn rule_43_example_2_a_short_all_in_leaves_the_size_of_a_raise_as_it_was() {
    let setup = HoldemSetup { blinds: [50, 100], ..no_limit(&[150, 5_000, 5_000]) };
    assert_eq!(range(&hand(setup, "all-in")), Some([250, 5_000]));
}

#[test]
fn rule_47_one_short_all_in_reopens_nothing_for_those_who_have_acted() {
    let setup = || no_limit(&[1_000, 45, 1_000]);
    let big_blind = hand(setup(), "raise-to 30, all-in");
    assert_eq!(range(&big_blind), Some([65, 1_000]));
    let raiser = play(big_blind, "call");
    assert_eq!(legal(&raiser), ["fold", "call"]);
    assert_illegal(&raiser, "raise-to 65", "does not reopen");
    // A check is an action too.
    let checker = hand(no_limit(&[1_000, 1_000, 14]), "call call check check all-in call");
    assert_eq!((checker.turn(), range(&checker)), (1, None));
}

#[test]
fn rule_47_example_1_short_all_ins_add_up_to_a_full_raise() {
    let setup = HoldemSetup { blinds: [50, 100], ..no_limit(&[5_000, 5_000, 225, 5_000, 300]) };
    let moves = "call, call, call, call, check, bet 100, all-in, call, all-in, call";
    let first_bettor = hand(setup, moves);
    assert_eq!((first_bettor.turn(), range(&first_bettor)), (1, Some([300, 4_900])));
    let facing_75 = play(first_bettor.clone(), "call");
    assert_eq!((facing_75.turn(), range(&facing_75)), (3, None));
    assert_eq!(range(&play(first_bettor, "raise-to 300,")), Some([400, 4_900]));
}

#[test]
fn nobody_raises_or_acts_when_no_opponent_could_answer() {
    let covering = hand(no_limit(&[200, 1_000, 150]), "all-in");
    assert_illegal(&covering, "raise-to 400", "nobody has the chips");
    assert_eq!(hand(no_limit(&[10, 1_000, 1_000]), "call fold").totals(), [25, 995, 990]);
}

#[test]
fn rule_54_the_pot_limit_counts_antes_and_full_blinds() {
    let setup = |ante, big_stack| HoldemSetup {
        stacks: vec![9_000, 9_000, big_stack],
        blinds: [100, 200],
        ante,
        ..HoldemSetup::default()
    };
    assert_eq!(range(&hand(setup(0, 9_000), "")), Some([400, 700]));
    assert_eq!(range(&hand(setup(100, 9_000), "")), Some([400, 700 + 300]));
    let short = hand(setup(100, 200), "");
    assert_eq!((short.view(None).bets, short.view(None).to_call), (vec![0, 100, 100], 200));
    assert_eq!(range(&short), Some([400, 700 + 300]));
    // After the flop it is the real pot: 300 in antes, 100 and twice 200.
    assert_eq!(range(&play(short.clone(), "call call")), Some([200, 800]));
    // The small blind has matched all that its one opponent has.
    assert_eq!(pots(&play(short, "fold")), ["500: 1,2 > 1"]);
}

#[test]
fn the_button_passes_over_those_who_are_out() {
    let game = hand(no_limit(&[1_000, 50, 1_000, 1_000]), "fold, raise-to 50, call, fold");
    let state = next_hand(game).view(Some(1));
    assert_eq!((state.button, state.bets), (2, vec![10, 0, 0, 5]));
    assert_eq!((state.out, state.hole_cards), (vec![false, true, false, false], vec![None; 4]));
}

#[test]
fn rule_34_on_going_to_two_nobody_posts_the_big_blind_twice() {
    for (bust, button, bets) in [(0, 2, [0, 10, 5]), (1, 2, [10, 0, 5]), (2, 1, [10, 5, 0])] {
        let (mut stacks, mut ranks) = ([100; 3], [0, 1, 2]);
        (stacks[bust], ranks[bust]) = (20, 3);
        let mut game = play(dealt(no_limit(&stacks), &deck(&ranks)), "raise-to 20, call, call");
        while game.next_deal().is_none() {
            game = play(game, "check");
        }
        let game = next_hand(game);
        let state = game.view(None);
        assert_eq!((state.button, game.turn(), state.bets), (button, button, bets.to_vec()));
    }
}

#[test]
fn whoever_leaves_folds_at_once_and_its_bet_stands() {
    let left = leaving(hand(no_limit(&[1_000; 3]), "raise-to 30,"), 0);
    let state = left.view(Some(0));
    assert_eq!((left.turn(), state.to_call, state.pot), (1, 25, 45));
    assert_eq!((state.folded, state.hole_cards), (vec![true, false, false], vec![None; 3]));
    assert_eq!(play(left, "fold").totals(), [970, 995, 1_035]);

    let all_in = leaving(hand(no_limit(&[50, 1_000, 1_000]), "all-in call call"), 0);
    let end = play(all_in, &"check ".repeat(6));
    assert_eq!((pots(&end), last(&end).hole_cards[0]), (vec!["150: 1,2 > 1".into()], None));

    // The one who was to bet against it has nothing left to decide.
    let alone = leaving(hand(no_limit(&[50, 1_000, 1_000]), "all-in call call"), 2);
    assert_eq!((alone.totals(), last(&alone).shown.len()), (vec![150, 950, 950], 2));
}

#[test]
fn a_short_stack_wins_no_more_of_a_leavers_bet_than_it_could_have_called() {
    let shoved = || leaving(hand(no_limit(&[1_000, 20, 50]), "all-in"), 0);
    assert_eq!(last(&play(shoved(), "call fold")).net, [-20, 30, -10]);
    assert_eq!(last(&play(shoved(), "fold")).net, [-50, -5, 55]);
    assert_eq!(pots(&play(shoved(), "call call")), ["60: 1,2 > 1", "60: 2 > 2"]);
}

#[test]
fn those_who_go_bust_together_are_placed_by_what_they_have_left_and_then_had() {
    let game = hand(no_limit(&[1_000, 30, 60, 65]), "raise-to 60, call, call, call");
    let game = play(game, &"check ".repeat(6));
    assert_eq!(game.totals(), [1_150, 0, 0, 5]);
    assert_eq!((game.termination(), game.places(&[])), (Some(Termination::Bust), vec![1, 4, 3, 2]));
}
