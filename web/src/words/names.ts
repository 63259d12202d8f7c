/** About how many narrow letters of a name fit into a one-line sentence on a small phone. */
const ROOM = 12;
/** Letters that are wide, and the scripts and emoji that take two letters' room. */
const WIDE = /[MWЖМФШЩЫЮжшщю\u1100-\u2025\u2027-\uffff]/;
/** The first letters of a name, by which it is recognized. */
const START = 3;
/** First names that part before this letter are told apart by keeping all up to there. */
const EARLY = 7;
const NAMESAKE_NUMBER = / \(\d{1,4}\)$/;

/** In most names each character is a letter, and the segmenter is slow. */
const PLAIN = /^[ -\u024f…]*$/;

function lettersOf(text: string): string[] {
  if (!Intl.Segmenter || PLAIN.test(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** The places of a name's letters, beginning with those that best tell it from the others. */
function byWorth(letters: string[], others: string[][]): number[] {
  const forks = others.map((other) =>
    letters.findIndex((letter, at) => letter !== ' ' && letter !== other[at]),
  );
  const early = (fork: number): boolean => fork < EARLY && !letters.slice(0, fork).includes(' ');
  const start = Math.max(START, ...forks.filter(early).map((fork) => fork + 1));
  const late = forks.filter((fork) => !early(fork));
  const far = letters.length;
  const distance = (at: number, fork: number): number => {
    const isOtherWord = letters.slice(Math.min(at, fork), Math.max(at, fork) + 1).includes(' ');
    return isOtherWord ? far : Math.abs(at - fork);
  };
  const cost = (at: number): number =>
    at < start ? at / start : Math.min(far, ...late.map((fork) => distance(at, fork)));
  return letters.map((_, at) => at).sort((a, b) => cost(a) - cost(b));
}

/**
 * A name, and then ever shorter cuts of it. They keep its start, the word in which it parts from
 * any of `others` that starts alike, and the number that marks a namesake: `Alex…Johnson (2)`.
 */
export function cutsOf(full: string, others: readonly string[]): string[] {
  const number = NAMESAKE_NUMBER.exec(full)?.[0] ?? '';
  const letters = lettersOf(full.replace(NAMESAKE_NUMBER, ''));
  const alike = others.filter((other) => other[0] === full[0]);
  const kept = byWorth(letters, alike.map(lettersOf));
  const cuts = [full];
  while (kept.length > 1) {
    kept.pop();
    // An ellipsis in place of one letter would gain nothing.
    const isGone = (at: number): boolean => at in letters && !kept.includes(at);
    const isInGap = (at: number): boolean => isGone(at) && (isGone(at - 1) || isGone(at + 1));
    const shown = letters.map((letter, at) => (isInGap(at) ? '…' : letter));
    cuts.push(shown.join('').replace(/ *…[… ]*/g, '…') + number);
  }
  return cuts;
}

function fits(name: string): boolean {
  return lettersOf(name).reduce((used, letter) => used + (WIDE.test(letter) ? 2 : 1), 0) <= ROOM;
}

/** A name cut to fit into a headline, yet unlike the `others` who are there. */
export function shortName(full: string, others: readonly string[] = []): string {
  return fits(full) ? full : (cutsOf(full, others).find(fits) ?? full);
}
