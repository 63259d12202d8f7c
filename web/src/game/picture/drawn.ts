// A picture as a file, and the ways to pass it on.

import { useLayoutEffect, useState } from 'preact/hooks';
import { download } from '../../ui/download';

interface Order {
  /** All that it shows which `alt` does not say. It is drawn again when either changes. */
  key: unknown;
  /** For the file's name. */
  names: string[];
  alt: string;
  draw: () => Promise<HTMLCanvasElement>;
}

export interface Drawn {
  file: File;
  /** A data URL, which every phone's long press can save. */
  url: string;
  alt: string;
}

/** File systems take 255 bytes, and a letter may need four. */
const NAME_LETTERS = 60;

async function carryOut({ names, alt, draw }: Order): Promise<Drawn> {
  // `toBlob` waits for the page to be idle, which can take seconds.
  const url = (await draw()).toDataURL();
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (it) => it.charCodeAt(0));
  const words = ['tostadas', ...(names.join(' ').match(/\p{L}[\p{L}\p{M}\p{N}]*|\p{N}+/gu) ?? [])];
  const name = [...words.join('-')].slice(0, NAME_LETTERS).join('');
  return { file: new File([bytes], `${name}.png`, { type: 'image/png' }), url, alt };
}

/** The picture is made before the tap, since a share that comes later than its tap is refused. */
export function useDrawn(order: Order | undefined): Drawn | 'failed' | undefined {
  const key = JSON.stringify(order);
  const [last, setLast] = useState<{ key: string; drawn: Drawn | 'failed' }>();
  useLayoutEffect(() => {
    if (!order) return;
    let isWanted = true;
    carryOut(order)
      .catch(() => 'failed' as const)
      .then((drawn) => isWanted && setLast({ key, drawn }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return last?.key === key ? last?.drawn : undefined;
}

/** Browsers share only on HTTPS, and not all of them share files. With no picture it is a guess. */
export function canShare(picture: Drawn | undefined): boolean {
  return picture ? !!navigator.canShare?.({ files: [picture.file] }) : !!navigator.canShare;
}

export function save({ file }: Drawn): void {
  download(file.name, file);
}

export async function shareOrSave(picture: Drawn): Promise<void> {
  if (!canShare(picture)) return save(picture);
  await navigator.share({ files: [picture.file] }).catch((error: Error) => {
    if (error.name !== 'AbortError') save(picture);
  });
}

export function canCopy(): boolean {
  return !!navigator.clipboard && 'ClipboardItem' in window;
}

/** Says whether that worked. */
export function copy({ file }: Drawn): Promise<boolean> {
  return navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
    () => true,
    () => false,
  );
}
