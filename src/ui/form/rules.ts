import { formatQuantity } from '../../../domain/quantity';

export interface Rules {
  required?: boolean;
  /** A locale key, in place of the message made from the label. */
  requiredMessage?: string;
  minLength?: number;
  maxLength?: number;
  min?: number;
  max?: number;
  /** Whether a text that is not empty is well formed. */
  format?: (text: string) => boolean;
  /** A locale key, for a text that fails `format`. */
  formatMessage?: string;
  /** Any further check. Returns a locale key or a ready message. */
  validate?: (value: unknown, values: Record<string, unknown>) => string | undefined;
}

const RULE_NAMES: ReadonlySet<string> = new Set<keyof Rules>([
  'required',
  'requiredMessage',
  'minLength',
  'maxLength',
  'min',
  'max',
  'format',
  'formatMessage',
  'validate',
]);

/** Only those that are set, as an input has limits of its own, which an undefined rule must not erase. */
export function rulesIn(options: Rules): Rules {
  return Object.fromEntries(
    Object.entries(options).filter(([name, rule]) => RULE_NAMES.has(name) && rule !== undefined),
  );
}

export function withoutRules<Props extends Rules>(props: Props): Omit<Props, keyof Rules> {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !RULE_NAMES.has(name))) as Props;
}

interface Violation {
  key: string;
  limit?: string;
}

export function isEmpty(value: unknown): boolean {
  return value == null || (typeof value === 'string' && value.trim() === '');
}

function violationOfText(
  text: string,
  { minLength = 0, maxLength = Infinity, format, formatMessage = 'validation.format' }: Rules,
): Violation | null {
  if (text.length < minLength) return { key: 'validation.min_length', limit: formatQuantity(minLength) };
  if (text.length > maxLength) return { key: 'validation.max_length', limit: formatQuantity(maxLength) };
  return format?.(text.trim()) === false ? { key: formatMessage } : null;
}

function violationOfNumber(value: number, { min = -Infinity, max = Infinity }: Rules): Violation | null {
  if (Number.isNaN(value)) return { key: 'validation.format' };
  if (value < min) return { key: 'validation.min', limit: formatQuantity(min) };
  return value > max ? { key: 'validation.max', limit: formatQuantity(max) } : null;
}

/** The first of the built-in rules that a value breaks. */
export function violationOf(value: unknown, rules: Rules): Violation | null {
  if (isEmpty(value)) return rules.required ? { key: rules.requiredMessage ?? 'validation.required' } : null;
  if (typeof value === 'string') return violationOfText(value, rules);
  return typeof value === 'number' ? violationOfNumber(value, rules) : null;
}
