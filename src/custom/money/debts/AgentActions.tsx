import type { ReactNode } from 'react';
import type { Schemas } from '../../../providers/apiTypes';
import { RemindButton } from '../dues/RemindButton';
import { CollectButton } from '../vouchers/CollectButton';

export function AgentActions({ record }: { record: Schemas['Agency'] }): ReactNode {
  return (
    <>
      <CollectButton record={record} />
      {record.debt > 0 && !record.is_default && <RemindButton agent={record} />}
    </>
  );
}
