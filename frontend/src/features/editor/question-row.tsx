import { questionFaults, type Question } from '@bigbrain/core';
import { Box, Card, CardActionArea, Chip, IconButton, Tooltip, Typography } from '@mui/material';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useDurationText } from '../../i18n/use-duration-text';
import { questionPath } from '../../ui/paths';

interface Props {
  gameId: number;
  question: Question;
  number: number;
  onDelete: () => void;
}

export function QuestionRow({ gameId, question, number, onDelete }: Props): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  const durationText = useDurationText();
  const facts = [
    t(`play:types.${question.type}.name`),
    durationText(question.duration),
    t('play:points', { count: question.points }),
  ];
  return (
    <Card component="li" sx={{ display: 'flex', alignItems: 'center', pr: 1, borderRadius: 1.25 }}>
      <CardActionArea
        component={Link}
        to={questionPath(gameId, question.id)}
        sx={{ display: 'flex', gap: 2, px: 2, py: 1.5, minWidth: 0 }}
      >
        <Typography
          color="primary"
          sx={{ minWidth: 24, flex: 'none', fontSize: 20, fontWeight: 800, textAlign: 'center' }}
        >
          {number}
        </Typography>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography noWrap sx={{ fontWeight: 600 }}>
            <bdi>{question.text.trim() || t('untitledQuestion')}</bdi>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {facts.join(' · ')}
          </Typography>
        </Box>
        {questionFaults(question).length > 0 && (
          <Chip size="small" variant="outlined" color="warning" label={t('editor.unfinished')} />
        )}
      </CardActionArea>
      <Tooltip title={t('editor.deleteNumbered', { number })}>
        <IconButton onClick={onDelete}>
          <Trash2 size={20} />
        </IconButton>
      </Tooltip>
    </Card>
  );
}
