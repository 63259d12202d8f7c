/** A sound, with its times in seconds. */
export type Notes = readonly (readonly [hertz: number, start: number, length: number])[];

const SOUNDS = {
  drop: [[330, 0, 0.09]],
  slide: [
    [262, 0, 0.05],
    [330, 0.05, 0.08],
  ],
  refuse: [[147, 0, 0.14]],
  turn: [
    [659, 0, 0.12],
    [880, 0.12, 0.22],
  ],
  win: [
    [523, 0, 0.12],
    [659, 0.1, 0.12],
    [784, 0.2, 0.12],
    [1047, 0.3, 0.35],
  ],
  lose: [
    [392, 0, 0.16],
    [311, 0.16, 0.3],
  ],
  draw: [
    [440, 0, 0.14],
    [440, 0.18, 0.2],
  ],
} as const;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;
let isOn = (): boolean => false;

/** Browsers let audio start only within a tap or a key press. */
function wake(): void {
  if (!isOn() || typeof AudioContext === 'undefined') return;
  // An ambient session mixes with the phone's music and obeys its silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

/** A page is silent unless it calls this. */
export function startSound(isWanted: () => boolean): void {
  isOn = isWanted;
  // A drag ends in no click, and iOS leaves audio interrupted after a call or a locked screen.
  for (const event of ['click', 'pointerup', 'keydown']) addEventListener(event, wake);
  addEventListener('visibilitychange', () => context && !document.hidden && wake());
}

export function playSound(sound: Sound): void {
  playNotes(SOUNDS[sound]);
}

export function playNotes(notes: Notes): void {
  if (!isOn() || context?.state !== 'running') return;
  for (const [frequency, delay, length] of notes) {
    const start = context.currentTime + delay;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}
