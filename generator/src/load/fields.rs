//! Typed reading of a table, with a fault for every wrong or unknown key.

use serde_json::Value as Json;

use super::tree::{Tree, Value};
use crate::fault::{Fault, nearest};
use crate::model::Source;

const FORMAT: i64 = 1;

pub(super) struct Fields<'a> {
    pub source: &'a Source,
    pub faults: Vec<Fault>,
    entries: Vec<(String, Tree)>,
    line: usize,
    asked: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn new(tree: Tree, source: &'a Source) -> Self {
        let mut fields = Self {
            source,
            faults: Vec::new(),
            entries: Vec::new(),
            line: tree.line,
            asked: Vec::new(),
            missing: Vec::new(),
        };
        match tree.value {
            Value::Table(entries) => {
                fields.entries = entries.into_iter().map(|(key, tree)| (key.to_lowercase(), tree)).collect()
            }
            _ => fields.faults.push(source.fault(tree.line, "expected keys and their values here")),
        }
        fields
    }

    /// The line of a key, or else of the table.
    pub fn line(&self, key: &str) -> usize {
        self.entries.iter().find(|(name, _)| name == key).map_or(self.line, |(_, tree)| tree.line)
    }

    pub fn lines(&self) -> Vec<(String, usize)> {
        self.entries.iter().map(|(key, tree)| (key.clone(), tree.line)).collect()
    }

    /// Whether a near miss of `key` has this value.
    pub fn has_misspelt(&self, key: &str, value: &str) -> bool {
        let has_value = |tree: &Tree| matches!(&tree.value, Value::Plain(json) if json == value);
        self.entries.iter().any(|(name, tree)| has_value(tree) && name != key && nearest(name, [key]).is_some())
    }

    pub fn fault(&mut self, key: &str, message: String, hint: &str) {
        self.faults.push(self.source.fault(self.line(key), message).hint(hint));
    }

    pub fn tree(&mut self, key: &'static str) -> Option<Tree> {
        self.asked.push(key);
        let mut found = self.entries.iter().filter(|(name, _)| name == key).map(|(_, tree)| tree);
        let first = found.next()?;
        if let Some(again) = found.next() {
            let fault = self.source.fault(again.line.max(first.line), format!("`{key}` is given twice"));
            self.faults.push(fault.hint("keys match in any letter case: keep one"));
        }
        let is_blank = matches!(&first.value, Value::Plain(json) if json.is_null() || json == "");
        (!is_blank).then(|| first.clone())
    }

    /// The value as `convert` reads it; if it cannot, a fault that says what it should be.
    pub fn read<T>(&mut self, key: &'static str, wanted: &str, convert: impl FnOnce(Json) -> Option<T>) -> Option<T> {
        let tree = self.tree(key)?;
        let line = tree.line;
        let value = convert(tree.into_json());
        if value.is_none() {
            self.faults.push(self.source.fault(line, format!("`{key}` must be {wanted}")));
        }
        value
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.read(key, "text", text).filter(|text| !text.is_empty())
    }

    /// Reports the key's absence at the end, unless a misspelling of it is reported instead.
    pub fn required(&mut self, key: &'static str) -> String {
        let faults = self.faults.len();
        self.text(key).unwrap_or_else(|| {
            if self.faults.len() == faults {
                self.missing.push(key);
            }
            String::new()
        })
    }

    pub fn id(&mut self) -> String {
        let id = self.required("id");
        if !id.is_empty() && !super::is_id(&id) {
            self.fault("id", format!("`{id}` cannot be an id"), super::ID_RULE);
        }
        id
    }

    /// A list of texts; one text counts as a list of one.
    pub fn texts(&mut self, key: &'static str) -> Vec<String> {
        let convert = |json| match json {
            Json::Array(items) => items.into_iter().map(text).collect(),
            one => text(one).map(|one| vec![one]),
        };
        self.read(key, "a list of texts, such as [\"a\", \"b\"]", convert).unwrap_or_default()
    }

    pub fn integer<T: TryFrom<i64>>(&mut self, key: &'static str) -> Option<T> {
        let wanted = if T::try_from(-1).is_ok() { "a whole number" } else { "a whole number, not negative" };
        self.read(key, wanted, |json| T::try_from(json.as_i64().or_else(|| json.as_str()?.trim().parse().ok())?).ok())
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        let convert = |json: Json| {
            json.as_bool().or_else(|| match json.as_str()?.to_lowercase().as_str() {
                "true" | "yes" | "on" => Some(true),
                "false" | "no" | "off" => Some(false),
                _ => None,
            })
        };
        self.read(key, "true or false", convert).unwrap_or(false)
    }

    pub fn choice(&mut self, key: &'static str, choices: &[&str]) -> Option<String> {
        let typed = self.text(key)?.to_lowercase();
        if choices.contains(&typed.as_str()) {
            return Some(typed);
        }
        let fault = self.source.fault(self.line(key), format!("`{key}` cannot be `{typed}`"));
        self.faults.push(fault.hint(format!("write one of: {}", choices.join(", "))).suggest(&typed, choices));
        None
    }

    /// Reads each table of a list such as `[[planned]]`.
    pub fn tables<T>(&mut self, key: &'static str, mut read: impl FnMut(&mut Fields) -> T) -> Vec<T> {
        let trees = match self.tree(key) {
            None => Vec::new(),
            Some(Tree { value: Value::List(items), .. }) => items,
            Some(_) => {
                self.fault(
                    key,
                    format!("`{key}` must be a list of tables"),
                    &format!("start each entry with [[{key}]]"),
                );
                Vec::new()
            }
        };
        let items = trees.into_iter().map(|tree| {
            let mut fields = Fields::new(tree, self.source);
            let item = read(&mut fields);
            self.faults.extend(fields.finish());
            item
        });
        items.collect()
    }

    /// Refuses a file from a later Patternbook, whose other keys may mean anything.
    pub fn format(&mut self) -> Result<(), Fault> {
        let fault = |fields: &Self, message: String| fields.source.fault(fields.line("format"), message);
        match self.integer::<i64>("format") {
            None | Some(FORMAT) => Ok(()),
            Some(newer) if newer > FORMAT => {
                let message = format!("this file has format {newer}, and this Patternbook reads format {FORMAT}");
                Err(fault(self, message).hint("install a newer Patternbook"))
            }
            Some(other) => {
                Err(fault(self, format!("there is no format {other}")).hint(format!("the format is {FORMAT}")))
            }
        }
    }

    /// All faults, with one for each key that was never asked for.
    pub fn finish(mut self) -> Vec<Fault> {
        for (key, tree) in self.entries.iter().filter(|(key, _)| !self.asked.contains(&key.as_str())) {
            let fault = self.source.fault(tree.line, format!("unknown key `{key}`"));
            self.faults
                .push(fault.hint(format!("the keys here are: {}", self.asked.join(", "))).suggest(key, &self.asked));
            let meant = nearest(key, &self.asked);
            self.missing.retain(|name| Some(*name) != meant.as_deref());
        }
        for key in &self.missing {
            let fault = self.source.fault(self.line, format!("`{key}` is missing"));
            self.faults.push(fault.hint(format!("add {key} = \"...\"")));
        }
        self.faults
    }

    /// For plain pages, which may carry another generator's keys: only a likely slip is worth a warning.
    pub fn finish_loosely(mut self) -> Vec<Fault> {
        for (key, tree) in self.entries.iter().filter(|(key, _)| !self.asked.contains(&key.as_str())) {
            let fault = self.source.fault(tree.line, format!("unknown key `{key}`"));
            self.faults.extend(nearest(key, &self.asked).map(|meant| fault.suggest(key, [meant]).warning()));
        }
        self.faults
    }
}

fn text(json: Json) -> Option<String> {
    match json {
        Json::String(text) => Some(text.trim().to_owned()),
        Json::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
