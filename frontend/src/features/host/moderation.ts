import type { Command } from '@bigbrain/core';
import type { Moderation } from '../../question-types/question-views';

export const moderationOf = (position: number, onCommand: (command: Command) => void): Moderation => ({
  accept: ({ text }) => onCommand({ type: 'accept', position, text }),
  setHidden: ({ text }, hidden) => onCommand({ type: 'hide', position, text, hidden }),
});
