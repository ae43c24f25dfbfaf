//! TeX between dollar signs, as MathML.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::event::{Content, Event as Tex};
use pulldown_latex::{RenderConfig, Storage};

const LONGEST: usize = 4_000;
const DEEPEST: usize = 32;

pub(super) fn render(tex: &str, display: bool) -> Result<String, String> {
    if tex.len() > LONGEST {
        return Err(format!("it is longer than {LONGEST} bytes"));
    }
    let mut depth = 0_usize;
    for byte in tex.bytes() {
        depth = (depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        if depth > DEEPEST {
            return Err(format!("its braces nest more than {DEEPEST} deep"));
        }
    }
    let storage = Storage::new();
    let events = pulldown_latex::Parser::new(tex, &storage).collect::<Result<Vec<_>, _>>().map_err(|error| {
        let text = error.to_string();
        text.lines().next().unwrap_or_default().trim_start_matches("parsing error: ").to_owned()
    })?;
    // The renderer escapes only `\text`.
    if events.iter().any(|event| matches!(event, Tex::Content(Content::Function(name)) if name.contains(['<', '&']))) {
        return Err("an operator's name cannot hold `<` or `&`".to_owned());
    }
    let display_mode = if display { DisplayMode::Block } else { DisplayMode::Inline };
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let mut html = String::new();
    pulldown_latex::push_mathml(&mut html, events.into_iter().map(Ok::<_, std::fmt::Error>), config)
        .map_err(|error| error.to_string())?;
    Ok(html.replace("><<", ">&lt;<").replace("><\u{338}", ">&lt;\u{338}").replace(">&<", ">&amp;<"))
}

/// Escapes the dollar signs of prices. One that a digit follows closes no formula, and one that ends a word opens none.
pub(super) fn escape_prices(text: &str) -> Cow<'_, str> {
    let before_digit = |at: usize| text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_digit);
    let ends_word = |at: usize| text.as_bytes()[..at].last().is_some_and(u8::is_ascii_alphanumeric);
    if !text.match_indices('$').any(|(at, _)| before_digit(at) || ends_word(at)) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::with_capacity(text.len() + 16);
    let mut copied = 0;
    for (event, range) in Parser::new_ext(text, super::EXTENSIONS).into_offset_iter() {
        if matches!(event, Event::InlineMath(_)) && (ends_word(range.start) || before_digit(range.end - 1)) && range.start >= copied {
            for at in [range.start, range.end - 1] {
                escaped.extend([&text[copied..at], "\\"]);
                copied = at;
            }
        }
    }
    Cow::Owned(escaped + &text[copied..])
}
