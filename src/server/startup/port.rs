//! Chooses the port. Browsers keep their storage by port, so it must not change between runs.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;

use super::StartError;

const DEFAULT: u16 = 5544;
/// How many ports after the usual one are tried.
const SPARES: u16 = 20;
/// The file in the data folder that holds a port other than the default.
const FILE: &str = "port";

pub enum Binding {
    Ours(TcpListener),
    AlreadyRunning(SocketAddr),
}

/// Takes the port asked for. If none was, takes the usual one or the next that is free, unless
/// Tostadas is already on it.
pub fn choose(host: IpAddr, asked: Option<u16>, data_dir: &Path) -> Result<Binding, StartError> {
    if let Some(port) = asked {
        return bind((host, port).into())?.map(Binding::Ours).ok_or(StartError::PortTaken(port));
    }
    let first = usual(data_dir);
    let last = first.saturating_add(SPARES);
    for port in first..=last {
        let address = SocketAddr::new(host, port);
        // Knock before binding: some systems let 0.0.0.0 be bound beside another program's
        // 127.0.0.1, and the browser would then open that program.
        let binding = match knock(address) {
            Some(Occupant::Tostadas) => Some(Binding::AlreadyRunning(address)),
            Some(Occupant::Stranger) => None,
            None => bind(address)?.map(Binding::Ours),
        };
        if let Some(binding) = binding {
            if port != first {
                remember(data_dir, first, port);
            }
            return Ok(binding);
        }
    }
    Err(StartError::NoFreePort { first, last })
}

/// Where Tostadas is, if it is on the usual port.
pub fn running(host: IpAddr, data_dir: &Path) -> Option<SocketAddr> {
    let address = SocketAddr::new(host, usual(data_dir));
    has_tostadas(address).then_some(address)
}

pub fn has_tostadas(address: SocketAddr) -> bool {
    matches!(knock(address), Some(Occupant::Tostadas))
}

pub fn usual(data_dir: &Path) -> u16 {
    let remembered = fs::read_to_string(data_dir.join(FILE)).unwrap_or_default();
    remembered.trim().parse().ok().filter(|&port| port != 0).unwrap_or(DEFAULT)
}

fn remember(data_dir: &Path, taken: u16, port: u16) {
    let file = data_dir.join(FILE);
    match fs::create_dir_all(data_dir).and_then(|()| fs::write(&file, format!("{port}\n"))) {
        Ok(()) => tracing::warn!("port {taken} is taken, so Tostadas uses {port} from now on"),
        Err(error) => tracing::warn!("cannot remember port {port} in {}: {error}", file.display()),
    }
}

/// Gives `None` if the port is taken.
fn bind(address: SocketAddr) -> Result<Option<TcpListener>, StartError> {
    match TcpListener::bind(address) {
        Ok(listener) => Ok(Some(listener)),
        Err(error) if error.kind() == ErrorKind::AddrInUse => Ok(None),
        // Windows says this of a port that Hyper-V has reserved, or that a program has to itself.
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::PermissionDenied => Ok(None),
        Err(source) => Err(StartError::Listen { address, source }),
    }
}

enum Occupant {
    Tostadas,
    Stranger,
}

/// Who listens on this machine's port, if anyone.
fn knock(mut address: SocketAddr) -> Option<Occupant> {
    match address.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(ip) if ip.is_unspecified() => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        // A mistyped --host must fail at binding, and send nothing to another machine.
        ip => drop(TcpListener::bind((ip, 0)).ok()?),
    }
    let stream = TcpStream::connect_timeout(&address, Duration::from_millis(250)).ok()?;
    let is_ours = health(stream).is_ok_and(|answer| answer.contains(r#""name":"tostadas""#));
    Some(if is_ours { Occupant::Tostadas } else { Occupant::Stranger })
}

fn health(mut stream: TcpStream) -> io::Result<String> {
    stream.set_read_timeout(Some(Duration::from_secs(2)))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
    let mut answer = String::new();
    stream.take(4096).read_to_string(&mut answer)?;
    Ok(answer)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_port_is_5544_unless_another_is_remembered() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(usual(folder.path()), 5544);
        for (text, port) in [("5546\r\n", 5546), ("junk", 5544), ("0", 5544), ("70000", 5544)] {
            fs::write(folder.path().join(FILE), text).unwrap();
            assert_eq!(usual(folder.path()), port, "{text:?}");
        }
    }
}
