//! The hand as text, with enough in it to play from.

use std::fmt::{Formatter, Result};

use super::showdown::ShownHand;
use super::{Holdem, HoldemDeal, HoldemState};
use crate::formats::text::joined;
use crate::rules::{Audience, Seat, Seats, TextBoard};

impl TextBoard for Holdem {
    fn draw(state: &HoldemState, audience: &Audience, out: &mut Formatter<'_>) -> Result {
        let Audience { names, legal_moves: legal, .. } = *audience;
        if let Some(last) = &state.last_deal {
            writeln!(out, "{}\n", last_hand(last, names))?;
        }
        writeln!(out, "Hand {}, {}. Pot: {}.", state.deal, state.street, state.pot)?;
        if state.pots.len() > 1 {
            for (index, pot) in state.pots.iter().enumerate() {
                let players = listed(pot.seats, names);
                writeln!(out, "{}: {}, for {players}.", pot_name(index), pot.amount)?;
            }
        }
        if !state.board.is_empty() {
            writeln!(out, "Board: {}", joined(&state.board, " "))?;
        }
        for (seat, name) in names.iter().enumerate() {
            writeln!(out, "{}", seat_line(state, seat, name))?;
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

fn listed(seats: Seats, names: &[&str]) -> String {
    joined(seats.iter().map(|seat| names[seat]), ", ")
}

fn pot_name(index: usize) -> String {
    if index == 0 { "Main pot".into() } else { format!("Side pot {index}") }
}

fn seat_line(state: &HoldemState, seat: Seat, name: &str) -> String {
    // Of two players, the stacks and the end of the hand say as much.
    let marks = [(&state.out, ", out"), (&state.folded, ", folded"), (&state.all_in, ", all-in")];
    let mark = marks.iter().find(|(flags, _)| flags.len() > 2 && flags[seat]).map(|mark| mark.1);
    let hidden = if mark.is_some() && state.folded[seat] { "-- --" } else { "?? ??" };
    let cards = state.hole_cards[seat].map_or(hidden.into(), |cards| joined(cards, " "));
    let (stack, bet) = (state.stacks[seat], state.bets[seat]);
    let button = if seat == state.button { ", button" } else { "" };
    format!("{cards}  {name}: stack {stack}, bet {bet}{button}{}", mark.unwrap_or_default())
}

fn last_hand(last: &HoldemDeal, names: &[&str]) -> String {
    let end = match last.winner {
        Some(seat) => format!("Hand {}: {} won {}", last.deal, names[seat], last.pot),
        None => format!("Hand {}: the pot of {} was split", last.deal, last.pot),
    };
    if last.shown.is_empty() {
        return format!("{end} by a fold.");
    }
    let shown = last.shown.iter().map(|ShownHand { seat, category, .. }| {
        let cards = joined(last.hole_cards[*seat].into_iter().flatten(), " ");
        format!("{} had {cards}, {}", names[*seat], category.to_string().replace('_', " "))
    });
    let is_heads_up = last.stacks.len() == 2;
    let shown = joined(shown, if is_heads_up { "; " } else { ".\n" });
    let mut lines = vec![format!("{end} on {}.\n{shown}.", joined(&last.board, " "))];
    if last.winner.is_none() && !is_heads_up {
        lines.extend(last.pots.iter().enumerate().map(|(index, pot)| {
            format!("{}: {}, to {}.", pot_name(index), pot.amount, listed(pot.winners, names))
        }));
    }
    lines.join("\n")
}
