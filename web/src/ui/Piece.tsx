import type { VNode } from 'preact';
import type { BySide, Side } from '../base/generated/rules';

/** What a piece looks like: a triangular chip, or a round blue-corn tostada. */
export type Look = 'gold' | 'blue';

export function otherLook(look: Look): Look {
  return look === 'gold' ? 'blue' : 'gold';
}

/** Each side's piece in a game that `starter` starts. */
export function looksWhen(starter: Look): BySide<Look> {
  return { x: starter, o: otherLook(starter) };
}

export function sideOf(look: Look, starter: Look): Side {
  return look === starter ? 'x' : 'o';
}

export function Piece({ look }: { look: Look }): VNode {
  return (
    <svg class="piece" viewBox="0 0 100 100" aria-hidden="true" stroke-linecap="round">
      {look === 'gold' ? (
        <>
          <path d="M43 20q7-11 14 0l34 58q5 12-8 12H17q-13 0-8-12z" fill="#0003" />
          <path
            d="M43 15q7-11 14 0l34 58q5 12-8 12H17q-13 0-8-12z"
            fill="#ffc233"
            stroke="#8f5a00"
            stroke-width="3"
          />
          <path d="M48 24L25 64" stroke="#ffe294" stroke-width="4" />
          <path
            d="M52 42h.1M40 66h.1M62 62h.1M73 74h.1M52 75h.1"
            stroke="#cf8d0a"
            stroke-width="5"
          />
        </>
      ) : (
        <>
          <circle cx="50" cy="54" r="42" fill="#0003" />
          <circle cx="50" cy="49" r="41" fill="#5b54c7" stroke="#2c2780" stroke-width="3" />
          <circle
            cx="50"
            cy="49"
            r="30"
            fill="none"
            stroke="#a09af0"
            stroke-width="3"
            stroke-dasharray="7 8.7"
          />
          <path d="M41 39h.1M61 45h.1M46 61h.1M58 59h.1" stroke="#38329a" stroke-width="5" />
        </>
      )}
    </svg>
  );
}
