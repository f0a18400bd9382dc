//! The fonts that a PNG is set in: the built-in ones, and the system's for any letter that they lack.

use std::sync::Arc;

use resvg::usvg::{self, fontdb};
use ttf_parser::Face;

use super::font;

pub struct Typefaces {
    options: usvg::Options<'static>,
    /// The letters that no font has.
    pub missing: String,
}

fn has(fonts: &fontdb::Database, face: &fontdb::FaceInfo, letter: char) -> bool {
    let glyph = |data: &[u8], index| Face::parse(data, index).ok()?.glyph_index(letter);
    fonts.with_face_data(face.id, glyph).flatten().is_some()
}

impl Typefaces {
    /// The system is not asked unless `text` needs it.
    pub fn for_text(text: &str) -> Self {
        let mut fonts = fontdb::Database::new();
        for bytes in font::built_in() {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(bytes)));
        }
        let (mut system, mut missing) = (None, String::new());
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            if missing.contains(letter) || fonts.faces().any(|face| has(&fonts, face, letter)) {
                continue;
            }
            let system = system.get_or_insert_with(|| {
                let mut system = fontdb::Database::new();
                system.load_system_fonts();
                system
            });
            // macOS has a font with a box for every letter.
            let real = system.faces().filter(|face| !face.post_script_name.contains("LastResort"));
            let oddness = |face: &&fontdb::FaceInfo| {
                let is_plain =
                    ["Sans", "Gothic"].iter().any(|word| face.post_script_name.contains(word));
                (
                    face.style != fontdb::Style::Normal,
                    face.monospaced,
                    face.weight.0.abs_diff(fontdb::Weight::NORMAL.0),
                    !is_plain,
                )
            };
            match real.filter(|face| has(system, face, letter)).min_by_key(oddness) {
                Some(face) => _ = fonts.push_face_info(face.clone()),
                None => missing.push(letter),
            }
        }
        let options = usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() };
        Self { options, missing }
    }

    pub fn parse(&self, svg: &str) -> Result<usvg::Tree, usvg::Error> {
        // resvg lowers a text by its `dy` only from its first letter to the right, which breaks a
        // word in Arabic or Hebrew. So each text starts with an invisible left-to-right mark.
        usvg::Tree::from_str(&svg.replace("\">\n", "\">\u{200E}"), &self.options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::canvas::Canvas;

    #[test]
    fn only_a_letter_that_no_font_has_is_missing() {
        assert_eq!(Typefaces::for_text("é Ж \u{5FFF0} \u{5FFF0}").missing, "\u{5FFF0}");
    }

    #[test]
    fn a_right_to_left_word_stays_on_one_line() {
        let height = |word| {
            let svg = Canvas::svg("", 100.0, |canvas| {
                canvas.text((10.0, 20.0), word, font::LABEL);
                40.0
            });
            let tree = Typefaces::for_text("").parse(&svg).unwrap();
            let [usvg::Node::Group(page)] = tree.root().children() else { panic!("{svg}") };
            let [_, usvg::Node::Text(text)] = page.children() else { panic!("{svg}") };
            text.flattened().bounding_box().height()
        };
        assert!((height("םםם") - height("ם")).abs() < 0.01);
    }
}
