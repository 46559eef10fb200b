//! The deal as text, with enough in it to play from.

use std::fmt::{Formatter, Result};

use super::{Phase, PlayedCard, Ulti, UltiDeal, UltiState};
use crate::formats::text::joined;
use crate::rules::{Audience, TextBoard};

impl TextBoard for Ulti {
    fn draw(state: &UltiState, audience: &Audience, out: &mut Formatter<'_>) -> Result {
        let Audience { names, legal_moves: legal, .. } = *audience;
        if let Some(last) = &state.last_deal {
            writeln!(out, "{}\n", settlement(last, names))?;
        }
        write!(out, "Deal {}.", state.deal)?;
        if let Some(bid) = &state.contract {
            write!(out, " {} bid {}, worth {}.", names[bid.declarer], bid.name, bid.value)?;
        }
        match state.trump {
            Some(trump) => writeln!(out, " Trumps: {trump}.")?,
            None => writeln!(out)?,
        }
        for kontra in &state.kontras {
            let (name, times) = (names[kontra.seat], kontra.multiplier);
            writeln!(
                out,
                "{name} called kontra on {}, which counts {times} times.",
                kontra.component
            )?;
        }
        for marriage in &state.marriages {
            writeln!(out, "{} has a marriage worth {}.", names[marriage.seat], marriage.value)?;
        }
        for (seat, name) in names.iter().enumerate() {
            let hidden = || format!("{} cards", state.hand_sizes[seat]);
            let hand = state.hands[seat].as_ref().map_or_else(hidden, |hand| joined(hand, " "));
            let (score, tricks) = (state.scores[seat], state.tricks_won[seat]);
            writeln!(out, "{name} (score {score}, tricks {tricks}): {hand}")?;
        }
        if let Some(talon) = &state.talon {
            writeln!(out, "Talon: {}", joined(talon, " "))?;
        }
        for (label, trick) in [("Last trick", &state.last_trick), ("This trick", &state.trick)] {
            if !trick.is_empty() {
                writeln!(out, "{label}: {}", plays(trick, names))?;
            }
        }
        match state.phase {
            _ if legal.is_empty() => Ok(()),
            Phase::Discard => writeln!(out, "\nYou may: discard CARD CARD"),
            Phase::Bid if legal.len() > 8 => {
                writeln!(out, "\nYou may: {}, or bid higher", joined(&legal[..8], ", "))
            }
            _ => writeln!(out, "\nYou may: {}", joined(legal, ", ")),
        }
    }
}

fn plays(trick: &[PlayedCard], names: &[&str]) -> String {
    joined(trick.iter().map(|play| format!("{} by {}", play.card, names[play.seat])), ", ")
}

pub fn settlement(deal: &UltiDeal, names: &[&str]) -> String {
    let verdict = |won| if won { "won" } else { "lost" };
    let mut parts: Vec<String> =
        deal.components.iter().map(|one| format!("{} {}", verdict(one.won), one.name)).collect();
    parts.extend(deal.silent_hundred.then(|| "silent 100".into()));
    parts.extend((deal.silent_ulti != 0).then(|| format!("silent ulti {:+}", deal.silent_ulti)));
    let [declarer, defenders] = deal.totals;
    parts.extend(deal.trump.map(|_| format!("totals {declarer} to {defenders}")));
    let payments = names.iter().zip(deal.payments).map(|(name, gain)| format!("{name} {gain:+}"));
    format!(
        "Deal {}: {} played {}: {}.\nTalon: {}. Payments: {}.",
        deal.deal,
        names[deal.contract.declarer],
        deal.contract.name,
        parts.join(", "),
        joined(&deal.talon, " "),
        joined(payments, ", ")
    )
}
