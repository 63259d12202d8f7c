//! Links as they arrive, and what a browser is shown when there is nothing to show.

use crate::support::Server;

const BROWSER: (&str, &str) =
    ("accept", "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8");
const JAVA: (&str, &str) = ("accept", "text/html, image/gif, image/jpeg, *; q=.2, */*; q=.2");

fn assert_leads(server: &Server, headers: &[(&str, &str)], links: &[(&str, &str)]) {
    for &(path, location) in links {
        let answer = server.get(path, headers);
        assert_eq!((answer.status, answer.header("location")), (303, Some(location)), "{path}");
    }
}

#[test]
fn a_mangled_link_leads_to_its_screen() {
    let links = [
        ("/r/KZRMT", "../#/room/KZRMT"),
        ("/r/kz%20rmt/", "../../#/room/KZRMT"),
        ("/R/KZRMT", "../#/room/KZRMT"),
        ("/R/KZRMT/", "../../#/room/KZRMT"),
        ("/r/KZRMT&fbclid=abc", "../#/room/KZRMT"),
        ("/r/KZRMT?fbclid=abc", "../#/room/KZRMT"),
        ("/r/KZRMT%3Ffbclid%3Dabc", "../#/room/KZRMT"),
        ("/r/KZRMT/&utm_source=a/b", "../../../#/room/KZRMT"),
        ("/r/KZRMT).", "../#/room/KZRMT"),
        ("/r/KZRMT%E3%80%82", "../#/room/KZRMT"),
        ("/r/KZRMT%23/", "../../#/room/KZRMT"),
        ("//r/KZRMT", "../../#/room/KZRMT"),
        ("/r/", "../#/join"),
        ("/KZRMT", "./#/room/KZRMT"),
        ("/kzrmt/", "../#/room/KZRMT"),
        ("/%D0%9AZR%D0%BC%CE%A4", "./#/room/KZRMT"),
        ("/KZR-MT!", "./#/room/KZRMT"),
        ("/KZRMT&fbclid=a.b", "./#/room/KZRMT"),
        ("/KZRMT%20see%20you", "./#/room/KZRMT"),
        ("/Room/kzrmt", "../#/room/KZRMT"),
        ("/%23/room/KZRMT", "../../#/room/KZRMT"),
        ("/%23room/KZRMT", "../#/room/KZRMT"),
        ("/%2523/room/KZRMT", "../../#/room/KZRMT"),
        ("/%23%2Froom%2FKZRMT", "./#/room/KZRMT"),
        ("/index.html%23/room/KZRMT", "../../#/room/KZRMT"),
        ("/%23/room/KZRMT?host=Key-_1&fbclid=abc", "../../#/room/KZRMT?host=Key-_1"),
        ("/%23/screen/KZRMT.", "../../#/screen/kzrmt"),
        ("/%23/replay?x=A%26B+C&moves=c3.c2-b2", "../#/replay?x=A%26B+C&moves=c3.c2-b2"),
        (
            "/%23%2Freplay%3Fx%3DZo%C3%AB%20A%2526B%26moves%3Dc3",
            "./#/replay?x=Zo%C3%AB%20A%26B&moves=c3",
        ),
        ("/%23/", "../"),
        ("//", "../"),
        ("/).", "./"),
    ];
    let server = Server::start();
    assert_leads(&server, &[BROWSER], &links);
    // A chat app's preview follows them too.
    assert_leads(&server, &[], &links);
}

#[test]
fn what_is_no_code_reaches_the_page_as_it_was_typed() {
    let links = [
        ("/r/KZRM&s", "../#/room/KZRM"),
        ("/r/KZ%D0%AFRMT", "../#/room/KZ%D0%AFRMT"),
        ("/r/oops%0d%0a%3Cb", "../#/room/oops%0D%0A%3Cb"),
    ];
    assert_leads(&Server::start(), &[], &links);
}

