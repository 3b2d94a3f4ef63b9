import type { Command, HostView } from '@bigbrain/core';
import type { Backend } from '../../api/backend';

export interface Step {
  label: 'begin' | 'reveal' | 'showStandings' | 'next' | 'finish';
  command: Command;
}

/** The ways on from a view. The last is the usual one; any before it is a short cut. */
export function stepsFrom({ stage, questionCount, playerCount, options }: HostView, can: Backend['can']): Step[] {
  if (stage.phase === 'ended') return [];
  const position = stage.phase === 'lobby' ? -1 : stage.position;
  const isLast = position + 1 >= questionCount;
  const onward = position < 0 ? 'begin' : 'next';
  const next: Step = { label: isLast ? 'finish' : onward, command: { type: 'next', position } };

  if (stage.phase === 'question' && can.direct)
    return [next, { label: 'reveal', command: { type: 'reveal', position } }];
  // After the last question the standings would give the podium away.
  if (stage.phase === 'reveal' && can.direct && !options.hideStandings && !isLast && playerCount > 0) {
    return [next, { label: 'showStandings', command: { type: 'standings', position } }];
  }
  return [next];
}
