//! The line for strangers: a crowd arrives within a minute, and each takes the seat that they get.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::report::{Report, percentile};
use crate::support::Server;
use crate::support::phone::{PATIENCE, Phone, token};
use crate::{OPTIONS, data_folder, usage};

const SEEKERS: usize = 2000;

struct Seated {
    code: String,
    guest: u64,
    rating: i32,
    paired_after: Duration,
    _phone: Phone,
}

pub fn run(report: &mut Report) {
    for (span, seconds) in [("a minute", 60.0), ("a second", 1.0)] {
        println!("{SEEKERS} seekers who arrive within {span}");
        measure(Duration::from_secs_f64(seconds), report);
    }
}

fn measure(span: Duration, report: &mut Report) {
    let (folder, mut rng) = (data_folder(), fastrand::Rng::with_seed(1));
    let server = &Server::start_in(folder.path(), OPTIONS);
    let mut arrivals: Vec<Duration> = (0..SEEKERS).map(|_| span.mul_f64(rng.f64())).collect();
    arrivals.sort_unstable();
    let (seated, cpu) = usage::cpu_seconds(server, || {
        let start = Instant::now();
        thread::scope(|scope| {
            let arrive = |(number, after): (usize, Duration)| {
                let (due, rating) = (start + after, rng.i32(500..2400));
                thread::sleep(due.saturating_duration_since(Instant::now()));
                scope.spawn(move || seek(server, number, rating, due))
            };
            let seekers: Vec<_> = arrivals.into_iter().enumerate().map(arrive).collect();
            seekers.into_iter().map(|seeker| seeker.join().unwrap()).collect::<Vec<_>>()
        })
    });

    let mut rooms: HashMap<&str, Vec<&Seated>> = HashMap::new();
    seated.iter().for_each(|it| rooms.entry(&it.code).or_default().push(it));
    assert!(
        rooms.values().all(|two| two.len() == 2 && two[0].guest != two[1].guest),
        "not each was paired once"
    );
    let mut gaps: Vec<u32> =
        rooms.values().map(|two| two[0].rating.abs_diff(two[1].rating)).collect();
    gaps.sort_unstable();
    let mut waits: Vec<Duration> = seated.iter().map(|it| it.paired_after).collect();
    report.figure("wait, median ms", percentile(&mut waits, 0.5), 0, None);
    report.figure("wait, p99 ms", percentile(&mut waits, 0.99), 0, Some(2000.0));
    report.figure("wait, longest ms", percentile(&mut waits, 1.0), 0, None);
    report.figure("gap between ratings, median", f64::from(gaps[gaps.len() / 2]), 0, None);
    report.figure("CPU seconds", cpu, 2, None);
}

fn seek(server: &Server, number: usize, rating: i32, came: Instant) -> Seated {
    let device = token(&number.to_string());
    let found = loop {
        assert!(came.elapsed() < PATIENCE, "a seeker was never paired");
        let seek =
            json!({ "device": device, "rating": rating, "waited": came.elapsed().as_millis() });
        let answer = server.post("/api/line", &seek.to_string());
        if answer.status != 204 {
            break answer.json();
        }
    };
    let (paired_after, code) = (came.elapsed(), found["code"].as_str().unwrap().to_owned());
    let mut phone = Phone::dial(server.port(), &code, &[]).unwrap();
    phone.say(json!({ "type": "hello", "protocol": 2, "token": found["token"] }));
    let guest = phone.hear()["you"]["guest"].as_u64().unwrap();
    Seated { code, guest, rating, paired_after, _phone: phone }
}