#[test]
fn any_other_path_takes_a_person_to_the_page_and_is_not_found_by_a_program() {
    let links = [
        ("/puzzles", "./#/puzzles"),
        ("/Puzzles/practice/.", "../../#/puzzles/practice"),
        ("/puzzles&fbclid=abc", "./#/puzzles"),
        ("/bot?level=hot", "./#/bot?level=hot"),
        ("/db.php", "./#/db%2Ephp"),
        ("//other.example/a", "../../#/other%2Eexample/a"),
        ("/%5Cother.example", "./#/other%2Eexample"),
        ("/https://other.example", "../../#/https/other%2Eexample"),
        ("/a%3F%0d%0aset-cookie:b", "./#/a?%0D%0Aset-cookie:b"),
    ];
    let server = Server::start();
    assert_leads(&server, &[BROWSER], &links);
    for (path, _) in links {
        for headers in [&[][..], &[JAVA], &[("accept", "application/json, text/html")]] {
            assert_eq!(server.get(path, headers).refusal(), "404 not_found", "{path}");
        }
    }
    assert_eq!(server.post("/KZRMT", "").refusal(), "404 not_found");
    assert_eq!(server.post("/r/KZRMT", "").refusal(), "405 wrong_method");
}

#[test]
fn links_neither_tell_which_rooms_exist_nor_use_up_guesses() {
    let server = Server::start_with("--max-guesses 1");
    for code in [&server.create_room().0, "BBBBB", "CCCCC"] {
        assert_leads(&server, &[BROWSER], &[(&format!("/{code}"), &format!("./#/room/{code}"))]);
    }
    assert_eq!(server.get("/api/rooms/BBBBB", &[]).refusal(), "404 no_such_room");
}

#[test]
fn the_public_path_counts_only_for_those_who_came_by_it() {
    let server = Server::start_with("--public-url https://party.example/fun");
    assert_leads(&server, &[("host", "party.example")], &[("/KZRMT/", "/fun/#/room/KZRMT")]);
    assert_leads(&server, &[], &[("/KZRMT/", "../#/room/KZRMT")]);
}

#[test]
fn a_browser_is_shown_a_page_where_a_program_gets_json() {
    let server = Server::start();
    for (path, refusal, home) in [
        ("/api/rooms/BBBBB/results.csv", "404 no_such_room", "../../../"),
        ("/api/rooms/oops/games.txt", "400 bad_code", "../../../"),
        ("/api/rooms", "405 wrong_method", "../"),
        ("/api/KZRMT", "404 not_found", "../"),
        ("/assets/gone.js", "404 not_found", "../"),
        ("/api/analyze?rules=%3Cscript%3E", "400 bad_rules", "../"),
    ] {
        let (json, page) = (server.get(path, &[]), server.get(path, &[BROWSER]));
        assert_eq!((json.refusal(), page.status), (refusal.into(), json.status));
        assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
        let message = json.json()["error"]["message"].as_str().unwrap().to_owned();
        let shown = message.replace('<', "&lt;").replace('"', "&quot;");
        assert!(page.text().contains(&format!("<p>{shown}.</p>")), "{}", page.text());
        assert!(page.text().contains(&format!(r#"<a href="{home}">"#)), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_browser_that_is_turned_away_tries_again_by_itself() {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    let server = Server::start_with("--max-connections 2");
    // So that the request is there when the server looks, however slow this test is.
    server.signal("STOP");
    let mut streams = [(); 3].map(|()| TcpStream::connect(("127.0.0.1", server.port())).unwrap());
    let request = format!("GET / HTTP/1.1\r\nAccept: {}\r\n\r\n", BROWSER.1);
    streams[2].write_all(request.as_bytes()).unwrap();
    server.signal("CONT");
    let mut answer = String::new();
    streams[2].read_to_string(&mut answer).unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 503") && answer.contains("text/html\r\nrefresh: 5"),
        "{answer}"
    );
}
