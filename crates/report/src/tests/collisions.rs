//! Looks at a picture's text as a reader would see it.

use resvg::usvg;

use crate::drawing::typefaces::Typefaces;

/// Text that is off the picture or on top of other text, as resvg sets it.
pub fn collisions(svg: &str) -> Vec<String> {
    fn texts(group: &usvg::Group) -> Vec<(String, usvg::Rect)> {
        let of_node = |node: &usvg::Node| match node {
            usvg::Node::Group(group) => texts(group),
            usvg::Node::Text(text) => {
                let ink = text.flattened().bounding_box().transform(text.abs_transform());
                vec![(text.chunks()[0].text().replace('\u{200E}', ""), ink.unwrap())]
            }
            _ => Vec::new(),
        };
        group.children().iter().flat_map(of_node).collect()
    }
    let tree = Typefaces::for_text("").parse(svg).unwrap();
    let (texts, page) = (texts(tree.root()), tree.size().to_rect(0.0, 0.0).unwrap());
    let mut found = Vec::new();
    for (index, (text, ink)) in texts.iter().enumerate() {
        found.extend((ink.intersect(&page) != Some(*ink)).then(|| format!("{text} is clipped")));
        let under = texts[..index].iter().filter(|(_, other)| other.intersect(ink).is_some());
        found.extend(under.map(|(other, _)| format!("{text} overlaps {other}")));
    }
    found
}
