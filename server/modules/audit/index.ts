import type { z } from 'zod';
import { distinct } from '../../db/rows';
import { exportRoute } from '../../http/export';
import { listRoute } from '../../http/list-routes';
import type { Route } from '../../http/route';
import { AREA_OF, type AuditEntry, auditList, recordHistory } from './queries';

function describeChanges({ changes }: z.output<typeof AuditEntry>): string {
  const text = (value: (typeof changes)[number]['old']): string =>
    value === null ? '∅' : [value].flat().join('; ');
  return changes
    .map((change) =>
      change.old === null && change.new === null
        ? change.field
        : `${change.field}: ${text(change.old)} → ${text(change.new)}`,
    )
    .join('\n');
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
      permission: distinct(Object.values(AREA_OF)).map((area) => `${area}-list` as const),
    },
    recordHistory,
  ),
];
