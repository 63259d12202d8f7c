import type { Code } from '../../base/generated/party';

const LENGTH = 5;
const LETTERS = 'BCDFHJKMNPRSTWXZ';
/** The digits, and the Cyrillic and Greek capitals, that pass for each letter. */
const LOOK_ALIKES = {
  B: '8\u0412\u0392',
  C: '\u0421',
  H: '\u041d\u0397',
  J: '\u0408',
  K: '\u041a\u039a',
  M: '\u041c\u039c',
  N: '\u039d',
  P: '\u0420\u03a1',
  S: '5\u0405',
  T: '\u0422\u03a4',
  W: '\u051c',
  X: '\u0425\u03a7',
  Z: '2\u0396',
};
/** Any other script ends a word, since Chinese puts no spaces around one. */
const WORD = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}\p{M}\p{Cf}-]+/gu;
const AFTER_LINK = /\/(?:r|room|screen)\/([^/?#]*)/gi;
/** Its `https` is made of a code's letters. */
const SCHEME = /[a-z]+:\/\//gi;

/** A colon, but not that of a time or a port. */
const LABEL_END = /\D:(?!\d)/;

/** Why a text gives no code. */
export type CodeFault =
  | { kind: 'length' | 'none' }
  | { kind: 'letter'; letter: string }
  | { kind: 'several'; codes: Code[] };

function lettersIn(text: string): string {
  const latin = (typed: string): string =>
    Object.entries(LOOK_ALIKES).find(([, alikes]) => alikes.includes(typed))?.[0] ?? typed;
  return (text.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? []).map(latin).join('');
}

function strayIn(letters: string): string | undefined {
  return [...letters].find((letter) => !LETTERS.includes(letter));
}

function codesAmong(texts: string[]): Code[] {
  const codes = texts.map(lettersIn).filter((it) => it.length === LENGTH && !strayIn(it));
  return [...new Set(codes)];
}

/** A number among words is no code, whatever its digits look like. */
function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).filter((word) => /\p{L}/u.test(word));
}

/** Undoes a URL's escapes. Unlike `decodeURIComponent`, it puts up with damaged ones. */
function unescaped(text: string): string {
  return new URLSearchParams(`text=${text.replace(/&/g, '%26')}`).get('text') ?? '';
}

/**
 * The one code in what somebody has typed, pasted or followed. A link names its own. Otherwise it
 * is a word, or all that follows a label, in any case and spacing.
 */
export function findCode(typed = ''): Code | CodeFault {
  const text = unescaped(typed).normalize('NFKC').replace(SCHEME, '');
  const linked = Array.from(text.matchAll(AFTER_LINK), ([, part = '']) => part);
  const named = linked[0] ?? text.split(LABEL_END).pop() ?? '';
  const codes = codesAmong(
    linked.length > 0
      ? linked.flatMap((part) => [part, ...wordsIn(part).slice(0, 1)])
      : [text, named, ...wordsIn(text)],
  );
  if (codes.length > 1) return { kind: 'several', codes };
  if (codes[0]) return codes[0];

  const letters = lettersIn(named);
  const letter = strayIn(letters);
  if (!letter) return { kind: 'length' };
  return letters.length > LENGTH ? { kind: 'none' } : { kind: 'letter', letter };
}
