import { useQuery } from '@tanstack/react-query';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { Loaded } from '../../../ui/states';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { OrderEditor } from './OrderEditor';
import { orderTypeFor, startingValues, type Order } from './orderType';

/** The parameters that fill a new order, with what reads each. */
const REPEATS = { again: 'orderAgain', basket: 'usualBasket' } as const;

interface RepeatedOrderProps {
  from: keyof typeof REPEATS;
  id: string;
  open: OpenDocument<Order>;
}

function RepeatedOrder({ from, id, open }: RepeatedOrderProps): ReactNode {
  const translate = useTranslate();
  const query = useQuery({
    queryKey: ['orders', from, id],
    queryFn: async () => (await import('./orderAgain'))[REPEATS[from]](id, translate),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ values, notice, severity }) => (
        <OrderEditor open={open} start={values} draft={`${from}.${id}`}>
          <Alert severity={severity} role="status">
            {notice}
          </Alert>
        </OrderEditor>
      )}
    </Loaded>
  );
}

/** A saved order, or a new one: empty, for `?agency_id=`, like the order `?again=`, or the agent's usual `?basket=`. */
export function OrderPage(): ReactNode {
  const type = orderTypeFor(useAccess());
  const [search] = useSearchParams();
  const from = search.has('basket') ? 'basket' : 'again';
  const id = search.get(from);
  const agencyId = Number(search.get('agency_id')) || null;
  return (
    <DocumentPage type={type}>
      {(open) =>
        id && !open.document ? (
          <RepeatedOrder key={`${from}.${id}`} {...{ from, id, open }} />
        ) : (
          <OrderEditor
            open={open}
            start={open.document ? startingValues(open.document) : { agency_id: agencyId }}
            draft={`new.${agencyId}`}
          />
        )
      }
    </DocumentPage>
  );
}
