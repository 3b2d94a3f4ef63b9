import type { Verdict } from '@bigbrain/core';

/** Whether the question could have earned this player points, and it is known how many. */
export const isMarked = (verdict: Verdict): boolean =>
  verdict === 'right' || verdict === 'wrong' || verdict === 'unanswered';
