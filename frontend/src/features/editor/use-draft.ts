import { copyOfQuestion, LIMITS, newQuestion, type Game, type Question } from '@bigbrain/core';
import { arrayMove } from '@dnd-kit/sortable';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useOutletContext } from 'react-router-dom';
import { useStore } from '../../api/store';
import { questionPath } from '../../ui/paths';
import type { Draft, SaveStatus } from './draft';
import type { Undo } from './undo-bar';

export interface EditorContext {
  draft: Draft;
  offerUndo: (undo: Undo) => void;
  /** Plays the game as a phone would show it. */
  Preview: ComponentType<{ game: Game; startAt: number; onDone: () => void }>;
}

interface Editing {
  gameId: number;
  game: Game;
  status: SaveStatus;
  editGame: (change: Partial<Game>) => void;
  editQuestion: (id: string, change: Partial<Question>) => void;
  canAddQuestion: boolean;
  /** Adds a question with the same time and points as the last, and opens it. */
  addQuestion: () => void;
  appendQuestions: (questions: Question[]) => void;
  /** Returns the copy's id. */
  duplicateQuestion: (id: string) => string;
  moveQuestion: (from: number, to: number) => void;
  deleteQuestion: (id: string) => void;
  setForAll: (setting: 'duration' | 'points', value: number) => void;
}

export function useDraft(): Editing {
  const { t } = useTranslation('studio');
  const { draft, offerUndo } = useOutletContext<EditorContext>();
  const navigate = useNavigate();
  const { game, status } = useStore(draft);
  const editQuestions = (change: (questions: Question[]) => Question[]): void =>
    draft.edit((latest) => ({ ...latest, questions: change(latest.questions) }));
  const editEach = (change: (question: Question) => Partial<Question> | false): void =>
    editQuestions((questions) =>
      questions.map((question) => {
        const changed = change(question);
        return changed ? { ...question, ...changed } : question;
      }),
    );
  const insert = (index: number, question: Question): void =>
    editQuestions((questions) => questions.toSpliced(index, 0, question));

  function find(id: string): [Question, number] {
    const { questions } = draft.get().game;
    const index = questions.findIndex((question) => question.id === id);
    const question = questions[index];
    if (!question) throw new Error(`The game has no question ${id}`);
    return [question, index];
  }

  return {
    gameId: draft.gameId,
    game,
    status,
    editGame: (change) => draft.edit((latest) => ({ ...latest, ...change })),
    editQuestion(id, change) {
      const apply = (part: Partial<Question>): void => editEach((question) => question.id === id && part);
      const { type, answers, correctAnswers } = draft.get().game.questions.find((question) => question.id === id) ?? {};
      const kept = new Set((change.answers ?? answers)?.map((answer) => answer.id));
      if (type !== 'judgement' && answers?.some((answer) => answer.text !== '' && !kept.has(answer.id))) {
        offerUndo({ text: t('editor.answersDropped'), run: () => apply({ type, answers, correctAnswers }) });
      }
      apply(change);
    },
    canAddQuestion: game.questions.length < LIMITS.questionsPerGame,
    addQuestion() {
      const last = game.questions.at(-1);
      const question = {
        ...newQuestion('single', Math.random),
        ...(last && { duration: last.duration, points: last.points }),
      };
      insert(game.questions.length, question);
      void navigate(questionPath(draft.gameId, question.id));
    },
    appendQuestions(added) {
      const copies = added.map((question) => copyOfQuestion(question, Math.random));
      const ids = new Set(copies.map(({ id }) => id));
      editQuestions((questions) => [...questions, ...copies]);
      offerUndo({
        text: t('importing.added', { count: added.length }),
        run: () => editQuestions((questions) => questions.filter(({ id }) => !ids.has(id))),
      });
    },
    duplicateQuestion(id) {
      const [question, index] = find(id);
      const copy = copyOfQuestion(question, Math.random);
      insert(index + 1, copy);
      return copy.id;
    },
    moveQuestion: (from, to) => editQuestions((questions) => arrayMove(questions, from, to)),
    deleteQuestion(id) {
      const [question, index] = find(id);
      editQuestions((questions) => questions.filter((other) => other.id !== id));
      offerUndo({ text: t('editor.deleted', { number: index + 1 }), run: () => insert(index, question) });
    },
    setForAll(setting, value) {
      const before = new Map(game.questions.map((question) => [question.id, question[setting]]));
      editEach(() => ({ [setting]: value }));
      offerUndo({
        text: t('editor.setForAll'),
        run: () => editEach(({ id }) => before.has(id) && { [setting]: before.get(id) }),
      });
    },
  };
}
