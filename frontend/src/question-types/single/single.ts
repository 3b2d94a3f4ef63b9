import { choiceViews } from '../choices/choice-views';

export const single = choiceViews({ pick: 'one', fixedAnswers: false, wording: ({ text }) => text });
