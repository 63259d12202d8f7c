// Plain HTTP and older browsers have no `navigator.storage`, or one without these.

/** Whether the browser has promised to keep the storage, or `null` if it cannot be asked to. */
export async function isKept(): Promise<boolean | null> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return null;
  }
}

/** Asks for that promise, and gives the answer. Firefox passes the question on to the person. */
export async function askToKeep(): Promise<boolean | null> {
  try {
    return await navigator.storage.persist();
  } catch {
    return null;
  }
}
