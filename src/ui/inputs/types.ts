import type { SxProps } from '@mui/material/styles';
import type { KeyboardEventHandler, Ref } from 'react';
import type { Tone } from '../StatusChip';

/** What every controlled input takes. */
export interface ControlProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  label?: string;
  /** Names an input that shows no label, as in a table cell. */
  ariaLabel?: string;
  name?: string;
  error?: string;
  helperText?: string;
  placeholder?: string;
  required?: boolean;
  readOnly?: boolean;
  autoFocus?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onBlur?: () => void;
  onKeyDown?: KeyboardEventHandler;
  sx?: SxProps;
}

export interface Choice {
  value: string | number;
  /** A locale key, or text to show as it is. */
  label: string;
  /** Makes it a status chip in lists. */
  tone?: Tone;
}
