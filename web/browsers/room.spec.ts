import { SQUARE_WIN } from '../tests/support/table';
import { button, expectPly, play, VERDICT } from './support/table';
import { test } from './support/test';

const FIELD = 'form input:not([type=checkbox])';

test('a room’s host plays a guest who has the other browser', async ({ launch, browserName }) => {
  const ana = await launch('phone');
  const ben = await launch('phone', browserName === 'webkit' ? 'firefox' : 'webkit');
  await ana.goto('./');
  await ana.tap('.home-tile.for-party');
  await ana.tap('.party-way[href$=host]');
  await ana.tap(button('I’m playing too'));
  await ana.submit(FIELD, 'Ana');
  await ana.shows('main', 'Ana you, host');
  const [code] = await ana.texts('.room-code');

  await ben.goto(`./r/${code}`);
  await ben.submit(FIELD, 'Ben');
  await ana.shows('main', '2 guests');
  await ana.tap(button('Everybody’s in'));
  await ana.shows('main', 'Your turn, Ana');
  await play([ana, ben], SQUARE_WIN);
  for (const phone of [ana, ben]) await phone.shows(VERDICT, 'Ana wins!A 3×3 square');

  await ben.reload();
  await ben.shows(VERDICT, 'Ana wins!');
  await ana.tap(button('Play again, Ben starts'));
  await ben.tap(button('Ana is ready. Play again!'));
  await ben.shows('main', 'Your turn, Ben');
  await expectPly(ana, 0);
});
