import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../base/generated/engine';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { copyText } from '../../ui/clipboard';
import { ReachWarning } from '../../ui/ReachWarning';
import { reachOf } from '../../ui/reach';
import { Select } from '../../ui/Select';
import { b } from '../../words/bots';
import { t } from '../../words/sharing';
import { LEVELS } from '../bots/levels';
import { type Embedding, embedCode, kindsOf } from './embed-code';

/** The bot that played the game, if one did. */
function firstLevel({ played: { names } }: Embedding): Level {
  return LEVELS.find((level) => [names.x, names.o].includes(b(level))) ?? 'medium';
}

/** Some code, and whether the browser has put it on the clipboard. */
export interface Copying {
  code: string;
  isDone: boolean;
}

async function copy(code: string): Promise<Copying> {
  return { code, isDone: await copyText(code) };
}

/** Copies the code that the panel opens with. */
export function copyLikeliest(embedding: Embedding): Promise<Copying> {
  return copy(embedCode(embedding, kindsOf(embedding)[0], firstLevel(embedding)));
}

/** The code that was `first` copied, and the choices that change it. */
export function EmbedPanel({ first, ...embedding }: Embedding & { first: Copying }): VNode {
  const kinds = kindsOf(embedding);
  const [kind, setKind] = useState(kinds[0]);
  const [level, setLevel] = useState(firstLevel(embedding));
  const [copying, setCopying] = useState(first);
  const code = embedCode(embedding, kind, level);
  return (
    <div class="stack">
      {kinds.length > 1 &&
        kinds.map((it) => (
          <Choice
            key={it}
            group="embed"
            label={t(`embed.${it}`)}
            checked={it === kind}
            onChange={() => setKind(it)}
          />
        ))}
      {kind !== 'replay' && (
        <Select
          label={t('embed.bot')}
          options={LEVELS}
          chosen={level}
          describe={b}
          onChange={setLevel}
        />
      )}
      <label class="stack soft">
        {t('embed.label')}
        <input
          class="field"
          readOnly
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <ReachWarning href="embed.html" kind="embed" />
      {location.protocol === 'http:' && reachOf('embed.html') === 'world' && (
        <p class="reach-warning" role="note">
          {t('embed.insecure')}
        </p>
      )}
      <div class="row" aria-live="polite">
        <Button primary onClick={() => copy(code).then(setCopying)}>
          {t(copying.isDone && copying.code === code ? 'copied' : 'embed.copy')}
        </Button>
      </div>
      {!copying.isDone && <p role="alert">{t('embed.copyByHand')}</p>}
    </div>
  );
}
