//! The server's start, its files and its engine route, on the real binary.
#![allow(clippy::unwrap_used)]

mod support;

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use support::{Server, serve, tostadas};

/// Another program, which holds a port and answers nothing.
fn stranger() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

/// Stands in for the default port, which a test must not take.
fn make_usual(data_dir: &Path, port: u16) {
    fs::write(data_dir.join("port"), port.to_string()).unwrap();
}

fn script_path(server: &Server) -> String {
    let page = server.get("/", &[]);
    let after = page.text().split("src=\".").nth(1).unwrap();
    after.split('"').next().unwrap().to_owned()
}

#[test]
fn a_second_start_points_to_the_first() {
    let data = tempfile::tempdir().unwrap();
    let first = Server::spawn(serve(data.path()).args(["--port", "0"]));
    make_usual(data.path(), first.port());
    let second = serve(data.path()).output().unwrap();
    assert!(second.status.success());
    let said = String::from_utf8_lossy(&second.stdout);
    assert_eq!(said, format!("Tostadas is already running at {}\n", first.url));
}

#[test]
fn a_port_held_by_another_program_is_passed_over_for_good() {
    let data = tempfile::tempdir().unwrap();
    // Below the ports that the system hands out, so that no other test's server is next to it.
    let other =
        (20_000..21_000).find_map(|port| TcpListener::bind(("127.0.0.1", port)).ok()).unwrap();
    let taken = other.local_addr().unwrap().port();
    make_usual(data.path(), taken);
    let moved_to = Server::spawn(&mut serve(data.path())).port();
    assert_eq!(moved_to, taken + 1);

    drop(other);
    assert_eq!(Server::spawn(&mut serve(data.path())).port(), moved_to);
}

#[test]
fn a_port_that_was_asked_for_and_is_taken_is_an_error() {
    let data = tempfile::tempdir().unwrap();
    let (_other, port) = stranger();
    let by_flag = serve(data.path()).args(["--port", &port.to_string()]).output().unwrap();
    let by_variable = serve(data.path()).env("TOSTADAS_PORT", port.to_string()).output().unwrap();
    for output in [by_flag, by_variable] {
        assert_eq!(output.status.code(), Some(1));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.starts_with(&format!("error: port {port} is taken")), "{said}");
    }
}

#[test]
fn the_health_check_passes_only_while_tostadas_answers() {
    let data = tempfile::tempdir().unwrap();
    let status = |options: &[&str]| {
        let mut health = tostadas();
        health.args(["health", "--host", "127.0.0.1", "--data-dir"]).arg(data.path());
        health.args(options).output().unwrap().status.code()
    };
    let (server, (_other, taken)) = (Server::start(), stranger());
    make_usual(data.path(), server.port());
    assert_eq!(status(&[]), Some(0));
    assert_eq!(status(&["--port", &taken.to_string()]), Some(1));
}

#[test]
fn the_page_is_revalidated_and_its_hashed_files_are_kept() {
    let server = Server::start();
    assert_eq!(server.get("/healthz", &[]).json()["status"], "ok");
    let page = server.get("/", &[]);
    assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    let again = server.get("/", &[("if-none-match", page.header("etag").unwrap())]);
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(server.get("/", &[("if-none-match", "W/\"older\"")]).status, 200);

    let script = server.get(&script_path(&server), &[]);
    assert_eq!(script.header("cache-control"), Some("public, max-age=31536000, immutable"));
    let missing = server.get("/assets/gone.js", &[]);
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-store")));
}

#[test]
fn files_come_in_the_best_encoding_that_is_accepted() {
    let server = Server::start();
    let path = script_path(&server);
    let plain = server.get(&path, &[]).body.len();
    for (accepted, sent) in [
        ("gzip, deflate, br", Some("br")),
        ("GZIP", Some("gzip")),
        ("br;q=0, gzip;q=0.5", Some("gzip")),
        ("identity", None),
    ] {
        let answer = server.get(&path, &[("accept-encoding", accepted)]);
        assert_eq!(answer.header("content-encoding"), sent);
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
        assert_eq!(answer.body.len() < plain / 2, sent.is_some());
    }
}

#[test]
fn the_engine_answers_with_a_view() {
    let request = r#"{"game":{"rules":"tostadas","moves":["a1","c3","a5","c2","e5","c4","e1"]}}"#;
    let answer = Server::start().post("/internal/engine", request).json();
    assert_eq!(
        answer["game"]["view"]["goal"],
        serde_json::json!({"shape": {"kind": "square", "size": 5}, "squares": ["a1", "e1", "e5", "a5"]})
    );
}

#[test]
fn a_bad_engine_request_gets_a_code() {
    let server = Server::start();
    let oversized = " ".repeat(256 * 1024 + 1);
    for (request, status, code) in [
        ("{", 400, "bad_request"),
        (r#"{"game":{"rules":"hot","moves":[]}}"#, 400, "bad_rules"),
        (r#"{"game":{"rules":"","start":"x","moves":[]}}"#, 400, "bad_position"),
        (r#"{"game":{"rules":"","moves":["z9"]}}"#, 400, "bad_move"),
        (r#"{"game":{"rules":"","moves":["c3","c3"]}}"#, 400, "illegal_move"),
        (&oversized, 413, "too_large"),
    ] {
        let answer = server.post("/internal/engine", request);
        assert_eq!((answer.status, answer.json()["error"]["code"].as_str()), (status, Some(code)));
    }
    assert_eq!(server.get("/internal/engine", &[]).json()["error"]["code"], "wrong_method");
}
