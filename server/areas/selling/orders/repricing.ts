import type { z } from 'zod';
import type { Day } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import type { Context } from '../../../http/context';
import { conflict } from '../../../messages/refusals';
import {
  type Approving,
  areStoredAs,
  type Document,
  type Line,
  loadLines,
  replaceLines,
  type StoredLine,
} from '../../../documents';
import { keepGiftTerms } from '../gifts';
import { draftOf, orderOf } from './draft';
import { priceWithRules } from './line-prices';
import { savedOwnLines } from './requested-lines';
import type { PriceChange } from './schema';

type Change = z.input<typeof PriceChange>;

/** How the prices and gifts of a saved draft differ once its lines are priced again. */
export function changesBetween(saved: readonly StoredLine[], lines: readonly Line[]): Change[] {
  const repriced = saved.flatMap(({ id, name, unit, unit_price: before }): Change[] => {
    const after = lines.find((line) => line.id === id)?.unit_price ?? before;
    return after === before ? [] : [{ kind: 'price', name, unit, before, after }];
  });
  const keyOf = (line: Line): string => `${line.promotion_id} ${line.product_id}`;
  const gifts = new Map(
    [...saved, ...lines].filter((line) => line.promotion_id).map((line) => [keyOf(line), line]),
  );
  const regiven = [...gifts].flatMap(([key, { name, unit, factor }]): Change[] => {
    const [before = 0, after = 0] = [saved, lines].map(
      (side) => (side.find((line) => keyOf(line) === key)?.base_quantity ?? 0) / factor,
    );
    return after === before ? [] : [{ kind: 'gift', name, unit, before, after }];
  });
  return [...repriced, ...regiven];
}

/**
 * Prices a draft's untyped lines for the day of its approval, and fixes the terms of its gifts. An approval that
 * rests on the draft as it was read is refused if that changes anything.
 */
export async function freezePrices(
  context: Context,
  { document, stores: [store], lines: saved }: Approving,
  { date, restsOnDraft }: { date: Day; restsOnDraft: boolean },
): Promise<{ order: Document; lines: StoredLine[]; isChanged: boolean }> {
  const { db } = context;
  const draft = draftOf(store, { date }, document.party_id, document, saved);
  const priced = await priceWithRules(context, draft, savedOwnLines(saved, document.split_from_id !== null));
  const { lines, ...amounts } = orderOf(context.actor, {}, draft, priced);
  const changes = changesBetween(saved, lines);
  const isChanged = changes.length > 0 || amounts.total !== document.total;
  if (isChanged && restsOnDraft)
    throw conflict('prices_changed', {
      code: document.code,
      before: formatMoney(document.total),
      after: formatMoney(amounts.total),
    }).with({ changes });

  await keepGiftTerms(db, document.id, priced.terms);
  const order = { ...document, ...amounts };
  if (areStoredAs(lines, saved)) return { order, lines: saved, isChanged };
  await replaceLines(db, document, lines);
  return { order, lines: await loadLines(db, document.id), isChanged };
}
