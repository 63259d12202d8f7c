//! `tostadas health`, for a container's health check.

use std::error::Error;
use std::io::{self, Write};
use std::net::SocketAddr;

use super::{StartError, port};
use crate::server::options::Place;

pub fn check_health(place: &Place) -> Result<(), Box<dyn Error>> {
    let usual = || place.data_dir.path().map(|folder| port::usual(&folder));
    let address =
        SocketAddr::new(place.host, place.port.or_else(usual).ok_or(StartError::NoDataDir)?);
    if !port::has_tostadas(address) {
        return Err(format!("Tostadas does not answer on port {}", address.port()).into());
    }
    Ok(writeln!(io::stdout(), "Tostadas answers on port {}", address.port())?)
}
