import { changeType, LIMITS, QUESTION_TYPE_NAMES, type Question, type QuestionTypeName } from '@bigbrain/core';
import { Button, Card, Divider, MenuItem, TextField, Tooltip } from '@mui/material';
import { CopyPlus, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { questionPath } from '../../ui/paths';
import { singleClick } from '../../ui/single-click';
import { MediaSettings } from './media-settings';
import { NumberField } from './number-field';
import { useDraft } from './use-draft';

interface Props {
  question: Question;
  onChange: (change: Partial<Question>) => void;
  onDelete: () => void;
}

export function QuestionSettings({ question, onChange, onDelete }: Props): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  const navigate = useNavigate();
  const { gameId, canAddQuestion, duplicateQuestion, setForAll } = useDraft();
  const forAll = (setting: 'duration' | 'points'): ReactNode => (
    <Tooltip title={t(`editor.forAll.${setting}`)}>
      <Button size="small" sx={{ minWidth: 0, px: 1.25, mr: -1 }} onClick={() => setForAll(setting, question[setting])}>
        {t('editor.all')}
      </Button>
    </Tooltip>
  );
  // A judgement cannot hold written answers, so they are set aside in case the host changes back.
  const setAside = useRef<Pick<Question, 'answers' | 'correctAnswers'>>({ answers: [], correctAnswers: [] });

  function setType(type: QuestionTypeName): void {
    if (question.type !== 'judgement')
      setAside.current = { answers: question.answers, correctAnswers: question.correctAnswers };
    onChange(changeType({ ...question, ...setAside.current }, type, Math.random));
  }

  return (
    <Card component="section" aria-label={t('editor.settings')} sx={{ display: 'grid', gap: 2, p: 2, pt: 3 }}>
      <TextField
        select
        label={t('editor.type')}
        value={question.type}
        helperText={t(`editor.typeHelp.${question.type}`)}
        onChange={({ target }) => setType(target.value as QuestionTypeName)}
      >
        {QUESTION_TYPE_NAMES.map((type) => (
          <MenuItem key={type} value={type}>
            {t(`play:types.${type}.name`)}
          </MenuItem>
        ))}
      </TextField>
      <NumberField
        label={t('editor.duration')}
        value={question.duration}
        min={1}
        max={LIMITS.maxSeconds}
        onChange={(duration) => onChange({ duration })}
      >
        {forAll('duration')}
      </NumberField>
      <NumberField
        label={t('editor.points')}
        value={question.points}
        min={0}
        max={LIMITS.maxPoints}
        onChange={(points) => onChange({ points })}
      >
        {forAll('points')}
      </NumberField>
      <Divider />
      <MediaSettings media={question.media} onChange={(media) => onChange({ media })} />
      <Button
        startIcon={<CopyPlus size={18} />}
        disabled={!canAddQuestion}
        sx={{ mb: -2 }}
        onClick={() => void navigate(questionPath(gameId, duplicateQuestion(question.id)))}
      >
        {t('editor.duplicateQuestion')}
      </Button>
      <Button color="error" startIcon={<Trash2 size={18} />} onClick={singleClick(onDelete)}>
        {t('editor.deleteQuestion')}
      </Button>
    </Card>
  );
}
