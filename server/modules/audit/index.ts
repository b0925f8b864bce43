import type { z } from 'zod';
import { AUDIT_AREAS } from '../../../domain/audit';
import { distinct } from '../../../domain/collections';
import type { Language } from '../../../domain/languages';
import { exportRoute } from '../../http/export';
import { listRoute } from '../../http/list-routes';
import type { Route } from '../../http/route';
import { isLabel, label } from '../../messages/translate';
import { type AuditEntry, auditList, recordHistory } from './queries';

const CHOICE_FIELDS = new Set(['status', 'kind', 'reason', 'payment_method']);

function describeChanges({ changes }: z.output<typeof AuditEntry>, language: Language): string {
  const named = (name: string): string => (isLabel(name) ? label(language, name) : name);
  const lines = changes.map(({ field, old, new: now }) => {
    const text = (value: typeof old): string =>
      CHOICE_FIELDS.has(field) ? named(String(value ?? '–')) : [value ?? '–'].flat().join('; ');
    return old === null && now === null ? named(field) : `${named(field)}: ${text(old)} → ${text(now)}`;
  });
  return lines.join('\n');
}

export const auditRoutes: Route[] = [
  listRoute(
    { path: '/audit-trail', name: 'listAuditTrail', summary: 'Who did what, and when', permission: 'owner' },
    auditList,
  ),
  exportRoute({ path: '/audit-trail/export', name: 'exportAuditTrail', permission: 'owner' }, auditList, {
    title: 'audit_trail',
    columns: [
      ['time', 'instant', (entry) => entry.created_at],
      ['store', 'text', (entry) => entry.store_name],
      ['account', 'text', (entry) => entry.account_name],
      ['action', 'choice'],
      ['kind', 'choice', (entry) => entry.entity],
      ['name', 'text', (entry) => entry.label],
      ['details', 'text', describeChanges],
    ],
  }),
  listRoute(
    {
      path: '/audit-trail/record',
      name: 'listRecordHistory',
      summary: "One record's history, for those who may list that kind of record",
      permission: distinct(Object.values(AUDIT_AREAS)).map((area) => `${area}-list` as const),
    },
    recordHistory,
  ),
];
