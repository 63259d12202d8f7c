//! Sets of squares, one bit a square, and the board's eight symmetries.

/// For each symmetry, the one that undoes it.
pub const INVERSE: [usize; 8] = [0, 1, 2, 3, 4, 6, 5, 7];

/// Every set of one size. Sets that a symmetry turns into each other make a class.
pub struct Sets {
    /// The sets, in the order of their [`number`].
    pub all: Vec<u32>,
    /// For each set, the number of its image under each symmetry.
    pub images: Vec<[u16; 8]>,
    /// For each class, the number of the set that stands for it.
    pub models: Vec<usize>,
    /// For each set, the symmetry that turns it into its model, and its class.
    pub classes: Vec<(u8, u16)>,
}

impl Sets {
    pub fn of_size(size: u32) -> Sets {
        let mut all = vec![(1_u32 << size) - 1];
        while let Some(&set) = all.last().filter(|_| size > 0) {
            // The next number with as many bits.
            let carried = set + (set & set.wrapping_neg());
            let next = carried | ((set ^ carried) >> 2 >> set.trailing_zeros());
            if next >> 25 != 0 {
                break;
            }
            all.push(next);
        }
        let images_of = |&set: &u32| std::array::from_fn(|way| number(turned(way, set)) as u16);
        let images: Vec<[u16; 8]> = all.iter().map(images_of).collect();
        let is_least = |&set: &usize| images[set].iter().all(|&image| usize::from(image) >= set);
        let models: Vec<usize> = (0..all.len()).filter(is_least).collect();
        let class_of = |images: &[u16; 8]| {
            let way = (0..8).min_by_key(|&way| images[way]).unwrap_or(0);
            (way as u8, models.partition_point(|&model| model < usize::from(images[way])) as u16)
        };
        let classes = images.iter().map(class_of).collect();
        Sets { all, images, models, classes }
    }
}

pub fn squares(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let lowest = set.trailing_zeros();
            set &= set - 1;
            lowest as usize
        })
    })
}

/// A set's place among those of its size, by the combinatorial number system.
pub fn number(set: u32) -> usize {
    let choose = |(index, n): (usize, usize)| match index {
        0 => n,
        1 => n * (n - 1) / 2,
        2 => n * (n - 1) * (n - 2) / 6,
        _ => n * (n - 1) * (n - 2) * (n - 3) / 24,
    };
    squares(set).enumerate().map(choose).sum()
}

/// The bits of `way` say whether to mirror the files, mirror the ranks, and swap the two.
fn turned(way: usize, set: u32) -> u32 {
    squares(set).fold(0, |image, square| {
        let file = if way & 1 != 0 { 4 - square % 5 } else { square % 5 };
        let rank = if way & 2 != 0 { 4 - square / 5 } else { square / 5 };
        image | 1 << if way & 4 != 0 { file * 5 + rank } else { rank * 5 + file }
    })
}

/// Whether four squares are in a line, or on the corners of an untilted square.
pub fn is_goal(set: u32) -> bool {
    let points: Vec<(i32, i32)> = squares(set).map(|at| (at as i32 % 5, at as i32 / 5)).collect();
    let gap = |a: usize, b: usize| (points[b].0 - points[a].0, points[b].1 - points[a].1);
    let (side, across) = (gap(0, 1), gap(0, 2));
    let is_line = side == gap(1, 2) && side.0.abs() <= 1 && side.1 <= 1;
    let is_square = side.1 == 0 && across == (0, side.0);
    side == gap(2, 3) && (is_line || is_square)
}
