import { RichText } from '../../ui/rich-text';
import type { QuestionViews } from '../question-views';
import { OrderEditor } from './order-editor';
import { arranged, OrderPad, OrderRecap } from './order-pad';
import { OrderBoard, OrderReveal, OrderSpread } from './order-reveal';

export const order: QuestionViews = {
  Editor: OrderEditor,
  Pad: OrderPad,
  composer: {
    toDraft: (selection) => selection,
    toAnswer: (question, draft) => arranged(question, draft).map(({ id }) => id),
  },
  Recap: OrderRecap,
  Board: OrderBoard,
  Reveal: OrderReveal,
  KeyEditor: ({ question, disabled, onChange }) => (
    <OrderPad
      question={question}
      selection={question.correctAnswers}
      disabled={disabled}
      onSelect={(correctAnswers) => onChange({ correctAnswers })}
    />
  ),
  Spread: OrderSpread,
  describe: (question, selection) => (
    <RichText
      text={arranged(question, selection)
        .map(({ text }) => text)
        .join(' › ')}
    />
  ),
};
