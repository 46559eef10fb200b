//! The course of a deal, and what each seat knows of it.

use super::*;
use RuleSet::{Simple, Standard};

/// Seat 0 discards its two top bells, and declares.
fn declared(rules: RuleSet, bid: &str, rest: &str) -> Ulti {
    play(dealt(rules), &format!("discard Tb Ab, bid {bid}, pass, pass, pass, {rest}"))
}

#[test]
fn only_the_player_who_laid_the_talon_knows_it() {
    let talons =
        |game: &Ulti| [Some(0), Some(1), Some(2), None].map(|v| game.view(v).talon.is_some());
    let opened = play(dealt(Simple), "discard 7h Ab, bid game");
    assert_eq!(talons(&opened), [true, false, false, false]);
    let taken = play(opened, "take");
    assert_eq!((talons(&taken), taken.view(None).hand_sizes), ([false; 4], [10, 12, 10]));
    assert_eq!(legal(&taken).len(), 66);
    assert_eq!(talons(&play(taken, "discard Ab 7h,")), [false, true, false, false]);
}

#[test]
fn nobody_takes_over_the_highest_bid() {
    let game = play(dealt(Simple), "discard 7h 8h, bid red open 20-100 ulti durchmars");
    assert_eq!(legal(&game), ["pass"]);
    assert_illegal(&game, "take", "nothing outranks");
    assert_illegal(&game, "bid ulti", "pass, or take");
}

#[test]
fn the_declarer_names_trumps_unless_the_contract_does() {
    assert_eq!(legal(&declared(Simple, "game", "")), ["trump b", "trump l", "trump a"]);
    assert_illegal(&declared(Simple, "game", ""), "trump h", "only in a red contract");
    assert_eq!(declared(Simple, "red game", "").view(None).trump, Some(Suit::Hearts));
    let betli = declared(Simple, "red betli", "").view(Some(0));
    assert_eq!((betli.trump, betli.phase), (None, Phase::Play));
    assert_eq!(deck::write(betli.hands[0].as_ref().unwrap()), "Ah Kh Oh Uh Th 9h 8h 7h Kb Ob");
}

#[test]
fn a_refused_card_is_told_its_rule() {
    let led = declared(Simple, "ulti", "trump a, play Ob");
    assert_illegal(&led, "play Al", "follow suit: bells");
    assert_illegal(&led, "play Ah", "don't hold Ah");
    assert_illegal(&led, "kontra ulti", "no kontra");
    assert_illegal(&play(led, "play 7b,"), "play 7l", "must play a trump");
    assert_illegal(&declared(Simple, "red ulti", ""), "play 7h", "keep the trump seven");
    let mut mixed: Vec<Card> = Cards::ALL.iter().collect();
    mixed.swap(8, 12);
    let moves = "discard 7h 8h, bid red game, pass, pass, pass, play Ob";
    assert_illegal(
        &play(dealt_with(Simple, &deck::write(mixed)), moves),
        "play 9b",
        "must beat Ob",
    );
}

#[test]
fn a_kontra_keeps_the_turn_and_with_trumps_is_not_repeated() {
    assert_illegal(&declared(Standard, "red ulti", ""), "kontra ulti", "only a defender");
    let called = declared(Standard, "red ulti", "play Ah, kontra ulti");
    assert_eq!(called.turn(), 1);
    assert_illegal(&called, "kontra aces", "does not contain");
    let partner = play(called, "play 7b,");
    assert_illegal(&partner, "kontra ulti", "already");
    let asked = play(partner, "kontra game, play 7l");
    assert_eq!(legal(&asked), ["rekontra ulti", "rekontra game", "pass"]);
    let answered = play(asked, "rekontra game, pass, play Th");
    let multipliers =
        answered.view(None).kontras.iter().map(|one| one.multiplier).collect::<Vec<_>>();
    assert_eq!(multipliers, [2, 4]);
    assert_illegal(&answered, "kontra game", "first trick");
}

#[test]
fn without_trumps_each_kontra_is_answered_by_seat_and_then_the_hands_lie_open() {
    let moves = "play Ah, kontra nt-durchmars, play 7b, kontra nt-durchmars, play 7l, rekontra 2";
    let asked = declared(Standard, "open nt-durchmars", moves);
    assert_eq!(legal(&asked), ["rekontra 1", "pass"]);
    assert_eq!(asked.view(None).hands, [None, None, None]);
    let open = play(asked, "rekontra 1,").view(None);
    assert_eq!((open.phase, open.talon), (Phase::Play, None));
    assert!(open.hands.iter().all(Option::is_some));
}

#[test]
fn a_lost_betli_ends_the_deal_and_the_next_seat_opens() {
    let mut game = declared(Standard, "open betli", "play Ah, kontra betli, play 7b, play 7l");
    assert_eq!((game.totals(), game.next_deal()), (vec![-60, 40, 20], Some(2)));
    assert_eq!(game.view(None).hands, [None, None, None]);
    game.deal(&deck::write(Cards::ALL.iter())).unwrap();
    let state = game.view(Some(2));
    assert_eq!((state.opener, game.turn(), state.hand_sizes), (1, 1, [10, 12, 10]));
    assert_eq!(state.hands[2].as_ref().unwrap()[0].to_string(), "Ub");
    assert_eq!(deck::write(state.last_deal.unwrap().talon), "Ab Tb");
}

#[test]
fn marriages_are_announced_only_in_a_standard_game_with_the_holders_first_card() {
    let known = |game: Ulti, viewer| -> Vec<_> {
        game.view(viewer).marriages.iter().map(|one| (one.seat, one.value)).collect()
    };
    assert_eq!(known(declared(Standard, "game", "trump b"), None), []);
    assert_eq!(
        known(declared(Standard, "game", "trump b, play Ah"), Some(2)),
        [(0, 40), (0, 20), (2, 20)]
    );
    assert_eq!(known(declared(Standard, "40-100", "trump b, play Ah"), None), []);
    assert_eq!(known(declared(Simple, "game", "trump b, play Ah"), None), []);
    assert_eq!(known(declared(Standard, "nt-durchmars", "play Ah"), Some(0)), []);
}
