//! Pictures. Each is laid out once as a [`Scene`], which plotters then paints as SVG and as PNG.

mod axis;
pub mod bars;
pub mod frame;
mod legend;
pub mod paint;
pub mod plot;
mod scene;
pub mod style;
pub mod tree;
pub mod tree_layout;

pub use axis::Scale;
pub use scene::Scene;
