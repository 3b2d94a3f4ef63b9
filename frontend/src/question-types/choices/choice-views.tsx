import { RichText } from '../../ui/rich-text';
import type { QuestionViews } from '../question-views';
import { ChoiceBoard, ChoiceReveal } from './choice-board';
import { ChoiceEditor } from './choice-editor';
import { ChoicePad, ChoiceRecap } from './choice-pad';
import { ChoiceSpread } from './choice-spread';
import type { ChoiceStyle } from './choice-style';

export function choiceViews(choice: ChoiceStyle): QuestionViews {
  return {
    Editor: (props) => <ChoiceEditor {...props} choice={choice} />,
    Pad: (props) => <ChoicePad {...props} choice={choice} />,
    Recap: (props) => <ChoiceRecap {...props} choice={choice} />,
    Board: (props) => <ChoiceBoard {...props} choice={choice} />,
    Reveal: (props) => <ChoiceReveal {...props} choice={choice} />,
    ...(!choice.keyless && {
      KeyEditor: ({ question, disabled, onChange }) => (
        <ChoicePad
          question={question}
          selection={question.correctAnswers}
          disabled={disabled}
          onSelect={(correctAnswers) => onChange({ correctAnswers })}
          // After the fact, even a single choice may accept several answers.
          choice={choice.fixedAnswers ? choice : { ...choice, pick: 'several' }}
        />
      ),
    }),
    Spread: (props) => <ChoiceSpread {...props} choice={choice} />,
    describe: ({ answers }, selection, t) => (
      <RichText
        text={answers
          .filter(({ id }) => selection.includes(id))
          .map((answer) => choice.wording(answer, t))
          .join(' · ')}
      />
    ),
  };
}
