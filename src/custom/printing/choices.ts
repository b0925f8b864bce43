import { LABEL_LAYOUTS, MAX_COPIES, PAPER_FORMATS } from '../../../domain/printing';
import type { Choice } from '../../ui/inputs/types';

/** Each value, worded by `<texts>.<value>`. */
export function choicesOf(texts: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ value, label: `${texts}.${value}` }));
}

export const FORMAT_CHOICES = choicesOf('printing.formats', PAPER_FORMATS);
export const LAYOUT_CHOICES = choicesOf('labels.layouts', LABEL_LAYOUTS);
export const COPIES_CHOICES: Choice[] = Array.from({ length: MAX_COPIES }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));
