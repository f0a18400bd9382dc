//! Paints a scene with plotters' two back ends.

use std::error::Error;

use ab_glyph::{Font as _, point};
use maud::html;
use plotters::prelude::{BitMapBackend, Color, DrawingBackend, SVGBackend};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{FontDesc, FontStyle, FontTransform};

use super::scene::{Align, Font, Point, Scene, Shape};
use super::style::PAPER;

pub type Painted<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// From the middle of a digit down to the baseline, in ems.
const BASELINE: f64 = 0.36;

fn pixel((x, y): Point, scale: f64) -> (i32, i32) {
    ((x * scale).round() as i32, (y * scale).round() as i32)
}

fn pixels(points: &[Point], scale: f64) -> Vec<(i32, i32)> {
    points.iter().map(|&point| pixel(point, scale)).collect()
}

pub fn svg(scene: &Scene) -> Painted<String> {
    // plotters has whole-number coordinates, so draw large and let the viewBox shrink it.
    const SCALE: f64 = 4.0;
    let (width, height) = pixel((scene.width, scene.height), SCALE);
    let mut svg = String::new();
    let mut backend = SVGBackend::with_string(&mut svg, (width as u32, height as u32));
    backend.draw_rect((0, 0), (width, height), &PAPER.filled(), true)?;
    for shape in &scene.shapes {
        match shape {
            Shape::Line(points, colour, width) => {
                backend.draw_path(
                    pixels(points, SCALE),
                    &colour.stroke_width((width * SCALE) as u32),
                )?;
            }
            Shape::Polygon(points, colour) => {
                backend.fill_polygon(pixels(points, SCALE), &colour.filled())?
            }
            Shape::Circle(centre, radius, colour) => {
                backend.draw_circle(
                    pixel(*centre, SCALE),
                    (radius * SCALE) as u32,
                    &colour.filled(),
                    true,
                )?;
            }
            Shape::Text((x, y), text, font) => {
                // plotters divides the size by 1.24, and puts the baseline 0.76 em below "top".
                let weight = if font.is_bold { FontStyle::Bold } else { FontStyle::Normal };
                let face = FontDesc::new(
                    "DejaVu Sans, Verdana, sans-serif".into(),
                    1.24 * font.size * SCALE,
                    weight,
                );
                let rise = (0.76 - BASELINE) * font.size;
                let (at, anchor, turn) = match font.align {
                    Align::Left => ((*x, y - rise), HPos::Left, FontTransform::None),
                    Align::Centre => ((*x, y - rise), HPos::Center, FontTransform::None),
                    Align::Right => ((*x, y - rise), HPos::Right, FontTransform::None),
                    Align::Upright => ((x - rise, *y), HPos::Center, FontTransform::Rotate270),
                };
                let style =
                    face.color(&font.colour).pos(Pos::new(anchor, VPos::Top)).transform(turn);
                backend.draw_text(text, &style, pixel(at, SCALE))?;
            }
        }
    }
    backend.present()?;
    drop(backend);

    let body = svg.split_once('>').map_or("", |(_, body)| body);
    let title = html! { title { (scene.title) } }.into_string();
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{}\" height=\"{}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linejoin=\"round\">\n{title}{body}",
        scene.width.round(),
        scene.height.round(),
    ))
}

pub fn png(scene: &Scene) -> Painted<Vec<u8>> {
    // Twice the size prints well. Only a very wide tree is too large for that.
    let scale = if scene.width * scene.height <= 3e6 { 2.0 } else { 1.0 };
    let (width, height) = pixel((scene.width, scene.height), scale);
    let (width, height) = (width as usize, height as usize);

    // plotters does not smooth edges, so paint at twice that again and average.
    let mut large = vec![255; 12 * width * height];
    let mut backend = BitMapBackend::with_buffer(&mut large, (2 * width as u32, 2 * height as u32));
    scene.shapes.iter().try_for_each(|shape| paint(&mut backend, shape, 2.0 * scale))?;
    drop(backend);
    let mut small = vec![0; 3 * width * height];
    for (row, rows) in small.chunks_exact_mut(3 * width).zip(large.chunks_exact(12 * width)) {
        let (upper, lower) = rows.split_at(6 * width);
        for ((out, a), b) in
            row.chunks_exact_mut(3).zip(upper.chunks_exact(6)).zip(lower.chunks_exact(6))
        {
            for c in 0..3 {
                out[c] = ((u16::from(a[c])
                    + u16::from(a[c + 3])
                    + u16::from(b[c])
                    + u16::from(b[c + 3]))
                    / 4) as u8;
            }
        }
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&small)?;
    writer.finish()?;
    Ok(bytes)
}

fn paint(backend: &mut BitMapBackend<'_>, shape: &Shape, scale: f64) -> Painted<()> {
    match shape {
        // A band for each stretch, because plotters' own joints grow spikes at sharp turns.
        Shape::Line(points, colour, width) => {
            for pair in points.windows(2) {
                let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
                let half = (width - 1.0 / scale) / 2.0 / (x1 - x0).hypot(y1 - y0).max(1e-9);
                let (dx, dy) = ((y1 - y0) * half, (x0 - x1) * half);
                let band = [
                    (x0 + dx, y0 + dy),
                    (x1 + dx, y1 + dy),
                    (x1 - dx, y1 - dy),
                    (x0 - dx, y0 - dy),
                ];
                backend.fill_polygon(pixels(&band, scale), &colour.filled())?;
            }
        }
        Shape::Polygon(points, colour) => {
            backend.fill_polygon(pixels(points, scale), &colour.filled())?
        }
        Shape::Circle(centre, radius, colour) => {
            backend.draw_circle(
                pixel(*centre, scale),
                (radius * scale) as u32,
                &colour.filled(),
                true,
            )?;
        }
        Shape::Text(at, text, font) => {
            paint_text(backend, pixel(*at, scale), text, Font { size: font.size * scale, ..*font })
        }
    }
    Ok(())
}

/// plotters' own text drops each letter's side bearing, which makes the spacing ragged.
fn paint_text(backend: &mut BitMapBackend<'_>, (x, y): (i32, i32), text: &str, font: Font) {
    let face = font.face();
    let height = font.size as f32 * face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
    let mut pen = match font.align {
        Align::Left => 0.0,
        Align::Centre | Align::Upright => -font.width(text) / 2.0,
        Align::Right => -font.width(text),
    };
    for c in text.chars() {
        let glyph = face
            .glyph_id(c)
            .with_scale_and_position(height, point(pen as f32, (BASELINE * font.size) as f32));
        pen += font.advance(c);
        let Some(outline) = face.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|along, down, cover| {
            let (along, down) = (corner.x as i32 + along as i32, corner.y as i32 + down as i32);
            let at = if font.align == Align::Upright {
                (x + down, y - along)
            } else {
                (x + along, y + down)
            };
            if cover > 0.01 {
                // Setting a pixel in memory cannot fail.
                let _ = backend.draw_pixel(at, font.colour.mix(cover.into()).to_backend_color());
            }
        });
    }
}
