import type { ReactNode } from 'react';
import { ToggleBox } from '../inputs/ToggleBox';
import type { Choice } from '../inputs/types';
import { useField } from './useField';

export function ToggleInput({ name, choices }: { name: string; choices: readonly Choice[] }): ReactNode {
  return <ToggleBox {...useField<Choice['value']>({ name })} choices={choices} />;
}
