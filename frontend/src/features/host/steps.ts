import { QUESTION_TYPES, type Command, type HostView } from '@bigbrain/core';
import type { Backend } from '../../api/backend';

export interface Step {
  label: 'begin' | 'reveal' | 'showStandings' | 'next' | 'continue' | 'finish';
  command: Command;
}

/** The ways on from a view. The last is the usual one; any before it is a short cut. */
export function stepsFrom({ stage, questionCount, playerCount, options }: HostView, can: Backend['can']): Step[] {
  if (stage.phase === 'ended' || stage.phase === 'homework') return [];
  const position = stage.phase === 'lobby' ? -1 : stage.position;
  const isLast = position + 1 >= questionCount;
  const { unanswerable, unscored } = 'question' in stage ? QUESTION_TYPES[stage.question.type] : {};
  const onward = position < 0 ? 'begin' : unanswerable ? 'continue' : 'next';
  const next: Step = { label: isLast ? 'finish' : onward, command: { type: 'next', position } };

  if (unanswerable) return [next];
  if (stage.phase === 'question' && can.direct)
    return [next, { label: 'reveal', command: { type: 'reveal', position } }];
  // After the last question the standings would give the podium away.
  if (stage.phase === 'reveal' && can.direct && !options.hideStandings && !isLast && !unscored && playerCount > 0) {
    return [next, { label: 'showStandings', command: { type: 'standings', position } }];
  }
  return [next];
}
