import { LIMITS } from '../../../../domain/limits';
import { formatQuantity } from '../../../../domain/quantity';
import { note, type Notes } from '../../../intake/notes';

/** One description of several texts. Other programs allow longer ones, which is no reason to refuse a file. */
export function descriptionOf(
  row: number,
  texts: (string | undefined)[],
  { warnings }: Notes,
): string | undefined {
  const whole = texts.filter(Boolean).join('\n');
  if (whole.length > LIMITS.note)
    warnings.push(note(row, 'cell_shortened', 'description', { max: formatQuantity(LIMITS.note) }));
  return whole.slice(0, LIMITS.note).toWellFormed() || undefined;
}
