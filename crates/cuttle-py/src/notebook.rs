//! A diagram as HTML.

const CARD: &str = "background:#fff;border-radius:3px;outline:1px solid #999;padding:2px 1px";

/// The `diagram`, which has suit signs, with each card drawn as one. The styles are inline and set
/// both colours, since a notebook may drop style sheets and may be dark.
pub(crate) fn html(diagram: &str) -> String {
    let text = diagram.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut html = String::from("<pre style=\"line-height:1.8\">");
    let mut characters = text.chars().peekable();
    while let Some(first) = characters.next() {
        let colours = match (first, characters.peek()) {
            (_, Some('♦' | '♥')) => "color:#c00",
            (_, Some('♣' | '♠')) => "color:#000",
            ('?', Some('?')) => "color:#fff;background:#369",
            _ => {
                html.push(first);
                continue;
            }
        };
        let card = String::from_iter([first].into_iter().chain(characters.next()));
        html += &format!("<span style=\"{CARD};{colours}\">{card}</span>");
    }
    html + "</pre>"
}
