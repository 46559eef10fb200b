//! The fifteen worked examples of the rules.

use super::*;
use RuleSet::{Simple, Standard};

/// The legal cards of `hand` after `trick`, for the declarer.
fn legal_cards(contract: Contract, trump: Option<Suit>, trick: &str, hand: &str) -> Cards {
    let led: Vec<Card> = trick.split_whitespace().map(|card| card.parse().unwrap()).collect();
    let mut tricks = Tricks::new((contract, 0), trump, [cards(hand); 3], Cards::NONE);
    tricks.trick = Trick::led_by((3 - led.len()) % 3);
    led.into_iter().for_each(|card| tricks.trick.add(card));
    tricks.playable()
}

#[test]
fn example_1_the_ten_ranks_lower_without_trumps() {
    for rules in BOTH {
        let (game, betli) = (contract(rules, "game"), contract(rules, "betli"));
        assert_eq!(legal_cards(game, Some(Suit::Leaves), "Kb", "Tb Ob 7b Al"), cards("Tb"));
        assert_eq!(legal_cards(betli, None, "Kb", "Tb Ob 7b Al"), cards("Tb Ob 7b"));
        assert_eq!(legal_cards(betli, None, "Tb", "Ub 9b Ah"), cards("Ub"));
    }
}

#[test]
fn example_2_a_trick_that_has_been_trumped() {
    for rules in BOTH {
        let legal = |hand| legal_cards(contract(rules, "game"), Some(Suit::Leaves), "9b Ol", hand);
        assert_eq!(legal("Ab 7b Al"), cards("Ab 7b"));
        assert_eq!(legal("Kl 8l Ah"), cards("Kl"));
        assert_eq!(legal("Ul 8l Ah"), cards("Ul 8l"));
    }
}

#[test]
fn example_3_keeping_the_seven() {
    for rules in BOTH {
        let legal =
            |trick, hand| legal_cards(contract(rules, "ulti"), Some(Suit::Acorns), trick, hand);
        assert_eq!(legal("", "7a 9a Kb"), cards("9a Kb"));
        assert_eq!(legal("Ah", "7a 9a Kb"), cards("9a"));
        assert_eq!(legal("Ah", "7a 8b Kb"), cards("7a"));
    }
}

#[test]
fn example_4_what_outbids_what() {
    let bids =
        [("betli", "ulti"), ("aces", "40-100"), ("red 40-100", "40-100 ulti"), ("ulti", "aces")];
    let legal = |rules| {
        bids.map(|(new, old)| {
            let moves = format!("discard 7h 8h, bid {old}, take, discard 7h 8h");
            play(dealt(rules), &moves).read(&format!("bid {new}")).is_ok()
        })
    };
    assert_eq!(legal(Simple), [true, false, true, true]);
    assert_eq!(legal(Standard), [true, true, false, false]);
}

#[test]
fn example_5_an_auction() {
    for rules in BOTH {
        let moves = "discard 7h 8h, bid game, pass, pass, take, discard 7h 8h, bid ulti, \
            take, discard 7h 8h, bid betli, pass, pass";
        let game = play(dealt(rules), moves);
        assert_eq!((game.turn(), game.view(None).phase), (1, Phase::Auction));
        let state = play(game, "pass").view(None);
        assert_eq!((state.phase, state.contract.unwrap().declarer), (Phase::Play, 1));
    }
}

