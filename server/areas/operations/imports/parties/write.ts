import { DEFAULT_LANGUAGE } from '../../../../../domain/languages';
import type { Dong } from '../../../../../domain/money';
import { codeFromName, uniqueKey } from '../../../../../domain/text';
import type { PartyKind } from '../../../../db/tables/catalogue';
import { found } from '../../../../messages/refusals';
import { label } from '../../../../messages/translate';
import { agentCodes, nextSupplierCode, PARTY_FIELD, saveParties, supplierGroups } from '../../../catalogue';
import { adjustDebt } from '../../../money';
import { inBatches } from '../../../../intake/pace';
import { given, type Job, listIds, type WritingJob } from '../plan';
import { changesOf, differs } from '../undoing/journal';
import type { Entry } from './entries';
import { loadEditable, recode } from './revert';

const DEBTS_A_BATCH = 25;

/** Gives a function that makes the code of a new party, as its form would. */
function codeMaker(
  kind: PartyKind,
  { context, store }: Job,
  codes: Set<string>,
): (name: string) => Promise<string> {
  const isTaken = (code: string): boolean => codes.has(uniqueKey(code));
  if (kind === 'supplier') return () => nextSupplierCode(context.db, store.id, async (code) => isTaken(code));

  // Namesakes go on from the last number, rather than each try them all again.
  const series = new Map<string, ReturnType<typeof agentCodes>>();
  return async (name) => {
    const candidates = series.get(codeFromName(name)) ?? agentCodes(name);
    series.set(codeFromName(name), candidates);
    let code = candidates.next().value;
    while (isTaken(code)) code = candidates.next().value;
    codes.add(uniqueKey(code));
    return code;
  };
}

function isRecoded({ code, current }: Entry): boolean {
  return Boolean(code && current && uniqueKey(code) !== uniqueKey(current.code));
}

export async function writeParties(
  kind: PartyKind,
  job: WritingJob,
  entries: readonly Entry[],
  codes: Set<string>,
): Promise<void> {
  const { context, store, date, meter, journal } = job;
  const [idOf, newCode] = [listIds(job), codeMaker(kind, job, codes)];
  const debts: { id: number; value: Dong }[] = [];
  meter.begin('writing', entries.length + entries.filter(({ openingDebt }) => openingDebt).length);

  async function valuesOf(entry: Entry) {
    const { row, code, name, current, description, sales_id, price_list_id } = entry;
    const { phone, address, location, email, tax, website, fax, status, credit_limit } = row;
    return {
      ...given({
        phone,
        address,
        location,
        email,
        tax,
        website,
        fax,
        status,
        credit_limit,
        payment_days: row.payment_days,
        description,
        sales_id,
        price_list_id,
        code_follows_name: code ? (0 as const) : current || kind === 'supplier' ? undefined : (1 as const),
        label: row.agent_label,
        contact_name: kind === 'supplier' ? row.contact_name : undefined,
        group_id: row.supplier_group ? await idOf(supplierGroups, row.supplier_group) : undefined,
      }),
      id: current?.id,
      code: (isRecoded(entry) ? code : current?.code) ?? code ?? (await newCode(name)),
      name,
    };
  }

  await inBatches(
    entries,
    async (batch) => {
      const storedIds = batch.flatMap(({ current }) => current?.id ?? []);
      const stored = await loadEditable(context, storedIds);
      const values = [];
      for (const entry of batch) {
        if (isRecoded(entry)) await recode(context, kind, found(entry.current).id, found(entry.code));
        values.push(await valuesOf(entry));
      }
      const differing = values.filter((party) => {
        const before = stored.get(party.id ?? 0);
        return !before || differs<object>(before, { ...before, ...party });
      });
      const ids = await saveParties(context, kind, store.id, differing);
      for (const [index, party] of differing.entries()) party.id = ids[index];
      const saved = await loadEditable(context, storedIds);
      const traces = [];
      for (const [index, { code, openingDebt }] of batch.entries()) {
        const id = found(values[index]?.id);
        const before = stored.get(id);
        if (openingDebt) debts.push({ id, value: openingDebt });
        traces.push({
          id,
          changes: before && changesOf(before, found(saved.get(id))),
          isOpened: Boolean(openingDebt),
          madeCode: code ? undefined : values[index]?.code,
        });
      }
      await journal.saved(kind, traces);
    },
    { meter },
  );

  const terms = {
    store_id: store.id,
    date,
    kind: 'opening',
    note: label(DEFAULT_LANGUAGE, 'opening'),
  } as const;
  await inBatches(
    debts,
    async (batch) => {
      const documents = [];
      for (const { id, value } of batch)
        documents.push(await adjustDebt(context, { ...terms, [PARTY_FIELD[kind]]: id, value }));
      await journal.saved('document', documents);
    },
    { meter, size: DEBTS_A_BATCH },
  );
}
