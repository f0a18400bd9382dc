//! A PNG from an SVG.

use std::error::Error;

use resvg::tiny_skia::{Pixmap, Transform};

use super::canvas::PIXELS_PER_CM;
use super::typefaces::Typefaces;

/// Twice the size prints well. Only a very wide tree has too many pixels for that.
const MOST_PIXELS_TO_DOUBLE: f32 = 3e6;
/// resvg gives a picture's size in pixels of which 96 make an inch.
const RESVG_PIXELS_PER_CM: f32 = 96.0 / 2.54;

pub fn png(svg: &str, fonts: &Typefaces) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let tree = fonts.parse(svg)?;
    let mut scale = PIXELS_PER_CM as f32 / RESVG_PIXELS_PER_CM;
    if scale * scale * tree.size().width() * tree.size().height() <= MOST_PIXELS_TO_DOUBLE {
        scale *= 2.0;
    }
    let width = (scale * tree.size().width()).round() as u32;
    let height = (scale * tree.size().height()).round() as u32;
    let mut pixmap = Pixmap::new(width, height).ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    // Every pixel is opaque, so resvg's premultiplied colours are the plain ones. Its own encoder
    // would divide each by its opacity, and then compress for several times as long.
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    let per_metre = (100.0 * scale * RESVG_PIXELS_PER_CM).round() as u32;
    let density = png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter };
    encoder.set_pixel_dims(Some(density));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}
