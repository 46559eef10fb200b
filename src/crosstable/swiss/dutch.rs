//! A Swiss round for two seats, by one weighted matching.

use integer_blossom::min_weight_perfect_matching;

use super::colours::Colour;
use super::contender::Contender;
use crate::crosstable::Seating;

const ILLEGAL: i64 = 1 << 48;

pub fn seating(ranked: &[Contender]) -> Option<Seating> {
    let nodes = ranked.len().next_multiple_of(2);
    let cost = |high: usize, low: usize| match (ranked.get(high), ranked.get(low)) {
        (Some(high), None) if !high.had_bye => i64::from(high.score.0).pow(2),
        (Some(high), Some(low)) if high.may_meet(low) => {
            i64::from(high.score.0.abs_diff(low.score.0)).pow(2)
        }
        _ => ILLEGAL,
    };
    let costs: Vec<i64> = (0..nodes * nodes).map(|cell| cost(cell / nodes, cell % nodes)).collect();
    let mates = min_weight_perfect_matching(&costs, nodes);
    let table = |(high, low): (usize, usize)| {
        (cost(high, low) < ILLEGAL).then(|| match (&ranked[high], ranked.get(low)) {
            (high, None) => vec![high.player],
            (high, Some(low)) if high.colours.against(&low.colours) == Some(Colour::Black) => {
                vec![low.player, high.player]
            }
            (high, Some(low)) => vec![high.player, low.player],
        })
    };
    mates.into_iter().enumerate().filter(|(high, low)| high < low).map(table).collect()
}
