const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/;
const SEPARATOR = /[,;\t，；、،]/;
/** A bullet, or a number with its mark. */
const ITEM_MARK = /^(?:[-*•·–—]\s+|•|\d{1,3}[.)]\s+|\d{1,3}\t)/;
/** Before the last name of a sentence's list, in the languages that the page speaks. */
const AND = /(?:^| )(?:and|&|y|et|und|e) /;

const isFilled = (text: string): boolean => text.trim() !== '';
const cellsOf = (line: string): string[] => line.split(SEPARATOR).filter(isFilled);
/** A spreadsheet puts quotes around a cell with a comma in it. */
const bare = (name: string): string => name.trim().replace(/^"(.*)"$/, '$1');

/** The names in what somebody has typed, or pasted from a chat or a spreadsheet. */
export function namesIn(text: string): string[] {
  const lines = text
    .split(LINE_END)
    .map((line) => line.trim().replace(ITEM_MARK, ''))
    .filter(isFilled);
  // A class list has a last and a first name on each line.
  const isRegister = lines.length > 1 && lines.every((line) => cellsOf(line).length === 2);
  if (isRegister)
    return lines.map((line) =>
      bare(line)
        .split(/ *\t+ */)
        .map(bare)
        .join(' '),
    );
  return lines.flatMap((line) => {
    const cells = cellsOf(line).map(bare);
    const last = cells.length > 1 ? cells.pop()?.split(AND) : undefined;
    return [...cells, ...(last ?? [])].filter(isFilled);
  });
}
