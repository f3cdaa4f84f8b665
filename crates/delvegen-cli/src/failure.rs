//! Why a command did not finish, how that is shown, and the exit status that follows.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use delvegen::{Error, ErrorKind, Location};
use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use crate::interrupt;

/// A line longer than this, as in minified JSON, is not quoted.
const LONGEST_QUOTED_LINE: usize = 300;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Something to tell the user.
    Problem(Box<Problem>),
    /// The user has been told already, and this is the exit status.
    Reported(u8),
    /// Whoever read standard output has had enough, which is no error.
    ClosedPipe,
    /// Ctrl-C was pressed.
    Interrupted,
}

/// An error in what the user gave, or in reading or writing a file.
pub fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

/// Text that a terminal will show and not obey. Every character keeps its length in bytes.
pub fn printable(text: &str) -> String {
    let stand_in = |c: char| ['?', '¿', '\u{fffd}'][c.len_utf8() - 1];
    let is_obeyed = |c: char| {
        (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|c| if is_obeyed(c) { stand_in(c) } else { c }).collect()
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Problem(Box::new(Problem { error, place: None, quote: None }))
    }
}

impl Failure {
    /// An error about `text`, which came from the file or flag called `origin`.
    pub fn within(origin: &str, text: &str, error: Error) -> Self {
        let quote = error.location().and_then(|location| Quote::of(text, location));
        let position = error.location().map(|Location { line, column, .. }| format!(":{line}:{column}"));
        Self::at(origin.to_owned() + &position.unwrap_or_default(), error, quote)
    }

    /// An error about one line that was read by itself. `line` names the file and the line.
    pub fn in_line(line: &str, error: Error) -> Self {
        let column = error.location().map(|location| format!(":{}", location.column));
        Self::at(line.to_owned() + &column.unwrap_or_default(), error, None)
    }

    fn at(place: String, error: Error, quote: Option<Quote>) -> Self {
        Self::Problem(Box::new(Problem { error, place: Some(printable(&place)), quote }))
    }

    /// Tells the user, and returns the exit status.
    pub fn report(self) -> u8 {
        match self {
            Self::Problem(problem) => {
                let has_colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
                let theme = if has_colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
                let handler = GraphicalReportHandler::new_themed(theme).with_context_lines(1).with_links(false);
                // Logs are searched a line at a time, and paths are clicked on, so neither is broken up.
                let handler =
                    handler.with_width(100).with_wrap_lines(io::stderr().is_terminal()).with_break_words(false);
                let mut shown = String::new();
                let _ = handler.render_report(&mut shown, &*problem);
                let _ = anstream::stderr().write_all(shown.as_bytes());
                if problem.error.kind() == ErrorKind::Invalid { 2 } else { 1 }
            }
            Self::Reported(status) => status,
            Self::ClosedPipe => 0,
            Self::Interrupted => interrupt::STATUS,
        }
    }
}

#[derive(Debug)]
pub struct Problem {
    error: Error,
    place: Option<String>,
    quote: Option<Quote>,
}

/// The line at fault and the one above, after enough empty lines to keep their numbers.
#[derive(Debug)]
struct Quote {
    text: String,
    label: LabeledSpan,
}

impl Quote {
    fn of(text: &str, location: &Location) -> Option<Self> {
        let (before, after) = text.split_at_checked(location.bytes.start)?;
        let mut above = before.trim_start_matches('\u{feff}').rsplit('\n');
        let (before, above) = (above.next()?, above.next().unwrap_or_default().trim_end());
        // A fault at the end of a line still needs something to underline.
        let after = after.lines().next().filter(|rest| !rest.is_empty()).unwrap_or(" ");
        if above.len().max(before.len() + after.len()) > LONGEST_QUOTED_LINE {
            return None;
        }
        let lead = location.line.checked_sub(2).map(|skipped| "\n".repeat(skipped) + above + "\n");
        let lead = lead.unwrap_or_default() + before;
        let marked = after.ceil_char_boundary(location.bytes.len().max(1));
        Some(Self { label: LabeledSpan::underline((lead.len(), marked)), text: printable(&(lead + after)) })
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        if !self.error.keys().is_empty() {
            write!(f, "{}: ", self.error.keys().join(", "))?;
        }
        f.write_str(self.error.reason())
    }
}

impl std::error::Error for Problem {}

impl Diagnostic for Problem {
    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.error.help()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.quote.as_ref()?.text)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(std::iter::once(self.quote.as_ref()?.label.clone())))
    }
}
