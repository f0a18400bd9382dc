//! Takes the variants up through the sizes, a task at a time, to see how far each gets. The sampler
//! then keeps coming back to each size that was reached.

mod cursor;
mod solves;
mod trials;

use nqueens_run::Task;
use nqueens_run::job::Interrupted;

use self::cursor::Cursor;
use crate::context::Context;
use crate::plan::Plan;
use crate::runnable::Runnable;
use crate::sampler::Sampler;

pub fn climb<'a>(
    context: &mut Context<'_>,
    variants: &'a [Runnable],
    tasks: &[Task],
    plan: &'a Plan,
    sampler: &mut Sampler<'a>,
) -> Result<(), Interrupted> {
    for (index, &task) in tasks.iter().enumerate() {
        let mut cursors = Vec::new();
        for variant in variants {
            // A program whose task is unknown has failed. It is listed under the first task.
            if variant.tasks.contains(&task) || variant.tasks.is_empty() && index == 0 {
                cursors.push(Cursor::new(context, variant, task, plan));
            }
        }
        let largest = cursors.iter().map(Cursor::largest_size).max().unwrap_or(0);
        let sizes = plan.sizes(task, largest);
        let deadline = plan.deadline(index, tasks);
        for (step, &n) in sizes.iter().enumerate() {
            let lanes = cursors.len();
            let running = cursors.iter().filter(|cursor| cursor.will_try(n)).count();
            if running == 0 && step > 0 && plan.options.sizes.is_none() {
                break;
            }
            let left = (running * (sizes.len() - step)) as f64 / (lanes * sizes.len()) as f64;
            context.progress.stage(
                // The second half of the bar is the sampler's.
                (index as f64 + 1.0 - left) / tasks.len() as f64 / 2.0,
                format!("timing {task}: n = {n} ({running} of {lanes} still running)"),
            );
            // If the time runs out in this size, it is the slower variants that are skipped.
            cursors.sort_by_key(|cursor| cursor.last_solve);
            let mut random = Vec::new();
            for cursor in &mut cursors {
                cursor.advance(context, n);
                if cursor.is_open && cursor.variant.is_random {
                    random.push(cursor);
                } else if cursor.is_open {
                    solves::take(context, cursor, deadline, sampler)?;
                }
            }
            trials::take(context, random, deadline, sampler)?;
            sampler.revisit(context)?;
            context.publish(true);
        }
    }
    Ok(())
}
