import DoneAll from '@mui/icons-material/DoneAll';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { Fact } from '../../../editor/Fact';
import { Panel } from '../../../editor/Panel';
import { PartyPanel } from '../../../editor/PartyPanel';
import type { DocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { returnPath } from './ReturnButton';
import { everythingOf, type Return, type SoldOrder } from './returnLine';
import type { ReturnValues } from './returnType';
import { SOLD_ORDERS } from './soldOrders';

interface ReturnPartyProps {
  state: DocumentEditor<Return, ReturnValues>;
  order: SoldOrder | undefined;
}

/** Offered until a return without an order has lines of its own. */
function OrderChooser({ state: { editor } }: ReturnPartyProps): ReactNode {
  const translate = useTranslate();
  const navigate = useNavigate();
  const [store_id, agencyId] = useWatch({ control: editor.form.control, name: ['store_id', 'agency_id'] });

  function start(orderId: number | null): void {
    if (orderId === null) return;
    editor.unsaved.discard();
    void navigate(returnPath(orderId), { replace: true });
  }
  return (
    <Panel>
      <PickerBox
        {...SOLD_ORDERS}
        label={translate('resources.returns.from_order')}
        helperText={translate('resources.returns.from_order_hint')}
        query={{ store_id, agency_id: agencyId ?? undefined }}
        value={null}
        onChange={start}
      />
    </Panel>
  );
}

/** Whose goods come back, and from which order. */
export function ReturnParty({ state, order }: ReturnPartyProps): ReactNode {
  const { document, lines, readOnly } = state;
  const translate = useTranslate();
  const [id, code] = [order?.id ?? document?.order_id, order?.code ?? document?.order_code];
  const isBlank = !document && !order && lines.all.length === 0;

  function returnEverything(): void {
    for (const line of lines.all) lines.change(line.key, everythingOf(line));
  }

  return (
    <>
      {isBlank && <OrderChooser {...{ state, order }} />}
      <PartyPanel
        field="agency_id"
        takesInactive
        fixed={order?.agency ?? (readOnly ? document?.agency : null)}
      />
      {id && code && (
        <Panel>
          <Fact label={translate('resources.returns.fields.order_code')}>
            <DocumentLink kind="order" id={id} code={code} />
          </Fact>
          {order && (
            <Button size="small" variant="outlined" startIcon={<DoneAll />} onClick={returnEverything}>
              {translate('resources.returns.everything')}
            </Button>
          )}
        </Panel>
      )}
    </>
  );
}
