//! Hold'em with every stack put back after each hand.
//!
//! In a whole game the players go bust: against five who always raise, one opponent is left after
//! the first hand. Here each hand has all the players, and every session is as long as any other.

use parlor::games::holdem::{Betting, Holdem, HoldemSetup, HoldemState};
use parlor::rules::{BotView, Carryover, Chance, Dealing, PlayedMove, Rng, Rules, Seat};
use rand::SeedableRng;

/// Eight rounds of the button at six seats.
pub const HANDS: u32 = 48;
/// As many hands as the server reminds a bot of.
const RECALLED: u32 = 40;

/// The table that a KIND names: `holdem-` and the seats, then any of `+no-limit`, `+ante` (a fifth
/// of the big blind), `+short` (10 big blinds each) and `+deep` (1,000).
pub fn setup(kind: &str) -> Option<HoldemSetup> {
    let mut words = kind.strip_prefix("holdem-")?.split('+');
    let mut setup = HoldemSetup::with_seats(words.next()?.parse().ok()?);
    let big_blind = setup.blinds[1];
    for word in words {
        match word {
            "no-limit" => setup.betting = Betting::NoLimit,
            "ante" => setup.ante = big_blind / 5,
            "short" => setup.stacks.fill(10 * big_blind),
            "deep" => setup.stacks.fill(1_000 * big_blind),
            _ => panic!("{word} is not no-limit, ante, short or deep"),
        }
    }
    Some(setup)
}

/// The big blinds that a seat wins in a session. The seed alone decides the cards, and the lots
/// that each seat draws in each hand, so that much of the luck cancels out over the seats.
pub fn session(
    setup: &HoldemSetup,
    seed: u64,
    seat: Seat,
    mut choose: impl FnMut(&BotView<HoldemSetup, HoldemState>, &mut Rng) -> String,
) -> f64 {
    let luck = &mut Rng::seed_from_u64(seed);
    let (_, mut game) = Holdem::start(setup, Holdem::REVISION, &mut Chance::none()).unwrap();
    let (mut history, mut won, mut ply) = (Vec::<PlayedMove>::new(), 0, 0);
    for finished_deals in 0..HANDS {
        let totals = setup.stacks.clone();
        game.resume(&Carryover { finished_deals, totals, ..Carryover::default() }).unwrap();
        game.deal(&game.shuffle(luck)).unwrap();
        let mut lots: Vec<_> = setup.stacks.iter().map(|_| Rng::from_rng(luck)).collect();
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
