//! Hold'em players who follow a fixed rule, at the default stakes.

use parlor::games::holdem::{Category, HoldemState, Strength};

const BIG_BLIND: i64 = 10;
/// A larger bet before the flop is taken for a second raise.
const ONE_RAISE: i64 = 5 * BIG_BLIND;

pub enum Script {
    Call,
    Raise,
    Tight,
}

impl Script {
    pub fn choose(&self, state: &HoldemState, seat: usize, legal: &[String]) -> String {
        let (least, most) = (legal[0].as_str(), legal[legal.len() - 1].as_str());
        let stay = if least == "check" { "check" } else { "call" };
        let chosen = match self {
            Self::Call => stay,
            Self::Raise => most,
            Self::Tight => match tight_liking(state, seat) {
                0 => least,
                2 if state.bets[seat] <= BIG_BLIND => most,
                _ => stay,
            },
        };
        chosen.to_owned()
    }
}

/// 0 gives up, 1 stays, 2 raises. It bets top pair or better. Heads-up it plays a third of its
/// hands. At a table it plays a fifth, and only the best of them against a second raise.
fn tight_liking(state: &HoldemState, seat: usize) -> u8 {
    let hole = state.hole_cards[seat].unwrap();
    let (high, low) = (hole[0].rank().max(hole[1].rank()), hole[0].rank().min(hole[1].rank()));
    let Some(top) = state.board.iter().map(|card| card.rank()).max() else {
        let premium = (high == low && low >= 5) || (high >= 11 && low >= 8);
        if state.stacks.len() > 2 {
            let best = (high == low && low >= 8) || (high == 12 && low >= 10);
            let suited_ace = high == 12 && hole[0].suit() == hole[1].suit();
            let playable = high == low || low >= 8 || suited_ace;
            return match state.bets.iter().copied().max() {
                Some(..=BIG_BLIND) => u8::from(playable) * 2,
                Some(..=ONE_RAISE) => u8::from(playable) + u8::from(best),
                _ => u8::from(best),
            };
        }
        return u8::from(premium) + u8::from(high == low || high == 12 || low >= 7);
    };
    let on_board = |rank| state.board.iter().any(|card| card.rank() == rank);
    let made = Strength::of(hole.iter().chain(&state.board)).category() >= Category::Straight;
    let paired = high == low || on_board(high) || on_board(low);
    let strong = high == top
        || low == top
        || (on_board(high) && on_board(low))
        || (high == low && high > top);
    if made || strong { 2 } else { u8::from(paired) }
}
