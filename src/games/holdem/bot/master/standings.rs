//! How every holding, a pair of hole cards, stands against all the others on one board.

use std::sync::LazyLock;

use crate::games::holdem::bot::preflop::share_above;
use crate::games::holdem::{Card, Strength};

pub const HOLDINGS: usize = 52 * 51 / 2;
/// The share of the starting hands that count as good.
const GOOD: f64 = 0.2;

/// The share that a holding beats of all the holdings that an opponent could have, and of the good
/// ones. A tie counts as half.
pub type Standing = [f32; 2];

/// Every holding in the order of [`place`], with what it counts for in a [`Standing`].
static ALL: LazyLock<Vec<([Card; 2], Standing)>> = LazyLock::new(|| {
    let all = Card::all();
    let pairs = (0..all.len()).flat_map(|one| (0..one).map(move |two| [all[one], all[two]]));
    pairs.map(|cards| (cards, [1.0, f32::from(share_above(cards) < GOOD)])).collect()
});

pub fn place([first, second]: [Card; 2]) -> usize {
    let (high, low) = (first.max(second).index(), first.min(second).index());
    high * high.saturating_sub(1) / 2 + low
}

/// A count of holdings, which can leave out those that share a card with one.
struct Tally {
    all: Standing,
    by_card: [Standing; 52],
}

impl Tally {
    fn add(&mut self, place: usize, holdings: &[([Card; 2], Standing)]) {
        let ([first, second], counts) = holdings[place];
        for (kind, count) in counts.into_iter().enumerate() {
            self.all[kind] += count;
            self.by_card[first.index()][kind] += count;
            self.by_card[second.index()][kind] += count;
        }
    }

    /// If the holding itself has been added, this takes it off twice.
    fn apart_from(&self, [first, second]: [Card; 2], kind: usize) -> f32 {
        self.all[kind] - self.by_card[first.index()][kind] - self.by_card[second.index()][kind]
    }
}

/// Tells `note` the place and the standing of each holding that has no card of the board.
pub fn standings(board: &[Card], mut note: impl FnMut(usize, Standing)) {
    let holdings = &ALL[..];
    let (mut tally, mut beaten) =
        (Tally { all: [0.0; 2], by_card: [[0.0; 2]; 52] }, [[0.0; 2]; HOLDINGS]);
    let ranked = weakest_first(board, holdings);
    for equals in ranked.chunk_by(|one, other| one.0 == other.0) {
        // The mean of the counts without its equals and with them counts a tie as half.
        let mut count_half = |tally: &Tally| {
            for &(_, place) in equals {
                let (cards, beaten) =
                    (holdings[usize::from(place)].0, &mut beaten[usize::from(place)]);
                (0..2).for_each(|kind| beaten[kind] += tally.apart_from(cards, kind) / 2.0);
            }
        };
        count_half(&tally);
        equals.iter().for_each(|&(_, place)| tally.add(place.into(), holdings));
        count_half(&tally);
    }
    for place in ranked.into_iter().map(|(_, place)| usize::from(place)) {
        let (cards, own) = holdings[place];
        let share = |kind: usize| {
            (beaten[place][kind] + own[kind] / 2.0) / (tally.apart_from(cards, kind) + own[kind])
        };
        note(place, [share(0), share(1)]);
    }
}

fn weakest_first(board: &[Card], holdings: &[([Card; 2], Standing)]) -> Vec<(Strength, u16)> {
    let taken = board.iter().fold(0_u64, |set, card| set | 1 << card.index());
    let (strength, mut ranked) = (Strength::on(board), Vec::with_capacity(HOLDINGS));
    for (place, &([first, second], _)) in (0..).zip(holdings) {
        if taken & (1 << first.index() | 1 << second.index()) == 0 {
            ranked.push((strength([first, second]), place));
        }
    }
    ranked.sort_unstable_by_key(|&(strength, _)| strength);
    ranked
}
