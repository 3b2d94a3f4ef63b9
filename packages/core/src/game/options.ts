import type { SessionOptions } from './game-schema';

export const DEFAULT_OPTIONS: SessionOptions = {
  scoring: 'speed',
  shuffleQuestions: false,
  shuffleAnswers: false,
  lateJoin: false,
  hideStandings: false,
  nicknames: false,
  nameFilter: true,
};
