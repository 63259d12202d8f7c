import type { Code } from '../../base/generated/party';

const LENGTH = 5;
const LETTERS = 'BCDFHJKMNPRSTWXZ';
const DIGITS: Record<string, string> = { 2: 'Z', 5: 'S', 8: 'B' };

/** The letters in what somebody has typed or pasted: a code in any case and spacing, or a link. */
function lettersIn(typed: string): string {
  const code = /\/(?:r|room|screen)\/([^/?#]*)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[258]/g, (digit) => DIGITS[digit] ?? digit);
}

/** The first letter typed that no code has. */
export function strayLetter(typed: string): string | undefined {
  return [...lettersIn(typed)].find((letter) => !LETTERS.includes(letter));
}

/** The code as the server writes it, or `null` if this cannot be one. */
export function readCode(typed: string): Code | null {
  const letters = lettersIn(typed);
  return letters.length === LENGTH && !strayLetter(letters) ? letters : null;
}

/** The code in a part of the path, where the browser has escaped any spaces. */
export function codeInPath(part = ''): Code | null {
  return readCode(new URLSearchParams(`code=${part}`).get('code') ?? '');
}
