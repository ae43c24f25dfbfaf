//! Who a request is from, for rate limits.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use crate::app::Shared;
use crate::config::Network;
use crate::error::ApiError;
use crate::warnings::Warning;

const FORWARDED_FOR: &str = "x-forwarded-for";

pub(crate) struct ClientAddress(pub String);

impl FromRequestParts<Shared> for ClientAddress {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, ApiError> {
        let peer =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or_else(|| ApiError::internal("no peer address"))?;
        let proxies = &app.config.trusted_proxies;
        if parts.headers.contains_key(FORWARDED_FOR) && !is_trusted(peer.ip(), proxies) {
            app.warnings.give(Warning::UntrustedProxy);
        }
        Ok(Self(client(peer.ip(), &parts.headers, proxies).to_string()))
    }
}

fn is_trusted(address: IpAddr, proxies: &[Network]) -> bool {
    proxies.iter().any(|network| network.0.contains(&address.to_canonical()))
}

/// Each proxy appends the address it saw, so the list is believed from the right, and only for as
/// long as the writer is trusted.
fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[Network]) -> IpAddr {
    let mut hops =
        (headers.get_all(FORWARDED_FOR).iter().rev()).flat_map(|value| value.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while is_trusted(client, proxies) {
        let Some(hop) = hops.next().and_then(parse) else {
            break;
        };
        client = hop.to_canonical();
    }
    match client {
        // One subscriber has a whole /64.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => client,
    }
}

fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let cases: [(&str, &[&str], &str); 8] = [
            ("192.0.2.1", &["198.51.100.7"], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["forged é, 198.51.100.7"], "198.51.100.7"),
            ("10.0.0.1", &["192.0.2.9, 198.51.100.7:4711, 10.0.0.2"], "198.51.100.7"),
            ("10.0.0.1", &["192.0.2.9", "198.51.100.7"], "198.51.100.7"),
            ("10.0.0.1", &["192.0.2.9, unknown"], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::"),
            ("::ffff:192.0.2.1", &[], "192.0.2.1"),
        ];
        let proxies = [Network("10.0.0.0/8".parse().unwrap())];
        for (peer, forwarded, expected) in cases {
            let mut headers = HeaderMap::new();
            for value in forwarded {
                headers.append("x-forwarded-for", value.as_bytes().try_into().unwrap());
            }
            assert_eq!(client(peer.parse().unwrap(), &headers, &proxies).to_string(), expected);
        }
    }
}
