//! TeX between dollar signs, as MathML.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::event::{Content, Event as Tex};
use pulldown_latex::{RenderConfig, Storage};

const LONGEST: usize = 4_000;
/// The parser recurses for each nested command, so a formula with many of them gets a stack of its own.
const FEW_COMMANDS: usize = 8;
const STACK_BYTES: usize = 256 << 20;
/// A macro would last for one formula only, and can expand it past any limit. `\char` can panic the parser.
const REFUSED: [&str; 7] = ["char", "def", "let", "futurelet", "newcommand", "renewcommand", "providecommand"];

pub(super) fn render(tex: &str, display: bool) -> Result<String, String> {
    if tex.len() > LONGEST {
        return Err(format!("it is longer than {LONGEST} bytes"));
    }
    let mut commands = tex.split('\\').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next());
    if let Some(name) = commands.find(|name| REFUSED.contains(name)) {
        return Err(format!("`\\{name}` is not supported"));
    }
    let convert = || mathml(tex, display);
    let converted = if tex.matches(['\\', '{', '^', '_']).count() <= FEW_COMMANDS {
        std::panic::catch_unwind(convert).ok()
    } else {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        std::thread::scope(|scope| thread.spawn_scoped(scope, convert).ok()?.join().ok())
    };
    converted.unwrap_or_else(|| Err("the TeX converter failed on it".to_owned()))
}

fn mathml(tex: &str, display: bool) -> Result<String, String> {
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
        if matches!(event, Event::InlineMath(_))
            && (ends_word(range.start) || before_digit(range.end - 1))
            && range.start >= copied
        {
            for at in [range.start, range.end - 1] {
                escaped.extend([&text[copied..at], "\\"]);
                copied = at;
            }
        }
    }
    Cow::Owned(escaped + &text[copied..])
}
