import { DEFAULT_POINTS, DEFAULT_SECONDS, newGame, VERDICTS, type Game, type Question } from '@bigbrain/core';

function example(
  type: Question['type'],
  text: string,
  answers: readonly string[],
  right: string[],
  explanation: string,
): Question {
  const choices = answers.map((answer) => ({ id: answer, text: answer }));
  const usual = { duration: DEFAULT_SECONDS, points: DEFAULT_POINTS };
  return { id: type, type, text, ...usual, answers: choices, correctAnswers: right, explanation };
}

/** The rows of the template: one question of each type. */
export const EXAMPLES: Game = {
  ...newGame('Template'),
  questions: [
    example(
      'single',
      'Which river flows through Vienna?',
      ['Rhine', 'Danube', 'Elbe', 'Seine'],
      ['Danube'],
      'It also flows through Bratislava, Budapest and Belgrade.',
    ),
    example(
      'multiple',
      'Which of these are mammals?',
      ['Whale', 'Shark', 'Bat', 'Penguin'],
      ['Whale', 'Bat'],
      'Both feed their young on milk.',
    ),
    example(
      'judgement',
      'Sound travels faster than light.',
      VERDICTS,
      ['False'],
      'That is why thunder follows lightning.',
    ),
  ],
};
