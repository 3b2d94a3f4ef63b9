import type { Command, HostView } from '@bigbrain/core';
import { ArrowRight, Square, Timer } from 'lucide-react';
import type { MouseEventHandler, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBackend } from '../../api/backend-context';
import { singleClick } from '../../ui/single-click';
import stage from '../../ui/stage/stage.module.css';
import styles from './projector.module.css';
import { stepsFrom } from './steps';

const EXTRA_SECONDS = 15;

export function LiveControls({
  view,
  onCommand,
}: {
  view: HostView;
  onCommand: (command: Command) => void;
}): ReactNode {
  const { t } = useTranslation('studio');
  const { can } = useBackend();
  const steps = stepsFrom(view, can);
  const { stage: now } = view;
  const timed = can.direct &&
    now.phase === 'question' &&
    now.deadline !== null && { position: now.position, deadline: now.deadline };
  const once = (command: Command): MouseEventHandler => singleClick(() => onCommand(command));
  return (
    <>
      <button type="button" className={styles.stop} onClick={once({ type: 'end' })}>
        <Square fill="currentColor" />
        {t('stage.stop')}
      </button>
      {timed && (
        <button
          type="button"
          className={stage.quiet}
          aria-label={t('stage.addTimeLabel', { seconds: EXTRA_SECONDS })}
          onClick={() => onCommand({ type: 'extend', ...timed, seconds: EXTRA_SECONDS })}
        >
          <Timer />
          {t('stage.addTime', { seconds: EXTRA_SECONDS })}
        </button>
      )}
      {steps.map(({ label, command }, index) => {
        const isUsual = index === steps.length - 1;
        return (
          <button
            key={isUsual ? 'usual' : label}
            type="button"
            className={isUsual ? stage.button : stage.quiet}
            onClick={once(command)}
          >
            {t(`stage.${label}`)}
            {isUsual && <ArrowRight />}
          </button>
        );
      })}
    </>
  );
}
