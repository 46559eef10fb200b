//! One deal, from the first discard to the last trick.

use serde::Serialize;
use utoipa::ToSchema;

use super::tricks::next;
use super::{Card, Cards, Component, Contract, Kontra, Move, RuleSet, Suit, Tricks};
use crate::rules::Seat;

/// What the player on turn has to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = UltiPhase)]
pub enum Phase {
    Auction,
    Discard,
    Bid,
    Trump,
    Play,
    Rekontra,
}

impl Phase {
    pub fn task(self) -> &'static str {
        match self {
            Self::Auction => "pass, or take the talon",
            Self::Discard => "discard two cards",
            Self::Bid => "bid a contract",
            Self::Trump => "name the trump suit",
            Self::Play => "play a card",
            Self::Rekontra => "answer a kontra with rekontra, or pass",
        }
    }
}

pub fn opener(deal: u32) -> Seat {
    (deal as usize + 2) % 3
}

#[derive(Debug, Clone)]
pub struct Deal {
    pub rules: RuleSet,
    pub number: u32,
    pub phase: Phase,
    pub turn: Seat,
    pub hands: [Cards; 3],
    /// With the seat that laid it.
    pub talon: Option<(Cards, Seat)>,
    /// The highest so far, with its bidder.
    pub bid: Option<(Contract, Seat)>,
    passes: u8,
    pub tricks: Option<Tricks>,
    pub kontras: Vec<Kontra>,
}

impl Deal {
    /// `cards` are the whole deck.
    pub fn new(rules: RuleSet, number: u32, cards: &[Card]) -> Self {
        let turn = opener(number);
        let mut hands =
            [&cards[..12], &cards[12..22], &cards[22..]].map(|hand| hand.iter().copied().collect());
        hands.rotate_right(turn);
        let (phase, kontras) = (Phase::Discard, Vec::new());
        Self {
            rules,
            number,
            phase,
            turn,
            hands,
            talon: None,
            bid: None,
            passes: 0,
            tricks: None,
            kontras,
        }
    }

    pub fn is_over(&self) -> bool {
        self.tricks.is_some_and(|tricks| tricks.is_over())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let hand = self.hands[self.turn].iter();
        let components = || self.bid.into_iter().flat_map(|(contract, _)| contract.components());
        let mut moves: Vec<Move> = match self.phase {
            Phase::Auction => vec![Move::Pass, Move::Take],
            Phase::Discard => {
                let pairs = |first| {
                    hand.clone()
                        .filter(move |&second| first < second)
                        .map(move |second| Move::Discard(first, second))
                };
                hand.clone().flat_map(pairs).collect()
            }
            Phase::Bid => Contract::all(self.rules).iter().copied().map(Move::Bid).collect(),
            Phase::Trump => Suit::ALL.map(Move::Trump).to_vec(),
            Phase::Play => hand.map(Move::Play).chain(components().map(Move::Kontra)).collect(),
            Phase::Rekontra => self
                .kontras
                .iter()
                .map(|kontra| self.answer_to(kontra))
                .chain([Move::Pass])
                .collect(),
        };
        moves.retain(|&candidate| self.check(candidate).is_ok());
        moves
    }

    fn has_trumps(&self) -> bool {
        self.bid.is_none_or(|(contract, _)| contract.has_trumps())
    }

    fn answer_to(&self, kontra: &Kontra) -> Move {
        if self.has_trumps() {
            Move::Rekontra(kontra.component)
        } else {
            Move::RekontraSeat(kontra.seat)
        }
    }

    fn unanswered(&self) -> impl Iterator<Item = &Kontra> {
        self.kontras.iter().filter(|kontra| kontra.multiplier == 2)
    }