/// How a deal ended for seat 0, the declarer.
#[derive(Clone, Copy)]
struct Ended {
    bid: &'static str,
    trump: Option<Suit>,
    /// The declarer's aces and tens, and the number of its tricks.
    took: (&'static str, usize),
    /// The defenders' tricks.
    lost: usize,
    talon: &'static str,
    marriages: [&'static str; 3],
    /// Led by the declarer.
    last_trick: &'static str,
    kontras: &'static [(Component, Seat, i64)],
}

/// The defenders take the tenth trick.
const USUAL: Ended = Ended {
    bid: "game",
    trump: Some(Suit::Acorns),
    took: ("", 5),
    lost: 5,
    talon: "",
    marriages: [""; 3],
    last_trick: "8b Ub 9b",
    kontras: &[],
};
const WON_LAST: &str = "Ub 8b 9b";

impl Ended {
    fn tricks(self, rules: RuleSet) -> Tricks {
        let bid = (contract(rules, self.bid), 0);
        let mut tricks = Tricks::new(bid, self.trump, self.marriages.map(cards), cards(self.talon));
        let counters = Cards::ACES | Cards::TENS;
        let fill = |points: Cards, count: usize, blanks: Cards| {
            points.iter().chain(blanks.iter()).take(3 * count).collect::<Cards>()
        };
        let (own, blanks) = (cards(self.took.0), Cards::ALL - counters);
        let taken = fill(own, self.took.1, blanks);
        tricks.taken =
            [taken, fill(counters - own - tricks.talon, self.lost, blanks - taken), Cards::NONE];
        let mut last = Trick::led_by(0);
        self.last_trick.split(' ').for_each(|card| last.add(card.parse().unwrap()));
        tricks.last_trick = Some(last);
        assert!(tricks.is_over());
        tricks
    }

    /// Checks the declarer's card points, and gives the payments.
    #[track_caller]
    fn pays(self, rules: RuleSet, card_points: u32) -> [i64; 3] {
        assert_eq!(self.tricks(rules).card_points()[0], card_points);
        self.tricks(rules).payments(&self.kontras())
    }

    fn kontras(self) -> Vec<Kontra> {
        let kontra = |&(component, seat, multiplier)| Kontra { component, seat, multiplier };
        self.kontras.iter().map(kontra).collect()
    }

    /// Each line as its item, its value and multiplier, and who pays whom.
    fn lines(self, rules: RuleSet) -> String {
        let written = |SettlementLine { item, value, multiplier, payer, payee }| {
            let item = serde_json::json!(item);
            format!("{} {value}x{multiplier} {payer}>{payee}", item.as_str().unwrap())
        };
        let lines = self.tricks(rules).lines(&self.kontras());
        lines.into_iter().map(written).collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn example_6_the_talon_counts_for_the_defenders() {
    let plain = Ended { took: ("Ah Ab Al Aa", 5), talon: "Th", ..USUAL };
    let married = Ended { marriages: ["Kb Ob", "", ""], ..plain };
    for rules in BOTH {
        assert_eq!(
            (married.tricks(rules).totals(), married.pays(rules, 40)),
            ([60, 50], [2, -1, -1])
        );
        assert_eq!((plain.tricks(rules).totals(), plain.pays(rules, 40)), ([40, 50], [-2, 1, 1]));
    }
}

#[test]
fn example_7_marriages_need_a_trick() {
    let (took, marriages) = (("Ah Ab Al Aa Th Tb Tl", 10), ["", "Kh Oh Kb Ob", "Kl Ol Ka Oa"]);
    let deal = Ended { took, lost: 0, talon: "Ta", marriages, last_trick: WON_LAST, ..USUAL };
    for rules in BOTH {
        assert_eq!((deal.tricks(rules).totals(), deal.pays(rules, 80)), ([80, 10], [2, -1, -1]));
    }
}

#[test]
fn example_8_a_beaten_ulti() {
    let (took, trump) = (("Ah Ab Al Aa Th Tb", 5), Some(Suit::Hearts));
    let deal = Ended { bid: "red ulti", trump, took, last_trick: "7h 8h 9b", ..USUAL };
    assert_eq!((deal.pays(Simple, 60), deal.pays(Standard, 60)), ([-12, 6, 6], [-28, 14, 14]));
    assert_eq!(deal.lines(Simple), "ulti 8x1 0>1, ulti 8x1 0>2, game 2x1 1>0, game 2x1 2>0");
    assert_eq!(
        deal.lines(Standard),
        "ulti 8x1 0>1, ulti 8x1 0>2, failed_ulti 8x1 0>1, failed_ulti 8x1 0>2, \
        game 2x1 1>0, game 2x1 2>0"
    );
}

#[test]
fn example_9_kontra_and_rekontra() {
    let kontras = &[(Component::Ulti, 1, 2), (Component::Game, 2, 4)];
    let deal = Ended { bid: "ulti", took: ("Ah Ab Al Aa", 5), kontras, ..USUAL };
    assert_eq!(deal.pays(Standard, 40), [-32, 16, 16]);
    assert_eq!(
        deal.lines(Standard),
        "ulti 4x2 0>1, ulti 4x2 0>2, failed_ulti 4x1 0>1, failed_ulti 4x1 0>2, \
        game 1x4 0>1, game 1x4 0>2"
    );
}

#[test]
fn example_10_extra_marriages_do_not_help_forty_hundred() {
    let marriages = ["Ka Oa Kb Ob", "", ""];
    let short = Ended { bid: "40-100 aces", took: ("Ah Ab Al Aa Th", 5), marriages, ..USUAL };
    let made = Ended { last_trick: WON_LAST, ..short };
    for rules in BOTH {
        assert_eq!((short.pays(rules, 50), made.pays(rules, 60)), ([0, 0, 0], [16, -8, -8]));
    }
}

#[test]
fn example_11_components_are_settled_separately() {
    let deal = Ended {
        bid: "20-100 ulti durchmars",
        took: ("Ah Ab Al Aa Tl Ta", 10),
        lost: 0,
        talon: "Th Tb",
        marriages: ["Kb Ob", "", ""],
        last_trick: "7a 8b 9b",
        ..USUAL
    };
    assert_eq!(BOTH.map(|rules| deal.pays(rules, 70)), [[4, -2, -2]; 2]);
}

#[test]
fn example_12_without_trumps_a_kontra_binds_only_its_caller() {
    let kontras = &[(Component::Betli, 1, 4)];
    let deal = Ended { bid: "betli", trump: None, took: ("", 1), lost: 3, kontras, ..USUAL };
    assert_eq!(deal.pays(Standard, 0), [-25, 20, 5]);
    assert_eq!(deal.lines(Standard), "betli 5x4 0>1, betli 5x1 0>2");
}

#[test]
fn example_13_silent_hundred_and_silent_ulti() {
    let deal = Ended {
        bid: "red game",
        trump: Some(Suit::Hearts),
        took: ("Ah Ab Al Aa Th Tb", 5),
        marriages: ["Kh Oh", "", ""],
        last_trick: "7h 8b 9b",
        ..USUAL
    };
    assert_eq!((deal.pays(Simple, 70), deal.pays(Standard, 70)), ([4, -2, -2], [16, -8, -8]));
    assert_eq!(deal.lines(Simple), "game 2x1 1>0, game 2x1 2>0");
    let seven = "silent_ulti 4x1 1>0, silent_ulti 4x1 2>0";
    assert_eq!(deal.lines(Standard), format!("game 2x2 1>0, game 2x2 2>0, {seven}"));
    let doubled = Ended { kontras: &[(Component::Game, 2, 2)], ..deal };
    assert_eq!(doubled.lines(Standard), format!("game 2x4 1>0, game 2x4 2>0, {seven}"));
}

#[test]
fn example_14_a_seven_that_the_partner_beats() {
    let deal = Ended {
        bid: "40-100",
        trump: Some(Suit::Leaves),
        took: ("Ah Ab Al Aa Th Tb Tl", 5),
        last_trick: "8b 8l 7l",
        kontras: &[(Component::Forty, 1, 2)],
        ..USUAL
    };
    assert_eq!(deal.pays(Standard, 70), [-8, 4, 4]);
    assert_eq!(
        deal.lines(Standard),
        "40-100 4x2 0>1, 40-100 4x2 0>2, silent_ulti 4x1 1>0, silent_ulti 4x1 2>0"
    );
}

#[test]
fn example_15_open_betli() {
    let deal = Ended { bid: "open betli", trump: None, took: ("", 0), lost: 10, ..USUAL };
    assert_eq!((deal.pays(Simple, 0), deal.pays(Standard, 0)), ([20, -10, -10], [40, -20, -20]));
}
