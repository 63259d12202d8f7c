// The offline app's service worker. `bundling/offline.ts` writes it to `sw.js`, after `RELEASE`.
// It cannot import. docs/offline.md explains how it updates.

declare const RELEASE: {
  /** A hash of every file. */
  id: string;
  /** The page's entry script. */
  entry: string;
  /** Every file but the page. */
  files: string[];
};

/** What is used of a service worker's globals, whose own declarations clash with the page's. */
interface Globals {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: Lasting): void;
  onactivate(event: Lasting): void;
  onmessage(event: Lasting & MessageEvent): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
}
type Lasting = { waitUntil(work: Promise<unknown>): void };

const worker = self as unknown as Globals;
const { scope } = worker.registration;
/** An origin's caches are shared, and it may hold other sites. `leave.ts` knows this prefix too. */
const PREFIX = `tostadas ${scope} `;
const CACHE = PREFIX + RELEASE.id;
/** How long a weak signal may hold up a start. */
const PATIENCE_MS = 2000;
/** Half of a browser's connections. WebKit has the page wait behind all that has been asked for. */
const AT_ONCE = 3;
const PATHS = ['', ...RELEASE.files];

const isHashed = (path: string): boolean => path.startsWith('assets/');

async function download(path: string): Promise<Response> {
  const response = await fetch(scope + path, { cache: isHashed(path) ? 'default' : 'no-cache' });
  const body = await response.blob();
  // Some hosts answer with the page for a missing file, or are halfway through an upload.
  const isRight = path
    ? path.endsWith('.html') || !body.type.startsWith('text/html')
    : (await body.text()).includes(RELEASE.entry);
  if (!response.ok || !isRight) throw new Error(`${scope}${path} is not of this release`);
  // A fresh response forgets any redirect, which would make it unfit to answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** All or nothing. */
async function keep(paths: string[]): Promise<void> {
  const files: { path: string; response: Response }[] = [];
  const queue = paths.values();
  const takeTurns = async (): Promise<void> => {
    for (const path of queue) files.push({ path, response: await download(path) });
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(scope + path, response)));
}

/** Safari's caches sometimes fail to open, and that must not take the app down while online. */
function kept(path: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(scope + path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** If a file is missing, the release before this one stays. */
async function install(): Promise<void> {
  await keep(PATHS);
  // Taking over at once is safe, since the files of open pages are kept.
  await worker.skipWaiting();
}

/** The host's page where it answers in time, so that a reload always brings the newest release. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 400) return response;
  return (await kept('', CACHE)) ?? fresh;
}

/** A hashed name means the same file in every release, so any release's copy will do. */
async function file(request: Request, path: string): Promise<Response> {
  return (await kept(path, isHashed(path) ? undefined : CACHE)) ?? fetch(request);
}

/** A worker is installed only once, and any other site on the origin may delete its cache. */
async function restoreLostFiles(): Promise<void> {
  const requests = await (await caches.open(CACHE)).keys();
  await keep(PATHS.filter((path) => !requests.some(({ url }) => url === scope + path)));
}

/** Called by a page of this release. If no other is open, nothing needs the earlier releases. */
async function dropEarlierReleases(): Promise<void> {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const names = await caches.keys();
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const earlier = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

// A page names its entry script, and is told whether that is this release's.
worker.onmessage = (event) => {
  const isSame = event.data === scope + RELEASE.entry;
  event.ports[0]?.postMessage(isSame);
  if (isSame) event.waitUntil(restoreLostFiles().then(dropEarlierReleases));
};

// Only the app's own files are answered. Rooms, the API and all else go straight to the network.
worker.onfetch = (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (isHashed(path) || RELEASE.files.includes(path)) event.respondWith(file(request, path));
};
