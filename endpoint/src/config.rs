//! The operator's TOML file. It holds no secrets.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use axum::http::HeaderValue;
use ipnet::IpNet;
use patternbook_coach::ProviderKind;
use serde::Deserialize;

const FORMAT: u32 = 1;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    format: Option<u32>,
    pub origin: Option<Origin>,
    pub pack: Option<PathBuf>,
    pub trusted_proxies: Vec<Network>,
    pub coach: Option<CoachConfig>,
    pub limits: Limits,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CoachConfig {
    pub provider: ProviderKind,
    pub model: String,
    #[serde(default)]
    pub address: String,
    pub daily_tokens: u32,
    pub reply_tokens: Option<NonZeroU32>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    pub sign_ups_per_hour: u32,
    pub logins_per_hour: u32,
    pub logins_per_name_per_hour: u32,
    pub questions_per_minute: u32,
    pub questions_per_day: u32,
    pub syncs_per_minute: u32,
}

impl Default for Limits {
    /// A classroom behind one address fits.
    fn default() -> Self {
        Self {
            sign_ups_per_hour: 40,
            logins_per_hour: 200,
            logins_per_name_per_hour: 20,
            questions_per_minute: 10,
            questions_per_day: 100,
            syncs_per_minute: 60,
        }
    }
}

impl Config {
    pub fn read(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut config = Self::parse(&text).with_context(|| path.display().to_string())?;
        config.pack = config.pack.map(|pack| path.parent().unwrap_or(Path::new("")).join(pack));
        Ok(config)
    }

    fn parse(text: &str) -> Result<Self> {
        // The parser's own report quotes the line, which could hold a misplaced key.
        let config: Self = toml::from_str(text).map_err(|error| {
            let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count()) + 1;
            anyhow::anyhow!("line {line}: {}", error.message())
        })?;
        if let Some(format) = config.format.filter(|&format| format != FORMAT) {
            bail!("this is format {format}, and this release reads format {FORMAT}");
        }
        Ok(config)
    }
}

/// A site's origin, spelled as a browser sends it.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Origin(pub HeaderValue);

impl TryFrom<String> for Origin {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (reqwest::Url::parse(&text).ok())
            .filter(|url| ["http", "https"].contains(&url.scheme()))
            .and_then(|url| url.origin().ascii_serialization().parse().ok())
            .map(Self)
            .ok_or("`origin` is the site's address, such as \"https://course.example\"")
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Network(pub IpNet);

impl TryFrom<String> for Network {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        (text.parse().ok())
            .or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
            .map(Self)
            .ok_or("a trusted proxy is an address or a range, such as \"10.0.0.0/8\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        Config::parse(text).err().unwrap().to_string()
    }

    #[test]
    fn a_site_address_becomes_its_origin() {
        let config = Config::parse("\u{feff}\r\norigin = \"HTTPS://Course.Example:443/book/\"\r\n").unwrap();
        assert_eq!(config.origin.unwrap().0, "https://course.example");
    }

    #[test]
    fn errors_name_the_line_and_never_quote_it() {
        assert!(error("\norigin = \"*\"").starts_with("line 2: `origin` is"));
        assert!(error("trusted_proxies = [\"proxy\"]").contains("address or a range"));
        assert!(error("format = 2").contains("format 2"));
        assert!(error("[coach]\nprovider = \"openai\"\nmodel = \"m\"").contains("daily_tokens"));
        let misplaced = error("[coach]\nkey = \"sk-secret\"");
        assert!(misplaced.starts_with("line 2: unknown field `key`") && !misplaced.contains("sk-secret"));
    }

    #[test]
    fn the_manuals_example_is_valid_and_shows_the_default_limits() {
        let manual = include_str!("../../docs/endpoint.md");
        let example = manual.split("```toml\n").find(|block| block.starts_with("format")).unwrap();
        let figures = |l: Limits| {
            [
                l.sign_ups_per_hour,
                l.logins_per_hour,
                l.logins_per_name_per_hour,
                l.questions_per_minute,
                l.questions_per_day,
                l.syncs_per_minute,
            ]
        };
        let config = Config::parse(example.split("```").next().unwrap()).unwrap();
        assert_eq!(figures(config.limits), figures(Limits::default()));
    }
}
