//! What the host sees on starting: the addresses, a QR code and the browser.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;

use anstyle::{Ansi256Color, Style};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use tostadas_party::Address;

use super::addresses;
use crate::server::options::Options;

pub fn started(address: SocketAddr, options: &Options) {
    let local = local_url(address);
    let mut text = format!("Tostadas is ready at {local}\n");
    if options.in_container && options.public_url.is_none() {
        text +=
            "That is inside its container. Set TOSTADAS_PUBLIC_URL to the address for phones.\n";
    } else if let Some(Address { url, .. }) = addresses::for_phones(address, options).first() {
        text += &format!("On a phone, open {url}\n");
        if std::io::stdout().is_terminal() {
            text += &qr_code(url).unwrap_or_default();
        }
        if cfg!(windows) && !address.ip().is_loopback() {
            text += "If Windows asks, allow access on this network, or phones cannot connect.\n";
        }
    }
    if !options.in_container {
        text += "Press Ctrl+C to stop.\n";
    }
    greet(&text, &local, options);
}

pub fn already_running(address: SocketAddr, options: &Options) {
    let local = local_url(address);
    greet(&format!("Tostadas is already running at {local}\n"), &local, options);
}

fn greet(text: &str, url: &str, options: &Options) {
    // The game is served whether or not anyone reads this.
    let _ = anstream::stdout().write_all(text.as_bytes());
    if !options.no_open && open::that_detached(url).is_err() {
        tracing::warn!("no browser could be started: open {url} in one");
    }
}

fn local_url(address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        format!("http://localhost:{}", address.port())
    } else {
        format!("http://{address}")
    }
}

/// White on black whatever the terminal's theme, with the ink as the code's light modules.
fn qr_code(url: &str) -> Option<String> {
    let colors = Style::new()
        .fg_color(Some(Ansi256Color(231).into()))
        .bg_color(Some(Ansi256Color(16).into()));
    let code = QrCode::with_error_correction_level(url, EcLevel::L).ok()?;
    let picture =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let rows: String = picture.lines().map(|row| format!("  {colors}{row}{colors:#}\n")).collect();
    Some(format!("\n{rows}\n"))
}
