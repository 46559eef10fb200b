//! What the pairing of a Swiss for two seats needs to know of a player.

use std::cmp::{Ordering, Reverse};

use super::colours::{Colour, Colours, Strength};
use crate::crosstable::scorecards::Scorecard;
use crate::crosstable::{Crosstable, Pairing, Player, Points};

/// A meeting with a player on other points: down to one who has fewer, or up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

pub struct Contender {
    pub player: Player,
    /// The start number, not counting those who withdrew before they were ever paired.
    pub pairing_number: usize,
    pub score: Points,
    pub colours: Colours,
    /// Sorted. A forfeited game counts as a meeting.
    opponents: Vec<Player>,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub had_bye: bool,
    won_by_forfeit: bool,
    pub unplayed_games: usize,
}

/// The least is the best. So a winner by forfeit, whom FIDE denies the bye, gets it only where the
/// tournament would otherwise end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ByeClaim {
    won_by_forfeit: bool,
    score: Points,
}

impl Contender {
    pub fn bye_claim(&self) -> Option<ByeClaim> {
        (!self.had_bye)
            .then_some(ByeClaim { won_by_forfeit: self.won_by_forfeit, score: self.score })
    }

    pub fn may_meet(&self, other: &Self) -> bool {
        self.colours.clash(&other.colours) != Some(Strength::Absolute)
            && self.opponents.binary_search(&other.player).is_err()
    }
}

/// Those who are still in, by points and then by start number.
pub fn ranked(crosstable: &Crosstable) -> Vec<Contender> {
    let (cards, round) = (crosstable.scorecards(), crosstable.latest_round());
    let takes_part =
        |&player: &Player| crosstable.is_in(player) || cards[player].pairings().next().is_some();
    let numbered = (0..cards.len()).filter(takes_part).zip(1..);
    let still_in = numbered.filter(|&(player, _)| crosstable.is_in(player));
    let mut all: Vec<Contender> =
        still_in.map(|(player, number)| contender(&cards, player, number, round)).collect();
    all.sort_by_key(|contender| Reverse(contender.score));
    all
}

fn contender(
    cards: &[Scorecard],
    player: Player,
    pairing_number: usize,
    latest_round: u32,
) -> Contender {
    let card = &cards[player];
    let colour = |game: &Pairing| match game.seat_of(player) {
        Some(0) => Colour::White,
        _ => Colour::Black,
    };
    let colours: Vec<Colour> = card.pairings().filter(|it| it.was_played()).map(colour).collect();
    let mut opponents: Vec<Player> = card.pairings().flat_map(|it| card.opponents(it)).collect();
    opponents.sort_unstable();
    let is_free_win = |it: &Pairing| !it.was_played() && it.points_of(player) == Points::WIN;
    Contender {
        player,
        pairing_number,
        score: card.points(),
        unplayed_games: card.columns.len() - colours.len(),
        colours: Colours::new(colours),
        opponents,
        floats: [0, 1].map(|ago| float(cards, player, latest_round.checked_sub(ago)?)),
        had_bye: card.pairings().any(Pairing::is_bye),
        won_by_forfeit: card.pairings().any(|it| !it.is_bye() && is_free_win(it)),
    }
}

/// Points got without playing count as a float down (1.4).
fn float(cards: &[Scorecard], player: Player, round: u32) -> Option<Float> {
    let pairing = cards[player].pairings().find(|pairing| pairing.round == round)?;
    if !pairing.was_played() {
        return (pairing.points_of(player) > Points::LOSS).then_some(Float::Down);
    }
    let score_then = |player: Player| -> Points {
        let earlier = cards[player].pairings().filter(|pairing| pairing.round < round);
        earlier.map(|pairing| pairing.points_of(player)).sum()
    };
    match score_then(player).cmp(&score_then(cards[player].opponents(pairing).next()?)) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Less => Some(Float::Up),
        Ordering::Equal => None,
    }
}
