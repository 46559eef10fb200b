//! Random games, played to their end.

use std::collections::BTreeSet;

use parlor::rules::{Outcome, Verdict};

use super::*;

const GAMES: u64 = 24;
/// The 75-move rule alone keeps chess below 18,000 plies.
const LONGEST_GAME: u32 = 20_000;

#[test]
fn random_games_keep_the_rules_that_hold_for_every_kind() {
    for setup in setups() {
        // Moves that were legal somewhere are the likeliest to be accepted wrongly elsewhere.
        let mut seen_moves = BTreeSet::new();
        for seed in seeds_for(&setup, GAMES) {
            let _case = Case(format!("seed {seed} of {setup:?}"));
            play_to_the_end(
                Stored::open(casual(setup.clone()), seed),
                seed % 2 == 0,
                &mut seen_moves,
            );
        }
    }
}

fn play_to_the_end(mut game: Stored, biased: bool, seen_moves: &mut BTreeSet<String>) {
    let mut positions = vec![shown(&game.table)];
    while let Some(seat) = game.some_mover() {
        assert!(game.table.ply() < LONGEST_GAME);
        let legal = game.table.legal_moves(Some(seat));
        // Without a bias for the first move that is listed, ulti would see only the top contracts.
        let among = if biased && game.rng.random_bool(0.7) { 1 } else { legal.len() };
        let listed = legal.get(..among).and_then(|some| some.choose(&mut game.rng));
        let chosen = listed.expect("the seat on turn has a move").clone();
        seen_moves.extend(legal.iter().cloned());
        check_listed_moves(&mut game, seat, &legal, seen_moves);
        let to_move = game.table.to_move();
        for other in (0..game.table.seats()).filter(|&other| !to_move.contains(other)) {
            let refusal = Err(match game.table.left().contains(other) {
                true => Refusal::Left,
                false => Refusal::NotYourTurn(to_move.lowest().unwrap()),
            });
            assert_eq!(game.table.legal_moves(Some(other)), [""; 0]);
            assert_eq!(game.decide(other, play(&chosen), None), refusal);
        }
        game.decide(seat, play(&chosen), None).unwrap();
        positions.push(shown(&game.table));
        assert!(game.table.position().is_sound());
        if game.table.ply() < 70
            || game.table.ply().is_multiple_of(50)
            || game.table.ending().is_some()
        {
            game.check_replay();
        }
    }
    let whole = game.replayed(1);
    for ply in (0..=whole.ply()).step_by(positions.len().div_ceil(20)) {
        assert_eq!(shown(&whole.at_ply(ply).unwrap()), positions[ply as usize]);
    }
    check_ending(&whole);
}

fn check_listed_moves(
    game: &mut Stored,
    seat: Seat,
    legal: &[String],
    seen_moves: &BTreeSet<String>,
) {
    let position = game.table.position();
    assert_eq!(legal.iter().collect::<BTreeSet<_>>().len(), legal.len(), "{legal:?}");
    for text in legal {
        assert_eq!(position.judge(seat, text).as_ref(), Ok(text));
    }
    let seen: Vec<&String> = seen_moves.iter().collect();
    for text in seen.sample(&mut game.rng, 40) {
        if let Ok(canonical) = position.judge(seat, text) {
            let listed = legal.contains(&canonical) || is_within_listed_amounts(&canonical, legal);
            assert!(listed, "{text} is accepted, but not listed");
        }
    }
}

/// Of a move with an amount, such as `raise-to 30`, a game may list only the least and the most.
fn is_within_listed_amounts(text: &str, legal: &[String]) -> bool {
    let Some((verb, _)) = text.split_once(' ') else { return false };
    let amount = |text: &str| text.strip_prefix(verb)?.trim().parse::<i64>().ok();
    let listed = || legal.iter().filter_map(|text| amount(text));
    amount(text).is_some() && (listed().min()..=listed().max()).contains(&amount(text))
}

fn check_ending(table: &Table) {
    let Some(Ending::Finished(verdict)) = table.ending() else { panic!("it has no verdict") };
    let best = verdict.scores.iter().max();
    let sharing = verdict.scores.iter().filter(|&score| Some(score) == best).count();
    for (score, outcome) in verdict.scores.iter().zip(&verdict.outcomes) {
        let top = if sharing == 1 { Outcome::Win } else { Outcome::Draw };
        assert_eq!(*outcome, if Some(score) == best { top } else { Outcome::Loss });
    }
    let Verdict { places, scores, .. } = verdict;
    let stayed = Seats::all(table.seats()) - table.left();
    for (seat, other) in stayed.iter().flat_map(|seat| (0..places.len()).map(move |it| (seat, it)))
    {
        let is_ahead = !stayed.contains(other) || scores[seat] > scores[other];
        assert!(!is_ahead || places[seat] < places[other], "{verdict:?}");
    }
    let deals = table.deals(None).unwrap();
    assert_eq!(deals.len() as u32, verdict.deals.unwrap_or(0));
    for deal in deals {
        let shown = serde_json::to_value(deal.summary).unwrap();
        assert_eq!(shown["kind"], table.kind().id(), "a finished deal names its kind");
    }
    let moves = table.moves(None).unwrap();
    assert!(moves.iter().map(|one| one.ply).eq(1..=table.ply()));
}
