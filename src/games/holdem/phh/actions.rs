//! A hand's actions, in the order that PHH requires.
//!
//! PHH knows no fold out of turn, so someone who left folds when its turn comes. It also gives a
//! turn to a player whom nobody can bet against, where we skip it. Such a player checks or calls.

use std::iter::Peekable;
use std::ops::Range;
use std::slice::Iter;

use crate::formats::text::joined;
use crate::games::holdem::betting::blind_seats;
use crate::games::holdem::{BySeat, HoldemDeal, Play};
use crate::rules::{PlayedMove, Seat, Seats};

/// The board's cards that the flop, the turn and the river add.
const STREETS: [Range<usize>; 3] = [0..3, 3..4, 4..5];

/// A hand as a reader of the file follows it.
struct Script<'a> {
    hand: &'a HoldemDeal,
    moves: Peekable<Iter<'a, PlayedMove>>,
    live: Seats,
    stacks: BySeat,
    bets: BySeat,
    /// Whoever raised last in the latest round, or else the seat that it opened with.
    shows_first: Seat,
    actions: Vec<String>,
}

/// `stacks` are those after the antes.
pub fn of(
    hand: &HoldemDeal,
    blinds: [i64; 2],
    stacks: BySeat,
    moves: &[PlayedMove],
) -> Vec<String> {
    let mut script = Script {
        hand,
        moves: moves.iter().peekable(),
        live: hand.dealt,
        stacks,
        bets: BySeat::default(),
        shows_first: hand.button,
        actions: Vec::new(),
    };
    for seat in hand.dealt.round_after(hand.button) {
        script.actions.push(format!("d dh {} {}", script.player(seat), script.hole(seat)));
    }
    let blind_seats = blind_seats(hand.dealt, hand.button);
    for (seat, blind) in blind_seats.into_iter().zip(blinds) {
        script.bet(seat, blind);
    }
    script.round_after(blind_seats[1]);
    let mut streets = STREETS.into_iter();
    while script.with_chips().len() > 1
        && let Some(street) = streets.next()
    {
        script.deal(street);
        script.round_after(hand.button);
    }
    // After an all-in, the hands are shown before the rest of the board.
    if script.live.len() > 1 {
        script.show();
        streets.filter(|_| !hand.shown.is_empty()).for_each(|street| script.deal(street));
    }
    script.actions
}

impl Script<'_> {
    fn player(&self, seat: Seat) -> String {
        let before = self.hand.dealt.round_after(self.hand.button).take_while(|&one| one != seat);
        format!("p{}", before.count() + 1)
    }

    fn hole(&self, seat: Seat) -> String {
        self.hand.hole_cards[seat].map_or("????".into(), |cards| joined(cards, ""))
    }

    fn deal(&mut self, street: Range<usize>) {
        let cards = self.hand.board.get(street.clone()).map(|cards| joined(cards, ""));
        self.actions.push(format!("d db {}", cards.unwrap_or_else(|| "??".repeat(street.len()))));
    }

    fn with_chips(&self) -> Seats {
        self.live.filter(|seat| self.stacks[seat] > 0)
    }

    fn highest_bet(&self) -> i64 {
        self.bets.into_iter().max().unwrap_or(0)
    }

    fn bet(&mut self, seat: Seat, to: i64) {
        let cost = (to - self.bets[seat]).min(self.stacks[seat]);
        self.stacks[seat] -= cost;
        self.bets[seat] += cost;
    }

    /// Those whose bet an opponent has beaten, or could.
    fn openers(&self) -> Seats {
        let reach = |seat: Seat| self.bets[seat] + self.stacks[seat];
        self.with_chips().filter(|seat| {
            (self.live - Seats::one(seat)).iter().any(|other| reach(other) > self.bets[seat])
        })
    }

    /// A round of betting that opens with the first player after `seat`.
    fn round_after(&mut self, mut seat: Seat) {
        let mut waiting = self.openers();
        self.shows_first = self.live.round_after(seat).next().unwrap_or(seat);
        while let Some(next) = waiting.round_after(seat).next().filter(|_| self.live.len() > 1) {
            seat = next;
            let action = match self.next_play(seat) {
                Play::Fold => {
                    self.live = self.live - Seats::one(seat);
                    "f".into()
                }
                Play::Check | Play::Call => {
                    self.bet(seat, self.highest_bet());
                    "cc".into()
                }
                Play::RaiseTo(amount) => {
                    self.bet(seat, amount);
                    (waiting, self.shows_first) = (self.with_chips(), seat);
                    format!("cbr {amount}")
                }
            };
            waiting = waiting - Seats::one(seat);
            self.actions.push(format!("{} {action}", self.player(seat)));
        }
        self.bets = BySeat::default();
    }

    fn next_play(&mut self, seat: Seat) -> Play {
        let made = self.moves.next_if(|made| made.seat == seat);
        let unmade = if self.hand.folded[seat] { Play::Fold } else { Play::Call };
        made.and_then(|made| Play::from_stored(&made.text)).unwrap_or(unmade)
    }

    /// Someone who left and had no turn to fold in gives its hand up here. If that leaves one
    /// player, it keeps its hand without showing a card.
    fn show(&mut self) {
        let first = self.live & Seats::one(self.shows_first);
        for seat in first.iter().chain((self.live - first).round_after(self.shows_first)) {
            let cards = match (self.hand.folded[seat], self.hand.shown.is_empty()) {
                (true, _) => String::new(),
                (false, true) => " ????".into(),
                (false, false) => format!(" {}", self.hole(seat)),
            };
            self.actions.push(format!("{} sm{cards}", self.player(seat)));
        }
    }
}
