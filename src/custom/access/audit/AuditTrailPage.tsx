import { DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { AUDIT_ACTIONS, AUDITED_ENTITIES } from '../../../../domain/audit';
import { defineList } from '../../../schema/define';
import { isMultiStore } from '../../../schema/fieldRules';
import { choice, dateRange, instant, picker, search } from '../../../schema/fields';
import { ACTION_TONES, authorOf, type AuditEntry } from '../../../schema/history/entries';
import { HistoryEntry } from '../../../schema/history/RecordHistory';
import { ListPage } from '../../../schema/ListPage';
import { choicesOf } from '../../../ui/choices';
import { Modal } from '../../../ui/Modal';

const MOST_FIELDS = 2;

const entity = choice(choicesOf('resources.audit_trail.entities', AUDITED_ENTITIES));
const action = choice(choicesOf('fields', AUDIT_ACTIONS, ACTION_TONES));

function Author({ entry }: { entry: AuditEntry }): ReactNode {
  return authorOf(entry, useTranslate());
}

function ChangedFields({ entry }: { entry: AuditEntry }): ReactNode {
  const labels = entry.details.map(({ label }) => label);
  return labels.slice(0, MOST_FIELDS).join(', ') + (labels.length > MOST_FIELDS ? ', …' : '');
}

const auditTrail = defineList({
  name: 'audit_trail',
  api: { list: '/audit-trail', export: '/audit-trail/export' },
  fields: { entity, action, created_at: instant() },
  columns: [
    'label',
    'entity',
    'action',
    { field: 'account_name', render: (entry) => <Author entry={entry} /> },
    'created_at',
    {
      field: 'changes',
      sortBy: false,
      maxWidth: 240,
      render: (entry) => entry.action === 'changed' && <ChangedFields entry={entry} />,
    },
    { field: 'store_name', sortBy: false, hidden: true, visible: isMultiStore },
  ],
  filters: {
    keyword: search(),
    entity,
    action,
    account_id: picker('/common/get-author-options'),
    date: dateRange(),
  },
});

export function AuditTrailPage(): ReactNode {
  const [opened, setOpened] = useState<AuditEntry | null>(null);
  return (
    <>
      <ListPage list={auditTrail} onOpen={(entry) => setOpened(entry as AuditEntry)} />
      {opened && (
        <Modal title={opened.label} onClose={() => setOpened(null)}>
          <DialogContent dividers tabIndex={0}>
            <HistoryEntry entry={opened} />
          </DialogContent>
        </Modal>
      )}
    </>
  );
}
