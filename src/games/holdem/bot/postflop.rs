//! After the flop at a table of three or more.

use rand::RngExt;

use super::habits::{Deed, Habits, actions};
use super::preflop::narrowed;
use super::range::{Ranges, preflop_appeal};
use super::samples::{Guess, Sample};
use super::spot::{Spot, pushed_back};
use crate::games::holdem::betting::Street;
use crate::games::holdem::{MOST_SEATS, Play};
use crate::rules::{Level, Rng, Seat, best_by};

pub fn choose(level: Level, spot: &Spot, rng: &mut Rng) -> Play {
    let count = level.pick([60, 200, 600]);
    match level {
        Level::Beginner => by_feel(spot, equity(spot, count, 1, rng), rng),
        Level::Club => by_odds(spot, equity(spot, count, 2, rng), rng),
        Level::Strong | Level::Master => {
            let recent = actions(spot.history);
            let [before, after] =
                [true, false].map(|it| Habits::at_table(spot.others, &recent, it));
            let ranges = read_the_betting(spot, &before, &after);
            let guessers: Vec<_> =
                spot.opponents.iter().map(|seat| (seat, ranges.guesser(seat))).collect();
            let samples: Vec<_> = (0..count).map(|_| spot.deck.sample(&guessers, rng)).collect();
            let gain = |play| expectation(spot, play, &samples, &after);
            spot.by_expectation(spot.at_stake(), gain, rng)
        }
    }
}

/// Against opponents who each hold the best of `choices` random starting hands.
fn equity(spot: &Spot, samples: usize, choices: usize, rng: &mut Rng) -> f64 {
    let guesser = |rng: &mut Rng| {
        let hands = (0..choices).map(|_| spot.deck.any_two(rng));
        let best = best_by(hands, |&cards| preflop_appeal(cards));
        Guess { cards: best.map_or(spot.deck.own, |(cards, _)| cards), percentile: 0.0 }
    };
    let guessers: Vec<_> = spot.opponents.iter().map(|seat| (seat, guesser)).collect();
    (0..samples).map(|_| spot.deck.sample(&guessers, rng).share()).sum::<f64>() / samples as f64
}

/// The equity that is `part` of the way from an even share of the pot to all of it.
fn above_even(spot: &Spot, part: f64) -> f64 {
    let even = 1.0 / (spot.opponents.len() + 1) as f64;
    even + part * (1.0 - even)
}

fn by_feel(spot: &Spot, equity: f64, rng: &mut Rng) -> Play {
    let hope = equity + rng.random_range(-0.2..0.2);
    if hope > above_even(spot, 0.5) + spot.price() {
        spot.raise(0.5)
    } else if hope > 0.1 + spot.price() {
        spot.stay()
    } else {
        spot.give_up()
    }
}

fn by_odds(spot: &Spot, equity: f64, rng: &mut Rng) -> Play {
    // Each bet since the flop speaks of a better hand, and a large one more so.
    let postflop = spot.actions.iter().filter(|action| action.street != Street::Preflop);
    let bets = postflop.filter(|it| it.deed == Deed::Raise && it.seat != spot.seat).count() as f64;
    let price = spot.price();
    let equity = equity.powf(1.0 + bets * (0.2 + 1.5 * price));
    let nerve =
        if spot.in_position() { 0.3 } else { 0.15 } / spot.opponents.len().pow(2).max(1) as f64;
    let bluffs = price == 0.0 && spot.with_chips() == spot.opponents && rng.random_bool(nerve);
    if equity > above_even(spot, 0.25 + price) || bluffs {
        spot.raise(rng.random_range(0.5..0.9))
    } else if equity > price {
        spot.stay()
    } else {
        spot.give_up()
    }
}

/// Narrows each opponent's range by its moves in this hand, given its habits before the flop
/// and after it.
fn read_the_betting(spot: &Spot, before: &[Habits], after: &[Habits]) -> Ranges {
    let mut ranges = Ranges::new(&spot.deck, spot.state.stacks.len());
    let mut street = Street::Preflop;
    ranges.see(&[]);
    for action in spot.actions.iter().filter(|action| spot.opponents.contains(action.seat)) {
        if action.street != street {
            street = action.street;
            ranges.see(spot.board_on(street));
        }
        let (seat, bet) = (action.seat, spot.in_big_blinds(action.bet));
        match (street, action.deed) {
            (Street::Preflop, Deed::Raise) => {
                ranges.keep_best(seat, narrowed(before[seat].raises, bet));
            }
            (Street::Preflop, Deed::Call) => {
                ranges.keep_best(seat, narrowed(1.0 - before[seat].folds, bet));
            }
            (Street::Preflop, Deed::Check | Deed::Fold) => {}
            (_, deed) => ranges.observe(seat, deed, &after[seat]),
        }
    }
    if street != spot.state.street {
        ranges.see(&spot.state.board);
    }
    ranges
}

/// The chips that a move gains over folding, if each opponent then calls or folds.
fn expectation(spot: &Spot, play: Play, samples: &[Sample], habits: &[Habits]) -> f64 {
    let Spot { state, seat, opponents, .. } = *spot;
    let called = state.bets[seat] + state.to_call;
    let bet = if let Play::RaiseTo(amount) = play { amount } else { called };
    let owed = |seat: Seat| (bet.min(spot.reach(seat)) - state.bets[seat]).max(0);
    let mut folds = [0.0; MOST_SEATS];
    for other in opponents.iter() {
        let size = owed(other) as f64 / (state.pot + owed(seat) - owed(other)).max(1) as f64;
        folds[other] = habits[other].folds_to(size, state.bets[other] > 0);
    }
    // Sums over the samples in which somebody calls.
    let (mut showdowns, mut won, mut pots) = (0.0, 0.0, 0.0);
    for sample in samples {
        let callers = opponents.filter(|other| sample.percentiles[other] >= folds[other]);
        if !callers.is_empty() {
            let mut put_in = spot.put_in;
            callers.iter().chain([seat]).for_each(|payer| put_in[payer] += owed(payer));
            showdowns += 1.0;
            won += sample.winnings(seat, callers, &put_in);
            pots += put_in.iter().map(|&chips| chips.min(put_in[seat])).sum::<i64>() as f64;
        }
    }
    let mut gain = (samples.len() as f64 - showdowns) * state.pot as f64;
    if let Some((boldest, _)) = best_by(opponents.iter(), |&other| habits[other].raises) {
        let habits = &habits[boldest];
        let all_in =
            bet == spot.reach(seat) || opponents.iter().all(|other| spot.reach(other) <= bet);
        let share = spot.realised(won / pots.max(1.0), all_in, habits);
        let raise = (bet - called) as f64;
        let pushed_back = if all_in { 0.0 } else { pushed_back(share, raise, habits) };
        gain += share * pots - showdowns * (owed(seat) as f64 + pushed_back);
    }
    // A check leaves us free to bet later, knowing more.
    let freedom = if play == Play::Check && state.street != Street::River { 1.1 } else { 1.0 };
    freedom * gain / samples.len() as f64
}
