import { TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Shown inside the field, at its end. */
  children?: ReactNode;
  onChange: (value: number) => void;
}

/** Passes on only whole numbers in range. Anything else stays in the field, marked, until it is mended. */
export function NumberField({ label, value, min, max, children, onChange }: Props): ReactNode {
  const { t } = useTranslation('studio');
  const [typed, setTyped] = useState<string | null>(null);
  const isValid = (text: string): boolean => /^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max;
  const isWrong = typed !== null && !isValid(typed);
  return (
    <TextField
      label={label}
      value={typed ?? value}
      error={isWrong}
      helperText={isWrong && t('editor.range', { min, max })}
      slotProps={{ input: { endAdornment: children }, htmlInput: { inputMode: 'numeric' } }}
      onChange={({ target }) => {
        setTyped(target.value);
        if (isValid(target.value)) onChange(Number(target.value));
      }}
      onBlur={() => !isWrong && setTyped(null)}
    />
  );
}
