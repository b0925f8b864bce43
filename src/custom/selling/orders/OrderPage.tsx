import { useQuery } from '@tanstack/react-query';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { Loaded } from '../../../ui/states';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { orderAgain } from './orderAgain';
import { OrderEditor } from './OrderEditor';
import { orderTypeFor, startingValues, type Order } from './orderType';

function RepeatedOrder({ id, ...props }: { id: string; open: OpenDocument<Order> }): ReactNode {
  const translate = useTranslate();
  const query = useQuery({ queryKey: ['orders', 'again', id], queryFn: () => orderAgain(id), gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ code, values, dropped }) => (
        <OrderEditor {...props} start={values} draft={`again.${id}`}>
          <Alert severity={dropped.length > 0 ? 'warning' : 'info'} role="status">
            {translate('resources.orders.copied', { code })}
            {dropped.length > 0 &&
              `\n${translate('resources.orders.dropped', { names: dropped.join(', ') })}`}
          </Alert>
        </OrderEditor>
      )}
    </Loaded>
  );
}

/** A saved order, or a new one: empty, for `?agency_id=`, or with the lines of the order `?again=`. */
export function OrderPage(): ReactNode {
  const type = orderTypeFor(useAccess());
  const [search] = useSearchParams();
  const again = search.get('again');
  const agencyId = Number(search.get('agency_id')) || null;
  return (
    <DocumentPage type={type}>
      {(open) =>
        again && !open.document ? (
          <RepeatedOrder key={again} id={again} open={open} />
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
