import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Frame, Page } from '@playwright/test';

/** Somebody else's site on loopback, whose one page is a long post. */
export class Blog {
  private post = '';
  private readonly server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html><body style="margin:0">${this.post}<p style="height:300vh">`);
  });

  /** Gives the post's address, under a name for loopback. */
  async publish(html: string, host = 'party.test') {
    this.post = html;
    if (!this.server.listening) await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://${host}:${(this.server.address() as AddressInfo).port}/`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** For `test.extend`. */
export const withBlog = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  blog: async ({}, use: (blog: Blog) => Promise<void>) => {
    const blog = new Blog();
    await use(blog);
    blog.stop();
  },
};

export const iframe = (src: string, more = '') =>
  `<iframe src="${src}" width="380" height="640" style="border:0" ${more}></iframe>`;

/** Opens a post, and gives its first frame. */
export async function openPost(
  page: Page,
  blog: Blog,
  html: string,
  host?: string,
): Promise<Frame> {
  await page.goto(await blog.publish(html, host));
  return page.mainFrame().childFrames()[0];
}

/** Gold drops on d2 and wins, with the square b2–d4. */
export const ONE_TO_GO = 'moves=b2.a1.d4.a3.b4.e5';

/** Runs in the page. Every way to stored data throws, as it may in a frame, and is noted. */
function blockStorage() {
  const touched: string[] = [];
  Object.assign(window, { touched });
  const ways: [object, string[]][] = [
    [window, ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'cookieStore']],
    [document, ['cookie']],
    [navigator, ['serviceWorker', 'storage']],
    [window, ['AudioContext']],
  ];
  for (const [owner, names] of ways) {
    for (const name of names) {
      const refuse = () => {
        touched.push(name);
        throw new DOMException(name, 'SecurityError');
      };
      Object.defineProperty(owner, name, { get: refuse, set: refuse });
    }
  }
}

/** Blocks stored data and sound in every frame. The result gives what a frame has reached for. */
export async function trapStorage(page: Page) {
  await page.addInitScript(blockStorage);
  return (frame: Frame) => frame.evaluate<string[]>('touched');
}
