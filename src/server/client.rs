//! Who a request comes from, as far as rate limits care.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, header};

use crate::net::ServerAddress;

/// A request with one of these headers has come through a proxy.
const PROXY_HEADERS: [&str; 4] = ["forwarded", "via", "x-forwarded-for", "x-real-ip"];

/// An IPv4 address, or the /64 network of an IPv6 one, since a household has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Reads `X-Forwarded-For` from the right, for as long as one of the `proxies` wrote it.
    /// Whatever lies further left, the client may have made up.
    pub fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer.to_canonical();
        while proxies.contains(&address)
            && let Some(hop) = hops.next().and_then(parse)
        {
            address = hop;
        }
        address.into()
    }

    /// Says whether the client is on the server's own machine.
    pub fn is_local(self) -> bool {
        self.0.is_loopback()
    }
}

/// Says whether a request was made on this machine, for a loopback address.
pub fn is_on_this_machine(peer: IpAddr, headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let asked_for = host.and_then(|host| host.parse::<ServerAddress>().ok());
    peer.is_loopback()
        && asked_for.is_some_and(|address| address.is_loopback())
        && !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
}

/// Some proxies write the client's port too, or put an IPv6 address in brackets.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address = match hop.parse::<SocketAddr>() {
        Ok(with_port) => with_port.ip(),
        Err(_) => hop.trim_matches(['[', ']']).parse().ok()?,
    };
    Some(address.to_canonical())
}

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        match address {
            IpAddr::V6(v6) if !v6.is_loopback() => {
                Self(Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into())
            }
            _ => Self(address),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &'static str) -> Client {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        Client::behind(peer.parse().unwrap(), &headers, &["127.0.0.1".parse().unwrap()])
    }

    #[test]
    fn only_what_a_named_proxy_wrote_is_believed() {
        let direct = client("192.0.2.1", "");
        assert_eq!(client("192.0.2.1", "192.0.2.9"), direct);
        assert_eq!(client("127.0.0.1", "192.0.2.9, 192.0.2.1"), direct);
        assert_eq!(client("::ffff:127.0.0.1", "made up, 192.0.2.1"), direct);
        assert!(client("127.0.0.1", "192.0.2.9, unknown").is_local());
    }

    #[test]
    fn a_forwarded_address_may_have_a_port() {
        assert_eq!(client("127.0.0.1", "192.0.2.1:50123"), client("192.0.2.1", ""));
        for forwarded in ["[2001:db8::1]:50123", "[2001:db8::1]", "2001:db8::1"] {
            assert_eq!(client("127.0.0.1", forwarded), client("2001:db8::1", ""));
        }
    }

    #[test]
    fn a_request_that_a_proxy_passes_on_is_not_from_this_machine() {
        let is_here = |peer: &str, host: &str, extra: &'static str| {
            let mut headers = HeaderMap::new();
            headers.insert(header::HOST, host.parse().unwrap());
            headers.insert(extra, "192.0.2.1".parse().unwrap());
            is_on_this_machine(peer.parse().unwrap(), &headers)
        };
        assert!(is_here("127.0.0.1", "localhost:8642", "accept"));
        assert!(is_here("::1", "[::1]:8642", "accept"));
        assert!(!is_here("192.0.2.1", "localhost:8642", "accept"));
        assert!(!is_here("127.0.0.1", "example.org", "accept"));
        assert!(!is_here("127.0.0.1", "localhost:8642", "x-forwarded-for"));
    }

    #[test]
    fn an_ipv6_network_is_one_client() {
        assert_eq!(client("2001:db8::1", ""), client("2001:db8::2:3", ""));
        assert_ne!(client("2001:db8::1", ""), client("2001:db8:0:1::1", ""));
    }
}
