import { Card, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

export function ReportSection({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Card component="section" aria-labelledby={id} sx={{ p: { xs: 2, sm: 3 }, minWidth: 0, breakInside: 'avoid' }}>
      <Typography id={id} variant="h2" sx={{ mb: 1.5 }}>
        {title}
      </Typography>
      {children}
    </Card>
  );
}
