//! Random commands from every seat, while time passes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

#[test]
fn a_command_that_is_sent_again_with_its_version_changes_nothing() {
    for setup in setups() {
        for seed in 0..20 {
            let _case = Case(format!("seed {seed} of {setup:?}"));
            let clock = Some(TimeControl::Bank { initial_s: 30, increment_s: 1 });
            let terms = Terms { clock, takebacks: 3, ..casual(setup.clone()) };
            send_and_repeat(Stored::open(terms, seed));
        }
    }
}

fn send_and_repeat(mut game: Stored) {
    let mut accepted = Vec::new();
    for _ in 0..120 {
        game.now += game.rng.random_range(0..700);
        let seat = game.rng.random_range(0..game.table.seats());
        let version = Some(game.table.version());
        let mut acts = vec![Act::Offer(OfferKind::Takeback), Act::Accept(OfferKind::Takeback)];
        if game.rng.random_ratio(1, 10) {
            acts.extend([Act::Offer(OfferKind::Draw), Act::Accept(OfferKind::Draw)]);
        }
        let legal = game.table.legal_moves(Some(seat));
        acts.extend(legal.sample(&mut game.rng, 3).map(|text| play(text)));
        let act = acts.choose(&mut game.rng).unwrap().clone();
        if game.decide(seat, act.clone(), version).is_ok() {
            accepted.push((seat, act, version));
        }
        if let Some((seat, act, version)) = accepted.choose(&mut game.rng).cloned() {
            let before = game.rows.len();
            assert_eq!(game.decide(seat, act, version), Ok(()));
            assert_eq!(game.rows.len(), before);
        }
        assert_eq!(shown(&game.replayed(game.table.replay_start())), shown(&game.table));
    }
}
