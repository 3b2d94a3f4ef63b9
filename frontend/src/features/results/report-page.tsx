import { percentRight, type Report } from '@bigbrain/core';
import { Box, Button, Stack, Typography } from '@mui/material';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBackend } from '../../api/backend-context';
import { useReport } from '../../api/queries';
import { Loaded } from '../../ui/studio/loaded';
import { PageHeading } from '../../ui/studio/page-heading';
import { FixDialog, type FixingProps } from './fix-dialog';
import { Headline } from './headline';
import { QuestionChart } from './question-chart';
import { QuestionTable } from './question-table';
import { ReportSection } from './report-section';
import { TopFive } from './top-five';

const TWO_COLUMNS = { display: 'grid', gap: 3, gridTemplateColumns: { xs: '1fr', md: '1fr 1fr' } };

export default function ReportPage(props: FixingProps): ReactNode {
  const { can } = useBackend();
  const [fixing, setFixing] = useState<number | null>(null);
  return (
    <>
      <Loaded query={useReport(props.pin, props.version)}>
        {(report) => <ReportView report={report} onFix={can.direct ? setFixing : undefined} />}
      </Loaded>
      {fixing !== null && <FixDialog {...props} position={fixing} onClose={() => setFixing(null)} />}
    </>
  );
}

function ReportView({ report, onFix }: { report: Report; onFix?: (position: number) => void }): ReactNode {
  const { t } = useTranslation(['studio', 'play']);
  return (
    <>
      <PageHeading
        title={t('report.title')}
        subtitle={`${report.title.trim() || t('untitledGame')} · ${t('report.session', { pin: report.pin })}`}
        back={{ to: '/dashboard', label: t('dashboard') }}
      >
        <Button
          variant="outlined"
          component={Link}
          to={`/game/${report.gameId}/sessions`}
          startIcon={<History size={18} />}
        >
          {t('history.title')}
        </Button>
      </PageHeading>
      <Stack spacing={3}>
        <Headline report={report} />
        <Box sx={TWO_COLUMNS}>
          <QuestionChart
            title={t('report.rightChart')}
            report={report}
            measure={percentRight}
            format={(value) => t('play:percent', { value })}
            top={100}
            colour="primary"
          />
          <QuestionChart
            title={t('report.timeChart')}
            report={report}
            measure={({ averageMs }) => (averageMs === null ? null : averageMs / 1000)}
            format={(value) => t('play:seconds', { value })}
            colour="success"
          />
        </Box>
        <Box sx={TWO_COLUMNS}>
          <TopFive players={report.players} />
          <ReportSection title={t('play:scoring.title')}>
            <Typography color="textSecondary">{t(`play:scoring.${report.scoring}`)}</Typography>
            {report.scoring === 'speed' && (
              <Typography sx={{ mt: 2, p: 2, borderRadius: 1, bgcolor: 'background.default', fontWeight: 600 }}>
                {t('play:scoring.formula')}
              </Typography>
            )}
          </ReportSection>
        </Box>
        {report.questions.length > 0 && <QuestionTable questions={report.questions} onFix={onFix} />}
      </Stack>
    </>
  );
}
