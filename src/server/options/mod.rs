//! The settings of `tostadas serve`.

mod data_dir;
mod limits;

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use axum::http::Uri;
use clap::builder::FalseyValueParser;
use ipnet::IpNet;

use crate::server::log;
pub use limits::Limits;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The address to listen on; 127.0.0.1 keeps other devices out
    #[arg(long, env = "TOSTADAS_HOST", default_value = "0.0.0.0", value_parser = host)]
    pub host: IpAddr,
    /// The port to listen on, or 0 for any [default: 5544, or the one remembered]
    #[arg(long, env = "TOSTADAS_PORT")]
    pub port: Option<u16>,
    /// The folder for what the server keeps [default: the platform's data folder]
    #[arg(long, env = "TOSTADAS_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The address at which guests reach the server, as behind a reverse proxy
    #[arg(long, env = "TOSTADAS_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// A reverse proxy's address or network, whose X-Forwarded-For is believed
    #[arg(long, env = "TOSTADAS_TRUSTED_PROXY", value_name = "ADDRESS", value_parser = proxy)]
    #[arg(value_delimiter = ',')]
    pub trusted_proxy: Vec<IpNet>,
    /// Do not open the browser
    #[arg(long, env = "TOSTADAS_NO_OPEN", value_parser = FalseyValueParser::new())]
    pub no_open: bool,
    /// Do not pair strangers: Find a player is off
    #[arg(long, env = "TOSTADAS_NO_STRANGERS", value_parser = FalseyValueParser::new())]
    pub no_strangers: bool,
    /// How much to log on standard error
    #[arg(long, env = "TOSTADAS_LOG_LEVEL", value_name = "LEVEL", default_value = "warn")]
    #[arg(ignore_case = true)]
    pub log_level: log::Level,
    #[command(flatten)]
    pub limits: Limits,
}

impl Options {
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(data_dir::usual)
    }

    pub fn public_uri(&self) -> Option<Uri> {
        self.public_url.as_ref()?.parse().ok()
    }

    pub fn trusts(&self, address: IpAddr) -> bool {
        self.trusted_proxy.iter().any(|proxy| proxy.contains(&address.to_canonical()))
    }
}

fn host(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim().trim_matches(['[', ']']) {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().map_err(|_| "give an IP address, such as 127.0.0.1 or 0.0.0.0"),
    }
}

fn proxy(text: &str) -> Result<IpNet, &'static str> {
    let network = text.trim().parse().or_else(|_| host(text).map(IpNet::from));
    network.map_err(|_| "give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8")
}

/// The URL without its closing slash.
fn public_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/');
    let is_page = |uri: Uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.query().is_none()
            && !text.contains('#')
    };
    if text.parse().is_ok_and(is_page) {
        Ok(text.to_owned())
    } else {
        Err("give the whole address, such as https://party.example")
    }
}
