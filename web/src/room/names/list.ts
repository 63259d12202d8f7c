const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/;
const SEPARATOR = /[,;\t，；、،]/;
/** A bullet, or a number with its mark. */
const ITEM_MARK = /^(?:[-*•·–—]\s+|•|\d{1,3}[.)]\s+|\d{1,3}\t)/;
/** Before the last name of a sentence's list, in the languages that the page speaks. */
const AND = /(?:^| )(?:and|&|y|et|und|e) /;

/** A spreadsheet may put quotes around its cells. */
const bare = (cell: string): string => cell.trim().replace(/^"|"$/g, '');
const cellsOf = (line: string): string[] => line.split(SEPARATOR).map(bare).filter(Boolean);

/** The names in what somebody has typed, or pasted from a chat or a spreadsheet. */
export function namesIn(text: string): string[] {
  const rows = text
    .split(LINE_END)
    .map((line) => cellsOf(line.trim().replace(ITEM_MARK, '')))
    .filter((cells) => cells.length > 0);
  // A class list has a last and a first name on most of its lines.
  const pairs = rows.filter((cells) => cells.length === 2).length;
  if (pairs > 2 && 2 * pairs > rows.length) return rows.map((cells) => cells.join(' '));
  return rows.flatMap((cells) => {
    const last = cells.length > 1 ? cells.pop()?.split(AND) : undefined;
    return [...cells, ...(last ?? [])].filter(Boolean);
  });
}
