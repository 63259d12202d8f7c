use tostadas_engine::bot::{self, Level};
use tostadas_engine::progress::{Appraisal, BlindSpot, FacedThreat, Family};
use tostadas_rules::{Game, Position, Rules, Side};

use crate::coach::board::{destined, threatened};
use crate::coach::games::{seeded, written};

#[test]
fn choices_slips_and_blocks_agree_with_a_recount_in_2_000_games_under_all_rules() {
    let (mut slipped, mut blocks) = (0, [0, 0]);
    for (seed, side) in (0..2000).map(|seed| (seed, Side::ALL[seed as usize / 48 % 2])) {
        let game = seeded(seed);
        let (mut choices, mut slips, mut threats) = (0, Vec::new(), Vec::new());
        let moves = game.positions().zip(game.positions().skip(1)).enumerate();
        for (ply, (before, after)) in moves.filter(|(_, (before, _))| before.chooser() == side) {
            let options: Vec<Position> = before.successors().map(|(_, next)| next).collect();
            choices += usize::from(options.iter().any(|it| destined(it) != destined(&options[0])));
            slips.extend((destined(&after) != destined(&before)).then_some(ply));
            let is_safe = |position: &Position| threatened(position, !side).is_empty();
            let can_win = options.iter().any(|next| next.winner() == Some(side));
            if before.turn() == side && !is_safe(&before) && !can_win && options.iter().any(is_safe)
            {
                let standing = threatened(&before, !side);
                let shape = standing.iter().map(|(_, goal)| Family::of(goal.shape)).min().unwrap();
                let blocked = threatened(&after, !side).iter().all(|it| !standing.contains(it));
                threats.push(FacedThreat { ply, shape, blocked });
                blocks[usize::from(blocked)] += 1;
            }
        }
        slipped += slips.len();
        let found = Appraisal::of(&game, side);
        assert_eq!(
            (found.choices, found.slips, found.threats),
            (choices, slips, threats),
            "{seed}"
        );
    }
    assert!(slipped > 2000 && blocks[0] > 200 && blocks[1] > 200, "{slipped} {blocks:?}");
}

#[test]
fn leaving_is_a_loss_only_for_a_player_who_has_begun_and_is_lost() {
    let lost = |record| Side::ALL.map(|side| Appraisal::of(&written(record), side).lost);
    assert_eq!(lost("c3"), [false, false]);
    assert_eq!(lost("c3 a1 b2"), [false, false]);
    assert_eq!(lost("c3 a1 b2 e1"), [false, true]);
    assert_eq!(lost("a1 c3 e5 b2 a5"), [true, false]);
}

#[test]
fn the_blind_spot_is_the_shape_missed_most_of_those_met_often_enough() {
    let worst = |counts: &[(Family, usize, usize)]| {
        let threats = counts.iter().flat_map(|&(shape, blocked, faced)| {
            (0..faced).map(move |ply| FacedThreat { ply, shape, blocked: ply < blocked })
        });
        BlindSpot::among(&threats.collect::<Vec<_>>()).worst
    };
    let (lines, diagonals) = ((Family::Line, 18, 19), (Family::Diagonal, 6, 9));
    assert_eq!(worst(&[lines, diagonals, (Family::BigSquare, 3, 10)]), Some(Family::BigSquare));
    assert_eq!(worst(&[lines, diagonals, (Family::BigSquare, 0, 4)]), Some(Family::Diagonal));
    assert_eq!(worst(&[lines, (Family::BigSquare, 8, 10)]), None);
    assert_eq!(worst(&[]), None);
}

#[test]
fn mediums_games_show_that_it_overlooks_big_squares_and_habaneros_no_blind_spot() {
    let worst = |level| {
        let threats = (0..200).flat_map(|seed| {
            let (mut game, levels) = (Game::new(Rules::default()), [Level::Hot, level]);
            while let Some(choice) = bot::choose(&game, levels[game.moves().len() % 2], seed) {
                game.play(choice.play).unwrap();
            }
            Appraisal::of(&game, Side::O).threats
        });
        BlindSpot::among(&threats.collect::<Vec<_>>()).worst
    };
    assert_eq!([Level::Medium, Level::Habanero].map(worst), [Some(Family::BigSquare), None]);
}
