//! FIDE's Tournament Report File (Handbook C.02, annex A), whose fields have fixed columns.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::scorecards::Scorecard;
use super::{Crosstable, Format, Pairing, Points, Standing};

const NAME_WIDTH: usize = 33;

/// Dates are a year, a month and a day.
#[derive(Debug, Clone, Copy)]
pub struct Heading<'a> {
    pub name: &'a str,
    pub started_on: Option<(i16, i8, i8)>,
    pub ended_on: Option<(i16, i8, i8)>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Entrant<'a> {
    pub name: &'a str,
    pub rating: Option<u32>,
}

impl Crosstable {
    /// For two seats only. `entrants` is by player.
    pub fn trf(&self, heading: &Heading, entrants: &[Entrant]) -> String {
        let cards = self.scorecards();
        let columns = cards.first().map_or(0, |card| card.columns.len());
        let mut standings = self.standings();
        standings.sort_by_key(|standing| standing.player);
        let mut lines = self.heading_lines(heading, entrants, columns);
        for (card, standing) in cards.iter().zip(&standings) {
            let entrant = entrants.get(card.player).copied().unwrap_or_default();
            lines.push(player_line(&entrant, standing, card));
        }
        lines.into_iter().map(|line| line + "\r\n").collect()
    }

    fn heading_lines(
        &self,
        heading: &Heading,
        entrants: &[Entrant],
        columns: usize,
    ) -> Vec<String> {
        let planned = self.plan.rounds(self.players()) as usize * self.plan.games_per_round();
        // Rounds that an early end left out would be read as rounds that everyone missed.
        let rounds = if heading.ended_on.is_some() { columns } else { columns.max(planned) };
        let rated = entrants.iter().filter(|entrant| entrant.rating.is_some()).count();
        let format = match self.plan.format {
            Format::RoundRobin => "Round robin",
            Format::Swiss => "Swiss",
            Format::Knockout => "Knockout",
        };
        let date = |(year, month, day)| format!("{year:04}/{month:02}/{day:02}");
        let lines = [
            Some(format!("012 {}", printable(heading.name))),
            heading.started_on.map(|day| format!("042 {}", date(day))),
            heading.ended_on.map(|day| format!("052 {}", date(day))),
            Some(format!("062 {}", self.players())),
            Some(format!("072 {rated}")),
            Some(format!("092 Individual: {format}")),
            Some(format!("142 {rounds}")),
            // The colour of the top seed in round 1, and the points for each result.
            Some("152 W".to_owned()),
            Some("162  W 1.0    D 0.5    L 0.0    A 0.0    P 1.0".to_owned()),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn player_line(entrant: &Entrant, standing: &Standing, card: &Scorecard) -> String {
    let (number, name, rank) = (card.player + 1, printable(entrant.name), standing.rank);
    let rating = entrant.rating.map_or(String::new(), |rating| rating.min(9999).to_string());
    let points = points_field(standing.points);
    let results: String = card.columns.iter().map(|&column| result(card, column)).collect();
    // The blanks are for sex and title, and for federation, FIDE id and date of birth.
    format!(
        "001 {number:>4} {:4} {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4} {:26} {points:>4} \
         {rank:>4}{results}",
        "", "",
    )
}

/// It has four columns, so a score such as 100.5 is left for the reader to add up.
fn points_field(points: Points) -> String {
    let spellings = [format!("{:.1}", points.as_f64()), points.to_string()];
    spellings.into_iter().find(|text| text.len() <= 4).unwrap_or_default()
}

/// The opponent, the colour and the result.
fn result(card: &Scorecard, column: Option<&Pairing>) -> String {
    let Some(pairing) = column else { return "  0000 - Z".to_owned() };
    let by_points = |win, draw, loss| match pairing.points_of(card.player) {
        Points::WIN => win,
        Points::DRAW => draw,
        _ => loss,
    };
    let Some(opponent) = card.opponents(pairing).next() else {
        return format!("  0000 - {}", by_points('U', 'H', 'Z'));
    };
    let colour = if pairing.seat_of(card.player) == Some(0) { 'w' } else { 'b' };
    let code = match &pairing.outcome {
        None => ' ',
        Some(outcome) if outcome.is_forfeit() => by_points('+', '-', '-'),
        Some(_) => by_points('1', '=', '0'),
    };
    format!("  {:>4} {colour} {code}", opponent + 1)
}

/// Some readers count columns in bytes and some in letters, so only ASCII is safe for all.
fn printable(text: &str) -> String {
    let letters = text.nfkd().filter(|&letter| !is_combining_mark(letter));
    letters.map(|letter| if matches!(letter, ' '..='~') { letter } else { '?' }).collect()
}
