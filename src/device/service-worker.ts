// Keeps the app's own files, so that it opens with the server out of reach. It never touches the API.

// The build gives these two, so that each release is another worker.
declare const RELEASE: string;
declare const FILES: string[];

// TypeScript's own types of a worker clash with those of a page.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(reply: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const PAGE = '/index.html';
const PATIENCE_MS = 3_000;

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(RELEASE)
      .then((cache) => cache.addAll([PAGE, ...FILES]))
      .then(() => self.skipWaiting()),
  );
});

// A tab that is still open may yet load a screen of the release before.
async function dropOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name !== RELEASE);
  const complete: string[] = [];
  for (const name of older)
    if (await caches.match(PAGE, { cacheName: name, ignoreVary: true })) complete.push(name);
  await Promise.all(older.filter((name) => name !== complete.at(-1)).map((name) => caches.delete(name)));
}

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOldReleases().then(() => self.clients.claim()));
});

/** The server's page comes first, which is how a new release arrives. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh.catch(() => undefined), late]);
  if (reply && reply.status < 500) return reply;
  return (await caches.match(PAGE, { cacheName: RELEASE, ignoreVary: true })) ?? fresh;
}

async function file(request: Request): Promise<Response> {
  const cacheName = request.url.includes('/assets/') ? undefined : RELEASE;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // The API's reference is left alone too.
  if (request.method !== 'GET' || origin !== location.origin || pathname.startsWith('/api')) return;
  event.respondWith(request.mode === 'navigate' ? page(request) : file(request));
});

// Keeps these names out of the page's scope.
export {};
