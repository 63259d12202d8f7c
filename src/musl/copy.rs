//! `memcpy` and `memmove` for x86-64. musl's start `rep movs` even for a few bytes, and writing
//! JSON is mostly such copies. This is assembly because compiled code may itself call `memcpy`.

#![allow(unsafe_code)]

use std::arch::naked_asm;

#[cfg(target_env = "musl")]
#[unsafe(no_mangle)]
#[unsafe(naked)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, count: usize) -> *mut u8 {
    naked_asm!("jmp {}", sym memmove)
}

/// Both ends are read before anything is written, and may overlap each other. What lies between
/// them is copied in the direction that overwrites nothing unread.
#[cfg_attr(target_env = "musl", unsafe(no_mangle))]
#[unsafe(naked)]
unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, count: usize) -> *mut u8 {
    // rdi is `to`, rsi `from` and rdx `count`.
    naked_asm!(
        "mov rax, rdi",
        "cmp rdx, 16; jae 5f",
        "cmp edx, 8; jae 4f",
        "cmp edx, 4; jae 3f",
        "test edx, edx; jz 2f",
        // 1 to 3 bytes: the first, the last and the middle one.
        "movzx ecx, byte ptr [rsi]; movzx r8d, byte ptr [rsi + rdx - 1]",
        "mov r9d, edx; shr r9d, 1; movzx esi, byte ptr [rsi + r9]",
        "mov [rdi], cl; mov [rdi + rdx - 1], r8b; mov [rdi + r9], sil",
        "2: ret",
        // 4 to 7 bytes.
        "3: mov ecx, [rsi]; mov esi, [rsi + rdx - 4]",
        "mov [rdi], ecx; mov [rdi + rdx - 4], esi; ret",
        // 8 to 15 bytes.
        "4: mov rcx, [rsi]; mov rsi, [rsi + rdx - 8]",
        "mov [rdi], rcx; mov [rdi + rdx - 8], rsi; ret",
        // More: ends of 16 bytes, or of 32.
        "5: movups xmm0, [rsi]; movups xmm1, [rsi + rdx - 16]",
        "cmp rdx, 32; jbe 9f",
        "movups xmm2, [rsi + 16]; movups xmm3, [rsi + rdx - 32]",
        "cmp rdx, 64; jbe 8f",
        // The middle, in r8 steps of r9 bytes from rcx on. Backwards if `to` is within the source.
        "lea r8, [rdx - 33]; shr r8, 5",
        "mov ecx, 32; mov r9d, 32",
        "mov r10, rdi; sub r10, rsi; cmp r10, rdx; jae 7f",
        "lea rcx, [rdx - 64]; neg r9",
        "7: movups xmm4, [rsi + rcx]; movups xmm5, [rsi + rcx + 16]",
        "movups [rdi + rcx], xmm4; movups [rdi + rcx + 16], xmm5",
        "add rcx, r9; dec r8; jnz 7b",
        "8: movups [rdi + 16], xmm2; movups [rdi + rdx - 32], xmm3",
        "9: movups [rdi], xmm0; movups [rdi + rdx - 16], xmm1; ret",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_is_copied_at_every_overlap_and_nothing_else_is_touched() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (before, from): ([u8; 640], usize) = (std::array::from_fn(|_| rng.u8(..)), 210);
        for (count, to) in (0..=200).flat_map(|count| (1..430).map(move |to| (count, to))) {
            let mut bytes = before;
            let start = bytes.as_mut_ptr();
            // SAFETY: Both ranges are within `bytes`.
            unsafe { assert_eq!(memmove(start.add(to), start.add(from), count), start.add(to)) };
            let parts = [&before[..to], &before[from..from + count], &before[to + count..]];
            assert!(bytes == *parts.concat(), "{count} bytes to {to}");
        }
    }
}
