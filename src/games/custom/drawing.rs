//! What a module's `draw` makes of a view.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Module;
use super::calls::{is_label, read};
use crate::formats::text::one_line;
use crate::script::{Arg, Budget, Fault};

const MOST_ROWS: usize = 100;
const LONGEST_COLOR: usize = 30;

/// How a custom game draws what one viewer sees: as text, or as a grid. Both are null if the game
/// has no drawing of its own, or is built in.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct Drawing {
    /// Lines for a font of fixed width.
    pub text: Option<String>,
    /// From the top. They need not be of one length.
    pub rows: Option<Vec<Vec<DrawnCell>>>,
}

/// A square of a drawing's grid.
#[derive(Debug, Clone, Default, PartialEq, Serialize, ToSchema)]
pub struct DrawnCell {
    /// It may be empty.
    #[schema(example = "X")]
    label: String,
    /// A colour's name in CSS, or `#` and hex digits.
    #[schema(example = "red")]
    color: Option<String>,
    /// What picking the cell plays, if that is among the legal moves.
    #[serde(rename = "move")]
    #[schema(example = "4")]
    plays: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Text(String),
    Rows(Vec<Vec<Option<GivenCell>>>),
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum GivenCell {
    Label(Label),
    Full {
        label: Option<Label>,
        #[serde(alias = "colour")]
        color: Option<String>,
        #[serde(rename = "move")]
        plays: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Label {
    Text(String),
    Number(serde_json::Number),
}

impl From<Option<GivenCell>> for DrawnCell {
    fn from(given: Option<GivenCell>) -> Self {
        let (label, color, plays) = match given {
            None => (None, None, None),
            Some(GivenCell::Label(label)) => (Some(label), None, None),
            Some(GivenCell::Full { label, color, plays }) => (label, color, plays),
        };
        let label = match label {
            None => String::new(),
            Some(Label::Text(text)) => text,
            Some(Label::Number(number)) => number.to_string(),
        };
        Self { label, color, plays }
    }
}

impl DrawnCell {
    fn check(&self) -> Result<(), String> {
        // Anything more could fetch a picture, or end a style and begin another.
        let is_color = |color: &&String| match color.strip_prefix('#') {
            Some(hex) => {
                [3, 4, 6, 8].contains(&hex.len()) && hex.chars().all(|it| it.is_ascii_hexdigit())
            }
            None => {
                color.len() <= LONGEST_COLOR && color.chars().all(|it| it.is_ascii_alphabetic())
            }
        };
        if let Some(color) = self.color.as_ref().filter(|color| !is_color(color)) {
            Err(format!("a color must be a name such as \"red\", or like \"#c33\", not {color:?}"))
        } else if !self.label.is_empty() && !is_label(&self.label) {
            Err(format!("a label must be a short line of text, not {:?}", self.label))
        } else {
            Ok(())
        }
    }

    /// A terminal has no colours, so a cell without a label shows its colour's initial.
    fn mark(&self) -> String {
        let initial = self.color.as_ref().and_then(|color| color.chars().next());
        match (self.label.trim(), initial) {
            ("", Some(initial)) => initial.to_ascii_uppercase().into(),
            ("", None) => ".".into(),
            (label, _) => one_line(label),
        }
    }
}

impl Module {
    /// `view` is JSON.
    pub(super) fn draw(&self, view: &str) -> Result<Drawing, Fault> {
        if !self.has("draw") {
            return Ok(Drawing::default());
        }
        self.run("draw", Budget::FIRST, None, |scope| {
            let given = scope.call("draw", &[Arg::Value(&scope.parse(view)?)])?;
            let fits = |given: &Given| match given {
                Given::Text(_) => true,
                Given::Rows(rows) => {
                    rows.len() <= MOST_ROWS && rows.iter().all(|row| row.len() <= MOST_ROWS)
                }
            };
            let wanted = || {
                format!(
                    "a string, or an array of up to {MOST_ROWS} rows, each an array of up to \
                    {MOST_ROWS} cells like {{ label: \"X\", color: \"red\", move: \"4\" }}"
                )
            };
            let rows: Vec<Vec<DrawnCell>> = match read(scope, &given, fits, wanted)? {
                Given::Text(text) => return Ok(Drawing { text: Some(text), rows: None }),
                Given::Rows(rows) => {
                    rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect()
                }
            };
            rows.iter().flatten().try_for_each(DrawnCell::check).map_err(Fault::nonsense)?;
            Ok(Drawing { text: None, rows: Some(rows) })
        })
    }
}

/// Whole lines for a terminal, without control characters.
impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.text.iter().flat_map(|text| text.lines()) {
            writeln!(out, "{}", one_line(line))?;
        }
        let rows = self.rows.iter().flatten();
        let rows: Vec<Vec<String>> =
            rows.map(|row| row.iter().map(DrawnCell::mark).collect()).collect();
        let width = |column: usize| {
            let marks = rows.iter().filter_map(|row| row.get(column));
            marks.map(|mark| mark.chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<usize> =
            (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
        for row in &rows {
            row.iter()
                .zip(&widths)
                .try_for_each(|(mark, &width)| write!(out, " {mark:>width$}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}
