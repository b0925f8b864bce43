import { AUDIT_AREAS } from '../../../../domain/audit';
import { distinct } from '../../../../domain/collections';
import { listRoute } from '../../../http/list-routes';
import { listRoutes } from '../../../http/record-routes';
import type { Route } from '../../../http/route';
import { authorOptions } from './authors';
import { auditList, recordHistory } from './queries';
import { detailLine } from './wording';

export const auditRoutes: Route[] = [
  ...listRoutes(
    { path: '/audit-trail', name: 'listAuditTrail', summary: 'Who did what, and when', permission: 'owner' },
    auditList,
    {
      title: 'audit_trail',
      columns: [
        ['time', 'instant', (entry) => entry.created_at],
        ['store', 'text', (entry) => entry.store_name],
        ['account', 'text', (entry) => entry.account_name],
        ['api_key', 'text', (entry) => entry.api_key_name],
        ['action', 'choice'],
        ['kind', 'choice', (entry) => entry.entity],
        ['name', 'text', (entry) => entry.label],
        ['details', 'text', (entry) => entry.details.map(detailLine).join('\n')],
      ],
    },
  ),
  listRoute(
    {
      path: '/audit-trail/record',
      name: 'listRecordHistory',
      summary: "One record's history, for those who may list that kind of record",
      permission: distinct(Object.values(AUDIT_AREAS)).map((area) => `${area}-list` as const),
    },
    recordHistory,
  ),
  authorOptions,
];
