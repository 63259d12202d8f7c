import { shortName } from '../src/words/names';
import { Guests, WON_BY } from './support/guests';
import { expect, test } from './support/room';
import { heading, openScreen } from './support/screen';

const CUTS: Record<string, string>[] = [
  { 'Alexandra Johnson': 'Alexandra J…', Ana: 'Ana' },
  { 'Alexandra Johnson': 'Alex…Johnson', 'Alexandra Jackson': 'Alex…Jackson' },
  { 'Christopher Lee A': 'Christophe…A', 'Christopher Lee B': 'Christophe…B' },
  { 'Christopher Lee': 'Christopher…', 'Christopher Lee (2)': 'Christo… (2)' },
  { 山田さくらさくら一郎: '山田さ…一郎', 山田さくらさくら二郎: '山田さ…二郎' },
  {
    'Maria Fernanda Lopez': 'Mar…Fer…Lo…',
    'Maria Fernanda Perez': 'Mar…Fer…Pe…',
    'Maria Francisca Lopez': 'Mar…Fra…Lo…',
    'Maria Francisca Perez': 'Mar…Fra…Pe…',
  },
];

test('a cut name keeps what tells it from the others', () => {
  for (const cuts of CUTS) {
    const names = Object.keys(cuts);
    expect(names.map((name) => shortName(name, names))).toEqual(Object.values(cuts));
  }
});

/** Runs in the page. Gives the words that each line shows to the eye. */
function drawn(lines: Element[]): (string | null)[] {
  return lines.map((line) =>
    line.matches('.tight') ? line.children[1].getAttribute('data-text') : line.textContent,
  );
}

test('the big screen cuts names only where it must, and never alike', async ({ phone }) => {
  const names = ['Alexandra Maria Johnson', 'Alexandra Maria Jackson'];
  const guests = await Guests.gather(await phone());
  await guests.join(...names);
  const tv = await openScreen(await phone(), guests);
  const shown = (part: string) => () => tv.locator(`${part} .named-line`).evaluateAll(drawn);
  await expect
    .poll(shown('.player'))
    .toEqual([/^Alex.*…Jackson$/, /^Alex.*…Johnson$/].map((cut) => expect.stringMatching(cut)));

  await guests.play((await guests.look()).tables[0], WON_BY.x);
  await guests.end();
  await expect(heading(tv)).toContainText('wins the party!');
  await expect.poll(shown('header')).toEqual([`${names[0]} wins the party!`]);
});
