import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import { hasOtherStores } from '../../../schema/fieldRules';
import { PickerInput } from '../../../ui/form/PickerInput';
import { PageHeader } from '../../../ui/PageHeader';
import { EmptyState } from '../../../ui/states';
import { useListedStore } from '../../../ui/shownStore';
import { DocumentFrame } from '../../../editor/frame/DocumentFrame';
import { DocumentPage, type OpenDocument } from '../../../editor/frame/DocumentPage';
import { Fact } from '../../../editor/Fact';
import { quantityColumn, unitColumn } from '../../../editor/lines/columns';
import { newLine, savedLine } from '../../../editor/lines/line';
import { LineEditor } from '../../../editor/frame/LineEditor';
import type { LineLayout } from '../../../editor/lineTypes';
import { Figure, Panel } from '../../../editor/Panel';
import { useDocumentEditor } from '../../../editor/frame/useDocumentEditor';
import { BranchButton } from '../../access/stores/BranchButton';
import { goodsIn, OutgoingNotes, type Goods } from '../stock/goods';
import { Journey } from './Journey';
import { TransferApproval } from './TransferApproval';
import { transferType, type Transfer, type TransferLine } from './transferType';

const LAYOUT: LineLayout<TransferLine, Goods> = {
  columns: [unitColumn(() => ({})), quantityColumn],
  Notes: OutgoingNotes,
  lots: 'out',
};

const COSTED_LAYOUT: typeof LAYOUT = {
  columns: [
    ...LAYOUT.columns,
    {
      name: 'cost',
      width: 120,
      align: 'right',
      isFigure: true,
      Cell: ({ line }) => <b>{formatMoney(line.cost ?? 0)}</b>,
    },
  ],
};

function differsFromSender(id: unknown, values: Record<string, unknown>): string | undefined {
  return id === values.store_id ? 'resources.transfers.same_store' : undefined;
}

function TransferEditor({ open }: { open: OpenDocument<Transfer> }): ReactNode {
  const transfer = open.document;
  const translate = useTranslate();
  const listedStore = useListedStore();
  const [other, ...more] = useAccess().user.stores.filter(({ id }) => id !== listedStore);
  const start = transfer
    ? { lines: transfer.items.map((item) => ({ ...savedLine(item), cost: item.cost })) }
    : { to_store_id: other && more.length === 0 ? other.id : null };
  const state = useDocumentEditor(transferType, open, start);
  const { editor, lines, readOnly } = state;
  const store_id = useWatch({ control: editor.form.control, name: 'store_id' });
  const cost = transfer?.status === 'draft' ? undefined : transfer?.cost;

  return (
    <DocumentFrame
      state={state}
      party={
        <Panel>
          {readOnly && transfer ? (
            <>
              <Fact label={translate('resources.transfers.fields.store_name')}>{transfer.store_name}</Fact>
              <Fact label={translate('resources.transfers.fields.to_store_name')}>
                {transfer.to_store_name}
              </Fact>
            </>
          ) : (
            <>
              <PickerInput
                name="store_id"
                label={translate('resources.transfers.fields.store_name')}
                source="/common/get-store-options"
                required
                readOnly={transfer !== undefined || lines.all.length > 0}
              />
              <PickerInput
                name="to_store_id"
                label={translate('resources.transfers.fields.to_store_name')}
                source="/common/get-receiver-options"
                required
                validate={differsFromSender}
                sx={{ mt: 0.75 }}
              />
            </>
          )}
        </Panel>
      }
      totals={
        <>
          <Figure label={translate('totals.lines')} amount={lines.all.length} />
          {cost !== undefined && (
            <Figure large label={translate('resources.transfers.fields.cost')} amount={cost} />
          )}
        </>
      }
      cancelTerms={
        transfer?.is_on_road ? { effect: translate('resources.transfers.recall_effect') } : undefined
      }
      approval={(document) => <TransferApproval {...state} document={document} />}
    >
      <div>
        {transfer && <Journey transfer={transfer} show={open.show} />}
        <LineEditor
          {...{ lines, readOnly }}
          layout={cost === undefined ? LAYOUT : COSTED_LAYOUT}
          source={{ ...goodsIn({ store_id }), lineOf: newLine }}
        />
      </div>
    </DocumentFrame>
  );
}

export function TransferPage(): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  return (
    <DocumentPage type={transferType}>
      {(open) =>
        open.document || hasOtherStores(access) ? (
          <TransferEditor open={open} />
        ) : (
          <>
            <PageHeader title={translate('resources.transfers.create')} back={transferType.listPath} />
            <Card>
              <EmptyState title={translate('resources.transfers.one_store')}>
                <BranchButton />
              </EmptyState>
            </Card>
          </>
        )
      }
    </DocumentPage>
  );
}
