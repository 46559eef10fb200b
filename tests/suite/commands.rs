//! Random commands from every seat, while time passes.

use super::*;

#[test]
fn a_command_that_is_sent_again_with_its_version_changes_nothing() {
    for_each_case(20, |setup, seed| {
        let clock = Some(TimeControl::Bank { initial_s: 30, increment_s: 1 });
        let terms = Terms { clock, takebacks: 3, ..casual(setup.clone()) };
        send_and_repeat(Stored::open(terms, seed));
    });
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
        game.check_replay();
    }
}

#[test]
fn a_move_is_fresh_just_while_its_seat_has_been_on_turn_without_moving() {
    let mut overtaken = 0;
    for_each_case(3, |setup, seed| {
        let mut game = Stored::open(casual(setup.clone()), seed);
        // For each seat on turn, the version at which its turn began.
        let mut since = vec![game.table.version(); setup.seats()];
        let mut earlier_version = None;
        while let Some(seat) = game.some_mover().filter(|_| game.table.ply() < 30) {
            let (version, deal, waiting) =
                (game.table.version(), game.table.deal(), game.table.to_move());
            let act = play(game.table.legal_moves(Some(seat)).choose(&mut game.rng).unwrap());
            if let Some(old) = earlier_version.filter(|&old| old < since[seat]) {
                // It is stale, or a retry of the move that the seat made then.
                let answer = game.decide(seat, act.clone(), Some(old));
                assert!(
                    answer == Ok(()) || answer == Err(Refusal::StaleVersion(version)),
                    "{answer:?}"
                );
                assert_eq!(game.table.version(), version);
            }
            overtaken += u32::from(since[seat] < version);
            assert_eq!(game.decide(seat, act, Some(since[seat])), Ok(()));
            assert!(game.table.version() > version);
            for (other, since) in since.iter_mut().enumerate() {
                if other == seat || !waiting.contains(other) || game.table.deal() != deal {
                    *since = game.table.version();
                }
            }
            earlier_version = Some(version);
        }
    });
    assert!(overtaken > 50, "{overtaken}");
}
