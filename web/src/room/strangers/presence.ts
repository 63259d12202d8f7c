/** Whoever has touched the page since so long ago has not walked off. */
const RECENT_MS = 8000;

/** Opening or reloading the page counts as one. */
let lastTouch = Date.now();

export function noteTouch(): void {
  lastTouch = Date.now();
}

for (const event of ['pointerdown', 'keydown', 'click']) addEventListener(event, noteTouch, true);

/** Whether a call can be answered for the person, with no risk of a clock running unwatched. */
export function isEvidentlyHere(): boolean {
  return !document.hidden && Date.now() - lastTouch < RECENT_MS;
}
