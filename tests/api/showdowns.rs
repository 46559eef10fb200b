//! The five cards that count in hold'em, and whether a kicker decided, by the rules of poker.

use crate::harness::*;

/// The cards as they are dealt, each seat's category and five cards, the winner, and the kicker.
type Showdown = (&'static str, [&'static str; 2], Option<u8>, bool);

#[rustfmt::skip]
const SHOWDOWNS: [Showdown; 17] = [
    ("As Qh Ah Jd Kc 9d 7s 4h 2c", ["high_card As Kc Qh 9d 7s", "high_card Ah Kc Jd 9d 7s"], Some(0), true),
    ("As 3h Qh Jd Kc 9d 7s 4h 2c", ["high_card As Kc 9d 7s 4h", "high_card Kc Qh Jd 9d 7s"], Some(0), false),
    ("9s Qh 9h Ad Kc 9d 7s 4h 2c", ["pair 9s 9d Kc Qh 7s", "pair 9h 9d Ad Kc 7s"], Some(1), true),
    ("9s Ah Kh 3d Kc 9d 7s 4h 2c", ["pair 9s 9d Ah Kc 7s", "pair Kh Kc 9d 7s 4h"], Some(1), false),
    // The sixth card does not count.
    ("9s 3h 9h 2d Kc 9d As Qh 7c", ["pair 9s 9d As Kc Qh", "pair 9h 9d As Kc Qh"], None, false),
    // Of three pairs, the lowest gives at most the kicker.
    ("7h 7d Ah 3d Kc Kd 9s 9h 2c", ["two_pair Kd Kc 9s 9h 7d", "two_pair Kd Kc 9s 9h Ah"], Some(1), true),
    ("9s 2h 7h Ad Kc Kd 9h 7s 3c", ["two_pair Kd Kc 9s 9h 7s", "two_pair Kd Kc 7s 7h Ad"], Some(0), false),
    ("8s Ah 8h Qd 8c 8d Ks 4h 2c", ["three_of_a_kind 8s 8d 8c Ah Ks", "three_of_a_kind 8h 8d 8c Ks Qd"], Some(0), true),
    ("As Kh 6h Qd 2c 3d 4s 5h 9c", ["straight 5h 4s 3d 2c As", "straight 6h 5h 4s 3d 2c"], Some(1), false),
    ("As Ah 9s 2d Tc Jd Qs Kh Ac", ["straight Ac Kh Qs Jd Tc", "straight Ac Kh Qs Jd Tc"], None, false),
    ("Qh 2h Jh Kd Ah 9h 7h 4h 3c", ["flush Ah Qh 9h 7h 4h", "flush Ah Jh 9h 7h 4h"], Some(0), false),
    ("Ks Kh Qs Qh 4c 4d 4s 9h 2c", ["full_house 4s 4d 4c Ks Kh", "full_house 4s 4d 4c Qs Qh"], Some(0), false),
    ("Ks 2h Qs Qh 4c 4d 4s 4h 3c", ["four_of_a_kind 4s 4h 4d 4c Ks", "four_of_a_kind 4s 4h 4d 4c Qh"], Some(0), true),
    ("Ks 2h Qs Qh 4c 4d 4s 4h Ac", ["four_of_a_kind 4s 4h 4d 4c Ac", "four_of_a_kind 4s 4h 4d 4c Ac"], None, false),
    ("Ah 6d Kh Qh 2h 3h 4h 5h 9c", ["straight_flush 5h 4h 3h 2h Ah", "flush Kh Qh 5h 4h 3h"], Some(0), false),
    ("As Ks 9s 8s Qs Js Ts 2h 3c", ["royal_flush As Ks Qs Js Ts", "straight_flush Qs Js Ts 9s 8s"], Some(0), false),
    ("As Ah Ks Qh Ac 9d 7s 4h 2c", ["three_of_a_kind As Ah Ac 9d 7s", "high_card Ac Ks Qh 9d 7s"], Some(0), false),
];

#[test]
fn a_showdown_shows_the_five_cards_that_count_and_a_fold_shows_none() {
    let server = Server::start();
    let decks = SHOWDOWNS.map(|(deck, ..)| deck);
    let game = server.game(json!({"setup": {"kind": "holdem"}, "decks": decks}));
    for (deck, hands, winner, kicker) in SHOWDOWNS {
        let shown = [0, 1].map(|seat| {
            let words: Vec<&str> = hands[seat].split(' ').collect();
            json!({"seat": seat, "category": words[0], "cards": words[1..]})
        });
        let state = &game.play("call check check check check check check check")["state"];
        let [found, won, decided] =
            ["shown", "winner", "kicker"].map(|name| &state["last_deal"][name]);
        assert_eq!(json!([found, won, decided]), json!([shown, winner, kicker]), "{deck}");
    }
    game.play("call check check check check check pot fold");
    for viewer in [&game.seats[0], &game.seats[1], &server.nobody] {
        let deal = &viewer.get(&game.path).ok()["state"]["last_deal"];
        has(deal, json!({"shown": [], "kicker": false}));
    }
}
