//! The addresses at which a phone might reach this machine.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use tostadas_party::{Address, AddressKind};

use crate::server::options::Options;

/// How the names of interfaces begin on Linux, macOS and Windows. The first match counts.
const NAMES: [(AddressKind, &str); 4] = [
    (
        AddressKind::Virtual,
        "docker br- veth virbr vmnet vmenet vboxnet lxc lxd incus cni flannel cali cilium podman \
         kube bridge awdl llw anpi dummy vmware virtualbox bluetooth",
    ),
    (
        AddressKind::Vpn,
        "tun tap utun wg ppp ipsec zt ham feth cscotun gpd tailscale zerotier nordlynx proton \
         mullvad wireguard openvpn cloudflare",
    ),
    (AddressKind::Wifi, "wl wi-fi wifi wireless ap"),
    (AddressKind::Ethernet, "en eth em bond br"),
];

/// One address of one interface.
struct Interface {
    name: String,
    ip: IpAddr,
    is_tunnel: bool,
    /// Whether the system says that a device is behind it, where the system can say.
    is_hardware: bool,
}

/// The server's addresses for other devices, the likeliest to work first. It sends no packet.
pub fn for_phones(listening: SocketAddr, options: &Options) -> Vec<Address> {
    if let Some(url) = options.public_url.clone() {
        return vec![Address { url, kind: AddressKind::Public, interface: String::new() }];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces.filter(|it| it.is_oper_up() || it.ip() == listening.ip());
    let usable = usable.map(|it| Interface {
        ip: it.ip(),
        is_tunnel: it.is_p2p(),
        is_hardware: Path::new("/sys/class/net").join(&it.name).join("device").exists(),
        name: it.name,
    });
    rank(usable.collect(), listening)
}

fn rank(mut interfaces: Vec<Interface>, listening: SocketAddr) -> Vec<Address> {
    interfaces.retain(|it| is_reachable(it.ip, listening.ip()));
    // Phones at a party are most often on a home network, and IPv4 is shorter to type.
    interfaces.sort_by_key(|it| {
        let is_private = matches!(it.ip, IpAddr::V4(ip) if ip.is_private());
        (kind(it), it.ip.is_ipv6(), !is_private, it.name.clone(), it.ip)
    });
    let address = |it: Interface| Address {
        url: format!("http://{}", SocketAddr::new(it.ip, listening.port())),
        kind: kind(&it),
        interface: it.name,
    };
    interfaces.into_iter().map(address).collect()
}

fn is_reachable(ip: IpAddr, listening: IpAddr) -> bool {
    let is_link_local = match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    };
    let is_heard = listening.is_unspecified() && (ip.is_ipv4() || listening.is_ipv6());
    !ip.is_loopback() && (ip == listening || is_heard && !is_link_local)
}

fn kind(interface: &Interface) -> AddressKind {
    let name = interface.name.to_lowercase();
    let named = NAMES.iter().find(|(_, starts)| starts.split(' ').any(|it| name.starts_with(it)));
    match (named.map(|&(kind, _)| kind), interface.ip) {
        // Windows calls VirtualBox's private network "Ethernet 2".
        (Some(AddressKind::Virtual), _) => AddressKind::Virtual,
        (_, IpAddr::V4(ip)) if ip.octets() == [192, 168, 56, 1] => AddressKind::Virtual,
        _ if interface.is_tunnel || name.contains("vpn") => AddressKind::Vpn,
        (Some(kind), _) => kind,
        _ if interface.is_hardware => AddressKind::Ethernet,
        _ => AddressKind::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the interfaces that are offered, from a list of `name=address`.
    fn ranked(listening: &str, interfaces: &str) -> String {
        let interface = |text: &str| {
            let (name, ip) = text.trim().split_once('=').unwrap();
            let (ip, is_tunnel) = (ip.parse().unwrap(), name == "work");
            Interface { name: name.into(), ip, is_tunnel, is_hardware: name == "lan" }
        };
        let ranked =
            rank(interfaces.split(',').map(interface).collect(), listening.parse().unwrap());
        ranked.into_iter().map(|address| address.interface).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn wifi_and_ethernet_come_before_vpns_and_bridges() {
        let linux = "lo=127.0.0.1, docker0=172.17.0.1, br-3f2a=172.18.0.1, work=10.8.0.2, \
                     tailscale0=100.64.0.7, lan=10.0.0.4, wlp3s0=192.168.1.9, wlp3s0=2001:db8::9";
        assert_eq!(ranked("0.0.0.0:1", linux), "wlp3s0, lan, work, tailscale0, br-3f2a, docker0");
        let mac = "utun4=10.2.0.2, bridge100=192.168.64.1, en5=169.254.3.3, en0=172.20.10.2";
        assert_eq!(ranked("0.0.0.0:1", mac), "en0, utun4, bridge100");
        let windows = "vEthernet (WSL)=172.29.0.1, Ethernet 2=192.168.56.1, Radmin VPN=26.1.1.1, \
                       Ethernet=192.168.0.5";
        assert_eq!(
            ranked("0.0.0.0:1", windows),
            "Ethernet, Radmin VPN, Ethernet 2, vEthernet (WSL)"
        );
    }

    #[test]
    fn only_addresses_that_the_server_listens_on_are_offered() {
        let interfaces =
            "lo=127.0.0.1, eth0=2001:db8::9, eth1=fe80::1, eth2=10.0.0.4, wg0=10.8.0.2";
        assert_eq!(ranked("127.0.0.1:1", interfaces), "");
        assert_eq!(ranked("10.8.0.2:1", interfaces), "wg0");
        assert_eq!(ranked("[::]:1", interfaces), "eth2, eth0, wg0");
    }
}
