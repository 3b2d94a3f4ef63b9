import type { Command } from '@bigbrain/core';
import { useMutation } from '@tanstack/react-query';
import { useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { Unreachable } from '../../api/http';
import { useStore } from '../../api/store';
import stageStyles from '../../ui/stage/stage.module.css';
import { PageError, PageSkeleton } from '../../ui/studio/loaded';
import { StoppedDialog } from '../../ui/studio/stopped-dialog';
import { LiveControls } from './live-controls';
import { LiveScene } from './live-scene';
import { PodiumScene } from './podium-scene';
import { Projector } from './projector';

interface Props {
  pin: string;
  onLogout: () => void;
  /** The studio's frame, for all that is not the show. */
  Shell: ComponentType<{ children: ReactNode }>;
  Report: ComponentType<{ pin: string }>;
}

/** A live session is a show. An ended one is its report, after a podium for a room that saw it end. */
export function SessionPage({ pin, onLogout, Shell, Report }: Props): ReactNode {
  const { t } = useTranslation('studio');
  const { sessions } = useBackend();
  const stage = useMemo(() => sessions.watch(pin), [sessions, pin]);
  const { view, online, refusal } = useStore(stage);
  const [isShowing, setShowing] = useState(false);
  const send = useMutation({ mutationFn: (command: Command) => stage.command(command) });

  const isLive = view !== null && view.stage.phase !== 'ended';
  if (isLive && !isShowing) setShowing(true);

  if (refusal)
    return (
      <Shell>
        <PageError error={refusal} />
      </Shell>
    );
  if (!view)
    return (
      <Shell>
        {online ? <PageSkeleton /> : <PageError error={new Unreachable()} onRetry={() => void stage.refresh()} />}
      </Shell>
    );
  if (!isShowing)
    return (
      <Shell>
        <Report pin={pin} />
      </Shell>
    );

  const showReport = (): void => setShowing(false);
  const controls = isLive ? (
    <LiveControls view={view} onCommand={send.mutate} />
  ) : (
    <button type="button" className={stageStyles.button} onClick={showReport}>
      {t('stage.viewResults')}
    </button>
  );
  return (
    <Projector view={view} online={online} error={send.error} controls={controls} onLogout={onLogout}>
      {isLive ? <LiveScene view={view} /> : <PodiumScene pin={pin} />}
      {!isLive && send.variables?.type === 'end' && <StoppedDialog onYes={showReport} onNo={send.reset} />}
    </Projector>
  );
}
