import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { Fact } from '../../../editor/Fact';
import { Panel } from '../../../editor/Panel';
import { PartyPanel } from '../../../editor/PartyPanel';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { REASON_CHOICES } from './reasons';
import type { Receipt } from './receiptTypes';

const MANUAL_REASONS = REASON_CHOICES.filter(({ value }) => value !== 'sale');

function FixedParty({ receipt }: { receipt: Receipt }): ReactNode {
  const { reason, order_id, order_code, supplier, agency } = receipt;
  const translate = useTranslate();
  const party = supplier ?? agency;
  return (
    <>
      <Panel>
        <Fact label={translate('fields.reason')}>{translate(`movements.${reason}`)}</Fact>
        {order_id !== null && order_code && (
          <Fact label={translate('resources.deliveries.of_order')}>
            <DocumentLink kind="order" id={order_id} code={order_code} />
          </Fact>
        )}
      </Panel>
      {party && <PartyPanel field={supplier ? 'supplier_id' : 'agency_id'} fixed={party} />}
    </>
  );
}

interface StockOutPartyProps {
  /** The stock-out, when it can only be read. */
  fixed: Receipt | undefined;
  isInternal: boolean;
}

/** Why the goods leave, and for whom. */
export function StockOutParty({ fixed, isInternal }: StockOutPartyProps): ReactNode {
  if (fixed) return <FixedParty receipt={fixed} />;
  return (
    <>
      <Panel>
        <ToggleInput name="reason" choices={MANUAL_REASONS} />
      </Panel>
      {!isInternal && <PartyPanel field="supplier_id" takesInactive />}
    </>
  );
}
