import { expect } from '@playwright/test';
import { Driver } from './driver';
import type { Setup } from './setups';

/** A CSS selector, or a selector and the words that its element shows. */
export type Target = string | { selector: string; text: string };

interface Point {
  x: number;
  y: number;
}

/** Two taps further apart than this, in time or in place, are a double tap in no browser. */
const DOUBLE_TAP = { ms: 700, px: 40 };
const ENTER_KEY = '\uE007';
const OFTEN = { intervals: [25, 50, 100] };

/** Runs in the page. Gives an element's center, if a tap there would reach it. */
function reachInPage(target: Target): Point | null {
  const { selector, text } = typeof target === 'string' ? { selector: target, text: null } : target;
  const element = [...document.querySelectorAll(selector)].find(
    (each) => text === null || each.textContent?.trim() === text,
  );
  if (!element || element.matches(':disabled')) return null;
  element.scrollIntoView({ block: 'nearest' });
  const box = element.getBoundingClientRect();
  // Laying the page out may have asked for a font, and words move when it arrives.
  if (document.fonts.status !== 'loaded') return null;
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/**
 * Runs in the page. Listens for faults from now on, and gives those since the last call.
 * WebDriver has no way to listen before a page's own scripts run.
 */
function takeFaultsInPage(): string[] {
  const page = window as { faults?: string[] };
  if (!page.faults) {
    const faults: string[] = [];
    page.faults = faults;
    addEventListener('error', ({ message }) => faults.push(`thrown: ${message}`));
    addEventListener('unhandledrejection', ({ reason }) => faults.push(`rejected: ${reason}`));
    addEventListener('securitypolicyviolation', (it) => faults.push(`blocked: ${it.blockedURI}`));
  }
  return page.faults.splice(0);
}

/** A real browser with one window and storage of its own. */
export class Browser {
  private readonly driver = new Driver();
  private readonly heard: string[] = [];
  private session = '';
  private lastTap?: Point;

  constructor(
    private readonly setup: Setup,
    private readonly baseUrl: string,
  ) {}

  get log(): readonly string[] {
    return this.driver.log;
  }

  async start(size: { width: number; height: number }): Promise<void> {
    await this.driver.start(this.setup);
    const capabilities = { alwaysMatch: this.setup.capabilities };
    const started = await this.driver.send<{ sessionId: string }>('POST', 'session', {
      capabilities,
    });
    this.session = `session/${started.sessionId}`;
    await this.post('window/rect', size);
  }

  stop(): Promise<void> {
    return this.driver.stop();
  }

  async goto(url: string): Promise<void> {
    await this.watchForFaults();
    await this.post('url', { url: new URL(url, this.baseUrl).href });
    await this.watchForFaults();
  }

  /** Reloads from within the page, since Firefox's driver goes around the service worker. */
  async reload(): Promise<void> {
    await this.watchForFaults();
    // Leaves a mark that only the old page has.
    await this.evaluate(() => {
      document.documentElement.dataset.old = '';
      setTimeout(() => location.reload());
    });
    // A script fails if its page goes away under it.
    const fresh = () => this.texts('html:not([data-old]) main').catch(() => []);
    await expect.poll(fresh, OFTEN).toHaveLength(1);
    await this.watchForFaults();
  }

  /** From now on, the page is the one in its first frame. */
  async enterFrame(): Promise<void> {
    await this.post('frame', { id: 0 });
    await this.watchForFaults();
  }

  /** Runs a function in the page. It can use nothing from around it but `argument`. */
  evaluate<Result, Argument>(
    inPage: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result> {
    const script = `return (${inPage})(arguments[0])`;
    return this.post('execute/sync', { script, args: [argument ?? null] });
  }

  /** The text of each visible element that matches. */
  texts(selector: string): Promise<string[]> {
    return this.evaluate((selector) => {
      const all = [...document.querySelectorAll(selector)];
      const shown = all.filter((it) => it.getClientRects().length > 0);
      return shown.map((element) => element.textContent?.trim() ?? '');
    }, selector);
  }

  /** Waits until just one visible element matches, and has this text in it. */
  async shows(selector: string, text = ''): Promise<void> {
    await expect
      .poll(() => this.texts(selector), { ...OFTEN, message: selector })
      .toEqual([expect.stringContaining(text)]);
  }

  async tap(target: Target): Promise<void> {
    const at = await this.reach(target);
    const last = this.lastTap;
    const isNear = last && Math.hypot(at.x - last.x, at.y - last.y) < DOUBLE_TAP.px;
    this.lastTap = at;
    // The page ignores the second half of a double tap.
    await this.stroke([at], isNear ? DOUBLE_TAP.ms : 0);
  }

  async drag(source: Target, target: Target): Promise<void> {
    const [from, to] = [await this.reach(source), await this.reach(target)];
    const halfway = { x: Math.round((from.x + to.x) / 2), y: Math.round((from.y + to.y) / 2) };
    await this.stroke([from, halfway, to]);
  }

  /** Types into a field, and presses Enter. */
  async submit(selector: string, text: string): Promise<void> {
    await this.shows(selector);
    const field = await this.post<object>('element', { using: 'css selector', value: selector });
    await this.post(`element/${Object.values(field)[0]}/value`, { text: text + ENTER_KEY });
  }

  async screenshot(): Promise<Buffer> {
    const encoded = await this.driver.send<string>('GET', `${this.session}/screenshot`);
    return Buffer.from(encoded, 'base64');
  }

  /** What its pages have thrown, and how they have broken their security policy. */
  async faults(): Promise<string[]> {
    await this.watchForFaults();
    return [...this.heard, ...this.log.filter((line) => this.setup.loggedFault?.test(line))];
  }

  private async watchForFaults(): Promise<void> {
    this.heard.push(...(await this.evaluate(takeFaultsInPage)));
  }

  private async reach(target: Target): Promise<Point> {
    let point: Point | undefined;
    const look = async (): Promise<Point | undefined> => {
      point = (await this.evaluate(reachInPage, target)) ?? undefined;
      return point;
    };
    await expect.poll(look, { ...OFTEN, message: JSON.stringify(target) }).toBeDefined();
    return point as Point;
  }

  /** Presses at the first point, moves through the others, and lets go. */
  private async stroke(points: Point[], pauseBefore = 0): Promise<void> {
    const [start, ...moves] = points.map((point) => ({ type: 'pointerMove', ...point }));
    const actions = [
      { type: 'pause', duration: pauseBefore },
      start,
      { type: 'pointerDown', button: 0 },
      ...moves,
      { type: 'pointerUp', button: 0 },
    ];
    const parameters = { pointerType: this.setup.pointerType };
    await this.post('actions', { actions: [{ type: 'pointer', id: 'hand', parameters, actions }] });
  }

  private post<Value>(path: string, body: object): Promise<Value> {
    return this.driver.send('POST', `${this.session}/${path}`, body);
  }
}
