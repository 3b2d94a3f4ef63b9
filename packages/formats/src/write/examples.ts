import { DEFAULT_POINTS, DEFAULT_SECONDS, newGame, VERDICTS, type Game, type Question } from '@bigbrain/core';

function example(
  type: Question['type'],
  text: string,
  answers: readonly string[],
  right: string[],
  explanation: string,
  more: Partial<Question> = {},
): Question {
  const choices = answers.map((answer) => ({ id: answer, text: answer }));
  const usual = { duration: DEFAULT_SECONDS, points: DEFAULT_POINTS };
  return {
    id: type,
    type,
    text,
    ...usual,
    answers: choices,
    correctAnswers: right,
    ...(explanation !== '' && { explanation }),
    ...more,
  };
}

const PLANETS = ['Mercury', 'Venus', 'Earth', 'Mars'];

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
    example('typed', 'Which city is the capital of China?', [], ['Beijing', 'Peking'], '', {
      ignoreAccents: true,
      allowSlip: true,
    }),
    example('number', 'How long is a marathon?', [], ['42.2'], 'Exactly 42,195 metres.', {
      tolerance: 0.5,
      unit: 'km',
      slider: { min: 0, max: 100, step: 0.1 },
    }),
    example('order', 'Put these in order, nearest the Sun first.', PLANETS, PLANETS, ''),
    example('poll', 'Which round did you like best?', ['Rivers', 'Animals', 'Space'], [], ''),
    example('cloud', 'Sum up today in one word.', [], [], ''),
    example('slide', 'Time for a break', [], [], '', { body: 'Round two is next.', untimed: true }),
  ],
};
