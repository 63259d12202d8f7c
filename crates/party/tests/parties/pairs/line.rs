//! Who is paired with whom, and when.

use tostadas_party::*;

use super::seek;

/// Each exit with its time, for seekers who come at these times with these ratings.
fn exits(arrivals: &[(Millis, i32)]) -> Vec<(Millis, Exit<i32>)> {
    let (mut line, mut exits) = (Line::default(), Vec::new());
    for now in 0..20_000 {
        let is_due = line.next_deadline().is_some_and(|deadline| deadline <= now);
        let mut has_news = false;
        for (device, &(_, rating)) in (0..).zip(arrivals).filter(|(_, it)| it.0 == now) {
            assert_eq!(line.join(rating, seek(device, rating), now), None);
            has_news = true;
        }
        let taken = line.take_exits(now);
        assert!(has_news || is_due != taken.is_empty(), "the deadline is wrong at {now}");
        exits.extend(taken.into_iter().map(|exit| (now, exit)));
    }
    exits
}

#[test]
fn like_ratings_meet_at_once_and_others_after_a_wait() {
    assert_eq!(exits(&[(0, 1000), (7, 1100)]), [(7, Exit::Paired([1000, 1100]))]);
    assert_eq!(exits(&[(0, 1500), (7, 1000)]), [(1000, Exit::Paired([1500, 1000]))]);
    assert_eq!(exits(&[(0, 1000), (3000, 2000)]), [(3000, Exit::Paired([1000, 2000]))]);
}

#[test]
fn the_nearer_rating_is_preferred_to_the_earlier_arrival() {
    let found = exits(&[(0, 700), (100, 1500), (200, 1450), (300, 900)]);
    assert_eq!(found, [(200, Exit::Paired([1500, 1450])), (300, Exit::Paired([700, 900]))]);
    let found = exits(&[(0, 1000), (0, 1090), (0, 1100)]);
    assert_eq!(found, [(0, Exit::Paired([1090, 1100])), (5000, Exit::Lapsed(1000))]);
}

#[test]
fn the_wait_goes_on_over_requests_until_any_rating_suits() {
    let mut line = Line::default();
    line.join('a', Seek { waited: 5000, ..seek(1, i32::MIN) }, 50);
    line.join('b', seek(2, i32::MAX), 50);
    assert_eq!(line.next_deadline(), Some(50 + 7250 - 5000));
    line.join('c', Seek { waited: u64::MAX, rating: None, ..seek(3, 0) }, 60);
    assert_eq!(line.take_exits(61), [Exit::Paired(['c', 'a'])]);
}

#[test]
fn a_second_tab_takes_the_place_of_the_first_and_one_who_has_gone_is_not_paired() {
    let mut line = Line::default();
    assert_eq!(
        [line.join('a', seek(1, 1000), 0), line.join('b', seek(1, 1000), 0)],
        [None, Some('a')]
    );
    assert_eq!(line.take_exits(0), []);
    line.retain(|&who| who != 'b');
    line.join('c', seek(2, 1000), 0);
    assert_eq!(line.take_exits(5000), [Exit::Lapsed('c')]);
    assert_eq!(line.next_deadline(), None);
}
