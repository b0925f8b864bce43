import type { Departure } from '../../../../domain/counter';
import type { Language } from '../../../../domain/languages';
import type { MessageKey } from '../../../../locales';
import { labelOf } from '../../../http/error-handler';
import { Refusal } from '../../../messages/refusals';
import { type Message, message, translate } from '../../../messages/translate';
import type { Enforce } from '../orders';

/** What an offline sale departed from, or why it is held. It is worded when it is read. */
export interface Finding {
  kind: Departure | 'refusal';
  message: Message;
  /** Of a refusal: the request's field, and the name on its line. */
  field?: string;
  subject?: string | null;
}

export function departure(kind: Departure, key: MessageKey, values?: Message['values']): Finding {
  return { kind, message: message(key, values) };
}

/** The refusals that an offline sale goes past, each with what the owner is told. Any other holds the sale. */
const TOLERATED: Partial<Record<MessageKey, [Departure, MessageKey]>> = {
  past_discount_limit: ['discount', 'sold_past_discount'],
  below_cost: ['floor', 'sold_below_cost'],
  below_known_cost: ['floor', 'sold_below_cost'],
  over_credit_limit: ['limit', 'sold_over_limit'],
  agent_overdue: ['limit', 'sold_to_overdue'],
  product_off_sale: ['status', 'sold_inactive'],
  part_off_sale: ['status', 'sold_inactive'],
  party_inactive: ['status', 'sold_inactive'],
};

/** Runs each check, and adds what it refuses to `findings`. */
export function noting(findings: Finding[]): Enforce {
  return async (check) => {
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
      for (const { key, values: { cost: _cost, ...values } = {} } of error.problems.map(
        (one) => one.message,
      )) {
        const told = TOLERATED[key];
        if (!told) throw error;
        findings.push(departure(...told, { name: values.product ?? '', ...values }));
      }
    }
  };
}

const MOST_KEPT = 50;

/** Two lines, or two sellers, may give the same finding. */
export function stored(findings: readonly Finding[]): string {
  const different = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  const kept = [...different.values()].filter(
    (finding, index, all) =>
      index < MOST_KEPT || all.findIndex(({ kind }) => kind === finding.kind) === index,
  );
  return JSON.stringify(kept);
}

export function worded(
  language: Language,
  findings: string | null,
): { kind: Finding['kind']; text: string }[] {
  return (JSON.parse(findings ?? '[]') as Finding[]).map(({ kind, message: told, field, subject }) => {
    const text = translate(language, told, labelOf(field ?? ''));
    return { kind, text: subject && !text.includes(subject) ? `${subject}: ${text}` : text };
  });
}
