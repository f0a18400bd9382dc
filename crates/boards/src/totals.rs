//! What a text says about the number of its boards, and whether the boards bear that out.

use std::fmt;

use nqueens_text::excerpt;

use crate::count::{letters, named_count, says_there_is_none};

/// A longer line is no sentence, and its numbers could fill the memory.
const LONGEST_LINE: usize = 1000;
/// A program's closing lines are few.
const MOST_KEPT: usize = 16;

/// A line of these words alone can mean nothing but the number of solutions.
const PLAIN_WORDS: &str = "total count number no of solution solutions s found the there is are \
    were has have for n queen queens problem board all possible valid distinct different x a \
    exist exists does not in ms seconds sorry printed ways arrangements this size can be nqueens";

/// A line that gives another number of solutions than there are boards.
pub struct Contradiction {
    /// Where it is, from 1.
    pub line: usize,
    /// The number that it gives. "No solution" gives 0.
    pub total: u128,
    /// False if its words leave room for counting something else, such as symmetric classes.
    pub is_plain: bool,
    text: String,
    boards: usize,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, text, boards, .. } = self;
        let plural = if *boards == 1 { "" } else { "s" };
        write!(f, "line {line} contradicts the {boards} board{plural} printed with it: {text}")
    }
}

#[derive(Default)]
pub struct Totals {
    /// The last total in the text.
    pub latest: Option<u128>,
    /// Some line says that there is no solution, and no board follows it.
    denial: Option<Contradiction>,
    /// The totals since the last board that came before one.
    closing: Vec<Contradiction>,
    seen: usize,
}

impl Totals {
    /// `boards` have come before this line.
    pub fn read_line(&mut self, line: usize, text: &str, n: Option<usize>, boards: usize) {
        if text.len() > LONGEST_LINE {
            return;
        }
        let lower = text.to_lowercase();
        let said = |total| Contradiction {
            line,
            total,
            is_plain: letters(&lower).all(|word| PLAIN_WORDS.split(' ').any(|plain| plain == word)),
            text: excerpt(text),
            boards,
        };
        if denies_solutions(&lower, n) {
            self.denial = Some(said(0));
        } else if names_a_total(&lower)
            && let Some(total) = named_count(text, n.unwrap_or(0))
        {
            self.latest = Some(total);
            self.seen += 1;
            self.closing.retain(|earlier| earlier.boards == boards);
            self.closing.extend((self.closing.len() < MOST_KEPT).then(|| said(total)));
        }
    }

    /// Does the text end by saying that there is no solution, after all of its `drafts`?
    pub fn ends_in_denial(&self, drafts: usize) -> bool {
        self.denial.as_ref().is_some_and(|denial| denial.boards == drafts)
    }

    /// A total between boards may be a running count, so only one at either end is held to them.
    /// `drafts` is what `read_line` was counting, and `boards` leaves out those that were drawn twice.
    pub fn contradiction(mut self, drafts: usize, boards: usize) -> Option<Contradiction> {
        let is_only_total = self.seen == 1;
        self.closing.retain(|said| said.boards == drafts || said.boards == 0 && is_only_total);
        let is_borne_out = self.closing.iter().any(|said| said.total == boards as u128);
        let total = self.closing.into_iter().max_by_key(|said| said.is_plain);
        let denial = self.denial.filter(|denial| denial.boards == drafts);
        let said = denial.or(total.filter(|_| !is_borne_out)).filter(|_| boards > 0)?;
        Some(Contradiction { boards, ..said })
    }
}

/// As opposed to a board's own number, or to `Conflict count: 0`.
fn names_a_total(lower: &str) -> bool {
    const PLURALS: [&str; 10] = [
        "solutions",
        "solution(s)",
        "of solution",
        " ways",
        "arrangements",
        "soluciones",
        "soluções",
        "soluzioni",
        "lösungen",
        "решений",
    ];
    PLURALS.iter().any(|plural| lower.contains(plural))
        || (lower.contains("total") || lower.contains("count"))
            && letters(lower)
                .all(|word| matches!(word, "total" | "count" | "solution" | "is" | "nqueens"))
}

/// As opposed to `No solutions left`, or to a remark on other sizes than `n`.
fn denies_solutions(lower: &str, n: Option<usize>) -> bool {
    let mut sizes = lower.split(|c: char| !c.is_ascii_digit()).filter_map(|s| s.parse().ok());
    let is_about_n = |size: usize| n.map_or(size > 3, |n| n == size);
    says_there_is_none(lower)
        && !letters(lower).any(|word| matches!(word, "more" | "other" | "further" | "left"))
        && (sizes.clone().next().is_none() || sizes.any(is_about_n))
}
