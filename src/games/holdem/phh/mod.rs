//! Hold'em as a file of Poker Hand Histories (PHH), which is TOML.
//!
//! A hand lists those who were dealt in, from the seat after the button. PHH has no code for
//! pot-limit hold'em, but every such hand is also a legal no-limit one, so it is written as `NT`
//! with the user field `_betting`.

mod actions;

use std::fmt::{Formatter, Result};

use super::betting::blind_seats;
use super::{BySeat, Holdem, HoldemDeal, HoldemSetup, MOST_SEATS, Stakes, by_seat};
use crate::formats::text::{joined, one_line};
use crate::formats::{Export, Files};
use crate::rules::{PlayedMove, Seat};

impl Files for Holdem {
    const EXTENSION: &'static str = "phhs";

    fn export(setup: &HoldemSetup, game: &Export, out: &mut Formatter<'_>) -> Result {
        if game.deals.is_empty() && game.is_first_part {
            writeln!(out, "# No finished hand. The stacks, by seat, are {:?}.", game.totals)?;
        }
        for deal in &game.deals {
            if let Some(hand) = deal.summary.of::<HoldemDeal>() {
                write_hand(setup.stakes(), hand, &by_seat(&deal.totals), game, out)?;
            }
        }
        Ok(())
    }
}

fn write_hand(
    stakes: Stakes,
    hand: &HoldemDeal,
    stacks: &BySeat,
    game: &Export,
    out: &mut Formatter<'_>,
) -> Result {
    let order: Vec<Seat> = hand.dealt.round_after(hand.button).collect();
    let listed = |amounts: &[i64]| order.iter().map(|&seat| amounts[seat]).collect::<Vec<_>>();
    let moves = game.moves_of(hand.deal);
    let antes = antes(stakes, hand, stacks, moves);
    let section = game.earlier_deals.saturating_add(hand.deal);
    writeln!(out, "[{section}]\nvariant = 'NT'\nante_trimming_status = true")?;
    writeln!(out, "antes = {:?}", listed(&antes))?;
    writeln!(out, "blinds_or_straddles = {:?}", blinds(stakes, order.len()))?;
    writeln!(out, "min_bet = {}\nstarting_stacks = {:?}", stakes.big_blind(), listed(stacks))?;
    let after_antes = std::array::from_fn(|seat| stacks[seat] - antes[seat]);
    let actions = actions::of(hand, stakes.blinds, after_antes, moves);
    writeln!(out, "actions = ['{}']\nhand = {}", actions.join("', '"), hand.deal)?;
    if hand.stacks.len() > 2 {
        let seats: Vec<Seat> = order.iter().map(|seat| seat + 1).collect();
        writeln!(out, "seat_count = {}\nseats = {seats:?}", hand.stacks.len())?;
    }
    if game.names.len() == hand.stacks.len() {
        let quoted = |&seat: &Seat| serde_json::Value::from(one_line(game.names[seat]));
        writeln!(out, "players = [{}]", joined(order.iter().map(quoted), ", "))?;
    }
    writeln!(out, "finishing_stacks = {:?}", listed(&hand.stacks))?;
    writeln!(out, "_betting = '{}'\n", stakes.betting)
}

/// In PHH, players call only what a short big blind has posted. So where its ante left it short,
/// the file moves chips from that ante to the blind, which makes the same pots. It moves only as
/// many as were called, since a reader would hand back the rest.
fn antes(stakes: Stakes, hand: &HoldemDeal, stacks: &BySeat, moves: &[PlayedMove]) -> BySeat {
    let mut antes = [stakes.ante; MOST_SEATS];
    if hand.dealt.len() > 2 {
        let at_stake = |seat: Seat| if hand.folded[seat] { -hand.net[seat] } else { stacks[seat] };
        let called = moves.iter().map(|made| at_stake(made.seat) - stakes.ante).max().unwrap_or(0);
        let [_, seat] = blind_seats(hand.dealt, hand.button);
        antes[seat] = stakes.ante.min(stacks[seat] - called.min(stakes.big_blind()));
    }
    antes
}

/// PHH has no field for who acts first: PokerKit takes the player after the last largest blind,
/// which with two equal ones is p1. A negative blind is posted all the same, but does not count for
/// the order.
fn blinds(stakes: Stakes, players: usize) -> Vec<i64> {
    let [small, big] = stakes.blinds;
    let mut blinds = vec![if small == big && players == 2 { -small } else { small }, big];
    blinds.resize(players, 0);
    blinds
}
