//! Judging what a player asks for.

use serde::Serialize;
use utoipa::ToSchema;

use super::entry::{Deal, Departure, End, Event};
use super::replay::Describe;
use super::retry::Freshness;
use super::{BadLog, Conditions, OfferKind, Purpose, Randomness, Snapshot, Start, Table, Terms};
use crate::rules::{BadMove, Draws, GameFault, Millis, Seat, Seats, Version};

/// Far beyond any real game. It bounds the cost of a replay against players who only make offers.
const MAX_ENTRIES_FOR_OFFERS: usize = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Command {
    pub act: Act,
    /// The version that the player saw.
    pub version: Option<Version>,
    /// Whether the player knows no versions, and sends a move again when it gets no answer.
    pub may_be_resent: bool,
}

impl Command {
    pub fn new(act: Act, version: Option<Version>) -> Self {
        Self { act, version, may_be_resent: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    Move {
        text: String,
        offer_draw: bool,
    },
    Offer(OfferKind),
    Accept(OfferKind),
    Cancel(OfferKind),
    Resign,
    Abort,
    /// For a bot whose scripted move has been refused.
    AbortScript,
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
    #[error("you have left this game")]
    Left,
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
        conditions: Conditions,
        resumes: Option<&Snapshot>,
        now: Millis,
        randomness: &mut Randomness,
    ) -> Result<Self, Refusal> {
        let mut table = if let Some(snapshot) = resumes {
            snapshot.restore(conditions, now)?
        } else {
            let Conditions { terms, abandon_s, bots } = conditions;
            // The log keeps the drawn setup itself, so it needs none of these draws.
            let (setup, _) = randomness.draw(Purpose::Setup, |chance| terms.setup.drawn(chance));
            let (revision, terms) = (setup.kind().revision(), Terms { setup, ..terms });
            let (started, draws) =
                randomness.draw(Purpose::Start, |chance| terms.setup.start(revision, chance));
            // The setup has been checked, so it was these draws that the rules failed on.
            started.map_err(|cause| {
                BadMove::Fault(GameFault(format!("{:?}: {cause}", terms.setup)))
            })?;
            let start = Start { revision, terms, abandon_s, bots, draws, inherited: None };
            Self::replay_from(start, now, std::iter::empty(), Describe::Last)?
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
        let (arrived, now) = (now, now.max(self.updated_at()));
        self.enforce_deadlines(now, randomness)?;
        if command.may_be_resent && self.is_resent(seat, &command.act, arrived)? {
            return Ok(());
        }
        match self.freshness(seat, command)? {
            Freshness::Retry => return Ok(()),
            Freshness::Unknown => return Err(Refusal::EarlierDeal),
            Freshness::Stale => return Err(self.stale(seat)),
            Freshness::Fresh => {}
        }
        let event = match self.judge(seat, &command.act)? {
            Event::Move(_, text, _) => {
                let draws = self.rehearse(seat, &text, randomness)?;
                Event::Move(seat, text, draws)
            }
            Event::End(own, End::Resign) => self.departure(own, Departure::Resign, randomness),
            event => event,
        };
        // The move lets the opponent's offer lapse, but an offer made with it has crossed that one.
        let crossing = self.judge(seat, &Act::Accept(OfferKind::Draw));
        self.advance(event, now, randomness)?;
        if let Act::Move { offer_draw: true, .. } = command.act
            && let Ok(offer) = self.judge(seat, &Act::Offer(OfferKind::Draw))
        {
            self.append(crossing.unwrap_or(offer), now)?;
        }
        Ok(())
    }

    /// The refusal of a command whose version is out of date.
    pub fn stale(&self, seat: Seat) -> Refusal {
        self.check_playing(seat).err().unwrap_or(Refusal::StaleVersion(self.version()))
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        if self.ending.is_some() {
            Err(Refusal::GameOver)
        } else if !self.course.playing.contains(seat) {
            Err(Refusal::Left)
        } else {
            Ok(())
        }
    }

    /// Plays a move on a copy of the position, to learn what chance gives it. The real position
    /// then takes it from the log, as every replay will.
    fn rehearse(
        &self,
        seat: Seat,
        text: &str,
        randomness: &mut Randomness,
    ) -> Result<Draws, Refusal> {
        let mut copy = self.position().copy();
        let (played, draws) =
            randomness.draw(Purpose::Step(self.ply), |chance| copy.play(seat, text, chance));
        match played {
            Ok(()) if !text.is_empty() && !text.contains(char::is_control) => Ok(draws),
            Err(fault @ BadMove::Fault(_)) => Err(fault.into()),
            _ => Err(BadLog("the rules have written a move that can't be read back".into()).into()),
        }
    }

    /// Appends an event, and the deal that it calls for.
    pub(super) fn advance(
        &mut self,
        event: Event,
        now: Millis,
        randomness: &mut Randomness,
    ) -> Result<(), BadLog> {
        self.append(event, now)?;
        self.deal_if_due(now, randomness)
    }

    /// What `seat` may do at the table now. It asks the same judge as a command does.
    pub fn actions(&self, seat: Seat) -> Vec<Action> {
        use OfferKind::{Draw, Takeback};
        let own = |kind| self.offers.of_kind(kind).is_some_and(|offer| offer.by == seat);
        let candidates = [
            (Action::Resign, Act::Resign, true),
            (Action::Abort, Act::Abort, true),
            (Action::OfferDraw, Act::Offer(Draw), true),
            (Action::ClaimDraw, Act::Offer(Draw), self.position().draw_claim().is_some()),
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

    pub(super) fn judge(&self, seat: Seat, act: &Act) -> Result<Event, Refusal> {
        self.check_playing(seat)?;
        let (own, to_move) = (Seats::one(seat), self.to_move());
        match *act {
            Act::Move { .. } if !to_move.contains(seat) => {
                Err(Refusal::NotYourTurn(to_move.lowest().unwrap_or(0)))
            }
            Act::Move { ref text, offer_draw } => {
                let text = self.position().judge(seat, text)?;
                if offer_draw {
                    self.has_offers().map_err(Refusal::OfferNotAllowed)?;
                    self.may_agree_a_draw(own).map_err(Refusal::OfferNotAllowed)?;
                }
                Ok(Event::Move(seat, text.into(), Draws::default()))
            }
            Act::Offer(kind) => self.judge_offer(seat, kind).map_err(Refusal::OfferNotAllowed),
            Act::Accept(kind) => {
                let offer = self.offers.of_kind(kind).filter(|offer| offer.by != seat);
                let offer = offer.ok_or(Refusal::NoSuchOffer(kind))?;
                Ok(match offer.to_ply {
                    Some(to_ply) => Event::Takeback(offer.by, to_ply),
                    None => {
                        self.may_agree_a_draw(Seats::NONE).map_err(Refusal::OfferNotAllowed)?;
                        Event::End(own, End::Agree)
                    }
                })
            }
            Act::Cancel(kind) => {
                self.offers.of_kind(kind).ok_or(Refusal::NoSuchOffer(kind))?;
                Ok(Event::Cancel(seat, kind))
            }
            Act::Resign => Ok(Event::End(own, End::Resign)),
            Act::Abort if self.terms().no_show_s.is_some() => {
                Err(Refusal::NotAbortable("a tournament game can't be aborted"))
            }
            Act::Abort => {
                // A bot would otherwise sit out the whole clock of an opponent who never came.
                let is_early = self.terms().free_first_move_s > 0 && !self.unmoved().is_empty();
                if !self.terms().abortable && !is_early {
                    self.may_abort_unmoved(own).map_err(Refusal::NotAbortable)?;
                }
                Ok(Event::End(own, End::Abort))
            }
            Act::AbortScript => Ok(Event::End(own, End::BadScript)),
        }
    }

    fn judge_offer(&self, seat: Seat, kind: OfferKind) -> Result<Event, &'static str> {
        self.has_offers()?;
        let own = Seats::one(seat);
        let offered_by = self.offers.of_kind(kind).map(|offer| offer.by);
        if kind == OfferKind::Draw {
            if self.position().draw_claim().is_some() {
                return Ok(Event::End(own, End::Claim));
            }
            self.may_agree_a_draw(Seats::NONE)?;
        }
        match kind {
            _ if offered_by == Some(seat) => Err("your offer already stands"),
            OfferKind::Draw if offered_by.is_some() => Ok(Event::End(own, End::Agree)),
            _ if offered_by.is_some() => Err("answer your opponent's takeback request first"),
            OfferKind::Takeback if self.terms().takebacks == 0 => {
                Err("this game is played without takebacks")
            }
            OfferKind::Takeback if !self.position().is_open() => {
                Err("a game that has used chance or hidden anything has no takebacks")
            }
            OfferKind::Takeback if self.takebacks_left(seat) == 0 => {
                Err("you have used all your takebacks")
            }
            OfferKind::Takeback if !self.moved[seat] => Err("you have no move to take back"),
            OfferKind::Takeback if !self.can_undo_move_of(seat) => {
                Err("nothing can be taken back past a throw of chance, or past moves made at once")
            }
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

    /// FIDE 5.2.3, for every board game. `moving` are the seats that move with the offer.
    fn may_agree_a_draw(&self, moving: Seats) -> Result<(), &'static str> {
        let all_have_moved =
            (0..self.seats()).all(|seat| self.moved[seat] || moving.contains(seat));
        let is_allowed = all_have_moved || !self.terms().rated;
        is_allowed.then_some(()).ok_or("a rated game can't be drawn before both players have moved")
    }

    /// Whoever has seen a die or another's sealed move could choose better the second time.
    fn can_undo_move_of(&self, seat: Seat) -> bool {
        let to_ply = self.ply_before_move_of(seat).unwrap_or(0);
        let mut undone = self.steps_of_play().rev().take_while(|step| step.ply > to_ply);
        undone.all(|step| step.played.is_plain)
    }

    /// A deal can be over without a move, when the blinds put the players all-in.
    fn deal_if_due(&mut self, now: Millis, randomness: &mut Randomness) -> Result<(), BadLog> {
        let inherited = self.start.carry().map_or(0, |carry| carry.finished_deals);
        while self.ending.is_none()
            && let Some(dealing) = self.course.position.dealing()
            && let Some(number) = dealing.next_deal()
        {
            let deal = Deal {
                cards: randomness.cards(dealing, number.saturating_sub(inherited)),
                before: self.course.carryover().unwrap_or_default(),
                ply: self.ply,
                banks_ms: self.remaining().to_vec(),
                moved: self.moved.clone(),
            };
            self.append(Event::Deal(deal.into()), now)?;
        }
        // Such a game would have no deadline, and never end.
        if self.ending.is_none() && self.to_move().is_empty() {
            return Err(BadLog("the rules have put nobody on turn".into()));
        }
        Ok(())
    }
}
