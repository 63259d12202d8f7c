/** Removes the offline app that this address once served, which a plain build cannot update. */
export async function leave(workers: ServiceWorkerContainer): Promise<void> {
  const scope = new URL('.', location.href).href;
  const ours = (await caches.keys()).filter((name) => name.startsWith(`tostadas ${scope} `));
  const registration = await workers.getRegistration();
  if (ours.length > 0 && registration?.scope === scope) await registration.unregister();
  await Promise.all(ours.map((name) => caches.delete(name)));
}
