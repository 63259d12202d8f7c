//! Parties of several sizes, alone and many at once.

use std::thread;
use std::time::Duration;

use crate::evening::{Evening, Pace};
use crate::report::{Report, percentile};
use crate::support::Server;
use crate::{OPTIONS, data_folder, usage};

const SIZES: [usize; 3] = [8, 32, 64];
/// With 64 guests, each table has a move every 3.2 seconds.
const HUMAN: Pace = Pace::Apart(Duration::from_millis(100));
const HASTY: Pace = Pace::Apart(Duration::ZERO);
/// The time within which the parties at that pace begin. It keeps them out of step.
const SPREAD: Duration = Duration::from_millis(20_100);
/// The figures, with their digits.
const FIGURES: [(&str, usize); 5] = [
    ("KB to the phone that gets most", 1),
    ("MB to all phones", 2),
    ("server's CPU seconds", 3),
    ("server's peak memory, MB", 0),
    ("p99 delay, ms", 1),
];

type Figures = [Option<f64>; 5];
type Play = fn(&mut Evening);

pub fn run(report: &mut Report) {
    let swiss: Play = |evening| evening.play_swiss_round();
    let crowd: Play = |evening| evening.vote_on_drops();
    let (targets, none) = ([Some(70.0), Some(5.0), None, None, None], Figures::default());
    for (what, play, targets) in
        [("play a Swiss round", swiss, targets), ("vote on a crowd game's drops", crowd, none)]
    {
        let all = SIZES.map(|guests| {
            println!("{guests} guests join one by one, and {what}");
            let figures = measure(1, guests, Pace::Unmerged, play);
            print(figures, if guests == 64 { targets } else { none }, report)
        });
        println!("from 32 to 64 guests, each grows by a factor of");
        for (index, (what, _)) in FIGURES.into_iter().enumerate() {
            report.figure(
                what,
                all[2][index].zip(all[1][index]).map(|(to, from)| to / from),
                1,
                None,
            );
        }
    }
    for (pace, how) in [(Pace::Together, "all tables at once"), (HASTY, "one guest at a time")] {
        println!("10 parties of 64 at once, as fast as they are answered, {how}");
        print(measure(10, 64, pace, swiss), [None, None, Some(0.5), Some(60.0), None], report);
    }
    println!("100 parties of 64 at once, at a human pace");
    print(measure(100, 64, HUMAN, swiss), [None, None, None, None, Some(25.0)], report);
}

fn print(figures: Figures, targets: Figures, report: &mut Report) -> Figures {
    for (index, (what, digits)) in FIGURES.into_iter().enumerate() {
        report.figure(what, figures[index], digits, targets[index]);
    }
    figures
}

fn measure(parties: u32, guests: usize, pace: Pace, play: Play) -> Figures {
    let folder = data_folder();
    let server = Server::start_in(folder.path(), OPTIONS);
    let party = |index: u32| {
        if matches!(pace, Pace::Apart(pause) if !pause.is_zero()) {
            thread::sleep(SPREAD * index / parties);
        }
        let mut evening = Evening::gather(&server, guests, pace);
        play(&mut evening);
        evening
    };
    let (evenings, cpu) = usage::cpu_seconds(&server, || {
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..parties).map(|index| scope.spawn(move || party(index))).collect();
            threads.into_iter().map(|it| it.join().unwrap()).collect::<Vec<_>>()
        })
    });
    let bytes = || evenings.iter().flat_map(Evening::bytes).map(|it| it as f64);
    let mut delays: Vec<_> = evenings.iter().flat_map(|it| it.delays.clone()).collect();
    [
        Some(bytes().fold(0.0, f64::max) / 1e3),
        Some(bytes().sum::<f64>() / 1e6),
        cpu,
        usage::peak_megabytes(&server),
        Some(percentile(&mut delays, 0.99)),
    ]
}
