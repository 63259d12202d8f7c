//! The samples in `deploy`: a real nginx with TLS, in front of the binary as the unit starts it.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod support;

use std::io::{Read, Write};
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

use support::phone::{Pair, Phone};
use support::{Server, eventually};
use tempfile::TempDir;

/// Every client here has one address, so nginx is told to take each one's from this header.
const FROM: &str = "x-test-address";

/// The server behind its proxy. `server.url` leads through TLS and nginx.
struct Site {
    server: Server,
    nginx: Child,
    folder: TempDir,
}

impl Site {
    fn start(path: &str, options: &str) -> Site {
        let folder = tempfile::tempdir().unwrap();
        let unit = include_str!("../deploy/tostadas.service").lines();
        let settings = unit.filter_map(|line| line.strip_prefix("Environment=")?.split_once('='));
        let mut serve = support::serve(&folder.path().join("data"));
        serve.envs(settings).args(["--port", "0", "--log-level", "error"]);
        let mut server = Server::spawn(serve.args(options.split_whitespace()));

        make_certificate(folder.path());
        fs::write(folder.path().join("nginx.conf"), config(folder.path(), server.port(), path))
            .unwrap();
        let mut nginx = Command::new(find_nginx());
        // To nginx itself this variable is a list of sockets.
        nginx.env_remove("NGINX").arg("-p").arg(folder.path()).args(["-c", "nginx.conf"]);
        server.url = format!("http://127.0.0.1:{}", tunnel(folder.path()));
        let mut site = Site { server, nginx: nginx.spawn().unwrap(), folder };
        eventually("nginx listens", || {
            assert_eq!(site.nginx.try_wait().unwrap(), None, "nginx has stopped");
            UnixStream::connect(site.folder.path().join("443")).is_ok()
        });
        site
    }

    fn plain_http(&self, request: &str) -> String {
        let mut stream = UnixStream::connect(self.folder.path().join("80")).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.nginx.kill();
        let _ = self.nginx.wait();
    }
}

fn find_nginx() -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let usual = env::split_paths(&path).chain(["/usr/sbin".into()]).map(|it| it.join("nginx"));
    let places = env::var_os("NGINX").map_or_else(|| usual.collect(), |it| vec![PathBuf::from(it)]);
    let found = places.into_iter().find(|program| program.is_file());
    found.expect("this test needs nginx: install it, or set NGINX to the program's path")
}

fn make_certificate(folder: &Path) {
    let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
                     -subj /CN=party.example -keyout privkey.pem -out fullchain.pem";
    let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output();
    let made = made.expect("this test needs OpenSSL's `openssl` on the PATH");
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
}

/// The sample, listening on files where it has ports, as one process that keeps to `folder`.
fn config(folder: &Path, port: u16, path: &str) -> String {
    let (mut site, folder) = (include_str!("../deploy/nginx.conf").to_owned(), folder.display());
    for (sample, ours) in [
        ("listen [::]:", "# ".into()),
        ("listen ", format!("listen unix:{folder}/")),
        ("/etc/letsencrypt/live/party.example", folder.to_string()),
        (":5544", format!(":{port}")),
        ("location /", format!("location {path}/")),
    ] {
        assert!(site.contains(sample), "the sample has no {sample}");
        site = site.replace(sample, &ours);
    }
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let temporary = temporary.map(|kind| format!("{kind}_temp_path {kind};")).concat();
    format!(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
         http {{ access_log off; {temporary} set_real_ip_from unix:; real_ip_header {FROM};\n{site} }}"
    )
}

/// A port on which `openssl` wraps each connection in TLS, and checks the certificate.
fn tunnel(folder: &Path) -> u16 {
    let (listener, folder) = (TcpListener::bind("127.0.0.1:0").unwrap(), folder.to_owned());
    let port = listener.local_addr().unwrap().port();
    let arguments = "s_client -quiet -unix 443 -servername party.example \
                     -CAfile fullchain.pem -verify_hostname party.example -verify_return_error";
    thread::spawn(move || {
        for stream in listener.incoming().map(|stream| OwnedFd::from(stream.unwrap())) {
            let mut openssl = Command::new("openssl");
            openssl.args(arguments.split(' ')).current_dir(&folder).stderr(Stdio::null());
            openssl.stdin(stream.try_clone().unwrap()).stdout(stream);
            // It ends when nginx does.
            thread::spawn(move || openssl.status());
        }
    });
    port
}

#[test]
fn two_friends_play_through_nginx_and_get_the_public_link() {
    let site = Site::start("", "");
    let mut pair = Pair::new(&site.server);
    pair.play("b2 a1 d2 a2 b4 e5 d4");
    let code = &pair.code;
    assert_eq!(pair.ben.room["join_url"], format!("https://party.example/r/{code}"));
    assert_eq!(pair.ana.you["addresses"], serde_json::json!([]), "the host passed for local");
    let games = site.server.get(&format!("/api/rooms/{code}/games.txt"), &[]);
    assert!(games.text().contains("d4") && games.header("server").unwrap().starts_with("nginx"));
    let moved = site.plain_http(&format!("GET /r/{code} HTTP/1.0\r\nHost: party.example\r\n\r\n"));
    assert!(moved.contains(&format!("Location: https://party.example/r/{code}\r\n")), "{moved}");
}

#[test]
fn origins_and_limits_apply_to_the_visitor_and_not_the_proxy() {
    let site = Site::start("", "--max-room-rate 1 --max-address-connections 1");
    let server = &site.server;
    let page = |from, origin| [(FROM, from), ("host", "party.example"), ("origin", origin)];
    let (ana, ben) = ("203.0.113.1", "203.0.113.2");
    let (ours, other) = ("https://party.example", "https://other.example");
    assert_eq!(server.post_with("/api/rooms", &page(ana, other)).refusal(), "403 wrong_origin");
    let created = server.post_with("/api/rooms", &page(ana, ours)).json();
    let forged = [(FROM, ana), ("x-forwarded-for", "198.51.100.7")];
    assert_eq!(server.post_with("/api/rooms", &forged).refusal(), "429 too_many_rooms");
    assert_eq!(server.post_with("/api/rooms", &page(ben, ours)).status, 201);

    let code = created["code"].as_str().unwrap();
    let dial = |from, origin| Phone::dial(server.port(), code, &page(from, origin));
    assert!(matches!(dial(ana, other), Err(tungstenite::Error::Http(it)) if it.status() == 403));
    let _both = [ana, ben].map(|from| {
        let mut phone = dial(from, ours).unwrap();
        assert_eq!(phone.hello("Guest", None)["type"], "welcome");
        phone
    });
    assert_eq!(dial(ana, ours).unwrap().farewell(), "crowded");
}

#[test]
fn the_game_can_be_served_under_a_path() {
    let site = Site::start("/tostadas", "--public-url https://party.example/tostadas");
    let get = |path| site.server.get(path, &[]);
    assert!(get("/tostadas/").text().contains(r#"src="./assets/"#));
    assert_eq!(get("/tostadas/r/KZRMT").header("location"), Some("../#/room/KZRMT"));
    for mangled in ["KZRMT", "%23/room/KZRMT", "%23%2Froom%2FKZRMT", "/r/KZRMT/&fbclid=abc"] {
        let answer = site.server.get(&format!("/tostadas/{mangled}"), &[("host", "party.example")]);
        assert_eq!(answer.header("location"), Some("/tostadas/#/room/KZRMT"), "{mangled}");
    }
    assert_eq!(get("/tostadas").header("location"), Some("/tostadas/"));
    assert_eq!(site.server.post("/tostadas/api/rooms", "").status, 201);
}
