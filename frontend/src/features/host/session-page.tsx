import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { Announcer } from '../../ui/stage/announcer';
import stageStyles from '../../ui/stage/stage.module.css';
import { StoppedDialog } from '../../ui/studio/stopped-dialog';
import { HomeworkPanel } from './homework-panel';
import { LiveControls } from './live-controls';
import { LiveScene } from './live-scene';
import { PodiumScene } from './podium-scene';
import { Projector } from './projector';
import { ProjectorTools } from './projector-tools';
import { SessionGate, type SessionProps, type Show } from './session-gate';
import { useShowSounds } from './sounds';
import { stepsFrom } from './steps';
import { useClicker } from './use-clicker';

/** A live session is a show. An ended one is its report, after a podium for a room that saw it end. Homework is a report throughout. */
export function SessionPage(props: SessionProps): ReactNode {
  return <SessionGate {...props} Screen={ShowOrReport} />;
}

function ShowOrReport({ show }: { show: Show }): ReactNode {
  const { view, Shell, Report } = show;
  const [isShowing, setShowing] = useState(view.stage.phase !== 'ended' && !view.homework);
  if (isShowing) return <TheShow show={show} onReport={() => setShowing(false)} />;
  return (
    <Shell>
      <Report pin={show.pin} version={show.version} send={show.send}>
        <HomeworkPanel show={show} />
      </Report>
    </Shell>
  );
}

function TheShow({ show, onReport }: { show: Show; onReport: () => void }): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  const { view } = show;
  const { stage } = view;
  const send = useMutation({ mutationFn: show.send });
  const usualStep = stepsFrom(view, useBackend().can).at(-1);
  const isLive = stage.phase !== 'ended';
  useClicker(() => (usualStep ? send.mutate(usualStep.command) : onReport()));
  useShowSounds(view);

  const phase = t(`remote.phases.${stage.phase}`);
  const nextPicture = view.backstage.next?.media;
  const controls = isLive ? (
    <LiveControls view={view} onCommand={send.mutate} />
  ) : (
    <button type="button" className={stageStyles.button} onClick={onReport}>
      {t('stage.viewResults')}
    </button>
  );
  return (
    <Projector
      show={show}
      error={send.error}
      onCommand={send.mutate}
      tools={<ProjectorTools pin={view.pin} />}
      controls={controls}
    >
      {isLive ? (
        <LiveScene view={view} onCommand={send.mutate} />
      ) : (
        <PodiumScene pin={view.pin} version={view.version} />
      )}
      {!isLive && send.variables?.type === 'end' && <StoppedDialog onYes={onReport} onNo={send.reset} />}
      <Announcer text={stage.phase === 'question' ? `${phase}. ${stage.question.text}` : phase} />
      {/* Fetched now, so that it is there the moment its question opens. */}
      {nextPicture?.kind === 'image' && <img hidden alt="" src={nextPicture.url} />}
    </Projector>
  );
}
