import {
  copyQuestion,
  dealQuestion,
  DEFAULT_OPTIONS,
  markAttempt,
  publicQuestion,
  QUESTION_TYPES,
  settleQuestion,
  solvedQuestion,
  type Game,
  type Question,
  type SeatView,
  type Selection,
} from '@bigbrain/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { serverNow } from '../../api/server-clock';
import { useSecondsLeft } from '../../api/use-seconds-left';
import stageStyles from '../../ui/stage/stage.module.css';
import styles from './phone.module.css';
import { QuestionScreen } from './question-screen';
import { RevealScreen } from './reveal-screen';

/** The phone's own screens, run in the editor with no session. */
export function PlayerPreview({
  game,
  startAt,
  onDone,
}: {
  game: Game;
  startAt: number;
  onDone: () => void;
}): ReactNode {
  const [position, setPosition] = useState(startAt);
  const question = game.questions[position];
  const next = position + 1 < game.questions.length ? () => setPosition(position + 1) : undefined;
  return (
    question && (
      <Rehearsal key={position} game={game} position={position} question={question} onNext={next} onDone={onDone} />
    )
  );
}

interface Props {
  game: Game;
  position: number;
  question: Question;
  onNext?: () => void;
  onDone: () => void;
}

function Rehearsal({ game, position, question: written, onNext, onDone }: Props): ReactNode {
  const { t } = useTranslation('studio');
  const [question] = useState(() => dealQuestion(written, Math.random));
  const [openedAt] = useState(serverNow);
  const [attempt, setAttempt] = useState<{ selection: Selection; elapsedMs: number }>({ selection: [], elapsedMs: 0 });
  const [isCut, setCut] = useState(false);
  const asked = copyQuestion(question);
  const clock = { openedAt, deadline: question.untimed ? null : openedAt + asked.allowedMs };
  const isRevealed = useSecondsLeft(clock) === 0 || isCut;
  const isOver = isRevealed || QUESTION_TYPES[question.type].unanswerable;

  const settled = settleQuestion(asked, new Map([[0, { ...attempt, seq: 1 }]]));
  const outcome = markAttempt(settled, attempt, game.options?.scoring ?? DEFAULT_OPTIONS.scoring);
  const seat: SeatView = {
    name: '',
    score: null,
    rank: null,
    streak: 0,
    selection: attempt.selection,
    seq: 0,
    outcome,
  };
  const shared = { seat, questionCount: game.questions.length };
  return (
    <div className={styles.preview}>
      <div className={styles.screen}>
        {isRevealed ? (
          <RevealScreen {...shared} stage={{ phase: 'reveal', position, question: solvedQuestion(question) }} />
        ) : (
          <QuestionScreen
            {...shared}
            stage={{ phase: 'question', position, question: publicQuestion(question), ...clock }}
            tap={null}
            onSelect={(selection) => setAttempt({ selection, elapsedMs: serverNow() - openedAt })}
          />
        )}
      </div>
      <div className={styles.footer}>
        <button type="button" className={stageStyles.quiet} onClick={onDone}>
          {t('close')}
        </button>
        {(!isOver || onNext) && (
          <button type="button" className={stageStyles.button} onClick={isOver ? onNext : () => setCut(true)}>
            {t(isOver ? 'stage.next' : 'stage.reveal')}
          </button>
        )}
      </div>
    </div>
  );
}
