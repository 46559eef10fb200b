//! Who won.

use super::entry::End;
use crate::games::Position;
use crate::rules::{Outcome, Seat, Termination, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Aborted,
    Finished(Verdict),
}

impl Ending {
    /// The ending that the moves have brought about, if any.
    pub(super) fn by_rules(position: &mut dyn Position) -> Option<Self> {
        let termination = position.termination()?;
        let outcomes = rank(&position.totals(), None);
        Some(Self::finished(position, termination, outcomes))
    }

    /// The ending that `seat` has brought about by other means than a move.
    pub(super) fn by_seat(position: &mut dyn Position, seat: Seat, end: End, timed: bool) -> Self {
        if let Some(dealing) = position.dealing() {
            dealing.cut_short();
        }
        let totals = position.totals();
        let draw = vec![Outcome::Draw; totals.len()];
        let (termination, outcomes) = match end {
            End::Abort | End::NoShow => return Self::Aborted,
            End::Agree => (Termination::Agreement, draw),
            End::Claim => (position.draw_claim().unwrap_or(Termination::Agreement), draw),
            End::Resign => (Termination::Resignation, rank(&totals, Some(seat))),
            End::Timeout => {
                let mut others = (0..totals.len()).filter(|&other| other != seat);
                let lost = others.any(|other| position.wins_on_time(other));
                let termination =
                    if timed { Termination::Timeout } else { Termination::Abandonment };
                (termination, if lost { rank(&totals, Some(seat)) } else { draw })
            }
        };
        Self::finished(position, termination, outcomes)
    }

    fn finished(
        position: &mut dyn Position,
        termination: Termination,
        outcomes: Vec<Outcome>,
    ) -> Self {
        let scores = position.scores(&outcomes);
        let deals = position.dealing().map(|dealing| dealing.finished_deals());
        Self::Finished(Verdict { termination, outcomes, scores, deals })
    }
}

/// The best total wins, and a shared one draws. `loser` is out of the running.
fn rank(totals: &[i64], loser: Option<Seat>) -> Vec<Outcome> {
    let totals: Vec<Option<i64>> =
        (0..).zip(totals).map(|(seat, &total)| (Some(seat) != loser).then_some(total)).collect();
    let best = totals.iter().copied().max().flatten();
    let shared = totals.iter().filter(|&&total| total == best).count() > 1;
    let top = if shared { Outcome::Draw } else { Outcome::Win };
    totals.iter().map(|&total| if total == best { top } else { Outcome::Loss }).collect()
}

#[cfg(test)]
mod tests {
    use super::Outcome::{Draw, Loss, Win};
    use super::rank;

    #[test]
    fn of_three_players_the_quitter_loses_and_the_others_are_ranked() {
        assert_eq!(rank(&[8, -6, -2], Some(0)), [Loss, Loss, Win]);
        assert_eq!(rank(&[8, -4, -4], Some(0)), [Loss, Draw, Draw]);
        assert_eq!(rank(&[2, 2, -4], None), [Draw, Draw, Loss]);
    }
}
