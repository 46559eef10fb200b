//! Chess from varied, balanced openings, each played with both colours.

use std::time::{Duration, Instant};

use parlor::games::chess::Chess;
use parlor::games::chess::analysis::{Score, analyse};
use parlor::rules::{Level, Rng, Seat};
use parlor::table::{Act, Command, Conditions, OfferKind, Randomness, Staging, Table, Terms};
use rand::SeedableRng;
use shakmaty::CastlingMode;
use shakmaty::fen::Fen;

use crate::players::Player;
use crate::{Ratio, built_in_setup, tally};

const OPENING_PLIES: usize = 8;
/// The most centipawns by which a player may lead after them.
const BALANCED: i32 = 60;
const JUDGING_EFFORT: u32 = 50_000;

/// Prints the score as it goes, since a match can take an hour.
pub fn play_match(players: &mut [Player; 2], count: usize, times: &mut Vec<Duration>) {
    let (mut score, mut lost) = (Ratio::default(), Ratio::default());
    for seed in 0..count {
        for first_seat in 0..2 {
            let table = play(players, first_seat, seed as u64, times);
            let [(gained, per), (counted, among)] = tally(&table, first_seat);
            score.add(seed, gained, per);
            lost.add(seed, counted, among);
            score.print_share(&format!("seed {seed}, seat {first_seat}: {gained}; score"));
        }
    }
    lost.print_share("games lost");
}

fn play(
    players: &mut [Player; 2],
    first_seat: Seat,
    seed: u64,
    times: &mut Vec<Duration>,
) -> Table {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut table = balanced_opening(rng);
    while let Some(seat) = table.to_move().lowest() {
        let (sight, started) = (table.bot_view(seat).unwrap(), Instant::now());
        // Engines count on a draw being claimed. Offering one claims it.
        let act = if sight.state.of::<Chess>().unwrap().draw_claim.is_some() {
            Act::Offer(OfferKind::Draw)
        } else {
            let text = players[usize::from(seat != first_seat)].choose(sight, rng);
            times.extend((seat == first_seat).then(|| started.elapsed()));
            Act::Move { text, offer_draw: false }
        };
        decide(&mut table, seat, act, rng);
    }
    table
}

/// `bot:2` plays both sides, and starts again until neither is far ahead.
fn balanced_opening(rng: &mut Rng) -> Table {
    loop {
        let conditions = Conditions::without_bots(Terms::casual(built_in_setup("chess")), 1);
        let randomness = &mut Randomness { staging: &Staging::default(), rng };
        let mut table = Table::open(conditions, None, 0, randomness).unwrap();
        for seat in (0..2).cycle().take(OPENING_PLIES) {
            let text = Player::Bot(Level::Club).choose(table.bot_view(seat).unwrap(), rng);
            decide(&mut table, seat, Act::Move { text, offer_draw: false }, rng);
        }
        let fen: Fen = table.state(None).of::<Chess>().unwrap().fen.parse().unwrap();
        let position = fen.into_position(CastlingMode::Standard).unwrap();
        let score = analyse(&position, &[], JUDGING_EFFORT).map(|analysis| analysis.score);
        if matches!(score, Some(Score::Centipawns(lead)) if lead.abs() <= BALANCED) {
            return table;
        }
    }
}

fn decide(table: &mut Table, seat: Seat, act: Act, rng: &mut Rng) {
    let randomness = &mut Randomness { staging: &Staging::default(), rng };
    table.decide(seat, &Command::new(act, None), 0, randomness).unwrap();
}
