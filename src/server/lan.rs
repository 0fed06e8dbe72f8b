//! The addresses at which phones might reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use thiserror::Error;

use crate::i18n::{Phrase, tr};
use crate::net::NetworkAddress;

/// Interfaces whose names begin like this lead to containers, virtual machines or tunnels.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "virtualbox",
    "vbox",
    "vm",
    "tun",
    "utun",
    "tailscale",
    "wg",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanAddress {
    pub ip: Ipv4Addr,
    /// The system's name for the interface, such as `wlan0` or `Wi-Fi`.
    pub interface: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub struct NoNetwork;

impl NoNetwork {
    pub fn phrase(self) -> Phrase {
        tr!("room-no-network")
    }
}

/// Finds at least one address, with the likeliest first. All are IPv4, because people have to type
/// them.
pub fn lan_addresses() -> Result<Vec<LanAddress>, NoNetwork> {
    let interfaces = if_addrs::get_if_addrs().or(Err(NoNetwork))?;
    let up = interfaces.into_iter().filter(if_addrs::Interface::is_oper_up);
    rank(up.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some(LanAddress { ip, interface: interface.name }),
        IpAddr::V6(_) => None,
    }))
}

/// Lists where other devices reach a server that listens at `listening`, with the likeliest first.
pub fn reachable_at(listening: SocketAddr) -> Vec<NetworkAddress> {
    if listening.ip().is_loopback() {
        return Vec::new();
    }
    if !listening.ip().is_unspecified() {
        return vec![NetworkAddress { network: String::new(), address: listening }];
    }
    let with_port = |lan: LanAddress| NetworkAddress {
        network: lan.interface,
        address: SocketAddr::from((lan.ip, listening.port())),
    };
    lan_addresses().unwrap_or_default().into_iter().map(with_port).collect()
}

fn rank(addresses: impl Iterator<Item = LanAddress>) -> Result<Vec<LanAddress>, NoNetwork> {
    let mut usable: Vec<_> = addresses
        .filter(|address| !address.ip.is_loopback() && !address.ip.is_link_local())
        .collect();
    usable.sort_by_key(|LanAddress { ip, interface }| {
        let name = interface.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
        let wireless = name.starts_with("wl") || name.starts_with("wi");
        (is_virtual, !ip.is_private(), !wireless)
    });
    if usable.is_empty() { Err(NoNetwork) } else { Ok(usable) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, [u8; 4])]) -> Result<Vec<String>, NoNetwork> {
        let address =
            |&(name, ip): &(&str, [u8; 4])| LanAddress { ip: ip.into(), interface: name.into() };
        Ok(rank(interfaces.iter().map(address))?.into_iter().map(|a| a.interface).collect())
    }

    #[test]
    fn wifi_comes_first_and_containers_last() {
        let interfaces = [
            ("docker0", [172, 17, 0, 1]),
            ("eth1", [192, 0, 2, 7]),
            ("eth0", [10, 0, 0, 7]),
            ("Wi-Fi", [192, 168, 1, 7]),
        ];
        assert_eq!(ranked(&interfaces).unwrap(), ["Wi-Fi", "eth0", "eth1", "docker0"]);
    }

    #[test]
    fn a_server_is_reached_where_it_listens_unless_that_is_loopback() {
        assert_eq!(reachable_at(([127, 0, 0, 1], 80).into()), []);
        let address = ([192, 0, 2, 7], 80).into();
        assert_eq!(reachable_at(address), [NetworkAddress { network: String::new(), address }]);
    }

    #[test]
    fn loopback_and_a_self_assigned_address_are_no_network() {
        assert_eq!(ranked(&[("lo", [127, 0, 0, 1]), ("eth0", [169, 254, 3, 4])]), Err(NoNetwork));
    }
}
