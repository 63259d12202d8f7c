//! What a chat app's fetcher is shown of a link.

use crate::support::Server;
use crate::support::phone::Pair;

const WHATSAPP: (&str, &str) = ("user-agent", "WhatsApp/2.23.20.0 A");
const IMESSAGE: (&str, &str) =
    ("user-agent", "Mozilla/5.0 Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0");

fn tag<'a>(page: &'a str, property: &str) -> &'a str {
    let rest = page.split_once(&format!(r#""og:{property}""#)).unwrap().1;
    rest.split('"').nth(1).unwrap()
}

#[test]
fn the_site_and_a_room_have_a_title_a_line_and_a_picture_at_a_whole_address() {
    let (plain, public) =
        (Server::start(), Server::start_with("--public-url https://party.example/t"));
    for (server, root) in [(&plain, &*plain.url), (&public, "https://party.example/t")] {
        for (path, fetcher) in [("/", WHATSAPP), ("/r/KZRMT", IMESSAGE)] {
            let page = server.get(path, &[fetcher]);
            assert_eq!(tag(page.text(), "image"), format!("{root}/preview.png"));
            assert!(tag(page.text(), "title").contains("Tostadas"));
            assert!(tag(page.text(), "description").len() > 30);
        }
    }
    assert_eq!(plain.get("/preview.png", &[]).header("content-type"), Some("image/png"));
}

#[test]
fn a_rooms_preview_tells_neither_who_is_there_nor_whether_it_exists() {
    let server = Server::start();
    let Pair { code, .. } = Pair::new(&server);
    let page = |code: &str| server.get(&format!("/r/{code}"), &[WHATSAPP]).text().to_owned();
    assert_eq!(page(&code).replace(&code, "BBBBB"), page("BBBBB"));
    assert!(page(&code).contains(&format!("url=../#/room/{code}\"")));
    assert!(!page("BBBBB?host=%22%3E%3Cb%3E").contains("<b>"));
    assert!(!page("BBBBB%3Fhost=%22%3E%3Cb%3E").contains("<b>"));
}
