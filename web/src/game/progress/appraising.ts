import { ask } from '../../base/engine/ask';
import type { Appraisal, ErrorCode } from '../../base/generated/engine';
import { fromQuery } from '../record/links';
import { gameBook, type OwnGame } from './history';
import { unratedFrom } from './ledger';
import { schedule } from './scheduling';

/** The games appraised between two writes of the history. */
const BATCH = 100;
/** Any other refusal may be the fault of the server, or of its release. */
const GAME_FAULTS: ErrorCode[] = ['bad_rules', 'bad_position', 'bad_move', 'illegal_move'];
/** Several times the longest game, and still a request that the server takes. */
const LONGEST_QUERY = 40_000;

export function isUnappraised({ appraisal, isDamaged }: OwnGame): boolean {
  return !appraisal && !isDamaged;
}

/** All that an appraisal depends on, so that it fits the game wherever that is by then. */
const subjectOf = ({ side, query }: OwnGame): string => `${side} ${query}`;
const rulesOf = ({ query }: OwnGame): string => new URLSearchParams(query).get('rules') ?? '';

async function appraise({ query, side }: OwnGame): Promise<Appraisal | 'damaged' | null> {
  const game = query.length <= LONGEST_QUERY && fromQuery(new URLSearchParams(query))?.game;
  if (!game) return 'damaged';
  const reply = await ask('appraise', { game, side });
  return reply?.error && GAME_FAULTS.includes(reply.error.code)
    ? 'damaged'
    : (reply?.answer ?? null);
}

/** Appraises the oldest games that are without. It says whether it got anywhere. */
export async function appraiseSome(): Promise<boolean> {
  const waiting = (): OwnGame[] => gameBook.read().entries.filter(isUnappraised);
  const findings = new Map<string, Appraisal | 'damaged'>();
  const batch = waiting().slice(0, BATCH);
  // One at a time, so that a bot's move waits for one at most, and by rules, as each takes a solve.
  for (const game of batch.sort((a, b) => rulesOf(a).localeCompare(rulesOf(b)))) {
    const finding = await appraise(game);
    if (finding) findings.set(subjectOf(game), finding);
  }
  if (findings.size === 0) return false;
  const findingFor = (game: OwnGame) =>
    isUnappraised(game) ? findings.get(subjectOf(game)) : undefined;

  // The drills first: if the page closes between the two, they are only found again.
  const found = [...new Set(waiting().map(findingFor))].flatMap((finding) =>
    typeof finding === 'object' ? finding.drills : [],
  );
  if (!(await schedule(found))) return false;

  const ledger = gameBook.read();
  if (!ledger.entries.some(findingFor)) return true;
  const entries = ledger.entries.map((game) => {
    const finding = findingFor(game);
    if (!finding) return game;
    if (finding === 'damaged') return { ...game, isDamaged: true };
    const { drills: _, ...appraisal } = finding;
    return { ...game, appraisal };
  });
  const misrated = entries.findIndex(({ isDamaged, rating }) => isDamaged && rating);
  gameBook.write({ ...ledger, entries: misrated < 0 ? entries : unratedFrom(entries, misrated) });
  return true;
}
