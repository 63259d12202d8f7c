import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { usePlace } from '../base/router';
import { useSignal } from '../base/signal';
import { Trouble } from '../game/trouble/Trouble';
import { Notices } from '../ui/Notices';
import { QuestionDialog } from '../ui/QuestionDialog';
import { ReloadButton } from '../ui/ReloadButton';
import { t } from '../words/core';
import { language } from '../words/language';
import { screens } from './screens';
import { keepUp } from './upkeep';
import { useStandIn } from './useStandIn';

const useStandInIfStatic = import.meta.env.HAS_SERVER ? () => null : useStandIn;

export function App(): VNode | null {
  const [first = '', second] = usePlace().path;
  const name = screens.has(`${first}/${second}`) ? `${first}/${second}` : first;
  useLayoutEffect(() => keepUp(first), [first]);
  // A change of language redraws everything from here.
  if (!useSignal(language)) return null;
  return (
    <>
      <Notices />
      <Screen key={name} name={name} />
      <QuestionDialog />
    </>
  );
}

/** As `reportError` does, which televisions lack. */
function report(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

function Screen({ name }: { name: string }): VNode {
  const [crash] = useErrorBoundary(report);
  const StandIn = useStandInIfStatic(name);
  if (crash) {
    return (
      <Trouble title={t('trouble.crash')} text={t('trouble.crashHelp')}>
        <ReloadButton />
      </Trouble>
    );
  }
  const Found = StandIn ?? screens.get(name);
  return Found ? <Found /> : <Trouble title={t('trouble.link')} text={t('trouble.noScreen')} />;
}
