//! Markdown has no syntax errors, so a slip silently becomes text or code. These find the likely ones.

/// Whether a block's code holds a line that opens another block just as `opening` does.
pub(super) fn runs_on(opening: &str, code: &str) -> bool {
    let ticks = |line: &str| line.bytes().take_while(|byte| *byte == b'`').count();
    let count = ticks(opening);
    count >= 3 && code.lines().any(|line| ticks(line) == count)
}

/// In code that is indented with both tabs and spaces, the first line (from 1) of the rarer kind, and its name.
pub(super) fn odd_indent(code: &str) -> Option<(usize, &'static str)> {
    let with = |blank: char| -> Vec<_> {
        let has = |line: &str| line.strip_suffix(line.trim_start()).is_some_and(|indent| indent.contains(blank));
        (1..).zip(code.lines()).filter(|(_, line)| has(line)).map(|(number, _)| number).collect()
    };
    let (tabs, spaces) = (with('\t'), with(' '));
    let (tab, space) = (*tabs.first()?, *spaces.first()?);
    Some(if tabs.len() <= spaces.len() { (tab, "a tab") } else { (space, "spaces") })
}

/// What to do about a figure that was left as text.
pub(super) fn loose_figure(text: &str) -> Option<&'static str> {
    let (_, rest) = text.split_once("](=")?;
    Some(if rest.trim_start().starts_with(['“', '”', '‘']) {
        "use straight quotes (\"), not curly ones"
    } else {
        "write [text](= \"expression\"): a space, then double quotes, with only single quotes inside them"
    })
}

/// The file name of a link that was left as text because the name holds a space.
pub(super) fn spaced_link(text: &str) -> Option<&str> {
    text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).find(|path| {
        let is_extension = |end: &str| (2..=4).contains(&end.len()) && end.bytes().all(|b| b.is_ascii_alphanumeric());
        let is_plain = path.chars().all(|c| c.is_alphanumeric() || " ./_-".contains(c));
        is_plain && path.contains(' ') && path.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
    })
}

/// The label of `[some words][label]`, left as text because nothing defines it. `dp[i][j]` is no link.
pub(super) fn undefined_label(text: &str) -> Option<&str> {
    let pieces = text.split("][");
    pieces.clone().zip(pieces.skip(1)).find_map(|(left, right)| {
        let ((before, words), (label, _)) = (left.rsplit_once('[')?, right.split_once(']')?);
        let is_prose = words.len() > 3 && words.chars().all(|c| c.is_alphabetic() || c == ' ');
        (is_prose && (before.is_empty() || before.ends_with(' '))).then_some(if label.is_empty() {
            words
        } else {
            label
        })
    })
}
