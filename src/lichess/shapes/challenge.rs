//! Challenges.

use serde_json::{Value, json};

use super::{color, if_true, object, terms, user};
use crate::lichess::variant::{self, Variant};
use crate::model::{Challenge, ChallengeStatus, Participant, Resumes, User, UserId, UserStatus};

/// `users` are those who have a seat, as far as they still have an account.
pub fn challenge(challenge: &Challenge, users: &[User], viewer: UserId, site: &str) -> Value {
    let Challenge { id, creator_id, terms, .. } = challenge;
    let seat = challenge.seat_of(*creator_id).unwrap_or_default();
    let [challenger, other] = [true, false].map(|is_creator| {
        let one = challenge.participants().find(|it| (it.user.id == *creator_id) == is_creator);
        one.map(|one| participant(one, users))
    });
    let direction = if viewer == *creator_id { "out" } else { "in" };
    let own = json!({
        "id": id,
        "url": format!("{site}/#/challenges/{id}"),
        "status": status(challenge),
        "challenger": challenger,
        "timeControl": terms::time_control(terms),
        "color": color(seat),
        "finalColor": color(seat),
        "perf": {"icon": "", "name": terms::perf(terms).1},
        "direction": challenge.seat_of(viewer).and(Some(direction)),
    });
    let mut all = object([own, terms::common(terms), start(challenge), reason(challenge)]);
    // The one field that is there when it is null.
    all["destUser"] = json!(other);
    all
}

pub fn status(challenge: &Challenge) -> &'static str {
    match challenge.status {
        ChallengeStatus::Open => "created",
        ChallengeStatus::Accepted => "accepted",
        ChallengeStatus::Declined => "declined",
        ChallengeStatus::Withdrawn | ChallengeStatus::Expired => "canceled",
    }
}

fn participant(one: &Participant, users: &[User]) -> Value {
    let found = users.iter().find(|user| user.account.id == one.user.id);
    let rating = found.map(|found| user::rating(user::rating_of(found)));
    let is_online = found.is_some_and(|found| found.status != UserStatus::Offline);
    object([user::light(&one.user), json!(rating), json!({"online": if_true(is_online)})])
}

/// One that resumes a saved game is shown as from that position, so that a bot can turn it down.
fn start(Challenge { terms, resumes, .. }: &Challenge) -> Value {
    let Resumes::From(state) = resumes else {
        return json!({"initialFen": variant::first_fen(&terms.setup)});
    };
    let is_standard = Variant::of(&terms.setup) == Variant::Standard;
    let variant = is_standard.then(|| terms::variant(Variant::FromPosition));
    json!({"initialFen": variant::fen(state), "variant": variant})
}

/// No reason is kept, but clients expect one.
fn reason(challenge: &Challenge) -> Value {
    let reason = json!({"declineReason": "No reason is known.", "declineReasonKey": "generic"});
    json!((challenge.status == ChallengeStatus::Declined).then_some(reason))
}
