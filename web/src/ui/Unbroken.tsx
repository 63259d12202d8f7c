import type { VNode } from 'preact';

const SQUARES = /([a-e][1-5][-–][a-e][1-5])/;

/** Text in which a slide or a shape, such as c3-d2, is never split between two lines, nor translated. */
export function Unbroken({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(SQUARES).map((part, at) =>
        at % 2 ? (
          <span key={at} class="unbroken" translate={false}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
