//! Runs the real binary, on loopback and in a scratch data folder.

// Each test file uses its own part of this module.
#![allow(dead_code, clippy::unwrap_used)]

#[path = "../../crates/party/tests/parties/support/mirror.rs"]
mod mirror;
pub mod phone;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub use mirror::Mirror;
use tempfile::TempDir;

/// The binary, or the one that `TOSTADAS_BINARY` names, with none of this environment's settings.
pub fn tostadas() -> Command {
    let other = std::env::var_os("TOSTADAS_BINARY");
    let mut command = Command::new(other.unwrap_or(env!("CARGO_BIN_EXE_tostadas").into()));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TOSTADAS_")) {
        command.env_remove(name);
    }
    command
}

/// `tostadas serve` as tests may run it.
pub fn serve(data_dir: &Path) -> Command {
    let mut command = tostadas();
    command.args(["serve", "--host", "127.0.0.1", "--no-open", "--data-dir"]).arg(data_dir);
    command
}

/// Waits for something that sends no word when it happens.
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < phone::PATIENCE, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// A running server, which is killed when this is dropped.
pub struct Server {
    pub url: String,
    pub process: Child,
    scratch: Option<TempDir>,
}

impl Server {
    /// Starts a server on any free port.
    pub fn start() -> Server {
        Server::start_with("")
    }

    /// Starts a server with more options, separated by spaces.
    pub fn start_with(options: &str) -> Server {
        let scratch = tempfile::tempdir().unwrap();
        let mut server = Server::start_in(scratch.path(), options);
        server.scratch = Some(scratch);
        server
    }

    /// Starts a server on a data folder that outlives it.
    pub fn start_in(data_dir: &Path, options: &str) -> Server {
        Server::spawn(serve(data_dir).args(["--port", "0"]).args(options.split_whitespace()))
    }

    /// Runs the command, and waits until it says where it listens.
    pub fn spawn(command: &mut Command) -> Server {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("Tostadas is ready at ").unwrap_or_default().to_owned();
        let server = Server { url, process, scratch: None };
        assert!(!server.url.is_empty(), "the server did not start: {line:?}");
        server
    }

    /// Sends the server a signal, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn port(&self) -> u16 {
        self.url.rsplit(':').next().unwrap().parse().unwrap()
    }

    pub fn get(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        let request = agent().get(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, &(k, v)| request.header(k, v));
        Answer::read(request.call().unwrap())
    }

    pub fn post(&self, path: &str, body: &str) -> Answer {
        Answer::read(agent().post(format!("{}{path}", self.url)).send(body).unwrap())
    }

    pub fn post_with(&self, path: &str, headers: &[(&str, &str)]) -> Answer {
        let request = agent().post(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, &(k, v)| request.header(k, v));
        Answer::read(request.send_empty().unwrap())
    }

    /// Makes a room, and gives its code and its host's key.
    pub fn create_room(&self) -> (String, String) {
        let created = self.post("/api/rooms", "");
        assert_eq!(created.status, 201, "{}", created.text());
        ["code", "host_key"].map(|field| created.json()[field].as_str().unwrap().to_owned()).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn agent() -> ureq::Agent {
    ureq::Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .proxy(None)
        .build()
        .into()
}

pub struct Answer {
    pub status: u16,
    pub body: Vec<u8>,
    headers: ureq::http::HeaderMap,
}

impl Answer {
    fn read(mut response: ureq::http::Response<ureq::Body>) -> Answer {
        Answer {
            status: response.status().as_u16(),
            body: response.body_mut().read_to_vec().unwrap(),
            headers: response.headers().clone(),
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The status and the error's code, such as `404 no_such_room`.
    pub fn refusal(&self) -> String {
        format!("{} {}", self.status, self.json()["error"]["code"].as_str().unwrap_or_default())
    }
}
