/** What a format could not hold, by the code that the app translates. The questions' numbers are shown beside it. */
export const LOSS_TEXTS = {
  unfinished: 'Unfinished questions are left out.',
  'only-choices':
    "Kahoot's sheet holds only choices with a right answer. Typed, number and ordering questions, polls, word clouds and slides are left out.",
  'not-in-gift': 'GIFT has no ordering questions, polls or word clouds, so they are left out.',
  'untitled-slide': 'Slides without a title are left out.',
  arrow: 'Questions with "->" in an accepted answer are left out, since GIFT takes them for matching questions.',
  'too-many-right': 'Questions with more than four right answers are left out.',
  'answers-alike': 'Questions whose answers look alike once cut to 75 characters are left out.',
  'extra-answers': 'Only four answers fit, so the last wrong ones are left out.',
  'long-question': 'Questions are cut to 120 characters. Check that they still make sense.',
  'long-answer': 'Answers are cut to 75 characters. Check that they still make sense.',
  markup: 'HTML tags and entities in the text may be taken for formatting. Check how they show.',
  'as-single': 'The type of question is not kept: it becomes a single choice.',
  'several-right': 'All the right answers are marked, but the sheet cannot say that a player must pick them all.',
  leniency: 'The settings that forgive accents and slips are left out.',
  nearest: 'The nearest answer no longer wins: an answer must be within the tolerance.',
  slider: 'Sliders are left out.',
  unit: 'Units are left out.',
  untimed: 'Untimed questions get a time limit.',
  'rounded-time': 'Time limits become the next one that Kahoot allows, at most 240 seconds.',
  time: 'Time limits are left out.',
  points: 'Points are left out.',
  explanation: 'Explanations are left out.',
  image: 'Pictures are left out.',
  'image-description': 'Descriptions of pictures are left out.',
  video: 'Videos are left out.',
  'control-characters': 'Control characters become spaces.',
  thumbnail: "The game's thumbnail is left out.",
  teams: "The game's teams are left out.",
  options: "The game's session options are left out.",
} as const;

export interface Loss {
  code: keyof typeof LOSS_TEXTS;
  /** The questions, counted from 1. Empty if the loss is the game's. */
  numbers: number[];
}
