//! The two ends of the argument: the answer that opens it, and the conclusion.
//!
//! Whatever they say of a pair of solvers comes from a `Pair`, as the table of verdicts does.

use nqueens_core::Technique;
use nqueens_run::{Run, Variant};

use super::problem;
use crate::claims::crossover::Crossover;
use crate::claims::duel::Duel;
use crate::claims::pair::Pair;
use crate::claims::shared::at_largest_size;
use crate::claims::theory::{analysed, with_exponent};
use crate::claims::words::{code, codes, paragraph};
use crate::claims::{beyond, tree};
use crate::document::{Block, findings};

/// More would not be read as a short answer.
const MOST_DUELS: usize = 2;

pub fn section<'a>(run: &Run, variants: &[&Variant]) -> Vec<Block<'a>> {
    let mut claims = vec![growth(variants), hashing(run, variants)];
    let pairs = Pair::each(run, variants);
    let mut duels: Vec<_> = pairs.iter().filter_map(Pair::best).collect();
    if claims[0].is_some() {
        duels.retain(|duel| duel.challenger.bounds().is_none());
        duels.retain(|duel| duel.baseline == pairs[0].baseline);
    }
    claims.extend(duels.iter().take(MOST_DUELS).map(|duel| Some(format!("{duel}."))));
    claims.extend([
        beyond::smaller_tree(run),
        beyond::queue_memory(run),
        beyond::success_rates(run),
    ]);
    if claims.iter().all(Option::is_none) {
        claims.extend(variants.iter().map(|variant| reach(run, variant)));
    }
    problem::opening(findings(claims))
}

fn growth(variants: &[&Variant]) -> Option<String> {
    let mut sentences = Vec::new();
    for (exponent, how) in [
        (2, "grows like n²"),
        (1, "grows like n"),
        (0, "does not grow, while a row fits in one integer"),
    ] {
        let alike = with_exponent(variants, exponent);
        if !alike.is_empty() {
            sentences.push(format!("For {}, that work {how}.", codes(alike)));
        }
    }
    if sentences.len() < 2 {
        return None;
    }
    Some(format!(
        "The solvers named here try the same boards in the same order. They differ in the work of finding the safe squares in a row \
         of n squares. {}",
        sentences.join(" ")
    ))
}

fn hashing(run: &Run, variants: &[&Variant]) -> Option<String> {
    let mut sentences = Vec::new();
    for (technique, hash) in [
        (Technique::Sets, "With Rust's default hash function"),
        (Technique::FastSets, "With a cheap hash function"),
    ] {
        let mut solvers = analysed(variants).into_iter().map(|(variant, _)| variant);
        let Some(sets) = solvers.find(|variant| variant.uses(technique)) else { continue };
        let crossover = Crossover::against_the_scan(run, sets);
        sentences.push(crossover.map(|crossover| format!("{hash}, {}", crossover.outcome())));
    }
    if sentences.is_empty() {
        return None;
    }
    let rule = "The algorithm sets how the time grows, and the hash function sets only the constant factor.";
    let measured = paragraph(sentences).map(|places| {
        format!("{places} That compares the time to place one queen, on this computer.")
    });
    paragraph([Some(rule.to_owned()), measured])
}

/// Its largest board, and the time for it.
fn reach(run: &Run, variant: &Variant) -> Option<String> {
    if variant.verdict.outcome.is_failure() || !run.machine.is_optimised() {
        return None;
    }
    at_largest_size(run, |task, n| {
        let time = run.trusted_time(&variant.name, task, n)?;
        Some(format!(
            "{} takes {} to {} at n = {n}. That is the largest board here that has enough samples.",
            code(variant),
            time.text(),
            task.job()
        ))
    })
}

pub fn conclusion<'a>(run: &Run, variants: &[&Variant]) -> Vec<Block<'a>> {
    let using = |technique| variants.iter().copied().find(|variant| variant.uses(technique));
    let pair = |one, other| {
        Pair::of(run, using(one)?, using(other)?).filter(|_| run.machine.is_optimised())
    };
    let duel = |one, other| pair(one, other)?.best();
    let mut claims = Vec::new();
    if let Some(duel) = duel(Technique::Masks, Technique::Scan).filter(Duel::is_won) {
        claims.push(Some(format!("Less work at each node saves time. {duel}.")));
    }
    if let Some(loss) = duel(Technique::Sets, Technique::Scan)
        && loss.winner() == Some(loss.baseline)
    {
        let mut claim = format!("A better bound can still lose on a small board. {loss}.");
        if let Some(cheap) = using(Technique::FastSets)
            && Duel::each(run, cheap, loss.baseline, loss.task)
                .iter()
                .any(|duel| duel.n == loss.n && duel.is_won())
        {
            claim += " With a cheap hash function, the same algorithm wins there.";
        }
        claims.push(Some(claim));
    }
    if let Some(pair) = pair(Technique::Stack, Technique::Masks) {
        claims.push(Some(format!(
            "Removing the recursion leaves {} with the same bound as {}. {pair}",
            code(pair.challenger),
            code(pair.baseline)
        )));
    }
    if !analysed(variants).is_empty() {
        let limit = "A cheaper node does not make the tree smaller. V is at least the number of solutions, which grows \
                     faster than any exponential (M. Simkin, \"The number of n-queens configurations\", 2021).";
        claims.push(paragraph([Some(limit.to_owned()), tree::last_ratio(run)]));
    }
    let mut own = variants.to_vec();
    own.retain(|variant| variant.uses(Technique::Other) && !variant.verdict.outcome.is_failure());
    if Pair::each(run, variants).is_empty() {
        if own.len() > 1 && run.machine.is_optimised() {
            let why = "There is no ratio, because no two solvers have enough samples for the same task and size.";
            claims.push(Some(why.to_owned()));
        }
    } else if analysed(variants).is_empty() {
        claims.extend(variants.iter().map(|variant| reach(run, variant)));
    }
    if !own.is_empty() {
        claims.push(Some(format!(
            "This report has not analysed the code of {}, so it proves no bound for that code. The times hold only for \
             the sizes that were measured.",
            codes(own)
        )));
    }
    findings(claims)
}
