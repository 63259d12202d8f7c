//! Describes a text as runs of an earlier one, with new text between them.
//!
//! It knows nothing of JSON, so it works for whatever a room's state comes to hold.

use std::iter::zip;

use serde::{Deserialize, Serialize};

/// A run is found if it covers one of the earlier text's blocks of this many bytes.
const BLOCK: usize = 32;

/// The earlier text's length, and the parts of the later one.
#[derive(Serialize, Deserialize)]
pub struct Edit(usize, Vec<Part>);

/// New text, and then the start and length of a run.
#[derive(Serialize, Deserialize)]
struct Part(String, usize, usize);

impl Edit {
    pub fn between(old: &str, new: &str) -> Edit {
        let (old_bytes, new_bytes) = (old.as_bytes(), new.as_bytes());
        let blocks = Blocks::of(old_bytes);
        let (mut parts, mut done, mut at) = (Vec::new(), 0, 0);
        while let Some(window) = new_bytes[at..].first_chunk() {
            let Some(found) = blocks.find(window) else {
                at += 1;
                continue;
            };
            let before = zip(old_bytes[..found].iter().rev(), new_bytes[done..at].iter().rev());
            let mut start = at - before.take_while(|(a, b)| a == b).count();
            let mut end = at + common_start(&old_bytes[found..], &new_bytes[at..]);
            while !new.is_char_boundary(start) {
                start += 1;
            }
            while !new.is_char_boundary(end) {
                end -= 1;
            }
            parts.push(Part(new[done..start].into(), found + start - at, end - start));
            (done, at) = (end, end);
        }
        parts.push(Part(new[done..].into(), 0, 0));
        Edit(old.len(), parts)
    }

    /// Gives `None` if this is no edit of that text.
    pub fn apply(&self, old: &str) -> Option<String> {
        let mut new = String::with_capacity(old.len());
        for Part(text, start, length) in &self.1 {
            new.extend([text, old.get(*start..)?.get(..*length)?]);
        }
        (old.len() == self.0).then_some(new)
    }
}

/// Where a text's blocks are. A `HashMap` would cost more than an edit saves, and a block that
/// loses its slot to another only makes a run harder to find.
struct Blocks<'a> {
    blocks: &'a [[u8; BLOCK]],
    slots: Vec<u32>,
}

impl Blocks<'_> {
    fn of(text: &[u8]) -> Blocks<'_> {
        let (blocks, _) = text.as_chunks();
        let mut slots = vec![0; (2 * blocks.len()).next_power_of_two()];
        let mask = slots.len() - 1;
        for (index, block) in blocks.iter().enumerate().rev() {
            slots[hash(block) & mask] = index as u32;
        }
        Blocks { blocks, slots }
    }

    fn find(&self, block: &[u8; BLOCK]) -> Option<usize> {
        let index = self.slots[hash(block) & (self.slots.len() - 1)] as usize;
        (self.blocks.get(index)? == block).then_some(index * BLOCK)
    }
}

fn hash(block: &[u8; BLOCK]) -> usize {
    let words = block.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word));
    let mix =
        |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(24);
    words.fold(0, mix) as usize
}

/// How many bytes both begin with.
fn common_start(a: &[u8], b: &[u8]) -> usize {
    let blocks = zip(a.as_chunks::<BLOCK>().0, b.as_chunks().0);
    let whole = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    whole + zip(&a[whole..], &b[whole..]).take_while(|(a, b)| a == b).count()
}