    /// The rule that forbids a move, if one does.
    pub fn check(&self, chosen: Move) -> Result<(), String> {
        let highest = self.bid.map(|(contract, _)| contract);
        match (self.phase, chosen) {
            (Phase::Auction, Move::Take) if highest.is_some_and(Contract::is_highest) => {
                Err("nothing outranks this bid, so you can only pass".into())
            }
            (Phase::Auction, Move::Pass | Move::Take) | (Phase::Rekontra, Move::Pass) => Ok(()),
            (Phase::Discard, Move::Discard(first, second)) => {
                let missing =
                    [first, second].into_iter().find(|&c| !self.hands[self.turn].holds(c));
                match missing {
                    Some(card) => Err(format!("you don't hold {card}")),
                    None if first == second => Err("you must discard two different cards".into()),
                    None => Ok(()),
                }
            }
            (Phase::Bid, Move::Bid(contract)) => match highest {
                Some(highest) if !contract.outranks(highest) => {
                    Err(format!("you must outbid {highest}, and {contract} does not rank higher"))
                }
                _ => Ok(()),
            },
            (Phase::Trump, Move::Trump(Suit::Hearts)) => {
                Err("hearts are trumps only in a red contract; name b, l or a".into())
            }
            (Phase::Trump, Move::Trump(_)) => Ok(()),
            (Phase::Play, Move::Play(card)) => self.tricks.map_or(Ok(()), |now| now.check(card)),
            (_, Move::Kontra(_) | Move::Rekontra(_) | Move::RekontraSeat(_))
                if self.rules == RuleSet::Simple =>
            {
                Err("the simple rules have no kontra".into())
            }
            (Phase::Play, Move::Kontra(component)) => self.check_kontra(component),
            (Phase::Rekontra, Move::Rekontra(_) | Move::RekontraSeat(_)) => {
                let answers: Vec<Move> = self.unanswered().map(|one| self.answer_to(one)).collect();
                let listed = || answers.iter().map(Move::to_string).collect::<Vec<_>>().join(", ");
                let refusal = || format!("that answers no kontra; you may {} or pass", listed());
                answers.contains(&chosen).then_some(()).ok_or_else(refusal)
            }
            (phase, _) => Err(format!("you must {} now", phase.task())),
        }
    }

    fn check_kontra(&self, component: Component) -> Result<(), String> {
        let in_time = |tricks: &Tricks| tricks.completed() == 0 && tricks.declarer != self.turn;
        let tricks = self.tricks.filter(in_time);
        let tricks =
            tricks.ok_or("only a defender can call kontra, before playing to the first trick")?;
        let repeats = |kontra: &Kontra| {
            kontra.component == component && (self.has_trumps() || kontra.seat == self.turn)
        };
        if !tricks.contract.contains(component) {
            Err(format!("{} does not contain {component}", tricks.contract))
        } else if self.kontras.iter().any(repeats) {
            Err(format!("{component} has its kontra already"))
        } else {
            Ok(())
        }
    }

    pub fn apply(&mut self, chosen: Move) {
        let seat = self.turn;
        match chosen {
            Move::Pass if self.phase == Phase::Rekontra => self.resume_play(),
            Move::Pass => self.pass(),
            Move::Take => {
                let talon = self.talon.take().map_or(Cards::NONE, |(cards, _)| cards);
                (self.hands[seat], self.phase) = (self.hands[seat] | talon, Phase::Discard);
            }
            Move::Discard(first, second) => {
                let talon = Cards::from(first) | second;
                self.hands[seat] = self.hands[seat] - talon;
                (self.talon, self.phase) = (Some((talon, seat)), Phase::Bid);
            }
            Move::Bid(contract) => {
                (self.bid, self.passes) = (Some((contract, seat)), 0);
                (self.phase, self.turn) = (Phase::Auction, next(seat));
            }
            Move::Trump(suit) => self.start_play(Some(suit)),
            Move::Play(card) => self.play(card),
            Move::Kontra(component) => self.kontras.push(Kontra { component, seat, multiplier: 2 }),
            Move::Rekontra(_) | Move::RekontraSeat(_) => {
                if let Some(index) =
                    self.kontras.iter().position(|one| self.answer_to(one) == chosen)
                {
                    self.kontras[index].multiplier = 4;
                }
                if self.unanswered().next().is_none() {
                    self.resume_play();
                }
            }
        }
    }

    /// The third pass is the bidder's own, so the turn stays with the declarer.
    fn pass(&mut self) {
        self.passes += 1;
        match self.bid.filter(|_| self.passes == 3) {
            None => self.turn = next(self.turn),
            Some((contract, _)) if !contract.has_trumps() => self.start_play(None),
            Some((contract, _)) if contract.red => self.start_play(Some(Suit::Hearts)),
            Some(_) => self.phase = Phase::Trump,
        }
    }

    fn start_play(&mut self, trump: Option<Suit>) {
        let start = |(bid, (talon, _))| Tricks::new(bid, trump, self.hands, talon);
        self.tricks = self.bid.zip(self.talon).map(start);
        self.resume_play();
    }

    fn resume_play(&mut self) {
        self.phase = Phase::Play;
        self.turn = self.tricks.map_or(self.turn, |tricks| tricks.turn());
    }

    fn play(&mut self, card: Card) {
        let Some(tricks) = &mut self.tricks else { return };
        tricks.play(card);
        (self.hands, self.turn) = (tricks.hands, tricks.turn());
        let first_trick_done = tricks.completed() == 1 && tricks.trick.lead().is_none();
        if first_trick_done && !self.kontras.is_empty() && !tricks.is_over() {
            (self.phase, self.turn) = (Phase::Rekontra, tricks.declarer);
        }
    }
}
