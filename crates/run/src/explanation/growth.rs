//! Which lines belong to the search, and how their work at a node grows with n.

use std::fmt;

use super::{Counted, Counts, Explanation, Unseen};
use crate::growth::{Point, exponent};

/// On a smaller board the edges raise every power.
const SMALLEST_FITTED: usize = 6;
/// A tree with fewer nodes than this for each row is mostly the one path to its solution.
const NODES_A_ROW: u64 = 5;
/// A power this close to a whole number names its class. The trials of known programs lie within 0.3.
const NEAR: f64 = 0.35;
/// No figure may lie further than this factor from another, once its power is divided out.
const MOST_SPREAD: f64 = 1.5;
/// Nothing that is done once, or once for a solution or a node, grows faster than this power.
const STEEPEST: f64 = 4.5;

/// A run saves a growth in words, and these mark one that may lack some work.
pub const AT_LEAST: &str = "at least ";

/// What a line's count follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The nodes.
    Search,
    /// The solutions.
    Output,
    /// Only n.
    SetUp,
}

/// The work at a node grows like n to this power.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub class: usize,
    /// The search may do more work than was counted.
    pub is_at_least: bool,
}

pub fn class_name(class: usize) -> &'static str {
    ["1", "n", "n²", "n³", "n⁴"][class]
}

impl Growth {
    /// Such as "n²", or "at least n".
    pub fn name(self) -> String {
        format!("{}{}", if self.is_at_least { AT_LEAST } else { "" }, class_name(self.class))
    }
}

/// To follow "the work at a node".
impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at_least = if self.is_at_least { AT_LEAST } else { "" };
        write!(f, "grows {at_least}like {}", class_name(self.class))
    }
}

/// The power of n that the figures follow, and the factor by which they stray from it.
fn fit(points: &[Point]) -> Option<(f64, f64)> {
    let power = exponent(points).filter(|&power| power < STEEPEST)?;
    let constants = || points.iter().map(|&(n, figure)| figure / (n as f64).powf(power));
    Some((power, constants().fold(0.0, f64::max) / constants().fold(f64::MAX, f64::min)))
}

impl Explanation {
    /// The sizes that a power is fitted to.
    pub fn fitted(&self) -> impl Iterator<Item = &Counted> {
        let is_deep = |size: &Counted| size.usual_nodes >= NODES_A_ROW * size.n as u64;
        self.sizes.iter().filter(move |size| size.n >= SMALLEST_FITTED && is_deep(size))
    }

    /// A figure of the line at `index`, for each node or each solution, or as it is.
    fn points(&self, index: usize, figure: fn(Counts) -> u64, role: Role) -> Vec<Point> {
        let point = |size: &Counted| {
            let divisor = match role {
                Role::Search => size.nodes.unwrap_or(size.usual_nodes),
                Role::Output => size.solutions,
                Role::SetUp => 1,
            };
            (size.n, figure(size.lines[index]).max(1) as f64 / divisor as f64)
        };
        self.fitted().map(point).collect()
    }

    /// The numbers of nodes and of solutions jump about, each in its own way. So only the right
    /// divisor leaves a smooth power of n.
    pub fn role(&self, index: usize) -> Role {
        let spread = |role| Some((role, fit(&self.points(index, |line| line.runs, role))?.1));
        let fits = [Role::SetUp, Role::Output, Role::Search].into_iter().filter_map(spread);
        let Counted { n, lines, nodes, solutions, .. } = self.largest();
        match fits.min_by(|a, b| a.1.total_cmp(&b.1)) {
            _ if lines[index].runs <= 1 => Role::SetUp,
            Some((role, _)) => role,
            // With too few sizes, a count that the solutions divide is the best sign.
            None if *solutions > *n as u64 && lines[index].runs % solutions <= 1 => Role::Output,
            None if 2 * lines[index].runs < nodes.unwrap_or(0) => Role::SetUp,
            None => Role::Search,
        }
    }

    /// The indices of the lines that ran, and have this role.
    pub fn lines_of(&self, role: Role) -> impl Iterator<Item = usize> {
        let has_run = |&index: &usize| self.largest().lines[index].runs > 0;
        (0..self.lines.len()).filter(has_run).filter(move |&index| self.role(index) == role)
    }

    /// The line of the search that runs most often.
    pub fn busiest(&self) -> Option<usize> {
        self.lines_of(Role::Search).max_by_key(|&index| self.largest().lines[index].runs)
    }

    /// The same if the items of lists count too. Its steps stand for the program's.
    pub fn heaviest(&self) -> Option<usize> {
        self.lines_of(Role::Search).max_by_key(|&index| self.largest().lines[index].steps())
    }

    /// The line of the search with the most of a `figure`, unless that is no more than its runs show.
    pub fn hiding(&self, figure: fn(Counts) -> u64) -> Option<usize> {
        let lines = &self.largest().lines;
        let hides = |&index: &usize| lines[index].hides(figure);
        self.lines_of(Role::Search).filter(hides).max_by_key(|&index| figure(lines[index]))
    }

    /// The busiest line of the search whose work may not all be counted.
    pub fn unseen(&self) -> Option<(usize, &Unseen)> {
        let unseen = |index: usize| Some((index, self.lines[index].unseen.as_ref()?));
        let lines = self.lines_of(Role::Search).filter_map(unseen);
        lines.max_by_key(|&(index, _)| self.largest().lines[index].runs)
    }

    /// What the steps of its heaviest line are, in plain ASCII.
    pub fn unit(&self) -> Option<String> {
        let index = self.heaviest()?;
        let counts = self.largest().lines[index];
        let what = if counts.items() > counts.runs { "items handled by" } else { "runs of" };
        Some(format!("{what} {}", self.lines[index].place))
    }

    /// The power of n in a figure of one line, for each node.
    pub fn power(&self, index: usize, figure: fn(Counts) -> u64) -> Option<f64> {
        self.largest().nodes.and(exponent(&self.points(index, figure, Role::Search)))
    }

    /// Calls that outgrow backtracking's nodes may each be one square, and no node. Calls that fall far
    /// behind them may include a search of a fixed size, such as a test.
    fn has_true_nodes(&self) -> bool {
        let share = |size: &Counted| Some((size.n, size.nodes? as f64 / size.usual_nodes as f64));
        let shares: Vec<_> = self.fitted().filter_map(share).collect();
        self.tree.is_some() || exponent(&shares).is_some_and(|power| (-1.0..NEAR).contains(&power))
    }

    /// `None` where the counts do not decide.
    pub fn growth(&self) -> Option<Growth> {
        let heaviest = self.heaviest()?;
        let (power, spread) = fit(&self.points(heaviest, Counts::steps, Role::Search))?;
        let class = power.round().max(0.0);
        let is_clear = (power - class).abs() <= NEAR && spread <= MOST_SPREAD;
        let steps = |index: usize| self.largest().lines[index].steps();
        // On a larger board, such a line would be the busiest.
        let overtakes = |index: usize| {
            4 * steps(index) > steps(heaviest)
                && self.power(index, Counts::steps) > Some(class + 1.0 - NEAR / 2.0)
        };
        if !is_clear || !self.has_true_nodes() || self.lines_of(Role::Search).any(overtakes) {
            return None;
        }

        Some(Growth { class: class as usize, is_at_least: self.unseen().is_some() })
    }
}
