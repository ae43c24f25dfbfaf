//! Minifying that never touches code.

use minify_html::Cfg;

/// Elements that the minifier never sees. Whitespace matters in them, and highlighted code is most of its work.
const VERBATIM: [(&str, &str); 3] = [("<pre", "</pre>"), ("<code", "</code>"), ("<math", "</math>")];

// Stand-ins, made of bytes that no UTF-8 text holds.
const HOLE: u8 = 0xff;
/// For `&lt;`, which the minifier would unescape in titles and attributes. That is valid, but misleads other tools.
const LESS_THAN: u8 = 0xfe;

pub(super) fn html(page: &str) -> String {
    let mut shell = Vec::with_capacity(page.len());
    let mut held = Vec::new();
    let mut rest = page;
    while let Some((start, end)) = next_verbatim(rest) {
        push_guarded(&mut shell, &rest[..start]);
        shell.push(HOLE);
        held.push(&rest[start..end]);
        rest = &rest[end..];
    }
    push_guarded(&mut shell, rest);

    let cfg = Cfg { keep_closing_tags: true, keep_html_and_head_opening_tags: true, ..Cfg::new() };
    let small = minify_html::minify(&shell, &cfg);
    let mut out = Vec::with_capacity(page.len());
    let mut holes = 0;
    for piece in small.split_inclusive(|byte| *byte >= LESS_THAN) {
        match piece.split_last() {
            Some((&LESS_THAN, before)) => out.extend(before.iter().chain(b"&lt;")),
            Some((&HOLE, before)) => {
                out.extend(before);
                out.extend(held.get(holes).copied().unwrap_or_default().as_bytes());
                holes += 1;
            }
            _ => out.extend(piece),
        }
    }
    // A hole goes missing if its element was inside a comment.
    String::from_utf8(out).ok().filter(|_| holes == held.len()).unwrap_or_else(|| page.to_owned())
}

fn push_guarded(shell: &mut Vec<u8>, html: &str) {
    for piece in html.split("&lt;") {
        shell.extend(piece.as_bytes());
        shell.push(LESS_THAN);
    }
    shell.pop();
}

/// The range of the contents of the next verbatim element.
fn next_verbatim(html: &str) -> Option<(usize, usize)> {
    let (at, close) = html.match_indices('<').find_map(|(at, _)| {
        let opens = |open: &str| html[at..].strip_prefix(open).is_some_and(|rest| rest.starts_with([' ', '>', '\n']));
        VERBATIM.iter().find(|(open, _)| opens(open)).map(|(_, close)| (at, close))
    })?;
    let start = at + tag_length(&html[at..])?;
    Some((start, start + html[start..].find(close)?))
}

fn tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    let end = tag.bytes().position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    });
    end.map(|end| end + 1)
}

/// The minifier's CSS support is reached through a `style` element. It returns CSS that it cannot parse as it is.
pub(super) fn css(sheet: &str) -> String {
    let small =
        minify_html::minify(format!("<style>{sheet}</style>").as_bytes(), &Cfg { minify_css: true, ..Cfg::new() });
    let small = String::from_utf8_lossy(&small);
    small.strip_prefix("<style>").and_then(|rest| rest.strip_suffix("</style>")).unwrap_or(sheet).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_keeps_every_byte() {
        let code = "\n\n<code>if a  &lt; b:\n\t<span class=\"k\">x</span>  <span>y</span>  \n\n</code>";
        let inline = "a   <b>b   c</b> ";
        let page = format!("<div>\n  <pre title=\"a > b\">{code}</pre>\n  <p>One   <code>{inline}</code></p>\n</div>");
        assert_eq!(
            html(&page),
            format!("<div><pre title=\"a > b\">{code}</pre><p>One <code>{inline}</code></p></div>")
        );
    }

    #[test]
    fn code_in_a_comment_displaces_no_other() {
        let small = html("<!-- <pre>old</pre> --><pre>new</pre>");
        assert!(small.ends_with("<pre>new</pre>"), "{small}");
    }

    #[test]
    fn css_shrinks() {
        assert_eq!(css("/* why */\na > b {\n  color: #ff0000;\n}\n"), "a>b{color:red}");
    }
}
