import { join } from 'node:path';
import { switchLanguage, TRANSLATED } from './support/languages';
import { expectPresentable } from './support/looks';
import { press } from './support/table';
import { expect, test } from './support/test';

/** What each language's sheet must speak of: corners, empty squares and captures. */
const RULES: Record<string, RegExp[]> = {
  en: [/corners/, /empty square/, /captured/],
  de: [/Ecken/, /frei|leer/, /schlagen/i],
  es: [/esquinas/, /vacía|libre/, /captura/],
  fr: [/coins/, /vide|libre/, /capture|prise/],
  pt: [/cantos/, /vazia|livre/, /captura/],
  it: [/angoli/, /vuota/, /mangia/],
  ru: [/угл/, /пустую/, /Взятий/],
  zh: [/四角/, /空/, /吃/],
  ja: [/四隅/, /空きマス/, /取れません/],
};

test('the printed page has the whole rules on one sheet of A4 or Letter, in every language', {
  tag: '@whole-browser',
}, async ({ page }) => {
  await page.goto('./');
  await press(page, 'Print');
  await expect(page.locator('.paper-pieces .piece')).toHaveCount(8);
  await expectPresentable(page, 'print', { mayScroll: true });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const tag of ['en', ...TRANSLATED]) {
    await switchLanguage(page, tag);
    for (const rule of RULES[tag]) await expect(page.locator('.paper-steps')).toContainText(rule);
    for (const format of ['A4', 'Letter']) {
      const folder = process.env.SCREENSHOTS;
      const pdf = await page.pdf({ format, path: folder && join(folder, `${tag}-${format}.pdf`) });
      expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), `${tag} on ${format}`).toHaveLength(
        1,
      );
    }
  }
});
