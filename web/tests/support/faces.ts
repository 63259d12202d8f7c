import type { Page } from '@playwright/test';
import { seat } from './room';

export const drawings = (page: Page) => page.locator('.table > .board .drawings path');
/** The two beside a result, the winner first. */
export const verdictFaces = (page: Page) => page.locator('.far .verdict .face');
export const noteOn = (page: Page, name: string) => seat(page, name).locator('small');
export const boardBox = (page: Page) => page.locator('.table > .board').boundingBox();
