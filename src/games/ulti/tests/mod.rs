mod examples;
mod play;

use super::*;
use crate::games::testing::*;

const BOTH: [RuleSet; 2] = [RuleSet::Simple, RuleSet::Standard];

fn cards(text: &str) -> Cards {
    text.split_whitespace().map(|card| card.parse::<Card>().unwrap()).collect()
}

fn try_contract(rules: RuleSet, name: &str) -> Option<Contract> {
    match Move::parse(&format!("bid {name}"), rules) {
        Ok(Move::Bid(contract)) => Some(contract),
        _ => None,
    }
}

fn contract(rules: RuleSet, name: &str) -> Contract {
    try_contract(rules, name).unwrap()
}

/// Seat 0 opens with the hearts and the top of the bells; seat 1 has the rest of those and most
/// leaves; seat 2 has the lowest leaves and the acorns.
fn dealt(rules: RuleSet) -> Ulti {
    dealt_with(rules, &deck::write(Cards::ALL.iter()))
}

fn dealt_with(rules: RuleSet, deck: &str) -> Ulti {
    let mut game: Ulti = start(&UltiSetup { rules, deals: 3 });
    game.deal(deck).unwrap();
    game
}

/// The table was not made from this code, so the two check each other.
#[test]
fn the_contracts_are_those_of_the_documented_table() {
    let rules_page = include_str!("../../../../docs/games/ulti.md");
    let table = rules_page.split("| Standard rank |").nth(1).unwrap().lines().skip(2);
    let rows: Vec<Vec<&str>> = table
        .take_while(|line| line.starts_with('|'))
        .map(|line| line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    for (rules, column, count, ranks) in [(BOTH[0], 2, 52, 38), (BOTH[1], 4, 54, 22)] {
        let describe = |contract: &Contract| {
            let implied = contract.implies_game().then(|| contract.worth(Component::Game));
            let implied = implied.map(|value| format!("+{value}")).unwrap_or_default();
            format!("{contract}: {}{implied}, rank {}", contract.value(), contract.rank())
        };
        let mut ours: Vec<String> = Contract::all(rules).iter().map(describe).collect();
        let valid = rows.iter().filter(|row| row[column] != "-");
        let mut listed: Vec<String> = valid
            .map(|row| format!("{}: {}, rank {}", row[1], row[column], row[column + 1]))
            .collect();
        ours.sort();
        listed.sort();
        assert_eq!(ours, listed);
        assert_eq!((ours.len(), Contract::all(rules).last().unwrap().rank()), (count, ranks));
    }
}

#[test]
fn bids_are_read_in_hungarian_and_in_any_order() {
    for (typed, meant) in [
        ("Piros Ulti", "red ulti"),
        ("rebetli", "red betli"),
        ("passz", "game"),
        ("terített betli", "open betli"),
        ("ulti negyven-száz piros", "red 40-100 ulti"),
        ("húsz száz négyász", "20-100 aces"),
        ("színtelen durchmars", "nt-durchmars"),
        ("red durchmars", "red nt-durchmars"),
    ] {
        assert_eq!(contract(RuleSet::Simple, typed).to_string(), meant);
    }
    assert_eq!(contract(RuleSet::Standard, "red durchmars").to_string(), "red durchmars");
    let bidding = play(dealt(RuleSet::Standard), "discard 7h 8h,");
    assert_illegal(&bidding, "bid betli ulti", "bid alone");
    assert_illegal(&bidding, "bid open ulti", "can be open");
    assert_illegal(&bidding, "bid red open betli", "both red and open");
    assert_malformed(
        &bidding,
        &["", "bid", "bid red", "bid ulti ulti", "bid poker", "play Qh", "discard Ah"],
    );
}

#[test]
fn a_line_names_its_component_as_the_contract_does() {
    for &component in <Component as strum::VariantArray>::VARIANTS {
        let item = payments::SettlementItem::from(component);
        assert_eq!(serde_json::json!(item), serde_json::json!(component));
    }
}
