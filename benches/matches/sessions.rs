//! Hold'em at six seats, with every stack put back after each hand.
//!
//! In a whole game the players go bust: against five who always raise, one opponent is left after
//! the first hand. Here each hand has six players, and every session is as long as any other.

use parlor::games::holdem::{Holdem, HoldemSetup, HoldemState};
use parlor::rules::{BotView, Carryover, Chance, Dealing, PlayedMove, Rng, Rules, Seat};
use rand::SeedableRng;

pub const SEATS: usize = 6;
/// Eight rounds of the button.
pub const HANDS: u32 = 48;
/// As many hands as the server reminds a bot of.
const RECALLED: u32 = 40;

/// The big blinds that a seat wins in a session. The seed alone decides the cards, and the lots
/// that each seat draws in each hand, so that much of the luck cancels out over the six seats.
pub fn session(
    seed: u64,
    seat: Seat,
    mut choose: impl FnMut(&BotView<HoldemSetup, HoldemState>, &mut Rng) -> String,
) -> f64 {
    let setup = HoldemSetup::with_seats(SEATS);
    let luck = &mut Rng::seed_from_u64(seed);
    let (_, mut game) = Holdem::start(&setup, Holdem::REVISION, &mut Chance::none()).unwrap();
    let (mut history, mut won, mut ply) = (Vec::<PlayedMove>::new(), 0, 0);
    for finished_deals in 0..HANDS {
        let totals = setup.stacks.clone();
        game.resume(&Carryover { finished_deals, totals, ..Carryover::default() }).unwrap();
        game.deal(&game.shuffle(luck)).unwrap();
        let mut lots: [Rng; SEATS] = std::array::from_fn(|_| Rng::from_rng(luck));
        history.retain(|made| made.deal > Some((finished_deals + 1).saturating_sub(RECALLED)));
        while let Some(seat) = game.to_move().lowest() {
            let sight = BotView {
                setup: setup.clone(),
                state: game.view(Some(seat)),
                seat,
                totals: game.totals(),
                legal_moves: game.legal_moves(seat).iter().map(ToString::to_string).collect(),
                history,
            };
            let text = choose(&sight, &mut lots[seat]);
            let play = game.read_move(seat, &text).unwrap();
            let (deal, notation) = (Some(sight.state.deal), game.notation(play));
            (history, ply) = (sight.history, ply + 1);
            let (version, at, remaining) = (ply.into(), 0, None);
            history.push(PlayedMove { ply, version, deal, seat, text, notation, at, remaining });
            game.apply(seat, play, &mut Chance::none());
        }
        won += game.totals()[seat] - setup.stacks[seat];
    }
    won as f64 / setup.blinds[1] as f64
}
