//! Judging what a player asks for.

use serde::Serialize;
use utoipa::ToSchema;

use super::entry::{Deal, End, Event};
use super::replay::Describe;
use super::retry::Freshness;
use super::{BadLog, OfferKind, Randomness, Snapshot, Start, Table};
use crate::rules::{BadMove, Seat};
use crate::rules::{Millis, Version};

/// Far beyond any real game. It bounds the cost of a replay against players who only make offers.
const MAX_ENTRIES_FOR_OFFERS: usize = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Command {
    pub act: Act,
    /// The version that the player saw.
    pub version: Option<Version>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    Move { text: String, offer_draw: bool },
    Offer(OfferKind),
    Accept(OfferKind),
    Cancel(OfferKind),
    Resign,
    Abort,
}

/// Something that a player may do besides moving.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Resign,
    Abort,
    OfferDraw,
    ClaimDraw,
    AcceptDraw,
    DeclineDraw,
    WithdrawDraw,
    OfferTakeback,
    AcceptTakeback,
    DeclineTakeback,
    WithdrawTakeback,
    Rematch,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the game has changed and is now at version {0}; read it again")]
    StaleVersion(Version),
    /// The version lies in a deal that was not replayed. Ask [`Table::is_retry`] of that deal.
    #[error("the version is from an earlier deal; read the game again")]
    EarlierDeal,
    #[error("it is not your turn; seat {0} is to move")]
    NotYourTurn(Seat),
    #[error(transparent)]
    Move(#[from] BadMove),
    #[error("{0}; you can resign instead")]
    NotAbortable(&'static str),
    #[error("{0}")]
    OfferNotAllowed(&'static str),
    #[error("there is no {0} offer for you to answer")]
    NoSuchOffer(OfferKind),
    #[error(transparent)]
    Log(#[from] BadLog),
}

impl Table {
    /// Starts a game or plays on from a snapshot, with the first deal if it has cards.
    pub fn open(
        start: Start,
        resumes: Option<&Snapshot>,
        now: Millis,
        randomness: &mut Randomness,
    ) -> Result<Self, BadLog> {
        let mut table = match resumes {
            Some(snapshot) => snapshot.restore(start, now)?,
            None => Self::replay_from(start, now, std::iter::empty(), Describe::Last)?,
        };
        table.deal_if_due(now, randomness)?;
        Ok(table)
    }

    /// Appends what a command leads to. A refused command may still append a timeout, and an
    /// accepted retry appends nothing.
    pub fn decide(
        &mut self,
        seat: Seat,
        command: &Command,
        now: Millis,
        randomness: &mut Randomness,
    ) -> Result<(), Refusal> {
        let now = now.max(self.updated_at());
        self.enforce_deadline(now)?;
        match self.freshness(seat, command)? {
            Freshness::Retry => return Ok(()),
            Freshness::Unknown => return Err(Refusal::EarlierDeal),
            Freshness::Stale => return Err(self.stale()),
            Freshness::Fresh => {}
        }
        let event = self.judge(seat, &command.act)?;
        // The move lets the opponent's offer lapse, but an offer made with it has crossed that one.
        let crossing = self.judge(seat, &Act::Accept(OfferKind::Draw));
        self.append(event, now)?;
        self.deal_if_due(now, randomness)?;
        if let Act::Move { offer_draw: true, .. } = command.act
            && let Ok(offer) = self.judge(seat, &Act::Offer(OfferKind::Draw))
        {
            self.append(crossing.unwrap_or(offer), now)?;
        }
        Ok(())
    }

    /// The refusal of a command whose version is out of date.
    pub fn stale(&self) -> Refusal {
        if self.ending.is_some() {
            Refusal::GameOver
        } else {
            Refusal::StaleVersion(self.version())
        }
    }

    /// Ends the game if the player on turn is out of time.
    pub fn enforce_deadline(&mut self, now: Millis) -> Result<(), BadLog> {
        let Some(seat) = self.turn().filter(|&seat| now >= self.clocks.deadline(seat)) else {
            return Ok(());
        };
        let end = if self.may_abort_unmoved(seat).is_ok() { End::NoShow } else { End::Timeout };
        self.append(Event::End(seat, end), now.max(self.updated_at()))
    }

    /// What `seat` may do at the table now. It asks the same judge as a command does.
    pub fn actions(&self, seat: Seat) -> Vec<Action> {
        use OfferKind::{Draw, Takeback};
        let own = |kind| self.offers.of_kind(kind).is_some_and(|offer| offer.by == seat);
        let candidates = [
            (Action::Resign, Act::Resign, true),
            (Action::Abort, Act::Abort, true),
            (Action::OfferDraw, Act::Offer(Draw), true),
            (Action::ClaimDraw, Act::Offer(Draw), self.position.draw_claim().is_some()),
            (Action::AcceptDraw, Act::Accept(Draw), true),
            (Action::DeclineDraw, Act::Cancel(Draw), !own(Draw)),
            (Action::WithdrawDraw, Act::Cancel(Draw), own(Draw)),
            (Action::OfferTakeback, Act::Offer(Takeback), true),
            (Action::AcceptTakeback, Act::Accept(Takeback), true),
            (Action::DeclineTakeback, Act::Cancel(Takeback), !own(Takeback)),
            (Action::WithdrawTakeback, Act::Cancel(Takeback), own(Takeback)),
        ];
        let allowed = candidates
            .into_iter()
            .filter(|(_, act, applies)| *applies && self.judge(seat, act).is_ok());
        allowed.map(|(action, ..)| action).collect()
    }

    fn judge(&self, seat: Seat, act: &Act) -> Result<Event, Refusal> {
        let turn = self.turn().ok_or(Refusal::GameOver)?;
        match *act {
            Act::Move { .. } if seat != turn => Err(Refusal::NotYourTurn(turn)),
            Act::Move { ref text, offer_draw } => {
                let text = self.position.judge(text)?;
                if offer_draw {
                    self.has_offers().map_err(Refusal::OfferNotAllowed)?;
                }
                Ok(Event::Move(seat, text.into()))
            }
            Act::Offer(kind) => self.judge_offer(seat, kind).map_err(Refusal::OfferNotAllowed),
            Act::Accept(kind) => {
                let offer = self.offers.of_kind(kind).filter(|offer| offer.by != seat);
                let offer = offer.ok_or(Refusal::NoSuchOffer(kind))?;
                Ok(match offer.to_ply {
                    Some(to_ply) => Event::Takeback(offer.by, to_ply),
                    None => Event::End(seat, End::Agree),
                })
            }
            Act::Cancel(kind) => {
                self.offers.of_kind(kind).ok_or(Refusal::NoSuchOffer(kind))?;
                Ok(Event::Cancel(seat, kind))
            }
            Act::Resign => Ok(Event::End(seat, End::Resign)),
            Act::Abort => {
                if !self.terms().abortable {
                    self.may_abort_unmoved(seat).map_err(Refusal::NotAbortable)?;
                }
                Ok(Event::End(seat, End::Abort))
            }
        }
    }

    fn judge_offer(&self, seat: Seat, kind: OfferKind) -> Result<Event, &'static str> {
        self.has_offers()?;
        let offered_by = self.offers.of_kind(kind).map(|offer| offer.by);
        match kind {
            OfferKind::Draw if self.position.draw_claim().is_some() => {
                Ok(Event::End(seat, End::Claim))
            }
            _ if offered_by == Some(seat) => Err("your offer already stands"),
            OfferKind::Draw if offered_by.is_some() => Ok(Event::End(seat, End::Agree)),
            _ if offered_by.is_some() => Err("answer your opponent's takeback request first"),
            OfferKind::Takeback if self.terms().takebacks == 0 => {
                Err("this game is played without takebacks")
            }
            OfferKind::Takeback if self.takebacks_left(seat) == 0 => {
                Err("you have used all your takebacks")
            }
            OfferKind::Takeback if !self.moved[seat] => Err("you have no move to take back"),
            _ if self.offers.is_spent(seat, kind) => {
                Err("a declined or withdrawn offer can't be repeated until a move has been made")
            }
            _ if self.entries.len() >= MAX_ENTRIES_FOR_OFFERS => {
                Err("this game has had too many offers")
            }
            _ => Ok(Event::Offer(seat, kind)),
        }
    }

    fn has_offers(&self) -> Result<(), &'static str> {
        let board_game_for_two = self.deal.is_none() && self.moved.len() == 2;
        board_game_for_two.then_some(()).ok_or("only two-player board games have offers")
    }

    fn may_abort_unmoved(&self, seat: Seat) -> Result<(), &'static str> {
        if self.terms().rated && self.deal.is_some() {
            Err("a rated card game can't be aborted once the cards are dealt")
        } else if self.moved[seat] {
            Err("you have already moved")
        } else {
            Ok(())
        }
    }

    /// A deal can be over without a move, when the blinds put the players all-in.
    fn deal_if_due(&mut self, now: Millis, randomness: &mut Randomness) -> Result<(), BadLog> {
        let inherited = self.start.carry().map_or(0, |carry| carry.finished_deals);
        while let Some(dealing) = self.position.dealing()
            && let Some(number) = dealing.next_deal()
        {
            let deal = Deal {
                number,
                ply: self.ply,
                cards: randomness.cards(dealing, number.saturating_sub(inherited)),
                totals: self.position.totals(),
                banks_ms: self.clocks.banks.clone(),
                moved: self.moved.clone(),
            };
            self.append(Event::Deal(deal.into()), now)?;
        }
        Ok(())
    }
}
