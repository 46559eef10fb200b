//! The hand as text, with enough in it to play from.

use std::fmt::{Formatter, Result};

use super::{Holdem, HoldemDeal, HoldemState};
use crate::formats::text::joined;
use crate::rules::{Audience, Seat, TextBoard};

impl TextBoard for Holdem {
    fn draw(state: &HoldemState, audience: &Audience, out: &mut Formatter<'_>) -> Result {
        let Audience { names, legal_moves: legal, .. } = *audience;
        if let Some(last) = &state.last_deal {
            writeln!(out, "{}\n", last_hand(last, names))?;
        }
        writeln!(out, "Hand {}, {}. Pot: {}.", state.deal, state.street, state.pot)?;
        if !state.board.is_empty() {
            writeln!(out, "Board: {}", joined(&state.board, " "))?;
        }
        for (seat, name) in names.iter().enumerate() {
            let cards = state.hole_cards[seat].map_or("?? ??".into(), |cards| joined(cards, " "));
            let (stack, bet) = (state.stacks[seat], state.bets[seat]);
            let button = if seat == state.button { ", button" } else { "" };
            writeln!(out, "{cards}  {name}: stack {stack}, bet {bet}{button}")?;
        }
        if legal.is_empty() {
            return Ok(());
        }
        match state.to_call {
            0 => write!(out, "\nYou may: check")?,
            chips => write!(out, "\nYou may: fold, call (it costs {chips})")?,
        }
        match state.raise_to {
            Some(range) => writeln!(out, ", raise-to N (from {} to {})", range.min, range.max),
            None => writeln!(out),
        }
    }
}

fn last_hand(last: &HoldemDeal, names: &[&str]) -> String {
    let end = match last.winner {
        Some(seat) => format!("Hand {}: {} won {}", last.deal, names[seat], last.pot),
        None => format!("Hand {}: the pot of {} was split", last.deal, last.pot),
    };
    let Some(categories) = last.categories else { return format!("{end} by a fold.") };
    let shown = (0..2).map(|seat: Seat| {
        let cards = joined(last.hole_cards[seat].into_iter().flatten(), " ");
        format!("{} had {cards}, {}", names[seat], categories[seat].to_string().replace('_', " "))
    });
    format!("{end} on {}.\n{}.", joined(&last.board, " "), joined(shown, "; "))
}
