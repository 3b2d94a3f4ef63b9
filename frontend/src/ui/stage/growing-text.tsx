import type { ReactNode } from 'react';
import styles from './growing-text.module.css';

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  invalid: boolean;
  autoFocus?: boolean;
  onChange: (value: string) => void;
}

/** A text field that looks like the text around it, and is as tall as what it holds. */
export function GrowingText({ label, placeholder = label, value, invalid, autoFocus, onChange }: Props): ReactNode {
  return (
    <div className={styles.frame} data-value={value || placeholder}>
      <textarea
        rows={1}
        dir="auto"
        aria-label={label}
        aria-invalid={invalid}
        placeholder={placeholder}
        value={value}
        autoFocus={autoFocus}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
