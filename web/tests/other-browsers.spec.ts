import type { Page } from '@playwright/test';
import { Guests } from './support/guests';
import { expect, join, seat, test } from './support/room';
import {
  button,
  expectPly,
  headline,
  hint,
  openSeries,
  play,
  press,
  SQUARE_WIN,
  square,
  verdict,
} from './support/table';

/**
 * Runs in the page. Like a page translator, it puts each text into a `<font>`, whenever one appears.
 * Its foreign language is capitals.
 */
function translate(how: 'replacing' | 'wrapping'): void {
  function sweep(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.parentElement?.translate || text.parentElement.closest('font')) continue;
      const font = document.createElement('font');
      font.style.textTransform = 'uppercase';
      text.replaceWith(font);
      font.append(how === 'wrapping' ? text : text.data);
    }
  }
  new MutationObserver(sweep).observe(document.body, { childList: true, subtree: true });
  sweep();
}

const AS_SHOWN = { useInnerText: true };

for (const how of ['replacing', 'wrapping'] as const) {
  test(`a translator that works by ${how} texts freezes none of them`, async ({ page }) => {
    await openSeries(page, 'c2 a1 b3 a2 d3 e5', { names: { gold: 'Ana', blue: 'Ben' } });
    await expectPly(page, 6);
    await page.evaluate(translate, how);
    const rules = await button(page, 'Rules').locator('font').elementHandle();
    await play(page, 'c4');
    await expect(headline(page)).toHaveText('YOUR TURN, BEN', AS_SHOWN);
    await expect(hint(page)).toHaveText(/^TILTED SQUARES .* DROP A PIECE/, AS_SHOWN);
    await play(page, 'e4');
    await expect(headline(page)).toHaveText('YOUR TURN, ANA', AS_SHOWN);
    await expect(hint(page)).not.toContainText(/tilted|drop/i);
    await expect(page.locator('.seat .name')).toHaveText(['Ben', 'Ana'], AS_SHOWN);
    // What has not changed is not translated again.
    expect(await rules?.evaluate((font) => font.isConnected)).toBe(true);
  });
}

test('under a translator, a room’s clocks run and its turns change', async ({ phone }) => {
  const guests = await Guests.gather(await phone());
  await guests.host({ type: 'set_clock', clock: { seconds: 600, free_seconds: 0 } });
  await guests.join('Ana');
  const ben = await join(await phone(), guests.code, 'Ben');
  await expectPly(ben, 0);
  await ben.evaluate(translate, 'replacing' as const);
  await guests.play((await guests.look()).tables[0], 'c3');
  await expect(headline(ben)).toHaveText('YOUR TURN, BEN', AS_SHOWN);
  await square(ben, 'b2').click();
  await expect(seat(ben, 'Ana').getByRole('timer')).toHaveText(/^9:[0-5]\d$/);
});

const notice = (page: Page) => page.locator('.cannot-start-title:visible');

test('a browser that is too old is told so, and which will do', async ({ page }) => {
  // It knows nothing that the style sheet asks about, nor module scripts.
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.route('**/assets/*.css', async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/css', body: css.replaceAll('selector(', 'unknown(') });
  });
  await page.goto('./#/screen/KZRMT');
  await expect(notice(page)).toHaveText('This browser is too old for Tostadas');
  await expect(page.getByText('It needs Chrome 87')).toBeVisible();
});

test('a page whose script never runs says so after a while', async ({ page }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('./');
  const states = await page.locator('.stalled').evaluate((words) => {
    const [wait] = words.getAnimations();
    wait.currentTime = 0;
    const atFirst = getComputedStyle(words).visibility;
    wait.finish();
    return [atFirst, getComputedStyle(words).visibility];
  });
  expect(states).toEqual(['hidden', 'visible']);
  await expect(notice(page)).toHaveText('Tostadas has not started');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says that it needs it', async ({ page }) => {
    await page.goto('./');
    await expect(notice(page)).toHaveText(['Tostadas needs JavaScript']);
  });
});

test('the focus goes on from a control that vanishes', async ({ page }) => {
  await openSeries(page, SQUARE_WIN);
  await button(page, /^Play again/).press('Enter');
  await expect(square(page, 'c3')).toBeFocused();

  await play(page, 'c3', 'keyboard');
  await press(page, 'More', 'Agree a draw');
  await button(page, 'We agree').press('Enter');
  await expect(verdict(page)).toBeVisible();
  await expect(button(page, /^Play again/)).toBeFocused();
});
