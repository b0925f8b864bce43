import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { ownName } from '../../../providers/funds';
import { named } from '../../../schema/fields';

type Paid = Pick<Schemas['Voucher'], 'payment_method' | 'fund_name'>;

function PaidThrough({ payment_method, fund_name }: Paid): ReactNode {
  const translate = useTranslate();
  return ownName(payment_method, fund_name) ?? translate(`fields.${payment_method}`);
}

/** Cash or transfer, or the fund where that has a name of its own. */
export const FUND_COLUMN = {
  field: 'payment_method',
  render: (row: Paid): ReactNode => <PaidThrough {...row} />,
} as const;

export const FUND_FILTER = named('/funds', { byLink: true });
