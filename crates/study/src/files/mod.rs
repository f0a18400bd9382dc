//! A run folder on disk.

mod description;
mod disk;
mod folder;
mod load;
mod names;
mod numbers;
mod ownership;
mod plausible;
mod rows;
mod save;
mod sheet;
mod swap;

pub use disk::{FileError, create_folder, write};
pub use folder::{ClaimError, Folder, set_aside_report};
pub use load::load;
pub use names::{
    BRIEF, CHART_NAMES, CHARTS, FORMAT, REPORT_HTML, REPORT_MD, chart_files, chart_names,
    exhibit_files, table_files,
};
pub use ownership::{check_replaceable, write_outputs};
pub use save::save;
pub use swap::holds_a_run;
