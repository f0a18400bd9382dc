//! Pictures. plotters draws each one as SVG, and resvg makes the PNG from that.

pub mod axis;
pub mod bars;
pub mod board;
mod canvas;
pub mod font;
pub mod frame;
mod legend;
mod mesh;
pub mod palette;
pub mod plot;
pub mod raster;
pub mod series;
pub mod style;
pub mod tree;
pub mod tree_layout;
mod tree_marks;
pub mod typefaces;
