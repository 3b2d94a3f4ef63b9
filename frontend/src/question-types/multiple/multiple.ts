import { choiceViews } from '../choices/choice-views';

export const multiple = choiceViews({ pick: 'several', fixedAnswers: false, wording: ({ text }) => text });
