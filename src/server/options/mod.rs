//! The settings of `tostadas serve`.

mod data_dir;
mod limits;

use std::net::{IpAddr, Ipv4Addr};

use axum::http::Uri;
use clap::builder::FalseyValueParser;
use ipnet::IpNet;

use crate::server::log;
pub use data_dir::DataDir;
pub use limits::Limits;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub place: Place,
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
    /// Print none of this machine's addresses, since phones cannot reach a container's
    #[arg(long, env = "TOSTADAS_IN_CONTAINER", value_parser = FalseyValueParser::new())]
    pub in_container: bool,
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

// What tells one server on a machine from another. A doc comment would get into the help.
#[derive(Clone, Debug, clap::Args)]
pub struct Place {
    /// The address to listen on; 127.0.0.1 keeps other devices out
    #[arg(long, env = "TOSTADAS_HOST", default_value = "0.0.0.0", value_parser = host)]
    pub host: IpAddr,
    /// The port to listen on, or 0 for any [default: 5544, or the one remembered]
    #[arg(long, env = "TOSTADAS_PORT")]
    pub port: Option<u16>,
    #[command(flatten)]
    pub data_dir: DataDir,
}

impl Options {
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

/// The URL without its closing slash. A domain alone stands for HTTPS.
fn public_url(text: &str) -> Result<String, &'static str> {
    let text = text.trim().trim_end_matches('/');
    let is_domain = text.contains(char::is_alphabetic)
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-'));
    if is_domain {
        return Ok(format!("https://{text}"));
    }
    let is_page = |uri: Uri| {
        matches!(uri.scheme_str(), Some("http" | "https"))
            && uri.query().is_none()
            && !text.contains('#')
    };
    if text.parse().is_ok_and(is_page) {
        Ok(text.to_owned())
    } else {
        Err("give a domain or a whole address, such as party.example or http://192.168.1.9:5544")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_is_read_as_people_paste_it() {
        for text in ["party.example", " party.example/ ", "https://party.example/"] {
            assert_eq!(public_url(text).as_deref(), Ok("https://party.example"), "{text}");
        }
        assert_eq!(public_url("http://10.0.0.2:5544/a/").as_deref(), Ok("http://10.0.0.2:5544/a"));
        // With a port or no name, plain HTTP is as likely.
        for text in
            ["", "10.0.0.2", "laptop:5544", "a b", "ftp://a.example", "https://a.example/#/"]
        {
            assert!(public_url(text).is_err(), "{text}");
        }
    }
}
