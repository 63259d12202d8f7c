import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { cutsOf } from '../words/names';

/** A name cut to fewer letters would say nothing. */
const SHORTEST = 3;

interface NameProps {
  name: string;
  /** The names that it must not be taken for. */
  among: readonly string[];
}

/** A name on one line, whole if there is any room for it. */
export function Name({ name, among }: NameProps): VNode {
  return (
    <bdi class="name" translate={false}>
      <NamedLine text={name} among={[name, ...among]} />
    </bdi>
  );
}

interface LineProps {
  text: string;
  /** Any of these names may be in the text. */
  among: readonly string[];
}

/**
 * One line with names in it. If it is too long it shrinks a little, and then only the names are
 * cut. That is drawn over the whole text, which still sizes the line and is what is read aloud.
 */
export function NamedLine({ text, among }: LineProps): VNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const line = ref.current;
    if (!line) return;
    const sizeNow = (): string => `${line.clientWidth} ${line.clientHeight}`;
    let size = '';
    const refit = (): void => {
      size = sizeNow();
      fit(line, text, among);
    };
    // It also reports the size that it starts with.
    const sizes = new ResizeObserver(() => size === sizeNow() || refit());
    sizes.observe(line);
    document.fonts.addEventListener('loadingdone', refit);
    refit();
    return () => {
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [text, among.join('\n')]);
  return (
    <span class="named-line" ref={ref}>
      <span>{text}</span>
      <span aria-hidden="true" />
    </span>
  );
}

function fit(line: HTMLElement, text: string, among: readonly string[]): void {
  const drawn = line.lastElementChild;
  if (!(drawn instanceof HTMLElement)) return;
  line.classList.remove('tight');
  if (line.scrollWidth <= line.clientWidth) return;
  drawn.style.setProperty('--share', `${(line.clientWidth - 1) / line.scrollWidth}`);
  drawn.dataset.text = text;
  line.classList.add('tight');
  if (drawn.scrollWidth <= drawn.clientWidth) return;
  const names = among
    .filter((name) => text.includes(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => ({ name, cuts: cutsOf(name, among) }));
  for (let most = text.length; most > SHORTEST && drawn.scrollWidth > drawn.clientWidth; most--) {
    drawn.dataset.text = names.reduce(
      (cut, { name, cuts }) => cut.replace(name, () => cuts.find((it) => it.length < most) ?? name),
      text,
    );
  }
}
