//! The words after `new`.

use crate::games::{Kind, Setup};
use crate::model::Proposal;
use crate::rules::Level;

/// What `new` opens unless it is given a kind.
const USUAL_KIND: &str = "tictactoe";

pub fn kinds() -> String {
    let names: Vec<String> = Kind::all().iter().map(Kind::to_string).collect();
    format!("KIND is one of {}.", names.join(", "))
}

/// The challenge that the words ask for, or else what to type.
pub fn read(words: &str) -> Result<(Setup, Proposal), String> {
    let (mut kind, mut seats, mut bot): (Kind, _, _) = (USUAL_KIND.parse()?, None, None);
    for word in words.split_whitespace() {
        if let Ok(named) = word.to_lowercase().replace(['-', '\''], "").parse() {
            kind = named;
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
    let setup = seats.map_or(Some(kind.default_setup()), |seats| kind.setup_for(seats));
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
