import { readFileSync } from 'node:fs';
import { openMatch } from './support/bot';
import { expectPly, openSeries, play, press, SQUARE_WIN } from './support/table';
import { expect, test } from './support/test';

const words = (tag: string, catalog = 'core') =>
  JSON.parse(
    readFileSync(new URL(`../src/words/translations/${tag}.json`, import.meta.url), 'utf8'),
  )[catalog];

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the page is in Portuguese, loads no other language, and keeps a new choice', {
    tag: '@quick',
  }, async ({ page }) => {
    const loaded: string[] = [];
    page.on('request', (request) =>
      loaded.push(...(/assets\/(\w\w)-/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto('./');
    await expect(page.getByText(words('pt')['home.tagline'])).toBeVisible();
    expect(loaded).toEqual(['pt']);

    await page.getByRole('combobox').selectOption({ label: '中文' });
    await expect(page.getByText(words('zh')['home.tagline'])).toBeVisible();
    await page.reload();
    await expect(page.getByText(words('zh')['home.tagline'])).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  });

  test('a translation that cannot be fetched leaves English', async ({ page }) => {
    await page.route('**/assets/pt-*', (route) => route.abort());
    await page.goto('./');
    await expect(page.getByText('Four in a line, or the corners of a square.')).toBeVisible();
  });
});

test.describe('in a Finnish browser', () => {
  test.use({ locale: 'fi-FI' });

  test('the page is in English', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByText('Four in a line, or the corners of a square.')).toBeVisible();
  });
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('a player with no name is spoken to, and a bot is spoken of', async ({ page }) => {
    await openMatch(page, 'c3 a1', { called: 'resignation' });
    await expect(page.getByRole('status')).toHaveText(
      'Mild hat auf a1 gesetzt. Mild gewinnt! Du hast aufgegeben. Du 0 – Mild 1.',
    );
    await openMatch(page, SQUARE_WIN);
    await expect(page.getByRole('status')).toContainText('Du hast von c3 nach d2 gezogen.');
  });
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('lists and sentences have Chinese punctuation', async ({ page }) => {
    await openSeries(page, SQUARE_WIN);
    await expect(page.getByRole('status')).toContainText('b2、d2、d4、b4。');
    await expect(page.getByRole('status')).not.toContainText(/[.,]/);
  });
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('a count picks among three plural forms', async ({ page }) => {
    for (const [gold, blue, near, far] of [
      [21, 22, '21 победа', '22 победы'],
      [11, 0, '11 побед', '0 побед'],
    ] as const) {
      await openSeries(page, '', { score: { gold, blue, draws: 0 } });
      await expect(page.locator('.near .seat-wins')).toHaveAccessibleName(near);
      await expect(page.locator('.far .seat-wins')).toHaveAccessibleName(far);
    }
  });
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('sentences follow one another without spaces', async ({ page }) => {
    await openSeries(page, SQUARE_WIN);
    await expect(page.getByRole('status')).toContainText(/[。！][^ ]/);
    await expect(page.getByRole('status')).not.toContainText(/[。！] |[.,]/);
  });

  test('a link opens with the words that were typed straight after it', async ({ page }) => {
    await page.goto('./#/replay?x=明&moves=c3.c2.b2だよ。見てね');
    await expect(page.locator('.near .seat .name')).toHaveText('明');
    await press(page, words('ja', 'replay')['replay.last']);
    await expectPly(page, 3);
  });
});

test.describe('in a French browser', () => {
  test.use({ locale: 'fr-CA' });

  test('none counts as singular, and two as plural', async ({ page }) => {
    await openSeries(page, '', { score: { gold: 0, blue: 2, draws: 0 } });
    await play(page, 'c3');
    await expect(page.locator('.near .seat-wins')).toHaveAccessibleName('0 victoire');
    await expect(page.locator('.far .seat-wins')).toHaveAccessibleName('2 victoires');
  });
});
