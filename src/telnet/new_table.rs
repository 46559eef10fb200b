//! The words after `new`.

use crate::games::{Kind, Setup};
use crate::model::Proposal;
use crate::rules::Level;

/// What `new` opens unless it is given a kind.
const USUAL_KIND: &str = "tictactoe";

/// Each kind's default setup by the kind's name, and then its named ones.
fn choices() -> impl Iterator<Item = (&'static str, Setup)> {
    let of =
        |kind: Kind| [(kind.id(), kind.default_setup())].into_iter().chain(kind.named_setups());
    Kind::offered().into_iter().flat_map(of)
}

pub fn kinds() -> String {
    let names: Vec<&str> = choices().map(|(name, _)| name).collect();
    format!("KIND is one of {}.", names.join(", "))
}

/// The challenge that the words ask for, or else what to type.
pub fn read(words: &str) -> Result<(Setup, Proposal), String> {
    let (mut chosen, mut seats, mut bot) =
        (USUAL_KIND.parse::<Kind>()?.default_setup(), None, None);
    for word in words.split_whitespace() {
        let typed = word.to_lowercase();
        let plain = typed.replace(['-', '\''], "");
        let called = |wanted: &str| choices().find(|(name, _)| *name == wanted);
        if let Some((_, named)) = called(&typed).or_else(|| called(&plain)) {
            chosen = named;
        } else if let Ok(level) = word.parse::<Level>() {
            bot = Some(level.to_string());
        } else if let Ok(number) = word.parse::<usize>() {
            seats = Some(number);
        } else {
            return Err(format!(
                "Type new [KIND] [SEATS] [bot:N], with N from 1 to 3. {}",
                kinds()
            ));
        }
    }
    let (kind, seats) = (chosen.kind(), seats.filter(|&seats| seats != chosen.seats()));
    let setup = seats.map_or(Some(chosen), |seats| kind.setup_for(seats));
    let setup = setup.ok_or_else(|| match kind.seats().into_inner() {
        (fewest, most) if fewest == most => format!("{} has {most} seats.", kind.name()),
        (fewest, most) => format!("{} has {fewest} to {most} seats.", kind.name()),
    })?;
    let proposal = Proposal {
        seat: Some(0),
        opponents: Some(vec![bot; setup.seats() - 1]),
        // One who hangs up must not call off a game that the others can finish.
        abortable: !setup.outlasts_a_leaver(),
        while_online: true,
        ..Proposal::default()
    };
    Ok((setup, proposal))
}
