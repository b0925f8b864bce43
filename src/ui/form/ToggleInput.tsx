import type { ReactNode } from 'react';
import { ToggleBox } from '../inputs/ToggleBox';
import type { Choice } from '../inputs/types';
import { useField } from './useField';

interface ToggleInputProps {
  name: string;
  label?: string;
  choices: readonly Choice[];
}

export function ToggleInput({ name, label, choices }: ToggleInputProps): ReactNode {
  return <ToggleBox {...useField<Choice['value']>({ name, label })} choices={choices} />;
}
