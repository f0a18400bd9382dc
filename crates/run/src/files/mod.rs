//! A run folder on disk.

mod description;
mod disk;
mod folder;
mod load;
mod names;
mod numbers;
mod outputs;
mod ownership;
mod plausible;
mod rows;
mod save;
mod sheet;
mod swap;
mod upgrade;

pub use disk::{FileError, create_folder, write};
pub use folder::Folder;
pub use load::load;
pub use outputs::{set_aside, write_outputs};
pub use save::{save, save_progress};
pub use swap::holds_a_run;
