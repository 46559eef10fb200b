//! Hold'em as a file of Poker Hand Histories, which is TOML.
//!
//! With two players, p1 is the big blind. PHH has no code for pot-limit hold'em, but every such
//! hand is also a legal no-limit one, so it is written as `NT` with the user field `_betting`.

use std::fmt::{Formatter, Result};

use super::{Chips, Holdem, HoldemDeal, HoldemSetup, Play};
use crate::formats::text::{joined, one_line};
use crate::formats::{Export, Files};
use crate::rules::PlayedMove;

impl Files for Holdem {
    const EXTENSION: &'static str = "phhs";

    fn export(setup: &HoldemSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        if game.deals.is_empty() && game.is_first_part {
            writeln!(out, "# No finished hand. The stacks, by seat, are {:?}.", game.totals)?;
        }
        for deal in &game.deals {
            let (Some(hand), &[first, second]) =
                (deal.summary.of::<HoldemDeal>(), &deal.totals[..])
            else {
                continue;
            };
            let chips = Chips::new(setup, hand.deal, [first, second]);
            let order = [1 - chips.button, chips.button];
            writeln!(
                out,
                "[{}]\nvariant = 'NT'\nante_trimming_status = true\nantes = [0, 0]",
                hand.deal
            )?;
            writeln!(
                out,
                "blinds_or_straddles = {:?}\nmin_bet = {}",
                blinds(setup),
                setup.big_blind()
            )?;
            writeln!(out, "starting_stacks = {:?}", order.map(|seat| deal.totals[seat]))?;
            let actions = actions(hand, chips, game.moves_of(hand.deal));
            writeln!(out, "actions = ['{}']\nhand = {}", actions.join("', '"), hand.deal)?;
            if game.names.len() == 2 {
                let quoted = |seat: usize| serde_json::Value::from(one_line(game.names[seat]));
                writeln!(out, "players = [{}]", joined(order.map(quoted), ", "))?;
            }
            writeln!(out, "finishing_stacks = {:?}", order.map(|seat| hand.stacks[seat]))?;
            writeln!(out, "_betting = '{}'\n", setup.betting)?;
        }
        Ok(())
    }
}

/// PHH has no field for who acts first: PokerKit takes the player after the last largest blind,
/// which with equal ones is p1. A negative blind is posted all the same, but does not count for the
/// order.
fn blinds(setup: &HoldemSetup) -> [i64; 2] {
    let [small, big] = setup.blinds;
    [if small == big { -small } else { small }, big]
}

fn actions(hand: &HoldemDeal, mut chips: Chips, moves: &[PlayedMove]) -> Vec<String> {
    let order = [1 - chips.button, chips.button];
    let player = |seat| if seat == order[0] { "p1" } else { "p2" };
    let hole = |seat: usize| hand.hole_cards[seat].map_or("????".into(), |cards| joined(cards, ""));
    let mut actions = order.map(|seat| format!("d dh {} {}", player(seat), hole(seat))).to_vec();
    let mut streets = [0..3, 3..4, 4..5].into_iter().peekable();
    let mut deal_board = |actions: &mut Vec<String>, cards: usize| {
        while let Some(street) = streets.next_if(|street| street.end <= cards.min(hand.board.len()))
        {
            actions.push(format!("d db {}", joined(&hand.board[street], "")));
        }
    };
    // Whoever raised last in the final round shows first; else whoever opened it.
    let (mut shows_first, mut round) = (chips.turn, chips.street);
    for made in moves {
        let Ok(play) = chips.read(&made.text) else { break };
        deal_board(&mut actions, chips.street.board_cards());
        if chips.street != round || matches!(play, Play::RaiseTo(_)) {
            (shows_first, round) = (made.seat, chips.street);
        }
        actions.push(match play {
            Play::Fold => format!("{} f", player(made.seat)),
            Play::Check | Play::Call => format!("{} cc", player(made.seat)),
            Play::RaiseTo(amount) => format!("{} cbr {amount}", player(made.seat)),
        });
        chips.apply(play);
    }
    // After an all-in, the hands are shown before the rest of the board.
    if hand.categories.is_some() {
        let shown = [shows_first, 1 - shows_first];
        actions.extend(shown.map(|seat| format!("{} sm {}", player(seat), hole(seat))));
        deal_board(&mut actions, 5);
    }
    actions
}
