//! A PNG from an SVG.

use std::error::Error;

use resvg::tiny_skia::{Pixmap, Transform};

use super::typefaces::Typefaces;

/// Twice the size prints well. Only a very wide tree has too many pixels for that.
const MOST_PIXELS_TO_DOUBLE: f32 = 3e6;

pub fn png(svg: &str, fonts: &Typefaces) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let tree = fonts.parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = if width * height <= MOST_PIXELS_TO_DOUBLE { 2.0 } else { 1.0 };
    let (width, height) = ((scale * width) as u32, (scale * height) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    // Every pixel is opaque, so resvg's premultiplied colours are the plain ones. Its own encoder
    // would divide each by its opacity, and then compress for several times as long.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
