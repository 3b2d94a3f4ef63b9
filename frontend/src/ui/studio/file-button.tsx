import { Button } from '@mui/material';
import { useRef, type ReactNode } from 'react';

interface Props {
  label: string;
  icon: ReactNode;
  accept: string;
  busy?: boolean;
  onFile: (file: File) => void;
}

export function FileButton({ label, icon, accept, busy = false, onFile }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outlined" startIcon={icon} loading={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise picking the same file again, after mending it, would change nothing.
          target.value = '';
        }}
      />
    </>
  );
}
